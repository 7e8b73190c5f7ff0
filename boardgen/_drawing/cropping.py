"""Cutting windows out of a large drawing. Posters, mat panels and paper stencils are all made this way."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.outlines import bounds
from boardgen._drawing.shapes import simple_parts, together


def _pieces(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group) and item.clip is None:
            yield from _pieces(item.items)
        elif bounds([item]).width >= 0:
            yield item


def _trimmed(item: Item, window: Box) -> Item:
    # Dashes would start afresh in each window, and no longer meet.
    if not isinstance(item, Shape) or item.dash:
        return item
    wider = window.inset(-item.width - 1)
    parts = shapely.clip_by_rect(simple_parts(item.geometry), *wider)
    return replace(item, geometry=together(parts[~shapely.is_empty(parts)]))


class Cutter:
    """Crops one drawing to many windows. A spatial index gives each window only the items that show in it."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._items = list(_pieces(items))
        self._index = shapely.STRtree([bounds([item]).polygon() for item in self._items])

    def window(self, box: Box) -> Group:
        outline = box.polygon()
        return Group(
            [_trimmed(self._items[index], box) for index in sorted(self._index.query(outline))], clip=outline
        )
