"""What lies on what in a game."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._ground.painting.painting import Stage
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import pose, posed
from boardgen._markings.sketched.sketch import GAP, Field, Figure, Line, Sketch

#: The share of a thing that must lie on a ground for that ground to count. Text is lost sooner than a shape.
_ON_TEXT, _ON_SHAPE = 0.04, 0.3


class Coat(NamedTuple):
    """One field, line, figure or lettering, where it is painted."""

    stage: Stage
    name: str
    shape: BaseGeometry
    colour: PaintColour | None


def rim_of(shape: BaseGeometry, width: float) -> BaseGeometry:
    return shape - shape.buffer(-width, 8, join_style="mitre")


def _filled(field: Field) -> BaseGeometry:
    shape = field.shape if field.is_under_lines else field.shape.buffer(-GAP / 2, join_style="mitre")
    return rim_of(shape, field.rim) if field.rim else shape


def strip(line: Line, width: float) -> BaseGeometry:
    centre = shapely.linestrings([(each.real, each.imag) for each in (line.start, line.end)])
    return centre.buffer(width / 2, cap_style="square")


def _laid(figure: Figure) -> BaseGeometry:
    return posed(figure.shape, pose(figure.at, figure.turn))


def coats_of(sketch: Sketch, texts: Sequence[BaseGeometry]) -> list[Coat]:
    """From the ground up. `texts` are the shapes of its letterings."""
    return [
        *(Coat("fills", each.name, _filled(each), each.colour) for each in sketch.fields),
        *(
            Coat("lines", f"line-{number}", strip(each, sketch.line_width), each.colour)
            for number, each in enumerate(sketch.lines, 1)
        ),
        *(Coat("shapes", each.name, _laid(each), each.colour) for each in sketch.figures),
        *(
            Coat("numbers", each.name, shape, each.colour)
            for each, shape in zip(sketch.letterings, texts, strict=True)
        ),
    ]


def overlaps(coats: Sequence[Coat]) -> list[list[int]]:
    """For each, the earlier ones that it touches, from the top down."""
    shapes, found = [each.shape for each in coats], [list[int]() for _ in coats]
    pairs = shapely.STRtree(shapes).query(shapes, "intersects").T.tolist() if shapes else []
    for later, earlier in sorted(pairs, reverse=True):
        if earlier < later:
            found[later].append(earlier)
    return found


def _grounds(coat: Coat, below: list[Coat]) -> list[Coat | None]:
    least = coat.shape.area * (_ON_TEXT if coat.stage == "numbers" else _ON_SHAPE)
    rest, found = coat.shape, list[Coat | None]()
    for under in below:
        if under.shape.contains(rest):
            return [*found, under]
        before, rest = rest.area, rest - under.shape
        found += [under] * (before - rest.area > least)
    return [*found, None] if rest.area > least else found


def grounds_of(coats: Sequence[Coat]) -> list[list[Coat | None]]:
    """For each, what it is seen against. None is bare ground. Lines only cross each other."""
    return [
        [None]
        if coat.stage == "fills"
        else _grounds(
            coat, [coats[at] for at in below if coat.stage != "lines" or coats[at].stage == "fills"]
        )
        for coat, below in zip(coats, overlaps(coats), strict=True)
    ]
