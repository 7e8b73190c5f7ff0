"""A sketched game as a drawing."""

from boardgen._drawing.items import Group, Item, Shape
from boardgen._ground.painting.ground_picture import ground
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.stacking import strip


def picture(painting: SketchedPainting) -> list[Item]:
    """The layer `ground`, and one that has the game's name. Lines are drawn whole, so that no seam shows."""
    sketch, name = painting.sketch, painting.name
    lines = {f"{name}-line-{at}": strip(each, sketch.line_width) for at, each in enumerate(sketch.lines, 1)}
    parts = [
        Shape(lines.get(each.owner, each.geometry), each.colour.hex, id=each.owner)
        for each in painting.patches
    ]
    return [Group(ground(painting), "ground", layer=True), Group(parts, name, layer=True)]
