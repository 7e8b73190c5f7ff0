"""A sketched game as a drawing."""

from boardgen._drawing.items import Group, Item, Shape
from boardgen._ground.painting.ground_picture import ground
from boardgen._markings.sketched.painting import SketchedPainting


def picture(painting: SketchedPainting) -> list[Item]:
    """The layer `ground`, and one that has the game's name."""
    parts = [Shape(each.geometry, each.colour.hex, id=each.owner) for each in painting.patches]
    return [Group(ground(painting), "ground", layer=True), Group(parts, painting.name, layer=True)]
