"""All that the player in a browser needs for one board. Its rules come as a table of moves."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_id
from boardgen._common.files import data_url
from boardgen._documents.task_pictures import needs_credit, picture_items, screen_picture
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Page
from boardgen._drawing.pictures.credit import CREDIT_ID, credit_text, shows_emoji
from boardgen._drawing.pictures.screen_svg import screen_svg
from boardgen._export.page_pictures import pages_webp
from boardgen._export.pdf_writer import write_pdf
from boardgen._paper.pawns import PAWN_COLOURS
from boardgen._paper.rules.rules_text import rules_text
from boardgen._rules.move_outcomes import Outcome, outcome_table
from boardgen._rules.rules import MOST_PLAYERS
from boardgen._screen.board_picture import screen_art
from boardgen._screen.card_text import CardTexts
from boardgen._tasks.task import Task
from boardgen._themes.drawings import drawing, names
from boardgen._themes.look import Look

#: With the player and the table of moves, these keep a game file under 2 MB.
_BOARD_BYTES, _PICTURES_BYTES = 600_000, 500_000
_BOARD_PIXELS, _CARD_PIXELS, _FEWEST_PIXELS = 2200, 500, 96


def _as_pixels(pages: Sequence[Page], most_bytes: int, longest: int) -> list[str]:
    """Pages as WebP data URLs, as large as `most_bytes` allows.

    The player gives the emoji's credit in words, so the pictures carry none."""
    pdf = write_pdf([replace(page, items=[*page.items, Group([], CREDIT_ID)]) for page in pages], "", "en")
    while True:
        pictures = pages_webp(pdf, longest)
        size = sum(map(len, pictures))
        if size <= most_bytes or longest <= _FEWEST_PIXELS:
            return [data_url("image/webp", each) for each in pictures]
        longest = max(_FEWEST_PIXELS, int(longest * 0.9 * (most_bytes / size) ** 0.7))


def _pictures(pictures: Sequence[bytes], look: Look) -> list[dict[str, Any]]:
    """Drawings stay sharp vectors while they are light enough. A user's photos stay as they are."""
    shown = {each: screen_picture(each) for each in pictures}
    urls = {each: data_url(*own) for each, own in shown.items()}
    drawn = [each for each, (kind, _) in shown.items() if kind == "image/svg+xml"]
    if sum(len(shown[each][1]) for each in drawn) > _PICTURES_BYTES:
        pages = [Page(100, 100, picture_items(each, Box(1, 1, 99, 99), look)) for each in drawn]
        urls |= zip(drawn, _as_pixels(pages, _PICTURES_BYTES, _CARD_PIXELS), strict=True)
    return [{"url": urls[each], "credit": needs_credit(each)} for each in pictures]


def _scenery(look: Look) -> dict[str, Any]:
    """Colours from the top down, and the pawns' pictures, written afresh."""
    walkers = (drawing(look, name) for name in names(look, "walker")[:MOST_PLAYERS])
    sky, land = look.theme.sky, look.theme.land
    return {
        "colours": [*(sky or land), *(land or sky)],
        "walkers": [screen_svg(each.items).decode() for each in walkers if each],
    }


def _tasks(board: GameBoard, look: Look) -> dict[str, Any]:
    pictures = {
        each: at
        for at, each in enumerate(dict.fromkeys(task.picture for task in board.tasks if task.picture))
    }

    texts, fonts = CardTexts(), look.fonts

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
            "right": task.right_choices,
            "picture": pictures[task.picture] if task.picture else None,
        }

    return {
        "tasks": {square: card(task) for square, task in board.task_on.items()},
        "pile": [card(task) for task in board.pile],
        "notices": {square: card(task) for square, task in (board.label_on | board.action_on).items()},
        "pictures": _pictures(list(pictures), look),
        "formulas": texts.drawings,
    }


def _spelt(outcome: Outcome | None) -> dict[str, Any] | None:
    """An outcome as JSON, without its false or empty fields."""
    if outcome is None:
        return None
    right, wrong = ({key: value for key, value in each._asdict().items() if value} for each in outcome[-2:])
    own = {key: value for key, value in outcome._asdict().items() if value and key != "wrong"}
    return own | {"right": right} | ({} if wrong == right else {"wrong": wrong})


def _course(board: GameBoard) -> str:
    """A hash of track and rules. A saved game can be resumed on any board that has the same."""
    game = board.game()
    left_out = {"success", "teams"} if game.rules.play_for else {"success", "teams", "play_for"}
    kept = game.squares, game.jumps, game.actions, game.rules.model_dump(exclude=left_out)
    return hashlib.sha256(repr(kept).encode()).hexdigest()[:12]


def game_data(board: GameBoard, look: Look) -> dict[str, Any]:
    game, words = board.game(), look.words
    page, places = screen_art(board, look)
    outcomes, table = outcome_table(game)
    return {
        "id": board_id(board),
        "course": _course(board),
        "title": look.title,
        "language": words("language.code"),
        "words": words.raw("player") | {"credit": credit_text(words), "rules": words("rules.title")},
        "rules": [
            [rule.heading, rule.text] for rule in rules_text(board, words, cards=False, on_screen=True)
        ],
        "board": _as_pixels([page], _BOARD_BYTES, _BOARD_PIXELS)[0],
        "has_credit": shows_emoji(page),
        **places,
        "jumps": {"up": look.theme.up, "down": look.theme.down},
        "scenery": _scenery(look),
        "colours": PAWN_COLOURS,
        "lesson": board.is_lesson,
        "seats": game.seats,
        "most_seats": MOST_PLAYERS,
        "teams": bool(game.rules.teams),
        "pawns": game.rules.pawns,
        "die": game.rules.die,
        "last": game.squares,
        "until_all": game.rules.until == "all",
        "play_for": game.rules.play_for,
        "outcomes": [_spelt(each) for each in outcomes],
        "table": table,
        **_tasks(board, look),
    }
