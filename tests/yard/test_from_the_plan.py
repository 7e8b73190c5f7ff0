"""A crew's work, done with plan.pdf's printed figures and the cut stencils alone, and compared with board.svg."""

import cmath
import math
import re
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
import shapely
from shapely.affinity import affine_transform

from tests.support.pdf_reading import Pdf
from tests.support.yard_kits import Yard, cases, yard_kit

OTHERS = {
    "small": {"squares": 49, "square": "35cm", "seed": 5},
    "string": {"width": "5m", "stencils": "none"},
}


class Cut:
    """A stencil as it lies on the bench, with y up."""

    def __init__(self, drawing):
        self.opening, self.sheet, marks = (upright(drawing.area(layer)) for layer in ("cut", "sheet", "mark"))
        self.slot = self.sheet.envelope - self.sheet
        self.lines = engraved_lines(marks)

    @property
    def cross(self):
        """Where two engraved lines meet square, nearest the left; and the way of the one that runs along it."""
        found = []
        for index, (at, way) in enumerate(self.lines):
            for other, across in self.lines[:index]:
                if abs((way / across).real) < 0.02:
                    along = max(way, -way, across, -across, key=lambda each: each.real - 0.3 * each.imag)
                    found.append((at + way * ((other - at) / way).real, along))
        return min(found, key=lambda each: each[0].real)


def upright(shape):
    return affine_transform(shape, (1, 0, 0, -1, 0, 0))


def engraved_lines(marks):
    """A point and a way for each hairline. The letters and the 100 mm bar are thicker."""
    lines = []
    for part in shapely.get_parts(marks):
        if part.length > 12 and part.buffer(-0.5).is_empty:
            rim = shapely.get_coordinates(part) @ (1, 1j)
            for first, second in pairwise(rim):
                if abs(second - first) > 11:
                    lines.append(((first + second) / 2, (second - first) / abs(second - first)))
    return lines


def laid(shape, own, way, at, towards, flipped=False):
    """With the point `own` on `at`, and `way` turned to `towards`."""

    def move(points):
        local = (points @ (1, 1j) - own) / way * abs(way)
        placed = (local.conj() if flipped else local) * towards / abs(towards) + at
        return np.column_stack((placed.real, placed.imag))

    return shapely.transform(shape, move)


def point(at):
    return shapely.Point(at.real, at.imag)


class Crew:
    def __init__(self, yard):
        self.yard, self.text = yard, " ".join(Pdf(yard.files["plan.pdf"]).text().replace("−", "-").split())
        self.side = float(re.search(r"Squares ([\d.]+) ×", self.text)[1]) * 10
        self.cut = cache(lambda name: Cut(yard.stencils[f"stencils/{name}.svg"]))

    def painted(self, name):
        return upright(self.yard.board.area(name, self.yard.board.paths(name)[0].fill.hex))

    def corner(self, square):
        """Setting out has its own tests."""
        return complex(*upright(self.yard.board.area(f"square-{square}")).bounds[:2])

    def jumps(self):
        sections = re.split(r"(Snake|Ladder) (\d+) → (\d+) ·", self.text.split("Number map")[0])[1:]
        for kind, start, end, text in zip(*(sections[index::4] for index in range(4)), strict=True):
            rows = re.findall(r" ([a-z]) (\d+) (\d+) (\d+) \d\.\d\d \d\.\d\d", text)
            points = {
                name: self.corner(at) + complex(int(right), int(up)) * 10 for name, at, right, up in rows
            }
            yield f"{kind.lower()}-{start}-{end}", points, text

    def bend(self, name, start, end, flipped):
        """Turned about its cross until the second point lies on its middle. Gives the tracing, and its way."""
        cut = self.cut(name)
        (own, way), reach = cut.cross, abs(end - start)
        rim = shapely.get_coordinates(cut.opening) @ (1, 1j)
        if name == "tail":
            crossing = point(rim[abs(rim - own).argmax()])
        else:
            # The web before the slot may hide the point, but not its chalk cross.
            crossing = point(own).buffer(reach, 64).boundary & cut.slot.buffer(30)
        chord = complex(*crossing.centroid.coords[0]) - own
        turn = cmath.phase(way / chord) * (-1 if flipped else 1)
        return laid(cut.opening, own, chord, start, end - start, flipped), (end - start) * cmath.exp(
            1j * turn
        )

    def head(self, at, body_way):
        own, way = self.cut("head").cross
        return laid(self.cut("head").opening, own, way, at, -body_way)

    def snake(self, points, text):
        traced = []
        for first, last, name, flipped in re.findall(r"([a-z])–([a-z]) (arc-\d|tail)( \(flipped\))?", text):
            shape, way = self.bend(name, points[first], points[last], bool(flipped))
            traced += [shape] + [self.head(points["a"], way)] * (first == "a")
            if shape.distance(point(points[last])) > 5 and name != "tail":
                traced.append(self.bend(name, points[last], points[first], not flipped)[0])
        return shapely.union_all(traced)

    def ladder(self, points, text):
        rails, rungs, count, first = re.search(
            r"Trace (\S+), then (\S+)\. Rungs: (\d+), the first centred (\d+) cm", text.replace("- ", "-")
        ).groups()
        foot, length = points["a"], abs(points["b"] - points["a"])

        def lay(shape, name, along):
            way = (points["b"] - foot) / length
            return laid(shape, *self.cut(name).cross, foot + way * along, way)

        piece = self.cut(rails).opening.bounds[2] - self.cut(rails).opening.bounds[0]
        starts = [*np.arange(0, length - piece, piece), length - piece]
        comb = sorted(shapely.get_parts(self.cut(rungs).opening), key=lambda rung: rung.bounds[0])
        step, traced = comb[-1].bounds[0] - comb[0].bounds[0], []
        for index in range(int(count)):
            laying, rung = divmod(index, len(comb) - 1)
            traced.append(lay(comb[rung], rungs, int(first) * 10 + laying * step))
        return shapely.union_all(traced + [lay(self.cut(rails).opening, rails, along) for along in starts])

    def by_string(self, points, text):
        """A snake's centre line."""
        spine = []
        for first, last, radius, side in re.findall(r"([a-z])–([a-z]) ([\d.]+) cm, (left|right)", text):
            start, chord, radius = points[first], points[last] - points[first], float(radius) * 10
            rise = math.sqrt(radius**2 - abs(chord) ** 2 / 4) * (1j if side == "left" else -1j)
            centre = start + chord / 2 + rise * chord / abs(chord)
            turns = np.linspace(0, cmath.phase((points[last] - centre) / (start - centre)), 12)
            spine += list(centre + (start - centre) * np.exp(1j * turns))
        return shapely.LineString([(at.real, at.imag) for at in spine])

    def spots(self):
        table = self.text.split("Place in the square Numbers ")[1].split("all the others")[0]
        spots = {}
        for name, listed in re.findall(r"([A-Z][a-z, ]+?) ([\d, –]*)(?=[A-Z]|$)", table):
            for first, last in re.findall(r"(\d+)(?:–(\d+))?", listed):
                spots |= dict.fromkeys(range(int(first), int(last or first) + 1), name.lower())
        return spots, name.lower()

    def large_numbers(self):
        listed = re.search(r"large pieces, such as [\w-]+-large: ([\d, –]+)", self.text)[1]
        runs = re.findall(r"(\d+)(?:–(\d+))?", listed)
        return {each for first, last in runs for each in range(int(first), int(last or first) + 1)}

    def number(self, square, spot):
        text = str(square)
        names = (
            [f"tens-{text[0]}", f"units-{text[1]}"]
            if len(text) == 2
            else [f"{'number' if text[1:] else 'digit'}-{text}"]
        )
        sheets = [self.cut(name + "-large" * (square in self.large_numbers())) for name in names]
        through = shapely.intersection_all([each.opening | each.slot for each in sheets])
        lines = [line for each in sheets for line in each.lines]
        xs, ys = (
            [at.real for at, way in lines if abs(way.imag) > 0.9],
            [at.imag for at, way in lines if abs(way.real) > 0.9],
        )
        across = 0 if "left" in spot else 1 if "right" in spot else 0.5
        up = 1 if "top" in spot else 0 if "bottom" in spot else 0.5
        own = complex(min(xs) + across * np.ptp(xs), min(ys) + up * np.ptp(ys))
        return laid(through, own, 1, self.corner(square) + complex(across, up) * self.side, 1)


@cache
def crew(case):
    return Crew(Yard(OTHERS[case]) if case in OTHERS else yard_kit(case))


@pytest.mark.parametrize("case", cases("usual", "small"))
def test_templates_laid_from_the_printed_points_give_each_jump(case):
    work = crew(case)
    jumps = list(work.jumps())
    assert {name for name, _, _ in jumps} == set(work.yard.board.names("snake-", "ladder-"))
    for name, points, text in jumps:
        traced, wanted = (
            (work.snake if name.startswith("snake") else work.ladder)(points, text),
            work.painted(name),
        )
        # Points are printed to the centimetre, and a short arc's error turns the head.
        assert (traced - wanted.buffer(20)).area < 0.002 * wanted.area, name
        assert (wanted - traced.buffer(20)).area < 0.002 * wanted.area, name
        assert all(abs(first - second) > 0.35 * work.side for first, second in pairwise(points.values())), (
            name
        )


@pytest.mark.parametrize("case", cases("usual", "small"))
def test_each_number_is_one_placement_on_its_squares_lines(case):
    work = crew(case)
    spots, usual = work.spots()
    for name in work.yard.board.names("number-"):
        square, wanted = int(name.split("-")[1]), work.painted(name)
        painted = work.number(square, spots.get(square, usual))
        assert (painted - wanted.buffer(2)).area < 0.002 * wanted.area, name
        assert (painted.buffer(1) & wanted).area > 0.85 * wanted.area, name


@pytest.mark.slow
def test_a_string_from_the_printed_points_draws_each_snake():
    work = crew("string")
    snakes = [jump for jump in work.jumps() if jump[0].startswith("snake")]
    assert len(snakes) == 8
    for name, points, text in snakes:
        spine, half = work.by_string(points, text), float(re.search(r"make it ([\d.]+) cm", text)[1]) * 10
        body = work.painted(name) - point(points["a"]).buffer(0.42 * work.side)
        assert (body - spine.buffer(half + 12)).is_empty, name
        assert work.painted(name).buffer(8).contains(spine), name
