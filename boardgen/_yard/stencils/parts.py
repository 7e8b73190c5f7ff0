"""The openings that paint a board, and where each is laid. Bridges, borders and stock come later."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from shapely.geometry.base import BaseGeometry

from boardgen._art.ladder import rung_places
from boardgen._board.board import Jump
from boardgen._board.lines import Arc, LadderLine, SnakeLine, direction
from boardgen._board.proportions import RUNG_PITCH
from boardgen._drawing.shapes import line, together
from boardgen._yard.painting import motifs
from boardgen._yard.painting.chalk_runs import chalk_lines
from boardgen._yard.painting.ground_lines import centre_lines
from boardgen._yard.painting.painting import Painting
from boardgen._yard.painting.palette import PaintColour
from boardgen._yard.pose import Pose, pose, posed

#: In squares: pieces run this far into their neighbours, so that no hairline shows between them.
_LAP = 0.008
_LONGEST_RAILS, _MOST_RUNGS = 2.0, 6
_GUIDE = 2000.0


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
    #: The two points that are laid on chalk marks, for a part of a snake or a ladder.
    ends: tuple[complex, complex] | None = None
    uses: list[Use] = field(default_factory=list)


def _ray(start: complex, heading: float) -> BaseGeometry:
    end = start + direction(heading) * _GUIDE
    return line((start.real, start.imag), (end.real, end.imag))


def _cross(at: complex) -> BaseGeometry:
    return together(_ray(at, turn) for turn in (0, 90, 180, 270))


def _spread(first: float, last: float, piece: float, slack: float = 0) -> list[float]:
    """Where the fewest pieces start that cover a stretch, overlapping evenly. One will do within `slack`."""
    if last - first - piece <= slack:
        return [first + (last - first - piece) / 2]
    return np.linspace(first, last - piece, math.ceil((last - first) / piece - 1e-6)).tolist()


def _motif_parts(painting: Painting) -> dict[str, Part]:
    parts = {}
    for name, shape in sorted(painting.motifs.items()):
        guides = _cross(0)
        if name.startswith("digit"):  # Its baseline, and its left edge.
            guides = _cross(complex(shape.bounds[0], 0))
        parts[name] = Part(name, shape, guides)
    for stamp in painting.stamps:
        parts[stamp.motif].uses.append(Use(stamp.owner, stamp.colour, stamp.pose))
    return parts


class _Kit:
    """Snakes and ladders from a few pieces that are used again and again."""

    def __init__(self, painting: Painting, longest: float) -> None:
        self.painting, self.side = painting, painting.side
        self.parts: dict[str, Part] = {}
        lines = [jump.line for jump in painting.board.jumps]
        #: By radius: the sweep of its piece, which no arc of that radius is shorter than.
        self.sweeps: dict[float, float] = {}
        for radius, sweep in (
            bend for each in lines if isinstance(each, SnakeLine) for bend in each.bends[:-1]
        ):
            most = max(12.0, math.degrees(longest / self.side / (radius + motifs.BODY_WIDTH)))
            self.sweeps[radius] = min(abs(sweep), self.sweeps.get(radius, most))
        lengths = [each.length for each in lines if isinstance(each, LadderLine)]
        most = max(0.5, min(_LONGEST_RAILS, longest / self.side))
        shortest = min([most, *lengths])
        self.rails = {"rails": shortest} | ({"rails-long": most} if most > 1.4 * shortest else {})

    def _lay(self, name: str, shape: BaseGeometry, guides: BaseGeometry, far: complex, use: Use) -> None:
        if name not in self.parts:
            self.parts[name] = Part(name, self.painting.sized(shape), guides, (0, far * self.side))
        self.parts[name].uses.append(use)

    def _bend(self, name: str, arc: Arc, sweep: float, jump: Jump, colour: PaintColour) -> None:
        """Pieces are cut bending left. Only the tail differs end for end, so only it is ever flipped."""
        own, is_tail = SnakeLine(0, 0, ((arc.radius, sweep),)), name == "tail"
        shape = motifs.band(own, -_LAP, own.length + _LAP * (not is_tail), tapers=is_tail)
        end = own.end * self.side
        guides = together(
            [*(_ray(0, turn) for turn in (90, 180, 270)), *(_ray(end, sweep + turn) for turn in (-90, 0, 90))]
        )
        if arc.sweep > 0 or is_tail:
            where = pose(arc.start * self.side, arc.heading, flipped=arc.sweep < 0)
        else:
            rest = arc.after(sweep)
            where = pose(rest.start * self.side, rest.heading + 180)
        self._lay(name, shape, guides, own.end, Use(jump.name, colour, where))

    def snake(self, jump: Jump, centre: SnakeLine, colour: PaintColour) -> None:
        head = Use(jump.name, colour, motifs.head_pose(centre, self.side))
        self._lay("head", motifs.head(), _cross(0), motifs.TONGUE_FORK, head)
        *body, tail = centre.arcs
        for arc in body:
            sweep = self.sweeps[arc.radius]
            name = f"arc-{sorted(self.sweeps).index(arc.radius) + 1}"
            for passed in _spread(0, abs(arc.sweep), sweep, math.degrees(1.8 * _LAP / arc.radius)):
                self._bend(name, arc.after(passed), sweep, jump, colour)
        self._bend("tail", tail, abs(tail.sweep), jump, colour)

    def ladder(self, jump: Jump, centre: LadderLine, colour: PaintColour) -> None:
        def use(along: float) -> Use:
            at = centre.start + direction(centre.heading) * along
            return Use(jump.name, colour, pose(at * self.side, centre.heading))

        name, length = [
            (name, length) for name, length in self.rails.items() if length <= centre.length + 1e-9
        ][-1]
        for along in _spread(0, centre.length, length, 2 * _LAP):
            self._lay(name, motifs.rails(length), _cross(0), length, use(along))
        places = rung_places(centre.length)
        count = min(_MOST_RUNGS, len(rung_places(length)))
        comb = motifs.rungs(np.arange(count) * RUNG_PITCH)
        for first in _spread(0, len(places), count):
            self._lay(
                name.replace("rails", "rungs"),
                comb,
                _cross(0),
                (count - 1) * RUNG_PITCH,
                use(places[round(first)]),
            )


def _whole_jump(painting: Painting, jump: Jump, colour: PaintColour, shape: BaseGeometry) -> Part:
    """Lying along x, with the grid's lines as its guides."""
    start, end = jump.line.start * painting.side, jump.line.end * painting.side
    where = pose(start, math.degrees(np.angle(end - start)))
    back = np.linalg.inv(where)
    track = painting.board.track
    guides = posed(painting.sized(centre_lines(track) if track.is_plain else chalk_lines(track)), back)
    return Part(jump.name, posed(shape, back), guides, (0, abs(end - start)), [Use(jump.name, colour, where)])


def parts_for(painting: Painting, whole_jumps: bool, longest: float) -> list[Part]:
    """`longest` is the longest opening that the stock can hold."""
    kit, jumps = _Kit(painting, longest), {jump.name: jump for jump in painting.board.jumps}
    for patch in painting.patches:
        if patch.stage != "jumps":
            continue
        jump = jumps[patch.owner]
        if whole_jumps:
            kit.parts[jump.name] = _whole_jump(painting, jump, patch.colour, patch.geometry)
        elif isinstance(jump.line, SnakeLine):
            kit.snake(jump, jump.line, patch.colour)
        else:
            kit.ladder(jump, jump.line, patch.colour)
    parts = _motif_parts(painting) | kit.parts
    return sorted(
        parts.values(),
        key=lambda part: (
            not part.name.startswith("digit"),
            len(part.name) * part.name.startswith("digit"),
            part.name,
        ),
    )
