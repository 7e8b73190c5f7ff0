"""The layout of a printed lesson, which gives its room to the tasks: jumps in lanes, small numbers and small rules."""

from collections.abc import Mapping

import numpy as np
from shapely.geometry.base import BaseGeometry

from boardgen._board.board import GameBoard, Jump
from boardgen._design.layout.envelope import Discs
from boardgen._design.layout.lane_lines import LaneLine
from boardgen._design.layout.lesson_space import ARROW_LENGTH, ARROW_WIDTH, LessonRoom, lesson_room
from boardgen._design.task_fit import are_wordy
from boardgen._drawing.colour import WHITE, contrast, mix
from boardgen._drawing.items import Group, Item, Shape, Text
from boardgen._drawing.shapes import arrow_head, together
from boardgen._paper.board.ladder import lane_ladder
from boardgen._paper.board.plain_layout import HeadSizes, Layers, PlainLayout
from boardgen._paper.board.ribbon import ribbon
from boardgen._paper.board.snake import lane_snake
from boardgen._paper.board.snake_ends import first_face
from boardgen._paper.board.snake_looks import snake_looks
from boardgen._paper.board.squares import task_rings
from boardgen._paper.lesson.jump_marks import jump_beds, jump_signs, jump_tint
from boardgen._paper.lesson.lesson_content import lesson_contents
from boardgen._themes.look import Look

_ACTION_TINT, _MONO_ACTION_TINT = "#ffe9a3", "#ededed"
_PALER_END = 0.68


def _special_colours(board: GameBoard, look: Look) -> dict[int, str]:
    """A jump's start has a tint and its end a much paler one, since nothing happens there. Actions have another."""
    tints = (
        dict.fromkeys(board.action_on, _MONO_ACTION_TINT if look.mono else _ACTION_TINT)
        | {jump.end: mix(jump_tint(jump, look), WHITE, _PALER_END) for jump in board.jumps}
        | {jump.start: jump_tint(jump, look) for jump in board.jumps}
    )
    return dict.fromkeys(board.highlighted_tasks, WHITE) | {
        square: tint for square, tint in tints.items() if contrast(look.theme.ink, tint) >= 4.5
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


def _ladders(board: GameBoard, room: LessonRoom, look: Look) -> list[Item]:
    rails = look.theme.rails
    return [
        Group(lane_ladder(room.lines[jump], rails[index % len(rails)], look), jump.name)
        for index, jump in enumerate(board.ladders)
    ]


def _snakes(board: GameBoard, room: LessonRoom, look: Look) -> list[Item]:
    jumps = board.snakes[::-1]
    looks = snake_looks([room.discs[jump] for jump in jumps], look.theme)
    return [
        Group(lane_snake(room.lines[jump], own, look, index), jump.name)
        for index, (jump, own) in enumerate(zip(jumps, looks, strict=True), first_face(jumps))
    ]


def _arrow(room: LessonRoom, square: int) -> BaseGeometry | None:
    if not (box := room.arrow_box(square)):
        return None
    step = complex(*room.track.step_after(square))
    tip = complex(*box.centre) + step * ARROW_LENGTH / 2
    return arrow_head(tip.real, tip.imag, float(np.angle(step, deg=True)), ARROW_LENGTH, ARROW_WIDTH)


def _arrows(room: LessonRoom) -> BaseGeometry:
    return together(filter(None, (_arrow(room, square) for square in room.track.numbers[:-1])))


class LessonLayout(PlainLayout):
    packs_whole_deck = False

    def jump_lines(self) -> Mapping[Jump, LaneLine]:
        return lesson_room(self.board).lines

    def jump_discs(self) -> Mapping[Jump, Discs]:
        return lesson_room(self.board).discs

    def squares(self, look: Look) -> list[Item]:
        board, style = self.board, self.style
        return ribbon(board.track, style, look, _special_colours(board, look)) + task_rings(
            board, style, look
        )

    def layers(self, look: Look, side: float, markers_only: bool) -> tuple[Layers, frozenset[int]]:
        """The tasks show even if `markers_only`, since they are all that a lesson has."""
        board, room = self.board, lesson_room(self.board)
        contents, on_cards = lesson_contents(board, room, look, side)
        layers: Layers = {
            "arrows": [Shape(_arrows(room), look.theme.ink, id="steps")],
            "jump-squares": jump_beds(room, look),
            "ladders": _ladders(board, room, look),
            "snakes": _snakes(board, room, look),
            "signs": jump_signs(room, board.label_on, look, side),
            "tasks": contents,
            "numbers": _small_numbers(room, look),
        }
        return layers, on_cards

    def start_arrow(self, look: Look) -> list[Item]:
        return []

    def head_sizes(self, in_scene: bool, largest_side: float) -> HeadSizes:
        if not in_scene:
            return HeadSizes(13, 22, 12)
        return HeadSizes(16 if are_wordy(self.board.task_on.values()) else 22, 62, 22)
