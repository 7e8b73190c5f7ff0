"""Swapping one jump at a time until the game is as long as it should be."""

from collections.abc import Callable
from dataclasses import replace

from boardgen._game.exact import leverage
from boardgen._game.game import Game
from boardgen._layout.jump_search import JumpSearch
from boardgen._layout.surface import Laid
from boardgen._layout.variety import last_stretch, long_span, longest_span, shortfall

#: The logarithm of how many times longer a game should be; exactly 0 when it is long enough and no more.
Miss = Callable[[Game], float]
Effect = Callable[[int, int], float]

_SHAPES = 3
_AIM_WEIGHT = 9.0
#: One swap is asked for no more than this, so that a far target is met by many fair jumps, not one freak.
_LARGEST_STEP = 0.5
#: After so many steps with no gain, swaps that lose a little are taken too, to get out of a corner.
_PATIENCE, _SETBACK = 25, 0.03


def _replacement(search: JumpSearch, old: Laid, effect: Effect, miss: float) -> Laid | None:
    grid, random = search.surface.grid, search.random
    others = [laid for laid in search.surface.laid if laid.kind == old.kind]
    has_long = any(abs(grid.row(laid.start) - grid.row(laid.end)) >= long_span(grid) for laid in others)
    needs_late = old.kind == "snake" and not any(laid.start in last_stretch(grid) for laid in others)
    least, most = 1 if has_long else long_span(grid), longest_span(grid)
    span = abs(grid.row(old.start) - grid.row(old.end))
    longer = (miss > 0) == (old.kind == "snake")
    changes = (-1, 0, 0, 1, 1, 2, 3) if abs(miss) > 0.05 else (-1, 0, 0, 1)
    spans = [
        min(most, max(least, span + random.choice(changes) * (1 if longer else -1))) for _ in range(_SHAPES)
    ]
    step = max(-_LARGEST_STEP, min(_LARGEST_STEP, miss)) * random.uniform(0.5, 1.6)
    wanted, scale = effect(old.start, old.end) + step, min(0.12, max(abs(step), 0.02))

    def dislike(start: int, end: int) -> float:
        return _AIM_WEIGHT * abs(effect(start, end) - wanted) / scale + 1e6 * (
            (start, end) == (old.start, old.end)
        )

    return search.best_place(old.kind, spans, last_stretch(grid) if needs_late else None, dislike)


def _worst_of_a_few(search: JumpSearch, effect: Effect, miss: float) -> Laid:
    """The one that pulls hardest the wrong way."""
    laid, random = search.surface.laid, search.random
    few = random.choices(laid, k=random.choice((1, 1, 2, 3)) + len(laid) // 30)
    return min(few, key=lambda jump: effect(jump.start, jump.end) * miss)


def tune(search: JumpSearch, game: Game, miss_of: Miss, steps: int) -> bool:
    """Whether the aim was met. If not, the board is left as near to it as it came.

    The search is bounded by steps, not by the clock, so a seed gives one board on every machine.
    """
    surface, grid = search.surface, search.surface.grid
    game = replace(game, jumps=surface.pairs)
    miss, lacking, effect = round(miss_of(game), 7), shortfall(grid, surface.pairs), None
    best, least_miss, stalled = list(surface.laid), abs(miss), 0
    for _ in range(steps if surface.laid else 0):
        if not miss:
            return True
        effect, stalled = effect or leverage(game), stalled + 1
        old = _worst_of_a_few(search, effect, miss)
        surface.remove(old)
        if (new := _replacement(search, old, effect, miss)) is not None:
            surface.add(new)
            if (now_lacking := shortfall(grid, surface.pairs)) <= lacking:
                changed = replace(game, jumps=surface.pairs)
                if abs(now := round(miss_of(changed), 7)) < abs(miss) + _SETBACK * (stalled > _PATIENCE):
                    game, miss, lacking, effect = changed, now, now_lacking, None
                    if abs(miss) < least_miss:
                        best, least_miss, stalled = list(surface.laid), abs(miss), 0
                    continue
            surface.remove(new)
        surface.add(old)
    for laid in [laid for laid in surface.laid if laid not in best]:
        surface.remove(laid)
    for laid in [laid for laid in best if laid not in surface.laid]:
        surface.add(laid)
    return not least_miss
