"""The note that goes to the print shop with a mat."""

from boardgen._documents.flow import Flow
from boardgen._documents.tiles import assembly_map
from boardgen._drawing.items import Group, Item, Page, Shape
from boardgen._drawing.outlines import outlined
from boardgen._drawing.pictures.resolution import with_small_pictures
from boardgen._drawing.transform import fitted
from boardgen._paper.mat.print_file import CUT_INK, Mat
from boardgen._themes.look import Look


def _roll(mat: Mat, look: Look) -> str:
    if mat.roll:
        return look.words("mat.roll_value", roll=f"{mat.roll:.0f}", widest=f"{mat.widest_print:.0f}")
    # A mat in one piece may lie either way on the roll.
    return look.words("mat.any_roll", widest=f"{min(mat.trim.width, mat.trim.height) + 2 * mat.bleed:.0f}")


def mat_picture(mat: Mat, look: Look) -> list[Item]:
    """As it looks when it is cut, for a page that shows it small."""
    return [
        Group([outlined(item) for item in with_small_pictures(mat.items)], clip=mat.outline),
        Shape(mat.outline, None, look.quiet, mat.trim.width / 1000),
    ]


def order_pages(
    mat: Mat,
    look: Look,
    name: str,
    side: float | None,
    scale: int,
    cmyk: bool,
    profile: str | None,
    material: str,
) -> list[Page]:
    """The order note. `side` is that of a square, if any. `profile` names the shop's ICC profile."""
    words, number = look.words, look.words.number
    flow = Flow(look, look.title, name)
    flow.title(words("mat.title"), f"{look.title}  ·  {name}")
    area = number(mat.trim.width * mat.trim.height / 1e6, 2)
    joint = words("mat.overlapped", overlap=number(mat.overlap)) if mat.overlap else words("mat.butted")
    facts = {
        "size": f"{mat.trim.width:.0f} × {mat.trim.height:.0f} mm ({area} m²)",
        **({"square": f"{side:.0f} × {side:.0f} mm"} if side else {}),
        "material": material,
        "file": words("mat.file_value"),
        "scale": words("mat.scaled", scale=scale, percent=scale * 100)
        if scale > 1
        else words("mat.full_size"),
        "bleed": words("mat.bleed_value", bleed=words.short(mat.bleed)),
        "colours": words("mat.profiled", profile=profile)
        if profile
        else words("mat.cmyk" if cmyk else "mat.rgb"),
        "cut": words("mat.cut_value", ink=CUT_INK, radius=number(mat.corner)),
        "roll": _roll(mat, look),
        "panels": f"{len(mat.panels)}; {joint}" if len(mat.panels) > 1 else words("mat.one_piece"),
    }
    flow.table([], [[words(f"mat.{key}"), value] for key, value in facts.items()], (1, 3.2))
    picture = mat_picture(mat, look)
    box = flow.figure(max(60, flow.room - (min(len(mat.panels), 5) * 6.3 + 14 if len(mat.panels) > 1 else 2)))
    if len(mat.panels) == 1:
        flow.add(fitted(picture, box, mat.trim))
        return flow.pages()
    panels = {str(index): panel for index, panel in enumerate(mat.panels, 1)}
    flow.add(assembly_map(picture, mat.trim, panels, box, look))
    rows = [
        [
            index,
            f"{panel.left - mat.trim.left:.0f} mm",
            *(f"{each.width:.0f} × {each.height:.0f} mm" for each in (panel, panel.inset(-mat.bleed))),
        ]
        for index, panel in panels.items()
    ]
    flow.table(words.lines("mat.panel_columns"), rows, (1, 2, 2, 2), "lrrr")
    return flow.pages()
