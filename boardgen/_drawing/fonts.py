"""Fonts: what they can print, how wide it comes out, and its outline."""

import io
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb
from shapely.geometry.base import BaseGeometry

from boardgen._base.errors import BoardgenError, shorten
from boardgen._base.files import MEGABYTE, Source, read_file
from boardgen._base.messages import Message
from boardgen._drawing.bundled_fonts import fira_sans
from boardgen._drawing.runs import GlyphRun, Run, inked
from boardgen._drawing.shapes import placed, together
from boardgen._drawing.shaping import BOX as BOX
from boardgen._drawing.shaping import FontStack, Undrawable, line_width, shaped_line
from boardgen._drawing.typeface import BOLD, REGULAR, Typeface, faces_in, is_whole

BUNDLED_FONT = "fira-sans"
MOST_FONT_BYTES = 30 * MEGABYTE

Listener = Callable[[Message], None]


class Font:
    """A face, backed by others for what it lacks. Every measure is for a type size of 1.

    `tell` gets a note whenever text is set in a face that the user would not expect.
    """

    def __init__(self, name: str, stack: FontStack, tell: Listener | None = None) -> None:
        self.name = name
        self._stack = stack
        self._tell = tell
        self._known_faces = {stack.first}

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
            runs = shaped_line(text, self._stack, "" if paragraph == text else paragraph)
        except Undrawable as error:
            raise _undrawable(error.letter, text) from None
        for run in runs:
            if isinstance(run, GlyphRun) and run.face not in self._known_faces:
                self._note(run.face)
        return runs

    def width(self, text: str) -> float:
        try:
            return line_width(text, self._stack)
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
        elif self._tell and self._stack.first is not fira_sans(self._stack.weight):
            self._tell(Message("fonts.bundled_font", own=self.name, font=face.family).about("font"))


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


def tidied(text: str) -> str:
    """With accents joined to their letters, invisible marks dropped, and odd spaces made plain."""
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    # Text copied from the web may have no breakable space at all. Only a number such as 10 000 needs to hold.
    text = re.sub(r"(?<!\d)\xa0|\xa0(?!\d)", " ", text)
    return "".join(
        " " if letter.isspace() and letter not in "\n\xa0" else letter
        for letter in text
        if letter not in "\xad\u200b\u2060\ufe0f\ufeff"
    )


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


def load_fonts(source: Source | None = None, tell: Listener | None = None) -> Fonts:
    """The user's font or else Fira Sans, backed by the bundled fonts and then the system's."""
    if source is None or (isinstance(source, str) and source.lower().replace(" ", "-") == BUNDLED_FONT):
        name, regular, bold = "Fira Sans", fira_sans(REGULAR), fira_sans(BOLD)
    else:
        file = read_file(source, MOST_FONT_BYTES, "font")
        name = Path(file.name).name
        regular, bold = _own_faces(name, file.data)
    return Fonts(Font(name, FontStack(regular, REGULAR), tell), Font(name, FontStack(bold, BOLD), tell))
