"""A photo in a frame, shown whole."""

from dataclasses import dataclass
from functools import cached_property

from boardgen._common.pictures import is_raster, pixels_for, shrunk
from boardgen._documents.task_pictures import picture_aspect, picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Group, Item, Shape
from boardgen._themes.look import Look

# For a page as large as A3.
_FRAME, _MOUNT = 3.0, 2.2
#: A page is seen from nearer than a large print, so it needs this many times the pixels.
_SHARPER = 2


@dataclass(frozen=True)
class Portrait:
    picture: bytes
    scale: float

    @cached_property
    def _aspect(self) -> float:
        return picture_aspect(self.picture)

    def size_within(self, width: float, height: float) -> tuple[float, float]:
        """With its frame, as large as fits."""
        border = 2 * (_FRAME + _MOUNT) * self.scale
        inner = max(0.1, min(height - border, (width - border) / self._aspect))
        return inner * self._aspect + border, inner + border

    def draw(self, room: Box, look: Look) -> Item:
        """In the middle of `room`."""
        (width, height), (x, y) = self.size_within(room.width, room.height), room.centre
        whole, line = Box(x, y, x, y).inset(-width / 2, -height / 2), 0.5 * self.scale
        mount = whole.inset(_FRAME * self.scale)
        photo, picture, colour = mount.inset(_MOUNT * self.scale), self.picture, look.theme.finish
        if is_raster(picture):
            picture = shrunk(picture, _SHARPER * pixels_for(max(photo.width, photo.height)))
        items = [
            Shape(whole.inset(line / 2).polygon(_FRAME * self.scale), colour, look.edge(colour), line),
            Shape(mount.polygon(), WHITE, look.edge(colour), line / 2),
            *picture_items(picture, photo, look),
        ]
        return Group(items, "portrait")
