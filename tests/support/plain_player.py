"""One step of a game, for a program. The caller keeps the position; every move is decided here."""

import base64
import random
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field

from boardgen._api.job import InvalidBoard
from boardgen._api.options import Given, Request, option
from boardgen._board.board_reader import Draft, read_board
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.model import Model
from boardgen._design.from_file import draft_faults
from boardgen._paper.pack.pieces import PAWN_COLOURS
from boardgen._rules.game import Game
from boardgen._rules.rules import MOST_PLAYERS
from boardgen._rules.simulator.stepper import (
    Move,
    Position,
    asked_squares,
    miss_turn,
    movable,
    opening,
    play,
    roll_off,
)
from boardgen._tasks.task import Task

_Count = Annotated[int, Field(ge=0, le=1_000_000)]


class _Table(Model):
    """A position, and the cards that have been used."""

    places: Annotated[
        tuple[Annotated[tuple[_Count, ...], Field(max_length=2)], ...], Field(max_length=MOST_PLAYERS)
    ]
    seat: _Count = 0
    round: _Count = 1
    home: Annotated[tuple[_Count, ...], Field(max_length=MOST_PLAYERS)] = ()
    over: bool = False
    resting: Annotated[tuple[_Count, ...], Field(max_length=MOST_PLAYERS)] = ()
    done: Annotated[tuple[_Count, ...], Field(max_length=1000)] = ()
    drawn: _Count = 0


class PlayRequest(Request):
    """One step of a game."""

    board: Given = option(..., "FILE", "The board, with its rules and players.")
    position: _Table | None = option(None, "", "As the last step gave it. Leave it out to start a game.")
    roll: Annotated[int, Field(ge=1, le=20)] | None = option(
        None, "N", "The roll; the die is thrown if left out."
    )
    pawn: Annotated[int, Field(ge=0, le=1)] | None = option(
        None, "N", "The chosen pawn, when one was asked for."
    )
    right: bool | None = option(None, "", "Whether the answer was right, when one was asked for.")


def _position(table: _Table, game: Game) -> Position:
    waiting = set(range(game.seats)) - set(table.home)
    sound = (
        [len(pawns) for pawns in table.places] == [game.rules.pawns] * game.seats
        and max(map(max, table.places)) <= game.squares + 1
        and len(waiting) + len(table.home) == game.seats
        and waiting >= {table.seat, *table.resting}
        and not (table.home and game.rules.until == "first")
    )
    if table.over or not sound:
        raise BoardgenError(Message("whiteboard.other_game"), "position")
    return Position(table.places, table.seat, table.round, table.home, resting=table.resting)


def _picture(task: Task) -> dict[str, str | bool | None]:
    if not task.picture:
        return {"picture": None, "picture_type": None, "credit": False}
    from boardgen._documents.task_pictures import needs_credit, screen_picture

    media_type, data = screen_picture(task.picture)
    return {
        "picture": base64.b64encode(data).decode(),
        "picture_type": media_type,
        "credit": needs_credit(task.picture),
    }


def _notice(draft: Draft, game: Game, move: Move) -> dict[str, Any] | None:
    """The label or action where the count ends. A jump that a gate holds shut has no outcome."""
    task = next((task for task in draft.tasks if task.square == move.counted and not task.is_exercise), None)
    if task is None:
        return None
    is_held = game.rules.wrong == "gate" and move.end == move.counted
    return {
        "kind": task.kind,
        "text": task.text,
        "outcome": task.answer if task.is_label and not is_held else None,
        "effect": task.effect and task.effect._asdict(),
        **_picture(task),
    }


def _card(task: Task | None, square: int) -> dict[str, Any]:
    """With no task, another player sets one."""
    task = task or Task("")
    shown = {
        "text": task.text,
        "answer": task.answer,
        "choices": task.choices,
        "right_choices": task.right_choices,
    }
    return {"square": square, "kind": task.kind, **shown, **_picture(task)}


def _cards(
    draft: Draft, game: Game, table: _Table, move: Move
) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """The cards that a move brings, as the printed rules deal them, and what is used up."""
    exercises = [task for task in draft.tasks if task.is_exercise]
    on_square = {task.square: task for task in exercises if task.square}
    pile = [task for task in exercises if not task.square]
    done, drawn, cards = set(table.done), table.drawn, []
    for square in asked_squares(game, move):
        task = on_square.get(square)
        if pile and (task is None or square in done):
            task, drawn = pile[drawn % len(pile)], drawn + 1
        done.add(square)
        cards.append(_card(task, square))
    return cards, {"done": sorted(done), "drawn": drawn}


def _missed(request: PlayRequest, game: Game, table: _Table, position: Position) -> dict[str, Any]:
    if request.roll is not None:
        raise BoardgenError(Message("game.turn_is_missed"), "roll")
    move, after = miss_turn(game, position)
    used = {"done": list(table.done), "drawn": table.drawn}
    return {"roll": None, "move": asdict(move), "position": asdict(after) | used, "cards": [], "notice": None}


def step(request: PlayRequest) -> dict[str, Any]:
    """Either a move and the next position, or `ask` for a pawn or an answer: then send the roll again with it.

    A seat among the position's `resting` takes a step with no roll.
    """
    draft, dice, table = read_board(request.board), random.Random(), request.position
    if faults := draft_faults(draft):
        raise InvalidBoard(draft.name, faults)
    game = draft.game()
    if table is None:
        rounds, starter = roll_off(game, dice)
        return {
            "position": asdict(opening(game)),
            "roll_off": rounds,
            "starter": starter,
            "colours": PAWN_COLOURS,
            "lesson": draft.is_lesson,
        }
    position = _position(table, game)
    if position.seat in position.resting:
        return _missed(request, game, table, position)
    roll = request.roll or dice.randint(1, game.rules.die)
    if roll > game.rules.die:
        raise BoardgenError(Message("whiteboard.no_such_roll", roll=roll), "roll")
    choices = movable(game, position, roll)
    if request.pawn is not None and request.pawn not in choices:
        raise BoardgenError(Message("whiteboard.wrong_pawn"), "pawn")
    if request.pawn is None and len({position.places[position.seat][pawn] for pawn in choices}) > 1:
        return {"roll": roll, "ask": "pawn", "pawns": sorted(choices)}
    move, after = play(game, position, roll, request.pawn)
    if move.right is not None and request.right is None:
        return {"roll": roll, "ask": "answer", "cards": _cards(draft, game, table, move)[0][:1]}
    if request.right is False:
        # Under `back` the pawn returns, but the card that it failed is used all the same.
        asked, (move, after) = move, play(game, position, roll, request.pawn, right=False)
        cards, used = _cards(draft, game, table, asked if game.rules.wrong == "back" else move)
    else:
        cards, used = _cards(draft, game, table, move)
    return {
        "roll": roll,
        "move": asdict(move),
        "position": asdict(after) | used,
        "cards": cards[move.right is not None :],
        "notice": _notice(draft, game, move),
    }
