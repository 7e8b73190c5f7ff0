"""Where the painting lies in its site."""

import cmath
import math

import shapely
from shapely.affinity import affine_transform

from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape, Text
from boardgen._drawing.outlines import bounds
from boardgen._drawing.shapes import ellipse, line, together
from boardgen._drawing.text.fitting import (
    narrowed,
    wrapped_height,
)
from boardgen._drawing.text.typeset import label, paragraph
from boardgen._drawing.transform import moved
from boardgen._ground.painting.painting import Painting
from boardgen._ground.painting.palette import ASPHALT
from boardgen._ground.plan.drafting import ACCENT, FAINT, View, metres, reading_angle, tag
from boardgen._ground.pose import heading
from boardgen._ground.site.fit import Fit
from boardgen._ground.site.tapes import Tape
from boardgen._themes.look import Look

_TAPE_COLOURS = ("#0072b2", "#8a5a00")
_NAME_WIDTH = 40.0
_START_COLOUR = "#00704a"


def _wall_lengths(look: Look, fit: Fit, view: View) -> list[Item]:
    ring = shapely.orient_polygons(fit.site.outline).exterior.coords
    style, items = look.regular(8, look.quiet), list[Item]()
    for start, end in ((complex(*ring[index]), complex(*ring[index + 1])) for index in range(len(ring) - 1)):
        text, way = f"{metres(abs(end - start), look.words)} m", (end - start) / (abs(end - start) or 1)
        if abs(end - start) / view.scale > style.width(text) + 4:
            at = view.at((start + end) / 2) - 3j * way
            items.append(label(text, at.real, at.imag, style, "centre", reading_angle(way), middle=True))
    return items


def _point_name(flow: Flow, tape: Tape) -> str:
    words = flow.look.words
    name = (
        words("plan.corner_of", name=tape.name)
        if tape.on_obstacle
        else tape.name or words("plan.yard_corner")
    )
    return f"{name} ({metres(tape.at[0], words)}; {metres(tape.at[1], words)})"


def _extent(fit: Fit) -> Box:
    return Box(*together([fit.site.outline, *(shapely.Point(tape.at) for tape in fit.tapes)]).bounds)


def site_height(fit: Fit, width: float) -> float:
    return min(135, width * _extent(fit).height / _extent(fit).width + 12)


def _clear_of(box: Box, taken: list[Box]) -> bool:
    return not any(
        box.left < other.right
        and other.left < box.right
        and box.bottom < other.top
        and other.bottom < box.top
        for other in taken
    )


def _free_spot(at: complex, box: Box, taken: list[Box], half: complex = 2.3 + 2.3j) -> complex:
    """The nearest place for a ring, or a word twice `half` in size, that covers no other lettering."""
    around = (at + cmath.rect(reach, turn * math.tau / 12) for reach in range(0, 60, 3) for turn in range(12))
    for spot in around:
        ring = Box(spot.real - half.real, spot.imag - half.imag, spot.real + half.real, spot.imag + half.imag)
        if box.polygon().contains(ring.polygon()) and _clear_of(ring, taken):
            return spot
    return at


def _obstacle_names(
    fit: Fit, view: View, box: Box, look: Look, taken: list[Box], with_legend: bool
) -> tuple[list[Item], list[str]]:
    """A name that is long or crowded gets a number and goes in the legend. With no legend, it wraps."""
    items: list[Item] = []
    left_over = []
    for obstacle in (each for each in fit.site.obstacles if each.name):
        shape, style = (
            Box(*view(obstacle.shape).bounds),
            narrowed(obstacle.name, look.regular(8.5), _NAME_WIDTH),
        )
        half = min(style.width(obstacle.name), _NAME_WIDTH) / 2
        x = min(max(shape.centre[0], box.left + half), box.right - half)
        height = wrapped_height(obstacle.name, style, _NAME_WIDTH)
        top = min(max(shape.top + 0.3, box.bottom) + height, box.top)
        place = Box(x - half, top - height, x + half, top)
        if with_legend and not (height < 1.5 * style.line_height and _clear_of(place, taken)):
            left_over.append((obstacle.name, complex(*shape.centre)))
            continue
        items += paragraph(obstacle.name, x - _NAME_WIDTH / 2, top, _NAME_WIDTH, style, "centre").items
        taken.append(place)
    leaders: list[Item] = []
    # A ring on a small obstacle would hide it.
    shapes = (Box(*view(each.shape).bounds) for each in fit.site.obstacles)
    taken += [shape.inset(-0.6) for shape in shapes if min(shape.width, shape.height) < 6]
    for number, (_, middle) in enumerate(left_over, 1):
        at = complex(min(max(middle.real, box.left), box.right), min(max(middle.imag, box.bottom), box.top))
        spot = _free_spot(at, box, taken)
        ring = tag(str(number), spot, look, look.theme.ink, 2.1)
        leaders.append(Shape(line((at.real, at.imag), (spot.real, spot.imag)), None, look.theme.ink, 0.2))
        items += ring
        taken.append(bounds(ring))
    return leaders + items, [name for name, _ in left_over]


def _start_marks(
    painting: Painting, fit: Fit, view: View, box: Box, look: Look, taken: list[Box]
) -> tuple[list[Item], list[Item]]:
    """The pad filled in with an arrow onto it, and the word that goes at the arrow's tail."""
    start = painting.layout.start
    filled = view(affine_transform(start.area.polygon(), fit.transform))
    out = start.out * heading(fit.degrees)
    depth = (start.area.width if start.out.real else start.area.height) / view.scale
    tip = complex(*filled.centroid.coords[0]) + (depth / 2 + 0.5) * out
    outline = [0, 3 + 1.7j, 3 + 0.5j, 7 + 0.5j, 7 - 0.5j, 3 - 0.5j, 3 - 1.7j]
    arrow = shapely.Polygon([((tip + each * out).real, (tip + each * out).imag) for each in outline])
    word, style = look.words("board.start"), look.bold(9, _START_COLOUR)
    half = complex(style.width(word) / 2 + 0.8, 2.1)
    taken += [Box(*arrow.bounds), Box(*filled.bounds)]
    at = _free_spot(tip + 7.3 * out + complex(half.real * out.real, half.imag * out.imag), box, taken, half)
    text = label(word, at.real, at.imag, style, "centre", middle=True)
    taken.append(bounds([text]).inset(-0.6))
    return [Shape(filled, _START_COLOUR), Shape(arrow, _START_COLOUR)], [
        Shape(taken[-1].polygon(), "#ffffff"),
        text,
    ]


def site_items(
    painting: Painting, fit: Fit, box: Box, look: Look, round_scale: bool = True, with_legend: bool = False
) -> tuple[list[Item], View, list[str]]:
    """The drawing, its scale, and the names that its numbers stand for."""
    site, whole = fit.site, _extent(fit)
    view = View.of(whole, box.inset(7), round_scale)
    items: list[Item] = [
        Shape(view(site.outline), "#f3f3f3", look.theme.ink, 0.6),
        Shape(view(site.outline.buffer(-site.clearance)), None, FAINT, 0.2, (1.5, 1)),
        *_wall_lengths(look, fit, view),
    ]
    for obstacle in site.obstacles:
        items.append(
            Shape(view(obstacle.shape.buffer(obstacle.clearance) & site.outline), None, FAINT, 0.2, (1.5, 1))
        )
        items.append(Shape(view(obstacle.shape), "#bdbdbd", look.theme.ink))
    lines, bold = (
        affine_transform(each, fit.transform) for each in (painting.line_centres, painting.bold_centres)
    )
    items.append(Shape(view(fit.footprint), "#ffffff"))
    items += [
        Shape(view(each), None, look.theme.ink, pen)
        for each, pen in ((lines, 0.2), (bold, 0.5))
        if each.length
    ]
    below_tapes = len(items)
    for number, (tape, colour) in enumerate(zip(fit.tapes, _TAPE_COLOURS, strict=True), 1):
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
    items[below_tapes:below_tapes], start_word = _start_marks(painting, fit, view, box, look, taken)
    names, legend = _obstacle_names(fit, view, box, look, taken, with_legend)
    return items + start_word + names, view, legend


def site_overview(painting: Painting, paint: list[Item], fit: Fit, look: Look, box: Box) -> list[Item]:
    """For a customer: the `paint` in its colours among the walls and obstacles, with nothing to measure from."""
    site = fit.site
    view = View.of(Box(*site.outline.bounds), box.inset(5), False)
    ground = fit.footprint.buffer(painting.side / 5) & site.outline
    origin = view.at(complex(*fit.transform[4:]))
    return [
        Shape(view(site.outline), "#e6e6e6"),
        Shape(view(ground), ASPHALT),
        *moved(paint, origin.real, origin.imag, fit.degrees, 1 / view.scale),
        Shape(view(site.outline), None, look.theme.ink, 0.5),
        *_wall_lengths(look, fit, view),
        *(Shape(view(each.shape), "#bdbdbd", look.theme.ink) for each in site.obstacles),
        *_obstacle_names(fit, view, box, look, [Box(*view(ground).bounds)], with_legend=False)[0],
    ]


def site_drawing(flow: Flow, painting: Painting, fit: Fit) -> None:
    words = flow.look.words
    flow.new_page()
    flow.heading(words("plan.site") + (f": {fit.site.name}" if fit.site.name else ""))
    box = flow.figure(site_height(fit, flow.box.width))
    items, view, legend = site_items(painting, fit, box, flow.look, with_legend=True)
    flow.add(items)
    scale = words("plan.scale", scale=words.number(view.scale))
    flow.note(f"{scale} {words('plan.site_note', walls=metres(fit.to_walls, words))}")
    if legend:
        flow.table([], [[str(number), name] for number, name in enumerate(legend, 1)], (1, 16), "rl")
    flow.text(words("plan.site_how"), gap=3)
    rows = [
        [
            f"P{number}: {_point_name(flow, tape)}",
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
    flow.text("\n".join([words("plan.keep_place"), *fit.lines]))
