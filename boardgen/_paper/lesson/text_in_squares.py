"""Words set in a space of uneven width, as large as it allows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from boardgen._common.units import POINT
from boardgen._design.layout.lesson_space import Space
from boardgen._drawing.items import Item
from boardgen._drawing.text.fonts import Font
from boardgen._drawing.text.typeset import Style, label

_LEADING, _PARAGRAPH_GAP = 1.13, 0.25
_SHRINK, _PADDING = 0.94, 0.075
#: A long word is condensed this far before it is set smaller than it should be.
_NARROWEST = 0.72
#: A fraction's digits may be this share of the least size: 6 pt against 8.
_LEAST_DIGITS = 0.755


@dataclass(frozen=True)
class Words:
    """A paragraph. `part` is its id, and `share` its size against the others in its square."""

    part: str
    text: str
    font: Font
    colour: str
    share: float = 1

    @property
    def is_one_word(self) -> bool:
        return len(self.text.split()) == 1 and len(self.font.pieces(self.text)) == 1

    def lines(self, breaks_sums: bool = False) -> list[list[str]]:
        """As typed, each in the pieces that may be parted. A sum is misread when it breaks, so it is one piece."""
        return [
            list(self.font.pieces(line))
            if breaks_sums or any(map(str.isalpha, self.font.as_read(line)))
            else [line]
            for line in self.text.split("\n")
        ]


@dataclass(frozen=True)
class SetLine:
    words: Words
    text: str
    size: float
    x: float
    y: float
    stretch: float

    def item(self) -> Item:
        style = Style(self.words.font, self.size / POINT, self.words.colour)
        text = label(self.text, 0, self.y, style, middle=True)
        paragraph = "" if self.words.text.isascii() else self.words.text
        x = self.x - style.width(self.text) * self.stretch / 2
        return replace(text, x=x, stretch=self.stretch, paragraph=paragraph)


@dataclass(frozen=True)
class Setting:
    """Everything is in squares. `size` is that of a paragraph whose share is 1."""

    size: float
    lines: list[SetLine]
    top: float
    bottom: float


@dataclass(frozen=True)
class _Try:
    """How tightly words may be packed."""

    size: float
    least: float
    narrowest: float
    #: Kept free at both ends of a line.
    padding: float
    beside_the_number: bool
    #: Sums, and words that are wider than the square.
    breaks_anything: bool = False


def _from_top(paragraphs: Sequence[Words], space: Space, how: _Try, top: float) -> Setting | None:
    lines, y, middle = [], top, (space.lefts.min() + space.rights.max()) / 2
    for index, words in enumerate(paragraphs):
        font = words.font
        size = max(
            how.least, how.least * _LEAST_DIGITS / font.smallest_share(words.text), how.size * words.share
        )
        height = size * max(_LEADING, font.line_height(words.text))
        y -= _PARAGRAPH_GAP * size * bool(index)
        for pieces in words.lines(how.breaks_anything):
            while pieces:
                if y - height < space.bottom - 1e-9:
                    return None
                left, right = space.span(y, y - height)
                left, right, taken = left + how.padding, right - how.padding, 1
                if (
                    how.breaks_anything
                    and size * font.width(pieces[0].rstrip()) * how.narrowest > right - left
                ):
                    pieces[:1] = font.units(pieces[0])
                while (
                    taken < len(pieces)
                    and size * font.width("".join(pieces[: taken + 1]).rstrip()) <= right - left
                ):
                    taken += 1
                text, pieces = "".join(pieces[:taken]).rstrip(), pieces[taken:]
                if (width := size * font.width(text)) * how.narrowest > right - left:
                    return None
                stretch = min(1, (right - left) / width) if width else 1
                x = min(max(middle, left + width * stretch / 2), right - width * stretch / 2)
                lines.append(SetLine(words, text, size, float(x), y - height * 0.47, stretch))
                y -= height
    return Setting(how.size, lines, top, y)


def _best_setting(paragraphs: Sequence[Words], space: Space, how: _Try, low: bool) -> Setting | None:
    ink = sum(
        each.font.width(each.text.replace("\n", " ")) * (how.size * each.share) ** 2 for each in paragraphs
    )
    if ink * _LEADING * how.narrowest > space.area:
        return None
    steps = range(0 if how.beside_the_number else space.band, len(space.lefts), 1 if low or ink > 0.15 else 2)
    tried = (_from_top(paragraphs, space, how, space.top - step * space.step) for step in steps)
    # The number takes the top of a square, so what looks central is a little lower.
    centre = space.bottom + (space.top - space.bottom) * 0.44

    def ugliness(setting: Setting) -> float:
        off = setting.top - space.bottom if low else abs((setting.top + setting.bottom) / 2 - centre)
        return round(off + 0.04 * len(setting.lines) + 1 - min(line.stretch for line in setting.lines), 6)

    return min((setting for setting in tried if setting and setting.lines), key=ugliness, default=None)


def _tries(most: float, wanted: float, least: float) -> Iterator[_Try]:
    """Ways to pack the words, loosest first. The tightest are tried only at the wanted and the least size."""
    size = max(most, wanted, least)
    while True:
        yield _Try(size, least, 1, min(_PADDING, max(0, size - wanted) / 2), False)
        if size <= wanted or size == least:
            yield _Try(size, least, 1, 0, True)
            yield _Try(size, least, _NARROWEST, 0, True)
        if size <= least:
            yield _Try(size, least, _NARROWEST, 0, True, breaks_anything=True)
            return
        size = max(size * _SHRINK, wanted if size > wanted else least, least)


def largest_setting(
    paragraphs: Sequence[Words], space: Space, most: float, wanted: float, least: float, low: bool = False
) -> Setting | None:
    """From `most` down to `least`, and at `wanted` if it can be done. `low` puts the words at the foot."""
    return next(
        filter(None, (_best_setting(paragraphs, space, how, low) for how in _tries(most, wanted, least))),
        None,
    )
