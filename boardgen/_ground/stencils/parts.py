"""The openings that make a painting, and where each is laid. Bridges, borders and stock come later."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import line, together
from boardgen._ground.painting.painting import Painting
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import Pose, heading

_GUIDE = 5000.0


class Use(NamedTuple):
    owner: str
    colour: PaintColour
    pose: Pose


@dataclass
class Part:
    """In millimetres, in a frame of its own."""

    name: str
    opening: BaseGeometry
    #: Lines to engrave, by which it is lined up with chalk marks.
    guides: BaseGeometry
    #: A template is drawn round in chalk and stays clean. The others are painted through.
    is_template: bool = True
    #: Cut out too, but never filled with this part's paint: to see a chalk mark or another digit through.
    window: BaseGeometry = field(default_factory=shapely.Polygon)
    #: What its sheet must cover besides its opening and border. Such a part is never split.
    least_sheet: Box | None = None
    #: In degrees: the line along which it wastes least stock.
    slant: float = 0
    #: Whether its islands stand in a row along x, so that each can be bridged to the next.
    has_island_row: bool = False
    #: Whether it comes with the kit that a firm keeps from job to job.
    is_kept: bool = True
    uses: list[Use] = field(default_factory=list)


class PartList(NamedTuple):
    """A marking's parts, and the chalking that goes with them."""

    parts: list[Part]
    #: How many points are measured and chalked, to lay templates on.
    points: int = 0
    #: How many stretches of outline have no template, and are drawn with a string or a rule.
    by_hand: int = 0
    #: Stencils that the firm has: they are laid, but not cut.
    owned: Sequence[Part] = ()
    #: Whether all numbers are traced because some must be, though others' sheets could be painted through.
    traces_numbers: bool = False
    #: Whether its game has no standard kit, so that just the parts that it lays are cut.
    is_one_off: bool = False


def ray(start: complex, degrees: float) -> BaseGeometry:
    end = start + heading(degrees) * _GUIDE
    return line((start.real, start.imag), (end.real, end.imag))


def cross(at: complex = 0) -> BaseGeometry:
    return together(ray(at, turn) for turn in (0, 90, 180, 270))


def motif_parts(painting: Painting) -> list[Part]:
    parts = {name: Part(name, shape, cross()) for name, shape in painting.motifs.items()}
    for stamp in painting.stamps:
        parts[stamp.motif].uses.append(Use(stamp.owner, stamp.colour, stamp.pose))
    return list(parts.values())
