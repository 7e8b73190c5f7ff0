"""A track that is no plain grid, drawn as a road: the ground round it, its kerb and walls, and its arrows."""

import colorsys
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.track import Track
from boardgen._design.layout.envelope import Discs, gaps
from boardgen._design.layout.square_space import SquareSpace
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, contrast, mix, rgb
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import area_of, placed, together
from boardgen._paper.board.frame import frame_round
from boardgen._themes.look import Look
from boardgen._themes.theme import Theme

_WALL, _KERB = 0.12, 0.05
_BEND, _INNER_BEND = 0.2, 0.12
#: How far the ground reaches past the track's rectangle.
_VERGE = 0.225
_HATCH_PITCH = 0.2
_LAND_CONTRAST = 1.2
#: On a colouring page: plainly a wall, but no solid black.
_MONO_WALL = "#8c8c8c"
#: An arrow lies across the edge between two squares, in the strip that numbers and tasks leave free.
_ARROW_REACH, _ARROW_HALF_WIDTH = 0.068, 0.125
_ARROW = shapely.Polygon(
    [(_ARROW_REACH, 0), (-_ARROW_REACH, _ARROW_HALF_WIDTH), (-_ARROW_REACH, -_ARROW_HALF_WIDTH)]
)
#: Its distance from the edge's middle, its scale, and the gap that it keeps from numbers; best first.
_ARROW_PLACES = [
    (aside * sign, scale, gap)
    for scale, gap in ((1, 0.09), (0.7, 0.07), (1, 0), (0.7, 0))
    for aside in (0, 0.1, 0.2, 0.3, 0.43 - _ARROW_HALF_WIDTH * scale)
    for sign in (-1, 1)
]
#: A straight has an arrow after this many squares.
_REMINDER = 3

#: Draws an arrow on the way out of each of the given squares.
ArrowShapes = Callable[[Sequence[int]], BaseGeometry]


def _rounded(area: BaseGeometry) -> BaseGeometry:
    return area.buffer(-_BEND, join_style="mitre").buffer(_BEND, 6)


def _wall_lines(track: Track) -> BaseGeometry:
    return shapely.line_merge(shapely.MultiLineString(list(track.walls()))).simplify(0)


def _from_hls(hue: float, lightness: float, saturation: float) -> str:
    return "#" + bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, saturation)).hex()


def land_round_road(look: Look) -> tuple[str, ...]:
    """The theme's land, deepened where it could be taken for a square."""
    theme = look.theme

    def deepened(colour: str) -> str:
        hue, lightness, saturation = colorsys.rgb_to_hls(*rgb(colour))
        shades = [_from_hls(hue, lightness * (1 - step / 30), saturation) for step in range(12)]
        apart = (
            each for each in shades if min(contrast(each, own) for own in theme.squares) >= _LAND_CONTRAST
        )
        return colour if look.mono else next(apart, shades[-1])

    return tuple(map(deepened, theme.land))


def ground_colour(look: Look) -> str:
    """The theme's land, or else the frame's hue, a shade deeper than a theme's squares."""
    if land := land_round_road(look):
        return mix(land[0], land[-1], 0.5)
    if look.mono:
        return "#ededed"
    hue, _, saturation = colorsys.rgb_to_hls(*rgb(look.theme.frame))
    return _from_hls(hue, 0.8, min(saturation, 0.5))


def wall_colour(look: Look) -> str:
    if look.mono and look.theme.land:
        return _MONO_WALL
    frame = look.theme.frame
    return frame if contrast(frame, WHITE) >= 4 else look.edge(frame)


def ground(track: Track, look: Look) -> list[Item]:
    if not track.open_ground:
        return []
    field = Box(0, 0, track.columns, track.rows).polygon().buffer(_VERGE, 8)
    return [Shape(field, ground_colour(look), id="open-ground")]


def obstacles(track: Track, look: Look) -> list[Item]:
    """The blocked cells, hatched so that nobody takes one for a square."""
    if not track.blocked:
        return []
    area, colour = _rounded(area_of(track.blocked).buffer(-0.12, join_style="mitre")), wall_colour(look)
    starts = np.arange(-track.rows, track.columns, _HATCH_PITCH)
    hatch = shapely.MultiLineString([[(x, 0), (x + track.rows, track.rows)] for x in starts])
    return [
        Shape(area_of(track.blocked), ground_colour(look)),
        Shape(area, mix(colour, WHITE, 0.9), colour, 0.03, id="blocked"),
        Shape(hatch & area, None, colour, 0.025),
    ]


def _arrow(room: SquareSpace, square: int) -> BaseGeometry | None:
    """The arrow on the edge between this square and the next; None if jumps cover the whole edge."""
    step = complex(*room.track.step_after(square))
    edge = complex(*room.track.centre(square)) + step / 2
    near = [room.discs[jump] for each in (square, square + 1) for jump in room.visitors[each]]
    numbers = [room.number_box(each).polygon() for each in (square, square + 1)]
    for aside, scale, gap in _ARROW_PLACES:
        at = edge + aside * (1j if step.real else -1)
        half = step * complex(_ARROW_REACH, _ARROW_HALF_WIDTH) * scale
        box = Box(at.real, at.imag, at.real, at.imag).inset(-abs(half.real), -abs(half.imag))
        if shapely.distance(box.polygon(), numbers).min() > gap and all(
            _is_clear(box, each) for each in near
        ):
            return placed(_ARROW, at.real, at.imag, float(np.angle(step, deg=True)), scale)
    return None


def _is_clear(box: Box, discs: Discs) -> bool:
    return bool(gaps(discs, np.array([box])).min() > 0.01)


def way_arrows(room: SquareSpace, squares: Sequence[int]) -> BaseGeometry:
    """On the edge by which each of the squares is left."""
    return together(filter(None, (_arrow(room, square) for square in squares)))


class Road:
    """The `TrackStyle` of any track but the plain grid."""

    #: Clear of the walls and arrows.
    face_inset = 0.075

    def __init__(self, track: Track) -> None:
        self.track = track
        self.free_frame_height: float = track.rows
        self._steps = [track.step_after(square) for square in track.numbers[:-1]]
        self._turns_before = (
            0,
            0,
            *accumulate(int(before != after) for before, after in pairwise(self._steps)),
        )

    def band(self, square: int) -> int:
        return self._turns_before[square - 1]

    def ring_radius(self, theme: Theme) -> float:
        return 0.12

    def line_colour(self, theme: Theme) -> str:
        # Beside walls, the wide lines between tiles must be plainly lighter.
        return theme.grid if theme.tiles == "plain" else mix(theme.grid, WHITE, 0.65)

    def edged(self, squares: list[Item], look: Look) -> list[Item]:
        """A kerb shows round the squares, the outside of each bend is rounded off, and walls lie on top."""
        area, lines, colour = area_of(self.track.cells), _wall_lines(self.track), wall_colour(look)
        kerb = _rounded(area).buffer(_KERB + _INNER_BEND, 6).buffer(-_INNER_BEND, 6)
        surface = _rounded(area - lines.buffer(0.01, cap_style="square", join_style="mitre"))
        walls = [] if lines.is_empty else [Shape(lines.buffer(_WALL / 2, 4), colour, id="walls")]
        return [Shape(kerb, colour, id="kerb"), Group(squares, clip=surface), *walls]

    def frame(self, look: Look) -> list[Item]:
        return [frame_round(shapely.box(0, 0, self.track.columns, self.track.rows), look)]

    def arrows(self, shapes: ArrowShapes, look: Look) -> list[Item]:
        """Before and after each turn, and along the straights."""
        squares = [1]
        for index, step in enumerate(self._steps[1:], 1):
            is_at_turn = any(other != step for other in self._steps[index - 1 : index + 2])
            if is_at_turn or index + 1 - squares[-1] >= _REMINDER:
                squares.append(index + 1)
        return [Shape(shapes(squares), look.theme.ink, id="turns")]
