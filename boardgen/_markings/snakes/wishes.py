"""What the user asks of a painted board, with lengths in millimetres."""

from dataclasses import dataclass

from shapely import Geometry

from boardgen._board.proportions import GRID_LINE
from boardgen._board.track import Track
from boardgen._board.track_shapes import ShapeName
from boardgen._common.units import parse_length
from boardgen._ground.site.site import Site
from boardgen._ground.site.site_search import FINE_STEP, SIDE_STEP
from boardgen._markings.snakes.colours.schemes import StyleName
from boardgen._markings.snakes.editions import EDITION, FIRST_EDITION, Method, usual_method
from boardgen._markings.snakes.painting.board_layout import footprint

USUAL_LINE, LEAST_LINE = 50.0, 5.0


@dataclass(frozen=True)
class Artwork:
    """What a painted board looks like, at any size."""

    style: StyleName
    #: As typed, since refusals quote it.
    colours: str | None = None
    method: Method | None = None
    #: 1 has the faces, signs, numerals and colours of boards that were stored with no edition.
    edition: int = EDITION
    #: The height of the firm's own digit stencils, with which every number is then painted.
    own_digits: float | None = None
    is_primed: bool = False

    @property
    def is_first_edition(self) -> bool:
        return self.edition == FIRST_EDITION

    @property
    def is_on_top(self) -> bool:
        return (self.method or usual_method(self.style, self.edition)) == "on-top"


@dataclass(frozen=True)
class BoardWishes:
    """Whatever is None is chosen to suit the site."""

    site: Site | None
    square: float | None
    width: float | None
    columns: int | None
    shape: ShapeName
    around_obstacles: bool
    typed_line_width: str | None
    artwork: Artwork
    #: Whether the board may be on the ground already.
    again: bool

    @property
    def has_size(self) -> bool:
        return self.square is not None or self.width is not None

    def line_width(self, side: float) -> float:
        if self.typed_line_width:
            return parse_length(self.typed_line_width)
        return min(USUAL_LINE, side * GRID_LINE // 5 * 5 or LEAST_LINE)

    def footprint(self, track: Track, side: float) -> Geometry:
        return footprint(track, side, self.line_width(side))

    def side_step(self, track: Track) -> int:
        return FINE_STEP if self.around_obstacles or track.blocked else SIDE_STEP
