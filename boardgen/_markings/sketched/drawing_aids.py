"""Shapes that several games draw. Points are x + yj, and angles are degrees anticlockwise from the x axis."""

import math
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import ellipse, line, placed, polygon, star
from boardgen._ground.painting.layout import Start
from boardgen._ground.painting.palette import BLUE, RED, WHITE, PaintColour
from boardgen._ground.pose import heading
from boardgen._markings.sketched.sketch import Arc, Field, Figure, Lettering, Line, Sketch, Straight

#: How far a field's corners let it stray from a true arc, in millimetres.
_STRAY = 1.0
#: The thinnest stroke that is brushed, in millimetres, with a little to spare.
_THINNEST = 28.0
#: The height of a lettering of one, two and three characters in one disc.
_SHARES = (1, 0.75, 0.5)
LONGEST_LETTER = len(_SHARES)


def along(arc: Arc) -> list[complex]:
    """Its points. A negative sweep runs clockwise."""
    steps = math.ceil(abs(math.radians(arc.sweep)) / math.sqrt(8 * _STRAY / arc.radius))
    steps += -steps % 4 * (arc.sweep == 360)
    return [arc.centre + arc.radius * heading(arc.start + arc.sweep * n / steps) for n in range(steps + 1)]


def area(*outline: complex | Arc) -> BaseGeometry:
    points = [point for each in outline for point in (along(each) if isinstance(each, Arc) else [each])]
    return shapely.remove_repeated_points(polygon(np.array(points, complex).round(6)))


def disc(centre: complex, radius: float) -> BaseGeometry:
    return area(Arc(centre, radius))


def ring(centre: complex, inner: float, outer: float, start: float = 0, sweep: float = 360) -> BaseGeometry:
    """Whole, or a sector of it. With no inner radius it is a slice."""
    if sweep == 360:
        return disc(centre, outer) - disc(centre, inner) if inner else disc(centre, outer)
    back = Arc(centre, inner, start + sweep, -sweep) if inner else centre
    return area(Arc(centre, outer, start, sweep), back)


def spoke(centre: complex, inner: float, outer: float, angle: float) -> Straight:
    return Straight(centre + inner * heading(angle), centre + outer * heading(angle))


def straights(*points: complex) -> list[Straight]:
    return [Straight(*ends) for ends in pairwise(points)]


def grid(side: float, count: int, colour: PaintColour) -> list[Line]:
    """Of `count` by `count` squares, from corner A."""
    steps, whole = [side * index for index in range(count + 1)], side * count
    across = [Line(complex(0, at), complex(whole, at), colour) for at in steps]
    return across + [Line(complex(at, 0), complex(at, whole), colour) for at in steps]


def number(value: int, at: complex, height: float, colour: PaintColour | None = None) -> Lettering:
    return Lettering(f"number-{value}", str(value), at, height, colour=colour)


def start_below(door: complex, width: float) -> Start:
    """For players who queue below the side AB, and step in at `door`."""
    first = Box(door.real - width / 2, door.imag, door.real + width / 2, door.imag + width)
    return Start(first, door, complex(door.real), -1j, width)


def stroke(points: Iterable[complex], width: float) -> BaseGeometry:
    """With round ends, and never too thin to brush."""
    return line(*((each.real, each.imag) for each in points)).buffer(max(width, _THINNEST) / 2, 4)


def blunt(shape: BaseGeometry) -> BaseGeometry:
    """With its points rounded to what a brush can fill."""
    return shape.buffer(-_THINNEST / 2, 3).buffer(_THINNEST / 2, 3)


def letters(name: str, text: str, at: complex, height: float) -> Lettering:
    """For a disc that holds one letter of this height. Two or three characters are made lower to fit."""
    return Lettering(f"letter-{name}", text, at, height * _SHARES[len(text) - 1])


def add_stars(
    sketch: Sketch, places: Iterable[complex], radius: float, colour: PaintColour, template: str = "star"
) -> None:
    """Stars of another radius need another `template`."""
    shape = blunt(star(0, 0, radius))
    for at in places:
        count = sum(each.template == template for each in sketch.figures)
        sketch.figures.append(Figure(f"{template}-{count + 1}", template, shape, at, colour))


def add_disc(sketch: Sketch, name: str, centre: complex, radius: float, colour: PaintColour) -> None:
    sketch.guides.append(Arc(centre, radius))
    sketch.fields.append(Field(name, disc(centre, radius), colour))


def add_head(sketch: Sketch, centre: complex, radius: float, skin: PaintColour, lips: PaintColour) -> None:
    """The whites of its eyes are fields, so that the pupils need no third layer of paint."""
    head, eye_radius = disc(centre, radius), 0.3 * radius
    gleam = ellipse(0.11 * radius, 0.12 * radius, 0.085 * radius, corners=16)
    pupil = blunt(ellipse(0, 0, 0.185 * radius, 0.2 * radius, 24) - gleam)
    for side, way in (("left", -1), ("right", 1)):
        eye = centre + complex(0.35 * way, 0.25) * radius
        head -= disc(eye, eye_radius)
        add_disc(sketch, f"eye-{side}", eye, eye_radius, WHITE)
        glance = eye - complex(0.03 * way, 0.02) * radius
        sketch.figures.append(Figure(f"pupil-{side}", "pupil", pupil, glance, BLUE))
        cheek = centre + complex(0.68 * way, -0.22) * radius
        sketch.figures.append(Figure(f"cheek-{side}", "cheek", disc(0, 0.12 * radius), cheek, RED))
    sketch.guides.append(Arc(centre, radius))
    sketch.fields.append(Field("head", head, skin))
    smile = stroke(along(Arc(0.35j * radius, 0.45 * radius, 210, 120)), 0.12 * radius)
    sketch.figures.append(Figure("smile", "smile", smile, centre - 0.5j * radius, lips))


def add_feelers(sketch: Sketch, centre: complex, radius: float, colour: PaintColour) -> None:
    """On bare ground above a head, which they pass by up to 1.1 of its radius."""
    length = 0.85 * radius
    shape = stroke((0, length * 1j), 0.12 * radius) | ellipse(0, length, 0.2 * radius, corners=24)
    for side, turn in (("left", 20), ("right", -20)):
        foot = centre + 1.08 * radius * heading(90 + turn)
        sketch.figures.append(Figure(f"feeler-{side}", "feeler", shape, foot, colour, turn))


def hugged(sketch: Sketch) -> Sketch:
    """With the footprint that a string round its fields and figures would give."""
    figures = [placed(each.shape, each.at.real, each.at.imag, each.turn) for each in sketch.figures]
    paint = [each.shape for each in sketch.fields] + figures
    sketch.footprint = shapely.GeometryCollection(paint).convex_hull
    return sketch
