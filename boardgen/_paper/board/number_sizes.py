"""How large a square's number must be to be read, and where it stands once it has grown to that."""

from boardgen._board.track import Track
from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.text.fitting import SMALLEST_SIZE
from boardgen._drawing.text.fonts import Font
from boardgen._paper.lesson.type_sizes import LEAST_POINTS
from boardgen._themes.look import Look

#: Digits are condensed no further than this.
NARROWEST = 0.8
#: In squares: a number stays this far inside its own, so that neighbours never read as one.
INSET = 0.07
#: In squares: unless it must, a number grows no further than this.
_MODEST = 0.22
#: In squares: a narrower number is not condensed.
_WIDE = 0.5


def least_lettering(look: Look) -> float:
    """In millimetres: nothing that a pupil reads is smaller."""
    return max(SMALLEST_SIZE, look.min_text * POINT * 1.001)


def least_number(look: Look, side: float) -> float:
    """In millimetres, in a square of `side`."""
    return max(least_lettering(look), min(LEAST_POINTS * POINT * 1.001, _MODEST * side))


def grown_number(track: Track, square: int, box: Box, font: Font, size: float) -> Box:
    """The ink of a number that grows from `box` to `size`, towards the middle of its square. All in squares."""
    natural, height = size * font.width(str(square)), size * font.cap_height
    width = min(natural, max(natural * NARROWEST, box.width, _WIDE), 1 - 2 * INSET)
    (x, y), room = track.centre(square), Box(0, 0, 1, 1).inset(INSET).moved(*track.cell(square))
    left = box.left if box.centre[0] < x else box.right - width
    bottom = box.bottom if box.centre[1] < y else box.top - height
    left, bottom = (
        min(max(left, room.left), room.right - width),
        min(max(bottom, room.bottom), room.top - height),
    )
    return Box(left, bottom, left + width, bottom + height)
