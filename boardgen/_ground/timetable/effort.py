"""How long each piece of work takes one painter, in minutes."""

import numpy as np
import shapely

from boardgen._ground.painting.painting import Painting, Patch
from boardgen._ground.timetable.steps import CrewBrief, Method

#: Against one laying of a template: an arc that is swung with a string, and a mark that is placed by eye.
_BY_STRING, _BY_EYE = 3.0, 0.25
#: In radians: a chalk line that bends by this much from one short piece to the next is a curve.
_LEAST_BEND, _MOST_BEND = 1e-4, 0.4


def metres(length: float, per_hour: float) -> float:
    return length / 1000 / per_hour * 60


def square_metres(area: float, per_hour: float) -> float:
    return area / 1e6 / per_hour * 60


def tape_length(painting: Painting) -> float:
    """Along both edges of every line, painted or bare."""
    return 2 * painting.line_centres.length


def chalking_minutes(brief: CrewBrief) -> float:
    """A guide's ends are measured, and so are an arc's centre and string. An arc is slower than a snapped line."""
    speeds, length = brief.speeds, brief.painting.line_centres.length
    ends, arcs = set[complex](), 0
    for guide in shapely.get_parts(brief.painting.guides):
        points = shapely.get_coordinates(guide) @ np.array([1, 1j])
        pieces = np.diff(points)
        bends = np.abs(np.angle(pieces[1:] * pieces[:-1].conj()))
        if ((bends > _LEAST_BEND) & (bends < _MOST_BEND)).any():
            length, arcs = length + guide.length * _BY_STRING, arcs + 1
        else:
            length, ends = length + guide.length, ends | set(points.round().tolist())
    return metres(length, speeds.chalk_line_m_per_hour) + (len(ends) + 2 * arcs) * speeds.point_minutes


def length_of(strip: Patch) -> float:
    return strip.geometry.area / strip.line_width


def painting_minutes(brief: CrewBrief, patch: Patch, method: Method) -> float:
    speeds, area = brief.speeds, patch.geometry.area
    if method == "lines":
        return metres(length_of(patch), speeds.line_m_per_hour)
    if method == "stencil":
        placing = 1.5 * speeds.stencil_minutes * brief.kit.placements(patch.owner)
        return placing + square_metres(area, speeds.roller_m2_per_hour)
    edge = patch.geometry.length if patch.stage == "numbers" else patch.brushed_edge
    rate = speeds.roller_m2_per_hour if method == "fills" else speeds.brush_m2_per_hour
    return metres(edge, speeds.brush_edge_m_per_hour) + square_metres(area, rate)


def tracing_minutes(brief: CrewBrief) -> float:
    """For all but the numbers."""
    painting, speeds, listed = brief.painting, brief.speeds, brief.kit.part_list
    numbers = {patch.owner for patch in painting.patches if patch.stage == "numbers"}
    layings = sum(
        _BY_EYE if each.part.name in painting.motifs else 1
        for each in brief.kit.stencils
        for use in each.part.uses
        if use.owner not in numbers
    )
    outlines = sum(shape.length for shape in painting.silhouettes.values())
    outlines += sum(painting.motifs[stamp.motif].length for stamp in painting.stamps)
    return (
        listed.points * speeds.point_minutes
        + (layings + listed.by_hand * _BY_STRING) * speeds.tracing_minutes
        + metres(outlines, speeds.tracing_m_per_hour)
    )


def digit_tracing_minutes(brief: CrewBrief, number: Patch) -> float:
    layings = brief.kit.layings[number.owner] * _BY_EYE
    return layings * brief.speeds.tracing_minutes + metres(
        number.geometry.length, brief.speeds.tracing_m_per_hour
    )
