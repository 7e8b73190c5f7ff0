"""The number map: where every number and sign stands."""

import math

import shapely

from boardgen._board.proportions import NUMBER_INSET
from boardgen._drawing.cutter import Cutter
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import together
from boardgen._drawing.transform import fitted
from boardgen._sheets.flow import Flow
from boardgen._sheets.plan.drafting import FAINT, centimetres
from boardgen._sheets.plan.points import within_square
from boardgen._yard.painting.painting import Painting, centre_lines
from boardgen._yard.pose import posed_point

#: More squares than this across one page would be too small to read.
_MOST_ACROSS, _MOST_UP = 16, 18


def _map(flow: Flow, painting: Painting) -> list[Item]:
    def shapes(stage: str) -> shapely.Geometry:
        return together(patch.geometry for patch in painting.patches if patch.stage == stage)

    return [
        Shape(shapes("fills"), "#f1f1f1"),
        Shape(painting.sized(centre_lines(painting.board.grid)), None, FAINT, painting.side / 60),
        Shape(shapes("jumps"), "#cfcfcf"),
        Shape(shapes("details"), flow.look.theme.ink),
    ]


def number_map(flow: Flow, painting: Painting) -> None:
    words, grid, side = flow.look.words, painting.board.grid, painting.side
    flow.new_page()
    flow.heading(words("plan.numbers"))
    flow.text(
        words(
            "plan.numbers_how",
            inset=centimetres(NUMBER_INSET * side, words),
            gap=centimetres(side * 0.02, words),
        )
    )
    if any(name.startswith("digit") and name.count("-") > 1 for name in painting.motifs):
        flow.text(words("plan.small_digits"))
    if painting.style != "lines":
        flow.text(words(f"plan.colours_{painting.style}"))
    cutter = Cutter(_map(flow, painting))
    strips = painting.extent.rows(math.ceil(grid.rows / _MOST_UP), -side)
    for window in (
        part
        for strip in strips[::-1]
        for part in strip.columns(math.ceil(grid.columns / _MOST_ACROSS), -side)
    ):
        box = flow.figure(min(185, flow.box.width * window.height / window.width))
        flow.add(fitted([cutter.window(window)], box, window))
    rows = []
    for stamp in painting.stamps:
        if not stamp.owner.startswith(("number", "snake")):
            square, right, up = within_square(painting, posed_point(0, stamp.pose), words)
            rows.append([stamp.motif, words(f"colours.{stamp.colour.name}"), square, right, up])
    flow.heading(words("plan.signs"), keep=30)
    flow.text(words("plan.signs_how"))
    flow.table(words.lines("plan.sign_columns"), rows, (2, 2, 2, 1.5, 1.5), "llrrr")
