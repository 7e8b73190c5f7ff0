"""Chalk templates for snakes and ladders. Their sizes follow from the square and the stock, never the board.

A snake is a chain of arcs of three radii, and ladders have one width and rung pitch. That is why a few templates
trace any board.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.board import Jump
from boardgen._board.lines import Arc, LadderLine, SnakeLine, direction
from boardgen._board.proportions import ARC_RADII, LEAST_SWEEP, RUNG_PITCH, TAIL_ARC
from boardgen._design.layout.routes import SHORTEST_LADDER
from boardgen._drawing.shapes import together
from boardgen._ground.pose import Pose, pose, posed
from boardgen._ground.stencils.kit import KitOrder
from boardgen._ground.stencils.parts import Part, Use, cross, motif_parts, ray
from boardgen._ground.stencils.stencil import room_in
from boardgen._markings.snakes.painting import motifs
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.faces import faces
from boardgen._paper.board.ladder import rung_places

#: In squares. Pieces run this far into their neighbours; and a gap of `_SLACK` is closed by hand.
_LAP, _SLACK = 0.008, 0.016
_LONGEST_RAILS = 2.0
#: Tried in turn, for stock that is too small for the first.
_SWEEPS = (LEAST_SWEEP, LEAST_SWEEP / 2, LEAST_SWEEP / 4)
_SIGHT_WIDTH = 0.024


class Stretch(NamedTuple):
    """A snake's body from one chalk point to the next."""

    template: str
    arc: Arc


def _arc_name(radius: float) -> str:
    return f"arc-{ARC_RADII.index(radius) + 1}"


def stretches(centre: SnakeLine, sweeps: dict[float, float]) -> list[Stretch]:
    """An arc's template reaches twice its own sweep, with its sight slot. A longer arc gets more points."""
    *body, tail = centre.arcs
    found = []
    for arc in body:
        count = math.ceil(abs(arc.sweep) / (2 * sweeps[arc.radius]) - 1e-9) if sweeps else 1
        parts = (arc.after(abs(arc.sweep) * part / count) for part in range(count))
        found += [Stretch(_arc_name(arc.radius), part._replace(sweep=arc.sweep / count)) for part in parts]
    return [*found, Stretch("tail", tail)]


def arc_sweeps(side: float, order: KitOrder) -> dict[float, float]:
    """By radius: the sweep of its template's opening. Empty where snakes' bodies have no standard templates."""
    if not order.is_standard:
        return {}
    room = room_in(order.stock, order.border)

    def fits(radius: float, sweep: float) -> bool:
        half = math.radians(sweep)
        length = (2 * radius + motifs.BODY_WIDTH) * math.sin(half) + 4 * _SIGHT_WIDTH
        depth = radius * (1 - math.cos(half)) + motifs.BODY_WIDTH + _SIGHT_WIDTH
        return length * side <= max(room) and depth * side <= min(room)

    return {
        radius: next((each for each in _SWEEPS if fits(radius, each)), _SWEEPS[-1]) for radius in ARC_RADII
    }


def _bend(name: str, radius: float, sweep: float, painting: BoardPainting, web: float) -> Part:
    """Cut bending left, and turned over to bend right."""
    own, is_tail, side = SnakeLine(0, 0, ((radius, sweep),)), name == "tail", painting.side
    opening = painting.sized(motifs.band(own, -_LAP, own.length + _LAP * (not is_tail), tapers=is_tail))
    guides = together(ray(0, turn) for turn in (90, 180, 270))
    if is_tail:
        return Part(name, opening, together([guides, ray(own.end * side, sweep)]), slant=sweep / 2)
    along = np.linspace(own.length + _LAP + 1.1 * web / side, 2 * own.length + _SIGHT_WIDTH, 16)
    points = own.at(along)[0] * side
    sight = shapely.linestrings(points.real, points.imag).buffer(_SIGHT_WIDTH * side / 2, cap_style="flat")
    return Part(name, opening, guides, window=sight, slant=sweep)


def _starts(length: float, piece: float, step: float, slack: float = 0) -> list[float]:
    """From one end in steps; the last piece ends on the other end, unless that would add next to nothing."""
    last = max(0, length - piece)
    starts = [step * index for index in range(math.floor(last / step + 1e-9) + 1)]
    return starts + [last] * (last - starts[-1] > slack + 1e-9)


def head_part(painting: BoardPainting) -> Part:
    uses = [
        Use(jump.name, painting.colour_of(jump), motifs.head_pose(jump.line, painting.side))
        for jump in painting.board.jumps
        if isinstance(jump.line, SnakeLine)
    ]
    return Part("head", painting.sized(motifs.head(painting.artwork.edition)), cross(), uses=uses)


def small_templates(painting: BoardPainting) -> list[Part]:
    """The faces, marks and signs. A face's mouth is traced with its eyes."""
    mouths = {name: painting.sized(face.mouth) for name, face in faces(painting.artwork.edition).items()}
    return [replace(part, window=mouths.get(part.name, part.window)) for part in motif_parts(painting)]


def _snake_layings(centre: SnakeLine, sweeps: dict[float, float], side: float) -> Iterator[tuple[str, Pose]]:
    for name, arc in stretches(centre, sweeps):
        yield name, pose(arc.start * side, arc.heading, flipped=arc.sweep < 0)
        if name != "tail" and arc.radius * math.radians(abs(arc.sweep) - sweeps[arc.radius]) > _LAP + _SLACK:
            yield name, pose(arc.end * side, arc.heading + arc.sweep + 180, flipped=arc.sweep > 0)


def _ladder_layings(centre: LadderLine, rails: dict[str, float], side: float) -> Iterator[tuple[str, Pose]]:
    def at(along: float) -> Pose:
        return pose((centre.start + direction(centre.heading) * along) * side, centre.heading)

    name = max((name for name in rails if rails[name] <= centre.length + 1e-9), key=rails.__getitem__)
    yield from ((name, at(along)) for along in _starts(centre.length, rails[name], rails[name], _SLACK))
    places, count = rung_places(centre.length), len(rung_places(rails[name]))
    # Each laying starts on the last rung of the one before.
    firsts = _starts(len(places), count, max(1, count - 1))
    yield from ((name.replace("rails", "rungs"), at(places[round(first)])) for first in firsts)


def standard_templates(painting: BoardPainting, order: KitOrder) -> list[Part]:
    room, web = room_in(order.stock, order.border), order.bridge
    side, sweeps = painting.side, arc_sweeps(painting.side, order)
    longest = max(0.5, min(_LONGEST_RAILS, math.floor(max(room) / side * 10) / 10))
    rails = {"rails": min(SHORTEST_LADDER, longest)}
    rails |= {"rails-long": longest} if longest > 1.4 * SHORTEST_LADDER else {}
    parts = [_bend(_arc_name(radius), radius, sweep, painting, web) for radius, sweep in sweeps.items()]
    parts.append(_bend("tail", *TAIL_ARC, painting, web))
    for name, length in rails.items():
        comb = motifs.rungs(np.arange(len(rung_places(length))) * RUNG_PITCH)
        parts.append(Part(name, painting.sized(motifs.rails(length)), cross()))
        parts.append(Part(name.replace("rails", "rungs"), painting.sized(comb), cross()))
    named = {part.name: part for part in parts}
    for jump in painting.board.jumps:
        layings = (
            _snake_layings(jump.line, sweeps, side)
            if isinstance(jump.line, SnakeLine)
            else _ladder_layings(jump.line, rails, side)
        )
        for name, where in layings:
            named[name].uses.append(Use(jump.name, painting.colour_of(jump), where))
    return [head_part(painting), *parts]


def _whole_jump(painting: BoardPainting, jump: Jump, grid: BaseGeometry) -> Part:
    """Lying along x, with the grid's lines as its guides."""
    start, end = jump.line.start * painting.side, jump.line.end * painting.side
    where = pose(start, math.degrees(np.angle(end - start)))
    back, use = np.linalg.inv(where), Use(jump.name, painting.colour_of(jump), where)
    return Part(
        jump.name,
        posed(painting.silhouettes[jump.name], back),
        posed(grid, back),
        has_island_row=jump.kind == "ladder",
        uses=[use],
    )


def whole_jumps(painting: BoardPainting) -> list[Part]:
    grid = painting.chalked_lines
    return [_whole_jump(painting, jump, grid) for jump in painting.board.ladders + painting.board.snakes]
