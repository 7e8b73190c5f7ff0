"""The materials list as rows of cells."""

from boardgen._common.wording import Wording
from boardgen._ground.plan.supplies import packs, paint_name
from boardgen._ground.project import Project


def material_rows(project: Project, words: Wording) -> list[list[str | float]]:
    rows = [list[str | float](words.lines("materials.columns"))]
    for each in project.materials:
        item = paint_name(project.system, words) if each.colour else words(f"materials.{each.kind}")
        colour = [each.colour.short_label(words), each.colour.ral] if each.colour else ["", ""]
        area = round(each.area, 3) if each.area else ""
        rows.append(
            [
                item,
                *colour,
                area,
                round(each.needed, 3),
                each.bought,
                each.unit,
                packs(each, words),
                words("materials.example"),
            ]
        )
    if sheets := project.stock_sheets:
        stock = f"{project.kit.stock[0]:.0f} × {project.kit.stock[1]:.0f} mm"
        rows.append(
            [words("materials.stencils"), "", "", "", sheets, sheets, words("materials.sheet"), stock, ""]
        )
    return rows
