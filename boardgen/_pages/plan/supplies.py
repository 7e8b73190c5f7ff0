"""What to buy and bring, and the order of work."""

from boardgen._base.wording import Wording
from boardgen._pages.flow import Flow, Swatch, TableEntry
from boardgen._yard.painting.palette import PaintColour
from boardgen._yard.project import Project
from boardgen._yard.supplies.materials import Material
from boardgen._yard.supplies.paint import PaintSystem
from boardgen._yard.supplies.schedule import Step, labour_hours, working_days


def colour_name(colour: PaintColour, words: Wording) -> str:
    return f"{words(f'colours.{colour.name}')}, RAL {colour.ral}"


def paint_name(system: PaintSystem, words: Wording) -> str:
    return system.names.get(words("language.code"), system.name)


def duration(hours: float, words: Wording) -> str:
    return f"{words.short(hours)} h" if hours >= 1 else f"{words.number(hours * 60)} min"


def packs(material: Material, words: Wording) -> str:
    return " + ".join(
        f"{count} × {words.short(size)} {material.unit}" for size, count in material.packs.items()
    )


def shopping(flow: Flow, project: Project) -> None:
    words, system, kit = flow.look.words, project.system, project.kit
    flow.new_page()
    flow.heading(words("plan.materials"))
    basis = {
        "paint": paint_name(system, words),
        "coverage": words.short(system.coverage),
        "waste": words.short(system.waste_percent),
    }
    flow.text(words("plan.paint_basis", coats=words.counted("plan.coats", system.coats), **basis), gap=3)
    rows: list[list[TableEntry]] = [
        [
            Swatch(each.colour.hex, colour_name(each.colour, words))
            if each.colour
            else words(f"materials.{each.kind}"),
            f"{words.number(each.area, 2)} m²" if each.area else "",
            f"{words.number(each.needed, 0 if each.unit == 'm' else 2)} {each.unit}",
            packs(each, words),
        ]
        for each in project.materials
    ]
    rows.append(
        [
            words("materials.stencils"),
            "",
            "",
            f"{len(kit.sheets)} × {kit.stock[0]:.0f} × {kit.stock[1]:.0f} mm",
        ]
    )
    flow.table(words.lines("plan.material_columns"), rows, (4, 1.6, 1.6, 3.4), "lrrr")
    flow.note(words("plan.examples"))
    flow.heading(words("plan.tools"))
    tape = next(
        length for length in (5, 8, 10, 20, 30, 50, 100, 2000) if length * 1000 > _longest_measure(project)
    )
    flow.bullets(
        words.lines("plan.tool_list", tape=tape) + [words("plan.mixing_tools")] * bool(system.hardener),
        tick_boxes=True,
    )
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
    tapes = project.fit.tapes if project.fit else ()
    return max([project.painting.diagonal, *(far for tape in tapes for far in tape.distances)])


def _step_rows(step: Step, system: PaintSystem, words: Wording) -> list[TableEntry]:
    mix = f"{step.base_ml} ml + {step.hardener_ml} ml" if system.hardener else f"{step.base_ml} ml"
    time = duration(max(1, round(step.hours * 4)) / 4, words)
    return [
        Swatch(step.colour.hex, colour_name(step.colour, words)),
        f"{step.batches} × ({mix})" if step.batches > 1 else mix,
        time,
        "  ".join("□" * system.coats),
    ]


def order_of_work(flow: Flow, project: Project) -> None:
    words, system, steps = flow.look.words, project.system, project.steps
    waits = {
        name: duration(getattr(system, f"{name}_hours"), words) for name in ("touch_dry", "recoat", "walk")
    }
    flow.new_page()
    flow.heading(words("plan.order"))
    hours = words.short(labour_hours(project.painting, steps, system))
    flow.text(
        words("plan.order_intro", hours=hours, coats=words.counted("plan.coats", system.coats), **waits)
    )
    flow.text(words.counted("plan.days", working_days(project.painting, steps, system), **waits))
    if system.pot_life_hours:
        flow.text(words("plan.pot_life", life=duration(system.pot_life_hours, words)))
    number = 0

    def stage(name: str, text: str) -> None:
        nonlocal number
        number += 1
        flow.need(14 if name == "finish" else 34)
        flow.text(f"{number}. {words(f'plan.{name}_title')}", flow.look.bold(flow.points * 1.08), 0.8)
        flow.text(text)

    stage("prepare", words("plan.prepare"))
    for primer in (each for each in project.materials if each.kind == "primer"):
        stage("prime", words("plan.prime", litres=words.number(primer.needed, 1), **waits))
    stages = list(dict.fromkeys(step.stage for step in steps))
    for name in stages:
        gritted = system.grit and name == ("fills" if "fills" in stages else "jumps")
        key = "step_lines" if name == "lines" and "walls" in stages else name
        stage(name, words(f"plan.{key}", **waits) + (" " + words("plan.grit") if gritted else ""))
        columns = words.lines("plan.step_columns")
        columns[1] = words("plan.mix_column") if system.hardener else columns[1]
        flow.table(
            columns,
            [_step_rows(step, system, words) for step in steps if step.stage == name],
            (3.2, 4, 1.8, 1.5),
            "lrrr",
        )
    stage("finish", words("plan.finish", **waits))
