"""What surrounds the squares: the frame, and a place on it for the board's id."""

from shapely.geometry.base import BaseGeometry

from boardgen._board.track import DOWN, LEFT, UP, Track
from boardgen._drawing.box import Box
from boardgen._drawing.items import Shape
from boardgen._paper.board.finish_sign import TAB
from boardgen._paper.board.start_place import OUTLINE, start_place
from boardgen._themes.look import Look

FRAME = 0.26
#: A stretch of the frame this long holds the board's id.
_SIGNATURE = 1.4


def extent(track: Track, waiting: Box | None = None) -> Box:
    """`waiting` is the start, if it has grown to hold the pawns."""
    place = start_place(track)
    below, above = (TAB, FRAME) if place.side == UP else (FRAME, TAB)
    framed = Box(-FRAME, -below, track.columns + FRAME, track.rows + above)
    return Box(*(framed.polygon() | (waiting or place.box).polygon()).bounds).inset(-OUTLINE / 2)


def signature_strip(track: Track, waiting: Box, free_height: float) -> Box:
    """A stretch of the frame that nothing else uses: along the bottom if there is room, or else up a side.

    The sides are free up to `free_height`.
    """
    place, strips = start_place(track), []
    if place.side == DOWN:
        strips = [
            Box(waiting.right + 0.15, -FRAME, track.columns, 0),
            Box(0, -FRAME, waiting.left - 0.15, 0),
        ]
    elif place.side != UP:
        strips = [Box(0, -FRAME, track.columns, 0)]
    upright = Box(-FRAME, 0, 0, free_height)
    upright = upright.moved(track.columns + FRAME, 0) if place.side == LEFT else upright
    return next((strip for strip in strips if strip.width >= _SIGNATURE), upright)


def frame_round(outline: BaseGeometry, look: Look) -> Shape:
    return Shape(outline.buffer(FRAME, 8), look.theme.frame, look.edge(look.theme.frame), OUTLINE)
