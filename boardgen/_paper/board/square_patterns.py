"""The theme's own pattern on each square."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from boardgen._board.track import Track
from boardgen._drawing.items import Group, Item
from boardgen._themes.drawings import TILE_SHADE, names, nth, tints
from boardgen._themes.look import Look


def tile_patterns(track: Track, colours: Mapping[int, str], look: Look) -> list[Item]:
    """For the squares in `colours`. A colouring page has none: their lines would crowd the numbers."""
    corners, count = defaultdict(list), 0 if look.mono else len(names(look, "tile"))
    for square in colours if count else ():
        column, row = track.cell(square)
        corners[(column * 5 + row * 7 + column * row // 2) % count, colours[square]].append(
            complex(column, row)
        )
    items: list[Item] = []
    for (index, colour), places in corners.items():
        if tile := nth(look, "tile", index):
            tile = tile.tinted(tints(look, colour, look.theme.grid, TILE_SHADE))
            items += tile.put(0, np.array(places)[:, None], 1 / max(tile.width, tile.height))
    return [Group(items, "tile-patterns")] if items else []
