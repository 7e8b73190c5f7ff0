"""The layout of a printed lesson, which gives its room to the tasks: slim jumps, small numbers and small rules."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from shapely.geometry.base import BaseGeometry

from boardgen._board.board import GameBoard, Jump
from boardgen._design.layout.envelope import Discs
from boardgen._design.layout.lesson_space import LessonRoom, lesson_room
from boardgen._design.layout.slim_jumps import SlimLine
from boardgen._drawing.colour import WHITE, contrast, mix
from boardgen._drawing.items import Group, Item, Text
from boardgen._drawing.shapes import arrow_head, together
from boardgen._paper.board.ladder import rope_ladder
from boardgen._paper.board.plain_layout import HeadSizes, Layers, PlainLayout
from boardgen._paper.board.snake import slim_snake
from boardgen._paper.board.snake_ends import first_face
from boardgen._paper.board.snake_looks import snake_looks
from boardgen._paper.lesson.lesson_content import lesson_contents
from boardgen._themes.look import Look

#: In letters. A longer task fills its square to the edges, where a tile's pattern would muddle it.
_SHORT_TASK = 14
_TINTS = {"ladder": "#a6e6b4", "snake": "#fbd2c8", "action": "#ffe9a3"}


def special_colours(board: GameBoard, look: Look) -> dict[int, str]:
    """Both ends of a labelled jump share a tint, and the action squares have another."""
    labelled = (jump for jump in board.jumps if jump.start in board.label_on)
    kinds = {square: jump.kind for jump in labelled for square in (jump.start, jump.end)}
    tints = {
        square: _TINTS[kind] for square, kind in (dict.fromkeys(board.action_on, "action") | kinds).items()
    }
    return {
        square: "#e9e9e9" if look.mono else tint
        for square, tint in tints.items()
        if contrast(look.theme.ink, tint) >= 4.5
    }


def _small_numbers(room: LessonRoom, look: Look) -> list[Item]:
    font, colour, items = look.fonts.bold, mix(look.theme.ink, WHITE, 0.12), list[Item]()
    for square in room.track.numbers:
        box, text = room.number_box(square), str(square)
        size = box.height / font.cap_height
        stretch = min(1, box.width / (size * font.width(text)))
        items.append(
            Text(text, box.left, box.bottom, size, font, colour, stretch=stretch, id=f"number-{square}")
        )
    return items


def _slim_ladders(board: GameBoard, room: LessonRoom, look: Look) -> list[Item]:
    rails = look.theme.rails
    return [
        Group(rope_ladder(room.lines[jump], rails[index % len(rails)], look), jump.name)
        for index, jump in enumerate(board.ladders)
    ]


def _slim_snakes(board: GameBoard, room: LessonRoom, look: Look) -> list[Item]:
    jumps = board.snakes[::-1]
    looks = snake_looks([room.discs[jump] for jump in jumps], look.theme)
    return [
        Group(slim_snake(room.lines[jump], own, look, index), jump.name)
        for index, (jump, own) in enumerate(zip(jumps, looks, strict=True), first_face(jumps))
    ]


def _small_arrows(room: LessonRoom, squares: Sequence[int]) -> BaseGeometry:
    """On the line between two squares, wherever no jump lies along it."""
    arrows = []
    for square in squares:
        step = complex(*room.track.step_after(square))
        edge, (centres, radii) = complex(*room.track.centre(square)) + step / 2, room.near(square)
        if (abs(centres - edge) - radii).min(initial=1) > 0.11:
            tip = edge + step * 0.05
            arrows.append(arrow_head(tip.real, tip.imag, float(np.angle(step, deg=True)), 0.1, 0.18))
    return together(arrows)


class LessonLayout(PlainLayout):
    packs_whole_deck = False

    def jump_lines(self) -> Mapping[Jump, SlimLine]:
        return lesson_room(self.board).lines

    def jump_discs(self) -> Mapping[Jump, Discs]:
        return lesson_room(self.board).discs

    def has_tile_patterns(self) -> bool:
        return all(
            len(task.as_read(task.with_choices)) <= _SHORT_TASK for task in self.board.task_on.values()
        )

    def layers(self, look: Look, side: float, markers_only: bool) -> tuple[Layers, frozenset[int]]:
        """The tasks show even if `markers_only`, since they are all that a lesson has."""
        board, room = self.board, lesson_room(self.board)
        contents, on_cards = lesson_contents(board, room, look, side)
        layers: Layers = {
            "arrows": self.style.arrows(partial(_small_arrows, room), look),
            "ladders": _slim_ladders(board, room, look),
            "snakes": _slim_snakes(board, room, look),
            "tasks": contents,
            "numbers": _small_numbers(room, look),
        }
        return layers, on_cards

    def start_arrow(self, look: Look) -> list[Item]:
        return []

    def head_sizes(self, in_scene: bool, largest_side: float) -> HeadSizes:
        return HeadSizes(22, 62, 22) if in_scene else HeadSizes(13, 22, 12)
