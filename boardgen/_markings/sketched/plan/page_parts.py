"""What a game's drawings and tables have in common."""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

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
#: A drawing no wider than this has text beside it.
_NARROW = 78.0


def xy(point: complex, words: Wording) -> list[str]:
    return [exact_metres(point.real, words), exact_metres(point.imag, words)]


def place(point: complex, words: Wording) -> str:
    return "(" + ";\N{NO-BREAK SPACE}".join(xy(point, words)) + ")"


def is_narrow(painting: Painting) -> bool:
    return painting.height > 1.5 * painting.width


@contextmanager
def drawing(flow: Flow, painting: Painting, tallest: float, margin: float) -> Iterator[View]:
    """Room for the game at a round scale. What the block writes goes beside a narrow drawing, or else below."""
    extent = Box(
        *together([painting.extent.polygon(), Box(0, 0, painting.width, painting.height).polygon()]).bounds
    )
    scale = View.of(extent, Box(0, 0, flow.box.width, tallest).inset(margin), round_scale=True).scale
    width, height = extent.width / scale + 2 * margin, extent.height / scale + 2 * margin

    def view(box: Box) -> View:
        return View(scale, complex(*box.centre) - complex(*extent.centre) / scale)

    if width <= _NARROW:
        with flow.beside(width, height) as box:
            yield view(box)
    else:
        yield view(flow.figure(height, 1))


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


def folded_table(
    flow: Flow, header: Sequence[str], rows: Sequence[Sequence[str]], widths: Sequence[float], most: int
) -> None:
    """A narrow table in up to `most` blocks side by side, each read downwards."""
    depth = max(math.ceil(len(rows) / most), min(len(rows), 2))
    blocks, blank = math.ceil(len(rows) / depth), [""] * len(header)
    cells = [*rows, *[blank] * (depth * most - len(rows))]
    flow.need(min(60, 6 * (depth + 1)))
    flow.table(
        [*header] * blocks + blank * (most - blocks),
        [[cell for row in cells[first::depth] for cell in row] for first in range(depth)],
        [*widths] * most,
        ("r" + "l" * (len(header) - 1)) * most,
    )


def subheading(flow: Flow, text: str, keep: float = 28) -> None:
    flow.need(keep)
    flow.text(text, flow.look.bold(flow.points * 1.08), 0.8)
