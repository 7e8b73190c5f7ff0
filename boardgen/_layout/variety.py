"""What makes a board worth playing: long and short jumps, all over it, and a snake near the end."""

from collections import Counter
from collections.abc import Sequence

from boardgen._board.board import JumpKind, Pair
from boardgen._board.grid import Grid

_JUMPS_PER_SQUARE = 0.08
#: Rows climbed or lost on a board ten rows high, in the order in which they join the mix.
_SPAN_MIX = (5, 2, 3, 1, 4, 2, 3, 1)


def usual_count(squares: int) -> int:
    """Of snakes, and of ladders."""
    return max(1, round(squares * _JUMPS_PER_SQUARE))


def longest_span(grid: Grid) -> int:
    full_rows = grid.squares // grid.columns
    return max(1, min(full_rows - 2 + (full_rows == 3), 7 if full_rows <= 12 else 9))


def long_span(grid: Grid) -> int:
    """One snake and one ladder change row by at least this much."""
    return min(4, longest_span(grid))


def span_mix(grid: Grid, kind: JumpKind, count: int, shrink: float) -> list[int]:
    # Over many rows, snakes as long as the ladders would send a pawn round in circles for hours.
    large_board = 1.2 if kind == "ladder" else 0.8
    scale = shrink * (grid.rows / 10 if grid.rows <= 11 else large_board)
    spans = [round(_SPAN_MIX[index % len(_SPAN_MIX)] * scale) for index in range(count)]
    spans = [max(span, 1 if index else long_span(grid)) for index, span in enumerate(spans)]
    return [min(span, longest_span(grid)) for span in spans]


def last_stretch(grid: Grid) -> range:
    """The squares of the last row, or of the last two when the very last is only a stub."""
    in_last_row = grid.squares - grid.row(grid.squares) * grid.columns
    return range(
        grid.squares - (in_last_row if in_last_row > 2 else in_last_row + grid.columns) + 1, grid.squares
    )


def _mix_shortfall(grid: Grid, pairs: Sequence[Pair]) -> int:
    if not pairs:
        return 0
    spans = {abs(grid.row(start) - grid.row(end)) for start, end in pairs}
    wanted = min(3, longest_span(grid), (len(pairs) + 1) // 2)
    no_short = len(pairs) > 2 and min(spans) > 2
    return (max(spans) < long_span(grid)) + max(0, wanted - len(spans)) + no_short


def _spread_shortfall(grid: Grid, pairs: Sequence[Pair]) -> int:
    """Each quarter holds at least half its share of the ends, and no two rows running are without one."""
    cells = [grid.cell(square) for pair in pairs for square in pair]
    quarters = Counter((2 * column // grid.columns, 2 * row // grid.rows) for column, row in cells)
    thin = sum(max(0, len(cells) // 8 - quarters[across, up]) for across in (0, 1) for up in (0, 1))
    if len(pairs) < grid.rows:
        return thin
    rows = {row for _, row in cells}
    return thin + sum(not rows & {row, row + 1} for row in range(grid.rows - 1))


def shortfall(grid: Grid, pairs: Sequence[Pair]) -> int:
    """How far the jumps are from keeping every promise; 0 when they do."""
    ladders, snakes = (
        [pair for pair in pairs if pair[0] < pair[1]],
        [pair for pair in pairs if pair[0] > pair[1]],
    )
    no_late_snake = bool(snakes) and max(snakes)[0] not in last_stretch(grid)
    mixes = _mix_shortfall(grid, ladders) + _mix_shortfall(grid, snakes)
    return 3 * (mixes + no_late_snake) + _spread_shortfall(grid, pairs)
