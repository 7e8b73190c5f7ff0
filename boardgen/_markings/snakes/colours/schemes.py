"""Which colour goes where, in each painting style."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from boardgen._ground.painting.palette import BLACK, BLUE, GREEN, RED, WHITE, YELLOW, PaintColour

StyleName = Literal["lines", "chequer", "full"]
STYLES: tuple[StyleName, ...] = ("lines", "chequer", "full")


class Skin(NamedTuple):
    body: PaintColour
    pattern: PaintColour


@dataclass(frozen=True)
class Scheme:
    """Jumps, signs and a snake's marks have bare asphalt round them. Only numbers, and lines, lie on fills."""

    #: Every colour that it may use, in the order of the lists.
    paints: tuple[PaintColour, ...]
    #: Squares take these in turn, along the diagonals. None leaves a square bare.
    fills: tuple[PaintColour | None, ...]
    #: For the numbers on each of those.
    inks: Mapping[PaintColour | None, PaintColour]
    #: The plain grid's lines; and on other tracks, the wide ones along the way and the narrow ones across it.
    #: All three are None where every square is filled: the bare strips between the fills are then the lines.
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
    #: Fills the start pad, where no line is painted round it.
    pad: PaintColour | None = None


_USUAL = (WHITE, YELLOW, GREEN, BLUE, RED, BLACK)
_GREEN, _RED, _BLUE = Skin(GREEN, YELLOW), Skin(RED, WHITE), Skin(BLUE, WHITE)

USUAL_SCHEMES: dict[StyleName, Scheme] = {
    "lines": Scheme(
        paints=_USUAL,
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
        paints=_USUAL,
        fills=(BLUE, None),
        inks={BLUE: WHITE, None: WHITE},
        lines=WHITE,
        walls=WHITE,
        steps=YELLOW,
        ladders=YELLOW,
        tops=RED,
        skins=(_GREEN, _RED, Skin(RED, YELLOW), Skin(GREEN, WHITE)),
        eyes=WHITE,
        signs=YELLOW,
        arrows=YELLOW,
    ),
    "full": Scheme(
        paints=_USUAL,
        fills=(YELLOW, WHITE, GREEN),
        inks=dict.fromkeys((YELLOW, WHITE, GREEN), BLACK),
        lines=None,
        walls=None,
        steps=None,
        ladders=YELLOW,
        tops=RED,
        skins=(_RED, Skin(BLUE, YELLOW), Skin(RED, YELLOW), _BLUE),
        eyes=WHITE,
        signs=RED,
        arrows=RED,
        pad=WHITE,
    ),
}
