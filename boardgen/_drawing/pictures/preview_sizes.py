"""A large print, light enough for a screen or for a figure on a page."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen._common.pictures import shrunk
from boardgen._drawing.items import Group, Item, Picture

_PIXELS = 2000


def with_small_pictures(items: Sequence[Item]) -> list[Item]:
    def small(item: Item) -> Item:
        if isinstance(item, Group):
            return replace(item, items=with_small_pictures(item.items))
        return replace(item, data=shrunk(item.data, _PIXELS)) if isinstance(item, Picture) else item

    return [small(item) for item in items]
