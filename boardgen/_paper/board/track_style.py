"""How a track is framed and edged in print: as the classic grid, or as a road. `track_style` alone chooses."""

from typing import Protocol

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.track import Track
from boardgen._drawing.colour import legible_on
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import arrow_head, ellipse, placed, together
from boardgen._paper.board.frame import frame_round
from boardgen._paper.board.road import ArrowShapes, Road
from boardgen._themes.look import Look
from boardgen._themes.theme import Theme

#: The width of the line between two squares.
SQUARE_LINE = 0.018


class TrackStyle(Protocol):
    """Lengths are in squares."""

    #: A snake's face keeps this far inside its square.
    face_inset: float
    #: How far up the sides of the frame are free for the board's id.
    free_frame_height: float

    def band(self, square: int) -> int:
        """Which band of colour the square lies in. Bands follow the way, and never cut across it."""

    def ring_radius(self, theme: Theme) -> float:
        """Of the corners of the ring round a task square."""

    def line_colour(self, theme: Theme) -> str:
        """Of the lines between squares."""

    def edged(self, squares: list[Item], look: Look) -> list[Item]:
        """The drawn squares, with what borders them."""

    def frame(self, look: Look) -> list[Item]:
        """The frame's own shape comes first."""

    def arrows(self, shapes: ArrowShapes, look: Look) -> list[Item]:
        """The arrows between squares that show the way."""


def _grid_outline(track: Track) -> BaseGeometry:
    column, row = track.cell(track.squares)
    top_row = (
        shapely.box(column, row, track.columns, row + 1)
        if row % 2
        else shapely.box(0, row, column + 1, row + 1)
    )
    return (shapely.box(0, 0, track.columns, row) | top_row).simplify(0)


def _turn_arrows(track: Track) -> BaseGeometry:
    bend = ellipse(-0.05, -0.04, 0.185, 0.26, 48).exterior & shapely.box(0.07, -1, 1, 0.1)
    arrow = shapely.line_merge(bend).buffer(0.021, 3) | arrow_head(0.055, 0.25, 118, 0.19, 0.15)
    mirrored = shapely.transform(arrow, lambda points: points * (-1, 1))
    return together(
        placed(arrow, track.columns, row) if row % 2 else placed(mirrored, 0, row)
        for row in range(1, track.rows)
    )


class Grid:
    """The `TrackStyle` of the classic board. Its arrows are on the frame, at each row's turn."""

    face_inset = 0.01
    #: The first arrow on the left is two rows up.
    free_frame_height = 1.6

    def __init__(self, track: Track) -> None:
        self.track = track

    def band(self, square: int) -> int:
        return self.track.row(square)

    def ring_radius(self, theme: Theme) -> float:
        return 0.12 if theme.tiles == "rounded" else 0.05

    def line_colour(self, theme: Theme) -> str:
        return theme.grid

    def edged(self, squares: list[Item], look: Look) -> list[Item]:
        return [*squares, Shape(_grid_outline(self.track), None, look.theme.grid, SQUARE_LINE * 1.6)]

    def frame(self, look: Look) -> list[Item]:
        arrows = Shape(_turn_arrows(self.track), legible_on(look.theme.frame, look.theme.ink), id="turns")
        return [frame_round(_grid_outline(self.track), look), arrows]

    def arrows(self, shapes: ArrowShapes, look: Look) -> list[Item]:
        return []


def track_style(track: Track) -> TrackStyle:
    return Grid(track) if track.is_plain else Road(track)
