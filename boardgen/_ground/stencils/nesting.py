"""Laying stencils out on sheets of stock."""

from collections.abc import Callable, Iterator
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
        free._replace(right=taken.left),
        free._replace(left=taken.right),
        free._replace(top=taken.bottom),
        free._replace(bottom=taken.top),
    )
    yield from (side for side in sides if side.width > 0 and side.height > 0)


def _holds(outer: Box, inner: Box) -> bool:
    return (
        outer.left <= inner.left
        and outer.bottom <= inner.bottom
        and outer.right >= inner.right
        and outer.top >= inner.top
    )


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
        left = list(dict.fromkeys(rest for free in spaces[index] for rest in _around(free, box)))
        spaces[index] = [
            free for free in left if not any(other != free and _holds(other, free) for other in left)
        ]
    return sheets


def nest(stencils: list[Piece], stock: tuple[float, float], gap: float = GAP) -> list[list[Nested[Piece]]]:
    """Largest first, lying low or standing narrow, by whichever measure of size needs the fewest sheets."""
    sizes: tuple[Callable[[Piece], float], ...] = (
        lambda each: each.width * each.height,
        lambda each: max(each.width, each.height),
        lambda each: min(each.width, each.height),
    )
    orders = [sorted(stencils, key=size, reverse=True) for size in sizes]
    return min(
        (_nest_in_order(order, stock, gap, narrow) for narrow in (False, True) for order in orders), key=len
    )
