"""A track's lines and blocked cells, as every drawing in the plan shows them."""

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import area_of
from boardgen._ground.plan.drafting import ACCENT, FAINT, View
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.chalk_runs import chalk_lines
from boardgen._markings.snakes.painting.ground_lines import step_lines, wall_lines

_BARE = "#f7e4e2"


def _crosses(painting: BoardPainting) -> BaseGeometry:
    return shapely.MultiLineString(
        [
            ((x + 0.3, y + first), (x + 0.7, y + 1 - first))
            for x, y in sorted(painting.board.track.blocked)
            for first in (0.3, 0.7)
        ]
    )


def track_items(
    painting: BoardPainting, view: View, colour: str, pen: float, window: BaseGeometry | None = None
) -> list[Item]:
    """For a track with walls. `pen` draws the narrow lines; `window` is the ground to show."""
    track = painting.board.track

    def seen(shape: BaseGeometry, dimensions: int = 1) -> BaseGeometry:
        parts = shapely.get_parts(painting.sized(shape) & window if window else painting.sized(shape))
        kept = parts[(shapely.get_dimensions(parts) == dimensions) & ~shapely.is_empty(parts)]
        return view(shapely.GeometryCollection(list(kept)))

    shapes = [
        Shape(seen(area_of(track.blocked), 2), _BARE),
        Shape(seen(_crosses(painting)), None, ACCENT, pen),
        Shape(seen(chalk_lines(track)), None, FAINT, pen * 0.8, (4 * pen, 4 * pen)),
        Shape(seen(step_lines(track)), None, colour, pen),
        Shape(seen(wall_lines(track)), None, colour, 3.4 * pen),
    ]
    return [shape for shape in shapes if not shape.geometry.is_empty]
