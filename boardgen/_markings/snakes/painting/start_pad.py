"""The start pad, where pawns wait: beside square 1, in squares."""

from dataclasses import dataclass

from boardgen._board.track import DOWN, LEFT, RIGHT, UP, Cell, Track, beside
from boardgen._drawing.box import Box

PAD_WIDTH, PAD_DEPTH = 2.0, 0.8
#: The side of square 1, and the way that the pad runs on along it; best first.
_PLACES = (
    (DOWN, RIGHT),
    (DOWN, LEFT),
    (LEFT, UP),
    (LEFT, DOWN),
    (RIGHT, UP),
    (RIGHT, DOWN),
    (UP, RIGHT),
    (UP, LEFT),
)


@dataclass(frozen=True)
class StartPad:
    #: The middle of the edge that it shares with square 1.
    door: complex
    #: Unit steps: away from square 1, and along its side.
    out: complex
    along: complex
    width: float

    def at(self, along: float, out: float) -> complex:
        """Measured from the pad's corner at square 1."""
        return self.door + (along - 0.5) * self.along + out * self.out

    @property
    def corners(self) -> list[complex]:
        """From the track, round the pad and back to the track."""
        return [self.at(0, 0), self.at(0, PAD_DEPTH), self.at(self.width, PAD_DEPTH), self.at(self.width, 0)]

    @property
    def box(self) -> Box:
        xs, ys = [each.real for each in self.corners], [each.imag for each in self.corners]
        return Box(min(xs), min(ys), max(xs), max(ys))


def start_pad(track: Track) -> StartPad | None:
    """One square wide where two do not fit. None if square 1 has no free side."""
    first, free = track.cell(1), track.free_sides(1)

    def is_free(cell: Cell) -> bool:
        return cell not in track.square_at and cell not in track.blocked

    def pad(out: Cell, along: Cell, width: float) -> StartPad:
        return StartPad(complex(*track.centre(1)) + complex(*out) / 2, complex(*out), complex(*along), width)

    places = [(out, along) for out, along in _PLACES if out in free]
    roomy = [(out, along) for out, along in places if is_free(beside(beside(first, out), along))]
    if not roomy:
        return pad(*places[0], 1) if places else None
    if roomy[0] != _PLACES[0]:
        # Outside the track's rectangle, no jump can cross it.
        roomy.sort(key=lambda place: beside(first, place[0]) in track.open_ground)
    return pad(*roomy[0], PAD_WIDTH)
