"""Centre lines for jumps that somebody else chose, drawn as clearly as they can be."""

from collections.abc import Mapping, Sequence

from boardgen._board.board import Jump, JumpKind, Pair, jump_name
from boardgen._board.lines import LadderLine, Line, SnakeLine
from boardgen._board.proportions import ARC_RADII, END_INSET, LEAST_SWEEP, MOST_SWEEP, TAIL_ARC
from boardgen._board.track import Track
from boardgen._design.layout.footprint import footprint
from boardgen._design.layout.jump_shapes import ways
from boardgen._design.layout.occupancy import OFF_THE_BOARD, Laid, Occupancy, jumps_of
from boardgen._design.layout.routes import ALL_VARIANTS, SHORTEST_LADDER, route

_PASSES = 3
_LEAVES, _TOUCH, _PIXEL, _ON_A_TASK = 5000, 60, 2, 6
#: Variants tried, counted by their length in squares. Past this, each jump gets fewer.
_MOST_WORK = 20_000


def _ends_in(track: Track, point: complex, square: int) -> bool:
    off = point - complex(*track.centre(square))
    return max(abs(off.real), abs(off.imag)) <= 0.5 - END_INSET


def _can_be_stencilled(line: SnakeLine) -> bool:
    if len(line.bends) < 2 or (line.bends[-1][0], abs(line.bends[-1][1])) != TAIL_ARC:
        return False
    return all(
        radius in ARC_RADII and LEAST_SWEEP <= abs(sweep) <= MOST_SWEEP for radius, sweep in line.bends
    )


def _still_fits(track: Track, start: int, end: int, line: Line | None) -> bool:
    if isinstance(line, SnakeLine) and start > end and _can_be_stencilled(line):
        points = [arc.start for arc in line.arcs]
        if not all(-1 < at.real < track.columns + 1 and -1 < at.imag < track.rows + 1 for at in points):
            return False
    elif not (isinstance(line, LadderLine) and end > start and line.length >= SHORTEST_LADDER):
        return False
    return _ends_in(track, line.start, start) and _ends_in(track, line.end, end)


def _choices(track: Track, start: int, end: int, share: float, as_format_1: bool) -> list[Laid]:
    kind: JumpKind = "ladder" if end > start else "snake"
    (column, row), (end_column, end_row) = track.cell(start), track.cell(end)
    lines = (
        route(kind, end_column - column, end_row - row, variant) for variant in range(ALL_VARIANTS[kind])
    )
    most = max(2, round(ALL_VARIANTS[kind] * share))
    kept = (line for _, line in zip(range(most), filter(None, lines), strict=False))
    way = None if as_format_1 else ways().get((kind, end_column - column, end_row - row))
    return [
        Laid(start, end, footprint(line, track.columns), column, row)
        for line in (*(way.lines if way else ()), *kept)
    ]


def _trouble(occupancy: Occupancy, laid: Laid) -> float:
    squares = occupancy.squares_under(laid.footprint, laid.column, laid.row)
    shared = occupancy.overlap(laid.footprint, laid.column, laid.row).bit_count()
    return (
        _LEAVES * squares.count(OFF_THE_BOARD)
        + (_TOUCH + _PIXEL * shared if shared else 0)
        + _ON_A_TASK * len(occupancy.keep_clear.intersection(squares))
        + occupancy.number_cost(laid.footprint, squares)
    )


def draw_jumps(
    track: Track,
    pairs: Sequence[Pair],
    saved: Mapping[str, Line],
    task_squares: frozenset[int],
    as_format_1: bool,
) -> tuple[Jump, ...]:
    """A saved line is kept while it still joins its two squares; the other jumps are drawn around those.

    A file in format 1 must give the lines that it always gave, or its id would change.
    """
    kept = [
        Jump(start, end, saved[jump_name(start, end)])
        for start, end in sorted(pairs)
        if _still_fits(track, start, end, saved.get(jump_name(start, end)))
    ]
    if len(kept) == len(pairs):
        return tuple(kept)
    occupancy = Occupancy(track, task_squares | {track.squares}, as_format_1)
    for jump in kept:
        occupancy.add(Laid(jump.start, jump.end, footprint(jump.line, track.columns), 0, 0))

    def length(pair: Pair) -> float:
        return abs(complex(*track.cell(pair[0])) - complex(*track.cell(pair[1])))

    loose = sorted(
        {*pairs} - {(jump.start, jump.end) for jump in kept}, key=lambda pair: (-length(pair), pair)
    )
    share = min(1, _MOST_WORK / ALL_VARIANTS["snake"] / sum(map(length, loose)))
    choices = {pair: _choices(track, *pair, share, as_format_1) for pair in loose}
    chosen: dict[Pair, Laid] = {}
    for _ in range(_PASSES if share == 1 and len(loose) > 1 else 1):
        for pair in loose:
            if pair in chosen:
                occupancy.remove(chosen[pair])
            chosen[pair] = min(choices[pair], key=lambda laid: round(_trouble(occupancy, laid), 6))
            occupancy.add(chosen[pair])
    return jumps_of(occupancy.laid)
