"""A board's tasks as the player's cards."""

from collections.abc import Sequence
from typing import Any

from boardgen._board.board import GameBoard
from boardgen._common.files import data_url
from boardgen._documents.task_pictures import needs_credit, picture_items, screen_picture
from boardgen._drawing.box import Box
from boardgen._drawing.items import Page
from boardgen._screen.card_text import CardTexts
from boardgen._screen.marking import markings
from boardgen._screen.pixels import as_pixels
from boardgen._screen.spoken_tasks import spoken_task
from boardgen._tasks.task import Task
from boardgen._themes.look import Look

_PICTURES_BYTES, _CARD_PIXELS = 500_000, 500


def _pictures(pictures: Sequence[bytes], look: Look) -> list[dict[str, Any]]:
    """Drawings stay sharp vectors while they are light enough. A user's photos stay as they are."""
    shown = {each: screen_picture(each) for each in pictures}
    urls = {each: data_url(*own) for each, own in shown.items()}
    drawn = [each for each, (kind, _) in shown.items() if kind == "image/svg+xml"]
    if sum(len(shown[each][1]) for each in drawn) > _PICTURES_BYTES:
        pages = [Page(100, 100, picture_items(each, Box(1, 1, 99, 99), look)) for each in drawn]
        urls |= zip(drawn, as_pixels(pages, _PICTURES_BYTES, _CARD_PIXELS), strict=True)
    return [{"url": urls[each], "credit": needs_credit(each)} for each in pictures]


def game_tasks(board: GameBoard, look: Look) -> dict[str, Any]:
    pictures = {
        each: at
        for at, each in enumerate(dict.fromkeys(task.picture for task in board.tasks if task.picture))
    }

    texts, fonts = CardTexts(), look.fonts
    marks = markings(board.tasks, look.words)

    def card(task: Task) -> dict[str, Any]:
        parts = {
            "text": texts.parts(task.text, fonts.bold),
            "answer": texts.parts(task.answer or "", fonts.bold),
            **{str(at): texts.parts(choice, fonts.regular) for at, choice in enumerate(task.choices)},
        }
        return {
            "kind": task.kind,
            "text": task.as_read(task.text),
            "answer": task.answer and task.as_read(task.answer),
            "choices": tuple(map(task.as_read, task.choices)),
            **({"parts": parts} if any(parts.values()) else {}),
            "prompt": task.prompt and look.words(f"prompts.{task.prompt}"),
            "lang": task.lang or look.words("language.code"),
            "mark": marks.get(task),
            "right": task.right_choices,
            "picture": pictures[task.picture] if task.picture else None,
            **spoken_task(task, look.words),
        }

    return {
        "tasks": {square: card(task) for square, task in board.task_on.items()},
        "pile": [card(task) for task in board.pile],
        "notices": {square: card(task) for square, task in (board.label_on | board.action_on).items()},
        "pictures": _pictures(list(pictures), look),
        "formulas": texts.drawings,
    }
