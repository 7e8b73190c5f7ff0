"""What ties a lesson's jump to its two squares: a bed in their tint, a spot at its end and a sign at its start."""

from collections.abc import Collection

import numpy as np
import shapely

from boardgen._board.board import Jump
from boardgen._common.units import POINT
from boardgen._design.layout.lane_lines import SPOT_RADIUS, LaneLine
from boardgen._design.layout.lesson_space import LessonRoom
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import arrow_head, ellipse, placed, polygon
from boardgen._drawing.text.fitting import SMALLEST_SIZE
from boardgen._drawing.text.typeset import label
from boardgen._themes.look import Look

_MONO_TINT = "#d6d6d6"
_TINTS = {"ladder": "#9be5ab", "snake": "#fcb9ae"}
_STRONG = {"ladder": "#17753a", "snake": "#c22f2a"}
#: The bed shows this far on both sides of its jump.
_VERGE = 0.02
#: A sign's type, as a share of its height.
_DIGITS = 0.8
#: Along x, and one unit long.
_ARROW = arrow_head(0.5, 0, 0, 0.55, 0.8) | shapely.box(-0.5, -0.14, 0, 0.14)


def jump_tint(jump: Jump, look: Look) -> str:
    return _MONO_TINT if look.mono else _TINTS[jump.kind]


def _strong(jump: Jump, look: Look) -> str:
    return look.theme.ink if look.mono else _STRONG[jump.kind]


def _bed(jump: Jump, line: LaneLine, look: Look) -> Shape:
    """It hides the walls and lines under the jump, which would show between a ladder's rungs."""
    aside = 1j * line.at(line.distances)[1] * (line.half_widths + _VERGE)
    # It stops under the spot, or its corners would show on the paler square.
    under = slice(int(abs(line.points - line.spot).argmin()))
    outline = polygon(np.concatenate(((line.points + aside)[under], (line.points - aside)[under][::-1])))
    return Shape(outline, jump_tint(jump, look))


def _spot(jump: Jump, line: LaneLine, look: Look) -> Shape:
    return Shape(
        ellipse(line.spot.real, line.spot.imag, SPOT_RADIUS), _strong(jump, look), id=f"spot-{jump.start}"
    )


def jump_beds(room: LessonRoom, look: Look) -> list[Item]:
    return [part(jump, line, look) for part in (_bed, _spot) for jump, line in room.lines.items()]


def _sign(jump: Jump, box: Box, look: Look) -> list[Item]:
    (_, y), height = box.centre, box.height
    # Up means on and down means back, wherever the end lies on the page.
    heading = 90 if jump.kind == "ladder" else -90
    arrow = placed(_ARROW, box.left + height * 0.42, y, heading, height * 0.6)
    middle = (box.left + height * 0.68 + box.right - height * 0.12) / 2
    return [
        Shape(box.polygon(height * 0.3), _strong(jump, look)),
        Shape(arrow, WHITE),
        label(str(jump.end), middle, y, look.bold(height * _DIGITS / POINT, WHITE), "centre", middle=True),
    ]


def jump_signs(room: LessonRoom, labelled: Collection[int], look: Look, side: float) -> list[Item]:
    """Where each jump leads, unless a label fills its square or the digits would be too small to read."""
    least = max(SMALLEST_SIZE, look.min_text * POINT) / side
    return [
        Group(_sign(jump, box, look), f"sign-{jump.start}")
        for jump in room.lines
        if jump.start not in labelled and (box := room.sign_box(jump)) and box.height * _DIGITS >= least
    ]
