"""The squares of a printed board: their colours, tiles and patterns, and the rings round task squares."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from boardgen._board.board import GameBoard
from boardgen._board.track import Track
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import placed, repeated
from boardgen._paper.board.markers import marker_colour
from boardgen._paper.board.track_style import SQUARE_LINE, TrackStyle
from boardgen._themes.drawings import TILE_SHADE, names, nth, tints
from boardgen._themes.look import Look


def _tile_patterns(track: Track, colours: Mapping[int, str], look: Look) -> list[Item]:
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


def square_colour(board: GameBoard, style: TrackStyle, square: int, look: Look) -> str:
    theme, (column, row) = look.theme, board.track.cell(square)
    if square in (1, board.track.squares):
        return theme.start if square == 1 else theme.finish
    index = {"chequer": column + row, "rows": style.band(square), "path": square}[theme.arrangement]
    colour = theme.squares[index % len(theme.squares)]
    return mix(colour, WHITE, 0.45) if theme.arrangement == "rows" and square % 2 else colour


def task_rings(board: GameBoard, style: TrackStyle, look: Look) -> list[Item]:
    ring = Box(0, 0, 1, 1).inset(0.045).polygon(style.ring_radius(look.theme))
    return [
        Shape(
            placed(ring, *board.track.cell(square)),
            None,
            look.theme.ink if look.mono else marker_colour(task.kind, look),
            0.014 if look.mono else 0.03,
        )
        for square, task in sorted(board.highlighted_tasks.items())
    ]


def squares(board: GameBoard, style: TrackStyle, look: Look, colours: Mapping[int, str]) -> list[Item]:
    """All the squares, edged in the track's style. `colours` replaces the theme's for some of them."""
    theme, cell, task_on = look.theme, Box(0, 0, 1, 1), board.highlighted_tasks
    tile = {"rounded": cell.inset(0.028).polygon(0.14), "framed": cell.inset(0.03).polygon(0.03)}.get(
        theme.tiles
    )
    grid = style.line_colour(theme)
    items: list[Item] = []
    shown = {}
    corners = np.array([complex(*each) for each in board.track.cells])
    wholes, tiles = repeated(cell.polygon(), corners), repeated(tile, corners) if tile else None
    for index, square in enumerate(board.track.numbers):
        colour = colours.get(square) or (
            WHITE if square in task_on else square_colour(board, style, square, look)
        )
        shown[square] = colour
        under = grid if tile else colour
        items.append(Shape(wholes[index], under, grid, SQUARE_LINE, id=f"square-{square}"))
        if tiles is not None:
            items.append(Shape(tiles[index], colour))
    items += _tile_patterns(board.track, {at: each for at, each in shown.items() if at not in task_on}, look)
    return style.edged(items + task_rings(board, style, look), look)
