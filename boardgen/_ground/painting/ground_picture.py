"""The painting as a drawing."""

from dataclasses import replace

import shapely

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Page, Shape
from boardgen._drawing.shapes import polygons, together
from boardgen._drawing.transform import page_of
from boardgen._ground.painting.painting import STAGES, Painting, Patch
from boardgen._ground.painting.palette import ASPHALT, PaintColour

_LAYERS = {
    "way": "arrows",
    "ladder": "ladders",
    "snake": "snakes",
    "start": "start-and-finish",
    "finish": "start-and-finish",
    "task": "tasks",
    "number": "numbers",
}
_WHOLE_LINES = {"lines": "grid-lines", "walls": "walls"}


def ground(painting: Painting) -> Box:
    """The painting with some asphalt round it: the page of every true-size file."""
    return Box(*map(round, painting.extent.inset(-painting.side / 4)))


def _thing(painting: Painting, owner: str, patches: list[Patch]) -> Item:
    """A jump is drawn whole, with its bare gaps on top, so that its outline stays one shape to edit."""
    shapes: list[Shape] = []
    if patches[0].stage == "jumps":
        (body, *patches), whole = patches, painting.silhouettes[owner]
        shapes.append(Shape(whole, body.colour.hex))
        # Paring drops the hairs that are left where two outlines all but coincide.
        if gaps := polygons((whole - body.geometry).buffer(-0.02, join_style="mitre")):
            shapes.append(Shape(together(gaps), ASPHALT))
    for colour in dict.fromkeys(patch.colour for patch in patches):
        shapes.append(Shape(together(each.geometry for each in patches if each.colour == colour), colour.hex))
    return Group(shapes, owner) if len(shapes) > 1 else replace(shapes[0], id=owner)


def _lines(painting: Painting) -> list[Item]:
    """Drawn in one piece, so that no seam shows. The strips that the timetable names are unfilled shapes."""
    patches = [patch for patch in painting.patches if patch.stage == "lines"]
    items: list[Item] = []
    for kind, name in _WHOLE_LINES.items():
        if own := [patch for patch in patches if patch.owner.startswith(kind)]:
            items.append(
                Shape(shapely.union_all([each.geometry for each in own]), own[0].colour.hex, id=name)
            )
    return items + [Shape(patch.geometry, None, id=patch.owner) for patch in patches]


def picture(painting: Painting) -> list[Item]:
    owners: dict[str, list[Patch]] = {}
    for patch in sorted(painting.patches, key=lambda patch: STAGES.index(patch.stage)):
        owners.setdefault(patch.owner, []).append(patch)
    squares = painting.board.track.numbers
    layers: dict[str, list[Item]] = {
        "ground": [Shape(ground(painting).polygon(), ASPHALT)],
        "squares": [
            *(Shape(painting.cell(each).polygon(), None, id=f"square-{each}") for each in squares),
            *(_thing(painting, name, own) for name, own in owners.items() if own[0].stage == "fills"),
        ],
        "lines": _lines(painting),
    }
    for owner, patches in owners.items():
        if layer := _LAYERS.get(owner.split("-")[0]):
            layers.setdefault(layer, []).append(_thing(painting, owner, patches))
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
