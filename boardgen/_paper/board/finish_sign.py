"""The word for the finish: on a tab that points at the last square, or in that square where it is enclosed."""

from boardgen._board.track import UP, Track
from boardgen._common.units import POINT
from boardgen._design.layout.square_space import SquareSpace
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import arrow_head, star
from boardgen._drawing.text.typeset import label
from boardgen._paper.board.start_place import LETTERS, OUTLINE, start_place, stretch
from boardgen._paper.scenery.scene import figure
from boardgen._themes.look import Look

TAB = 0.46
_NEAR = 0.055
#: In a square, smaller letters than these are lost.
_LEAST_INSIDE = 0.13


def _prize(box: Box, look: Look) -> list[Item]:
    if picture := figure(look, "finish", box):
        return [Group(picture, "finish-picture")]
    (x, y), radius = box.centre, min(box.width, box.height) * 0.53
    return [Shape(star(x, y - radius * 0.08, radius), WHITE, look.edge(look.theme.finish), OUTLINE)]


def _tab_edge(track: Track) -> tuple[float, int]:
    """The edge that the waiting pawns leave free, and the way out from it."""
    return (0, -1) if start_place(track).side == UP else (track.rows, 1)


def _tab(track: Track, look: Look, least_letters: float, points_at_square: bool) -> list[Item]:
    """The finish's tab on the frame. If it cannot point at the last square, it gives that square's number."""
    word, colour = look.words("board.finish"), look.theme.finish
    word = word if points_at_square else f"{word}: {track.squares}"
    style = look.bold(LETTERS / POINT).within(word, min(2.2, max(track.columns - 0.5, 1.1)))
    style = style.at(max(style.points, least_letters / POINT))
    (edge, out), x = _tab_edge(track), track.centre(track.squares)[0]
    left, right = stretch(x, max(1.0, style.width(word) + 0.36), track.columns)
    near, far = edge + out * _NEAR, edge + out * max(TAB, _NEAR + style.points * POINT * 1.1)
    box = Box(left, min(near, far), right, max(near, far))
    shape = box.polygon(0.14)
    if points_at_square:
        shape |= arrow_head(x, near - out * 0.115, -90 * out, 0.13, 0.26)
    return [
        Shape(shape, colour, look.edge(colour), OUTLINE, id="finish"),
        label(word, *box.centre, style, "centre", middle=True),
    ]


def _in_square(room: SquareSpace, look: Look, least_letters: float) -> list[Item]:
    """The word for the finish inside the last square; nothing if it would be too small to read."""
    if not (box := room.free_box(room.track.squares)):
        return []
    word = look.words("board.finish")
    style = look.bold(min(0.24, box.height * 0.8) / POINT).within(word, box.width)
    if (size := style.points * POINT) < max(least_letters, _LEAST_INSIDE):
        return []
    above = box._replace(bottom=box.bottom + size)
    if above.height < 0.22:
        return [label(word, *box.centre, style, "centre", middle=True)]
    return [*_prize(above, look), label(word, box.centre[0], box.bottom + size * 0.1, style, "centre")]


def finish_sign(room: SquareSpace, look: Look, least_letters: float) -> list[Item]:
    track = room.track
    edge, out = _tab_edge(track)
    is_at_edge = track.centre(track.squares)[1] + out / 2 == edge
    is_own = "finish" in look.theme.own_pictures
    if not is_at_edge and not is_own and (inside := _in_square(room, look, least_letters)):
        return inside
    box, clear = room.marker_box(track.squares)
    return _tab(track, look, least_letters, is_at_edge) + (_prize(box, look) if clear or is_own else [])
