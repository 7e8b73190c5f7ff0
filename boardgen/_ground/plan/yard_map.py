"""The drawing of several games in their site, with the lines that they are measured from."""

from collections.abc import Sequence
from dataclasses import replace

import shapely
from shapely.affinity import affine_transform

from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.outlines import bounds
from boardgen._drawing.shapes import ellipse, line, together
from boardgen._drawing.text.typeset import label
from boardgen._ground.plan.drafting import ACCENT, View, tag
from boardgen._ground.plan.site_parts import (
    START_COLOUR,
    TAPE_COLOURS,
    free_spot,
    game_name,
    ground_items,
    north_arrow,
    obstacle_names,
    start_arrow,
    wall_lengths,
)
from boardgen._ground.plot import Plot
from boardgen._ground.pose import heading
from boardgen._ground.site.arranging.base_lines import BaseLines
from boardgen._ground.site.arranging.claim import queue_room
from boardgen._ground.site.fit import Fit
from boardgen._ground.site.site import Spot
from boardgen._themes.look import Look

#: The names of the base lines' ends. A to D are each game's corners, and a grid is squared with E and F.
ENDS = ("GH", "JK")
_LINE_COLOUR, _POINT_COLOUR = TAPE_COLOURS
_QUEUE_FILL, _INSIDE = "#d5ecdf", "#c4c4c4"

Placed = Sequence[tuple[Plot, Fit]]


def fixed_points(base: BaseLines) -> list[Spot]:
    """P1, P2 and so on."""
    return list(dict.fromkeys(tape.at for each in base.lines for tape in each.tapes))


def whole_extent(games: Placed, base: BaseLines) -> Box:
    return Box(*together([games[0][1].site.outline, *shapely.points(fixed_points(base))]).bounds)


def games_extent(games: Placed, base: BaseLines) -> Box:
    queues = (affine_transform(queue_room(plot.painting.layout), fit.transform) for plot, fit in games)
    points = [
        *(end for each in base.lines for end in each.ends),
        *(at for _, fit in games for at in fit.corners),
    ]
    return Box(*together([*queues, *(fit.footprint for _, fit in games), shapely.MultiPoint(points)]).bounds)


def _outline(plot: Plot, fit: Fit, view: View, look: Look) -> list[Item]:
    painting, start = plot.painting, plot.painting.layout.start
    inside = together([painting.line_centres, painting.guides])
    items: list[Item] = [
        Shape(view(fit.footprint), "#ffffff"),
        Shape(view(affine_transform(inside, fit.transform)), None, _INSIDE, 0.12),
        Shape(view(shapely.Polygon(fit.corners)), None, ACCENT, 0.12, (0.6, 0.6)),
        Shape(view(fit.footprint), None, look.theme.ink, 0.35),
    ]
    if not painting.layout.queue:
        return items
    queue = view(affine_transform(queue_room(painting.layout), fit.transform))
    size, turn = min(1.0, painting.layout.queue / view.scale / 9), heading(fit.degrees)
    tip = view.at(complex(*fit.transform[4:]) + start.front * turn) + size * start.out * turn
    return [Shape(queue, _QUEUE_FILL), *items, Shape(start_arrow(tip, size * start.out * turn), START_COLOUR)]


def _corner_names(fit: Fit, view: View, look: Look) -> list[Item]:
    corners, items = [view.at(complex(*each)) for each in fit.corners], list[Item]()
    for name, corner, way in zip("ABCD", corners, (225, 315, 45, 135), strict=True):
        at = corner + 2.1 * heading(fit.degrees + way)
        items += [
            Shape(ellipse(corner.real, corner.imag, 0.45, corners=12), ACCENT),
            label(name, at.real, at.imag, look.bold(7, ACCENT), "centre", middle=True),
        ]
    return items


def _ring(text: str, at: complex, box: Box, look: Look, colour: str, taken: list[Box]) -> list[Item]:
    """Beside its point, where that is crowded."""
    spot = free_spot(at, box, taken, 2.7 + 2.7j)
    ring = tag(text, spot, look, colour)
    taken.append(bounds(ring))
    leader = line((at.real, at.imag), (spot.real, spot.imag))
    return [
        Shape(leader, None, colour, 0.2),
        Shape(ellipse(at.real, at.imag, 0.6, corners=12), colour),
        *ring,
    ]


def yard_map(
    games: Placed, base: BaseLines, extent: Box, box: Box, look: Look, with_corners: bool = True
) -> tuple[list[Item], View, list[str]]:
    """The drawing of `extent`, its scale, and the obstacles that its numbers stand for."""
    site, view = games[0][1].site, View.of(extent, box.inset(7), round_scale=True)
    is_whole = extent.polygon().covers(site.outline)
    items = ground_items(site, view, look) if is_whole else _cropped(ground_items(site, view, look), box)
    for plot, fit in games:
        items += _outline(plot, fit, view, look)
    items += [Shape(view(line(*each.ends)), None, _LINE_COLOUR, 0.45) for each in base.lines]
    words = wall_lengths(look, site, view) if is_whole else []
    for _, fit in games if with_corners else ():
        words += _corner_names(fit, view, look)
    taken = [bounds([each]) for each in words]
    for letters, each in zip(ENDS, base.lines, strict=False):
        past = 3.4 * (each.end - each.start) / abs(each.end - each.start)
        for name, end, step in zip(letters, (each.start, each.end), (-past, past), strict=True):
            at = view.at(end)
            spot = free_spot(at + step, box, taken, 2.6 + 2.6j)
            words += [
                Shape(line((at.real, at.imag), (spot.real, spot.imag)), None, _LINE_COLOUR, 0.15),
                Shape(ellipse(at.real, at.imag, 0.7, corners=12), _LINE_COLOUR),
                *(ring := tag(name, spot, look, _LINE_COLOUR, 2.4)),
            ]
            taken.append(bounds(ring))
    for number, point in enumerate(fixed_points(base) if is_whole else (), 1):
        words += _ring(f"P{number}", view.at(complex(*point)), box, look, _POINT_COLOUR, taken)
    north = next((fit.degrees for plot, fit in games if plot.painting.layout.faces_north), site.north)
    if is_whole and north is not None:
        words += north_arrow(north, box, look, [*taken, Box(*view(extent.polygon()).bounds)], taken)
    outlines = [Box(*view(fit.footprint).bounds) for _, fit in games]
    for (plot, _), own in zip(games, outlines, strict=True) if with_corners else ():
        words += game_name(plot.title, own, box, look, taken, outlines)
    names, legend = (
        obstacle_names(site, view, box, look, taken + outlines, with_legend=True) if is_whole else ([], [])
    )
    return items + words + names, view, legend


def _cropped(items: Sequence[Item], box: Box) -> list[Item]:
    """Edges are cut as lines, so that the frame does not pass for a wall."""
    frame, cut = box.polygon(), list[Item]()
    for each in (each for each in items if isinstance(each, Shape)):
        cut += [Shape(each.geometry & frame, each.fill)] if each.fill else []
        cut.append(replace(each, geometry=each.geometry.boundary & frame, fill=None))
    return cut
