"""Points to chalk, named by letters and measured within their squares."""

import shapely

from boardgen._board.track import Cell
from boardgen._common.wording import Wording
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.start_pad import start_pad

_LETTERS = "abcdefghjkmnpqrstuvwxyz"


def _signed(figure: str) -> str:
    return "0" if figure == "-0" else figure.replace("-", "−")


def _cell_under(painting: BoardPainting, point: complex) -> Cell:
    return int(point.real // painting.side), int(point.imag // painting.side)


def is_on_open_ground(painting: BoardPainting, point: complex) -> bool:
    return _cell_under(painting, point) in painting.board.track.open_ground


def square_for(painting: BoardPainting, point: complex) -> int:
    """The one that it lies in, or else the nearest."""
    track = painting.board.track
    return track.square_at.get(_cell_under(painting, point)) or min(
        track.numbers, key=lambda each: abs(complex(*painting.cell(each).centre) - point)
    )


def within_square(painting: BoardPainting, point: complex, words: Wording) -> tuple[str, str, str]:
    """The square, and the centimetres right and up from its bottom left corner."""
    pad = start_pad(painting.board.track)
    if pad and (box := pad.box.scaled(painting.side)).polygon().contains(
        shapely.Point(point.real, point.imag)
    ):
        name = words("plan.pad_name")
    else:
        square = square_for(painting, point)
        name, box = f"{square}{'*' * is_on_open_ground(painting, point)}", painting.cell(square)
    right, up = (words.number(far / 10) for far in (point.real - box.left, point.imag - box.bottom))
    return name, _signed(right), _signed(up)


def lettered(points: list[complex]) -> dict[str, complex]:
    places = (divmod(index, len(_LETTERS)) for index in range(len(points)))
    return {
        f"{_LETTERS[index]}{turn + 1 if turn else ''}": point
        for (turn, index), point in zip(places, points, strict=True)
    }
