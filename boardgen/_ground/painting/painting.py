"""A painting: patches of paint, a footprint and setting-out points, in millimetres with y up."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, pairwise
from typing import Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import polygons
from boardgen._ground.painting.layout import GroundLayout
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import Pose

#: From the ground up. Shapes are brushed inside traced outlines; marks lie in shapes, and signs stand alone.
Stage = Literal["fills", "lines", "shapes", "marks", "signs", "numbers"]
STAGES: tuple[Stage, ...] = ("fills", "lines", "shapes", "marks", "signs", "numbers")
_NOTHING = shapely.MultiPolygon()


class Patch(NamedTuple):
    """`owner` is the id of the thing that it is part of, such as `number-7`."""

    owner: str
    stage: Stage
    colour: PaintColour
    geometry: BaseGeometry
    #: How much of its edge is cut in with a brush.
    brushed_edge: float = 0
    #: For the stage `lines`.
    line_width: float = 0
    #: How many coats of other colours lie under it within its own stage.
    level: int = 0


class MotifStamp(NamedTuple):
    """One laying of a motif's template."""

    motif: str
    owner: str
    colour: PaintColour
    pose: Pose


@dataclass
class Painting:
    layout: GroundLayout
    #: Holds all the paint.
    extent: Box
    #: Every colour that it may use, in the order of the lists.
    paints: tuple[PaintColour, ...]
    #: In square millimetres: what must be cleaned, and what a price by the square metre counts.
    ground_area: float
    priced_area: float
    #: Where paint really goes, from the ground up. Numbers and lines lie on fills.
    patches: list[Patch] = field(default_factory=list)
    #: The centres of the lines that are chalked and taped; and those of them that drawings show bold.
    line_centres: BaseGeometry = field(default_factory=shapely.MultiLineString)
    bold_centres: BaseGeometry = field(default_factory=shapely.MultiLineString)
    #: Lines that are chalked but not taped.
    guides: BaseGeometry = field(default_factory=shapely.MultiLineString)
    #: Of the widest line.
    line_width: float = 0
    #: Whether the lines get no paint, and are the strips that tape keeps bare between the fills.
    has_bare_lines: bool = False
    #: Whether shapes and signs lie on the fills and lines, and meet their own marks. If not, bare gaps part them all.
    is_on_top: bool = False
    #: Whether a clear primer seals the whole footprint, which darkens what gets no colour.
    is_primed: bool = False
    #: By owner: the whole outline of each patch of the stage `shapes`, before gaps are left in it.
    silhouettes: dict[str, BaseGeometry] = field(default_factory=dict)
    #: By name: the small shapes that are traced again and again, each in its own frame.
    motifs: dict[str, BaseGeometry] = field(default_factory=dict)
    stamps: list[MotifStamp] = field(default_factory=list)
    _painted: dict[tuple[PaintColour | None, Stage | None], BaseGeometry] = field(
        default_factory=dict, init=False
    )

    @property
    def side(self) -> float:
        return self.layout.side

    @property
    def width(self) -> float:
        return self.layout.width

    @property
    def height(self) -> float:
        return self.layout.height

    @property
    def diagonal(self) -> float:
        return abs(complex(self.width, self.height))

    @property
    def colours(self) -> list[PaintColour]:
        used = {patch.colour for patch in self.patches}
        return [colour for colour in self.paints if colour in used]

    @cached_property
    def has_fills(self) -> bool:
        return any(patch.stage == "fills" for patch in self.patches)

    @property
    def strips(self) -> list[Box]:
        """The rows in which it is worked, from the bottom up. Each holds the line along its near edge."""
        extent, side, below = self.extent, self.side, self.line_width / 2
        first, last = (
            math.floor((extent.bottom + below) / side + 1e-6),
            math.ceil((extent.top + below) / side),
        )
        edges = [row * side - below for row in range(first, last + 1)]
        return [extent._replace(bottom=bottom, top=top) for bottom, top in pairwise(edges)]

    def coated_area(self, colour: PaintColour) -> float:
        """Of one coat. Ground that gets this colour again, on top of another, counts twice."""
        return sum(
            self._stacked_area(colour, stage) if stage in self._stacked else self.painted(colour, stage).area
            for stage in STAGES
        )

    @cached_property
    def _stacked(self) -> set[Stage]:
        return {patch.stage for patch in self.patches if patch.level}

    def _stacked_area(self, colour: PaintColour, stage: Stage) -> float:
        own = [each for each in self.patches if (each.colour, each.stage) == (colour, stage)]
        return sum(
            shapely.union_all([each.geometry for each in own if each.level == level]).area
            for level in sorted({each.level for each in own})
        )

    def _showing(self, patch: Patch) -> Patch:
        """Less what lies on it within its stage."""
        over = [
            each.geometry
            for each in self.patches
            if each.stage == patch.stage
            and each.level > patch.level
            and each.colour != patch.colour
            and each.geometry.intersects(patch.geometry)
        ]
        return patch._replace(geometry=patch.geometry - shapely.union_all(over)) if over else patch

    def painted(self, colour: PaintColour | None = None, stage: Stage | None = None) -> BaseGeometry:
        """Everything that gets this colour in this stage, whatever a later stage paints over it.

        The colours of one stage never overlap, so they can be drawn in any order.
        """
        if (colour, stage) not in self._painted:
            chosen = [p for p in self.patches if colour in (None, p.colour) and stage in (None, p.stage)]
            if not chosen:
                return _NOTHING
            if stage in self._stacked:
                chosen = [*map(self._showing, chosen)]
            # In one colour and with gaps, only fills and strips of line touch each other.
            all_meet = colour is None or (self.is_on_top and stage != "numbers")
            meets = [all_meet or each.stage in ("fills", "lines") for each in chosen]
            joined = shapely.union_all([each.geometry for each in compress(chosen, meets)])
            apart = (each.geometry for each, does in zip(chosen, meets, strict=True) if not does)
            parts = [part for shape in (joined, *apart) for part in polygons(shape)]
            self._painted[colour, stage] = shapely.MultiPolygon(parts)
        return self._painted[colour, stage]
