"""A theme's pictures: tinted, outlined for colouring in, and copied to their places."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import shapely

from boardgen._common.errors import BoardgenError
from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK, WHITE, luminance, mix
from boardgen._drawing.items import Item, Picture, Shape
from boardgen._drawing.outlines import bounds
from boardgen._drawing.pictures.picture_specs import picture_format
from boardgen._drawing.shapes import as_complex, as_pairs, together
from boardgen._themes.look import Look
from boardgen._themes.theme_pictures import is_bent_or_tinted
from boardgen._themes.traced_art import Traced, ready_traced

#: From points, x + yj, to a row of points for each copy.
Copies = Callable[[np.ndarray], np.ndarray]
Tints = Mapping[str | None, str]
#: On a colouring page, the widest line, as a share of the picture's shorter side.
_WIDEST_LINE = 0.018
#: Shapes may reach past their page by this share of its longer side, as the bundled strips do.
_OVERHANG = 0.15
#: On a colouring page, a spot this dark stays black if it is no larger than this share of the picture.
_DARK, _SPOT = 0.06, 0.02
#: A face or a strip is drawn at the scale of a larger picture, so its lines are judged as that one's.
_USUAL_SIDE = 80
_PALE, _SHADING = 0.72, ("#ff99ff", "#99ffff", "#cc00cc", "#00cccc")
TILE_SHADE = 0.1


@dataclass(frozen=True, eq=False)
class Drawing:
    """A theme's picture as shapes, in the units of its viewBox, with the origin at the bottom left."""

    shapes: tuple[Shape, ...]
    width: float
    height: float

    @property
    def items(self) -> Sequence[Item]:
        return self.shapes

    @cached_property
    def extent(self) -> Box:
        return bounds(self.shapes)

    @cached_property
    def circle(self) -> tuple[complex, float]:
        """The centre and radius of its smallest enclosing circle."""
        hull = together(shape.geometry for shape in self.shapes).convex_hull
        middle, line = shapely.minimum_bounding_circle(hull).centroid, max(s.width for s in self.shapes)
        return complex(middle.x, middle.y), float(shapely.minimum_bounding_radius(hull)) + line / 2

    def tinted(self, colours: Tints) -> "Drawing":
        shapes = (
            Shape(
                each.geometry,
                colours.get(each.fill, each.fill),
                colours.get(each.stroke, each.stroke),
                each.width,
            )
            for each in self.shapes
        )
        return replace(self, shapes=tuple(shapes))

    def copied(self, copies: Copies, scale: float) -> list[Item]:
        """Shape by shape across all copies, so that overlapping copies merge. `scale` is for line widths."""
        geometries = np.fromiter((shape.geometry for shape in self.shapes), object)
        rows = np.atleast_2d(copies(as_complex(shapely.get_coordinates(geometries))))
        made = shapely.set_coordinates(np.tile(geometries, len(rows)), as_pairs(rows)).reshape(len(rows), -1)
        layers = made[0] if len(rows) == 1 else shapely.geometrycollections(made.T)
        return [
            Shape(layer, shape.fill, shape.stroke, shape.width * scale)
            for shape, layer in zip(self.shapes, layers, strict=True)
        ]

    def at(self, middles: Sequence[complex], radius: float, mirrored: bool = False) -> list[Item]:
        """Within a circle about each of `middles`."""
        middle, scale = self.circle[0], radius / self.circle[1]
        return self.put(middle, np.array(middles)[:, None], scale, mirrored)

    def standing(self, box: Box, across: float = 0.5, mirrored: bool = False) -> list[Item]:
        """As large as fits, on the bottom of `box`. `across` is 0 for its left side and 1 for its right."""
        own = self.extent
        scale = min(box.width / own.width, box.height / own.height)
        x = box.left + own.width * scale / 2 + (box.width - own.width * scale) * across
        return self.put(complex(own.centre[0], own.bottom), complex(x, box.bottom), scale, mirrored)

    def put(
        self, own: complex, place: complex | np.ndarray, scale: float, mirrored: bool = False
    ) -> list[Item]:
        """With its own point `own` at `place`, or at each of a column of places."""
        return self.copied(lambda at: (-np.conj(at - own) if mirrored else at - own) * scale + place, scale)


@dataclass(frozen=True, eq=False)
class RenderedDrawing(Drawing):
    """A user's picture that plain shapes cannot show. Its one shape is the rectangle that it fills."""

    svg: bytes
    grey: bool

    @property
    def items(self) -> Sequence[Item]:
        return self.put(0, 0, 1)

    def put(
        self, own: complex, place: complex | np.ndarray, scale: float, mirrored: bool = False
    ) -> list[Item]:
        box = self.extent.moved(-own.real, -own.imag).scaled(scale)
        corners = np.ravel(place) + complex(-box.right if mirrored else box.left, box.bottom)
        return [
            Picture(self.svg, at.real, at.imag, box.width, box.height, grey=self.grey, mirrored=mirrored)
            for at in corners.tolist()
        ]


def _is_inner_line(line: Shape, drawn: Sequence[Shape]) -> bool:
    """Whether it colours the inside of a wider line."""
    return any(not each.fill and each.width > line.width and each.geometry == line.geometry for each in drawn)


def _to_colour_in(shapes: Sequence[Shape], side: float) -> Iterator[Shape]:
    for index, shape in enumerate(shapes):
        drawn, thin = shapes[:index], min(shape.width, _WIDEST_LINE * side)
        if shape.fill:
            largest = shapely.area(shapely.get_parts(shape.geometry)).max()
            is_spot = luminance(shape.fill) < _DARK and largest < _SPOT * side**2
            yield Shape(shape.geometry, BLACK if is_spot else WHITE, shape.stroke and BLACK, thin)
        elif shape.stroke in _SHADING:
            continue
        elif shape.width > 2.6 * thin:
            # A limb or a rail that is drawn as a thick line.
            if not _is_inner_line(shape, drawn):
                yield replace(shape, stroke=BLACK)
                yield replace(shape, stroke=WHITE, width=shape.width - 2 * thin)
        elif luminance(shape.stroke or WHITE) < _PALE and not _is_inner_line(shape, drawn):
            yield replace(shape, stroke=BLACK, width=thin)


def _of_shapes(traced: Traced, mono: bool) -> Drawing:
    shapes, width, height = traced
    if mono:
        side = min(width, height)
        outlined = list(_to_colour_in(shapes, max(side, min(_USUAL_SIDE, 2.5 * side))))
        shapes = outlined or [Shape(shapes[0].geometry, WHITE)]
    return Drawing(tuple(shapes), width, height)


def _of_pixels(data: bytes, mono: bool) -> RenderedDrawing:
    from boardgen._drawing.pictures.svg_pictures import svg_picture

    picture = svg_picture(data)
    view, ink = picture.view, picture.window
    # An SVG's y runs down.
    box = Box(ink.left, -ink.top, ink.right, -ink.bottom).moved(-view.left, view.top)
    return RenderedDrawing((Shape(box.polygon()),), view.width, view.height, data, mono)


def _overflows(traced: Traced) -> bool:
    """Whether much of it lies off its page, where a browser shows nothing."""
    page = Box(0, 0, traced.width, traced.height).inset(-_OVERHANG * max(traced.width, traced.height))
    return not page.polygon().contains(bounds(traced.shapes).polygon())


@lru_cache(512)
def _read(data: bytes, mono: bool, must_be_shapes: bool) -> Drawing:
    """A user's picture stays shapes if they look the same, since shapes are sharp at any size."""
    if bundled := ready_traced(data):
        return _of_shapes(bundled, mono)
    from boardgen._themes.tracing import checked_tracing

    if must_be_shapes:
        return _of_shapes(checked_tracing(data).traced, mono)
    with suppress(BoardgenError):
        traced, is_exact, has_true_outlines = checked_tracing(data)
        if (has_true_outlines if mono else is_exact) and not _overflows(traced):
            return _of_shapes(traced, mono)
    return _of_pixels(data, mono)


def drawing(look: Look, name: str) -> Drawing | None:
    data = look.theme.pictures.get(name)
    return _read(data, look.mono, is_bent_or_tinted(name)) if data and picture_format(data) == "svg" else None


def names(look: Look, kind: str) -> list[str]:
    """Of the pictures of one kind, such as the walkers."""
    return sorted(name for name in look.theme.pictures if name.partition("-")[0] == kind)


def nth(look: Look, kind: str, index: int) -> Drawing | None:
    """The pictures of a kind, taken in turn. Only those that are asked for are read."""
    found = names(look, kind)
    return drawing(look, found[index % len(found)]) if found else None


def tints(look: Look, first: str, second: str, shade: float = 0.24) -> Tints:
    """What the stand-in colours of tiles and jumps become."""
    colours: dict[str | None, str] = {"#ffff00": look.theme.finish, "#ff0000": look.theme.tongue}
    for form, colour in (("#{0}{1}{0}", first), ("#{1}{0}{0}", second)):
        colours |= {
            form.format("ff", "00"): colour,
            form.format("ff", "99"): mix(colour, WHITE, 0.5),
            form.format("cc", "00"): mix(colour, look.theme.ink, shade),
            form.format("66", "00"): look.edge(colour),
        }
    return colours
