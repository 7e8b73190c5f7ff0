"""The board as it is printed: on paper, a poster or a mat."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from shapely.geometry.base import BaseGeometry

from boardgen._board.board import Board
from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._design.layout.lesson_space import lesson_room
from boardgen._design.layout.square_space import Room, room_on
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.outlines import bounds
from boardgen._drawing.shapes import area_of, arrow_head, placed, together
from boardgen._drawing.text.fitting import SMALLEST_SIZE
from boardgen._drawing.transform import moved
from boardgen._paper.board.finish_sign import finish_sign
from boardgen._paper.board.frame import extent, frame, grid_outline
from boardgen._paper.board.ladder import ladder
from boardgen._paper.board.markers import marker_colour
from boardgen._paper.board.numbers import number
from boardgen._paper.board.road import ground, kerb, obstacles, road_surface, straights, walls, way_arrows
from boardgen._paper.board.snake import snake
from boardgen._paper.board.snake_heads import heads
from boardgen._paper.board.snake_looks import snake_looks
from boardgen._paper.board.snake_tails import tail_room
from boardgen._paper.board.square_patterns import tile_patterns
from boardgen._paper.board.start_place import OUTLINE, waiting_place
from boardgen._paper.lesson.lesson_board import (
    slim_ladders,
    slim_snakes,
    small_arrows,
    small_numbers,
    special_colours,
)
from boardgen._paper.lesson.lesson_content import lesson_contents
from boardgen._paper.lesson.task_art import task_in_square
from boardgen._paper.scenery.characters import jump_grounds, on_squares
from boardgen._paper.scenery.open_ground import open_ground
from boardgen._paper.scenery.scene import has_scene
from boardgen._themes.look import Look

_SHORT_TASK = 14
_GRID_LINE = 0.018


@dataclass(frozen=True)
class Artwork:
    """In millimetres, from the grid's bottom left corner."""

    items: list[Item]
    extent: Box
    #: The task squares that show only a marker.
    on_cards: frozenset[int]
    #: What scenery must keep off.
    ground: tuple[BaseGeometry, ...] = ()


def _square_colour(board: Board, square: int, look: Look) -> str:
    theme, (column, row) = look.theme, board.track.cell(square)
    if square in (1, board.track.squares):
        return theme.start if square == 1 else theme.finish
    # Bands of colour follow the way, and never cut across it.
    band = row if board.track.is_plain else straights(board.track)[square - 1]
    index = {"chequer": column + row, "rows": band, "path": square}[theme.arrangement]
    colour = theme.squares[index % len(theme.squares)]
    return mix(colour, WHITE, 0.45) if theme.arrangement == "rows" and square % 2 else colour


def _squares(board: Board, look: Look, colours: Mapping[int, str]) -> list[Item]:
    # Where every square holds a task, none is singled out.
    theme, cell, task_on = (
        look.theme,
        Box(0, 0, 1, 1),
        {} if board.is_lesson and board.is_full else board.task_on,
    )
    whole = cell.polygon()
    tile = {"rounded": cell.inset(0.028).polygon(0.14), "framed": cell.inset(0.03).polygon(0.03)}.get(
        theme.tiles
    )
    ring = cell.inset(0.045).polygon(0.05 if board.track.is_plain and theme.tiles != "rounded" else 0.12)
    # Beside walls, the lines between squares must be plainly lighter.
    grid = theme.grid if board.track.is_plain or not tile else mix(theme.grid, WHITE, 0.65)
    items: list[Item] = []
    shown = {}
    for square in board.track.numbers:
        column, row = board.track.cell(square)
        colour = colours.get(square) or (WHITE if square in task_on else _square_colour(board, square, look))
        shown[square] = colour
        under = grid if tile else colour
        items.append(Shape(placed(whole, column, row), under, grid, _GRID_LINE, id=f"square-{square}"))
        if tile:
            items.append(Shape(placed(tile, column, row), colour))
    # A long task fills its square to the edges, where the pattern would muddle it.
    if not (board.is_lesson and any(len(task.with_choices) > _SHORT_TASK for task in board.task_on.values())):
        items += tile_patterns(
            board.track, {at: each for at, each in shown.items() if at not in task_on}, look
        )
    for square, task in sorted(task_on.items()):
        edge = theme.ink if look.mono else marker_colour(task.kind, look)
        items.append(Shape(placed(ring, *board.track.cell(square)), None, edge, 0.014 if look.mono else 0.03))
    if board.track.is_plain:
        return [*items, Shape(grid_outline(board.track), None, grid, _GRID_LINE * 1.6)]
    return [kerb(board.track, look), Group(items, clip=road_surface(board.track)), *walls(board.track, look)]


def _ladders(board: Board, look: Look) -> list[Item]:
    rails = look.theme.rails
    return [
        Group(ladder(jump.line, rails[index % len(rails)], look), jump.name)
        for index, jump in enumerate(board.ladders)
        if isinstance(jump.line, LadderLine)
    ]


def _snakes(board: Board, room: Room, look: Look) -> list[Item]:
    jumps = board.snakes[::-1]
    looks = snake_looks([room.discs[jump] for jump in jumps], look.theme)
    return [
        Group(snake(jump.line, own, look, head, tail_room(jump, board, room)), jump.name)
        for jump, own, head in zip(jumps, looks, heads(jumps, board, room), strict=True)
        if isinstance(jump.line, SnakeLine)
    ]


def _numbers(board: Board, room: Room, look: Look) -> list[Item]:
    items: list[Item] = []
    for square in board.track.numbers:
        if room.is_touched(square):
            plate = room.number_box(square).inset(-0.03).polygon(0.06)
            items.append(Shape(plate, _square_colour(board, square, look)))
        items.append(number(room, square, look.fonts.bold, look.theme.ink))
    return items


def _first_arrow(board: Board, room: Room, look: Look) -> list[Item]:
    """On square 1, where there is room."""
    box, clear = room.marker_box(1)
    if not clear or 1 in board.task_on or board.is_lesson:
        return []
    size, (across, up) = min(box.width, box.height, 0.42), board.track.step_after(1)
    arrows = together(arrow_head(tip, 0, 0, 0.48, 0.8) for tip in (0, 0.5))
    turned = placed(arrows, *box.centre, math.degrees(math.atan2(up, across)), size)
    return [Shape(turned, WHITE, look.edge(look.theme.start), 0.02, id="way-on")]


def _signs(board: Board, room: Room, look: Look, side: float, standing_room: float) -> list[Item]:
    # Squares smaller than the smallest readable letters make only a picture of a board.
    least_letters = SMALLEST_SIZE / side if side > SMALLEST_SIZE else 0
    return [
        *waiting_place(board.track, look, least_letters, standing_room / side),
        *finish_sign(room, look, least_letters),
        *_first_arrow(board, room, look),
    ]


Layers = dict[str, list[Item]]


def _plain_layers(board: Board, look: Look, side: float | None) -> tuple[Layers, frozenset[int]]:
    room = room_on(board)
    tasks = {square: task_in_square(task, room, side, look) for square, task in sorted(board.task_on.items())}
    layers: Layers = {
        "arrows": [] if board.track.is_plain else way_arrows(room, look),
        "ladders": _ladders(board, look),
        "snakes": _snakes(board, room, look),
        "tasks": [Group(items, f"task-{square}") for square, (items, _) in tasks.items()],
        "numbers": _numbers(board, room, look),
    }
    return layers, frozenset(square for square, (_, shown) in tasks.items() if not shown)


def _lesson_layers(board: Board, look: Look, side: float) -> tuple[Layers, frozenset[int]]:
    room = lesson_room(board)
    contents, on_cards = lesson_contents(board, room, look, side)
    layers: Layers = {
        "arrows": [] if board.track.is_plain else small_arrows(room, look),
        "ladders": slim_ladders(board, room, look),
        "snakes": slim_snakes(board, room, look),
        "tasks": contents,
        "numbers": small_numbers(room, look),
    }
    return layers, on_cards


def paper_board(
    board: Board,
    look: Look,
    side: float,
    markers_only: bool = False,
    colours: Mapping[int, str] | None = None,
    standing_room: float = 0,
    on_land: bool = False,
) -> Artwork:
    """`side` is a square's size. `colours` replaces the theme's for some squares, to make a plain map.

    The place for waiting players is at least `standing_room` deep. A lesson shows its tasks even if
    `markers_only`, since they are all that it has. `on_land` lays a track with open ground straight on a
    page's scene, with no frame.
    """
    track, signs = board.track, _signs(board, room_on(board), look, side, standing_room)
    if board.is_lesson and not colours:
        own, on_cards = _lesson_layers(board, look, side)
    else:
        own, on_cards = _plain_layers(board, look, None if markers_only else side)
    is_bare = on_land and bool(track.open_ground)
    border = [] if is_bare else frame(track, look)
    taken = [
        area_of((*track.cells, *track.blocked)).buffer(0.07, 1),
        *jump_grounds(lesson_room(board).discs if board.is_lesson else room_on(board).discs, track),
        *(item.geometry for item in signs if isinstance(item, Shape) and item.id),
    ]
    is_scenic = has_scene(look) and not colours
    layers: Layers = {
        "frame": border,
        "ground": [] if is_bare else open_ground(track, taken, look) if is_scenic else ground(track, look),
        "obstacles": obstacles(track, look),
        "squares": _squares(board, look, colours or special_colours(board, look)),
        "arrows": own.pop("arrows"),
        "start-and-finish": signs,
        "characters": [] if colours else on_squares(board, room_on(board), look),
        **own,
    }
    groups: list[Item] = [Group(items, name, layer=True) for name, items in layers.items() if items]
    # On small squares the signs grow, to stay readable.
    reach = bounds(replace(item, width=0) for item in signs if isinstance(item, Shape)).inset(-OUTLINE / 2)
    whole = Box(*(extent(track).polygon() | reach.polygon()).bounds)
    taken += [item.geometry for item in border[:1] if isinstance(item, Shape)]
    under = tuple(placed(part, 0, 0, scale=side) for part in taken)
    return Artwork(moved(groups, 0, 0, scale=side), whole.scaled(side), on_cards, under)
