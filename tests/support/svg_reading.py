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


def paths_area(paths):
    return shapely.union_all([_filled(points for points, closed in _rings(path) if closed) for path in paths])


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
        return paths_area(path for path in self.paths(name) if colour in (None, path.fill.hex))

    def ink(self, name):
        """The same, with the strokes' width."""
        strokes = [
            shapely.LineString(points).buffer(path.stroke_width / 2, 2)
            for path in self.paths(name)
            if path.stroke.value is not None
            for points, _ in _rings(path)
        ]
        return shapely.union_all([self.area(name), *strokes])


def _is_serpentine(cells):
    columns = max(column for column, _ in cells) + 1
    return all(
        cell == (columns - 1 - along if row % 2 else along, row)
        for cell, (row, along) in zip(
            cells, (divmod(index, columns) for index in range(len(cells))), strict=True
        )
    )


class Layout:
    """A drawn board's squares, numbers and jumps, measured in squares."""

    def __init__(self, data):
        drawing = Drawing(data)
        self.side = drawing.area("square-1").area ** 0.5

        def measured(shape):
            return shapely.transform(shape, lambda points: points / self.side)

        def by_number(kind):
            return {
                int(name.split("-")[1]): measured(drawing.area(name)) for name in drawing.names(f"{kind}-")
            }

        self.squares = by_number("square")
        self.numbers = {square: shape.envelope for square, shape in by_number("number").items()}
        self.jumps = {name: measured(drawing.ink(name)) for name in drawing.names("snake-", "ladder-")}
        self.ground = shapely.union_all(list(self.squares.values()))
        left, _, _, bottom = self.ground.bounds
        corners = (self.squares[square].bounds for square in sorted(self.squares))
        self.cells = [(round(corner[0] - left), round(bottom - corner[3])) for corner in corners]
        if not _is_serpentine(self.cells):
            self.ground = self.ground.envelope

    def moved_numbers(self):
        """Those that do not stand in their square's top left corner."""
        offsets = {
            square: np.subtract(box.bounds[:2], self.squares[square].bounds[:2])
            for square, box in self.numbers.items()
        }
        return [square for square, offset in offsets.items() if offset.max() > 0.16]

    def least_number_gap(self):
        """Between two numbers on one line."""
        left, top, right, bottom = np.array([box.bounds for box in self.numbers.values()]).T
        level = (top[:, None] < bottom) & (top < bottom[:, None])
        gaps = left[:, None] - right
        return gaps[level & (left[:, None] > left)].min(initial=np.inf)

    def _jump_faults(self, name, ink):
        start, end = map(int, name.split("-")[1:])
        if not self.ground.buffer(0.001).contains(ink):
            yield f"{name} leaves the board"
        for square in (self.squares[start], self.squares[end]):
            if (
                not square.buffer(-0.22).intersects(ink)
                or 2 * shapely.minimum_bounding_radius(square & ink) < 0.35
            ):
                yield f"{name} has an end that is not plainly in its square"
        if self.cells[start - 1][1] == self.cells[end - 1][1]:
            yield f"{name} stays in its row"
        if start > end and 2 * shapely.minimum_bounding_radius(ink) < 1.7:
            yield f"{name} is a stub"

    def faults(self):
        """Every way in which a designed board breaks its promises."""
        things = self.jumps | {f"number-{square}": box for square, box in self.numbers.items()}
        names, jumps = list(things), np.array(list(self.jumps.values()), object)
        touching = shapely.STRtree(list(things.values())).query(jumps, "intersects").T
        faults = [f"{names[first]} touches {names[second]}" for first, second in touching if first < second]
        faults += [fault for name, ink in self.jumps.items() for fault in self._jump_faults(name, ink)]
        for square, box in self.numbers.items():
            if box.bounds[3] - box.bounds[1] < 0.2 or not self.squares[square].contains(box):
                faults.append(f"number-{square} is too small or out of its square")
        ends = [end for name in self.jumps for end in name.split("-")[1:]]
        faults += ["a square ends two jumps"] * (len(set(ends)) < len(ends))
        faults += ["two numbers read as one"] * bool(self.least_number_gap() < 0.3)
        return faults + ["the way breaks"] * any(np.abs(np.diff(self.cells, axis=0)).sum(1) != 1)


def layout_faults(data):
    return Layout(data).faults()


def _ends_plainly(ink, spot, start, end):
    """Whether a jump reaches well into both its squares, with its spot wholly in the second."""
    side = start.area**0.5
    return end.buffer(-0.03 * side).contains(spot) and all(
        each.buffer(-0.2 * side).intersects(ink) for each in (start, end)
    )


def lesson_faults(data):
    """Every contact on a lesson board, and every content that leaves its square."""
    drawing = Drawing(data)
    jumps = {name: drawing.ink(name) for name in drawing.names("snake-", "ladder-")}
    things = jumps | {
        name: drawing.ink(name)
        for name in drawing.names("task-", "label-", "action-", "number-", "sign-", "steps")
    }
    for name in jumps:
        things[name] |= drawing.area(f"spot-{name.split('-')[1]}")
    names, shapes = list(things), np.array(list(things.values()), object)
    touching = shapely.STRtree(shapes).query(shapes, "intersects").T
    faults = [f"{names[first]} touches {names[second]}" for first, second in touching if first < second]
    for name, ink in things.items():
        squares = [drawing.area(f"square-{number}") for number in name.split("-")[1:]]
        if len(squares) == 1 and not ink.is_empty and not squares[0].contains(ink):
            faults.append(f"{name} leaves its square")
        if name in jumps and not _ends_plainly(
            jumps[name], drawing.area(f"spot-{name.split('-')[1]}"), *squares
        ):
            faults.append(f"{name} has an end that is not plainly in its square")
    return faults
