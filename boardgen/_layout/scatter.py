"""A first layout: the asked number of jumps, long ones first, each in the emptiest place that it fits."""

from random import Random

from boardgen._board.board import JumpKind
from boardgen._board.grid import Grid
from boardgen._layout.jump_search import JumpSearch
from boardgen._layout.surface import Laid, Surface
from boardgen._layout.variety import last_stretch, long_span, shortfall, span_mix, usual_count

#: Each try makes the jumps so much shorter than the usual mix.
_SHRINKS = (1, 1, 1, 0.8, 0.8, 0.6, 0.6, 0.4, 0.4, 0.2, 0.2, 0.2)
_SHAPES, _SHAPES_WHEN_FULL = 4, 16
#: Tries on large boards are slow, but vary little.
_SQUARES_TRIED = 3000


def _place(
    search: JumpSearch, kind: JumpKind, span: int, least_span: int, starts: range | None
) -> Laid | None:
    for rows in range(span, least_span - 1, -1):
        for shapes in (_SHAPES, 2 * _SHAPES):
            if laid := search.best_place(kind, [rows] * shapes, starts):
                return laid
    return search.best_place(kind, [least_span] * _SHAPES_WHEN_FULL, starts, tight=True)


def _fill(search: JumpSearch, snakes: int, ladders: int, shrink: float) -> bool:
    grid = search.surface.grid
    counts: dict[JumpKind, int] = {"snake": snakes, "ladder": ladders}
    late_snake = search.random.randrange(min(snakes, 5)) if snakes else None
    wanted = [
        (kind, span, long_span(grid) if index == 0 else 1, kind == "snake" and index == late_snake, index)
        for kind, count in counts.items()
        for index, span in enumerate(span_mix(grid, kind, count, shrink))
    ]
    wanted.sort(key=lambda jump: (-jump[3], -jump[1], jump[4]))
    for kind, span, least_span, late, _ in wanted:
        if (laid := _place(search, kind, span, least_span, last_stretch(grid) if late else None)) is None:
            return False
        search.surface.add(laid)
    return True


def scatter(
    grid: Grid, snakes: int, ladders: int, seed: int, die: int, keep_clear: frozenset[int]
) -> tuple[JumpSearch, bool]:
    """The best try, and whether it holds every jump. The search goes on from there to tune the board."""
    crowded = snakes + ladders > 3 * usual_count(grid.squares)
    shrinks = _SHRINKS[5 * crowded :]
    if len(shrinks) * grid.squares > _SQUARES_TRIED:
        shrinks = (shrinks[0], shrinks[len(shrinks) // 2], shrinks[-1])
    tries = []
    for number, shrink in enumerate(shrinks):
        # The finish holds a star, and the first square is where everyone looks first.
        surface = Surface(grid, keep_clear | {grid.squares} | ({1} if number < 2 else set()))
        search = JumpSearch(surface, Random(f"layout {seed} {number}"), die)
        whole = _fill(search, snakes, ladders, shrink)
        lacking = shortfall(grid, surface.pairs)
        if whole and not lacking:
            return search, True
        tries.append(((-len(surface.laid), lacking), search, whole))
    return min(tries, key=lambda attempt: attempt[0])[1:]
