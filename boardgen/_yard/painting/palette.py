"""Ground colours, and how each style uses them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

StyleName = Literal["lines", "chequer", "full"]


class PaintColour(NamedTuple):
    name: str
    ral: str
    #: The screen's nearest match.
    hex: str


WHITE = PaintColour("white", "9016", "#f1f0ea")
YELLOW = PaintColour("yellow", "1023", "#f7b500")
GREEN = PaintColour("green", "6018", "#57a639")
BLUE = PaintColour("blue", "5015", "#1f7fc0")
RED = PaintColour("red", "3020", "#cc1f1a")
BLACK = PaintColour("black", "9005", "#0e0e10")
PALETTE = (WHITE, YELLOW, GREEN, BLUE, RED, BLACK)
ASPHALT = "#3b3d42"


@dataclass(frozen=True)
class PaintStyle:
    #: For the two kinds of square in a chequer; None leaves the asphalt bare.
    fills: tuple[PaintColour | None, PaintColour | None]
    lines: PaintColour
    ladders: PaintColour
    snakes: tuple[PaintColour, ...]
    #: On any track but the plain grid: the wide lines along the way, and the narrow ones across it.
    walls: PaintColour
    steps: PaintColour


STYLES: dict[StyleName, PaintStyle] = {
    "lines": PaintStyle((None, None), WHITE, YELLOW, (GREEN, RED, BLUE), WHITE, BLUE),
    "chequer": PaintStyle((WHITE, None), WHITE, BLUE, (GREEN, RED), YELLOW, WHITE),
    "full": PaintStyle((WHITE, YELLOW), BLACK, BLUE, (GREEN, RED), BLACK, WHITE),
}
