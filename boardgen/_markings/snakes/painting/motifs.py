"""The flat shapes that are painted, in squares. Each stays inside the room that the layout reserved."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._board.proportions import LADDER_WIDTH, TAIL_ARC
from boardgen._drawing.shapes import ellipse, line, placed, polygon
from boardgen._drawing.text.fonts import Font
from boardgen._ground.pose import pose, posed
from boardgen._markings.snakes.editions import FIRST_EDITION
from boardgen._paper.board.ladder import rung_places
from boardgen._paper.board.snake import head_outline

BODY_WIDTH = 0.23
RAIL_WIDTH, RUNG_WIDTH = 0.07, 0.06
#: The length of the arrowhead on a ladder's top.
TOP_LENGTH = 0.36
#: The bare ground round a jump, and round the marks on it, which lets wet colours lie side by side.
JUMP_GAP, MARK_GAP = 0.036, 0.016
PATTERNS = ("spot", "band", "diamond")
#: From the middle of the head.
FIRST_MARK = 0.4
_MARK_PITCH = 0.36
_TONGUE_FORK = 0.32
_TIP_WIDTH = 0.04
_STEP = 0.03


def band(centre: SnakeLine, first: float, last: float, tapers: bool = False) -> BaseGeometry:
    """The body between two distances along its centre line; a tapering one ends in a round tip."""
    along = np.linspace(first, last, max(3, round((last - first) / _STEP)))
    points, travel = centre.at(along)
    narrowing = np.clip(1 - (last - along) / (TAIL_ARC[0] * np.radians(TAIL_ARC[1])), 0, 1) ** 1.5 * tapers
    across = 0.5j * travel * (BODY_WIDTH - (BODY_WIDTH - _TIP_WIDTH) * narrowing)
    tip = points[-1] + across[-1] * np.exp(-1j * np.linspace(0, np.pi, 9)[1:-1]) if tapers else []
    return polygon(np.concatenate((points + across, tip, (points - across)[::-1])))


def head(edition: int) -> BaseGeometry:
    """With its tongue, facing along x."""
    strokes = [line((0.2, 0), (_TONGUE_FORK, 0)), line((0.37, 0.05), (_TONGUE_FORK, 0), (0.37, -0.05))]
    skull = head_outline(1.04)
    if edition > FIRST_EDITION:
        turns = np.linspace(0, 2 * np.pi, 48, endpoint=False)
        skull = polygon(0.237 * np.cos(turns) + 0.23j * np.sin(turns) * (1 - 0.1 * np.cos(turns)))
    return skull | shapely.union_all(shapely.buffer(strokes, 0.019, quad_segs=3))


def mark(pattern: str, edition: int) -> BaseGeometry:
    """One mark on a snake's back, which runs along x."""
    if pattern == "spot":
        return ellipse(0, 0, 0.066, corners=24)
    if pattern == "diamond":
        return polygon(np.array([0.115, 0.066j, -0.115, -0.066j]))
    if edition == FIRST_EDITION:
        return shapely.box(-0.055, -0.11, 0.055, 0.11)
    # A rim of the body stays on either side, or a square of the band's colour would cut the snake in two.
    return shapely.box(-0.025, -0.055, 0.025, 0.055).buffer(0.027, 4)


def mark_poses(centre: SnakeLine, side: float) -> list[np.ndarray]:
    """Evenly from the neck to where the tail begins."""
    last = centre.length - centre.arcs[-1].length
    along = np.linspace(last, FIRST_MARK, max(1, round((last - FIRST_MARK) / _MARK_PITCH) + 1))[::-1]
    return [pose(at * side, np.angle(way, deg=True)) for at, way in zip(*centre.at(along), strict=True)]


def head_pose(centre: SnakeLine, side: float = 1) -> np.ndarray:
    return pose(centre.start * side, centre.heading + 180)


def snake(centre: SnakeLine, edition: int) -> BaseGeometry:
    return posed(head(edition), head_pose(centre)) | band(centre, 0, centre.length, tapers=True).buffer(0)


def rails(length: float) -> BaseGeometry:
    outer, inner = LADDER_WIDTH / 2, LADDER_WIDTH / 2 - RAIL_WIDTH
    return shapely.box(0, inner, length, outer) | shapely.box(0, -outer, length, -inner)


def rungs(places: np.ndarray) -> BaseGeometry:
    reach = (LADDER_WIDTH - RAIL_WIDTH) / 2
    return shapely.multipolygons(shapely.box(places - RUNG_WIDTH / 2, -reach, places + RUNG_WIDTH / 2, reach))


def ladder(centre: LadderLine) -> BaseGeometry:
    return posed(rails(centre.length) | rungs(rung_places(centre.length)), pose(centre.start, centre.heading))


def ladder_top() -> BaseGeometry:
    """An arrowhead as wide as the ladder, pointing along x, with its tip on the origin."""
    barb = complex(-TOP_LENGTH, LADDER_WIDTH / 2)
    return polygon(np.array([0, barb, barb.conjugate()]))


def arrow() -> BaseGeometry:
    """Pointing up, centred on the origin."""
    half = np.array([0.24j, 0.18 + 0.02j, 0.065 + 0.02j, 0.065 - 0.24j])
    return polygon(np.concatenate((half, -half.conjugate()[:0:-1])))


def word(text: str, font: Font, width: float, height: float) -> BaseGeometry:
    """Centred on the origin, with letters spaced wide enough for a stencil."""
    # Letters that join, change places or run leftward must stay as they were shaped.
    spaced = all(letter < "\u0300" or "\u0370" <= letter < "\u0483" for letter in text)
    pieces = list(text) if spaced else [text]
    starts = np.cumsum([0, *(font.width(piece) + 0.06 for piece in pieces)])
    letters = shapely.union_all(
        [placed(font.outline(piece), x, 0) for piece, x in zip(pieces, starts, strict=False)]
    )
    left, _, right, _ = letters.bounds
    scale = min(width / (right - left), height / font.cap_height)
    return placed(letters, -scale * (left + right) / 2, -scale * font.cap_height / 2, scale=scale)
