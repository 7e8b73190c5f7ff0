"""A family side by side. Those who are asked about are filled in, under an arrow. An adult is 1 tall."""

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.colour import BLACK, WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.pictures.picture_specs import Relative
from boardgen._drawing.shapes import arrow_head, ellipse, line, placed, together
from boardgen._drawing.transform import moved

_HOME = {"dad": 0, "mum": 1.04, "brother": 0.35, "sister": 0.68}
_VISIT = {"grandpa": 0, "grandma": 0.84, "sister": 0.42}
_WITH_BABY = {"dad": 0, "mum": 0.96, "baby": 0.47}
_SEVERAL = {
    "parents": ("dad", "mum"),
    "grandparents": ("grandpa", "grandma"),
    "children": ("brother", "sister"),
    "family": tuple(_HOME),
}
#: The middle of each head above the ground.
_HEIGHTS = {
    "dad": 0.9,
    "mum": 0.86,
    "grandpa": 0.84,
    "grandma": 0.78,
    "brother": 0.47,
    "sister": 0.47,
    "baby": 0.4,
}
_HEAD = 0.125


def _stroke(radius: float, *points: tuple[float, float]) -> BaseGeometry:
    return line(*points).buffer(radius, 4)


def _body(name: str) -> tuple[BaseGeometry, BaseGeometry]:
    """The limbs, and the clothes over them. A baby has wheels and a pram."""
    if name == "baby":
        pram = ellipse(0, 0.32, 0.24, 0.2) & shapely.box(-1, 0, 1, 0.32)
        return together(ellipse(x, 0.065, 0.065) for x in (-0.12, 0.12)), pram
    neck = _HEIGHTS[name] - _HEAD
    half = 0.045 + neck * 0.075
    arms = [
        _stroke(0.025, (side * half * 0.8, neck - 0.05), (side * (half + 0.07), neck * 0.52))
        for side in (-1, 1)
    ]
    legs = [
        _stroke(half * 0.4, (side * half * 0.55, neck / 2), (side * half * 0.6, 0.03)) for side in (-1, 1)
    ]
    if name in ("mum", "grandma", "sister"):
        hem, flare = neck * 0.27, half + 0.075
        dress = shapely.Polygon([(-half * 0.6, neck), (half * 0.6, neck), (flare, hem), (-flare, hem)])
        return together(arms + legs), dress
    return together(arms), shapely.union_all([shapely.box(-half, neck * 0.45, half, neck), *legs])


def _hair(name: str) -> tuple[BaseGeometry, BaseGeometry]:
    """Behind the face and over it, about the middle of the head."""
    cap = ellipse(0, 0.005, _HEAD + 0.01) & shapely.box(-1, 0.06, 1, 1)
    beard = ellipse(0, -0.03, 0.11, 0.15) & shapely.box(-1, -1, 1, -0.045)
    behind = {
        "mum": _stroke(0.155, (0, 0), (0, -0.07)),
        "grandma": ellipse(0, 0.17, 0.065),
        "grandpa": together(ellipse(x, 0.03, 0.04) for x in (-0.125, 0.125)),
        "sister": together(ellipse(x, 0.04, 0.042, 0.075) for x in (-0.145, 0.145)),
    }
    over = {"grandpa": beard, "baby": ellipse(0, _HEAD, 0.02, 0.035)}
    return behind.get(name, cap), over.get(name, cap)


def _person(name: str, is_asked: bool, mono: bool) -> list[Item]:
    is_old, height = name.startswith("grand"), _HEIGHTS[name]
    ink, pen = (BLACK, 0.02) if is_asked else ("#808080", 0.014)
    skin = "#ffe9cf" if is_asked and not mono else WHITE
    clothes = ("#707070" if mono else "#f0482f") if is_asked else WHITE
    hair = WHITE if is_old or not is_asked else BLACK if mono else "#6b4020"
    (limbs, outfit), (behind, over) = _body(name), _hair(name)
    features = [ellipse(x, 0.005, 0.016, corners=12) for x in (-0.05, 0.05)]
    features.append(_stroke(0.008, (-0.04, -0.06), (0, -0.078), (0.04, -0.06)))
    head = [
        Shape(ellipse(0, 0, _HEAD), skin, ink, pen),
        Shape(over, hair, ink, pen),
        Shape(together(features), ink),
    ]
    if is_old:
        head.append(Shape(together(ellipse(x, 0.005, 0.045) for x in (-0.05, 0.05)), None, ink, 0.012))
    items = [Shape(placed(behind, 0, height), hair, ink, pen), Shape(limbs, skin, ink, pen)]
    dressed = [Shape(outfit, clothes, ink, pen)]
    if is_old:
        side = -1 if name == "grandpa" else 1
        cane = ((0.16, 0.35), (0.18, 0.39), (0.22, 0.39), (0.24, 0.35), (0.24, 0))
        dressed.append(Shape(line(*((side * x, y) for x, y in cane)), None, ink, 0.028))
    face = moved(head, 0, height)
    return [*items, *face, *dressed] if name == "baby" else [*items, *dressed, *face]


def family_picture(relative: Relative, mono: bool) -> list[Item]:
    asked = _SEVERAL.get(relative.name, (relative.name,))
    scene = next(scene for scene in (_HOME, _VISIT, _WITH_BABY) if asked[0] in scene)
    items: list[Item] = []
    for name, x in sorted(scene.items(), key=lambda each: each[0] in asked):
        items += moved(_person(name, name in asked, mono), x, 0)
        if name in asked and relative.name != "family":
            tip = _HEIGHTS[name] + (0.26 if name == "grandma" else 0.18)
            arrow = arrow_head(x, tip, -90, 0.13, 0.2) | shapely.box(
                x - 0.035, tip + 0.1, x + 0.035, tip + 0.2
            )
            items.append(Shape(arrow, BLACK if mono else "#0b57b0"))
    return items
