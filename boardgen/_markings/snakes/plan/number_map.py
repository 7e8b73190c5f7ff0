"""The number map: where every number and sign stands."""

import math
from collections import Counter
from collections.abc import Iterator

import shapely

from boardgen._board.proportions import NUMBER_INSET, NUMBER_SPOTS
from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.cropping import Cutter
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import together
from boardgen._drawing.transform import fitted
from boardgen._ground.plan.drafting import ACCENT, centimetres, ranges
from boardgen._ground.pose import posed_point
from boardgen._ground.stencils.stencil_names import full_name
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.plan.board_project import BoardProject
from boardgen._markings.snakes.plan.line_tables import way_name
from boardgen._markings.snakes.plan.points import within_square

#: More squares than this across one page would be too small to read.
_MOST_ACROSS, _MOST_UP = 16, 18


def _map(flow: Flow, painting: BoardPainting) -> list[Item]:
    def shapes(stage: str) -> shapely.Geometry:
        return together(patch.geometry for patch in painting.patches if patch.stage == stage)

    return [
        Shape(shapes("fills"), "#f1f1f1"),
        *painting.draw_map_lines(flow.look),
        Shape(shapes("shapes"), "#cfcfcf"),
        Shape(shapes("signs"), ACCENT),
        Shape(shapes("numbers"), flow.look.theme.ink),
    ]


def _how(flow: Flow, project: BoardProject) -> None:
    words, painting = flow.look.words, project.painting
    inset = centimetres(NUMBER_INSET * painting.side, words)
    if height := painting.artwork.own_digits:
        copies = max(max(Counter(str(each.square)).values()) for each in painting.numbers)
        flow.text(words("plan.own_digit_places", height=words.short(height), copies=copies, inset=inset))
        return
    key = "plan.digit_places" if project.kit.numbers_are_traced else "plan.number_places"
    flow.text(words(key, inset=inset))
    if large := [each.square for each in painting.numbers if each.is_large]:
        example = next(part.name for part in project.kit.parts if part.uses and part.name.endswith("-large"))
        flow.text(words("plan.large_numbers", example=full_name(example, words), numbers=ranges(large)))


def _measured(painting: BoardPainting, words: Wording) -> Iterator[list[str]]:
    for number in painting.numbers:
        if number.spot is None:
            cell = painting.cell(number.square)
            right, up = (
                centimetres(far, words) for far in (number.at.real - cell.left, number.at.imag - cell.bottom)
            )
            yield [words("plan.measured_place", right=right, up=up), str(number.square)]


def _spots(flow: Flow, project: BoardProject) -> None:
    """Most numbers stand in one corner, so only the others are listed."""
    words, painting = flow.look.words, project.painting
    spots = {spot: [each.square for each in painting.numbers if each.spot == spot] for spot in NUMBER_SPOTS}
    usual = max(spots, key=lambda spot: len(spots[spot]))
    rows = [
        [words(f"spots.{spot}"), ranges(squares)]
        for spot, squares in spots.items()
        if squares and spot != usual
    ]
    rows.append([words(f"spots.{usual}"), words("plan.other_numbers" if rows else "plan.all_numbers")])
    flow.table(words.lines("plan.spot_columns"), [*_measured(painting, words), *rows], (1.3, 3))


def _signs(flow: Flow, painting: BoardPainting) -> None:
    words, rows = flow.look.words, []
    for stamp in painting.stamps:
        if not stamp.owner.startswith(("snake", "ladder")):
            square, right, up = within_square(painting, posed_point(0, stamp.pose), words)
            top = way_name(posed_point(1j, stamp.pose) - posed_point(0, stamp.pose), words)
            name = full_name(stamp.motif, words)
            rows.append([name, stamp.colour.short_label(words), square, right, up, top])
    flow.heading(words("plan.signs"), keep=30)
    header = words.lines("plan.sign_columns")
    if all(row[-1] == way_name(1j, words) for row in rows):
        flow.text(words("plan.signs_how"))
        flow.table(header, [row[:-1] for row in rows], (2, 2, 2, 1.5, 1.5), "llrrr")
    else:
        flow.text(words("plan.turned_signs_how"))
        flow.table([*header, words("plan.sign_top")], rows, (2, 2, 2, 1.7, 1.7, 2), "llrrrr")


def number_map(flow: Flow, project: BoardProject) -> None:
    painting = project.painting
    words, track, side = flow.look.words, painting.board.track, painting.side
    flow.new_page()
    flow.heading(words("plan.numbers"))
    _how(flow, project)
    _spots(flow, project)
    if any(part.name.endswith("-a") for part in project.kit.parts):
        flow.text(words("plan.small_digits"))
    if track.blocked:
        flow.text(words("plan.blocked_key"))
    cutter = Cutter(_map(flow, painting))
    strips = painting.extent.rows(math.ceil(track.rows / _MOST_UP), -side)
    for window in (
        part
        for strip in strips[::-1]
        for part in strip.columns(math.ceil(track.columns / _MOST_ACROSS), -side)
    ):
        # A little smaller, if that keeps it on the page of its table.
        most = min(185, flow.room - 8) if flow.room > 140 else 185
        box = flow.figure(min(most, flow.box.width * window.height / window.width))
        flow.add(fitted([cutter.window(window)], box, window))
    if not project.repaint:
        _signs(flow, painting)
