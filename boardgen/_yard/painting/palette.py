"""Ground colours, and how each style uses them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

StyleName = Literal["lines", "chequer", "full"]


class Colour(NamedTuple):
    name: str
    ral: str
    #: The screen's nearest match.
    hex: str


WHITE = Colour("white", "9016", "#f1f0ea")
YELLOW = Colour("yellow", "1023", "#f7b500")
GREEN = Colour("green", "6018", "#57a639")
BLUE = Colour("blue", "5015", "#1f7fc0")
RED = Colour("red", "3020", "#cc1f1a")
BLACK = Colour("black", "9005", "#0e0e10")
PALETTE = (WHITE, YELLOW, GREEN, BLUE, RED, BLACK)
ASPHALT = "#3b3d42"


@dataclass(frozen=True)
class Style:
    #: For the two kinds of square in a chequer; None leaves the asphalt bare.
    fills: tuple[Colour | None, Colour | None]
    lines: Colour
    ladders: Colour
    snakes: tuple[Colour, ...]


STYLES: dict[StyleName, Style] = {
    "lines": Style((None, None), WHITE, YELLOW, (GREEN, RED, BLUE)),
    "chequer": Style((WHITE, None), WHITE, BLUE, (GREEN, RED)),
    "full": Style((WHITE, YELLOW), BLACK, BLUE, (GREEN, RED)),
}
