"""The board as it is printed: on paper, a poster or a mat."""

from collections.abc import Mapping
from dataclasses import dataclass

from boardgen._art.frame import extent, frame, grid_outline, tabs
from boardgen._art.ladder import ladder
from boardgen._art.look import Look
from boardgen._art.markers import marker_colour
from boardgen._art.numbers import number
from boardgen._art.snake import snake
from boardgen._art.task_art import task_in_square
from boardgen._board.board import Board, Jump
from boardgen._board.lines import LadderLine
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import arrow_head, placed, star, together
from boardgen._drawing.transform import moved
from boardgen._layout.room import Room, room_on

_GRID_LINE = 0.018


@dataclass(frozen=True)
class Artwork:
    """In millimetres, from the grid's bottom left corner."""

    items: list[Item]
    extent: Box
    #: The task squares that show only a marker.
    on_cards: frozenset[int]


def _square_colour(board: Board, square: int, look: Look) -> str:
    theme, (column, row) = look.theme, board.track.cell(square)
    if square in (1, board.track.squares):
        return theme.start if square == 1 else theme.finish
    index = {"chequer": column + row, "rows": row, "path": square}[theme.arrangement]
    colour = theme.squares[index % len(theme.squares)]
    return mix(colour, WHITE, 0.45) if theme.arrangement == "rows" and square % 2 else colour


def _squares(board: Board, look: Look, colours: Mapping[int, str]) -> list[Item]:
    theme, cell, task_on = look.theme, Box(0, 0, 1, 1), board.task_on
    whole = cell.polygon()
    tile = {"rounded": cell.inset(0.028).polygon(0.14), "framed": cell.inset(0.03).polygon(0.03)}.get(
        theme.tiles
    )
    ring = cell.inset(0.045).polygon(0.12 if theme.tiles == "rounded" else 0.05)
    items: list[Item] = []
    for square in board.track.numbers:
        column, row = board.track.cell(square)
        colour = colours.get(square) or (WHITE if square in task_on else _square_colour(board, square, look))
        ground = theme.grid if tile else colour
        items.append(Shape(placed(whole, column, row), ground, theme.grid, _GRID_LINE, id=f"square-{square}"))
        if tile:
            items.append(Shape(placed(tile, column, row), colour))
        if square in task_on:
            edge = theme.ink if look.mono else marker_colour(task_on[square].kind, look)
            items.append(Shape(placed(ring, column, row), None, edge, 0.014 if look.mono else 0.03))
    items.append(Shape(grid_outline(board.track), None, theme.grid, _GRID_LINE * 1.6))
    return items


def _jump(jump: Jump, index: int, look: Look) -> Group:
    theme = look.theme
    if isinstance(jump.line, LadderLine):
        return Group(ladder(jump.line, theme.rails[index % len(theme.rails)], look), jump.name)
    return Group(snake(jump.line, theme.snake[index % len(theme.snake)], look), jump.name)


def _numbers(board: Board, room: Room, look: Look) -> list[Item]:
    items: list[Item] = []
    for square in board.track.numbers:
        if room.is_touched(square):
            plate = room.number_box(square).inset(-0.03).polygon(0.06)
            items.append(Shape(plate, _square_colour(board, square, look)))
        items.append(number(room, square, look.fonts.bold, look.theme.ink))
    return items


def _emblems(board: Board, room: Room, look: Look) -> list[Item]:
    """An arrow on the first square and a star on the last, where there is room."""
    items: list[Item] = []
    box, clear = room.marker_box(1)
    if clear and 1 not in board.task_on:
        (x, y), size = box.centre, min(box.width, box.height, 0.42)
        arrows = together(arrow_head(x + size * tip, y, 0, size * 0.5, size * 0.8) for tip in (0.02, 0.55))
        items.append(Shape(arrows, WHITE, look.edge(look.theme.start), 0.02))
    box, clear = room.marker_box(board.track.squares)
    if clear:
        (x, y), radius = box.centre, min(box.width, box.height) * 0.53
        items.append(Shape(star(x, y - radius * 0.08, radius), WHITE, look.edge(look.theme.finish), 0.022))
    return items


def paper_board(
    board: Board,
    look: Look,
    side: float,
    markers_only: bool = False,
    colours: Mapping[int, str] | None = None,
) -> Artwork:
    """`side` is a square's size. `colours` replaces the theme's for some squares."""
    room = room_on(board)
    tasks = {
        square: task_in_square(task, room, None if markers_only else side, look)
        for square, task in sorted(board.task_on.items())
    }
    layers: dict[str, list[Item]] = {
        "frame": frame(board.track, look),
        "squares": _squares(board, look, colours or {}),
        "start-and-finish": [*tabs(board.track, look), *_emblems(board, room, look)],
        "ladders": [_jump(jump, index, look) for index, jump in enumerate(board.ladders)],
        "snakes": [_jump(jump, index, look) for index, jump in enumerate(reversed(board.snakes))],
        "tasks": [Group(items, f"task-{square}") for square, (items, _) in tasks.items()],
        "numbers": _numbers(board, room, look),
    }
    groups: list[Item] = [Group(items, name, layer=True) for name, items in layers.items() if items]
    on_cards = frozenset(square for square, (_, shown) in tasks.items() if not shown)
    return Artwork(moved(groups, 0, 0, scale=side), extent(board.track).scaled(side), on_cards)
