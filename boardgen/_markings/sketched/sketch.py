"""How a game is made with chalk, tape, templates and stencils. Millimetres from corner A, with y up, as x + yj.

Colours are wishes. Each is matched to one of the job's paints, and text gets the paint that reads on its ground.
A game's paints, stencils and setting out all follow from its sketch, so its file holds only its look and its rules.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._common.messages import Message
from boardgen._drawing.box import Box
from boardgen._ground.painting.layout import GroundLayout, Start
from boardgen._ground.painting.palette import PaintColour

#: The bare strip between two fields, which lets both be wet together. Half of it lies on each side of the chalk.
GAP = 20.0
LINE_WIDTH = 50.0


class Straight(NamedTuple):
    """A chalk line."""

    start: complex
    end: complex


class Arc(NamedTuple):
    """Swung with a string, anticlockwise. Angles are in degrees from the x axis."""

    centre: complex
    radius: float
    start: float = 0
    sweep: float = 360


class Field(NamedTuple):
    """An area whose whole outline is chalked. Fields do not overlap."""

    name: str
    shape: BaseGeometry
    colour: PaintColour
    #: Whether lines cover all its edges, so that it is rolled up to the chalk. If not, it keeps half a gap from it.
    is_under_lines: bool = False
    #: The width of the band inside its edge that alone is painted, if no paint would show on the whole.
    rim: float = 0


class Line(NamedTuple):
    """Straight, chalked and taped, with square ends that pass its points by half its width."""

    start: complex
    end: complex
    colour: PaintColour


class Figure(NamedTuple):
    """Traced through a template and brushed, on bare ground or on dry paint. A later one may lie on an earlier."""

    name: str
    #: The template's name, such as `star`. All of one name have one `shape`, which is given round its own origin.
    template: str
    shape: BaseGeometry
    at: complex
    colour: PaintColour
    turn: float = 0


class Lettering(NamedTuple):
    """A number or one letter, centred on `at`. It gets the job's largest stencils that are no higher than `height`."""

    #: Such as `number-7`.
    name: str
    text: str
    at: complex
    height: float
    turn: float = 0
    #: For text on bare ground. None is the lightest paint.
    colour: PaintColour | None = None


@dataclass
class Sketch:
    #: Of the rectangle A, B, C, D that is set out first.
    width: float
    height: float
    #: Of one field that a player stands on.
    side: float
    #: The ground that it takes, with all its paint. None is the rectangle, with half a line round it if it has lines.
    footprint: BaseGeometry | None = None
    #: None where nobody queues.
    start: Start | None = None
    apart: float = 1000.0
    faces_north: bool = False
    line_width: float = LINE_WIDTH
    guides: list[Straight | Arc] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    letterings: list[Lettering] = field(default_factory=list)
    #: How it differs from what the user gave.
    warnings: list[Message] = field(default_factory=list)

    @property
    def layout(self) -> GroundLayout:
        box = Box(0, 0, self.width, self.height)
        footprint = self.footprint or box.inset(-self.line_width / 2 * bool(self.lines)).polygon()
        corners = tuple(complex(*each) for each in shapely.get_coordinates(box.polygon())[[3, 0, 1, 2]])
        start = self.start or Start(box, self.width / 2, self.width / 2, -1j, self.side)
        layout = GroundLayout(footprint, self.width, self.height, corners, start, self.side, self.apart)
        return layout._replace(queue=layout.queue * bool(self.start), faces_north=self.faces_north)
