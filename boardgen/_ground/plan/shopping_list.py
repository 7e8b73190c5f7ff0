"""What to buy and bring: the page of the plan, and the rows of materials.csv."""

import math
from collections.abc import Iterable
from itertools import combinations

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow, Swatch, TableEntry
from boardgen._ground.painting.painting import Painting
from boardgen._ground.plan.times import days_needed
from boardgen._ground.project import Project
from boardgen._ground.site.arranging.base_lines import base_lines
from boardgen._ground.supplies.materials import Material
from boardgen._ground.supplies.paint import PaintSystem
from boardgen._ground.timetable.steps import CrewBrief

#: In millimetres, as masking tape is sold.
_TAPE_WIDTHS = (12, 19, 25, 30, 38, 50)


def paint_name(system: PaintSystem, words: Wording) -> str:
    return system.names.get(words("language.code"), system.name)


def duration(hours: float, words: Wording) -> str:
    return f"{words.short(hours)} h" if hours >= 1 else f"{words.number(hours * 60)} min"


def unit_name(material: Material, words: Wording) -> str:
    return words("materials.piece") if material.unit == "pc" else material.unit


def packs(material: Material, words: Wording) -> str:
    if material.unit == "pc":
        return f"{words.number(material.bought)} {unit_name(material, words)}"
    return " + ".join(
        f"{count} × {words.short(size)} {material.unit}" for size, count in material.packs.items()
    )


def tape_width(painting: Painting) -> int:
    """Two strips lie within a bare line. Beside a painted one, a wider strip catches the roller's end."""
    most = painting.line_width / 2 if painting.has_bare_lines else max(25, painting.line_width)
    return max((width for width in _TAPE_WIDTHS if width <= most), default=_TAPE_WIDTHS[0])


def material_name(project: Project, kind: str, words: Wording) -> str:
    name = words(f"materials.{kind}")
    return f"{name}, {tape_width(project.painting)} mm" if kind == "tape" else name


def shopping(flow: Flow, project: Project, own_tools: Iterable[str]) -> None:
    words, system, kit = flow.look.words, project.system, project.kit
    flow.new_page()
    flow.heading(words("plan.materials"))
    basis = {
        "paint": paint_name(system, words),
        "coverage": words.short(system.coverage),
        "waste": words.short(system.waste_percent),
    }
    flow.text(words("plan.paint_basis", coats=words.counted("plan.coats", project.coats), **basis))
    flow.text(words("plan.shopping_days", days=days_needed(project, words)), gap=3)
    rows: list[list[TableEntry]] = [
        [
            Swatch(each.colour.hex, each.colour.label(words))
            if each.colour
            else material_name(project, each.kind, words),
            f"{words.number(each.area, 2)} m²" if each.area else "",
            f"{words.number(each.needed, 0 if each.unit in ('m', 'pc') else 2)} {unit_name(each, words)}",
            packs(each, words),
        ]
        for each in project.materials
    ]
    if project.stock_sheets:
        stock = f"{project.stock_sheets} × {kit.order.stock[0]:.0f} × {kit.order.stock[1]:.0f} mm"
        rows.append([words("materials.stencils"), "", "", stock])
    flow.table(words.lines("plan.material_columns"), rows, (4, 1.6, 1.6, 3.4), "lrrr")
    flow.note(words("plan.examples"))
    flow.heading(words("plan.tools"))
    tape = next(
        length for length in (5, 8, 10, 20, 30, 50, 100, 2000) if length * 1000 > _longest_measure(project)
    )
    tools = [
        *words.lines("plan.tool_list", tape=tape),
        *dict.fromkeys(own_tools),
        *[words("plan.long_handles")] * (project.primes or project.painting.has_fills),
        *[words("plan.pencils")] * project.painting.is_on_top,
        *[words("plan.abrasive")] * (project.repaint or bool(system.longest_recoat_hours)),
        *[words("plan.card" if kit.order.kind == "none" else "plan.weights")]
        * bool(kit.parts or kit.part_list.owned),
        *[words("plan.mixing_tools")] * bool(system.hardener),
    ]
    flow.bullets(tools, tick_boxes=True)
    flow.heading(words("plan.weather"))
    limits = {
        "least": words.short(system.least_celsius),
        "most": words.short(system.most_celsius),
        "walk": duration(system.walk_hours, words),
    }
    flow.bullets(words.lines("plan.weather_list", **limits))
    flow.heading(words("plan.safety"))
    flow.bullets(words.lines("plan.safety_list") + [words("plan.isocyanates")] * system.isocyanates)


def _longest_measure(project: Project) -> float:
    lengths = [each.painting.diagonal for each in project.plots]
    fits = [each.fit for each in project.plots if each.fit]
    tapes = [tape for fit in fits for tape in fit.tapes]
    if len(fits) > 1:
        base = base_lines(fits)
        tapes = [tape for each in base.lines for tape in each.tapes]
        ends = [end for each in base.lines for end in each.ends]
        lengths += [math.dist(*pair) for pair in combinations(ends, 2)]
        lengths += [
            abs(base.lines[at].measure(complex(*corner)).imag)
            for at, fit in zip(base.of_game, fits, strict=True)
            for corner in fit.corners
        ]
    return max([*lengths, *(far for tape in tapes for far in tape.distances)])


def waits(project: CrewBrief, words: Wording) -> dict[str, str]:
    system = project.system
    hours = {
        "touch_dry": system.touch_dry_hours,
        "recoat": system.recoat_hours,
        "tread": system.tread_hours,
        "walk": system.walk_hours,
    }
    return {name: duration(each, words) for name, each in hours.items()}


def material_rows(project: Project, words: Wording) -> list[list[str | float]]:
    rows = [list[str | float](words.lines("materials.columns"))]
    for each in project.materials:
        item = paint_name(project.system, words) if each.colour else material_name(project, each.kind, words)
        colour = [each.colour.short_label(words), each.colour.ral] if each.colour else ["", ""]
        area = round(each.area, 3) if each.area else ""
        rows.append(
            [
                item,
                *colour,
                area,
                round(each.needed, 3),
                each.bought,
                unit_name(each, words),
                packs(each, words),
                words("materials.example"),
            ]
        )
    if sheets := project.stock_sheets:
        stock = f"{project.kit.order.stock[0]:.0f} × {project.kit.order.stock[1]:.0f} mm"
        rows.append(
            [words("materials.stencils"), "", "", "", sheets, sheets, words("materials.sheet"), stock, ""]
        )
    return rows
