"""Who and what lives on the land and in the sky."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.board import Jump
from boardgen._board.track import Track
from boardgen._design.layout.envelope import Discs
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item
from boardgen._paper.scenery.free_space import FreeSpace
from boardgen._themes.drawings import names, nth
from boardgen._themes.look import Look

_MOST_STREWN = 140


def _figures(
    ground: FreeSpace,
    look: Look,
    kinds: Sequence[str],
    sizes: tuple[float, float, float],
    used: Counter[str],
) -> list[Item]:
    """One of each of `kinds`, while there is room. They face the middle."""
    items: list[Item] = []
    for kind in kinds:
        if names(look, kind) and (place := ground.take(*sizes)):
            figure = nth(look, kind, used[kind])
            used[kind] += 1
            items += figure.at(place[:1], place[1], place[0].real > ground.middle) if figure else []
    return items


def _strewn(ground: FreeSpace, look: Look, kind: str, radius: float, apart: float) -> list[Item]:
    places, count = defaultdict(list), len(names(look, kind))
    for index in range(_MOST_STREWN if count else 0):
        if not (place := ground.take(radius, radius, apart)):
            break
        places[index % count].append(place[0])
    return [
        item
        for index, middles in places.items()
        if (thing := nth(look, kind, index))
        for item in thing.at(middles, radius)
    ]


def on_land(
    area: Box, taken: Sequence[BaseGeometry], look: Look, unit: float, planted: Sequence[Box] = ()
) -> list[Item]:
    """`unit` is about a character's height. Only characters stand on what is `planted` already."""
    ground, used, walkers = FreeSpace(area, taken, unit * 0.07), Counter[str](), len(names(look, "walker"))
    items = _figures(ground, look, ("walker",) * (walkers // 2), (0.42 * unit, 0.8 * unit, 0.3 * unit), used)
    with ground.without(planted):
        items += _figures(
            ground, look, ("prop", "prop", "walker") * 2, (0.4 * unit, 0.85 * unit, 0.3 * unit), used
        )
    rest = ("walker",) * (walkers - used["walker"])
    items += _figures(ground, look, rest, (0.26 * unit, 0.5 * unit, 0.35 * unit), used)
    with ground.without(planted):
        items += _figures(ground, look, ("prop",) * 5, (0.28 * unit, 0.5 * unit, 0.5 * unit), used)
        return items + _strewn(ground, look, "scatter", 0.15 * unit, 0.36 * unit)


def in_sky(area: Box, taken: Sequence[BaseGeometry], look: Look, unit: float) -> list[Item]:
    ground, flyers = FreeSpace(area, taken, unit * 0.07), ("flyer",) * len(names(look, "flyer"))
    return [
        *_figures(ground, look, flyers, (0.24 * unit, 0.45 * unit, 0.8 * unit), Counter()),
        *_strewn(ground, look, "sprinkle", 0.2 * unit, 0.7 * unit),
        *_strewn(ground, look, "sprinkle", 0.11 * unit, 0.4 * unit),
    ]


def jump_grounds(discs: Mapping[Jump, Discs], track: Track) -> list[BaseGeometry]:
    """The room of each jump that may lie on open ground."""
    grounds = []
    for centres, radii in discs.values() if track.open_ground else ():
        line = shapely.linestrings(centres.real, centres.imag).simplify(0.02)
        grounds.append(line.buffer(float(np.median(radii)) + 0.08, 2))
    return grounds
