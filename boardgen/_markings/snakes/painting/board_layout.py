"""The ground that a track takes, its setting-out points and its start."""

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.track import Track
from boardgen._drawing.box import Box
from boardgen._drawing.shapes import area_of, placed
from boardgen._ground.painting.layout import GroundLayout, Start
from boardgen._markings.snakes.painting.setting_out_corners import setting_out_corners
from boardgen._markings.snakes.painting.start_pad import PAD_DEPTH, StartPad, start_pad


def paintable(track: Track) -> BaseGeometry:
    """In squares."""
    ground, pad = shapely.box(0, 0, track.columns, track.rows), start_pad(track)
    if track.blocked:
        ground -= area_of(track.blocked)
    return ground | pad.box.polygon() if pad else ground


def footprint(track: Track, side: float, line_width: float) -> BaseGeometry:
    """The ground that must be free: the squares, the open ground and the pad, with half a line round them."""
    return placed(paintable(track), 0, 0, scale=side).buffer(line_width / 2, join_style="mitre")


def _start(track: Track, side: float) -> Start:
    # With no pad, players wait below square 1.
    painted = start_pad(track)
    pad = painted or StartPad(complex(*track.centre(1)) - 0.5j, -1j, 1, 1)
    area = pad.box if painted else Box(0, 0, 1, 1).moved(*track.cell(1))
    front = pad.at(pad.width / 2, PAD_DEPTH)
    return Start(area.scaled(side), pad.door * side, front * side, pad.out, pad.width * side)


def board_layout(ground: BaseGeometry, track: Track, side: float) -> GroundLayout:
    """`ground` is the track's footprint."""
    corners = tuple(complex(*corner) * side for corner in setting_out_corners(track))
    return GroundLayout(ground, track.columns * side, track.rows * side, corners, _start(track, side), side)
