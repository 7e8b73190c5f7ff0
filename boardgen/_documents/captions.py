"""A page's title and its footer."""

from boardgen._common.errors import BoardgenError
from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Text
from boardgen._drawing.text.fitting import (
    SMALLEST_POINTS,
    narrowed,
    no_room_for,
    readable,
    style_for,
    wrapped_height,
)
from boardgen._drawing.text.typeset import Style, centred, label, largest_style, wrap
from boardgen._themes.lettering import REACH, lettered
from boardgen._themes.look import Look
from boardgen._themes.ornament import ornament

_MOST_FOOTER_LINES = 8


def _no_room(text: str, look: Look) -> BoardgenError:
    return no_room_for(text, "title" if text == look.title else "lang")


def _footer_columns(left: str, right: str, width: float, style: Style) -> list[list[str]]:
    if style.width(f"{left}      {right}") <= width + 1e-6:
        return [[left], [right]]
    for_right = min(style.width(right), max(width * 0.45, width - style.width(left) - 4))
    return [wrap(left, style, width - for_right - 4), wrap(right, style, for_right)]


def _footer_style(left: str, right: str, width: float, look: Look, points: float) -> Style:
    return narrowed(f"{left}      {right}", look.regular(points, look.quiet), width)


def footer_growth(left: str, right: str, width: float, look: Look, points: float) -> float:
    """How much taller than one line the footer is."""
    style = _footer_style(left, right, width, look, points)
    return (max(map(len, _footer_columns(left, right, width, style))) - 1) * style.line_height


def footer(left: str, right: str, box: Box, look: Look, points: float) -> list[Item]:
    """At the foot of `box`. A long one wraps upwards, by `footer_growth`."""
    style = _footer_style(left, right, box.width, look, points)
    lefts, rights = _footer_columns(left, right, box.width, style)
    if max(len(lefts), len(rights)) > _MOST_FOOTER_LINES:
        raise _no_room(max(left, right, key=len), look)
    heights = [box.bottom + style.size * 0.3 + line * style.line_height for line in range(_MOST_FOOTER_LINES)]
    return [
        *(label(line, box.left, heights[len(lefts) - index], style) for index, line in enumerate(lefts, 1)),
        *(
            label(line, box.right, heights[len(rights) - index], style, "right")
            for index, line in enumerate(rights, 1)
        ),
    ]


def least_title_height(look: Look, width: float) -> float:
    return wrapped_height(look.title, look.bold(SMALLEST_POINTS), width) + 0.01


def lettered_title(box: Box, look: Look, tallest: float, field: str = "title") -> list[Item]:
    """The title in the theme's lettering, as large as fits."""
    theme = look.theme
    plain = Style(look.fonts.bold, SMALLEST_POINTS, theme.letter_edge or theme.title)
    style = Style(look.fonts.bold.for_titles, min(tallest, box.height * 0.8) / POINT, plain.colour, 1.02)
    room = box.inset(min(REACH * style.size, box.width / 20), 0)
    if not (
        fitting := largest_style(look.title, room, readable(style), max(SMALLEST_POINTS, style.points / 5))
    ):
        fitting, room = style_for(look.title, box, plain, field), box
    lines = (line for line in centred(look.title, room, fitting) if isinstance(line, Text))
    return [item for index, line in enumerate(lines) for item in lettered(line, look, 2 * index)]


def title_band(box: Box, look: Look, tallest: float, field: str = "title") -> list[Item]:
    """The title in type up to `tallest` high, with ornament beside it or above and below."""
    wide = box.width > 4 * box.height
    room = box.inset(box.width * 0.15 if wide and look.theme.ornament != "none" else 0, 0)
    style = readable(look.bold(min(tallest, box.height * 0.72) / POINT, look.theme.title))
    if readable(look.bold(style.points * 0.5)).width(look.title) > room.width:
        room = box
    style = largest_style(look.title, room, style, max(SMALLEST_POINTS, style.points / 4)) or style_for(
        look.title, room, style, field
    )
    lines = wrap(look.title, style, room.width)
    items = centred(look.title, room, style)
    (x, y), gap = box.centre, style.size * 0.45
    if wide:
        reach, half = max(map(style.width, lines)) / 2 + gap, min(box.height, tallest * 1.05) / 2
        sides = Box(box.left, y - half, x - reach, y + half), Box(x + reach, y - half, box.right, y + half)
    else:
        reach = len(lines) * style.line_height / 2 + gap / 3
        height = min(box.height / 2 - reach, box.width / 7)
        sides = (
            Box(box.left, y + reach, box.right, y + reach + height),
            Box(box.left, y - reach - height, box.right, y - reach),
        )
    return [
        *(
            item
            for side in sides
            if min(side.width, side.height) > style.size * 0.4
            for item in ornament(side, look)
        ),
        *items,
    ]
