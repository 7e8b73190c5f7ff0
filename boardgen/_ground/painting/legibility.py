"""Whether one paint can be told from another, at standing height."""

import math
from functools import lru_cache

from boardgen._drawing.colour import contrast, rgb

#: WCAG's ratio for large type.
LEAST_NUMBER_CONTRAST = 3.0
#: A shape shows by its lightness alone, or by less of that and a clearly different colour.
_SHAPE_CONTRAST, _COLOURED_SHAPE_CONTRAST = 2.0, 1.4
#: Distances in CIELAB: two colours that nobody confuses, and a large area that can be made out.
_APART, _DISCERNIBLE = 35.0, 18.0
#: The most chroma that passes as white, grey or black.
GREYEST = 11.0
#: From linear sRGB to XYZ, as shares of D65's white.
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


@lru_cache(maxsize=512)
def _lab(colour: str) -> tuple[float, float, float]:
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb(colour)]
    shares = (sum(weight * level for weight, level in zip(row, linear, strict=True)) for row in _TO_XYZ)
    x, y, z = (math.cbrt(share) if share > 0.008856 else 7.787 * share + 16 / 116 for share in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def lightness(colour: str) -> float:
    """From 0 to 100."""
    return _lab(colour)[0]


def chroma(colour: str) -> float:
    """0 for a grey, and about 80 for a strong paint."""
    return math.hypot(*_lab(colour)[1:])


def distance(colour: str, other: str) -> float:
    return math.dist(_lab(colour), _lab(other))


@lru_cache(maxsize=512)
def ratio(colour: str, other: str) -> float:
    return contrast(colour, other)


def reads_on(ink: str, ground: str) -> bool:
    """For numbers."""
    return ratio(ink, ground) >= LEAST_NUMBER_CONTRAST


@lru_cache(maxsize=512)
def differs(colour: str, other: str) -> bool:
    return ratio(colour, other) >= _SHAPE_CONTRAST or distance(colour, other) >= _APART


@lru_cache(maxsize=512)
def shows_on(colour: str, ground: str) -> bool:
    """For lines and narrow shapes, which hue alone does not carry."""
    return differs(colour, ground) and ratio(colour, ground) >= _COLOURED_SHAPE_CONTRAST


def tints(fill: str, ground: str) -> bool:
    """For a whole square."""
    return distance(fill, ground) >= _DISCERNIBLE
