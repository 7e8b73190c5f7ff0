"""What makes a board worth playing: long and short jumps, all over it, and a snake near the end."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from boardgen._board.board import JumpKind, Pair
from boardgen._board.track import Cell, Track

_JUMPS_PER_SQUARE = 0.08
#: Rows climbed or lost on a board ten rows high, in the order in which they join the mix.
_SPAN_MIX = (5, 2, 3, 1, 4, 2, 3, 1)


def usual_count(squares: int) -> int:
    """The default number of snakes, which is also that of ladders."""
    return max(1, round(squares * _JUMPS_PER_SQUARE))


def span(track: Track, start: int, end: int) -> int:
    return abs(track.row(start) - track.row(end))


def longest_span(track: Track) -> int:
    full_rows = track.full_rows
    return max(1, min(full_rows - 2 + (full_rows == 3), 7 if full_rows <= 12 else 9))


def long_span(track: Track) -> int:
    """One snake and one ladder change row by at least this much."""
    return min(4, longest_span(track), max(2, track.rows // 2))


def span_mix(track: Track, kind: JumpKind, count: int, shrink: float) -> list[int]:
    # Over many rows, snakes as long as the ladders would send a pawn round in circles for hours.
    large_board = 1.2 if kind == "ladder" else 0.8
    rows_of_squares = track.squares / track.columns
    scale = shrink * (
        track.rows / 10 if rows_of_squares <= 11 else large_board * track.rows / rows_of_squares
    )
    spans = [round(_SPAN_MIX[index % len(_SPAN_MIX)] * scale) for index in range(count)]
    spans = [max(rows, 1 if index else long_span(track)) for index, rows in enumerate(spans)]
    return [min(rows, longest_span(track)) for rows in spans]


def _mix_shortfall(track: Track, pairs: Sequence[Pair]) -> int:
    if not pairs:
        return 0
    spans = {span(track, *pair) for pair in pairs}
    wanted = min(3, longest_span(track), (len(pairs) + 1) // 2)
    no_short = len(pairs) > 2 and min(spans) > 2
    return (max(spans) < long_span(track)) + max(0, wanted - len(spans)) + no_short


def _quarter(track: Track, cell: Cell) -> Cell:
    return 2 * cell[0] // track.columns, 2 * cell[1] // track.rows


@lru_cache(maxsize=8)
def _quarters(track: Track) -> Counter[Cell]:
    return Counter(_quarter(track, cell) for cell in track.cells)


def _spread_shortfall(track: Track, pairs: Sequence[Pair]) -> int:
    """Each quarter holds at least half its share of the ends, and no fifth of the way is without one."""
    ends = sorted(square for pair in pairs for square in pair)
    held = Counter(_quarter(track, track.cell(square)) for square in ends)
    shares = _quarters(track).items()
    thin = sum(max(0, len(ends) * size // (2 * track.squares) - held[quarter]) for quarter, size in shares)
    if len(pairs) < 8:
        return thin
    return thin + sum(
        after - before > track.squares / 5 for before, after in pairwise([0, *ends, track.squares])
    )


def shortfall(track: Track, pairs: Sequence[Pair]) -> int:
    """A penalty for poor variety in the jumps' lengths and places; 0 when there is nothing to improve."""
    ladders, snakes = (
        [pair for pair in pairs if pair[0] < pair[1]],
        [pair for pair in pairs if pair[0] > pair[1]],
    )
    no_late_snake = bool(snakes) and max(snakes)[0] not in track.last_stretch
    mixes = _mix_shortfall(track, ladders) + _mix_shortfall(track, snakes)
    return 3 * (mixes + no_late_snake) + _spread_shortfall(track, pairs)
