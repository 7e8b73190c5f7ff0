"""The scenery inside the frame of a track with open ground."""

from collections.abc import Sequence

from shapely.geometry.base import BaseGeometry

from boardgen._board.track import Track
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.outlines import bounds
from boardgen._paper.board.road import ground
from boardgen._paper.scenery.characters import on_land
from boardgen._paper.scenery.scene import background
from boardgen._themes.look import Look


def open_ground(track: Track, taken: Sequence[BaseGeometry], look: Look) -> list[Item]:
    if not (field := ground(track, look)):
        return []
    if "background" in look.theme.pictures and isinstance(field[0], Shape):
        return [*field, Group(background(bounds(field), look, in_squares=True), clip=field[0].geometry)]
    # The rim is left for the board's id.
    return field + on_land(bounds(field).inset(0.2), taken, look, max(1, min(track.columns, track.rows) / 10))
