"""Words of a given size, set in a space of uneven width."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from boardgen._design.layout.lesson_space import Space
from boardgen._drawing.items import Text
from boardgen._drawing.text.fonts import Font

_LEADING = 1.13
#: So many times the gap between two lines is added between paragraphs.
_PARAGRAPH_GAP = 2.5
#: From the top of a line to the middle of its capitals, as a share of its height.
_MIDDLE = 0.47
#: Between two choices on a line, in sizes of the type.
_CHOICE_GAP = 0.9
#: The number takes the top of a square, so what looks central is a little lower.
_CENTRE = 0.44


class _Piece(NamedTuple):
    """What no line break parts. Measures are in sizes of the type."""

    text: str
    width: float
    #: With the space after it.
    advance: float


@dataclass(frozen=True)
class Words:
    """A paragraph, whose id is `part`. Choices stand one to a line, or several with four spaces between."""

    part: str
    text: str
    font: Font
    is_choices: bool = False
    #: Kept free before each line for a marker, in sizes of the type.
    indent: float = 0

    def _measured(self, pieces: Sequence[str]) -> list[_Piece]:
        return [_Piece(each, self.font.width(each.rstrip()), self.font.width(each)) for each in pieces]

    @cached_property
    def lines(self) -> list[list[_Piece]]:
        """As typed. A sum is misread when it breaks, so it is one piece."""
        return [
            self._measured(
                self.font.pieces(line) if any(map(str.isalpha, self.font.as_read(line))) else [line]
            )
            for line in self.text.split("\n")
        ]

    @cached_property
    def lines_with_sums_parted(self) -> list[list[_Piece]]:
        return [self._measured(self.font.pieces(line)) for line in self.text.split("\n")]

    @cached_property
    def choices(self) -> list[list[list[_Piece]]]:
        """By line, and then from left to right."""
        return [
            [self._measured(self.font.pieces(choice)) for choice in line.split("    ")]
            for line in self.text.split("\n")
        ]

    @cached_property
    def formula_height(self) -> float:
        """0 for ordinary text."""
        return self.font.line_height(self.text)

    @property
    def is_one_piece(self) -> bool:
        return len(self.lines) == 1 and len(self.lines[0]) == 1


class Packing(NamedTuple):
    """How tightly words may be packed."""

    #: Kept free at both ends of a line, in sizes of the type.
    padding: float = 0
    beside_the_number: bool = False
    #: How far a line is condensed to take one more word, and how far to hold a single long one.
    condensed: float = 1
    narrowest: float = 1
    #: The least distance between baselines, in sizes of the type.
    leading: float = _LEADING
    parts_sums: bool = False


LOOSE = Packing(padding=0.12)
#: For what would otherwise need a card, loosest first.
TIGHT = (
    Packing(0, False, 1, 0.85),
    Packing(0, False, 0.92, 0.85, 1.06),
    Packing(0, True, 1, 0.72),
    Packing(0, True, 0.88, 0.72, 1.04),
    Packing(0, True, 0.88, 0.72, 1.04, parts_sums=True),
)


class SetLine(NamedTuple):
    words: Words
    text: str
    #: The middle of the line, halfway up its capitals.
    x: float
    y: float
    width: float


@dataclass(frozen=True)
class Setting:
    """Everything is in squares."""

    size: float
    lines: list[SetLine]
    top: float
    bottom: float

    def texts(self, colour: str) -> Iterator[tuple[str, Text]]:
        """Each line, after the id of its paragraph."""
        for words, text, x, y, width in self.lines:
            font, whole = words.font, "" if words.text.isascii() else words.text
            line = Text(text, x - width / 2, y - self.size * font.cap_height / 2, self.size, font, colour)
            natural = self.size * font.width(text)
            yield (
                words.part,
                replace(line, stretch=width / natural if natural > width + 1e-9 else 1, paragraph=whole),
            )


@lru_cache(maxsize=64)
def _edges(space: Space) -> tuple[list[float], list[float]]:
    """As lists, which are much quicker than arrays for a few slices at a time."""
    return space.lefts.tolist(), space.rights.tolist()


def _span(space: Space, top: float, bottom: float) -> tuple[float, float]:
    lefts, rights = _edges(space)
    first = min(max(0, int((space.top - top) / space.step + 1e-6)), len(lefts) - 1)
    last = max(first + 1, int((space.top - bottom) / space.step + 1 - 1e-6))
    return max(lefts[first:last]), min(rights[first:last])


def holds_box(space: Space, width: float, height: float) -> bool:
    tops = (space.top - step * space.step for step in range(len(space.lefts)))
    spans = (_span(space, top, top - height) for top in tops if top - height >= space.bottom - 1e-9)
    return any(right - left >= width for left, right in spans)


def _next_line(pieces: Sequence[_Piece], room: float, how: Packing) -> tuple[str, float, int] | None:
    """Its text, its width and the count of its pieces; None if the first word is too wide."""
    width, used, taken = pieces[0].width, pieces[0].advance, 1
    if width * how.narrowest > room:
        return None
    for piece in pieces[1:]:
        if (used + piece.width) * how.condensed > room:
            break
        width, used, taken = used + piece.width, used + piece.advance, taken + 1
    return "".join(piece.text for piece in pieces[:taken]).rstrip(), min(width, room), taken


@dataclass
class _Setter:
    """Sets paragraphs one under another, from `y` down. Each step says whether there was room for it."""

    space: Space
    size: float
    how: Packing
    y: float
    lines: list[SetLine]

    def _room(self, height: float) -> tuple[float, float] | None:
        if self.y - height < self.space.bottom - 1e-9:
            return None
        left, right = _span(self.space, self.y, self.y - height)
        return left + self.how.padding * self.size, right - self.how.padding * self.size

    def _centred(self, width: float, left: float, right: float) -> float:
        lefts, rights = _edges(self.space)
        return min(max((min(lefts) + max(rights)) / 2, left + width / 2), right - width / 2)

    def prose(self, words: Words) -> bool:
        height = self.size * max(self.how.leading, words.formula_height)
        for pieces in words.lines_with_sums_parted if self.how.parts_sums else words.lines:
            while pieces:
                room = self._room(height)
                if not room or not (
                    line := _next_line(pieces, (room[1] - room[0]) / self.size - words.indent, self.how)
                ):
                    return False
                text, width, pieces = line[0], line[1] * self.size, pieces[line[2] :]
                indent = words.indent * self.size
                x = self._centred(width + indent, *room) + indent / 2
                self.lines.append(SetLine(words, text, x, self.y - height * _MIDDLE, width))
                self.y -= height
        return True

    def _choice_lines(self, words: Words, room: float) -> list[tuple[str, int, float, float]] | None:
        """Each line's text, row, indent and width, in sizes of the type."""
        across, lines, row = max(map(len, words.choices)), [], 0
        widest = max(sum(piece.advance for piece in each) for line in words.choices for each in line)
        column = min(widest + 1e-6, (room - _CHOICE_GAP * (across - 1)) / across)
        for line in words.choices:
            first = row
            for place, pieces in enumerate(line):
                # What runs on hangs under the choice's first word.
                own_row, indent, hang = first, 0.0, words.font.width(pieces[0].text[:3])
                while pieces:
                    if not (found := _next_line(pieces, column - indent, self.how)):
                        return None
                    lines.append((found[0], own_row, place * (column + _CHOICE_GAP) + indent, found[1]))
                    pieces, own_row, indent = pieces[found[2] :], own_row + 1, hang
                row = max(row, own_row)
        return lines

    def choices(self, words: Words) -> bool:
        """As one block, so that their letters stand in a column."""
        size, height, rows = (
            self.size,
            self.size * max(self.how.leading, words.formula_height),
            len(words.choices),
        )
        while room := self._room(rows * height):
            if not (lines := self._choice_lines(words, (room[1] - room[0]) / size)):
                return False
            if (needed := 1 + max(row for _, row, _, _ in lines)) > rows:
                rows = needed
                continue
            whole = size * max(indent + width for _, _, indent, width in lines)
            left = self._centred(whole, *room) - whole / 2
            self.lines += [
                SetLine(
                    words,
                    text,
                    left + (indent + width / 2) * size,
                    self.y - height * (row + _MIDDLE),
                    width * size,
                )
                for text, row, indent, width in lines
            ]
            self.y -= needed * height
            return True
        return False


def _from_top(
    paragraphs: Sequence[Words], space: Space, size: float, how: Packing, top: float
) -> Setting | None:
    setter = _Setter(space, size, how, top, [])
    for index, words in enumerate(paragraphs):
        setter.y -= _PARAGRAPH_GAP * (how.leading - 1) * size * bool(index)
        if not (setter.choices if words.is_choices else setter.prose)(words):
            return None
    return Setting(size, setter.lines, top, setter.y) if setter.lines else None


def on_one_line(words: Words, space: Space, size: float, how: Packing, baseline: float) -> Setting | None:
    top = baseline + size * (words.font.cap_height / 2 + max(how.leading, words.formula_height) * _MIDDLE)
    found = _from_top([words], space, size, how, top) if top <= space.top else None
    return found if found and len(found.lines) == 1 else None


def settings(paragraphs: Sequence[Words], space: Space, size: float, how: Packing) -> Iterator[Setting]:
    """Every way that they fit, from the highest down."""
    ink = sum(piece.width for words in paragraphs for line in words.lines for piece in line) * size**2
    if ink * how.leading * how.narrowest <= space.area:
        for step in range(0 if how.beside_the_number else space.band, len(space.lefts)):
            if (top := space.top - step * space.step) - space.bottom < ink * how.leading * how.narrowest:
                return
            if found := _from_top(paragraphs, space, size, how, top):
                yield found


def best_setting(
    paragraphs: Sequence[Words], space: Space, size: float, how: Packing, low: bool
) -> Setting | None:
    """In the middle of the space, or if `low`, at its foot."""
    centre = space.bottom + (space.top - space.bottom) * _CENTRE

    def ugliness(setting: Setting) -> float:
        off = setting.top - space.bottom if low else abs((setting.top + setting.bottom) / 2 - centre)
        return round(off + 0.04 * len(setting.lines), 6)

    return min(settings(paragraphs, space, size, how), key=ugliness, default=None)
