"""Numbers as large as their room allows, or at the height of a firm's own digits, once all else is in place."""

import math
from collections.abc import Iterable
from itertools import compress, product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.proportions import NUMBER_GAP, NUMBER_INSET, NUMBER_SPOTS, NUMBERS_APART
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.messages import Message
from boardgen._drawing.box import Box
from boardgen._drawing.shapes import placed
from boardgen._ground.painting.painting import Patch
from boardgen._ground.suggestions import Trial, first_working, in_turn, use_width
from boardgen._markings.lettering.numerals import Numerals, merged_outline
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.numerals import MOST_LARGE, Number

#: Best first. Only in a corner do a stencil's engraved lines place it both ways.
_CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
#: In squares: the least height of a firm's own digits, and their least gap to a line or a shape's bare edge.
_LEAST_OWN, _OWN_GAP = 0.1, 0.015
#: As a share of their height: how far round digits pass the baseline.
_OVERSHOOT = 0.045


def numerals_of(painting: BoardPainting, number: Number) -> Numerals:
    if height := painting.artwork.own_digits:
        return painting.numerals(2).at_height(height)
    usual = painting.numerals(len(str(number.square)))
    return usual.enlarged() if number.is_large else usual


def _box(number: Number, numerals: Numerals) -> Box:
    width = numerals.advance(str(number.square))
    return Box(0, 0, width, numerals.height).moved(number.at.real, number.at.imag)


def _in_spots(
    painting: BoardPainting, number: Number, numerals: Numerals, spots: Iterable[str]
) -> list[Number]:
    """There are none if it is larger than the square's inside."""
    inside = painting.cell(number.square).inset(NUMBER_INSET * painting.side)
    across, up = inside.width - numerals.advance(str(number.square)), inside.height - numerals.height
    corner = complex(inside.left, inside.bottom)
    return [
        number._replace(
            at=corner + complex(NUMBER_SPOTS[spot][0] * across, NUMBER_SPOTS[spot][1] * up), spot=spot
        )
        for spot in spots
        if min(across, up) >= 0
    ]


def room_for_last_number(painting: BoardPainting) -> Box:
    """What the finish must leave free: a firm's own digits may need more than the board keeps."""
    number = painting.numbers[-1]
    numerals, inside = numerals_of(painting, number), painting.side * (1 - 2 * NUMBER_INSET) - 1e-6
    share = min(1, inside / numerals.advance(str(number.square)), inside / numerals.height)
    numerals = numerals.at_height(numerals.height * share)
    return _box(_in_spots(painting, number, numerals, [number.spot or "middle"])[0], numerals)


def _anywhere(painting: BoardPainting, number: Number, numerals: Numerals) -> list[Number]:
    """At round distances from the square's lines, from the top left."""
    side, cell, box = painting.side, painting.cell(number.square), _box(number, numerals)
    edge, step = painting.line_width / 2 + _OWN_GAP * side, 5 * math.ceil(side / 250)
    lefts, bottoms = (
        range(math.ceil(margin / step) * step, math.floor(side - margin - size) + 1, step)
        for size, margin in ((box.width, edge), (box.height, edge + _OVERSHOOT * box.height))
    )
    return [
        number._replace(at=complex(cell.left + left, cell.bottom + bottom), spot=None)
        for bottom, left in product(bottoms[::-1], lefts)
    ]


def _clear(
    places: list[Number], numerals: Numerals, taken: list[BaseGeometry], gap: float
) -> dict[int, list[Number]]:
    """By square: those of these places that nothing comes near."""
    boxes = shapely.box(*np.array([_box(each, numerals) for each in places]).reshape(-1, 4).T)
    is_clear, found = np.ones(len(places), bool), dict[int, list[Number]]()
    is_clear[shapely.STRtree(boxes).query(np.array(taken, object), "dwithin", gap)[1]] = False
    for place in compress(places, is_clear):
        found.setdefault(place.square, []).append(place)
    return found


def _stands_apart(painting: BoardPainting, square: int, box: Box, others: dict[int, Box]) -> bool:
    """Whether it is too far from the numbers on either side to be read with them."""
    track = painting.board.track
    column, row = track.cell(square)
    beside = (others.get(track.square_at.get((column + step, row), 0)) for step in (-1, 1))
    return not any(
        other.bottom < box.top
        and box.bottom < other.top
        and max(other.left - box.right, box.left - other.right) < NUMBERS_APART * painting.side
        for other in beside
        if other
    )


def _corners_for(number: Number) -> list[str]:
    """A number keeps to its line in the row as it grows, so that a child can still count along it."""
    level = NUMBER_SPOTS[number.spot or "middle"][1]
    return [corner for corner in _CORNERS if abs(NUMBER_SPOTS[corner][1] - level) < 1]


def _enlarged(painting: BoardPainting, taken: list[BaseGeometry]) -> list[Number]:
    numbers = {each.square: each for each in painting.numbers}
    boxes = {square: _box(each, numerals_of(painting, each)) for square, each in numbers.items()}
    for digits in (1, 2):
        large = painting.numerals(digits).enlarged()
        places = [
            place
            for square, each in numbers.items()
            if square <= MOST_LARGE and len(str(square)) == digits
            for place in _in_spots(painting, each._replace(is_large=True), large, _corners_for(each))
        ]
        for square, own in _clear(places, large, taken, NUMBER_GAP * painting.side / 2).items():
            for place in own:
                if _stands_apart(painting, square, box := _box(place, large), boxes):
                    numbers[square], boxes[square] = place, box
                    break
    return list(numbers.values())


def _at_height(painting: BoardPainting, taken: list[BaseGeometry], height: float) -> list[Number] | None:
    """None if a square has no room. The numbers with the fewest places choose first."""
    numerals, gap = painting.numerals(2).at_height(height), _OWN_GAP * painting.side
    chosen, boxes, places = dict[int, Number](), dict[int, Box](), list[Number]()
    for number in painting.numbers:
        usual, box = _box(number, painting.numerals(len(str(number.square)))), _box(number, numerals)
        spots = _in_spots(painting, number, numerals, dict.fromkeys([number.spot or "", *NUMBER_SPOTS]))
        if box.width <= usual.width + 1e-6 and box.height <= usual.height + 1e-6:
            # The board keeps this much room for it.
            chosen[number.square], boxes[number.square] = spots[0], _box(spots[0], numerals)
        else:
            places += spots
    clear = _clear(places, numerals, taken, gap)

    def first_apart(own: list[Number]) -> Number | None:
        return next((at for at in own if _stands_apart(painting, at.square, _box(at, numerals), boxes)), None)

    waiting = [each for each in painting.numbers if each.square not in chosen]
    for number in sorted(waiting, key=lambda each: len(clear.get(each.square, []))):
        square = number.square
        place = first_apart(clear.get(square, [])) or first_apart(
            _clear(_anywhere(painting, number, numerals), numerals, taken, gap).get(square, [])
        )
        if place is None:
            return None
        chosen[square], boxes[square] = place, _box(place, numerals)
    return [chosen[each.square] for each in painting.numbers]


class DigitsDoNotFit(Exception):
    """A firm's own digits of `height` do not suit the squares. `fits` is the nearest height that does."""

    def __init__(self, height: float, fits: int) -> None:
        self.height, self.fits = height, fits

    def refusal(self, side: float, columns: int, works: Trial | None) -> BoardgenError:
        """A firm cannot shrink its digits, so it is also told on what size of board they fit."""
        too_large, least = self.height > self.fits, side * self.height / self.fits
        key = "digits.too_large" if too_large else "digits.too_small"
        told = Message(key, height=self.height, side=side, fits=self.fits).advising(
            own_digits=f"{self.fits}mm"
        )
        wider = (use_width(math.ceil(least * times / 10) * 10 * columns) for times in (1, 1.05, 1.15))
        return bad_option(
            "own_digits", in_turn(told, first_working(wider, works) if too_large else None) or told
        )


def _nearest_height(painting: BoardPainting, taken: list[BaseGeometry], height: float) -> int:
    fits, too_high = math.ceil(_LEAST_OWN * painting.side), math.ceil(min(height, painting.side))
    while too_high - fits > 1:
        middle = (fits + too_high) // 2
        fits, too_high = (middle, too_high) if _at_height(painting, taken, middle) else (fits, middle)
    return fits


def resized(painting: BoardPainting, patches: list[Patch], taken: list[BaseGeometry]) -> list[Patch]:
    """From the patches of the small numbers to the final ones. `taken` is what the jumps and signs keep bare."""
    small, height = painting.numbers, painting.artwork.own_digits
    if height is not None:
        own = _at_height(painting, taken, height) if height >= _LEAST_OWN * painting.side else None
        if own is None:
            raise DigitsDoNotFit(height, _nearest_height(painting, taken, height))
        painting.numbers = own
    elif not painting.artwork.is_first_edition:
        painting.numbers = _enlarged(painting, taken)

    def drawn(number: Number) -> BaseGeometry:
        shape = merged_outline(numerals_of(painting, number), str(number.square))
        return placed(shape, number.at.real, number.at.imag)

    return [
        patch if number is before else patch._replace(geometry=drawn(number))
        for patch, number, before in zip(patches, painting.numbers, small, strict=True)
    ]
