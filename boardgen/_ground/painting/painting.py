"""A board as patches of paint, in millimetres from the grid's bottom left corner at the lines' centres."""

import math
from bisect import bisect
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.board import Board, Jump
from boardgen._board.track import Track
from boardgen._drawing.box import Box
from boardgen._drawing.shapes import area_of, placed, polygons, together
from boardgen._drawing.text.fonts import Font
from boardgen._ground.painting.numerals import Number, Numerals
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.painting.schemes import Scheme, StyleName
from boardgen._ground.painting.setting_out_corners import setting_out_corners
from boardgen._ground.painting.start_pad import start_pad
from boardgen._ground.pose import Pose

#: From the ground up. Marks are a snake's eyes and pattern, and the arrowhead on a ladder.
Stage = Literal["fills", "lines", "jumps", "marks", "signs", "numbers"]
STAGES: tuple[Stage, ...] = ("fills", "lines", "jumps", "marks", "signs", "numbers")


class Patch(NamedTuple):
    """`owner` is the id of the thing that it is part of, such as `number-7` or `snake-87-24`."""

    owner: str
    stage: Stage
    colour: PaintColour
    geometry: BaseGeometry
    #: How much of its edge is cut in with a brush.
    brushed_edge: float = 0


class Stamp(NamedTuple):
    """One laying of a motif's template."""

    motif: str
    owner: str
    colour: PaintColour
    pose: Pose


@dataclass
class Painting:
    board: Board
    side: float
    style: StyleName
    line_width: float
    scheme: Scheme
    font: Font
    #: Where paint really goes. No two touch, but for the numbers and lines that lie on fills.
    patches: list[Patch] = field(default_factory=list)
    #: By name: each jump's whole shape, before anything is left bare in it.
    silhouettes: dict[str, BaseGeometry] = field(default_factory=dict)
    #: The small shapes that are the same on every board, each in its own frame.
    motifs: dict[str, BaseGeometry] = field(default_factory=dict)
    stamps: list[Stamp] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    _painted: dict[tuple[PaintColour | None, Stage | None], BaseGeometry] = field(default_factory=dict)

    @property
    def width(self) -> float:
        return self.board.track.columns * self.side

    @property
    def height(self) -> float:
        return self.board.track.rows * self.side

    @property
    def diagonal(self) -> float:
        return abs(complex(self.width, self.height))

    @property
    def extent(self) -> Box:
        """All the paint, with the start pad."""
        return Box(*self.sized(_paintable(self.board.track).envelope).bounds).inset(-self.line_width / 2)

    @property
    def origin(self) -> complex:
        """Corner A, from which the plan measures."""
        return complex(*setting_out_corners(self.board.track)[0]) * self.side

    @property
    def step_width(self) -> float:
        """Of the lines that a pawn crosses. Where there are walls, these are half as wide."""
        return self.line_width if self.board.track.is_plain else math.ceil(self.line_width / 2)

    @property
    def ground_area(self) -> float:
        """What must be cleaned: the track's rectangle, less its blocked cells."""
        return self.width * self.height - len(self.board.track.blocked) * self.side**2

    @property
    def footprint(self) -> BaseGeometry:
        return footprint(self.board.track, self.side, self.line_width)

    @property
    def colours(self) -> list[PaintColour]:
        used = {patch.colour for patch in self.patches}
        return [colour for colour in self.scheme.paints if colour in used]

    def colour_of(self, jump: Jump) -> PaintColour:
        return next(each.colour for each in self.patches if (each.owner, each.stage) == (jump.name, "jumps"))

    def numerals(self, digits: int) -> Numerals:
        return Numerals.of(self.font, digits, self.side)

    def painted(self, colour: PaintColour | None = None, stage: Stage | None = None) -> BaseGeometry:
        """Everything that gets this colour in this stage, whatever is painted over it later."""
        if (colour, stage) not in self._painted:
            chosen = [p for p in self.patches if colour in (None, p.colour) and stage in (None, p.stage)]
            # In one colour, only fills and strips of line touch each other.
            meets = [colour is None or each.stage in ("fills", "lines") for each in chosen]
            joined = shapely.union_all([each.geometry for each in compress(chosen, meets)])
            apart = (each.geometry for each, does in zip(chosen, meets, strict=True) if not does)
            self._painted[colour, stage] = shapely.MultiPolygon(polygons(together([joined, *apart])))
        return self._painted[colour, stage]

    @cached_property
    def _turns(self) -> list[int]:
        track = self.board.track
        return [each for each in track.numbers[1:-1] if track.step_after(each) != track.step_after(each - 1)]

    def fill(self, square: int) -> PaintColour | None:
        """Along the diagonals. Where a winding track has only bare lines, each straight has one colour."""
        track, fills = self.board.track, self.scheme.fills
        by_straights = self.scheme.walls is None and not track.is_plain
        return fills[(bisect(self._turns, square) if by_straights else sum(track.cell(square))) % len(fills)]

    def cell(self, square: int) -> Box:
        return Box(0, 0, 1, 1).moved(*self.board.track.cell(square)).scaled(self.side)

    def sized(self, shape: BaseGeometry) -> BaseGeometry:
        return placed(shape, 0, 0, scale=self.side)


def _paintable(track: Track) -> BaseGeometry:
    ground, pad = shapely.box(0, 0, track.columns, track.rows), start_pad(track)
    if track.blocked:
        ground -= area_of(track.blocked)
    return ground | pad.box.polygon() if pad else ground


def footprint(track: Track, side: float, line_width: float) -> BaseGeometry:
    """The ground that must be free: the squares, the open ground and the pad, with half a line round them."""
    return placed(_paintable(track), 0, 0, scale=side).buffer(line_width / 2, join_style="mitre")
