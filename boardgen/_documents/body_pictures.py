"""A child, a face, a hand or a foot, with one part filled in and an arrow at it. Each is about 1 across."""

from functools import cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.colour import BLACK, WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.pictures.picture_specs import BodyPart
from boardgen._drawing.shapes import arrow_head, ellipse, line, placed, together

Point = tuple[float, float]
_PEN = 0.02
_BROWN = "#a8703c"


class _Part(NamedTuple):
    area: BaseGeometry
    tip: Point
    #: The direction from which the arrow comes.
    angle: float


class _View(NamedTuple):
    #: Outlined, from the back to the front.
    areas: list[BaseGeometry]
    #: In solid ink, over the rest.
    marks: list[BaseGeometry]
    parts: dict[str, _Part]
    #: Hair and clothes, each with its colour.
    worn: tuple[tuple[BaseGeometry, str], ...] = ()


def _limb(radius: float, *points: Point) -> BaseGeometry:
    return line(*points).buffer(radius, 6)


def _mirrored(area: BaseGeometry) -> BaseGeometry:
    return shapely.transform(area, lambda points: points * (-1, 1))


def _pair(area: BaseGeometry) -> list[BaseGeometry]:
    return [area, _mirrored(area)]


def _figure() -> _View:
    head, neck = ellipse(0, 0.87, 0.135), _limb(0.045, (0, 0.75), (0, 0.62))
    trunk = shapely.box(-0.07, 0.39, 0.07, 0.6).buffer(0.06, 6)
    arm = _limb(0.042, (0.12, 0.61), (0.27, 0.45), (0.38, 0.56))
    fingers = [
        _limb(0.015, (0.4, 0.58), tip) for tip in ((0.34, 0.64), (0.4, 0.68), (0.45, 0.67), (0.48, 0.63))
    ]
    hand = shapely.union_all([ellipse(0.405, 0.59, 0.05), *fingers])
    leg, foot = _limb(0.05, (0.07, 0.36), (0.15, 0.2), (0.13, 0.05)), _limb(0.042, (0.12, 0.01), (0.24, 0.0))
    shorts = shapely.union_all([trunk, *_pair(leg)]).buffer(0.008) & shapely.box(-1, 0.27, 1, 0.39)
    smile = _limb(0.01, (-0.05, 0.825), (-0.02, 0.8), (0.02, 0.8), (0.05, 0.825))
    return _View(
        [shapely.union_all([neck, trunk, *_pair(arm), *_pair(leg)]), *_pair(hand), *_pair(foot), head],
        [*_pair(ellipse(0.05, 0.89, 0.018)), smile, ellipse(0, 0.44, 0.011)],
        {
            "head": _Part(head, (0.16, 0.88), 5),
            "shoulder": _Part(ellipse(0.125, 0.61, 0.065), (0.17, 0.68), 62),
            "arm": _Part(arm - hand, (0.22, 0.6), 75),
            "elbow": _Part(ellipse(0.27, 0.45, 0.06), (0.31, 0.38), -60),
            "tummy": _Part(ellipse(0, 0.48, 0.1, 0.085), (0.11, 0.41), -25),
            "leg": _Part(leg - foot, (0.2, 0.28), 5),
            "knee": _Part(ellipse(0.15, 0.2, 0.065), (0.24, 0.2), 0),
            "foot": _Part(foot, (0.28, 0.05), 40),
        },
        ((shorts, "#8fc1ee"), (head.buffer(0.012) & shapely.box(-1, 0.945, 1, 2), _BROWN)),
    )


def _face(with_tongue: bool) -> _View:
    head, ear = ellipse(0, 0, 0.34, 0.42), ellipse(0.37, 0, 0.075, 0.11)
    curls = [placed(ellipse(0.33, 0, 0.095), 0, 0.11, angle) for angle in range(14, 180, 19)]
    hair = shapely.union_all([*curls, ellipse(0, 0.38, 0.2, 0.08)]) - ellipse(0, 0.06, 0.31, 0.28)
    neck = shapely.box(-0.13, -0.6, 0.13, -0.3)
    eye, brow = ellipse(0.14, 0.06, 0.08, 0.052), _limb(0.014, (0.08, 0.16), (0.14, 0.18), (0.21, 0.16))
    nose = shapely.Polygon([(0, 0), (0.04, -0.09), (-0.04, -0.09)]).buffer(0.025, 6)
    mouth = ellipse(0, -0.18, 0.14, 0.11) & shapely.box(-1, -1, 1, -0.18)
    tongue = _limb(0.075, (0, -0.2), (0, -0.33)) & shapely.box(-1, -1, 1, -0.22)
    return _View(
        [neck, _limb(0.05, (-0.28, -0.6), (0.28, -0.6)), *_pair(ear), head, *_pair(eye), nose, mouth]
        + [tongue] * with_tongue,
        [*_pair(ellipse(0.14, 0.06, 0.028)), *_pair(brow)],
        {
            "hair": _Part(hair, (0.36, 0.4), 20),
            "eye": _Part(eye, (0.22, 0.09), 25),
            "eyebrow": _Part(brow.buffer(0.022, 6), (0.25, 0.19), 25),
            "ear": _Part(ear - head, (0.43, -0.1), -60),
            "nose": _Part(nose, (0.08, -0.1), -15),
            "mouth": _Part(mouth, (0.14, -0.24), -20),
            "tongue": _Part(tongue, (0.09, -0.35), -10),
            "chin": _Part(head & ellipse(0, -0.43, 0.16, 0.105), (0.14, -0.4), -10),
            "forehead": _Part(ellipse(0, 0.265, 0.18, 0.055), (0.19, 0.28), 20),
            "neck": _Part(neck - head & shapely.box(-1, -0.55, 1, 0), (0.15, -0.46), 12),
        },
        ((hair, _BROWN),),
    )


def _hand() -> _View:
    palm = shapely.box(-0.11, 0.2, 0.11, 0.42).buffer(0.11, 6)
    spread = ((-0.165, -0.27, 0.76), (-0.055, -0.1, 0.89), (0.055, 0.06, 0.94), (0.165, 0.22, 0.88))
    fingers = [_limb(0.054, (root, 0.45), (x, y)) for root, x, y in spread]
    thumb = _limb(0.062, (0.16, 0.22), (0.4, 0.45))
    whole = shapely.union_all([palm, thumb, *fingers])
    return _View(
        [shapely.box(-0.13, -0.04, 0.13, 0.2), whole],
        [],
        {
            "hand": _Part(whole, (-0.25, 0.28), 195),
            "finger": _Part(fingers[-1] - palm, (0.29, 0.78), 0),
            "thumb": _Part(thumb - palm, (0.39, 0.33), -60),
        },
    )


def _foot() -> _View:
    sole = (ellipse(0, 0.56, 0.23, 0.2) | ellipse(0.02, 0.12, 0.14)).convex_hull - ellipse(0.33, 0.3, 0.2)
    sizes = (
        (0.16, 0.84, 0.085),
        (0.015, 0.86, 0.055),
        (-0.095, 0.83, 0.05),
        (-0.19, 0.77, 0.045),
        (-0.255, 0.68, 0.04),
    )
    toes = [ellipse(x, y, radius, radius * 1.4) for x, y, radius in sizes]
    return _View([sole, *toes], [], {"toe": _Part(toes[0], (0.27, 0.83), -10)})


@cache
def _views() -> dict[str, _View]:
    views = (_figure(), _face(False), _hand(), _foot())
    return {name: view for view in views for name in view.parts} | {"tongue": _face(True)}


def _arrow(part: _Part) -> BaseGeometry:
    pointing_left = arrow_head(0, 0, 180, 0.15, 0.17) | shapely.box(0.14, -0.026, 0.3, 0.026)
    return placed(pointing_left, *part.tip, part.angle)


def body_picture(asked: BodyPart, mono: bool) -> list[Item]:
    view = _views()[asked.name]
    part = view.parts[asked.name]
    return [
        *(Shape(area, WHITE if mono else "#ffe9cf", BLACK, _PEN) for area in view.areas),
        *(Shape(area, WHITE if mono else colour, BLACK, _PEN) for area, colour in view.worn),
        Shape(part.area, "#808080" if mono else "#f0482f", BLACK, _PEN),
        *([Shape(together(view.marks), BLACK)] if view.marks else []),
        Shape(_arrow(part), BLACK if mono else "#0b57b0", WHITE, 0.008),
    ]
