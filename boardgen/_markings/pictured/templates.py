"""A picture's pieces, gathered on few templates that the kit can cut."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError
from boardgen._drawing.box import Box
from boardgen._drawing.shapes import placed, polygons
from boardgen._ground.painting.painting import Painting, Patch
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import pose, posed
from boardgen._ground.stencils.bridges import islands
from boardgen._ground.stencils.kit import KitOrder, make_kit
from boardgen._ground.stencils.parts import Part, PartList, Use, cross
from boardgen._markings.pictured.brushwork import Piece
from boardgen._markings.sketched.sketch import Figure, Sketch

#: In millimetres: both borders of a sheet; and the least piece that is worth two templates.
_BORDERS, _LEAST_TO_HALVE = 100.0, 400.0
#: In square millimetres: the stock that one template fewer to measure and lay is worth.
_WORTH = 400_000.0
_MOST_HALVINGS = 3
#: More islands make a template flimsy, and slow to bridge.
_MOST_ISLANDS = 40


def _stock(boxes: np.ndarray) -> np.ndarray:
    area: np.ndarray = (boxes[..., 2:] - boxes[..., :2] + _BORDERS).prod(axis=-1)
    return area


def _gathered(shapes: list[BaseGeometry]) -> list[BaseGeometry]:
    """The two that waste least stock on one sheet are joined, again and again."""
    groups, boxes = [[each] for each in shapes], shapely.bounds(shapes)
    while len(groups) > 1:
        joined = np.dstack(
            (np.minimum(boxes[:, None, :2], boxes[:, :2]), np.maximum(boxes[:, None, 2:], boxes[:, 2:]))
        )
        waste = _stock(joined) - _stock(boxes) - _stock(boxes)[:, None]
        np.fill_diagonal(waste, np.inf)
        first, second = sorted(divmod(int(waste.argmin()), len(groups)))
        if waste[first, second] > _WORTH:
            break
        groups[first] += groups.pop(second)
        boxes[first] = joined[first, second]
        boxes = np.delete(boxes, second, axis=0)
    return [shapely.union_all(each) for each in groups]


def _figure(shape: BaseGeometry, paint: PaintColour) -> Figure:
    """Its origin is at whole centimetres, which are easy to measure."""
    x, y = (round(each, -1) for each in Box(*shape.bounds).centre)
    return Figure("", "", placed(shape, -x, -y), complex(x, y), paint)


def _can_be_cut(figure: Figure, order: KitOrder) -> bool:
    """By the kit's own checks and proof."""
    where = pose(figure.at)
    shape = posed(figure.shape, where)
    box = Box(*shape.bounds)
    painting = Painting(Sketch(box.width, box.height, box.width).layout, box, (figure.colour,), 0, 0)
    painting.patches.append(Patch("figure", "shapes", figure.colour, shape))
    painting.silhouettes["figure"] = shape
    part = Part("figure", figure.shape, cross(), uses=[Use("figure", figure.colour, where)])
    try:
        make_kit(painting, lambda _: PartList([part]), order, None)
    except BoardgenError as error:
        # Stock that is too small is no fault of the picture's, and the job's own kit refuses it with advice.
        return error.field == "sheet"
    return True


def _sides(shape: BaseGeometry) -> list[BaseGeometry]:
    """Of a straight cut through its middle island, which is then an island no more."""
    spots = shapely.get_coordinates(shapely.point_on_surface(islands(shape)))
    axis, box = int(np.ptp(spots, axis=0).argmax()), Box(*shape.bounds).inset(-1)
    middle = float(np.sort(spots[:, axis])[len(spots) // 2])
    side = (box._replace(top=middle) if axis else box._replace(right=middle)).polygon()
    return [shapely.MultiPolygon(polygons(each)) for each in (shape & side, shape - side)]


def _halves(shape: BaseGeometry) -> list[BaseGeometry]:
    """Every other piece, which parts close neighbours. One large piece is cut in two."""
    parts, box = polygons(shape), Box(*shape.bounds)
    if len(parts) > 1:
        parts.sort(key=lambda each: each.bounds[box.height > box.width])
        return [shapely.MultiPolygon(parts[start::2]) for start in (0, 1)]
    return _sides(shape) if max(box.width, box.height) >= _LEAST_TO_HALVE and islands(shape) else []


class Uncuttable(Exception):
    def __init__(self, shape: BaseGeometry) -> None:
        self.shape = shape


def _sound(
    shape: BaseGeometry, paint: PaintColour, order: KitOrder | None, halvings: int = 0
) -> Iterator[Figure]:
    figure = _figure(shape, paint)
    if len(islands(shape)) > _MOST_ISLANDS:
        for half in _sides(shape):
            yield from _sound(half, paint, order, halvings)
    elif not order or _can_be_cut(figure, order):
        yield figure
    elif halvings < _MOST_HALVINGS and (halves := _halves(shape)):
        for half in halves:
            yield from _sound(half, paint, order, halvings + 1)
    else:
        raise Uncuttable(shape)


def figures_of(pieces: list[Piece], order: KitOrder | None) -> list[Figure]:
    """The largest first. With an `order`, each has passed the kit's proof, or `Uncuttable` is raised."""
    found = [
        figure
        for paint in dict.fromkeys(each.paint for each in pieces)
        if paint
        for shape in _gathered([each.shape for each in pieces if each.paint == paint])
        for figure in _sound(shape, paint, order)
    ]
    counts, figures = Counter[str](), []
    for figure in sorted(found, key=lambda each: -each.shape.envelope.area):
        counts[figure.colour.name] += 1
        name = f"{figure.colour.name}-{counts[figure.colour.name]}"
        figures.append(figure._replace(name=name, template=name))
    return figures
