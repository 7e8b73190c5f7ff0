"""The credit that OpenMoji's licence asks for. The writers add it to each page that shows one of its pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._common.templates import template_names
from boardgen._common.units import POINT
from boardgen._common.wording import Wording, load_wording
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, legible_on
from boardgen._drawing.items import Group, Item, Page, Shape, Text, leaves
from boardgen._drawing.outlines import frame, outlined
from boardgen._drawing.paper_sizes import MARGIN
from boardgen._drawing.shapes import placed
from boardgen._drawing.text.fitting import SMALLEST_POINTS
from boardgen._drawing.text.fonts import load_fonts
from boardgen._drawing.text.runs import EmojiRun
from boardgen._drawing.text.typeset import Style, centred, wrap
from boardgen._drawing.transform import moved

CREDIT_ID = "picture-credit"
_INK = "#444444"
#: On a large print the type is the shorter side over this.
_SIZES_ACROSS = 200


def _is_emoji(item: Item) -> bool:
    if isinstance(item, Text) and not item.text.isascii():
        return any(isinstance(run, EmojiRun) for run in item.font.runs(item.text, item.paragraph))
    return isinstance(item, Shape) and item.is_emoji


def shows_emoji(items: Sequence[Item]) -> bool:
    return any(map(_is_emoji, leaves(items)))


def credit_text(words: Wording) -> str:
    """The maker and the licence's name; then, on a line of its own, its address and the notice of changes."""
    return f"{words('board.emoji_credit')}\n{words('board.emoji_licence')}"


def _words(drawn: Sequence[Item], language: str) -> str:
    own = (item.font.credit for item in drawn if isinstance(item, Text))
    bundled = language if language in template_names("languages") else "en"
    return next(filter(None, own), "") or credit_text(load_wording(bundled))


def _inks(items: Sequence[Item], in_windows: bool) -> Iterator[tuple[BaseGeometry, float, str | None]]:
    """From the bottom up: each mark, half its line's width, and its colour if it could be written on."""
    for item in items:
        if isinstance(item, Group):
            yield from (
                _inks(item.items, in_windows) if in_windows or item.clip is None else [(item.clip, 0, None)]
            )
        elif not isinstance(item, Shape):
            yield frame(item), 0, None
        elif item.is_emoji:
            yield item.geometry.envelope, 0, None
        else:
            for part in shapely.get_parts(item.geometry):
                has_edge = part.geom_type.endswith("Polygon")
                if item.fill:
                    yield part, 0, item.fill if has_edge else None
                if item.stroke:
                    yield part.boundary if has_edge else part, item.width / 2, None


class _Ground:
    """What is under each place on a page. Unless `in_windows`, a window into a larger drawing is all taken."""

    def __init__(self, items: Sequence[Item], in_windows: bool) -> None:
        self._inks = list(_inks(items, in_windows))
        boxes = np.array([ink.bounds for ink, _, _ in self._inks])
        reach = np.array([[half] for _, half, _ in self._inks]) * (-1, -1, 1, 1)
        self._index = shapely.STRtree(shapely.box(*(boxes + reach).T))

    def colour_under(self, box: Box) -> str | None:
        """None unless it is all one colour."""
        place = box.polygon()
        for index in sorted(self._index.query(place), reverse=True):
            ink, half, colour = self._inks[index]
            if shapely.dwithin(ink, place, half):
                return colour if colour and ink.contains(place) else None
        return WHITE


def _places(area: Box, length: float, height: float, depth: float) -> Iterator[Box]:
    """Within `depth` of an edge: along the foot from its middle outwards, then the top, then the sides."""

    def along(start: float, end: float) -> list[float]:
        spare = (end - start - length) / 2
        return [start + spare * (1 + step / 8) for step in sorted(range(-8, 9), key=abs) if spare >= 0]

    area = area._replace(top=area.top - 0.1)  # Letters reach a hair above their line.
    insets = np.arange(0, depth - height + 1e-6, height / 6).tolist()
    for y in (*(area.bottom + inset for inset in insets), *(area.top - height - inset for inset in insets)):
        yield from (Box(x, y, x + length, y + height) for x in along(area.left, area.right))
    for x in (*(area.right - height - inset for inset in insets), *(area.left + inset for inset in insets)):
        yield from (Box(x, y, x + height, y + length) for y in along(area.bottom, area.top))


def _signed(page: Page, lines: list[str], style: Style, box: Box, under: str | None, is_cut: bool) -> Page:
    """`under` is the colour there. Where there are several, the words get a white plate."""
    ink = replace(style, colour=_INK if under in (WHITE, None) else legible_on(under or WHITE))
    length, height = sorted((box.width, box.height), reverse=True)
    flat = Box(0, 0, 0, 0).inset(-length / 2, -height / 2)
    text = moved(centred("\n".join(lines), flat, ink), *box.centre, 90 if box.height > box.width else 0)
    items = [*([] if under else [Shape(box.polygon(), WHITE)]), *(map(outlined, text) if is_cut else text)]
    return replace(page, items=[*page.items, Group(items, CREDIT_ID, True)])


def credited(page: Page, language: str = "en", on_paper: bool = True) -> Page:
    """With the credit near an edge, clear of other ink, if the page shows an emoji and has none yet.

    The page's fonts know it in the print's own words. `language` is for a page with no live text.
    """
    drawn = list(leaves(page.items))
    if any(isinstance(item, Group) and item.id == CREDIT_ID for item in page.items):
        return page
    if not any(map(_is_emoji, drawn)):
        return page
    words = _words(drawn, language)
    cuts = (Box(*item.geometry.bounds) for item in drawn if isinstance(item, Shape) and item.spot)
    trim, whole = page.trim or next(cuts, None), Box(0, 0, page.width, page.height)
    finished = trim or whole
    shorter = min(finished.width, finished.height)
    style = Style(load_fonts().regular, max(SMALLEST_POINTS, shorter / _SIZES_ACROSS / POINT), leading=1.2)
    room = finished.inset(style.size if trim else MARGIN if on_paper else 0)
    # On one line where there is a place for that, and else on as many as it takes.
    settings = [wrap(text, style, room.width - style.size) for text in (words.replace("\n", ", "), words)]

    air = style.size if trim else 0

    def size(lines: list[str]) -> tuple[float, float]:
        return max(map(style.width, lines)) + style.size, style.line_height * len(lines) + air

    stamped = (placed(each.extent.polygon(), each.x, each.y, each.angle) for each in page.stamps)
    ground = _Ground([*(Group((), clip=each) for each in stamped), *page.items], in_windows=trim is not None)
    near = style.line_height * (5 if trim or on_paper else 2)
    # A mat has no margin to fall back on, so all of it is searched.
    for depth, lines in product((near, shorter / 2) if trim else (near,), settings):
        for box in _places(room, *size(lines), depth):
            if under := ground.colour_under(box):
                return _signed(page, lines, style, box, under, trim is not None)
    lines = min(reversed(settings), key=len)
    length, height = size(lines)
    box = Box(0, 0, length, height).moved(room.centre[0] - length / 2, 0)
    if trim or on_paper:
        box = box.moved(0, room.bottom if trim else MARGIN - height)
        return _signed(page, lines, style, box, ground.colour_under(box) if trim else WHITE, trim is not None)
    taller = Page(page.width, page.height + height, moved(page.items, 0, height))
    return _signed(taller, lines, style, box, WHITE, False)
