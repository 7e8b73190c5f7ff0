"""The painting as a drawing."""

from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Page, Shape
from boardgen._drawing.shapes import together
from boardgen._drawing.transform import page_of
from boardgen._yard.painting.painting import STAGES, Painting, Patch
from boardgen._yard.painting.palette import ASPHALT, PaintColour

_LAYERS = {
    "grid": "lines",
    "walls": "lines",
    "way": "arrows",
    "ladder": "ladders",
    "snake": "snakes",
    "start": "start-and-finish",
    "finish": "start-and-finish",
    "task": "tasks",
    "number": "numbers",
}


def ground(painting: Painting) -> Box:
    """The painting with some asphalt round it: the page of every true-size file."""
    return Box(*map(round, painting.extent.inset(-painting.side / 4)))


def _thing(owner: str, patches: list[Patch]) -> Item:
    shapes: dict[PaintColour, list[BaseGeometry]] = {}
    for patch in patches:
        shapes.setdefault(patch.colour, []).append(patch.geometry)
    if len(shapes) == 1:
        return Shape(together(shapes[patches[0].colour]), patches[0].colour.hex, id=owner)
    return Group([Shape(together(parts), colour.hex) for colour, parts in shapes.items()], owner)


def picture(painting: Painting) -> list[Item]:
    owners: dict[str, list[Patch]] = {}
    for patch in sorted(painting.patches, key=lambda patch: STAGES.index(patch.stage)):
        owners.setdefault(patch.owner, []).append(patch)
    layers: dict[str, list[Item]] = {"ground": [Shape(ground(painting).polygon(), ASPHALT)], "squares": []}
    for square in painting.board.track.numbers:
        fill = painting.fill(square)
        layers["squares"].append(
            Shape(painting.cell(square).polygon(), fill.hex if fill else None, id=f"square-{square}")
        )
    for owner, patches in owners.items():
        if layer := _LAYERS.get(owner.split("-")[0]):
            layers.setdefault(layer, []).append(_thing(owner, patches))
    return [Group(items, name, layer=True) for name, items in layers.items()]


def true_size_page(painting: Painting, colour: PaintColour | None = None) -> Page:
    """The whole picture, or one colour alone in the same place."""
    box = ground(painting)
    items = (
        [Group([Shape(painting.painted(colour), colour.hex)], colour.name, layer=True)]
        if colour
        else picture(painting)
    )
    return page_of(items, box)
