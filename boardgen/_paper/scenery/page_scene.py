"""The scene on the board's page, behind the title, the board and the rules."""

from collections.abc import Sequence
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Shape, Text, leaves
from boardgen._drawing.outlines import bounds, frame
from boardgen._drawing.shapes import together
from boardgen._paper.scenery.characters import in_sky, on_land
from boardgen._paper.scenery.scene import background, figure, shaded, strip_across, strips_down
from boardgen._themes.drawings import drawing
from boardgen._themes.look import Look

# For a page as large as A3.
_CORNER, _HORIZON, _CANOPY, _SIDE, _FOOT, _CHARACTER = 6.0, 32.0, 20.0, 22.0, 22.0, 24.0
#: On a narrower verge, only slivers of the side strips would show.
_LEAST_VERGE = 5.5
#: A head this many times as wide as it is high has its landmarks beside the title, and not under it.
_WIDE = 2.5
#: The sizes at which a landmark is tried, until it is clear of the words.
_LANDMARK_SHARES = (1, 0.9, 0.8, 0.65, 0.5, 0.4)


def title_and_landmarks(room: Box) -> tuple[Box, Box, Box]:
    """The title's box, and those to its left and right."""
    if room.width > _WIDE * room.height:
        width = min(room.height * 1.2, room.width * 0.25)
        left, right = room._replace(right=room.left + width), room._replace(left=room.right - width)
        return room.inset(width, room.height * 0.07), left, right
    height = min(room.height * 0.48, room.width / 2.2)
    left, right = room._replace(top=room.bottom + height).columns(2)
    return room._replace(bottom=room.bottom + height), left, right


@dataclass(frozen=True)
class PageScene:
    look: Look
    area: Box
    #: The room for the title and its landmarks.
    head: Box
    #: The heights at which the land begins and ends.
    horizon: float
    floor: float
    scale: float
    goal_is_left: bool
    #: How much land shows left and right of the board.
    verge: float
    land: Sequence[str]

    def _landmark(self, name: str, box: Box, across: int, words: BaseGeometry) -> list[Item]:
        """It shrinks towards the outer end of the horizon, and is left out if that does not clear the words."""
        for share in _LANDMARK_SHARES:
            left = box.left + box.width * (1 - share) * across
            own = Box(left, box.bottom, left + box.width * share, box.bottom + box.height * share)
            items = figure(self.look, name, own, across, not self.goal_is_left)
            if not items or not words.intersects(bounds(items).polygon()):
                return items
        return []

    def _landmarks(self, words: BaseGeometry) -> list[list[Item]]:
        _, left, right = (box._replace(bottom=self.horizon) for box in title_and_landmarks(self.head))
        first, second = ("goal", "landmark") if self.goal_is_left else ("landmark", "goal")
        return [self._landmark(first, left, 0, words), self._landmark(second, right, 1, words)]

    def _scenery(
        self, board: Sequence[BaseGeometry], head: Sequence[BaseGeometry], side: float
    ) -> list[Item]:
        taken = [*board, *head]
        look, theme, area, scale = self.look, self.look.theme, self.area, self.scale
        sky, land = area._replace(bottom=self.horizon), area._replace(bottom=self.floor, top=self.horizon)
        hills = sky._replace(top=sky.bottom + min(sky.height * 0.5, _HORIZON * scale))
        canopy = sky._replace(bottom=sky.top - min(sky.height * 0.32, _CANOPY * scale))
        foot = land._replace(top=land.bottom + _FOOT * scale)
        soil = area._replace(top=self.floor + 0.1)
        landmarks = self._landmarks(shapely.union_all(head))
        shapes = [[item for item in leaves(each) if isinstance(item, Shape)] for each in landmarks]
        standing = [
            together(shape.geometry for shape in own).convex_hull if own else bounds(each).polygon()
            for own, each in zip(shapes, landmarks, strict=True)
            if each
        ]
        hanging, sides, hedge = (drawing(look, name) for name in ("canopy", "side", "foot"))
        sides = sides if self.verge >= _LEAST_VERGE * scale else None
        edges = land._replace(right=land.left + _SIDE * scale * 0.6)
        planted = [edges, edges.moved(land.width - edges.width, 0)] * bool(sides) + [foot] * bool(hedge)
        top = sky.top - canopy.height * 0.55 * bool(hanging)
        open_sky = sky._replace(bottom=sky.bottom + hills.height * 0.5, top=top).inset(scale)
        unit = max(_CHARACTER * scale, side * 0.8)
        return [
            *shaded(sky, theme.sky or theme.land[:1]),
            *shaded(land._replace(top=land.top + 0.1), self.land or theme.sky[-1:]),
            *strip_across(drawing(look, "horizon"), hills.moved(0, -0.1)),
            *strip_across(hanging, canopy),
            *in_sky(open_sky, [*taken, *standing], look, _CHARACTER * scale),
            *(item for each in landmarks for item in each),
            *strips_down(sides, land, _SIDE * scale),
            *strip_across(hedge, foot),
            *shaded(soil, (theme.soil,) if theme.soil else (theme.land or theme.sky)[-1:]),
            *on_land(land.inset(2 * scale, 0), taken, look, unit, planted),
        ]

    def draw(self, board: Sequence[BaseGeometry], side: float, over: Sequence[Item]) -> Item:
        """It keeps clear of the `board`, and of the words and panels that are drawn `over` it."""
        look, outline = self.look, self.area.polygon(_CORNER * self.scale)
        if "background" in look.theme.pictures:
            items = background(self.area, look)
        else:
            words = [frame(item) for item in over if isinstance(item, Text)]
            boxes = (bounds([item]) for item in over if not isinstance(item, Text))
            panels = [box.polygon() for box in boxes if box.width >= 0]
            items = self._scenery(board, [*words, *panels], side)
        edge = [Shape(self.area.inset(0.15).polygon(_CORNER * self.scale), None, look.theme.ink, 0.3)]
        return Group([Group(items, clip=outline), *(edge if look.mono else ())], "scene", layer=True)
