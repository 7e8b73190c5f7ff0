"""The finish: its word and a cup between two stars, or as much of that as the last square has room for."""

from collections.abc import Iterable, Iterator
from itertools import product

import numpy as np
import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from boardgen._board.proportions import NUMBER_INSET
from boardgen._design.layout.square_space import SquareSpace
from boardgen._drawing.shapes import as_pairs, placed, polygon, star
from boardgen._ground.painting.painting import MotifStamp
from boardgen._ground.pose import Pose, pose, posed
from boardgen._markings.snakes.painting import motifs
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.number_sizes import room_for_last_number
from boardgen._themes.look import Look

#: In squares, by template: the width of the word, and the most height of its capitals.
_WORDS = {"finish": (0.81, 0.2), "finish-small": (0.56, 0.15)}
#: How much taller than in their font letters may be drawn.
_MOST_STRETCH = 1.35
#: Letters that are smaller before stretching are not read or cut: in squares, and in millimetres.
_LEAST_LETTERS, _LEAST_LETTERS_MM = 0.09, 22.0
_CLEAR = 0.03
_STARS_OUT = 0.31 + 0.02j
#: Places to try, from the square's middle.
_OFFSETS = np.linspace(-0.34, 0.34, 35).round(2)


def _cup() -> BaseGeometry:
    """Centred on the origin. Its handles are open below, so that it needs no bridges."""
    turns = np.radians(np.linspace(0, -75, 8))
    bowl = 0.115 * np.cos(turns) + 1j * (0.1 + 0.14 * np.sin(turns))
    foot = [0.026 - 0.09j, 0.06 - 0.115j, 0.1 - 0.115j, 0.1 - 0.165j]
    half = np.concatenate(([0.115 + 0.165j], bowl, foot))
    handle = shapely.LineString([(0.1, 0.125), (0.18, 0.125), (0.18, 0.075), (0.165, 0.04), (0.14, 0.017)])
    handles = shapely.buffer([handle, scale(handle, -1, origin=(0, 0))], 0.017, quad_segs=3)
    return shapely.union_all([polygon(np.concatenate((half, -half.conjugate()[::-1]))), *handles])


def finish_motifs(look: Look, side: float) -> dict[str, BaseGeometry]:
    """In squares. A word that would be too small is left out."""
    found = {"cup": placed(_cup(), 0, 0, scale=0.87), "star-tiny": star(0, 0, 0.095)}
    text, font = look.words("board.finish").strip(), look.fonts.bold
    for name, (width, height) in _WORDS.items() if text else ():
        word = motifs.word(text, font, width, height)
        natural = min(height, word.bounds[3] - word.bounds[1])
        if natural >= max(_LEAST_LETTERS, _LEAST_LETTERS_MM / side):
            word = scale(word, 1, min(_MOST_STRETCH, height / natural))
            found[name] = posed(word, pose(-complex(*word.envelope.centroid.coords[0])))
    return found


class _LastSquare:
    """Places are in squares, from its middle."""

    def __init__(self, painting: BoardPainting, room: SquareSpace) -> None:
        board, side = painting.board, painting.side
        self.painting, cell = painting, painting.cell(board.track.squares)
        self.middle, self.inside = complex(*cell.centre), cell.inset(NUMBER_INSET * side).polygon()
        jumps = (
            painting.silhouettes[jump.name].convex_hull
            if jump.kind == "ladder"
            else painting.silhouettes[jump.name]
            for jump in room.visitors[board.track.squares]
        )
        number = room.number_box(board.track.squares).scaled(side).polygon()
        if painting.artwork.own_digits:
            number |= room_for_last_number(painting).polygon()
        self.free = self.inside - shapely.union_all([number, *jumps]).buffer(_CLEAR * side, 2)

    def _pose(self, at: complex, turn: float) -> Pose:
        return pose(self.middle + at * self.painting.side, turn)

    def places(self, motif: str, places: Iterable[complex], turn: float = 0) -> list[complex]:
        """Those at which it fits."""
        wanted = np.array(list(places))
        hull = shapely.get_coordinates(posed(self.painting.motifs[motif].convex_hull, self._pose(0, turn)))
        shifts = as_pairs(wanted) * self.painting.side
        shapely.prepare(self.free)
        return wanted[shapely.contains(self.free, shapely.polygons(hull + shifts[:, None]))].tolist()

    def take(self, motif: str, at: complex, turn: float = 0) -> MotifStamp:
        painting, where = self.painting, self._pose(at, turn)
        self.free -= posed(painting.motifs[motif].convex_hull, where).buffer(_CLEAR * painting.side, 2)
        return MotifStamp(motif, "finish", painting.scheme.signs, where)


def finish(painting: BoardPainting, room: SquareSpace) -> Iterator[MotifStamp]:
    """Nothing, where jumps leave no room."""
    square, everywhere = _LastSquare(painting, room), [complex(*at) for at in product(_OFFSETS, _OFFSETS)]
    for turn, word in product((0, 90), (each for each in _WORDS if each in painting.motifs)):
        if free := square.places(word, everywhere, turn):
            # Against an edge, which leaves the most room for the cup.
            across = 1 if turn else 1j
            best = max(free, key=lambda at: (abs((at / across).real), -abs(at), -at.imag))
            yield square.take(word, best, turn)
            break
    for emblem in ("cup", "star-small", "star-tiny"):
        if free := square.places(emblem, everywhere):
            at = min(free, key=lambda at: 2 * abs(at.real) + abs(at.imag))
            yield square.take(emblem, at)
            stars = (at + _STARS_OUT, at - _STARS_OUT.conjugate())
            if emblem == "cup" and len(square.places("star-tiny", stars)) == len(stars):
                yield from (square.take("star-tiny", each) for each in stars)
            break
