"""The paints of a whole job, where each game may list its own."""

from collections.abc import Iterable

from boardgen._ground.painting.palette import PaintColour

#: Each is a tin to buy, and batches to mix.
MOST_JOB_COLOURS = 12


def is_same_tin(paint: PaintColour, other: PaintColour) -> bool:
    return paint.hex == other.hex or (bool(paint.ral) and paint.ral == other.ral)


class JobPaints:
    """One tin is one paint with one name, however it was typed. The first to be met keeps its name."""

    def __init__(self, first: Iterable[PaintColour] = ()) -> None:
        self._known = list(first)

    def _known_as(self, paint: PaintColour) -> PaintColour:
        if same := next((each for each in self._known if is_same_tin(each, paint)), None):
            return same
        if any(each.hue == paint.hue for each in self._known):
            paint = paint._replace(name=f"{paint.hue}-{paint.code}")
        self._known.append(paint)
        return paint

    def of(self, paints: Iterable[PaintColour]) -> tuple[PaintColour, ...]:
        return tuple(dict.fromkeys(map(self._known_as, paints)))
