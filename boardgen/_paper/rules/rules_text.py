"""The rules in words, made from the same object that the simulator plays."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from boardgen._board.board import GameBoard, Jump
from boardgen._common.wording import Wording

Topic = Literal["need", "start", "move", "ladder", "snake", "capture", "task", "action", "finish"]


@dataclass(frozen=True)
class Rule:
    topic: Topic
    heading: str
    text: str
    #: The faces of the die or spinner, for the picture.
    die: int = 6


def pawns_needed(board: GameBoard, words: Wording) -> str:
    rules = board.rules
    return words(f"rules.need_{'team_' if rules.teams else ''}{'two' if rules.pawns == 2 else 'one'}")


def _label_keys(board: GameBoard, jumps: list[Jump], cards: Collection[int]) -> list[str | bool]:
    labelled = [jump for jump in jumps if jump.start in board.label_on]
    on_cards = any(
        jump.start in cards or (jump.end in cards and board.label_on[jump.start].answer) for jump in labelled
    )
    return [bool(labelled) and "labels", on_cards and "action_card"]


def _action_keys(board: GameBoard, cards: Collection[int]) -> list[str | bool]:
    kinds = {task.effect.kind for task in board.action_on.values() if task.effect}
    return [
        bool(kinds) and "action",
        any(square in cards for square in board.action_on) and "action_card",
        "move" in kinds and bool(board.task_on) and "action_move",
        "roll again" in kinds and board.rules.extra_roll and "action_again",
        "miss a turn" in kinds and "action_miss",
    ]


def _keys(
    board: GameBoard, full: bool, cards: Collection[int], on_ground: bool, every_jump: bool
) -> dict[Topic, list[str | bool]]:
    """By topic: the keys of its sentences, with False for those that do not apply."""
    rules = board.rules
    gate, two, on_board = rules.wrong == "gate", rules.pawns == 2, bool(board.task_on)
    pile, track = bool(board.pile), board.track
    any_way = any(track.row(jump.end) <= track.row(jump.start) for jump in board.ladders)
    every = board.is_full_lesson
    task_cards = any(square in cards for square in board.task_on) and not (every and on_ground)
    kinds = {task.kind for task in board.tasks if task.is_exercise}
    return {
        "need": [full and ("need_ground" if on_ground else "need"), on_ground and two and "need_partner"],
        "start": [
            bool(rules.teams) and "teams",
            "order",
            full and "tie",
            f"entry_{rules.entry}{'_ground' * on_ground}",
        ],
        "move": [
            "move" if rules.die == 6 or on_ground else "move_spinner",
            (full and "path") if track.is_plain else "path_winding",
            rules.extra_roll and "extra_roll",
            two and "two_pawns",
            two and rules.entry == "six" and "two_pawns_six",
            not rules.capture and "share",
        ],
        "ladder": [
            "ladder_gate" if gate else "ladder",
            "ladder_top",
            any_way and "ladder_any_way",
            *_label_keys(board, board.ladders, cards),
        ]
        if board.ladders or every_jump
        else [],
        "snake": ["snake_gate" if gate else "snake", "snake_tail", *_label_keys(board, board.snakes, cards)]
        if board.snakes or every_jump
        else [],
        "capture": ["capture", full and "capture_more"] if rules.capture else [],
        "task": [
            on_board and (("task_every_ground" if on_ground else "task_every") if every else "task"),
            task_cards and "task_card",
            on_board and pile and "task_pile",
            on_board and full and len(kinds) > 1 and (task_cards or not board.is_lesson) and "task_symbols",
            on_board and not gate and f"wrong_{rules.wrong}",
            gate and ("task_gate_pile" if pile else "task_gate_own"),
        ],
        "action": _action_keys(board, cards),
        "finish": [
            f"finish_{rules.finish}",
            full and rules.finish == "bounce" and "finish_bounce_more",
            "win_two" if two else "win",
            rules.until == "all" and "until_all",
        ],
    }


def rules_text(
    board: GameBoard,
    words: Wording,
    full: bool = False,
    cards: bool | Collection[int] = True,
    on_ground: bool = False,
    every_jump: bool = False,
) -> list[Rule]:
    """`cards` are the squares that show only a marker, or True for all.

    `on_ground`, players are their own pawns. `every_jump` tells of snakes and ladders that are yet to be laid.
    """
    rules = board.rules
    if isinstance(cards, bool):
        cards = board.track.numbers if cards else ()
    values = {
        "die": rules.die,
        "six": words("rules.six" if rules.die == 6 else "rules.highest", die=rules.die),
        "last": board.track.squares,
        "teams": rules.teams,
        "start": words("board.start"),
        "pawns": pawns_needed(board, words),
    }
    return [
        Rule(
            topic,
            words(f"rules.{topic}_heading"),
            " ".join(words(f"rules.{key}", **values) for key in keys if key),
            rules.die,
        )
        for topic, keys in _keys(board, full, cards, on_ground, every_jump).items()
        if any(keys)
    ]
