"""Which colour goes where, in each painting style."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from boardgen._ground.painting.palette import (
    BLACK,
    BLUE,
    BROWN,
    EMERALD,
    GREEN,
    LEMON,
    MINT,
    NAVY,
    PINK,
    RED,
    WHITE,
    YELLOW,
    PaintColour,
)

StyleName = Literal["lines", "chequer", "full"]
STYLES: tuple[StyleName, ...] = ("lines", "chequer", "full")


class Skin(NamedTuple):
    body: PaintColour
    pattern: PaintColour


@dataclass(frozen=True)
class Scheme:
    """The paint for each part of a board."""

    #: Every colour that it may use, in the order of the lists.
    paints: tuple[PaintColour, ...]
    #: Squares take these in turn, along the diagonals. None leaves a square bare.
    fills: tuple[PaintColour | None, ...]
    #: For the numbers on each of those.
    inks: Mapping[PaintColour | None, PaintColour]
    #: The plain grid's lines; and on other tracks, the wide ones along the way and the narrow ones across it.
    #: All three are None where bare strips between the fills are the lines.
    lines: PaintColour | None
    walls: PaintColour | None
    steps: PaintColour | None
    ladders: PaintColour
    #: The arrowhead on a ladder, where the track does not show which way is up.
    tops: PaintColour
    #: Snakes take these in turn.
    skins: tuple[Skin, ...]
    eyes: PaintColour
    #: The start, the finish and the tasks' markers.
    signs: PaintColour
    arrows: PaintColour
    #: Fills the start pad, where every square is filled.
    pad: PaintColour | None = None


_BASIC = (WHITE, YELLOW, GREEN, BLUE, RED)
_GREEN, _RED, _BLUE = Skin(GREEN, YELLOW), Skin(RED, WHITE), Skin(BLUE, WHITE)

#: Light, so that strong snakes stand out; warm and cool by turns, so that neighbours differ most.
_SQUARES = (LEMON, MINT, PINK, WHITE)

#: No shape has the colour of a square or a line, so any shape may lie anywhere.
USUAL_SCHEMES: dict[StyleName, Scheme] = {
    "lines": Scheme(
        paints=_BASIC,
        fills=(None,),
        inks={None: WHITE},
        lines=WHITE,
        walls=WHITE,
        steps=BLUE,
        ladders=YELLOW,
        tops=RED,
        skins=(_GREEN, Skin(RED, YELLOW), _BLUE),
        eyes=WHITE,
        signs=YELLOW,
        arrows=YELLOW,
    ),
    "chequer": Scheme(
        paints=(*_BASIC, MINT, BLACK),
        fills=(BLUE, None),
        inks={BLUE: WHITE, None: WHITE},
        lines=WHITE,
        walls=WHITE,
        steps=MINT,
        ladders=YELLOW,
        tops=RED,
        skins=(_GREEN, _RED, Skin(RED, YELLOW), Skin(GREEN, WHITE)),
        eyes=WHITE,
        signs=YELLOW,
        arrows=YELLOW,
    ),
    "full": Scheme(
        paints=(*_SQUARES, BROWN, RED, NAVY, EMERALD),
        fills=_SQUARES,
        inks=dict.fromkeys(_SQUARES, NAVY),
        lines=None,
        walls=None,
        steps=None,
        ladders=BROWN,
        tops=NAVY,
        skins=(_RED, Skin(NAVY, WHITE), Skin(EMERALD, WHITE)),
        eyes=WHITE,
        signs=RED,
        arrows=RED,
        pad=LEMON,
    ),
}
