"""Points to chalk, named by letters and measured within their squares."""

from boardgen._base.wording import Wording
from boardgen._yard.painting.painting import Painting
from boardgen._yard.painting.start_pad import PAD_DEPTH

_LETTERS = "abcdefghjkmnpqrstuvwxyz"
#: In squares. Nearer points than this are chalked as one.
_SAME = 0.012


def within_square(painting: Painting, point: complex, words: Wording) -> tuple[str, str, str]:
    """The square, and the centimetres right and up from its bottom left corner."""
    track, side = painting.board.track, painting.side
    if point.imag < 0:
        return (
            words("plan.pad_name"),
            words.number(point.real / 10),
            words.number((point.imag + PAD_DEPTH * side) / 10),
        )
    square = track.square_at.get((int(point.real // side), int(point.imag // side)))
    square = square or min(track.numbers, key=lambda each: abs(complex(*painting.cell(each).centre) - point))
    cell = painting.cell(square)
    return (
        str(square),
        words.number((point.real - cell.left) / 10),
        words.number((point.imag - cell.bottom) / 10),
    )


class Points:
    def __init__(self, side: float) -> None:
        self.named: dict[str, complex] = {}
        self._near = min(_SAME * side, 8)

    def name(self, point: complex) -> str:
        """Its letter; a new point gets the next one."""
        for name, known in self.named.items():
            if abs(known - point) < self._near:
                return name
        turn, index = divmod(len(self.named), len(_LETTERS))
        name = f"{_LETTERS[index]}{turn + 1 if turn else ''}"
        self.named[name] = point
        return name
