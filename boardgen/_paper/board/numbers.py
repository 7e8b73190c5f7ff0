"""A square's number, set in the box that the layout keeps clear for it."""

from boardgen._design.layout.number_spots import SPOTS
from boardgen._design.layout.square_space import SquareSpace
from boardgen._drawing.items import Text
from boardgen._drawing.text.fonts import Font


def number_stretch(font: Font, digits: int, width: float, size: float) -> float:
    """One squeeze for all numbers of a length, so that one stencil serves each digit in a wide font too."""
    widest = max(map(font.advance, "0123456789"))
    return min(1.0, width / (size * digits * widest))


def number(room: SquareSpace, square: int, font: Font, colour: str) -> Text:
    box, text = room.number_box(square), str(square)
    size = box.height / font.cap_height
    stretch = number_stretch(font, len(text), box.width, size)
    left = box.left + SPOTS[room.spot(square)][0] * (box.width - size * stretch * font.width(text))
    return Text(text, left, box.bottom, size, font, colour, stretch=stretch, id=f"number-{square}")
