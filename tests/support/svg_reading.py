"""Reading an SVG back with svgelements, into shapely geometry in the file's own units."""

import io
from xml.etree import ElementTree

import numpy as np
import shapely
import svgelements


def _rings(path):
    for part in path.as_subpaths():
        points = [(step.end.x, step.end.y) for step in part if step.end is not None]
        yield points, any(isinstance(step, svgelements.Close) for step in part)


def _filled(rings):
    """By the non-zero rule: rings that wind with the largest one add, and the others cut holes."""
    rings = [shapely.LinearRing(points) for points in rings if len(points) > 3]
    filled = shapely.Polygon()
    rings.sort(key=lambda ring: -shapely.Polygon(ring).area)
    for ring in rings:
        face = shapely.make_valid(shapely.Polygon(ring))
        filled = filled | face if ring.is_ccw == rings[0].is_ccw else filled - face
    return filled


class Drawing:
    def __init__(self, data):
        self.root = ElementTree.fromstring(data)
        self.width, self.height = (
            float(self.root.get(side).removesuffix("mm")) for side in ("width", "height")
        )
        # Without a size and a viewBox, the parser leaves coordinates as they are written.
        bare = ElementTree.fromstring(data)
        for name in ("width", "height", "viewBox"):
            del bare.attrib[name]
        self.parts = {
            each.id: each
            for each in svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(bare))).elements()
            if each.id
        }

    def names(self, *starts):
        return [name for name in self.parts if name.startswith(starts)]

    def paths(self, name):
        part = self.parts[name]
        return [
            each
            for each in (part.select() if isinstance(part, svgelements.Group) else [part])
            if isinstance(each, svgelements.Path)
        ]

    def all_closed(self, name):
        return all(closed for path in self.paths(name) for _, closed in _rings(path))

    def area(self, name, colour=None):
        """What the part's closed paths enclose."""
        paths = (path for path in self.paths(name) if colour in (None, path.fill.hex))
        return shapely.union_all(
            [_filled(points for points, closed in _rings(path) if closed) for path in paths]
        )

    def ink(self, name):
        """The same, with the strokes' width."""
        strokes = [
            shapely.LineString(points).buffer(path.stroke_width / 2, 2)
            for path in self.paths(name)
            if path.stroke.value is not None
            for points, _ in _rings(path)
        ]
        return shapely.union_all([self.area(name), *strokes])


def layout_faults(data):
    """Every way in which a drawn board breaks the promise of no contact."""
    drawing = Drawing(data)
    squares = {int(name.split("-")[1]): drawing.area(name) for name in drawing.names("square-")}
    jumps = {name: drawing.ink(name) for name in drawing.names("snake-", "ladder-")}
    numbers = {name: drawing.area(name).envelope for name in drawing.names("number-")}
    board, side = shapely.union_all(list(squares.values())).buffer(0.02), squares[1].area ** 0.5
    things = jumps | numbers
    names, faults, ends = list(things), [], []
    for first, second in shapely.STRtree(list(things.values())).query(list(jumps.values()), "intersects").T:
        if first < second:
            faults.append(f"{names[first]} touches {names[second]}")
    for name, ink in jumps.items():
        start, end = map(int, name.split("-")[1:])
        ends += [start, end]
        if not board.contains(ink):
            faults.append(f"{name} leaves the board")
        if not all(squares[square].buffer(-0.15 * side).intersects(ink) for square in (start, end)):
            faults.append(f"{name} has an end that is not plainly in its square")
        if np.isclose(squares[start].bounds[1], squares[end].bounds[1]):
            faults.append(f"{name} stays in its row")
    for name, box in numbers.items():
        if box.bounds[3] - box.bounds[1] < 0.2 * side or not squares[int(name.split("-")[1])].contains(box):
            faults.append(f"{name} is too small or out of its square")
    return faults + ["a square ends two jumps"] * (len(set(ends)) < len(ends))
