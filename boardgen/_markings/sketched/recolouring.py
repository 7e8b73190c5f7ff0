"""A sketch in the job's paints, changed where they are too few to show it all."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from boardgen._ground.painting.legibility import distance, lightness, reads_on, shows_on
from boardgen._ground.painting.palette import ASPHALT, PaintColour
from boardgen._markings.sketched.paint_matching import Paints, few_inks, hex_of, is_seen, matched
from boardgen._markings.sketched.sketch import Lettering, Sketch
from boardgen._markings.sketched.stacking import Coat, coats_of, grounds_of, rim_of

#: In millimetres: what a narrow brush paints in one stroke.
RIM = 30.0


class Recoloured(NamedTuple):
    sketch: Sketch
    #: Whether some areas are left bare, or are only outlined.
    is_hollowed: bool


class _Recolouring:
    def __init__(self, sketch: Sketch, texts: Sequence[BaseGeometry], paints: Paints) -> None:
        self.wished, self.texts, self.paints = sketch, texts, paints
        self.coats = coats_of(sketch, texts)
        self.grounds = grounds_of(self.coats)
        self.paint_for = matched(self.coats, self.grounds, paints)
        self.is_as_drawn = all(wish.hex == paint.hex for wish, paint in self.paint_for.items())
        #: By name.
        self.colours: dict[str, PaintColour] = {}
        self.hollow: set[str] = set()

    def _under(self, ground: Coat | None) -> str:
        return self.colours[ground.name].hex if ground and ground.name not in self.hollow else ASPHALT

    def _is_visible(self, paint: PaintColour, grounds: list[Coat | None]) -> bool:
        return all(is_seen(paint.hex, self._under(each)) for each in grounds)

    def _paint(self, coat: Coat, grounds: list[Coat | None]) -> PaintColour:
        """The wish's paint, or else the nearest that shows here. Failing that, its ground makes way."""
        assert coat.colour
        wish, paint = coat.colour.hex, self.paint_for[coat.colour]
        # What was drawn in the colour of its ground is meant to merge with it.
        apart = [each for each in grounds if hex_of(each) != wish]
        if self.is_as_drawn or coat.stage == "fills" or self._is_visible(paint, apart):
            return paint
        if others := [each for each in self.paints if self._is_visible(each, apart)]:
            return min(others, key=lambda each: distance(each.hex, wish))
        self._hollow_out(apart)
        return paint

    def _hollow_out(self, grounds: list[Coat | None]) -> None:
        self.hollow |= {
            each.name
            for each in grounds
            if each and each.stage != "lines" and not each.shape.buffer(-1.25 * RIM, 2).is_empty
        }

    def _choose(self) -> None:
        for coat, grounds in zip(self.coats, self.grounds, strict=True):
            if coat.stage != "numbers":
                self.colours[coat.name] = self._paint(coat, grounds)
            elif not any(all(reads_on(ink.hex, self._under(g)) for g in grounds) for ink in self.paints):
                self._hollow_out(grounds)

    def _shapes(self) -> Sketch:
        """A field inside lines needs no rim, and is left out."""
        wished, colours, hollow = self.wished, self.colours, self.hollow
        figures = [each._replace(colour=colours[each.name]) for each in wished.figures]
        return replace(
            wished,
            fields=[
                each._replace(colour=colours[each.name], rim=RIM * (each.name in hollow))
                for each in wished.fields
                if not (each.is_under_lines and each.name in hollow)
            ],
            lines=[each._replace(colour=colours[f"line-{at}"]) for at, each in enumerate(wished.lines, 1)],
            figures=[
                each._replace(template=f"{each.template}-rim", shape=rim_of(each.shape, RIM))
                if each.name in hollow
                else each
                for each in figures
            ],
        )

    def _on_bare_ground(self, text: Lettering) -> PaintColour | None:
        inks = [each for each in self.paints if reads_on(each.hex, ASPHALT)]
        if not text.colour:
            return max(inks, key=lambda each: lightness(each.hex), default=None)
        wish = self.paint_for.get(text.colour, text.colour).hex
        return min(inks, key=lambda each: distance(each.hex, wish), default=None)

    def _inks(self, sketch: Sketch) -> list[PaintColour | None]:
        if self.hollow:
            seen = [frozenset(map(hex_of, own)) for own in grounds_of(coats_of(sketch, self.texts))]
        else:
            seen = [frozenset(map(self._under, own)) for own in self.grounds]
        seen = seen[len(seen) - len(self.texts) :]
        inks = few_inks(seen, self.paints)
        return [
            self._on_bare_ground(text) if grounds == {ASPHALT} else inks.get(grounds)
            for text, grounds in zip(sketch.letterings, seen, strict=True)
        ]

    def result(self) -> Recoloured | None:
        if not self.is_as_drawn and not any(shows_on(each.hex, ASPHALT) for each in self.paints):
            return None
        self._choose()
        sketch = self._shapes()
        if None in (inks := self._inks(sketch)):
            return None
        letterings = [each._replace(colour=ink) for each, ink in zip(sketch.letterings, inks, strict=True)]
        return Recoloured(replace(sketch, letterings=letterings), bool(self.hollow))


def recoloured(sketch: Sketch, texts: Sequence[BaseGeometry], paints: Paints) -> Recoloured | None:
    """None if these paints are too dark for it. `texts` are the shapes of its letterings."""
    return _Recolouring(sketch, texts, paints).result()
