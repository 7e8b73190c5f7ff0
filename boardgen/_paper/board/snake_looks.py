"""Which snake wears which colours and pattern."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

import numpy as np
import shapely

from boardgen._design.layout.envelope import Discs
from boardgen._drawing.colour import BLACK, WHITE, legible_on, mix
from boardgen._themes.theme import PATTERNS, SnakeLook, Theme

#: In squares, between centre lines: snakes this close are seen together.
_NEAR = 1.3
#: The most distinct come first.
_SHADES = (
    (BLACK, 0.62),
    (WHITE, 0.6),
    (BLACK, 0.25),
    (WHITE, 0.3),
    (BLACK, 0.44),
    (BLACK, 0.78),
    (BLACK, 0.12),
)


def _neighbours(snakes: Sequence[Discs]) -> tuple[list[list[int]], list[list[int]]]:
    """By snake: those that touch it, and those that are near it."""
    lines = [shapely.linestrings(each.centres.real[::3], each.centres.imag[::3]) for each in snakes]
    touching: list[list[int]] = [[] for _ in snakes]
    near: list[list[int]] = [[] for _ in snakes]
    for one, other in shapely.STRtree(lines).query(lines, "dwithin", _NEAR).T.tolist():
        if one != other:
            near[one].append(other)
            apart = abs(snakes[one].centres[:, None] - snakes[other].centres)
            if np.any(apart < snakes[one].radii[:, None] + snakes[other].radii):
                touching[one].append(other)
    return touching, near


def _spare_looks(theme: Theme) -> list[SnakeLook]:
    """The theme's colours in every pattern, and then darker and lighter shades of them."""
    coats = [(own.body, own.markings) for own in theme.snake]
    for towards, share in _SHADES:
        bodies = (mix(own.body, towards, share) for own in theme.snake)
        coats += [(body, legible_on(body, theme.ink)) for body in bodies]
    return [
        SnakeLook(body=body, markings=markings, pattern=pattern)
        for (body, markings), pattern in product(dict.fromkeys(coats), PATTERNS)
    ]


def _likeness(look: SnakeLook, others: Sequence[SnakeLook]) -> int:
    return sum(
        (look.body == other.body) + (look.pattern == other.pattern) + (look == other) for other in others
    )


def snake_looks(snakes: Sequence[Discs], theme: Theme) -> list[SnakeLook]:
    """Snakes that touch differ in both colour and pattern, and near ones as far as the theme's own looks allow."""
    if not snakes:
        return []
    touching, near = _neighbours(snakes)
    spare = _spare_looks(theme) if any(touching) else []
    chosen: dict[int, SnakeLook] = {}
    worn: Counter[SnakeLook] = Counter()
    # The most tangled choose first, while the choice is wide.
    for index in sorted(range(len(snakes)), key=lambda index: -len(touching[index])):
        touched, seen = ([chosen[each] for each in by[index] if each in chosen] for by in (touching, near))
        own = sorted(theme.snake, key=lambda look: (_likeness(look, seen), worn[look]))
        chosen[index] = min([*own, *spare], key=lambda look: _likeness(look, touched))
        worn[chosen[index]] += 1
    return [chosen[index] for index in range(len(snakes))]
