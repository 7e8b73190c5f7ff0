"""All that differs on the ground between the plain grid and a track whose way is shown by walls."""

import math
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.board import Jump
from boardgen._board.track import Track
from boardgen._design.layout.square_space import SquareSpace
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import together
from boardgen._ground.painting.painting import MotifStamp, Patch
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.plan.drafting import FAINT, View
from boardgen._markings.snakes.colours.schemes import Skin
from boardgen._markings.snakes.painting import motifs
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.chalk_runs import chalk_lines
from boardgen._markings.snakes.painting.ground_lines import grid_lines, step_lines, wall_lines
from boardgen._markings.snakes.painting.signs import arrows_along_the_way, arrows_at_the_turns
from boardgen._markings.snakes.plan.setting_out import set_out_grid, set_out_walled_track
from boardgen._markings.snakes.plan.track_drawing import track_items
from boardgen._themes.look import Look


class GridPainting(BoardPainting):
    is_grid, squares_text, lines_text = True, "plan.squares_value", "lines"

    @property
    def step_centres(self) -> BaseGeometry:
        return grid_lines(self.board.track)

    @property
    def wall_centres(self) -> BaseGeometry:
        return shapely.MultiLineString()

    @property
    def step_width(self) -> float:
        return self.line_width

    @property
    def chalked_lines(self) -> BaseGeometry:
        return self.line_centres

    @property
    def skins(self) -> Sequence[Skin]:
        return self.scheme.skins

    def needs_arrowhead(self, ladder: Jump) -> bool:
        return self.board.track.cell(ladder.start)[1] == self.board.track.cell(ladder.end)[1]

    def whole_lines(self, steps: BaseGeometry, walls: BaseGeometry) -> list[Patch]:
        colour = self.scheme.lines
        return [Patch("lines", "lines", colour, steps, line_width=self.line_width)] if colour else []

    def way_arrows(self, room: SquareSpace, taken: list[BaseGeometry]) -> Iterator[MotifStamp]:
        return arrows_at_the_turns(self, room, taken)

    def draw_map_lines(self, look: Look) -> list[Item]:
        return [Shape(self.line_centres, None, FAINT, self.side / 60)]

    def draw_cells(self, view: View, extent: Box, cells: Iterable[Box]) -> list[Item]:
        return [Shape(view(together(cell.polygon() for cell in cells)), None, FAINT, 0.25)]

    def write_setting_out(self, flow: Flow, on_site: bool) -> None:
        set_out_grid(flow, self, on_site)


class WalledPainting(BoardPainting):
    is_grid, squares_text, lines_text = False, "plan.walled_value", "walled_lines"

    @property
    def step_centres(self) -> BaseGeometry:
        return step_lines(self.board.track)

    @property
    def wall_centres(self) -> BaseGeometry:
        return wall_lines(self.board.track)

    @property
    def step_width(self) -> float:
        return math.ceil(self.line_width / 2)

    @property
    def chalked_lines(self) -> BaseGeometry:
        return self.sized(chalk_lines(self.board.track))

    @property
    def skins(self) -> Sequence[Skin]:
        """Unlike the steps that they cross, if that can be. Later editions see to that in the scheme."""
        if not self.artwork.is_first_edition:
            return self.scheme.skins
        return [each for each in self.scheme.skins if each.body != self.scheme.steps] or self.scheme.skins

    @cached_property
    def _turns(self) -> list[int]:
        track = self.board.track
        return [each for each in track.numbers[1:-1] if track.step_after(each) != track.step_after(each - 1)]

    def fill(self, square: int) -> PaintColour | None:
        """In edition 1, each straight between bare walls has one colour."""
        if self.scheme.walls or not self.artwork.is_first_edition:
            return super().fill(square)
        return self.scheme.fills[bisect(self._turns, square) % len(self.scheme.fills)]

    def needs_arrowhead(self, ladder: Jump) -> bool:
        return True

    def whole_lines(self, steps: BaseGeometry, walls: BaseGeometry) -> list[Patch]:
        scheme = self.scheme
        if not (scheme.steps and scheme.walls):
            return []
        gap = motifs.MARK_GAP * self.side * (scheme.steps != scheme.walls)
        between_walls = steps - walls.buffer(gap, join_style="mitre")
        return [
            Patch("lines", "lines", scheme.steps, between_walls, line_width=self.step_width),
            Patch("walls", "lines", scheme.walls, walls, line_width=self.line_width),
        ]

    def way_arrows(self, room: SquareSpace, taken: list[BaseGeometry]) -> Iterator[MotifStamp]:
        return arrows_along_the_way(self, room)

    def draw_map_lines(self, look: Look) -> list[Item]:
        return track_items(self, View(1, 0), look.quiet, self.side / 70)

    def draw_cells(self, view: View, extent: Box, cells: Iterable[Box]) -> list[Item]:
        return track_items(self, view, FAINT, 0.2, extent.polygon())

    def write_setting_out(self, flow: Flow, on_site: bool) -> None:
        set_out_walled_track(flow, self, on_site)


def painting_class(track: Track) -> type[GridPainting] | type[WalledPainting]:
    return GridPainting if track.is_plain else WalledPainting
