"""Where the painting lies in its site."""

from collections.abc import Sequence

import shapely
from shapely.affinity import affine_transform

from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape, Text
from boardgen._drawing.outlines import bounds
from boardgen._drawing.shapes import ellipse, line, together
from boardgen._drawing.text.fitting import (
    narrowed,
)
from boardgen._drawing.text.typeset import label
from boardgen._drawing.transform import moved
from boardgen._ground.painting.painting import Painting
from boardgen._ground.painting.palette import ASPHALT
from boardgen._ground.plan.drafting import ACCENT, View, metres, tag
from boardgen._ground.plan.site_parts import (
    START_COLOUR,
    TAPE_COLOURS,
    free_spot,
    ground_items,
    legend_table,
    north_arrow,
    obstacle_names,
    point_name,
    start_arrow,
    wall_lengths,
)
from boardgen._ground.plan.yard_measures import same_places, yard_measures
from boardgen._ground.plot import Plot
from boardgen._ground.pose import heading
from boardgen._ground.project import Project
from boardgen._ground.site.fit import Fit
from boardgen._themes.look import Look


def _extent(fit: Fit) -> Box:
    return Box(*together([fit.site.outline, *(shapely.Point(tape.at) for tape in fit.tapes)]).bounds)


def site_height(fit: Fit, width: float) -> float:
    return min(135, width * _extent(fit).height / _extent(fit).width + 12)


def _start_marks(
    painting: Painting, fit: Fit, view: View, box: Box, look: Look, taken: list[Box]
) -> tuple[list[Item], list[Item]]:
    """The pad filled in with an arrow onto it, and the word that goes at the arrow's tail."""
    start = painting.layout.start
    filled = view(affine_transform(start.area.polygon(), fit.transform))
    out = start.out * heading(fit.degrees)
    depth = (start.area.width if start.out.real else start.area.height) / view.scale
    tip = complex(*filled.centroid.coords[0]) + (depth / 2 + 0.5) * out
    arrow = start_arrow(tip, out)
    word, style = look.words("board.start"), look.bold(9, START_COLOUR)
    half = complex(style.width(word) / 2 + 0.8, 2.1)
    taken += [Box(*arrow.bounds), Box(*filled.bounds)]
    at = free_spot(tip + 7.3 * out + complex(half.real * out.real, half.imag * out.imag), box, taken, half)
    text = label(word, at.real, at.imag, style, "centre", middle=True)
    taken.append(bounds([text]).inset(-0.6))
    return [Shape(filled, START_COLOUR), Shape(arrow, START_COLOUR)], [
        Shape(taken[-1].polygon(), "#ffffff"),
        text,
    ]


def site_items(
    painting: Painting, fit: Fit, box: Box, look: Look, round_scale: bool = True, with_legend: bool = False
) -> tuple[list[Item], View, list[str]]:
    """The drawing, its scale, and the names that its numbers stand for."""
    site, whole = fit.site, _extent(fit)
    view = View.of(whole, box.inset(7), round_scale)
    items = ground_items(site, view, look)
    items[2:2] = wall_lengths(look, site, view)
    lines, bold = (
        affine_transform(each, fit.transform) for each in (painting.line_centres, painting.bold_centres)
    )
    items.append(Shape(view(fit.footprint), "#ffffff"))
    # A game of a `[[marking]]` table may have no taped lines to show it by.
    chalked = together([affine_transform(painting.guides, fit.transform), fit.footprint.boundary])
    items += [
        Shape(view(each), None, look.theme.ink, pen)
        for each, pen in ((lines, 0.2), (bold, 0.5), *[(chalked, 0.2)] * bool(fit.marking))
        if each.length
    ]
    below_tapes = len(items)
    for number, (tape, colour) in enumerate(zip(fit.tapes, TAPE_COLOURS, strict=True), 1):
        tapes = together(line(tape.at, corner) for corner in fit.corners)
        items += [
            Shape(view(tapes), None, colour, 0.25),
            *tag(f"P{number}", view.at(complex(*tape.at)), look, colour, 3),
        ]
    middle = sum(complex(*corner) for corner in fit.corners) / 4
    for name, corner in zip("ABCD", (complex(*corner) for corner in fit.corners), strict=True):
        outward = (corner - middle) / abs(corner - middle)
        items += [
            Shape(ellipse(*view.xy(corner), 0.6), ACCENT),
            *tag(name, view.at(corner) + 3.8 * outward, look),
        ]
    taken = [bounds([item]).inset(-0.6) for item in items if isinstance(item, Text)]
    start_word = list[Item]()
    if painting.layout.queue:
        items[below_tapes:below_tapes], start_word = _start_marks(painting, fit, view, box, look, taken)
    if painting.layout.faces_north:
        items += north_arrow(fit.degrees, box, look, [*taken, Box(*view(site.outline).bounds)], taken)
    names, legend = obstacle_names(site, view, box, look, taken, with_legend)
    return items + start_word + names, view, legend


def site_overview(
    painting: Painting, paint: list[Item], fit: Fit, look: Look, box: Box, plots: Sequence[Plot] = ()
) -> list[Item]:
    """For a customer: the `paint` in its colours among the walls and obstacles, with nothing to measure from.

    `painting` and `paint` hold all the games, in the frame of the first, whose `fit` this is.
    """
    site, games = fit.site, _placed(plots) if plots[1:] else []
    view = View.of(Box(*site.outline.bounds), box.inset(5), False)
    footprint = affine_transform(painting.layout.footprint, fit.transform)
    ground = footprint.buffer(painting.side / 5) & site.outline
    origin = view.at(complex(*fit.transform[4:]))
    taken = [Box(*view(each).bounds) for each in [own.footprint for _, own in games] or [ground]]
    outlines = taken[: len(games)]
    obstacles = obstacle_names(site, view, box, look, taken, with_legend=False)[0]
    captions = [
        _caption(plot.title, own, box, look, taken) for (plot, _), own in zip(games, outlines, strict=True)
    ]
    return [
        Shape(view(site.outline), "#e6e6e6"),
        Shape(view(ground), ASPHALT),
        *moved(paint, origin.real, origin.imag, fit.degrees, 1 / view.scale),
        Shape(view(site.outline), None, look.theme.ink, 0.5),
        *wall_lengths(look, site, view),
        *(Shape(view(each.shape), "#bdbdbd", look.theme.ink) for each in site.obstacles),
        *(item for caption in captions for item in caption[:-2]),
        *(item for caption in captions for item in caption[-2:]),
        *obstacles,
    ]


def _caption(name: str, own: Box, box: Box, look: Look, taken: list[Box]) -> list[Item]:
    """Under or over its game, or else nearby and tied to it by a line, which comes before the last two items."""
    style = narrowed(name, look.bold(7.5), 40)
    half = complex(style.width(name) / 2 + 0.4, 1.5)
    under = complex(own.centre[0], own.bottom - half.imag - 0.7)
    over = complex(own.centre[0], own.top + half.imag + 0.7)
    spots = [(free_spot(each, box, taken, half), each) for each in (under, over)]
    at, wanted = min(spots, key=lambda each: round(abs(each[0] - each[1])))
    text = label(name, at.real, at.imag, style, "centre", middle=True)
    taken.append(Box(at.real - half.real, at.imag - half.imag, at.real + half.real, at.imag + half.imag))
    leader = Shape(
        shapely.shortest_line(own.polygon(), shapely.Point(at.real, at.imag)), None, look.theme.ink, 0.2
    )
    return [*[leader] * (at != wanted), Shape(taken[-1].polygon(0.6), "#ffffff"), text]


def _placed(plots: Sequence[Plot]) -> list[tuple[Plot, Fit]]:
    return [(plot, plot.fit) for plot in plots if plot.fit]


def site_drawing(flow: Flow, project: Project) -> None:
    if not (games := _placed(project.plots)):
        return
    plot, fit = games[0]
    flow.new_page()
    flow.heading(flow.look.words("plan.site") + (f": {fit.site.name}" if fit.site.name else ""))
    if games[1:]:
        yard_measures(flow, games)
        return
    _lone_game(flow, plot.painting, fit)
    if fit.marking:
        same_places(flow, games)
    else:
        flow.text("\n".join([flow.look.words("plan.keep_place"), *fit.lines]))


def _lone_game(flow: Flow, painting: Painting, fit: Fit) -> None:
    words = flow.look.words
    box = flow.figure(site_height(fit, flow.box.width))
    items, view, legend = site_items(painting, fit, box, flow.look, with_legend=True)
    flow.add(items)
    scale = words("plan.scale", scale=words.number(view.scale))
    flow.note(f"{scale} {words('plan.site_note', walls=metres(fit.to_walls, words))}")
    legend_table(flow, legend)
    flow.text(words("plan.site_how"), gap=3)
    rows = [
        [
            f"P{number}: {point_name(words, tape)}",
            *(
                f"{metres(far, words)} m{'' if clear else ' *'}"
                for far, clear in zip(tape.distances, tape.clear, strict=True)
            ),
        ]
        for number, tape in enumerate(fit.tapes, 1)
    ]
    for axis, name in enumerate("xy"):
        rows.append(
            [
                words("plan.coordinate", axis=name),
                *(f"{metres(corner[axis], words)} m" for corner in fit.corners),
            ]
        )
    flow.table([words("plan.tape_from"), *"ABCD"], rows, (3.4, 1, 1, 1, 1), "lrrrr")
    flow.text(words("plan.by_coordinates"))
    if not all(clear for tape in fit.tapes for clear in tape.clear):
        flow.note(words("plan.tape_blocked"))
