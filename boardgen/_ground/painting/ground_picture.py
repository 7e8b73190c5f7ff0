"""The painting as a drawing."""

from dataclasses import replace

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Page, Shape
from boardgen._drawing.shapes import polygons, together
from boardgen._drawing.transform import page_of
from boardgen._ground.painting.painting import STAGES, Painting, Patch
from boardgen._ground.painting.palette import ASPHALT, PaintColour


def picture_box(painting: Painting) -> Box:
    """The painting with some asphalt round it: the page of every true-size file."""
    return Box(*map(round, painting.extent.inset(-painting.side / 4)))


def drawn_whole(painting: Painting, owner: str, patches: list[Patch]) -> Item:
    """A shape is drawn whole, with its bare gaps on top, so that its outline stays one shape to edit."""
    shapes: list[Shape] = []
    if patches[0].stage == "shapes":
        (body, *patches), whole = patches, painting.silhouettes[owner]
        shapes.append(Shape(whole, body.colour.hex))
        # Paring drops the hairs that are left where two outlines all but coincide.
        if gaps := polygons((whole - body.geometry).buffer(-0.02, join_style="mitre")):
            shapes.append(Shape(together(gaps), ASPHALT))
    for colour in dict.fromkeys(patch.colour for patch in patches):
        shapes.append(Shape(together(each.geometry for each in patches if each.colour == colour), colour.hex))
    return Group(shapes, owner) if len(shapes) > 1 else replace(shapes[0], id=owner)


def patches_by_owner(painting: Painting) -> dict[str, list[Patch]]:
    """From the ground up."""
    owners: dict[str, list[Patch]] = {}
    for patch in sorted(painting.patches, key=lambda patch: STAGES.index(patch.stage)):
        owners.setdefault(patch.owner, []).append(patch)
    return owners


def colour_page(painting: Painting, colour: PaintColour) -> Page:
    """One colour alone, at true size."""
    return page_of(
        [Group([Shape(painting.painted(colour), colour.hex)], colour.name, layer=True)], picture_box(painting)
    )
