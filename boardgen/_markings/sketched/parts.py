"""The templates and stencils of a sketched game."""

import numpy as np

from boardgen._ground.pose import pose, posed
from boardgen._ground.stencils.kit import KitOrder
from boardgen._ground.stencils.parts import Part, PartList, Use, cross
from boardgen._markings.sketched.painting import SketchedPainting


def sketched_parts(painting: SketchedPainting, order: KitOrder) -> PartList:
    parts: dict[str, Part] = {}
    patches = {each.owner: each for each in painting.patches}
    for figure in () if order.numbers_only else painting.sketch.figures:
        name, owner = f"{painting.name}-{figure.template}", f"{painting.name}-{figure.name}"
        part = parts.setdefault(name, Part(name, figure.shape, cross()))
        part.uses.append(Use(owner, patches[owner].colour, pose(figure.at, figure.turn)))
    for owner, text, _, colour in painting.stencilled:
        where = pose(text.at, text.turn)
        opening = posed(patches[owner].geometry, np.linalg.inv(where))
        parts[owner] = Part(owner, opening, cross(), order.kind == "none", uses=[Use(owner, colour, where)])
    return PartList(list(parts.values()), points=len(painting.sketch.figures))
