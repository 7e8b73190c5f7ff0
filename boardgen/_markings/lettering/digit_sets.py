"""Sets of stencils for digits or letters of one height. Parts have their origin on the baseline."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from boardgen._drawing.box import Box
from boardgen._ground.stencils.kit import KitOrder
from boardgen._ground.stencils.parts import Part, cross
from boardgen._markings.lettering.numerals import Numerals, merged_outline
from boardgen._markings.lettering.sheets import pair_sheets, single_digit

#: The parts for one text, each with its distance from the left end of the baseline.
Spelling = list[tuple[Part, float]]


def is_number(text: str) -> bool:
    return text.isascii() and text.isdigit()


def middle_of(numerals: Numerals, text: str) -> complex:
    """From the left end of its baseline. Accents and tails do not count, so that neighbours stand level."""
    return complex(Box(*merged_outline(numerals, text).bounds).centre[0], numerals.height / 2)


def _singly(parts: Iterable[Part], text: str, numerals: Numerals) -> Spelling:
    return [(part, numerals.advance(text[:place])) for place, part in enumerate(parts)]


@dataclass(frozen=True, eq=False)
class LentDigits:
    """A set that another game's kit holds."""

    numerals: Numerals
    parts: Mapping[str, Part]
    #: Of its parts' names.
    ending: str
    #: The numbers that have a sheet and a size of their own.
    wholes: Mapping[str, tuple[Part, Numerals]]

    def _names(self, text: str) -> list[str]:
        if self.parts[f"digit-1{self.ending}"].is_template or len(text) == 1:
            return [f"digit-{digit}{self.ending}" for digit in text]
        return [f"tens-{text[0]}{self.ending}", f"units-{text[1:]}{self.ending}"]

    def has(self, text: str) -> bool:
        return text in self.wholes or all(name in self.parts for name in self._names(text))

    def numerals_for(self, text: str) -> Numerals:
        return self.wholes[text][1] if text in self.wholes else self.numerals

    def spelling(self, text: str) -> Spelling:
        if text in self.wholes:
            return [(self.wholes[text][0], 0)]
        parts = [self.parts[name] for name in self._names(text)]
        if parts[0].window.is_empty:
            return _singly(parts, text, self.numerals)
        return [(part, self.numerals.advance(text[0])) for part in parts]


@dataclass(frozen=True)
class OwnDigits:
    """A firm's single digits, as far as they are known: their height, and the font's shapes."""

    numerals: Numerals

    def numerals_for(self, text: str) -> Numerals:
        return self.numerals

    def spelling(self, text: str) -> Spelling:
        parts = (single_digit(f"digit-{digit}", digit, self.numerals) for digit in text)
        return _singly((replace(each, is_template=False) for each in parts), text, self.numerals)


@dataclass(frozen=True)
class NewSet:
    """Digits or letters that are cut for this job."""

    numerals: Numerals

    def numerals_for(self, text: str) -> Numerals:
        return self.numerals


DigitSet = LentDigits | OwnDigits | NewSet


def _in_ascii(letter: str) -> str:
    """Ą is `a-ogonek`, Ж is `cyrillic-zhe`, and a is `small-a`."""
    words = re.findall(r"\w+", unicodedata.name(letter, f"u{ord(letter):04x}").lower())
    return "-".join(word for word in words if word not in ("latin", "capital", "letter", "with"))


class NewParts:
    """The fewest parts that paint these texts of one set."""

    def __init__(self, numerals: Numerals, texts: Iterable[str], order: KitOrder) -> None:
        self.numerals, self.order, self.texts = numerals, order, sorted(set(texts))

    def _named(self, part: Part, name: str) -> Part:
        return replace(part, name=f"{name}-{self.numerals.height:.0f}mm", is_kept=False)

    def _whole(self, text: str, is_template: bool) -> Part:
        if is_number(text):
            name = f"{'number' if text[1:] else 'digit'}-{text}"
        else:
            name = "-".join(["letters" if text[1:] else "letter", *map(_in_ascii, text)])
        opening, guides = merged_outline(self.numerals, text), cross(middle_of(self.numerals, text))
        sheet = None if is_template else Box(*opening.bounds)
        return self._named(Part("", opening, guides, is_template, least_sheet=sheet), name)

    def _paired(self) -> dict[str, Spelling]:
        """Nothing, unless pairs take fewer sheets than whole numbers."""
        texts = [text for text in self.texts if is_number(text) and len(text) == 2]
        leads = sorted({text[0] for text in texts})
        if len(leads) + len({text[1] for text in texts}) >= len(texts):
            return {}
        tens, units = pair_sheets(self.numerals, leads, self.order.bridge, self.order.border, 0)
        tens = {lead: self._named(part, f"tens-{lead}") for lead, part in tens.items()}
        units = {digit: self._named(part, f"units-{digit}") for digit, part in units.items()}
        return {
            text: [(part, self.numerals.advance(text[0])) for part in (tens[text[0]], units[text[1]])]
            for text in texts
        }

    def _traced(self, text: str) -> Spelling:
        if not is_number(text):
            return [(self._whole(text, is_template=True), 0)]
        digits = (replace(single_digit("", digit, self.numerals), least_sheet=None) for digit in text)
        named = (self._named(part, f"digit-{digit}") for part, digit in zip(digits, text, strict=True))
        return _singly(named, text, self.numerals)

    @cached_property
    def spellings(self) -> dict[str, Spelling]:
        """Sheets to paint through; or templates, where they are of card or the stock is too small."""
        if self.order.kind != "none":
            paired = self._paired()
            found = {text: paired.get(text) or [(self._whole(text, False), 0)] for text in self.texts}
            if self.order.holds([part for spelling in found.values() for part, _ in spelling]):
                return found
        return {text: self._traced(text) for text in self.texts}
