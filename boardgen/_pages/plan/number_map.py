"""The number map: where every number and sign stands."""

import math

import shapely

from boardgen._drawing.cutter import Cutter
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import together
from boardgen._drawing.transform import fitted
from boardgen._pages.flow import Flow
from boardgen._pages.plan.drafting import FAINT, View, centimetres
from boardgen._pages.plan.line_tables import way_name
from boardgen._pages.plan.points import within_square
from boardgen._pages.plan.track_drawing import track_items
from boardgen._yard.painting.ground_lines import centre_lines
from boardgen._yard.painting.painting import Painting
from boardgen._yard.pose import posed_point

#: More squares than this across one page would be too small to read.
_MOST_ACROSS, _MOST_UP = 16, 18
_TABLE_ROWS = 36


def _map(flow: Flow, painting: Painting) -> list[Item]:
    def shapes(stage: str) -> shapely.Geometry:
        return together(patch.geometry for patch in painting.patches if patch.stage == stage)

    return [
        Shape(shapes("fills"), "#f1f1f1"),
        *(
            [Shape(painting.sized(centre_lines(painting.board.track)), None, FAINT, painting.side / 60)]
            if painting.board.track.is_plain
            else track_items(painting, View(1, 0), flow.look.quiet, painting.side / 70)
        ),
        Shape(shapes("jumps"), "#cfcfcf"),
        Shape(shapes("details"), flow.look.theme.ink),
    ]


def _digit_table(flow: Flow, painting: Painting) -> None:
    """Where the crossing of each digit stencil's engraved lines goes."""
    words, places = flow.look.words, dict[int, list[complex]]()
    for stamp in painting.stamps:
        if stamp.owner.startswith("number"):
            square = int(stamp.owner.split("-")[1])
            crossing = posed_point(painting.motifs[stamp.motif].bounds[0], stamp.pose)
            places.setdefault(square, []).append(crossing - complex(*painting.cell(square)[:2]))
    entries = [
        [
            str(square),
            " | ".join(centimetres(at.real, words) for at in digits),
            centimetres(digits[0].imag, words),
        ]
        for square, digits in places.items()
    ]
    flow.new_page()
    flow.heading(words("plan.digits"))
    flow.text(words("plan.digits_how"))
    for first in range(0, len(entries), 3 * _TABLE_ROWS):
        page = entries[first : first + 3 * _TABLE_ROWS]
        rows = math.ceil(len(page) / 3)
        page += [["", "", ""]] * (3 * rows - len(page))
        flow.need(6 * (rows + 1))
        lines = [[cell for entry in page[row::rows] for cell in entry] for row in range(rows)]
        flow.table(words.lines("plan.digit_columns") * 3, lines, (1.7, 3.3, 2) * 3, "rll" * 3)


def number_map(flow: Flow, painting: Painting) -> None:
    words, track, side = flow.look.words, painting.board.track, painting.side
    flow.new_page()
    flow.heading(words("plan.numbers"))
    flow.text(words("plan.numbers_how"))
    if any(name.startswith("digit") and name.count("-") > 1 for name in painting.motifs):
        flow.text(words("plan.small_digits"))
    if painting.style != "lines":
        flow.text(words(f"plan.colours_{painting.style}"))
    if track.blocked:
        flow.text(words("plan.blocked_key"))
    cutter = Cutter(_map(flow, painting))
    strips = painting.extent.rows(math.ceil(track.rows / _MOST_UP), -side)
    for window in (
        part
        for strip in strips[::-1]
        for part in strip.columns(math.ceil(track.columns / _MOST_ACROSS), -side)
    ):
        box = flow.figure(min(185, flow.box.width * window.height / window.width))
        flow.add(fitted([cutter.window(window)], box, window))
    rows = []
    for stamp in painting.stamps:
        if not stamp.owner.startswith(("number", "snake", "ladder")):
            square, right, up = within_square(painting, posed_point(0, stamp.pose), words)
            top = way_name(posed_point(1j, stamp.pose) - posed_point(0, stamp.pose), words)
            rows.append([stamp.motif, words(f"colours.{stamp.colour.name}"), square, right, up, top])
    flow.heading(words("plan.signs"), keep=30)
    header = words.lines("plan.sign_columns")
    if track.is_plain:
        flow.text(words("plan.signs_how"))
        flow.table(header, [row[:-1] for row in rows], (2, 2, 2, 1.5, 1.5), "llrrr")
    else:
        flow.text(words("plan.turned_signs_how"))
        flow.table([*header, words("plan.sign_top")], rows, (2, 2, 2, 1.7, 1.7, 2), "llrrrr")
    _digit_table(flow, painting)
