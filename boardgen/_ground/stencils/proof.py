"""Painting virtually, through the stencils as they are cut and laid."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import polygons
from boardgen._ground.painting.painting import Painting, Patch
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import posed
from boardgen._ground.stencils.stencil import Stencil

LEAST_OF_A_SHAPE, LEAST_OF_A_NUMBER, LEAST_OF_A_SIGN, MOST_STRAY = 0.95, 0.85, 0.7, 0.01
#: Snapping to it keeps an overlay exact where two edges all but coincide.
_GRID = 0.001


@dataclass(frozen=True)
class Proof:
    """The least share that is covered of any number, shape and sign; the most stray of any colour."""

    numbers: float
    #: None where the kit has no templates for them.
    shapes: float | None
    signs: float | None
    stray: float

    @property
    def holds(self) -> bool:
        covered = (
            self.numbers >= LEAST_OF_A_NUMBER
            and (self.shapes is None or self.shapes >= LEAST_OF_A_SHAPE)
            and (self.signs is None or self.signs >= LEAST_OF_A_SIGN)
        )
        return covered and self.stray < MOST_STRAY


def worst(proofs: Sequence[Proof]) -> Proof:
    return Proof(
        min((each.numbers for each in proofs), default=1.0),
        min((each.shapes for each in proofs if each.shapes is not None), default=None),
        min((each.signs for each in proofs if each.signs is not None), default=None),
        max((each.stray for each in proofs), default=0.0),
    )


def _shapes(painting: Painting) -> Iterator[tuple[str, Patch]]:
    """Each whole, as it is traced: the gaps in it are left by eye."""
    for patch in painting.patches:
        if patch.stage == "shapes":
            yield "shapes", patch._replace(geometry=painting.silhouettes[patch.owner])
        elif patch.stage == "numbers":
            yield "numbers", patch
    for motif, owner, colour, where in painting.stamps:
        yield "signs", Patch(owner, "signs", colour, posed(painting.motifs[motif], where))


def _joined(shapes: list[BaseGeometry], kind: str | None) -> BaseGeometry:
    """A number's digits never overlap, so they need no merging."""
    if kind == "numbers":
        return shapely.MultiPolygon([part for shape in shapes for part in polygons(shape)])
    return shapely.union_all(shapes, grid_size=_GRID)


def prove(painting: Painting, stencils: list[Stencil], with_shapes: bool, numbers_only: bool) -> Proof:
    wanted: dict[tuple[str, PaintColour], list[BaseGeometry]] = defaultdict(list)
    laid: dict[tuple[str, PaintColour], list[BaseGeometry]] = defaultdict(list)
    kinds: dict[tuple[str, PaintColour], str] = {}
    for kind, patch in _shapes(painting):
        if kind == "numbers" or not numbers_only:
            wanted[patch.owner, patch.colour].append(patch.geometry)
            kinds.setdefault((patch.owner, patch.colour), kind)
    for stencil in stencils:
        for use in stencil.uses:
            laid[use.owner, use.colour].append(posed(stencil.opening, use.pose))
    least = {"numbers": 1.0, "shapes": 1.0, "signs": 1.0}
    stray: dict[PaintColour, float] = defaultdict(float)
    area: dict[PaintColour, float] = defaultdict(float)
    # The pieces of a split digit overlap.
    split = {use.owner for each in stencils if each.name != each.part.name for use in each.part.uses}
    for key in wanted.keys() | laid.keys():
        kind_of = None if key[0] in split else kinds.get(key)
        target, paint = (_joined(shapes[key], kind_of) for shapes in (wanted, laid))
        hit = shapely.intersection(target, paint, grid_size=_GRID).area
        stray[key[1]] += paint.area - hit
        area[key[1]] += paint.area
        if key in kinds:
            least[kinds[key]] = min(least[kinds[key]], hit / target.area)
    return Proof(
        least["numbers"],
        least["shapes"] if with_shapes and not numbers_only else None,
        None if numbers_only else least["signs"],
        max([0, *(stray[colour] / area[colour] for colour in area if area[colour])]),
    )
