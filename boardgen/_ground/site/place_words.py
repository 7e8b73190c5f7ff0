"""Directions as a site file words them."""

import cmath
import math
import re

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message
from boardgen._ground.pose import heading

_SIDES = {"top": 1j, "bottom": -1j, "left": -1, "right": 1}
_SLANTS = {
    up + across: _SIDES[up] + _SIDES[across] for up in ("top", "bottom") for across in ("left", "right")
}
#: With north at the top.
_COMPASS = {
    **{"north": 1j, "south": -1j, "west": -1, "east": 1},
    **{"northeast": 1 + 1j, "northwest": -1 + 1j, "southeast": 1 - 1j, "southwest": -1 - 1j},
}
_TURNED = re.compile(r"([0-9]{1,3}(?:[.,][0-9]{1,15})?)(?:°|deg|degrees)?(anti|counter)?clockwise")


def _plain(word: str) -> str:
    return re.sub("[ _-]", "", word.lower())


def way_named(word: str, north: float | None) -> complex | None:
    """The unit step towards a side of the drawing, or a point of the compass."""
    if way := (_SIDES | _SLANTS).get(_plain(word)):
        return complex(way) / abs(way)
    if way := _COMPASS.get(_plain(word)):
        return way / abs(way) * heading(north or 0)
    return None


def north_degrees(value: object) -> float:
    """Anticlockwise from the top. A bare number is refused: a compass counts clockwise, and `turn` the other way."""
    text = str(value)[:100].strip()
    word = _plain(text).replace("up", "top").replace("down", "bottom")
    if way := (_SIDES | _SLANTS).get(word):
        return round(math.degrees(cmath.phase(way / 1j))) % 360
    if not text.startswith("-") and (match := _TURNED.fullmatch(word)):
        degrees = float(match[1].replace(",", "."))
        if degrees <= 360:
            return (degrees if match[2] else -degrees) % 360
    if re.fullmatch(r"(0|180|360)(\.0)?°?", text):
        return float(text.rstrip("°")) % 360
    raise BoardgenError(Message("placing.unknown_north", given=shorten(value)))


def north_written(degrees: float) -> str:
    """As `north_degrees` reads it."""
    return f"{round(degrees % 360, 4):.10g} anticlockwise"
