"""The few things that a drawing is made of. Millimetres, with y up; angles in degrees, anticlockwise."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK
from boardgen._drawing.text.fonts import Font


@dataclass(frozen=True)
class Shape:
    """Polygons are filled and stroked; lines are only stroked. Parts may overlap."""

    geometry: BaseGeometry
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    id: str | None = None
    #: In a PDF, the stroke is a separate ink of this name, which a print shop's cutter follows.
    spot: str | None = None
    #: Part of an OpenMoji picture, so its page must carry their credit.
    is_emoji: bool = False

    def scaled_to(self, geometry: BaseGeometry, scale: float) -> "Shape":
        """A page moves thousands, and `dataclasses.replace` would take twice as long."""
        width, dash = self.width * scale, self.dash and tuple(length * scale for length in self.dash)
        return Shape(geometry, self.fill, self.stroke, width, dash, self.id, self.spot, self.is_emoji)


@dataclass(frozen=True)
class Text:
    """One line, with the left end of its baseline at (x, y). `stretch` scales its width alone."""

    text: str
    x: float
    y: float
    size: float
    font: Font = field(repr=False)
    colour: str = BLACK
    angle: float = 0
    stretch: float = 1
    id: str | None = None
    #: The text that this line was wrapped from, which decides its direction.
    paragraph: str = field(default="", repr=False)


@dataclass(frozen=True)
class Picture:
    """A PNG, JPEG or SVG with its bottom left corner at (x, y), turned about that corner."""

    data: bytes = field(repr=False)
    x: float
    y: float
    width: float
    height: float
    angle: float = 0
    #: For an SVG, which stays as it is until a writer draws it.
    grey: bool = False
    mirrored: bool = False


@dataclass(frozen=True)
class Group:
    items: Sequence["Item"]
    id: str | None = None
    layer: bool = False
    clip: BaseGeometry | None = None


Item = Shape | Text | Picture | Group


@dataclass(frozen=True)
class Stamp:
    """Shapes that a PDF stores once for all stamps with the very same `items`. Their origin goes to (x, y)."""

    items: Sequence[Item] = field(repr=False)
    #: Round the items, where they were drawn.
    extent: Box
    x: float
    y: float
    angle: float = 0


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    items: Sequence[Item]
    #: For a print shop: the finished size, and how far the picture runs on past it.
    trim: Box | None = None
    bleed: Box | None = None
    #: Under the items. Only for a page that goes into a PDF as it is.
    stamps: Sequence[Stamp] = ()


def leaves(items: Iterable[Item]) -> Iterator[Shape | Text | Picture]:
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items)
        else:
            yield item


def geometries_of(
    items: Iterable[Item], but: Callable[[Shape], bool] | None = None
) -> Iterator[BaseGeometry]:
    """In the order of drawing, with each clip before what it cuts. `but` picks shapes to leave out."""
    for item in items:
        if isinstance(item, Group):
            if item.clip is not None:
                yield item.clip
            yield from geometries_of(item.items, but)
        elif isinstance(item, Shape) and not (but and but(item)):
            yield item.geometry
