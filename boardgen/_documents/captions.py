"""A page's title and its footer."""

from boardgen._common.errors import BoardgenError
from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Text
from boardgen._drawing.text.fitting import (
    SMALLEST_POINTS,
    narrowed,
    no_room_for,
    style_for,
    wrapped_height,
)
from boardgen._drawing.text.typeset import Style, centred, label, largest_style, wrap
from boardgen._themes.lettering import BACKING, backing, lettered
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


def least_points(look: Look) -> float:
    """The smallest type for what a pupil reads. It is a hair over, so that rounding never brings it under."""
    return max(SMALLEST_POINTS, look.min_text + 0.01)


def least_title_height(look: Look, width: float) -> float:
    return wrapped_height(look.title, look.bold(least_points(look)), width) + 0.01


def _plain_style(look: Look, box: Box, style: Style, field: str) -> Style:
    """For a title that fits only in small type, or with its words split."""
    least = style.at(least_points(look))
    if look.min_text and wrapped_height(look.title, least, box.width) <= box.height:
        return least
    return style_for(look.title, box, style, field)


def _lettering(box: Box, look: Look, tallest: float) -> tuple[Style | None, Box]:
    """The largest style that fits, if any does, and the room that it leaves for its backing."""
    least, colour = least_points(look), look.theme.letter_edge or look.theme.title
    style = Style(
        look.fonts.bold.for_titles, max(least, min(tallest, box.height * 0.72) / POINT), colour, 1.02
    )
    reach = BACKING * style.size
    room = box.inset(min(reach, box.width / 20), min(reach / 2, box.height / 20))
    return largest_style(look.title, room, style, max(least, style.points / 5)), room


def _evened(title: str, room: Box, style: Style) -> Box:
    """Narrowed about its middle while the title takes no more lines, so that no word is left alone."""
    lines, word = len(wrap(title, style, room.width)), max(map(style.width, title.split()), default=0)
    while lines > 1 and (narrower := room.inset(room.width * 0.02, 0)).width > word:
        if len(wrap(title, style, narrower.width)) > lines:
            break
        room = narrower
    return room


def lettered_points(box: Box, look: Look, tallest: float) -> float:
    """The size that `lettered_title` would take; 0 if it would fall back on plain type."""
    style, _ = _lettering(box, look, tallest)
    return style.points if style else 0


def lettered_title(box: Box, look: Look, tallest: float, field: str = "title") -> list[Item]:
    """The title in the theme's lettering, as large as fits."""
    style, room = _lettering(box, look, tallest)
    if not style:
        plain = look.bold(SMALLEST_POINTS, look.theme.letter_edge or look.theme.title)
        style, room = _plain_style(look, box, plain, field), box
    room = _evened(look.title, room, style)
    lines = [line for line in centred(look.title, room, style) if isinstance(line, Text)]
    letters = (item for index, line in enumerate(lines) for item in lettered(line, look, 2 * index))
    return [*backing(lines, look), *letters]


def title_band(box: Box, look: Look, tallest: float, field: str = "title") -> list[Item]:
    """The title in type up to `tallest` high, with ornament beside it or above and below."""
    wide = box.width > 4 * box.height
    room = box.inset(box.width * 0.15 if wide and look.theme.ornament != "none" else 0, 0)
    least = least_points(look)
    style = look.bold(max(least, min(tallest, box.height * 0.72) / POINT), look.theme.title)
    if look.bold(max(least, style.points * 0.5)).width(look.title) > room.width:
        room = box
    fitting = largest_style(look.title, room, style, max(least, style.points / 4))
    style = fitting or _plain_style(look, room, style, field)
    room = _evened(look.title, room, style)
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
