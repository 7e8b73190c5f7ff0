"""Fonts: what they can print, how wide it comes out, and its outline."""

import io
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb
from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import MEGABYTE, Source, read_file
from boardgen._common.messages import Message
from boardgen._drawing.shapes import placed, together
from boardgen._drawing.text.bundled_fonts import fira_sans, title_face
from boardgen._drawing.text.direction import Span, sums_in
from boardgen._drawing.text.formulas import formulas_in, joined_at_formulas, joined_over
from boardgen._drawing.text.latex import STORED_FORMULA, in_one_line
from boardgen._drawing.text.line_breaks import graphemes, unbreakable_pieces
from boardgen._drawing.text.runs import DrawnRun, GlyphRun, Run, inked
from boardgen._drawing.text.shaping import FontStack, Undrawable, line_width, shaped_line
from boardgen._drawing.text.signs import BOX as BOX
from boardgen._drawing.text.tidy_text import tidied
from boardgen._drawing.text.typeface import BOLD, REGULAR, Typeface, faces_in, is_whole

BUNDLED_FONT = "fira-sans"
MOST_FONT_BYTES = 30 * MEGABYTE
#: Between the tall pieces of two lines, in type sizes.
_LINE_GAP = 0.24

Listener = Callable[[Message], None]


class Font:
    """A face, backed by others for what it lacks. Every measure is for a type size of 1.

    `tell` gets a note whenever text is set in a face that the user would not expect. `credit` is the credit for
    emoji in the print's language. Typed formulas are set only in text that is part of `maths`, so "Page 1/2" is
    safe. Likewise LaTeX is set only if it is among `stored`.
    """

    def __init__(
        self,
        name: str,
        stack: FontStack,
        tell: Listener | None = None,
        credit: str = "",
        maths: str = "",
        stored: frozenset[str] = frozenset(),
    ) -> None:
        self.name = name
        self.credit = credit
        self._stack = stack
        self._tell = tell
        self._maths = maths
        self._stored = stored
        self._known_faces = {stack.first}

    def _sets_maths(self, text: str) -> bool:
        return bool(self._maths and formulas_in(text) and " ".join(text.split()) in self._maths)

    def _stored_in(self, text: str) -> list[Span]:
        found = STORED_FORMULA.finditer(text) if self._stored else ()
        return [each.span() for each in found if each[1] in self._stored]

    def _stack_for(self, text: str) -> FontStack:
        if not (self._maths or self._stored):
            return self._stack
        if self._stored_in(text):
            return self._stack._replace(latex=True)
        return self._stack._replace(maths=True) if self._sets_maths(text) else self._stack

    @cached_property
    def _without_maths(self) -> "Font":
        return Font(self.name, self._stack, self._tell, self.credit, stored=self._stored)

    @property
    def for_measuring(self) -> "Font":
        """The same object in every job that measures alike, so that what one has measured serves the next."""
        return _silent_font(self.name, self._stack, self._maths, self._stored)

    @cached_property
    def for_titles(self) -> "Font":
        """The rounder font for titles. A user's own font is kept."""
        if self._stack.first is not fira_sans(self._stack.weight, self._stack.first.single_storey):
            return self
        return Font("Baloo 2", self._stack._replace(first=title_face()), None, self.credit)

    def suiting(self, paragraph: str) -> "Font":
        """The font for the lines of this paragraph: it sets formulas only if the paragraph is maths."""
        return self._without_maths if self._maths and not self._sets_maths(paragraph) else self

    def _formulas(self, text: str) -> list[DrawnRun]:
        if not (self._maths or self._stored):
            return []
        lines = (line for line in text.split("\n") if self._stored_in(line) or self._sets_maths(line))
        return [run for line in lines for run in self.runs(line) if isinstance(run, DrawnRun)]

    def reach(self, text: str) -> tuple[float, float]:
        """How far its formulas go below and above the baseline; zeros if it has none."""
        if not (boxes := [run.outline.bounds for run in self._formulas(text)]):
            return 0, 0
        return min([0, *(box[1] for box in boxes)]), max([0, *(box[3] for box in boxes)])

    def line_height(self, text: str) -> float:
        """What each line needs when it is centred on the middle of its capitals; 0 for ordinary text."""
        bottom, top = self.reach(text)
        return top and 2 * max(top - self.cap_height / 2, self.cap_height / 2 - bottom) + _LINE_GAP

    def smallest_share(self, text: str) -> float:
        """The size of the text's smallest digits as a share of the type size; 1 without formulas."""
        return min((run.smallest for run in self._formulas(text)), default=1)

    def held_spans(self, line: str) -> list[Span]:
        """Stored formulas and Hebrew sums, which stay on one line."""
        stored = self._stored_in(line)
        return stored + sums_in(line, stored)

    def pieces(self, line: str) -> Sequence[str]:
        """The pieces after which a line may break."""
        pieces, held = unbreakable_pieces(line), self.held_spans(line)
        return joined_over(pieces, held) if held else pieces

    def as_read(self, text: str) -> str:
        """The text for a reader who cannot see its formulas."""
        return in_one_line(text) if self._stored_in(text) else text

    def units(self, word: str) -> list[str]:
        """The pieces that no line break may split: grapheme clusters, formulas and Hebrew sums."""
        units = joined_at_formulas(graphemes(word)) if self._sets_maths(word) else graphemes(word)
        return joined_over(units, self.held_spans(word))

    @property
    def data(self) -> bytes:
        """The file of the first face."""
        return bytes(self._stack.first.face.blob.data)

    @cached_property
    def cap_height(self) -> float:
        """The height of a flat-topped capital or numeral."""
        return float(self.outline("7").bounds[3])

    def runs(self, text: str, paragraph: str = "") -> tuple[Run, ...]:
        """One line, from left to right. `paragraph` is the text that it was wrapped from."""
        try:
            runs = shaped_line(text, self._stack_for(text), "" if paragraph == text else paragraph)
        except Undrawable as error:
            raise _undrawable(error.letter, text) from None
        for run in runs:
            if isinstance(run, GlyphRun) and run.face not in self._known_faces:
                self._note(run.face)
        return runs

    def width(self, text: str) -> float:
        try:
            return line_width(text, self._stack_for(text))
        except Undrawable as error:
            raise _undrawable(error.letter, text) from None

    def advance(self, letter: str) -> float:
        return self.width(letter)

    def outline(self, text: str) -> BaseGeometry:
        parts = [placed(shape, x, y) if x or y else shape for shape, x, y in inked(self.runs(text))]
        return parts[0] if len(parts) == 1 else together(parts)

    def _note(self, face: Typeface) -> None:
        self._known_faces.add(face)
        if self._tell and face.installed:
            self._tell(Message("fonts.system_font", font=shorten(face.family)).about("font"))
        elif self._tell and self._stack.first is not fira_sans(
            self._stack.weight, self._stack.first.single_storey
        ):
            self._tell(Message("fonts.bundled_font", own=self.name, font=face.family).about("font"))


@lru_cache(maxsize=8)
def _silent_font(name: str, stack: FontStack, maths: str, stored: frozenset[str]) -> Font:
    return Font(name, stack, maths=maths, stored=stored)


@dataclass(frozen=True)
class Fonts:
    regular: Font
    bold: Font


def _undrawable(letter: str, text: str) -> BoardgenError:
    code = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
    if letter.isprintable():
        return BoardgenError(
            Message("fonts.undrawable", letter=letter, code=code, text=shorten(text, 30)), "font"
        )
    return BoardgenError(Message("fonts.unprintable", code=code, text=shorten(text, 30)), "font")


def printable(text: str, font: Font, place: object, field: str | None = None) -> str:
    """A user's text, ready to set. `place` names it in the error for a character that cannot be."""
    text = tidied(text)
    try:
        for line in text.split("\n"):
            font.runs(line)
    except BoardgenError as error:
        raise BoardgenError(error.message.at(place), field) from None
    return text


def _unpacked(data: bytes) -> bytes:
    """A web font as the file that it was made from; nothing if it is damaged."""
    from fontTools.ttLib import TTFont

    try:
        font, stream = TTFont(io.BytesIO(data), recalcTimestamp=False), io.BytesIO()
        font.flavor = None
        font.save(stream)
    except Exception:  # fontTools raises many types on a damaged file.
        return b""
    return stream.getvalue()


@lru_cache(maxsize=4)
def _own_faces(name: str, data: bytes) -> tuple[Typeface, ...]:
    """Regular and bold. From a collection they come from the family of its first face."""
    data = _unpacked(data) if data[:3] == b"wOF" else data
    file, chosen = hb.Blob(data), []
    for weight in (REGULAR, BOLD):
        faces = faces_in(file, weight) if is_whole(data) else []
        if not faces or not faces[0].face.glyph_count:
            raise BoardgenError(Message("fonts.damaged").at(name), "font")
        family = [
            (face.unlikeness(weight), n) for n, face in enumerate(faces) if face.family == faces[0].family
        ]
        face = faces[min(family)[1]]
        for digit in "0123456789":
            if not face.glyph_for(digit) or face.outline(face.glyph_for(digit)).is_empty:
                raise BoardgenError(Message("fonts.no_digit", digit=digit).at(name), "font")
        chosen.append(face)
    regular, bold = chosen
    # One face is embedded once.
    return regular, regular if (regular.face.index, regular.axes) == (bold.face.index, bold.axes) else bold


def load_fonts(
    source: Source | None = None,
    tell: Listener | None = None,
    *,
    mono: bool = False,
    for_beginners: bool = False,
    credit: str = "",
    maths: Iterable[str] = (),
    with_latex: Iterable[str] = (),
) -> Fonts:
    """The user's font or else Fira Sans, backed by the bundled fonts and then the system's.

    `maths` are the texts whose typed formulas are set, and `with_latex` those that hold stored ones.
    """
    if source is None or (isinstance(source, str) and source.lower().replace(" ", "-") == BUNDLED_FONT):
        name, regular, bold = "Fira Sans", fira_sans(REGULAR, for_beginners), fira_sans(BOLD, for_beginners)
    else:
        file = read_file(source, MOST_FONT_BYTES, "font")
        name = Path(file.name).name
        regular, bold = _own_faces(name, file.data)
    texts = "\n".join(" ".join(text.split()) for text in dict.fromkeys(maths) if formulas_in(text))
    stored = frozenset(latex for text in with_latex for latex in STORED_FORMULA.findall(text))
    return Fonts(
        Font(name, FontStack(regular, REGULAR, mono), tell, credit, texts, stored),
        Font(name, FontStack(bold, BOLD, mono), tell, credit, texts, stored),
    )
