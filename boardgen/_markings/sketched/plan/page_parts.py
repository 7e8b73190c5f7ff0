"""What a game's drawings and tables have in common."""

import cmath
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext

import numpy as np

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import ellipse, line, together
from boardgen._ground.painting.painting import Painting
from boardgen._ground.plan.drafting import ACCENT, View, exact_metres, tag
from boardgen._themes.look import Look

#: From a point to where its name may stand, nearest first.
_TAG_STEPS = np.array(
    [cmath.rect(far, (turn + 0.5) * math.tau / 12) for far in (4, 6.5, 9, 12, 16) for turn in range(12)]
)
#: The width of a drawing that has text beside it, and the height below which none is readable.
_NARROW, _LEAST_HEIGHT = 76.0, 110.0


def xy(point: complex, words: Wording) -> list[str]:
    return [exact_metres(point.real, words), exact_metres(point.imag, words)]


def place(point: complex, words: Wording) -> str:
    return "(" + ";\N{NO-BREAK SPACE}".join(xy(point, words)) + ")"


def is_narrow(painting: Painting) -> bool:
    return painting.height > 1.5 * painting.width


def drawn_page(
    flow: Flow,
    painting: Painting,
    margin: float,
    heading: str,
    draw: Callable[[View], list[Item]],
    lead: Callable[[Flow, View], None],
    tables: Callable[[Flow], None],
) -> None:
    """A drawing as large as leaves its text on the same page: beside a narrow game, or else below.

    Tables that would leave it too small all go on the next page. Its `lead` stays with it.
    """
    extent = Box(
        *together([painting.extent.polygon(), Box(0, 0, painting.width, painting.height).polygon()]).bounds
    )
    flow.new_page()
    flow.heading(heading)
    room = flow.box._replace(top=flow.top)
    beside = View.of(extent, room._replace(right=room.left + _NARROW).inset(margin))
    turns_page = False
    if is_beside := extent.height / beside.scale > _LEAST_HEIGHT:
        scale = math.ceil(beside.scale)
    else:
        free = room.height - flow.height_of(lambda aside: lead(aside, beside)) - 5
        height = free - flow.height_of(tables)
        if turns_page := height < _LEAST_HEIGHT:
            height = max(free, _LEAST_HEIGHT)
        scale = math.ceil(View.of(extent, Box(0, 0, room.width, height).inset(margin)).scale)
    width, height = extent.width / scale + 2 * margin, extent.height / scale + 2 * margin
    with flow.beside(width, height) if is_beside else nullcontext(flow.figure(height, 1)) as box:
        view = View(scale, complex(*box.centre) - complex(*extent.centre) / scale)
        flow.add(draw(view))
        lead(flow, view)
        if turns_page:
            flow.new_page()
        tables(flow)


def corner_tags(painting: Painting, view: View, look: Look) -> list[Item]:
    corners = zip("ABCD", painting.layout.corners, (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j), strict=True)
    return [item for name, at, aside in corners for item in tag(name, view.at(at) + 3 * aside, look)]


def point_tags(points: Mapping[str, complex], look: Look, clear_of: Sequence[complex] = ()) -> list[Item]:
    """A dot on each point of the page, with a leader to its name, which covers no other."""
    taken, leaders, names = [*points.values(), *clear_of], [], list[Item]()
    for name, at in points.items():
        steps = at + _TAG_STEPS[:, None] - np.array(taken)
        room = np.hypot(steps.real, steps.imag).min(axis=1).round(3)
        spot = complex(at + _TAG_STEPS[np.argmax(np.minimum(room, 3.4 + len(name) / 4))])
        taken += [spot + aside for aside in (0.9, -0.9, 0.9j, -0.9j)]
        leaders.append(line((at.real, at.imag), (spot.real, spot.imag)))
        names += tag(name, spot, look, radius=2.1)
    dots = (Shape(ellipse(at.real, at.imag, 0.55, corners=12), look.theme.ink) for at in points.values())
    return [Shape(together(leaders), None, ACCENT, 0.2), *dots, *names] if points else []


def subheading(flow: Flow, text: str) -> None:
    flow.need(15)
    flow.text(text, flow.look.bold(flow.points * 1.08), 0.8)
