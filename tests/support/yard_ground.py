"""A yard's games, their painted parts and the room round them, from kit.json and board.svg alone."""

from functools import cache

import numpy as np
import shapely
import svgelements
from shapely.affinity import affine_transform

#: In millimetres: the dry patch that a painter needs, and the reach from its edge.
KNEELING, REACH, ROLLER_REACH = (800, 500), 625, 1125
#: In millimetres: what the files' rounding may add up to.
HAIR = 1
STRIPS = ("lines-", "walls-")
_PAINTED = ("number-", "snake-", "ladder-", "fill-", "way-", "task-", "start", "finish", *STRIPS)


def transformed(shape, matrix, back=False):
    a, b, c, d, e, f = matrix
    if back:
        (a, c, e), (b, d, f), _ = np.linalg.inv([[a, c, e], [b, d, f], [0, 0, 1]])
    return affine_transform(shape, (a, c, b, d, e, f))


class Game:
    """Shapes are in board.svg's coordinates, unless they are called its own."""

    def __init__(self, marking, board):
        self.name, self.is_board, self.to_svg = (
            marking["name"],
            marking["kind"] == "snakes",
            marking["to_svg"],
        )
        self.outline = transformed(shapely.Polygon(marking["ground_mm"]), marking["svg_to_site"], back=True)
        if self.is_board:
            self.parts = [each for each in board.names(*_PAINTED) if each != "start-and-finish"]
            self.ground = shapely.union_all([board.area(each) for each in board.names("square-")])
            self.taped = "lines" if board.names(*STRIPS) else "fills"
        else:
            drawn = (each for each in board.parts[self.name].select() if each.id)
            self.parts = [each.id for each in drawn if not _holds_parts(each)]
            self.ground, self.taped = self.outline, "lines"

    def own(self, shape):
        return transformed(shape, self.to_svg, back=True)

    @property
    def room(self):
        """How many can work in it, at 3 m² each, on it or within half a metre."""
        return max(2, self.own(self.outline).envelope.buffer(500, join_style="mitre").area / 3e6)


def _holds_parts(element):
    return isinstance(element, svgelements.Group) and any(each.id for each in element.select())


@cache
def _within_reach_of_origin(width, depth, reach):
    """The middles of all the patches from which the origin is reached."""
    patch = shapely.box(-width / 2, -depth / 2, width / 2, depth / 2)
    return shapely.get_coordinates(patch.buffer(reach + 3 * HAIR, 4))


def out_of_reach(work, wet, reach):
    """Whether some of it is beyond every dry patch that can be slid off the yard. `wet` holds convex shapes."""
    if not wet:
        return False
    points = shapely.get_coordinates(work.simplify(5).segmentize(300))
    points = points[np.unique(points // 100, axis=0, return_index=True)[1]]
    corners, owners = shapely.get_coordinates(wet, return_index=True)
    ground = shapely.box(*corners.min(0) - 1e5, *corners.max(0) + 1e5)
    for width, depth in (KNEELING, KNEELING[::-1]):
        patch = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * (np.array([width, depth]) / 2 - HAIR)
        swept = shapely.linestrings((corners[:, None] + patch).reshape(-1, 2), indices=owners.repeat(4))
        free = shapely.get_parts(ground - shapely.union_all(shapely.convex_hull(swept)))
        outside = max(free, key=lambda each: each.area)
        shapely.prepare(outside)
        around = shapely.polygons(points[:, None] + _within_reach_of_origin(width, depth, reach))
        if not len(points := points[~shapely.intersects(outside, around)]):
            return False
    return True
