"""The one or two sizes of type that the squares of a board share.

Sizes are in squares. Which squares get the larger size does not depend on the paper, and both sizes grow with
it, so larger paper never gives a square smaller text.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Collection

from boardgen._common.units import POINT
from boardgen._themes.look import Look

LEAST_POINTS = 9
#: A task that needs smaller type than this fits only a poster.
_OVERLONG = 0.07
#: For the sake of an overlong task, the others are set as small as this.
_EASY_POINTS = 12
#: Beside type this large, a second size is used only if it is so many times larger.
_AMPLE, _MUCH_LARGER = 0.19, 1.5
#: Two sizes that are closer than this look like a mistake.
_DISTINCT = 1.15
_SIZES = tuple(0.36 * 0.96**step for step in range(56))


def least_size(look: Look, side: float) -> float:
    """A hair over the least, so that rounding in a file never brings it under."""
    return max(LEAST_POINTS, look.min_text) * POINT / side * 1.001


def largest_size(fits: Callable[[float], bool], most: float) -> float:
    """0 if nothing fits."""
    sizes = [size for size in _SIZES if size <= most]
    at = 0 if fits(sizes[0]) else bisect_left(sizes, True, 1, key=fits)
    return sizes[at] if at < len(sizes) else 0


def shared_sizes(limits: Collection[float], look: Look, side: float) -> tuple[float, float]:
    """The larger and the smaller size, which may be the same. `limits` has the most that each square holds."""
    least, usual = least_size(look, side), sorted(limit for limit in limits if limit >= _OVERLONG)
    lowest = min(filter(None, limits), default=0)
    if not usual:
        return max(least, lowest), max(least, lowest)
    small = max(least, lowest, min(usual[0], _EASY_POINTS * POINT / side))
    base = max(lowest, usual[0] / _DISTINCT**2)

    def loss(large: float) -> float:
        """One square that falls far below its limit weighs more than many that fall a little."""
        return sum(math.log(limit / (large if limit >= large else base)) ** 4 for limit in usual)

    large = min(sorted(set(usual)), key=loss)
    is_worth_it = large >= small * _DISTINCT and (lowest < _AMPLE or large >= lowest * _MUCH_LARGER)
    return large if is_worth_it else small, small
