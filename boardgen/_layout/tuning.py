"""Swapping one jump at a time until the game is as long as it should be."""

from collections.abc import Callable
from dataclasses import replace

from boardgen._game.exact import leverage
from boardgen._game.game import Game
from boardgen._layout.search import Search
from boardgen._layout.surface import Laid
from boardgen._layout.variety import last_stretch, long_span, longest_span, shortfall

#: The logarithm of how many times longer a game should be; exactly 0 when it is long enough and no more.
Miss = Callable[[Game], float]
Effect = Callable[[int, int], float]

_SHAPES = 3
_AIM_WEIGHT = 9.0
#: One swap is asked for no more than this, so that a far target is met by many fair jumps, not one freak.
_LARGEST_STEP = 0.5


def _replacement(search: Search, old: Laid, effect: Effect, miss: float) -> Laid | None:
    grid, random = search.surface.grid, search.random
    others = [laid for laid in search.surface.laid if laid.kind == old.kind]
    has_long = any(abs(grid.row(laid.start) - grid.row(laid.end)) >= long_span(grid) for laid in others)
    needs_late = old.kind == "snake" and not any(laid.start in last_stretch(grid) for laid in others)
    least, most = 1 if has_long else long_span(grid), longest_span(grid)
    span = abs(grid.row(old.start) - grid.row(old.end))
    longer = (miss > 0) == (old.kind == "snake")
    changes = (-1, 0, 0, 1, 1, 2, 3) if abs(miss) > 0.05 else (-1, 0, 0, 1)
    spans = [min(most, max(least, span + random.choice(changes) * (1 if longer else -1))) for _ in range(_SHAPES)]
    step = max(-_LARGEST_STEP, min(_LARGEST_STEP, miss)) * random.uniform(0.5, 1.6)
    wanted, scale = effect(old.start, old.end) + step, min(0.12, max(abs(step), 0.02))

    def dislike(start: int, end: int) -> float:
        return _AIM_WEIGHT * abs(effect(start, end) - wanted) / scale + 1e6 * ((start, end) == (old.start, old.end))

    return search.best_place(old.kind, spans, last_stretch(grid) if needs_late else None, dislike)


def tune(search: Search, game: Game, miss_of: Miss, steps: int) -> bool:
    """Whether the aim was met. If not, the board is left as near to it as it came.

    The search is bounded by steps, not by the clock, so a seed gives one board on every machine.
    """
    surface, grid = search.surface, search.surface.grid
    game = replace(game, jumps=surface.pairs)
    miss, lacking, effect = round(miss_of(game), 7), shortfall(grid, surface.pairs), None
    for _ in range(steps if surface.laid else 0):
        if not miss:
            break
        effect = effect or leverage(game)
        # Of a few jumps, take the one that pulls hardest the wrong way.
        few = search.random.choices(surface.laid, k=search.random.choice((1, 1, 2, 3)) + len(surface.laid) // 30)
        _, old = min(((effect(laid.start, laid.end) * miss, laid) for laid in few), key=lambda pull: pull[0])
        surface.remove(old)
        if (new := _replacement(search, old, effect, miss)) is not None:
            surface.add(new)
            if (now_lacking := shortfall(grid, surface.pairs)) <= lacking:
                changed = replace(game, jumps=surface.pairs)
                if abs(now := round(miss_of(changed), 7)) < abs(miss):
                    game, miss, lacking, effect = changed, now, now_lacking, None
                    continue
            surface.remove(new)
        surface.add(old)
    return not miss
