"""One task on a strip: its number, picture, words and answer, measured and drawn."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from boardgen._common.units import POINT
from boardgen._documents.task_pictures import picture_aspect, picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, legible_on, mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.typeset import Align, Style, centred, label, wrapped_height
from boardgen._paper.pack.strip.entries import Entry
from boardgen._paper.pack.strip.ten_frames import frames_size, ten_frames
from boardgen._themes.look import Look

#: `line` has all in a row. `tile` has the answer under the rest. `side` is a tile with its picture beside it.
Arrangement = Literal["line", "tile", "side"]

_PAD, _LEADING, _WIDE = 0.8, 1.16, 1.4
#: A spare task's picture is asked from the strip, so it must be read and not only recognised.
_LEAST_ASKED_PICTURE = 13.0
#: In ems: a sum up to this long stays on one line, since it is misread when it breaks.
_LONGEST_WHOLE_SUM = 14


class _Widths(NamedTuple):
    least: float
    natural: float


def tint(look: Look, paleness: float) -> str:
    return mix("#707070" if look.mono else look.theme.title, WHITE, paleness)


class Cells:
    """The cells of one strip, at one size of type and of picture. Widths include their padding."""

    def __init__(self, entries: Sequence[Entry], look: Look, points: float, picture_side: float) -> None:
        self._look, self._picture_side = look, picture_side
        self._regular = Style(look.fonts.regular, points, look.theme.ink, _LEADING)
        self._bold = Style(look.fonts.bold, points, look.theme.ink, _LEADING)
        self._line, self._pitch = self._bold.line_height, min(self._bold.size * 0.6, picture_side * 0.16)
        self._pitch = max(self._pitch, look.min_text * POINT * 0.6)
        self._widths, self._text_height = cache(self._measure_widths), cache(self._measure_height)
        self._picture_size = cache(self._measure_picture)
        self._number = self._bold.width("0" * max(len(entry.label) for entry in entries)) + 2 * _PAD
        # Answers line up in a column that suits nine in ten.
        usual = len(entries) * 9 // 10
        self._usual_text = sorted(self._widths(entry.text, False).natural for entry in entries)[usual]
        self._usual_answer = sorted(self._answer_widths(entry).natural for entry in entries)[usual]

    def _style(self, text: str, is_bold: bool) -> Style:
        return (self._bold if is_bold else self._regular).suiting(text)

    def _measure_widths(self, text: str, is_bold: bool) -> _Widths:
        if not text:
            return _Widths(0, 0)
        style, lines = self._style(text, is_bold), text.split("\n")
        natural = max(map(style.width, lines))
        if natural <= _LONGEST_WHOLE_SUM * style.size and not any(map(str.isalpha, text)):
            least = natural
        else:
            least = max(
                style.width(word.rstrip(" ")) for line in lines for word in style.font.pieces(line or " ")
            )
        return _Widths(least + 2 * _PAD + 0.01, natural + 2 * _PAD + 0.01)

    def _measure_height(self, text: str, is_bold: bool, width: float) -> float:
        return wrapped_height(text, self._style(text, is_bold), width - 2 * _PAD) if text else 0

    def _height_of(self, text: str, is_bold: bool, width: float) -> float:
        return self._text_height(text, is_bold, min(width, self._widths(text, is_bold).natural))

    def _measure_picture(self, picture: bytes | None, is_asked: bool) -> tuple[float, float]:
        """Wide pictures, such as a row of coins, get the same area as square ones."""
        if not picture:
            return 0, 0
        side = max(self._picture_side, _LEAST_ASKED_PICTURE * is_asked)
        aspect = picture_aspect(picture)
        stretch = min(3, aspect) ** 0.5 if aspect > _WIDE else 1
        return side * stretch + _PAD, side / stretch + _PAD / 2

    def _picture(self, entry: Entry) -> tuple[float, float]:
        return self._picture_size(entry.picture, entry.is_asked_from_strip)

    def _dots(self, entry: Entry) -> tuple[float, float]:
        if entry.dots is None:
            return 0, 0
        width, height = frames_size(entry.dots, self._pitch)
        return width + _PAD, height + _PAD / 2

    def _answer_widths(self, entry: Entry) -> _Widths:
        (least, natural), dots = self._widths(entry.answer, True), self._dots(entry)[0]
        return _Widths(least + dots, natural + dots)

    def _answer_height(self, entry: Entry, width: float) -> float:
        across, up = self._dots(entry)
        return max(up, self._height_of(entry.answer, True, width - across))

    def _lead(self, entry: Entry, arrangement: Arrangement) -> float:
        """The width of the number and the box to tick, which a tile has under its number."""
        is_beside = entry.has_box and not (arrangement == "tile" and entry.picture)
        return self._number + self._line * is_beside

    def _answer_column(self, entry: Entry, room: float) -> float:
        """In a line, where the words and the answer share `room`."""
        if not entry.text:
            return room
        spare = room - self._usual_text - self._usual_answer
        wanted = self._usual_answer + spare / 2 if spare > 0 else self._usual_answer
        wanted = min(wanted, max(room * 0.5, room - self._usual_text))
        return max(
            self._answer_widths(entry).least, min(wanted, room - self._widths(entry.text, False).least)
        )

    def least_width(self, entry: Entry, arrangement: Arrangement) -> float:
        """Any narrower, and a word would break."""
        lead, picture = self._lead(entry, arrangement), self._picture(entry)[0]
        text, answer = self._widths(entry.text, False).least, self._answer_widths(entry).least
        if arrangement == "line":
            return lead + picture + text + answer
        if arrangement == "side" or not picture:
            return picture + max(lead + text, answer)
        return max(lead + picture, text, answer)

    def height(self, entry: Entry, arrangement: Arrangement, width: float) -> float:
        lead, (across, up) = self._lead(entry, arrangement), self._picture(entry)
        if arrangement == "line":
            room = width - lead - across
            column = self._answer_column(entry, room)
            words = self._height_of(entry.text, False, room - column)
            return max(self._line, up, words, self._answer_height(entry, column))
        if arrangement == "side" or not entry.picture:
            words = max(self._line, self._height_of(entry.text, False, width - across - lead))
            return max(up, words + self._answer_height(entry, width - across))
        head = max(up, self._line * (1 + entry.has_box))
        return head + self._height_of(entry.text, False, width) + self._answer_height(entry, width)

    def _boxes(self, entry: Entry, arrangement: Arrangement, box: Box) -> tuple[Box, Box, Box, Box]:
        """For the number, the picture, the words and the answer."""
        after_lead, across = box.left + self._lead(entry, arrangement), self._picture(entry)[0]
        if arrangement == "line":
            start = after_lead + across
            split = box.right - self._answer_column(entry, box.right - start)
            edges = (box.left, after_lead, start, split, box.right)
            number, picture, words, answer = (
                Box(edges[at], box.bottom, edges[at + 1], box.top) for at in range(4)
            )
            return number, picture, words, answer
        spare = box.height - self.height(entry, arrangement, box.width)
        is_side = arrangement == "side" or not entry.picture
        right = box.right - across * is_side
        split = (
            box.bottom + self._answer_height(entry, right - box.left) + min(spare / 3, 1) * bool(entry.answer)
        )
        answer = Box(box.left, box.bottom, right, split)
        if is_side:
            words = Box(after_lead, split, right, box.top)
            return words._replace(left=box.left, right=after_lead), box._replace(left=right), words, answer
        words = Box(box.left, split, right, split + self._height_of(entry.text, False, box.width))
        number = Box(box.left, box.top - self._line, after_lead, box.top)
        return number, Box(after_lead, words.top, right, box.top), words, answer

    def _answer(self, entry: Entry, box: Box, align: Align) -> list[Item]:
        items: list[Item] = [Shape(box.polygon(0.8), tint(self._look, 0.76))]
        if entry.dots is not None:
            width = self._answer_widths(entry).natural
            left = box.left + (box.width - width) / 2 * (align == "centre")
            box = box._replace(left=left, right=left + width - self._dots(entry)[0])
            items += ten_frames(entry.dots, box.right, box.centre[1], self._pitch, self._look)
        return items + centred(entry.answer, box.inset(_PAD, 0), self._bold, align)

    def draw(self, entry: Entry, arrangement: Arrangement, box: Box) -> list[Item]:
        """Cells are told apart by their shading, since a line might be taken for one to cut."""
        look, (number, picture, words, answer) = self._look, self._boxes(entry, arrangement, box)
        align: Align = "centre" if entry.picture and arrangement != "line" else "left"
        # In a badge, so that square 1 with 9 × 3 is not read as 19 × 3.
        x, y = number.left + self._number / 2, number.centre[1]
        badge, fill = Box(x, y, x, y).inset(-self._number / 2 + 0.15, -self._line / 2), look.theme.title
        # A spare's badge is hollow, so that it is not taken for a square's.
        fill, edge = (WHITE, look.theme.ink) if entry.is_spare else (fill, None)
        figures = Style(look.fonts.bold, self._bold.points, legible_on(fill))
        items: list[Item] = [
            Shape(box.polygon(0.8), tint(look, 0.92)),
            Shape(badge.polygon(1), fill, edge, 0.2),
            label(entry.label, x, y, figures, "centre", middle=True),
        ]
        if entry.has_box:
            is_beside = number.width > self._number + 0.01
            x, y = (number.right - self._line / 2, y) if is_beside else (number.centre[0], y - self._line)
            tick_box = Box(x, y, x, y).inset(-self._line * 0.4).polygon(0.4)
            items.append(Shape(tick_box, WHITE, look.theme.ink, 0.25))
        if entry.picture:
            items += picture_items(entry.picture, picture.inset(_PAD / 2, _PAD / 4), look)
        if entry.text:
            items += centred(entry.text, words.inset(_PAD, 0), self._regular, align)
        return items + (self._answer(entry, answer, align) if entry.answer else [])
