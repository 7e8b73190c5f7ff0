"""All that the player in a browser needs for one board. Its rules come as a table of moves.

The player knows no moves of its own: it only keeps the turns and deals the cards. A test plays it beside the Python
rules over a grid of rules.
"""

import hashlib
from typing import Any

from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_id
from boardgen._drawing.pictures.credit import credit_text
from boardgen._drawing.pictures.screen_svg import screen_svg
from boardgen._paper.pawns import PAWN_COLOURS
from boardgen._paper.rules.rules_text import rules_text
from boardgen._rules.move_outcomes import Outcome, outcome_table
from boardgen._rules.rules import MOST_PLAYERS
from boardgen._screen.board_picture import screen_art
from boardgen._screen.game_tasks import game_tasks
from boardgen._themes.drawings import drawing, names
from boardgen._themes.look import Look


def _scenery(look: Look) -> dict[str, Any]:
    """Colours from the top down, and the pawns' pictures, written afresh."""
    walkers = (drawing(look, name) for name in names(look, "walker")[:MOST_PLAYERS])
    sky, land = look.theme.sky, look.theme.land
    return {
        "colours": [*(sky or land), *(land or sky)],
        "walkers": [screen_svg(each.items).decode() for each in walkers if each],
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
        **screen_art(board, look),
        "jumps": {"up": look.theme.up, "down": look.theme.down},
        "scenery": _scenery(look),
        "colours": PAWN_COLOURS,
        "lesson": board.is_lesson,
        "seats": game.seats,
        "most_seats": MOST_PLAYERS,
        "teams": bool(game.rules.teams),
        "pawns": game.rules.pawns,
        "die": game.rules.die,
        "success": game.rules.success,
        "last": game.squares,
        "until_all": game.rules.until == "all",
        "play_for": game.rules.play_for,
        "outcomes": [_spelt(each) for each in outcomes],
        "table": table,
        **game_tasks(board, look),
    }
