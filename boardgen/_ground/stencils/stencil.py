"""A stencil: openings in a rectangle of stock, split if the stock is too small."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import ellipse, line, polygons, together
from boardgen._ground.pose import Pose, pose, posed
from boardgen._ground.stencils.bridges import strengthened
from boardgen._ground.stencils.parts import Part, Use

#: Against overspray, on every side.
_LEAST_BORDER = 50.0
#: Left uncut round the stock's edge and between stencils.
GAP = 5.0
#: Pieces of one opening share this much, and the registration marks that lie in it.
SHARED = 20.0
#: Room for the 100 mm reference.
_LEAST_WIDTH = 124.0
_LEAST_PIECE = 60.0


@dataclass(frozen=True, eq=False)
class Stencil:
    """In millimetres from its own bottom left corner."""

    name: str
    part: Part
    width: float
    height: float
    opening: BaseGeometry
    guides: BaseGeometry
    window: BaseGeometry
    #: From this frame to the part's.
    to_part: Pose

    @property
    def sheet(self) -> BaseGeometry:
        whole = shapely.box(0, 0, self.width, self.height)
        return shapely.Polygon(whole.exterior, [each.exterior for each in polygons(self.window)])

    @property
    def uses(self) -> list[Use]:
        """Each takes this frame to the painting's."""
        return [use._replace(pose=use.pose @ self.to_part) for use in self.part.uses]


def border_for(web: float) -> float:
    """The border is a web too."""
    return max(_LEAST_BORDER, math.ceil(web * 1.05))


def room_in(stock: tuple[float, float], border: float) -> tuple[float, float]:
    """The largest opening that the stock holds."""
    return stock[0] - 2 * (border + GAP) - 2, stock[1] - 2 * (border + GAP) - 2


def _sheet_round(opening: BaseGeometry, border: float, least: Box | None = None) -> Box:
    box = Box(*opening.bounds).inset(-border - 0.05)
    box = Box(*together([box.polygon(), least.inset(-0.1).polygon()]).bounds) if least else box
    box = box.inset(min(0, box.width - _LEAST_WIDTH) / 2, 0)
    return Box(box.left, box.bottom, box.left + math.ceil(box.width), box.bottom + math.ceil(box.height))


def _fits(box: Box, stock: tuple[float, float]) -> bool:
    return all(
        own + 2 * GAP <= most
        for own, most in zip(sorted((box.width, box.height)), sorted(stock), strict=True)
    )


def least_stock(parts: list[Part], border: float) -> tuple[float, float]:
    """The short and long sides of the smallest stock that will do for these parts."""
    sheets = [_sheet_round(part.opening, border, part.least_sheet) for part in parts if part.least_sheet]
    least = _LEAST_PIECE + 2 * border + 2
    short, long = (
        max([least, *(pick(box.width, box.height) for box in sheets)]) + 2 * GAP for pick in (min, max)
    )
    return short, long


def _panes(box: Box, stock: tuple[float, float], border: float) -> tuple[list[Box], list[Box]]:
    """The columns and rows of the fewest pieces that fit the stock."""
    rooms = [side - SHARED for side in room_in(stock, border)]
    columns, rows = min(
        (
            (max(1, math.ceil((box.width - SHARED) / across)), max(1, math.ceil((box.height - SHARED) / up)))
            for across, up in (rooms, rooms[::-1])
        ),
        key=lambda counts: counts[0] * counts[1],
    )
    return box.columns(columns, -SHARED), box.rows(rows, -SHARED)


def _registration(opening: BaseGeometry, columns: list[Box], rows: list[Box]) -> Iterator[BaseGeometry]:
    """Each seam's line, with a ringed cross on either side of the opening. Neighbours' crosses coincide."""
    whole = Box(*opening.bounds).inset(-_LEAST_BORDER)
    seams = [
        line((box.left + SHARED / 2, whole.bottom), (box.left + SHARED / 2, whole.top)) for box in columns[1:]
    ]
    seams += [
        line((whole.left, box.top - SHARED / 2), (whole.right, box.top - SHARED / 2)) for box in rows[1:]
    ]
    near = opening.buffer(16).boundary
    for seam in seams:
        yield seam
        for x, y in shapely.get_coordinates(seam & near).tolist():
            yield from (
                ellipse(x, y, 5, corners=16).boundary,
                line((x - 8, y), (x + 8, y)),
                line((x, y - 8), (x, y + 8)),
            )


def stencils_for(part: Part, opening: BaseGeometry, stock: tuple[float, float], web: float) -> list[Stencil]:
    """`opening` is the part's, already bridged."""
    level, border = pose(0, -part.slant), border_for(web)
    opening, guides, window = (posed(each, level) for each in (opening, part.guides, part.window))
    # A window that would weaken the sheet or not fit the stock is only a help, and is left out.
    if window.distance(opening) < web or not _fits(_sheet_round(together([opening, window]), border), stock):
        window = shapely.Polygon()
    pieces = []
    if _fits(_sheet_round(opening, border), stock):
        pieces.append(opening)
    else:
        columns, rows = _panes(Box(*opening.bounds), stock, border)
        guides = together([guides, *_registration(opening, columns, rows)])
        clipped = (opening & column.polygon() & row.polygon() for column in columns for row in rows)
        sound = (
            strengthened(shapely.MultiPolygon(polygons(piece)), web) for piece in clipped if piece.area > 0
        )
        pieces += [piece for piece in sound if piece.area > 0]
    stencils = []
    for number, piece in enumerate(pieces, 1):
        box = _sheet_round(together([piece, window]), border, part.least_sheet)
        shift = pose(-complex(box.left, box.bottom))
        name = f"{part.name}-part-{number}" if len(pieces) > 1 else part.name
        to_part = np.linalg.inv(shift @ level)
        stencils.append(
            Stencil(
                name,
                part,
                round(box.width),
                round(box.height),
                posed(piece, shift),
                posed(guides, shift),
                posed(window, shift),
                to_part,
            )
        )
    return stencils
