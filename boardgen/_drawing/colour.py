"""Colours, written as `#rrggbb`."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message

BLACK = "#000000"
WHITE = "#ffffff"


def _parse(text: object) -> str:
    match = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", str(text).strip().lower())
    if not match:
        raise BoardgenError(Message("drawing.not_a_colour", text=shorten(text)))
    return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))


#: A colour in a user's file.
Colour = Annotated[str, BeforeValidator(_parse)]


def rgb(colour: str) -> tuple[float, float, float]:
    return int(colour[1:3], 16) / 255, int(colour[3:5], 16) / 255, int(colour[5:7], 16) / 255


@lru_cache(1024)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    pairs = zip(rgb(colour), rgb(other), strict=True)
    return "#" + "".join(f"{round(255 * (own + (added - own) * share)):02x}" for own, added in pairs)


def luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(colour: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(colour), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible_on(ground: str, dark: str = BLACK, light: str = WHITE) -> str:
    return max(dark, light, key=lambda colour: contrast(colour, ground))
