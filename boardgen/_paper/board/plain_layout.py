"""The classic layout of a printed board and its page: full-size snakes and ladders, and large numbers."""

import math
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from boardgen._board.board import GameBoard, Jump
from boardgen._board.lines import LadderLine, Line, SnakeLine
from boardgen._design.layout.envelope import Discs
from boardgen._design.layout.lane_lines import LaneLine
from boardgen._design.layout.square_space import SquareSpace, room_on
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import arrow_head, placed, together
from boardgen._paper.board.ladder import ladder
from boardgen._paper.board.numbers import number
from boardgen._paper.board.road import way_arrows
from boardgen._paper.board.snake import snake
from boardgen._paper.board.snake_ends import heads, tail_room
from boardgen._paper.board.snake_looks import snake_looks
from boardgen._paper.board.squares import square_colour, squares
from boardgen._paper.board.track_style import TrackStyle, track_style
from boardgen._paper.lesson.task_art import tasks_in_squares
from boardgen._themes.look import Look

READABLE_POINTS = 6.5
#: Squares this large hold their tasks with room to spare, which goes to the scene.
_ROOMY_SQUARE = 34.0

#: By name, from the bottom up.
Layers = dict[str, list[Item]]


class HeadSizes(NamedTuple):
    """Of the head of the board's page, in millimetres on A3. Other pages are in proportion."""

    least_height: float
    most_height: float
    title_type: float
    #: The land left and right of the board.
    verge: float = 0


def _ladders(board: GameBoard, look: Look) -> list[Item]:
    rails = look.theme.rails
    return [
        Group(ladder(jump.line, rails[index % len(rails)], look), jump.name)
        for index, jump in enumerate(board.ladders)
        if isinstance(jump.line, LadderLine)
    ]


def _snakes(board: GameBoard, style: TrackStyle, room: SquareSpace, look: Look) -> list[Item]:
    jumps = board.snakes[::-1]
    looks = snake_looks([room.discs[jump] for jump in jumps], look.theme)
    return [
        Group(snake(jump.line, own, look, head, tail_room(jump, board, room)), jump.name)
        for jump, own, head in zip(jumps, looks, heads(jumps, board, room, style.face_inset), strict=True)
        if isinstance(jump.line, SnakeLine)
    ]


def _numbers(board: GameBoard, style: TrackStyle, room: SquareSpace, look: Look) -> list[Item]:
    items: list[Item] = []
    for square in board.track.numbers:
        if room.is_touched(square):
            plate = room.number_box(square).inset(-0.03).polygon(0.06)
            items.append(Shape(plate, square_colour(board, style, square, look)))
        items.append(number(room, square, look.fonts.bold, look.theme.ink))
    return items


class PlainLayout:
    """`LessonLayout` overrides what differs in a lesson. `scale` is 1 on a page as large as A3."""

    #: Whether a class pack has a card for every task, even one that its square shows.
    packs_whole_deck = True

    def __init__(self, board: GameBoard) -> None:
        self.board, self.style = board, track_style(board.track)

    def jump_lines(self) -> Mapping[Jump, Line | LaneLine]:
        return {jump: jump.line for jump in self.board.jumps}

    def jump_discs(self) -> Mapping[Jump, Discs]:
        return room_on(self.board).discs

    def squares(self, look: Look) -> list[Item]:
        return squares(self.board, self.style, look, {})

    def map_layers(self, look: Look, side: float | None = None) -> tuple[Layers, frozenset[int]]:
        """Full-size jumps and numbers in either layout. With no `side`, tasks show only as markers."""
        board, room = self.board, room_on(self.board)
        tasks = tasks_in_squares(board.task_on, room, side, look)
        layers: Layers = {
            "arrows": self.style.arrows(partial(way_arrows, room), look),
            "ladders": _ladders(board, look),
            "snakes": _snakes(board, self.style, room, look),
            "tasks": [Group(items, f"task-{square}") for square, (items, _) in tasks.items()],
            "numbers": _numbers(board, self.style, room, look),
        }
        return layers, frozenset(square for square, (_, shown) in tasks.items() if not shown)

    def layers(self, look: Look, side: float, markers_only: bool) -> tuple[Layers, frozenset[int]]:
        """What lies on the squares, and the task squares that show only a marker."""
        return self.map_layers(look, None if markers_only else side)

    def start_arrow(self, look: Look) -> list[Item]:
        """On square 1, where there is room."""
        box, clear = room_on(self.board).marker_box(1)
        if not clear or 1 in self.board.task_on:
            return []
        size, (across, up) = min(box.width, box.height, 0.42), self.board.track.step_after(1)
        arrows = together(arrow_head(tip, 0, 0, 0.48, 0.8) for tip in (0, 0.5))
        turned = placed(arrows, *box.centre, math.degrees(math.atan2(up, across)), size)
        return [Shape(turned, WHITE, look.edge(look.theme.start), 0.02, id="way-on")]

    def head_sizes(self, in_scene: bool, largest_side: float) -> HeadSizes:
        """`largest_side` is that of a square if the board had the page to itself."""
        if not in_scene:
            return HeadSizes(22, 42, 19)
        is_cramped = self.board.tasks and largest_side <= _ROOMY_SQUARE
        return HeadSizes(36, 70, 25, 1) if is_cramped else HeadSizes(54, 78, 27, 7)
