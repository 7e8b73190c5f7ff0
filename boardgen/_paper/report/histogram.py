"""How long games last, as a bar chart."""

import math
from itertools import count

from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import line
from boardgen._drawing.text.fitting import (
    line_in,
)
from boardgen._drawing.text.typeset import label
from boardgen._rules.figures import GameFigures
from boardgen._themes.look import Look


def _round_step(span: float, most_steps: int) -> float:
    steps = (digit * 10.0**power for power in count(-4) for digit in (1, 2, 5))
    return next(step for step in steps if span / step <= most_steps)


def histogram(found: GameFigures, box: Box, look: Look) -> list[Item]:
    bars, words, small = found.by_minutes, look.words, look.regular(8, look.quiet)
    plot = Box(box.left + 11, box.bottom + 10, box.right - 3, box.top - 10)
    longest, tallest = max(bars.width * len(bars.shares), found.minutes_p95), max(bars.shares) or 1
    across, up = plot.width / longest, plot.height / tallest
    dark = "#888888" if look.mono else look.theme.title
    items: list[Item] = line_in(
        words("report.minutes"),
        plot._replace(bottom=box.bottom - 1, top=box.bottom + 5),
        small,
        baseline=box.bottom + 1,
    )
    step = _round_step(tallest, 5)
    for index in range(math.floor(tallest / step) + 1):
        y = plot.bottom + index * step * up
        items.append(Shape(line((plot.left, y), (plot.right, y)), None, "#d5d5d5", 0.2))
        percent = words("report.percent", number=words.number(index * step * 100, int(step < 0.01)))
        items += line_in(percent, Box(box.left - 5, y - 5, plot.left - 1.5, y + 5), small, "right")
    step = _round_step(longest, 12)
    for index in range(math.floor(longest / step) + 1):
        tick = words.number(index * step, max(0, -math.floor(math.log10(step))))
        items.append(label(tick, plot.left + index * step * across, plot.bottom - 4, small, "centre"))
    for index, share in enumerate(bars.shares):
        left, late = plot.left + index * bars.width * across, index * bars.width >= found.minutes_p95
        bar = Box(left, plot.bottom, left + bars.width * across, plot.bottom + share * up)
        items.append(
            Shape(bar.inset(bar.width * 0.07, 0).polygon(), mix(dark, WHITE, 0.55) if late else dark)
        )
    for key, minutes, rise in (("mean_mark", found.minutes_mean, 7.5), ("p95_mark", found.minutes_p95, 3)):
        x, text = (
            plot.left + min(minutes, longest) * across,
            words(f"report.{key}", minutes=words.number(minutes, 1)),
        )
        items.append(
            Shape(line((x, plot.bottom), (x, plot.top + rise + 1)), None, look.theme.ink, 0.35, (1.2, 0.9))
        )
        y = plot.top + rise
        after, before = Box(x + 1.5, y - 2.4, box.right, y + 2.4), Box(box.left, y - 2.4, x - 1.5, y + 2.4)
        fits = after.width > min(before.width, look.bold(8.5).width(text))
        items += line_in(text, after if fits else before, look.bold(8.5), "left" if fits else "right")
    return items
