"""How long each piece of work takes one painter, in minutes."""

from boardgen._board.lines import SnakeLine
from boardgen._ground.painting.ground_lines import centre_lines
from boardgen._ground.painting.painting import Painting, Patch
from boardgen._ground.stencils.jump_parts import stretches
from boardgen._ground.timetable.steps import Brief, Method

#: Against one laying of a template: an arc that is swung with a string, and a mark that is placed by eye.
_BY_STRING, _BY_EYE = 3.0, 0.25


def metres(length: float, per_hour: float) -> float:
    return length / 1000 / per_hour * 60


def square_metres(area: float, per_hour: float) -> float:
    return area / 1e6 / per_hour * 60


def line_length(painting: Painting) -> float:
    return centre_lines(painting.board.track).length * painting.side


def tape_length(painting: Painting) -> float:
    """Along both edges of every line, painted or bare."""
    return 2 * line_length(painting)


def length_of(painting: Painting, strip: Patch) -> float:
    return strip.geometry.area / (
        painting.line_width if strip.owner.startswith("walls") else painting.step_width
    )


def painting_minutes(brief: Brief, patch: Patch, method: Method) -> float:
    speeds, area = brief.speeds, patch.geometry.area
    if method == "lines":
        return metres(length_of(brief.painting, patch), speeds.line_m_per_hour)
    if method == "stencil":
        return 1.5 * speeds.stencil_minutes + square_metres(area, speeds.roller_m2_per_hour)
    edge = patch.geometry.length if patch.stage == "numbers" else patch.brushed_edge
    rate = speeds.roller_m2_per_hour if method == "fills" else speeds.brush_m2_per_hour
    return metres(edge, speeds.brush_edge_m_per_hour) + square_metres(area, rate)


def _points_and_swings(brief: Brief) -> tuple[int, int]:
    kit, points, swings = brief.kit, 0, 0
    for jump in brief.painting.board.jumps:
        arcs = len(stretches(jump.line, kit.sweeps)) if isinstance(jump.line, SnakeLine) else 1
        points += (arcs + 1) * (kit.kind != "full")
        # A ladder with no template is ruled by hand, which takes about as long as an arc for each square.
        swings += (arcs if jump.kind == "snake" else round(jump.line.length + 1)) * (kit.kind == "none")
    return points + sum(stamp.owner.startswith(("way", "task")) for stamp in brief.painting.stamps), swings


def tracing_minutes(brief: Brief) -> float:
    """For all but the numbers."""
    painting, speeds, (points, swings) = brief.painting, brief.speeds, _points_and_swings(brief)
    layings = sum(
        _BY_EYE if each.part.name in painting.motifs else 1
        for each in brief.kit.stencils
        for use in each.part.uses
        if not use.owner.startswith("number")
    )
    outlines = sum(shape.length for shape in painting.silhouettes.values())
    outlines += sum(painting.motifs[stamp.motif].length for stamp in painting.stamps)
    return (
        points * speeds.point_minutes
        + (layings + swings * _BY_STRING) * speeds.tracing_minutes
        + metres(outlines, speeds.tracing_m_per_hour)
    )


def digit_tracing_minutes(brief: Brief, number: Patch) -> float:
    layings = len(number.owner.removeprefix("number-")) * _BY_EYE
    return layings * brief.speeds.tracing_minutes + metres(
        number.geometry.length, brief.speeds.tracing_m_per_hour
    )
