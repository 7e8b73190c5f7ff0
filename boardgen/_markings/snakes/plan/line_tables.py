"""For a track with walls: the lines to chalk and to paint, the checks, and where each square lies."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby

from boardgen._board.track import DOWN, LEFT, RIGHT, UP, Track
from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._ground.plan.drafting import centimetres, exact_metres, tolerance
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.chalk_runs import Run, chalking, runs_in
from boardgen._markings.snakes.painting.ground_lines import step_lines, wall_lines
from boardgen._markings.snakes.painting.setting_out_corners import check_rectangles, setting_out_corners


def way_name(step: complex, words: Wording) -> str:
    ways = [complex(*each) for each in (RIGHT, UP, LEFT, DOWN)]
    return words.lines("plan.ways")[min(range(4), key=lambda index: abs(ways[index] - step))]


def from_a(painting: BoardPainting, axis: int, place: float, words: Wording) -> str:
    """A place on the lattice, as the tape reads it along x (`axis` 0) or y."""
    return exact_metres((place - setting_out_corners(painting.board.track)[0][axis]) * painting.side, words)


def span(painting: BoardPainting, axis: int, first: float, last: float, words: Wording) -> str:
    return f"{from_a(painting, axis, first, words)}…{from_a(painting, axis, last, words)}"


def _line_names(painting: BoardPainting, axis: int, places: Iterable[float], words: Wording) -> str:
    return f"{'yx'[axis]} = " + "; ".join(from_a(painting, 1 - axis, at, words) for at in places)


def _chalk_table(flow: Flow, painting: BoardPainting) -> None:
    words, rows = flow.look.words, []
    alike = groupby(chalking(painting.board.track), lambda snap: (snap.run._replace(at=0), snap.through))
    for number, ((run, through), snaps) in enumerate(alike, 1):
        rows.append(
            [
                f"{number}.",
                _line_names(painting, run.axis, (snap.run.at for snap in snaps), words),
                _line_names(painting, 1 - run.axis, through, words),
                f"{'xy'[run.axis]} = {span(painting, run.axis, run.first, run.last, words)}",
            ]
        )
    flow.heading(words("plan.chalk"), keep=40)
    flow.text(words("plan.chalk_how"))
    flow.table(["", *words.lines("plan.chalk_columns")], rows, (0.6, 5, 3, 3), "rlll")


def _check_table(flow: Flow, painting: BoardPainting) -> None:
    words = flow.look.words
    rows = [
        [
            span(painting, 0, low[0], high[0], words),
            span(painting, 1, low[1], high[1], words),
            f"{exact_metres(math.dist(low, high) * painting.side, words)} m",
        ]
        for low, _, high, _ in check_rectangles(painting.board.track)
    ]
    if rows:
        flow.heading(words("plan.checks"), keep=22 + 6 * len(rows))
        flow.text(words("plan.checks_how", tolerance=words.number(tolerance(painting.diagonal))))
        flow.table(words.lines("plan.check_columns"), rows, (1, 1, 1))


def _paint_table(flow: Flow, painting: BoardPainting) -> None:
    words, track, scheme = flow.look.words, painting.board.track, painting.scheme
    lines: dict[tuple[int, float], tuple[list[Run], list[Run]]] = {}
    for kind, centres in enumerate((wall_lines(track), step_lines(track))):
        for run in runs_in(centres):
            lines.setdefault((run.axis, run.at), ([], []))[kind].append(run)
    widths = {
        "wall": centimetres(painting.line_width, words),
        "step": centimetres(painting.step_width, words),
    }
    flow.heading(
        words("plan.paint_lines" if scheme.walls else "plan.bare_lines"), keep=min(200, 30 + 6 * track.rows)
    )
    if scheme.walls and scheme.steps:
        colours = {"wall_colour": scheme.walls.label(words), "step_colour": scheme.steps.label(words)}
        flow.text(words("plan.paint_lines_how", **widths, **colours))
    else:
        flow.text(words("plan.bare_lines_how", **widths))
    for axis, header in enumerate(("plan.row_columns", "plan.column_columns")):
        rows = [
            [
                _line_names(painting, axis, [at], words),
                *(
                    "; ".join(span(painting, axis, run.first, run.last, words) for run in runs) or "–"
                    for runs in kinds
                ),
            ]
            for (own_axis, at), kinds in sorted(lines.items())
            if own_axis == axis
        ]
        flow.need(min(150, 6 * (len(rows) + 1)))
        flow.table(words.lines(header), rows, (1.8, 4, 4))


def _straights(track: Track) -> Iterator[tuple[int, int]]:
    """The first and last square of each. A square where the way turns ends its straight."""
    first = 1
    while first <= track.squares:
        last = first
        while last < track.squares and track.step_after(last) == track.step_after(first):
            last += 1
        yield first, last
        first = last + 1


def _square_table(flow: Flow, painting: BoardPainting) -> None:
    words, track, rows = flow.look.words, painting.board.track, []
    for first, last in _straights(track):
        ends = zip(track.cell(first), track.cell(last), strict=True)
        rows.append(
            [
                f"{first}–{last}" if last > first else str(first),
                way_name(complex(*track.step_after(first)), words) if last > first else "",
                *(span(painting, axis, min(pair), max(pair) + 1, words) for axis, pair in enumerate(ends)),
            ]
        )
    flow.heading(words("plan.straights"), keep=35)
    flow.text(words("plan.straights_how"))
    flow.table(words.lines("plan.straight_columns"), rows, (1, 1, 1.5, 1.5))


def line_tables(flow: Flow, painting: BoardPainting) -> None:
    if painting.board.track.blocked:
        _chalk_table(flow, painting)
        _check_table(flow, painting)
    _square_table(flow, painting)
    _paint_table(flow, painting)
