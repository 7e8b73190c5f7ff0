"""Lines for any jump from the cell at (0, 0) to another. Files in format 1 rely on these exact lines."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from boardgen._board.board import JumpKind
from boardgen._board.lines import LadderLine, Line, SnakeLine, rounded
from boardgen._board.proportions import ARC_RADII, LEAST_SWEEP, TAIL_ARC

SHORTEST_LADDER = 0.8
#: Degrees that a snake swings to either side of its course.
_LEAST_SWING, _USUAL_SWING, _MOST_SWING = LEAST_SWEEP / 1.5 + 0.01, 54.0, 68.0
_NECK_SWEEP = 1.5

# Ends lie low and to the right where they can, because numbers prefer the top left.
_LADDER_ENDS = (
    (0.74 + 0.42j, 0.74 + 0.55j),
    (0.5 + 0.36j, 0.5 + 0.45j),
    (0.72 + 0.4j, 0.4 + 0.42j),
    (0.42 + 0.34j, 0.7 + 0.52j),
    (0.62 + 0.38j, 0.62 + 0.48j),
    (0.26 + 0.42j, 0.26 + 0.55j),
    (0.26 + 0.4j, 0.72 + 0.5j),
    (0.72 + 0.4j, 0.26 + 0.5j),
    (0.5 + 0.7j, 0.5 + 0.7j),
    (0.5 + 0.3j, 0.5 + 0.3j),
)
_SNAKE_ENDS = (
    (0.64 + 0.38j, 0.62 + 0.42j),
    (0.5 + 0.36j, 0.45 + 0.42j),
    (0.68 + 0.44j, 0.42 + 0.4j),
    (0.36 + 0.38j, 0.66 + 0.48j),
    (0.32 + 0.5j, 0.3 + 0.5j),
    (0.68 + 0.62j, 0.7 + 0.6j),
)
ALL_VARIANTS = {"ladder": len(_LADDER_ENDS), "snake": 4 * len(_SNAKE_ENDS)}


def _bends(radii: Sequence[float], swing: float, side: int) -> list[tuple[float, float]]:
    sweeps = [_NECK_SWEEP * swing] + [2 * swing] * (len(radii) - 1)
    bends = [*zip(radii, sweeps, strict=True), TAIL_ARC]
    return [(radius, sweep * side * (-1) ** index) for index, (radius, sweep) in enumerate(bends)]


def _chord(bends: Sequence[tuple[float, float]]) -> complex:
    """Where the arcs end, if they set out from 0 along the x axis."""
    end, heading = 0j, 0.0
    for radius, sweep in bends:
        half = math.radians(sweep) / 2
        end += cmath.rect(2 * radius * abs(math.sin(half)), heading + half)
        heading += 2 * half
    return end


def _swing_for(radii: Sequence[float], length: float) -> float | None:
    def excess(swing: float) -> float:
        return abs(_chord(_bends(radii, swing, 1))) - length

    low, high = _LEAST_SWING, _MOST_SWING
    short, long = excess(low), excess(high)
    if short > 0 or long <= 0:
        return None
    for _ in range(5):
        high, long = (guess := low - short * (high - low) / (long - short)), excess(guess)
        if abs(long) < 1e-3:
            break
    return max(high, _LEAST_SWING)


def _snake(start: complex, end: complex, side: int, random: Random, slim: bool) -> SnakeLine | None:
    length = abs(end - start)
    small, middle, large = ARC_RADII
    choices = (small, small, middle) if slim or length < 2.6 else (small, middle, middle, middle, large)
    per_radius = 2 * math.sin(math.radians(_USUAL_SWING))
    for _ in range(12):
        radii = [random.choice((small, middle))]
        while (sum(radii) + small / 2) * per_radius + 0.25 < length:
            radii.append(random.choice(choices))
        if (swing := _swing_for(radii, length)) is not None:
            bends = tuple((radius, round(sweep, 2)) for radius, sweep in _bends(radii, swing, side))
            heading = math.degrees(cmath.phase((end - start) / _chord(bends)))
            return SnakeLine(rounded(start), round(heading, 3) + 0.0, bends)
    return None


@lru_cache(maxsize=20_000)
def route(kind: JumpKind, across: int, up: int, variant: int) -> Line | None:
    """None if this variant cannot span so short a way."""
    target = complex(across, up)
    random = Random((across * 1009 + up) * 101 + variant)
    if kind == "ladder":
        foot, top = _LADDER_ENDS[variant]
        line = LadderLine(foot, rounded(target + top))
        return line if line.length >= SHORTEST_LADDER else None
    slim, ends = divmod(variant // 2, len(_SNAKE_ENDS))
    head, tail = _SNAKE_ENDS[ends]
    return _snake(head, target + tail, 1 if variant % 2 else -1, random, slim % 2 == 1)
