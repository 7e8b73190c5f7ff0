"""Swapping one jump at a time until the game is as long as it should be."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from boardgen._board.board import JumpKind
from boardgen._design.layout.jump_candidates import Openings
from boardgen._design.layout.jump_search import JumpSearch
from boardgen._design.layout.occupancy import Laid
from boardgen._design.layout.variety import long_span, longest_span, shortfall, span
from boardgen._rules.analysis.quick_scores import leverage
from boardgen._rules.game import Game

#: The logarithm of how many times longer a game should be; exactly 0 when it is long enough and no more.
Miss = Callable[[Game], float]
Effect = Callable[[Any, Any], Any]

_AIM_WEIGHT = 7.0
#: One swap is asked for no more than this, so that a far target is met by many fair jumps, not one freak.
_LARGEST_STEP = 0.25
#: After so many steps with no gain, swaps that lose a little are taken too, to get out of a corner.
_PATIENCE, _SETBACK = 12, 0.04


def new_jump(
    search: JumpSearch, kind: JumpKind, effect: Effect, step: float, old: Laid | None
) -> Laid | None:
    """One that changes the game's length by about `step` more than `old` did, and keeps the board varied."""
    track = search.track
    others = [laid for laid in search.occupancy.laid if laid.kind == kind]
    has_long = any(span(track, laid.start, laid.end) >= long_span(track) for laid in others)
    was_long = old is not None and span(track, old.start, old.end) >= long_span(track)
    late = track.last_stretch
    needs_late = old is not None and kind == "snake" and old.start in late
    needs_late &= not any(laid.start in late for laid in others)
    least, most = long_span(track) if was_long and not has_long else 1, max(2, longest_span(track))
    wanted, scale = (effect(old.start, old.end) if old else 0) + step, min(0.12, max(abs(step), 0.02))

    def dislike(table: Openings) -> np.ndarray:
        allowed = (table.span >= least) & (table.span <= most) & (table.start >= late.start * needs_late)
        if old:
            allowed &= (table.start != old.start) | (table.end != old.end)
        upright_ladder = (kind == "ladder") * (table.across == 0) * table.span / 2
        cost = _AIM_WEIGHT * abs(effect(table.start, table.end) - wanted) / scale + upright_ladder
        return np.where(allowed, cost, np.inf)

    return search.best_place(kind, dislike)


def worst_of_a_few(search: JumpSearch, laid: list[Laid], effect: Effect, miss: float) -> Laid:
    """From a random sample: the jump that moves the game's length furthest from the aim."""
    few = search.random.choices(laid, k=search.random.choice((1, 1, 2, 3)) + len(laid) // 30)
    return min(few, key=lambda jump: effect(jump.start, jump.end) * miss)


def swap(search: JumpSearch, effect: Effect, step: float) -> bool:
    """Tries to replace one jump with a better one, and says whether it did."""
    old = worst_of_a_few(search, search.occupancy.laid, effect, step)
    search.remove(old)
    new = new_jump(search, old.kind, effect, step * search.random.uniform(0.5, 1.4), old)
    search.add(new or old)
    return new is not None


def swaps_in_a_step(search: JumpSearch, miss: float) -> int:
    """Judging a large board is slow and one jump does little to it, so several are swapped at a time."""
    return max(1, min(len(search.occupancy.laid) // 16, round(abs(miss) / 0.02)))


def tune(search: JumpSearch, game: Game, miss_of: Miss, steps: int) -> bool:
    """Swaps jumps until the aim is met, and says whether it was. If not, the nearest layout is kept.

    The search is bounded by steps, not by the clock, so a seed gives one board on every machine.
    """
    occupancy, track = search.occupancy, search.track
    game = replace(game, jumps=occupancy.pairs)
    miss, lacking, effect = round(miss_of(game), 7), shortfall(track, occupancy.pairs), None
    best, least_miss, stalled = list(occupancy.laid), abs(miss), 0
    for _ in range(steps if occupancy.laid else 0):
        if not miss:
            return True
        effect, stalled, before = effect or leverage(game), stalled + 1, list(occupancy.laid)
        count = swaps_in_a_step(search, miss)
        step = max(-_LARGEST_STEP, min(_LARGEST_STEP, miss)) / count
        # A board that is a little less varied is better than none.
        spare = 3 * (stalled > 3 * _PATIENCE)
        swapped = [swap(search, effect, step) for _ in range(count)]
        if any(swapped) and (now_lacking := shortfall(track, occupancy.pairs)) <= lacking + spare:
            changed = replace(game, jumps=occupancy.pairs)
            if abs(now := round(miss_of(changed), 7)) < abs(miss) + _SETBACK * (stalled > _PATIENCE):
                game, miss, lacking, effect = changed, now, now_lacking, None
                if abs(miss) < least_miss:
                    best, least_miss, stalled = list(occupancy.laid), abs(miss), 0
                continue
        search.go_back_to(before)
    search.go_back_to(best)
    return not least_miss
