"""Painting the board virtually, through the stencils as they are cut and laid."""

from collections import defaultdict
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._yard.painting.painting import Painting
from boardgen._yard.painting.palette import PaintColour
from boardgen._yard.pose import posed
from boardgen._yard.stencils.stencil import Stencil

LEAST_OF_A_JUMP, LEAST_OF_A_NUMBER, LEAST_OF_A_SIGN, MOST_STRAY = 0.95, 0.85, 0.7, 0.01


@dataclass(frozen=True)
class Proof:
    """The least share that is covered of any number, jump and other sign; the most stray of any colour."""

    numbers: float
    jumps: float
    signs: float
    stray: float

    @property
    def holds(self) -> bool:
        covered = (
            self.numbers >= LEAST_OF_A_NUMBER
            and self.jumps >= LEAST_OF_A_JUMP
            and self.signs >= LEAST_OF_A_SIGN
        )
        return covered and self.stray < MOST_STRAY


def prove(painting: Painting, stencils: list[Stencil]) -> Proof:
    wanted: dict[tuple[str, PaintColour], list[BaseGeometry]] = defaultdict(list)
    laid: dict[tuple[str, PaintColour], list[BaseGeometry]] = defaultdict(list)
    kinds = {}
    for patch in painting.patches:
        if patch.stage in ("jumps", "details"):
            wanted[patch.owner, patch.colour].append(patch.geometry)
            kinds[patch.owner, patch.colour] = (
                "jumps"
                if patch.stage == "jumps"
                else "numbers"
                if patch.owner.startswith("number")
                else "signs"
            )
    for stencil in stencils:
        for use in stencil.uses:
            laid[use.owner, use.colour].append(posed(stencil.opening, use.pose))
    least = {"numbers": 1.0, "jumps": 1.0, "signs": 1.0}
    stray: dict[PaintColour, float] = defaultdict(float)
    area: dict[PaintColour, float] = defaultdict(float)
    for key in wanted.keys() | laid.keys():
        # Snapping to a fine grid keeps the overlay exact where two edges all but coincide.
        target, paint = (shapely.union_all(shapes[key], grid_size=0.001) for shapes in (wanted, laid))
        hit = shapely.intersection(target, paint, grid_size=0.001).area
        stray[key[1]] += paint.area - hit
        area[key[1]] += paint.area
        if key in kinds:
            least[kinds[key]] = min(least[kinds[key]], hit / target.area)
    return Proof(**least, stray=max(0, *(stray[colour] / area[colour] for colour in area if area[colour])))
