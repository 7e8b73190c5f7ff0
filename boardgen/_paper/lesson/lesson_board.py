"""The parts of a lesson board that differ from the plain one: small numbers, slim jumps and the tasks."""

import numpy as np

from boardgen._board.board import Board
from boardgen._design.layout.lesson_space import LessonRoom
from boardgen._drawing.colour import WHITE, contrast, mix
from boardgen._drawing.items import Group, Item, Shape, Text
from boardgen._drawing.shapes import arrow_head, together
from boardgen._paper.board.ladder import rope_ladder
from boardgen._paper.board.road import signposted
from boardgen._paper.board.snake import slim_snake
from boardgen._paper.board.snake_heads import first_face
from boardgen._paper.board.snake_looks import snake_looks
from boardgen._themes.look import Look

_TINTS = {"ladder": "#a6e6b4", "snake": "#fbd2c8", "action": "#ffe9a3"}


def special_colours(board: Board, look: Look) -> dict[int, str]:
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


def small_numbers(room: LessonRoom, look: Look) -> list[Item]:
    font, colour, items = look.fonts.bold, mix(look.theme.ink, WHITE, 0.12), list[Item]()
    for square in room.track.numbers:
        box, text = room.number_box(square), str(square)
        size = box.height / font.cap_height
        stretch = min(1, box.width / (size * font.width(text)))
        items.append(
            Text(text, box.left, box.bottom, size, font, colour, stretch=stretch, id=f"number-{square}")
        )
    return items


def slim_ladders(board: Board, room: LessonRoom, look: Look) -> list[Item]:
    rails = look.theme.rails
    return [
        Group(rope_ladder(room.lines[jump], rails[index % len(rails)], look), jump.name)
        for index, jump in enumerate(board.ladders)
    ]


def slim_snakes(board: Board, room: LessonRoom, look: Look) -> list[Item]:
    jumps = board.snakes[::-1]
    looks = snake_looks([room.discs[jump] for jump in jumps], look.theme)
    return [
        Group(slim_snake(room.lines[jump], own, look, index), jump.name)
        for index, (jump, own) in enumerate(zip(jumps, looks, strict=True), first_face(jumps))
    ]


def small_arrows(room: LessonRoom, look: Look) -> list[Item]:
    """On the line between two squares, wherever no jump lies along it."""
    arrows = []
    for square in signposted(room.track):
        step = complex(*room.track.step_after(square))
        edge, (centres, radii) = complex(*room.track.centre(square)) + step / 2, room.near(square)
        if (abs(centres - edge) - radii).min(initial=1) > 0.11:
            tip = edge + step * 0.05
            arrows.append(arrow_head(tip.real, tip.imag, float(np.angle(step, deg=True)), 0.1, 0.18))
    return [Shape(together(arrows), look.theme.ink, id="turns")]
