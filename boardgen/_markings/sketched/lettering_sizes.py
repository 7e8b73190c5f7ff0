"""Which set of stencils each lettering gets, so that a job cuts few of them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from boardgen._drawing.text.fonts import Font
from boardgen._markings.lettering.digit_sets import DigitSet, LentDigits, NewSet, OwnDigits, is_number
from boardgen._markings.lettering.numerals import Numerals
from boardgen._markings.sketched.sketch import Lettering, Sketch

#: In millimetres. A firm meets the same few sizes in job after job.
_HEIGHTS = (40, 50, 60, 70, 80, 90, 100, 120, 150, 180, 200, 250, 300, 350, 400, 500, 600, 800)
#: The least share of its height that a lettering keeps so as to use another game's stencils.
_LEAST_SHARE = 0.75
#: Lower ones will do where they save many stencils, or the firm asks for its own.
_LEAST_SHARE_OF_MANY, _MANY, _LEAST_SHARE_OF_OWN = 0.6, 30, 0.5
#: Against its height. A wider font is squeezed, so that its letters stay in their fields.
_WIDEST_W = 1.3


class Size(NamedTuple):
    """A game's numbers, or its letters, that may be this high."""

    game: str
    are_numbers: bool
    height: float

    @classmethod
    def of(cls, game: str, lettering: Lettering) -> "Size":
        return cls(game, is_number(lettering.text), round(lettering.height, 3))

    def takes(self, height: float, least_share: float) -> bool:
        return least_share * self.height - 1e-6 <= height <= self.height + 1e-6


def _rung(height: float) -> float:
    return max((each for each in _HEIGHTS if each <= height), default=int(height))


def _shared_heights(sizes: Iterable[Size]) -> dict[Size, float]:
    """From the highest down, each set takes in all that it can."""
    left, found = sorted(sizes, key=lambda each: -each.height), dict[Size, float]()
    while left:
        highest = left[0]
        group = [highest, *(each for each in left[1:] if highest.takes(_rung(each.height), _LEAST_SHARE))]
        found |= dict.fromkeys(group, _rung(group[-1].height))
        left = [each for each in left if each not in found]
    return found


def _letters(font: Font, height: float) -> Numerals:
    return Numerals(font, height / font.cap_height, min(1.0, _WIDEST_W * font.cap_height / font.advance("W")))


def _at_hand(
    size: Size, texts: set[str], lent: Sequence[LentDigits], own: OwnDigits | None
) -> DigitSet | None:
    if own and size.takes(own.numerals.height, _LEAST_SHARE_OF_OWN):
        return own
    share = _LEAST_SHARE_OF_MANY if len(texts) >= _MANY else _LEAST_SHARE
    suited = (each for each in lent if size.takes(each.numerals.height, share) and all(map(each.has, texts)))
    return max(suited, key=lambda each: each.numerals.height, default=None)


def chosen_sets(
    sketches: Mapping[str, Sketch], font: Font, lent: Sequence[LentDigits], own_height: float | None
) -> dict[Size, DigitSet]:
    """The firm's own digits come first, then those that are `lent`, and then new ones."""
    texts: dict[Size, set[str]] = {}
    for game, sketch in sketches.items():
        for lettering in sketch.letterings:
            texts.setdefault(Size.of(game, lettering), set()).add(lettering.text)
    digits = Numerals.of(font, 2, 1)
    own = OwnDigits(digits.at_height(own_height)) if own_height else None
    found: dict[Size, DigitSet] = {
        size: at_hand
        for size in texts
        if size.are_numbers and (at_hand := _at_hand(size, texts[size], lent, own))
    }
    for are_numbers in (True, False):
        waiting = [size for size in texts if size.are_numbers == are_numbers and size not in found]
        for size, height in _shared_heights(waiting).items():
            found[size] = NewSet(digits.at_height(height) if are_numbers else _letters(font, height))
    return found
