"""Text that is meant to be read is never smaller than 6 pt: it wraps, or is refused."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Message
from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Text
from boardgen._drawing.outlines import frame, outlined
from boardgen._drawing.text.typeset import SMALLEST_POINTS as SMALLEST_POINTS
from boardgen._drawing.text.typeset import Align, Style, centred, label, largest_style
from boardgen._drawing.text.typeset import wrapped_height as wrapped_height

SMALLEST_SIZE = SMALLEST_POINTS * POINT


def no_room_for(text: str, field: str = "lang") -> BoardgenError:
    """The error for text that does not fit. `field` is the option that gave the text."""
    return bad_option(field, Message("pages.long_text", text=shorten(text)))


def is_too_small(text: Text) -> bool:
    return text.size < SMALLEST_SIZE - 1e-9


def readable(style: Style) -> Style:
    return style.at(max(style.points, SMALLEST_POINTS))


def narrowed(text: str, style: Style, width: float) -> Style:
    """Smaller if that keeps `text` on one line, but still readable, so it may yet need wrapping."""
    return readable(style.within(text, width)).suiting(text)


def style_for(text: str, box: Box, style: Style, field: str = "lang") -> Style:
    """The largest readable size, up to `style`, at which `text` wraps into `box`."""
    style = readable(style)
    found = largest_style(text, box, style, SMALLEST_POINTS) or largest_style(
        text, box, style, SMALLEST_POINTS, split_words=True
    )
    if found is None:
        raise no_room_for(text, field)
    return found


def line_in(
    text: str, box: Box, style: Style, align: Align = "centre", baseline: float | None = None
) -> list[Item]:
    """One line, halfway up `box` or on `baseline`. What is too long for that wraps in the box."""
    single = narrowed(text, style, box.width)
    if single.width(text) > box.width + 1e-6 or single.size * single.font.line_height(text) > box.height:
        return centred(text, box, style_for(text, box, replace(style, leading=1.1)), align)
    x = {"left": box.left, "centre": box.centre[0], "right": box.right}[align]
    return [
        label(
            text, x, box.centre[1] if baseline is None else baseline, single, align, middle=baseline is None
        )
    ]


def spaced_out(labels: Iterable[Text], gap: float = 0) -> list[Text]:
    """Thins a row of labels, such as a scale's, by dropping each that would touch an earlier one."""
    kept: list[Text] = []
    taken: list[BaseGeometry] = []
    for each in labels:
        ground = frame(each).buffer(gap / 2, 1)
        if not (taken and shapely.intersects(ground, taken).any()):
            kept.append(each)
            taken.append(ground)
    return kept


def as_picture(items: Sequence[Item]) -> list[Item]:
    """For an overview at its final scale: lettering that is too small to read is only part of the art."""

    def drawn(item: Item) -> Item:
        if isinstance(item, Group):
            return replace(item, items=as_picture(item.items))
        return outlined(item) if isinstance(item, Text) and is_too_small(item) else item

    return [drawn(item) for item in items]
