"""Which of some paints can be told from others, or from the ground."""

from collections.abc import Iterable, Sequence

from boardgen._ground.painting.legibility import differs, ratio, reads_on, shows_on
from boardgen._ground.painting.palette import ASPHALT, PaintColour

Paints = Sequence[PaintColour]


def under(fill: PaintColour | None) -> str:
    return fill.hex if fill else ASPHALT


def apart(paints: Paints, others: Iterable[PaintColour | None]) -> list[PaintColour]:
    hexes = [other.hex for other in others if other]
    return [each for each in paints if all(differs(each.hex, other) for other in hexes)]


def bright(paints: Paints) -> list[PaintColour]:
    return [each for each in paints if shows_on(each.hex, ASPHALT)]


def ink_on(paints: Paints, *fills: PaintColour | None) -> PaintColour | None:
    """The paint in which numbers read best on all of these, if any will do. None is bare asphalt."""
    inks = [each for each in paints if all(reads_on(each.hex, under(fill)) for fill in fills)]
    return max(inks, key=lambda ink: min(ratio(ink.hex, under(fill)) for fill in fills), default=None)


def inks_on(paints: Paints, *fills: PaintColour | None) -> dict[PaintColour | None, PaintColour]:
    """One for all if there is one, since each colour of numbers is a round of the board. Empty if none reads."""
    shared = ink_on(paints, *fills)
    inks = {fill: ink for fill in fills if (ink := shared or ink_on(paints, fill))}
    return inks if len(inks) == len(fills) else {}
