"""A board's painting, in millimetres from the grid's bottom left corner at the lines' centres."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from shapely.geometry.base import BaseGeometry

from boardgen._board.board import GameBoard, Jump
from boardgen._design.layout.square_space import SquareSpace
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item
from boardgen._drawing.shapes import placed
from boardgen._drawing.text.fonts import Font
from boardgen._ground.painting.legibility import ratio
from boardgen._ground.painting.painting import MotifStamp, Painting, Patch
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.plan.drafting import View
from boardgen._markings.lettering.numerals import Numerals
from boardgen._markings.snakes.colours.schemes import Scheme, Skin
from boardgen._markings.snakes.painting.board_layout import board_layout, footprint, paintable
from boardgen._markings.snakes.painting.numerals import Number
from boardgen._markings.snakes.wishes import Artwork
from boardgen._themes.look import Look


class BoardPainting(Painting, ABC):
    """The painter fills it in. What differs between a grid and a walled track is left to the two subclasses."""

    #: For the search of a colour scheme.
    is_grid: ClassVar[bool]
    #: The keys of the plan's texts about the squares' size, and about painting the lines.
    squares_text: ClassVar[str]
    lines_text: ClassVar[str]

    def __init__(
        self, board: GameBoard, side: float, artwork: Artwork, line_width: float, scheme: Scheme, font: Font
    ) -> None:
        self.board, self.artwork, self.scheme, self.font = board, artwork, scheme, font
        self.style = artwork.style
        self.numbers: list[Number] = []
        #: By snake, where it has any and they are not left bare.
        self.pupils: dict[str, PaintColour] = {}
        track = board.track
        layout = board_layout(footprint(track, side, line_width), track, side)
        super().__init__(
            layout,
            Box(*paintable(track).bounds).scaled(side).inset(-line_width / 2),
            scheme.paints,
            ground_area=layout.width * layout.height - len(track.blocked) * side**2,
            priced_area=track.squares * side**2,
            line_width=line_width,
            has_bare_lines=scheme.lines is None,
            is_on_top=artwork.is_on_top,
            is_primed=artwork.is_primed,
        )
        steps, walls = self.step_centres, self.wall_centres
        self.line_centres = self.sized(steps if walls.is_empty else steps | walls)
        self.bold_centres = self.sized(walls)

    @property
    def origin(self) -> complex:
        """Corner A, from which the plan measures."""
        return self.layout.corners[0]

    def colour_of(self, jump: Jump) -> PaintColour:
        return next(each.colour for each in self.patches if (each.owner, each.stage) == (jump.name, "shapes"))

    def numerals(self, digits: int) -> Numerals:
        return Numerals.of(self.font, digits, self.side)

    def cell(self, square: int) -> Box:
        return Box(0, 0, 1, 1).moved(*self.board.track.cell(square)).scaled(self.side)

    def sized(self, shape: BaseGeometry) -> BaseGeometry:
        return placed(shape, 0, 0, scale=self.side)

    def fill(self, square: int) -> PaintColour | None:
        """The fills take turns along the diagonals."""
        return self.scheme.fills[
            (sum(self.board.track.cell(square)) + self._first_fill) % len(self.scheme.fills)
        ]

    @cached_property
    def _first_fill(self) -> int:
        """Such that the last square has the colour on which the finish shows best."""
        scheme, track = self.scheme, self.board.track
        fills = [each for each in scheme.fills if each]
        if self.artwork.is_first_edition or len(fills) < len(scheme.fills):
            return 0
        best = max(fills, key=lambda each: ratio(scheme.signs.hex, each.hex))
        return fills.index(best) - sum(track.cell(track.squares))

    @property
    @abstractmethod
    def step_centres(self) -> BaseGeometry:
        """In squares: the lines that are no walls, with the start pad's."""

    @property
    @abstractmethod
    def wall_centres(self) -> BaseGeometry:
        """In squares."""

    @property
    @abstractmethod
    def step_width(self) -> float: ...

    @property
    @abstractmethod
    def chalked_lines(self) -> BaseGeometry:
        """In millimetres: what is on the ground to line a template up with."""

    @property
    @abstractmethod
    def skins(self) -> Sequence[Skin]:
        """Snakes take these in turn."""

    @abstractmethod
    def needs_arrowhead(self, ladder: Jump) -> bool: ...

    @abstractmethod
    def whole_lines(self, steps: BaseGeometry, walls: BaseGeometry) -> list[Patch]:
        """One patch for each kind of painted line, from the bands that the steps and the walls cover."""

    @abstractmethod
    def way_arrows(self, room: SquareSpace, taken: list[BaseGeometry]) -> Iterator[MotifStamp]:
        """`taken` is what the jumps, numbers and other signs cover."""

    @abstractmethod
    def draw_map_lines(self, look: Look) -> list[Item]:
        """For the plan's number map, at true size."""

    @abstractmethod
    def draw_cells(self, view: View, extent: Box, cells: Iterable[Box]) -> list[Item]:
        """The lines behind one jump's drawing. `cells` are the squares in `extent`."""

    @abstractmethod
    def write_setting_out(self, flow: Flow, on_site: bool) -> None: ...
