"""What the drawings of a site have in common."""

import cmath
import math

import shapely

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.outlines import bounds
from boardgen._drawing.shapes import ellipse, line
from boardgen._drawing.text.fitting import (
    narrowed,
    wrapped_height,
)
from boardgen._drawing.text.typeset import label, paragraph, wrap
from boardgen._ground.plan.drafting import FAINT, View, metres, reading_angle, tag
from boardgen._ground.pose import heading
from boardgen._ground.site.site import Site
from boardgen._ground.site.tapes import Tape
from boardgen._themes.look import Look

TAPE_COLOURS = ("#0072b2", "#8a5a00")
_NAME_WIDTH = 40.0
START_COLOUR = "#00704a"


def wall_lengths(look: Look, site: Site, view: View) -> list[Item]:
    ring = shapely.orient_polygons(site.outline).exterior.coords
    style, items = look.regular(8, look.quiet), list[Item]()
    for start, end in ((complex(*ring[index]), complex(*ring[index + 1])) for index in range(len(ring) - 1)):
        text, way = f"{metres(abs(end - start), look.words)} m", (end - start) / (abs(end - start) or 1)
        if abs(end - start) / view.scale > style.width(text) + 4:
            at = view.at((start + end) / 2) - 3j * way
            items.append(label(text, at.real, at.imag, style, "centre", reading_angle(way), middle=True))
    return items


def point_name(words: Wording, tape: Tape) -> str:
    name = (
        words("plan.corner_of", name=tape.name)
        if tape.on_obstacle
        else tape.name or words("plan.yard_corner")
    )
    return f"{name} ({metres(tape.at[0], words)}; {metres(tape.at[1], words)})"


def _clear_of(box: Box, taken: list[Box]) -> bool:
    return not any(
        box.left < other.right
        and other.left < box.right
        and box.bottom < other.top
        and other.bottom < box.top
        for other in taken
    )


def free_spot(at: complex, box: Box, taken: list[Box], half: complex = 2.3 + 2.3j) -> complex:
    """The nearest place for a ring, or a word twice `half` in size, that covers no other lettering."""
    around = (at + cmath.rect(reach, turn * math.tau / 12) for reach in range(0, 60, 3) for turn in range(12))
    for spot in around:
        ring = Box(spot.real - half.real, spot.imag - half.imag, spot.real + half.real, spot.imag + half.imag)
        if box.polygon().contains(ring.polygon()) and _clear_of(ring, taken):
            return spot
    return at


def obstacle_names(
    site: Site, view: View, box: Box, look: Look, taken: list[Box], with_legend: bool
) -> tuple[list[Item], list[str]]:
    """A name that is long or crowded gets a number and goes in the legend. With no legend, it wraps."""
    items: list[Item] = []
    left_over = []
    for obstacle in (each for each in site.obstacles if each.name):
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
    shapes = (Box(*view(each.shape).bounds) for each in site.obstacles)
    taken += [shape.inset(-0.6) for shape in shapes if min(shape.width, shape.height) < 6]
    for number, (_, middle) in enumerate(left_over, 1):
        at = complex(min(max(middle.real, box.left), box.right), min(max(middle.imag, box.bottom), box.top))
        spot = free_spot(at, box, taken)
        ring = tag(str(number), spot, look, look.theme.ink, 2.1)
        leaders.append(Shape(line((at.real, at.imag), (spot.real, spot.imag)), None, look.theme.ink, 0.2))
        items += ring
        taken.append(bounds(ring))
    return leaders + items, [name for name, _ in left_over]


def legend_table(flow: Flow, names: list[str]) -> None:
    if names:
        flow.table([], [[str(number), name] for number, name in enumerate(names, 1)], (1, 16), "rl")


def ground_items(site: Site, view: View, look: Look) -> list[Item]:
    """The walls and the obstacles, with the clear space at each."""
    items: list[Item] = [
        Shape(view(site.outline), "#f3f3f3", look.theme.ink, 0.6),
        Shape(view(site.outline.buffer(-site.clearance)), None, FAINT, 0.2, (1.5, 1)),
    ]
    for obstacle in site.obstacles:
        items.append(
            Shape(view(obstacle.shape.buffer(obstacle.clearance) & site.outline), None, FAINT, 0.2, (1.5, 1))
        )
        items.append(Shape(view(obstacle.shape), "#bdbdbd", look.theme.ink))
    return items


def start_arrow(tip: complex, back: complex) -> shapely.Polygon:
    """Seven times as long as `back`, which points from its tip to its tail."""
    outline = [0, 3 + 1.7j, 3 + 0.5j, 7 + 0.5j, 7 - 0.5j, 3 - 0.5j, 3 - 1.7j]
    return shapely.Polygon([((tip + each * back).real, (tip + each * back).imag) for each in outline])


def north_arrow(degrees: float, box: Box, look: Look, avoided: list[Box], taken: list[Box]) -> list[Item]:
    """At the top right: beside the drawing if there is room, and else just inside it."""
    half, up = 5.5 + 5.5j, heading(degrees + 90)
    corner = complex(box.right, box.top) - half - 0.1 - 0.1j
    at = free_spot(free_spot(corner, box, avoided, half), box, taken, half)
    taken.append(Box(at.real, at.imag, at.real, at.imag).inset(-half.real))
    letter, ink = at + 3.8 * up, look.theme.ink
    return [
        Shape(ellipse(at.real, at.imag, 6), "#ffffff", FAINT, 0.15),
        Shape(start_arrow(at + 2 * up, -up), ink),
        label(look.words("yard_plan.north"), letter.real, letter.imag, look.bold(8), "centre", middle=True),
    ]


def game_name(name: str, own: Box, box: Box, look: Look, taken: list[Box], games: list[Box]) -> list[Item]:
    """On the game if it fits there, across it or along it; or else as near as there is room."""
    style, at, angle, leader = look.bold(8), complex(*own.centre), 0, list[Item]()
    lines = wrap(name, style, min(max(own.width, *map(style.width, name.split())), _NAME_WIDTH) + 0.1)
    if max(map(style.width, lines)) > own.width + 5 and style.width(name) < own.height:
        lines, angle = [name], 90
    elif (widest := max(map(style.width, lines))) > own.width + 5:
        spot = free_spot(at, box, taken + games, complex(widest + 1, len(lines) * style.line_height) / 2)
        leader, at = (
            [Shape(line((at.real, at.imag), (spot.real, spot.imag)), None, look.theme.ink, 0.2)],
            spot,
        )
    top = at.imag + (len(lines) - 1) * style.line_height / 2
    texts = [
        label(each, at.real, top - row * style.line_height, style, "centre", angle, middle=True)
        for row, each in enumerate(lines)
    ]
    taken.append(bounds(texts).inset(-0.3))
    return [*leader, Shape(taken[-1].polygon(0.6), "#ffffff"), *texts]
