"""The painting as a drawing."""

from dataclasses import replace

import shapely

from boardgen._drawing.box import Box
from boardgen._drawing.colour import mix
from boardgen._drawing.items import Group, Item, Page, Shape
from boardgen._drawing.shapes import polygons, together
from boardgen._drawing.transform import page_of
from boardgen._ground.painting.painting import STAGES, Painting, Patch
from boardgen._ground.painting.palette import ASPHALT, PaintColour

#: The share of its light that asphalt keeps under a clear primer, and its colour then.
SEALED_SHADE = 0.8
SEALED = mix("#000000", ASPHALT, SEALED_SHADE)


def picture_box(painting: Painting) -> Box:
    """The painting with some asphalt round it: the page of every true-size file."""
    return Box(*map(round, painting.extent.inset(-painting.side / 4)))


def ground(painting: Painting) -> list[Shape]:
    sealed = [Shape(painting.layout.footprint, SEALED)] * painting.is_primed
    return [Shape(picture_box(painting).polygon(), ASPHALT), *sealed]


def _body(painting: Painting, body: Patch, marks: list[Patch]) -> list[Shape]:
    whole = painting.silhouettes[body.owner]
    painted = (
        shapely.union_all([each.geometry for each in (body, *marks)]) if painting.is_on_top else body.geometry
    )
    # Paring drops the hairs that are left where two outlines all but coincide.
    if not (gaps := polygons((whole - painted).buffer(-0.02, join_style="mitre"))):
        return [Shape(whole, body.colour.hex)]
    if painting.is_on_top:
        return [Shape(whole - shapely.union_all(gaps), body.colour.hex)]
    return [Shape(whole, body.colour.hex), Shape(together(gaps), SEALED if painting.is_primed else ASPHALT)]


def drawn_whole(painting: Painting, owner: str, patches: list[Patch]) -> Item:
    """A shape is drawn whole, with its marks and bare gaps on top, so that its outline stays one shape to edit."""
    shapes: list[Shape] = []
    if patches[0].stage == "shapes":
        body, *patches = patches
        shapes += _body(painting, body, patches)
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
