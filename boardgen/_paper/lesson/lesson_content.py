"""What a lesson's squares hold: a task, a jump's label or an action, as words, a picture or both."""

from dataclasses import replace

import numpy as np

from boardgen._board.board import GameBoard
from boardgen._common.wording import Wording
from boardgen._design.layout.lesson_space import LessonRoom, Space
from boardgen._documents.task_pictures import picture_items
from boardgen._drawing.items import Group, Item
from boardgen._drawing.pictures.openmoji import is_emoji
from boardgen._paper.board.markers import marker
from boardgen._paper.board.number_sizes import grown_number, least_number
from boardgen._paper.lesson.square_filling import Content, board_font, fillings, task_words
from boardgen._paper.lesson.text_in_squares import Setting, Words
from boardgen._rules.effects import Effect
from boardgen._tasks.task import Task
from boardgen._themes.look import Look

# In squares.
_LARGEST_TYPE, _LARGEST_MARKER = 0.36, 0.22
_UNDER_NUMBER, _BESIDE_NUMBER = 0.03, 0.07
#: The marker that sets a pointer to a card apart from the question, in sizes of the type.
_POINTER_RADIUS, _POINTER_INDENT = 0.62, 1.5


def effect_words(effect: Effect, words: Wording) -> str:
    if effect.kind != "move":
        return words("actions.again" if effect.kind == "roll again" else "actions.miss")
    return words.counted("actions.forward" if effect.squares > 0 else "actions.back", abs(effect.squares))


def _space(room: LessonRoom, square: int, look: Look, side: float, airy: bool = False) -> Space:
    """The square's room, less what its number takes if that must grow to be read."""
    space, box, font = room.space(square, airy), room.number_box(square), look.fonts.bold
    if (size := least_number(look, side) / side) * font.cap_height <= box.height:
        return space
    number = grown_number(room.track, square, box, font, size).inset(-_BESIDE_NUMBER, -_UNDER_NUMBER)
    tops = space.top - space.step * np.arange(len(space.lefts))
    beside = (tops - space.step < number.top) & (tops > number.bottom)
    if number.centre[0] > room.track.centre(square)[0]:
        space = replace(space, rights=np.where(beside, np.minimum(space.rights, number.left), space.rights))
    else:
        space = replace(space, lefts=np.where(beside, np.maximum(space.lefts, number.right), space.lefts))
    return replace(space, band=int(np.flatnonzero(beside)[-1]) + 1) if space.band and beside.any() else space


def _part(square: int, task: Task) -> str:
    """The id of what a square shows."""
    return f"{'action' if task.effect else 'task' if task.is_exercise else 'label'}-{square}"


def _pictured(task: Task) -> Task:
    return (
        replace(task, text="", picture=task.text.encode())
        if not task.picture and is_emoji(task.text)
        else task
    )


def _pointer_marker(setting: Setting, task: Task, look: Look) -> list[Item]:
    if not (line := next((line for line in setting.lines if line.words.indent), None)):
        return []
    radius = _POINTER_RADIUS * setting.size
    left = line.x - line.width / 2 - line.words.indent * setting.size
    return marker(task.kind, left + radius, line.y, radius, look)


def lesson_contents(
    board: GameBoard, room: LessonRoom, look: Look, side: float
) -> tuple[list[Item], frozenset[int]]:
    """Every square's content, and the squares that need a card. `side` is a square's printed size."""
    rows = {
        square: _pictured(task) for square, task in (board.label_on | board.action_on | board.task_on).items()
    }
    outcomes = {
        jump.end: label for jump in board.jumps if (label := board.label_on.get(jump.start)) and label.answer
    }
    font = board_font(
        [*(task.text for task in rows.values()), *(label.answer or "" for label in outcomes.values())], look
    )

    def content(square: int) -> Content:
        own: tuple[Words, ...] = ()
        shorter, task = own, rows.get(square)
        if square in outcomes:
            own += (Words(f"label-{square}", outcomes[square].answer or "", font),)
        if task:
            part = _part(square, task)
            own += task_words(task, part, font)
            if task.choices:
                # Without its choices a question may still fit, and then points to its card.
                shorter = (*own[:-1], Words(part, look.words("pack.see_card"), font, indent=_POINTER_INDENT))
            if task.effect:
                own += (Words(part, effect_words(task.effect, look.words), font),)
        space, middle = _space(room, square, look, side), room.track.centre(square)[1]
        picture = task.picture if task else None
        airy = None if picture else _space(room, square, look, side, airy=True)
        return Content(own, space, middle, picture, shorter, airy=airy)

    contents = {square: content(square) for square in sorted({*rows, *outcomes})}
    filled = fillings(contents, look, side, _LARGEST_TYPE)
    parts: dict[str, list[Item]] = {}
    for square, found in filled.items():
        first = rows.get(square) or outcomes[square]
        own = parts.setdefault(_part(square, first), [])
        if not found:
            box = contents[square].space.largest_box()
            own += marker(first.kind, *box.centre, min(box.width / 2, _LARGEST_MARKER), look)
            continue
        if first.picture and found.picture:
            own += picture_items(first.picture, found.picture, look)
        if found.setting:
            own += _pointer_marker(found.setting, first, look)
        for part, text in found.setting.texts(look.theme.ink) if found.setting else ():
            parts.setdefault(part, []).append(text)
    on_cards = frozenset(square for square, found in filled.items() if not (found and found.is_whole))
    return [Group(items, part) for part, items in parts.items()], on_cards
