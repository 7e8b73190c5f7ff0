"""Where a mat is split to fit a roll."""

import math
from collections.abc import Sequence

_STEPS_IN_A_SQUARE = 50


def _furthest_seams(ends: tuple[float, float], places: Sequence[float], widest: float) -> list[float] | None:
    seams, at = [], ends[0]
    while ends[1] - at > widest + 1e-6:
        reachable = [place for place in places if at < place <= at + widest + 1e-6]
        if not reachable:
            return None
        at = reachable[-1]
        seams.append(at)
    return seams


def seam_places(
    columns: int, side: float, numbers: Sequence[tuple[float, float]], is_grid: bool
) -> tuple[list[float], list[float]]:
    """The two best of: on grid lines, between the `numbers`' spans, and anywhere."""
    steps = [step * side / _STEPS_IN_A_SQUARE for step in range(columns * _STEPS_IN_A_SQUARE + 1)]
    gaps = [x for x in steps if not any(left < x < right for left, right in numbers)]
    return ([column * side for column in range(1, columns)], gaps) if is_grid else (gaps, steps)


def seams(
    ends: tuple[float, float], choices: Sequence[Sequence[float]], side: float, widest: float
) -> list[float] | None:
    """The fewest panels, as even as can be, at the first of the `choices` of places that will do."""
    for places in choices:
        if (fewest := _furthest_seams(ends, places, widest)) is None:
            continue
        even = (ends[1] - ends[0]) / (len(fewest) + 1)
        for step in range(math.ceil((widest - even) / side * _STEPS_IN_A_SQUARE)):
            found = _furthest_seams(ends, places, even + step * side / _STEPS_IN_A_SQUARE)
            if found is not None and len(found) == len(fewest):
                return found
        return fewest
    return None
