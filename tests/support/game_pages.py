"""A game's pages of an English plan, read as a crew reads them. Points are millimetres from A, as x + yj."""

import cmath
import math
import re
from functools import cached_property

import numpy as np
import shapely

NUMBER = r"-?\d+\.\d+"
PLACE = rf"\({NUMBER}; {NUMBER}\)"
TURN = rf"upright|top to the left|upside down|top to the right|(?:top|foot) to {PLACE}"
QUARTERS = {"upright": 1j, "top to the left": -1, "upside down": -1j, "top to the right": 1}


def mm(text):
    return float(text) * 1000


def place(text):
    return complex(*map(mm, re.findall(NUMBER, text)))


def through(*points):
    return shapely.LineString([(each.real, each.imag) for each in points])


def spelt_out(listed):
    for each in listed.split(", "):
        first, _, last = each.partition("–")
        yield from map(str, range(int(first), int(last) + 1)) if last else [first]


def top_of(turn, at):
    if turn in QUARTERS:
        return QUARTERS[turn]
    way = (place(turn) - at) * (1 if turn.startswith("top") else -1)
    return way / abs(way)


def swung(first, near, second, far, hand):
    """Where two tapes meet, on this hand as one looks from the first point to the second."""
    base = abs(second - first)
    along = (near**2 - far**2 + base**2) / (2 * base)
    aside = math.sqrt(near**2 - along**2) * (1 if hand == "left" else -1)
    return first + complex(along, aside) * (second - first) / base


class GamePages:
    def __init__(self, pdf, title):
        cover = " ".join(pdf.text(0).split())
        listed = re.search(rf"{re.escape(title)} {NUMBER} × {NUMBER} m (\d+(?:(?:–|, )\d+)?)", cover)[1]
        self.pages = [pdf.text(int(each) - 1) for each in spelt_out(listed)]
        self.text = " ".join(" ".join(self.pages).replace("−", "-").split())

    def section(self, heading):
        ends = "Swing the arcs|Snap the lines|Colour map|Templates|Numbers and letters|$"
        found = re.search(rf"{heading}(.*?)(?:{ends})", self.text)
        return found[1] if found else ""

    @cached_property
    def points(self):
        end, length, hand = re.search(
            rf"baseline A–(\w), ({NUMBER}) m long.*?on your (\w+)", self.text
        ).groups()
        points = {"A": 0j, end: mm(length) * (1 if end == "B" else 1j)}
        for name, near, first, far, second in re.findall(
            rf"([BCD]) is ({NUMBER}) m from (\w) and ({NUMBER}) m from (\w)\.", self.text
        ):
            lengths = {first: mm(near), second: mm(far)}
            points[name] = swung(0, lengths["A"], points[end], lengths[end], hand)
        rows = re.findall(rf"(\d+) ({NUMBER}) ({NUMBER})", self.section("Mark the points"))
        return points | {name: complex(mm(x), mm(y)) for name, x, y in rows}

    def arcs(self):
        pattern = rf"(?<!\S)([\dA-D–]+(?:, [\dA-D–]+)*) ({NUMBER}) (?:whole circle|from (\w+) to (\w+))"
        for centres, radius, start, end in re.findall(pattern, self.section("Swing the arcs")):
            for centre in map(self.points.get, spelt_out(centres)):
                first, sweep = 0, math.tau
                if start:
                    first, last = (cmath.phase(self.points[each] - centre) for each in (start, end))
                    sweep = (last - first) % math.tau
                yield through(*(centre + mm(radius) * np.exp(1j * np.linspace(first, first + sweep, 120))))

    def lines(self):
        """Each with its paint, or None."""
        text = self.section("Snap the lines")
        pattern = (
            rf"([xy]) = ([-\d.; ]+) [xy] = ({NUMBER})…({NUMBER})(?: (?![xy] =|Lines|From|chalk)([a-z]+))?"
        )
        for axis, places, first, last, paint in re.findall(pattern, text):
            for at in map(mm, places.split(";")):
                ends = (
                    complex(at, mm(each)) if axis == "x" else complex(mm(each), at) for each in (first, last)
                )
                yield through(*ends), paint or None
        for paint, listed in re.findall(r"point to point \((.*?)\): (.*?)\.", text):
            for ends in listed.split(";"):
                line = through(*(self.points[each.strip()] for each in ends.split("–")))
                yield line, None if paint == "chalk only" else paint

    @cached_property
    def paints(self):
        return dict(re.findall(r"\b([a-z]) ([a-z]+), RAL", self.section("Colour map")))

    def _rows(self, heading):
        pattern = rf"(\w+) ([a-z]) ({NUMBER}) ({NUMBER}) ({TURN})"
        for name, code, x, y, turn in re.findall(pattern, self.section(heading)):
            at = complex(mm(x), mm(y))
            yield name, self.paints[code], at, top_of(turn, at)

    def templates(self):
        """Those laid by their cross: stencil, paint, point, and the way that the top points."""
        key = re.findall(r"([\d–, ]+): ([\w\- ]+)[;.]", self.section("Templates"))
        names = {each: name.replace(" ", "") for listed, name in key for each in spelt_out(listed.strip())}
        return [(names[number], *rest) for number, *rest in self._rows("Templates")]

    def sheets(self):
        """Those laid by their corners: stencil, paint, bottom left and bottom right."""
        rows = re.findall(rf"\d+ ([a-z]) ([\w-]+) ({PLACE}) ({PLACE})", self.section("Templates"))
        return [(name, self.paints[code], place(left), place(right)) for code, name, left, right in rows]

    def measured_texts(self):
        return list(self._rows("Numbers and letters"))

    def centred_texts(self):
        """By text: its paint."""
        lists = re.findall(
            r"([a-z]+): ([\dA-Z–]+(?:, [\dA-Z–]+)*)(?= |$)", self.section("from the side A–B:")
        )
        return {text: paint for paint, listed in lists for text in spelt_out(listed)}
