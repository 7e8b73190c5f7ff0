"""Where a game's templates and stencils are laid, in terms that a tape can find."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import shapely

from boardgen._common.wording import Wording
from boardgen._drawing.box import Box
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import Pose, heading, posed_point
from boardgen._ground.stencils.kit import Kit
from boardgen._ground.stencils.parts import Part
from boardgen._ground.stencils.stencil import Stencil
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.plan.page_parts import place
from boardgen._markings.sketched.sketch import Arc, Lettering, Sketch

#: In millimetres: a point nearer than this is too near to aim at.
_LEAST_AIM = 300.0
#: An aim may pass its point by this much, and a number lie this far off its field's middle.
_NEAR = 1.0
#: A larger sheet cannot be squared on one cross, and is laid on two points.
_LARGEST_ON_A_CROSS = 900.0


class Laying(NamedTuple):
    """One figure's template on the ground."""

    owner: str
    colour: PaintColour
    part: Part
    pose: Pose
    stencils: list[Stencil]

    @property
    def at(self) -> complex:
        return posed_point(0, self.pose)

    @property
    def top(self) -> complex:
        return posed_point(1j, self.pose) - self.at

    @property
    def has_cross(self) -> bool:
        """Whether it is one small, upright sheet whose engraved lines cross within it."""
        if len(self.stencils) != 1 or self.part.slant:
            return False
        stencil = self.stencils[0]
        corner = posed_point(0, stencil.to_part)
        is_small = max(stencil.width, stencil.height) <= _LARGEST_ON_A_CROSS
        return is_small and 0 < -corner.real < stencil.width and 0 < -corner.imag < stencil.height

    def bottom_corners(self, stencil: Stencil) -> tuple[complex, complex]:
        where = self.pose @ stencil.to_part
        return posed_point(0, where), posed_point(stencil.width, where)


def figure_layings(painting: SketchedPainting, kit: Kit) -> list[Laying]:
    """Those of one template stand together."""
    sheets: dict[str, list[Stencil]] = defaultdict(list)
    for stencil in kit.stencils:
        sheets[stencil.part.name].append(stencil)
    return [
        Laying(use.owner, use.colour, part, use.pose, sheets[part.name])
        for part in kit.parts
        for use in part.uses
        if use.owner in painting.silhouettes
    ]


def lettering_parts(kit: Kit) -> dict[str, list[Part]]:
    """By owner, in reading order. The firm's own stencils are not among them."""
    laid: dict[str, list[tuple[float, str, Part]]] = defaultdict(list)
    for part in kit.parts:
        for use in part.uses:
            along = float(use.pose[:2, 2] @ use.pose[:2, 0])
            laid[use.owner].append((round(along, 3), part.name, part))
    return {
        owner: [each[2] for each in sorted(own, key=lambda each: each[:2])] for owner, own in laid.items()
    }


def _to_edge(at: complex, way: complex, box: Box) -> float:
    sides = ((at.real, way.real, box.left, box.right), (at.imag, way.imag, box.bottom, box.top))
    return min(((high if step > 0 else low) - start) / step for start, step, low, high in sides if step)


def turn_text(at: complex, top: complex, sketch: Sketch, words: Wording) -> str:
    """Nobody has a protractor: a slanting thing aims at an arc's centre, or at a mark on the rectangle."""
    for quarter, text in enumerate(words.lines("game_plan.quarter_turns")):
        if abs(top - 1j * heading(90 * quarter)) < 1e-3:
            return text
    centres = ((each.centre - at) / top for each in sketch.guides if isinstance(each, Arc))
    far = next((each.real for each in centres if abs(each.imag) < _NEAR and abs(each) > _LEAST_AIM), None)
    if far is None:
        box = Box(0, 0, sketch.width, sketch.height)
        far = max(_to_edge(at, top, box), -_to_edge(at, -top, box), key=abs)
    return words("game_plan.top_to" if far > 0 else "game_plan.foot_to", point=place(at + far * top, words))


class Middles:
    """The middles that an eye finds: of rectangles and discs, whether they are painted or only chalked."""

    def __init__(self, painting: SketchedPainting) -> None:
        chalk = shapely.union_all([painting.guides, painting.line_centres], grid_size=0.01)
        shapes = [
            *(each.shape for each in painting.sketch.fields),
            *painting.silhouettes.values(),
            *shapely.polygonize([chalk]).geoms,
        ]
        self.points: Sequence[complex] = [
            complex(*Box(*each.bounds).centre) for each in shapes if self._is_plain(each)
        ]

    @staticmethod
    def _is_plain(shape: shapely.Geometry) -> bool:
        box = Box(*shape.bounds)
        is_even = abs(complex(*shape.centroid.coords[0]) - complex(*box.centre)) < _NEAR
        return is_even and bool(shape.area > 0.75 * box.width * box.height)

    def hold_upright(self, text: Lettering) -> bool:
        return not text.turn % 360 and any(abs(text.at - each) < _NEAR for each in self.points)
