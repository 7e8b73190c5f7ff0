"""Laying stencils out on sheets of stock."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import Generic, NamedTuple, Protocol, TypeVar

from boardgen._drawing.box import Box
from boardgen._ground.pose import Pose, pose
from boardgen._ground.stencils.stencil import GAP


class _Rectangle(Protocol):
    @property
    def width(self) -> float: ...

    @property
    def height(self) -> float: ...


Piece = TypeVar("Piece", bound=_Rectangle)


class Nested(NamedTuple, Generic[Piece]):
    stencil: Piece
    pose: Pose


def _around(free: Box, taken: Box) -> Iterator[Box]:
    """The largest rectangles left of `free`; they may overlap each other."""
    if (
        taken.left >= free.right
        or taken.right <= free.left
        or taken.bottom >= free.top
        or taken.top <= free.bottom
    ):
        yield free
        return
    sides = (
        Box(free.left, free.bottom, taken.left, free.top),
        Box(taken.right, free.bottom, free.right, free.top),
        Box(free.left, free.bottom, free.right, taken.bottom),
        Box(free.left, taken.top, free.right, free.top),
    )
    yield from (side for side in sides if side.width > 0 and side.height > 0)


def _holds(outer: Box, inner: Box) -> bool:
    return (
        outer.left <= inner.left
        and outer.bottom <= inner.bottom
        and outer.right >= inner.right
        and outer.top >= inner.top
    )


def _spaces_left(spaces: list[Box], taken: Box) -> list[Box]:
    """None lies within another. That was so before, so only the new ones are looked at."""
    left, old = dict.fromkeys(rest for free in spaces for rest in _around(free, taken)), set(spaces)
    return [
        free
        for free in left
        if free in old or not any(other is not free and _holds(other, free) for other in left)
    ]


def _lowest_place(
    stencil: _Rectangle, spaces: list[Box], gap: float, narrow: bool
) -> tuple[Box, bool] | None:
    upright = stencil.width + gap, stencil.height + gap
    places = [
        (Box(free.left, free.bottom, free.left + width, free.bottom + height), turned)
        for free in spaces
        for turned, (width, height) in ((False, upright), (True, upright[::-1]))
        if width <= free.width + 1e-6 and height <= free.height + 1e-6
    ]
    return min(places, key=lambda place: (place[0].width * narrow, place[0].top, place[0].left), default=None)


def _nest_in_order(
    stencils: list[Piece], stock: tuple[float, float], gap: float, narrow: bool
) -> list[list[Nested[Piece]]]:
    sheets: list[list[Nested[Piece]]] = []
    spaces: list[list[Box]] = []
    for stencil in stencils:
        found = (
            (index, place)
            for index, free in enumerate(spaces)
            if (place := _lowest_place(stencil, free, gap, narrow))
        )
        index, place = next(found, (len(sheets), None))
        if place is None:
            sheets.append([])
            spaces.append([Box(gap, gap, *stock)])
            place = _lowest_place(stencil, spaces[index], gap, narrow)
            assert place, "stencils are split to fit the stock"
        box, turned = place
        corner = complex(box.left + stencil.height * turned, box.bottom)
        sheets[index].append(Nested(stencil, pose(corner, 90 * turned)))
        spaces[index] = _spaces_left(spaces[index], box)
    return sheets


def nest(stencils: list[Piece], stock: tuple[float, float], gap: float = GAP) -> list[list[Nested[Piece]]]:
    """Largest first, lying low or standing narrow, by whichever measure of size needs the fewest sheets."""
    sizes: tuple[Callable[[Piece], float], ...] = (
        lambda each: each.width * each.height,
        lambda each: max(each.width, each.height),
        lambda each: min(each.width, each.height),
    )
    # No order can beat one that takes only as many sheets as the area needs.
    area = sum((each.width + gap) * (each.height + gap) for each in stencils)
    fewest, tried = math.ceil(area / ((stock[0] - gap) * (stock[1] - gap)) - 1e-6), []
    for narrow, size in product((False, True), sizes):
        tried.append(_nest_in_order(sorted(stencils, key=size, reverse=True), stock, gap, narrow))
        if len(tried[-1]) <= fewest:
            break
    return min(tried, key=len)
