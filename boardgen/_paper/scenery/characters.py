"""Who and what lives on the land, in the sky and on empty squares."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.board import GameBoard, Jump
from boardgen._board.track import Track
from boardgen._design.layout.envelope import Discs
from boardgen._design.layout.square_space import SquareSpace
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item
from boardgen._paper.scenery.free_space import FreeSpace
from boardgen._themes.drawings import names, nth
from boardgen._themes.look import Look

#: A character stands on one square in this many.
_SQUARES_EACH = 9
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


def on_squares(board: GameBoard, room: SquareSpace, look: Look) -> list[Item]:
    """Characters on a few empty squares. None beside tasks, which they would be taken for, or with open ground."""
    if board.tasks or not board.jumps or board.track.open_ground or not names(look, "walker"):
        return []
    track = board.track
    boxes = [
        box for square in track.numbers[1:-1] if not room.visitors[square] and (box := room.free_box(square))
    ]
    middles = np.array([complex(*box.centre) for box in boxes])
    ends = np.array([complex(*track.centre(square)) for square in (1, track.squares)])
    loneliness, items = abs(middles[:, None] - ends).min(1), list[Item]()
    for index in range(min(track.squares // _SQUARES_EACH + 1, 2 * len(names(look, "walker")))):
        if loneliness.max(initial=0) < 1.3:
            break
        best = loneliness.round(6).argmax()
        loneliness = np.minimum(loneliness, abs(middles - middles[best]))
        if walker := nth(look, "walker", index):
            items += walker.standing(boxes[best].inset(0.01), 0.7, index % 4 > 1)
    return items


def jump_grounds(discs: Mapping[Jump, Discs], track: Track) -> list[BaseGeometry]:
    """The room of each jump that may lie on open ground."""
    grounds = []
    for centres, radii in discs.values() if track.open_ground else ():
        line = shapely.linestrings(centres.real, centres.imag).simplify(0.02)
        grounds.append(line.buffer(float(np.median(radii)) + 0.08, 2))
    return grounds
