"""Where the board lies in its site."""

import shapely
from shapely.affinity import affine_transform

from boardgen._art.look import Look
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, line, together
from boardgen._drawing.typeset import label
from boardgen._pages.flow import Flow
from boardgen._pages.plan.drafting import ACCENT, FAINT, View, metres, reading_angle, tag
from boardgen._yard.painting.painting import Painting, centre_lines
from boardgen._yard.site.fit import Fit
from boardgen._yard.site.tapes import Tape

_TAPE_COLOURS = ("#0072b2", "#8a5a00")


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
    return min(165, width * _extent(fit).height / _extent(fit).width + 12)


def site_items(
    painting: Painting, fit: Fit, box: Box, look: Look, round_scale: bool = True
) -> tuple[list[Item], View]:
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
    grid = affine_transform(painting.sized(centre_lines(painting.board.grid)), fit.transform)
    items += [Shape(view(fit.footprint), "#ffffff"), Shape(view(grid), None, look.theme.ink, 0.2)]
    for number, (tape, colour) in enumerate(zip(fit.tapes, _TAPE_COLOURS, strict=True), 1):
        tapes = together(line(tape.at, corner) for corner in fit.corners)
        items += [
            Shape(view(tapes), None, colour, 0.25),
            *tag(f"P{number}", view.at(complex(*tape.at)), look, colour, 3),
        ]
    for obstacle in site.obstacles:
        left, _, right, top = view(obstacle.shape).bounds
        style = look.regular(8.5).within(obstacle.name, 40)
        x = (
            min(max((left + right) / 2, box.left + 20), box.right - 20)
            if style.width(obstacle.name) > 14
            else (left + right) / 2
        )
        items.append(label(obstacle.name, x, min(top, box.top) + 1.2, style, "centre"))
    middle = sum(complex(*corner) for corner in fit.corners) / 4
    for name, corner in zip("ABCD", (complex(*corner) for corner in fit.corners), strict=True):
        outward = (corner - middle) / abs(corner - middle)
        items += [
            Shape(ellipse(*view.xy(corner), 0.6), ACCENT),
            *tag(name, view.at(corner) + 3.8 * outward, look),
        ]
    return items, view


def site_drawing(flow: Flow, painting: Painting, fit: Fit) -> None:
    words = flow.look.words
    flow.new_page()
    flow.heading(words("plan.site") + (f": {fit.site.name}" if fit.site.name else ""))
    items, view = site_items(painting, fit, flow.figure(site_height(fit, flow.box.width)), flow.look)
    flow.add(items)
    scale = words("plan.scale", scale=words.number(view.scale))
    flow.note(f"{scale} {words('plan.site_note', walls=metres(fit.to_walls, words))}")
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
