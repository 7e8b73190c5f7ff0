"""The rules in words, made from the same object that the simulator plays."""

from dataclasses import dataclass
from typing import Literal

from boardgen._base.wording import Wording
from boardgen._board.board import Board

Topic = Literal["need", "start", "move", "ladder", "snake", "capture", "task", "finish"]


@dataclass(frozen=True)
class Rule:
    topic: Topic
    heading: str
    text: str


def _keys(board: Board, full: bool, cards: bool, on_ground: bool) -> dict[Topic, list[str | bool]]:
    """By topic: the keys of its sentences, with False for those that do not apply."""
    rules = board.rules
    gate, two, on_board = rules.wrong == "gate", rules.pawns == 2, bool(board.task_on)
    pile, track = bool(board.pile), board.track
    any_way = any(track.row(jump.end) <= track.row(jump.start) for jump in board.ladders)
    return {
        "need": [full and ("need_ground" if on_ground else "need"), on_ground and two and "need_partner"],
        "start": [
            bool(rules.teams) and "teams",
            "order",
            full and "tie",
            f"entry_{rules.entry}{'_ground' * on_ground}",
        ],
        "move": [
            "move",
            (full and "path") if track.is_plain else "path_winding",
            rules.extra_roll and "extra_roll",
            two and "two_pawns",
            two and rules.entry == "six" and "two_pawns_six",
            not rules.capture and "share",
        ],
        "ladder": ["ladder_gate" if gate else "ladder", "ladder_top", any_way and "ladder_any_way"]
        if board.ladders
        else [],
        "snake": ["snake_gate" if gate else "snake", "snake_tail"] if board.snakes else [],
        "capture": ["capture", full and "capture_more"] if rules.capture else [],
        "task": [
            on_board and "task",
            on_board and cards and "task_card",
            on_board and pile and "task_pile",
            on_board and full and len({task.kind for task in board.tasks}) > 1 and "task_symbols",
            on_board and not gate and f"wrong_{rules.wrong}",
            gate and ("task_gate_pile" if pile else "task_gate_own"),
        ],
        "finish": [
            f"finish_{rules.finish}",
            full and rules.finish == "bounce" and "finish_bounce_more",
            "win_two" if two else "win",
            rules.until == "all" and "until_all",
        ],
    }


def rules_text(
    board: Board, words: Wording, full: bool = False, cards: bool = True, on_ground: bool = False
) -> list[Rule]:
    """`cards` says whether some task squares show only a marker. `on_ground`, players are their own pawns."""
    rules = board.rules
    values = {
        "die": rules.die,
        "six": words("rules.six" if rules.die == 6 else "rules.highest", die=rules.die),
        "last": board.track.squares,
        "teams": rules.teams,
        "start": words("board.start"),
        "pawns": words(f"rules.need_{'team_' if rules.teams else ''}{'two' if rules.pawns == 2 else 'one'}"),
    }
    return [
        Rule(
            topic,
            words(f"rules.{topic}_heading"),
            " ".join(words(f"rules.{key}", **values) for key in keys if key),
        )
        for topic, keys in _keys(board, full, cards, on_ground).items()
        if any(keys)
    ]
