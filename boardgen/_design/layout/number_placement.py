"""Where numbers stand, so that a child can count along a row and no two of them read as one."""

from collections.abc import Sequence
from functools import cache

from boardgen._board.proportions import NUMBER_SPOTS, NUMBERS_APART
from boardgen._design.layout.number_spots import ALL_TAKEN, SPOTS, spot_box

#: How much a number in each spot spoils its row. Staying on the row's line spoils it least.
_COSTS = {
    "top-left": 0.0,
    "top": 1.0,
    "top-right": 1.1,
    "bottom-left": 1.25,
    "left": 1.4,
    "bottom-right": 1.45,
    "bottom": 1.6,
    "right": 1.8,
    "middle": 2.2,
}
CALM_COSTS = [_COSTS[name] for name in NUMBER_SPOTS]
_TOO_NEAR, _TOUCHED = 30.0, 1000.0

#: A number's count of digits, and the bits of the spots that jumps take from it.
NumberPlace = tuple[int, int]


@cache
def _too_near(digits: int, spot: int, next_digits: int, next_spot: int) -> bool:
    (_, bottom, right, top), (left, next_bottom, _, next_top) = (
        spot_box(digits, spot),
        spot_box(next_digits, next_spot),
    )
    return bottom < next_top and next_bottom < top and 1 + left - right < NUMBERS_APART


def _choices(taken: int, may_yield: bool) -> list[int]:
    if not taken & 1 and not may_yield:
        return [0]
    return [spot for spot in range(len(SPOTS)) if not taken >> spot & 1 or taken == ALL_TAKEN]


def calmest(places: Sequence[NumberPlace], may_yield: bool = False) -> tuple[bool, list[int]]:
    """For squares side by side from the left: whether all can stand clear and apart, and their best spots.

    With `may_yield`, a number leaves a corner that is free if its neighbour needs the room.
    """
    best: list[tuple[float, list[int]]] = [(0.0, [])]
    for index, (digits, taken) in enumerate(places):
        before = places[index - 1][0]
        best = [
            min(
                (
                    cost + own + _TOO_NEAR * bool(spots and _too_near(before, spots[-1], digits, spot)),
                    [*spots, spot],
                )
                for cost, spots in best
            )
            for spot in _choices(taken, may_yield)
            for own in [CALM_COSTS[spot] + _TOUCHED * (taken >> spot & 1)]
        ]
    cost, spots = min(best)
    return cost - sum(CALM_COSTS[spot] for spot in spots) < _TOO_NEAR / 2, spots
