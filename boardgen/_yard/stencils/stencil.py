"""A stencil: openings in a rectangle of stock, split if the stock is too small."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import ellipse, line, polygons, together
from boardgen._yard.pose import Pose, pose, posed
from boardgen._yard.stencils.bridges import strengthened
from boardgen._yard.stencils.parts import Part, Use

#: Against overspray, on every side.
_LEAST_BORDER = 50.0
#: Left uncut round the stock's edge and between stencils.
GAP = 5.0
#: Pieces of one opening share this much, and the registration marks that lie in it.
SHARED = 20.0
#: Room for the 100 mm reference.
_LEAST_WIDTH = 124.0
_LEAST_PIECE = 60.0


@dataclass(frozen=True)
class Stencil:
    """In millimetres from its own bottom left corner."""

    name: str
    part: Part
    width: float
    height: float
    opening: BaseGeometry
    guides: BaseGeometry
    #: From this frame to the part's.
    to_part: Pose

    @property
    def sheet(self) -> BaseGeometry:
        return shapely.box(0, 0, self.width, self.height)

    @property
    def uses(self) -> list[Use]:
        """Each takes this frame to the painting's."""
        return [use._replace(pose=use.pose @ self.to_part) for use in self.part.uses]


def border_for(web: float) -> float:
    """The border is a web too."""
    return max(_LEAST_BORDER, math.ceil(web * 1.05))


def longest_opening(stock: tuple[float, float], border: float) -> float:
    return max(stock) - 2 * (border + GAP) - 2


def _sheet_round(opening: BaseGeometry, border: float) -> Box:
    box = Box(*opening.bounds).inset(-border - 0.05)
    box = box.inset(min(0, box.width - _LEAST_WIDTH) / 2, 0)
    return Box(box.left, box.bottom, box.left + math.ceil(box.width), box.bottom + math.ceil(box.height))


def _fits(box: Box, stock: tuple[float, float]) -> bool:
    return all(
        own + 2 * GAP <= most
        for own, most in zip(sorted((box.width, box.height)), sorted(stock), strict=True)
    )


def least_stock(parts: list[Part], border: float) -> tuple[float, float]:
    """Its short and long sides. A digit is never split."""
    sheets = [_sheet_round(part.opening, border) for part in parts if part.name.startswith("digit")]
    least = _LEAST_PIECE + 2 * border + 2
    short, long = (
        max(least, *(pick(box.width, box.height) for box in sheets)) + 2 * GAP for pick in (min, max)
    )
    return short, long


def _levelled(part: Part) -> Pose:
    """Bends lie along their chords, which wastes least stock. Everything else stays as it is read."""
    chord = part.ends[1] - part.ends[0] if part.ends else 1
    return pose(0, -math.degrees(np.angle(chord)))


def _windows(box: Box, stock: tuple[float, float], border: float) -> tuple[list[Box], list[Box]]:
    """The columns and rows of the fewest pieces that fit the stock."""
    rooms = [side - 2 * (border + GAP) - 2 - SHARED for side in stock]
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
    level, border = _levelled(part), border_for(web)
    opening, guides, pieces = posed(opening, level), posed(part.guides, level), []
    if _fits(_sheet_round(opening, border), stock):
        pieces.append(opening)
    else:
        columns, rows = _windows(Box(*opening.bounds), stock, border)
        guides = together([guides, *_registration(opening, columns, rows)])
        clipped = (opening & column.polygon() & row.polygon() for column in columns for row in rows)
        sound = (
            strengthened(shapely.MultiPolygon(polygons(piece)), web) for piece in clipped if piece.area > 0
        )
        pieces += [piece for piece in sound if piece.area > 0]
    stencils = []
    for number, piece in enumerate(pieces, 1):
        box = _sheet_round(piece, border)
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
                to_part,
            )
        )
    return stencils
