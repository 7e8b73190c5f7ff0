"""The rules in words, made from the same object that the simulator plays."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from boardgen._board.board import GameBoard, Jump
from boardgen._common.wording import Wording
from boardgen._paper.board_facts import has_answers, has_spare_cards

Topic = Literal[
    "need", "start", "move", "ladder", "snake", "capture", "task", "check", "action", "finish", "bell"
]
#: `full` has a page to itself, `short` stands on the board's page, and `brief` leaves that page to the squares.
Length = Literal["full", "short", "brief"]
#: On the `ground`, players are their own pawns. Only `paper` comes with a checker's strip.
Medium = Literal["paper", "ground", "screen"]
#: The keys of a rule's sentences, with False for those that do not apply.
_Keys = list[str | bool]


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


def _label_keys(board: GameBoard, jumps: list[Jump], cards: Collection[int]) -> _Keys:
    labelled = [jump for jump in jumps if jump.start in board.label_on]
    on_cards = any(
        jump.start in cards or (jump.end in cards and board.label_on[jump.start].answer) for jump in labelled
    )
    return [bool(labelled) and "labels", on_cards and "action_card"]


def _action_keys(board: GameBoard, cards: Collection[int]) -> _Keys:
    kinds = {task.effect.kind for task in board.action_on.values() if task.effect}
    return [
        bool(kinds) and "action",
        any(square in cards for square in board.action_on) and "action_card",
        "move" in kinds and bool(board.task_on) and "action_move",
        "roll again" in kinds and board.rules.extra_roll and "action_again",
        "miss a turn" in kinds and "action_miss",
    ]


def _has_task_after_jump(board: GameBoard) -> bool:
    return not board.task_on.keys().isdisjoint(jump.end for jump in board.jumps)


def _jump_keys(board: GameBoard, cards: Collection[int], every_jump: bool) -> dict[Topic, _Keys]:
    gate, track = "_gate" * (board.rules.wrong == "gate"), board.track
    has_ladders, has_snakes = every_jump or bool(board.ladders), every_jump or bool(board.snakes)
    any_way = any(track.row(jump.end) <= track.row(jump.start) for jump in board.ladders)
    # Where a top or a tail has a task, it would be wrong to say that nothing happens there.
    is_busy = _has_task_after_jump(board)
    ladder: _Keys = [
        f"ladder{gate}",
        "one_way" if is_busy else "ladder_top",
        not has_snakes and "passing_over",
        any_way and "ladder_any_way",
        *_label_keys(board, board.ladders, cards),
    ]
    snake: _Keys = [
        f"snake{gate}",
        *(("one_way", "passing_over") if is_busy else ("snake_tail",)),
        *_label_keys(board, board.snakes, cards),
    ]
    return {"ladder": ladder if has_ladders else [], "snake": snake if has_snakes else []}


def _gate_keys(board: GameBoard, spares: str) -> _Keys:
    """Where the task comes from that decides a jump."""
    if board.pile:
        return [f"task_gate_{spares}", "task_gate_then_ahead" if board.task_on else "task_gate_then_again"]
    return ["task_gate_ahead" if board.task_on else "task_gate_own"]


def _task_keys(board: GameBoard, length: Length, medium: Medium, cards: Collection[int]) -> _Keys:
    every, on_ground = board.is_full_lesson, medium == "ground"
    spares = "strip" if medium == "paper" and not has_spare_cards(board) else "pile"
    gate = _gate_keys(board, spares) if board.rules.wrong == "gate" else []
    if not board.task_on:
        return gate
    task_cards = any(square in cards for square in board.task_on) and not (every and on_ground)
    kinds = {task.kind for task in board.tasks if task.is_exercise}
    return [
        f"task_every{'_ground' * on_ground}" if every else "task",
        _has_task_after_jump(board) and "task_after_jump",
        task_cards and ("task_see_card" if board.is_lesson and medium == "paper" else "task_card"),
        bool(board.pile) and f"task_{spares}",
        bool(board.pile) and length == "full" and "task_no_spare",
        length == "full" and len(kinds) > 1 and (task_cards or not board.is_lesson) and "task_symbols",
        *gate,
    ]


def _check_keys(board: GameBoard, length: Length, medium: Medium) -> _Keys:
    """Who checks, and what a wrong answer does."""
    wrong, is_alone = board.rules.wrong, (board.rules.teams or board.players) == 1
    outcome = bool(board.task_on) and (wrong == "back" or has_answers(board)) and f"wrong_{wrong}"
    if not has_answers(board) or medium == "screen":
        return [outcome]
    if medium == "ground":
        return [not is_alone and "checker_ground", outcome]
    if is_alone:
        return ["checker_alone", outcome]
    return ["checker_team" if board.rules.teams else "checker", outcome, length == "full" and "checker_more"]


def _keys(
    board: GameBoard, length: Length, medium: Medium, cards: Collection[int], every_jump: bool, tips: bool
) -> dict[Topic, _Keys]:
    rules, full, brief, on_ground = board.rules, length == "full", length == "brief", medium == "ground"
    two, timed = rules.pawns == 2, bool(rules.play_for)
    on_strip = medium == "paper" and has_answers(board)
    goes_back = medium == "paper" and rules.wrong == "back" and bool(board.task_on)
    star = "star_screen" if medium == "screen" else "star_strip" if on_strip else "star"
    start: _Keys = [
        bool(rules.teams) and "teams",
        medium != "screen" and "order",
        full and "tie",
        (rules.entry == "six" or not brief) and f"entry_{rules.entry}{'_ground' * on_ground}",
    ]
    move: _Keys = [
        "move" if rules.die == 6 or on_ground else "move_spinner",
        goes_back and (full or tips) and "finger",
        (full and "path") if board.track.is_plain else (not brief and "path_winding"),
        rules.extra_roll and "extra_roll",
        two and "two_pawns",
        two and rules.entry == "six" and "two_pawns_six",
        not (rules.capture or brief) and "share",
    ]
    task, check = _task_keys(board, length, medium, cards), _check_keys(board, length, medium)
    return {
        "need": [
            full and ("need_ground" if on_ground else "need"),
            on_ground and two and "need_partner",
            full and timed and ("need_pencil" if on_strip else "need_bell"),
        ],
        "start": [] if brief else start,
        "move": start + move if brief else move,
        **_jump_keys(board, cards, every_jump),
        "capture": ["capture", full and "capture_more"] if rules.capture else [],
        "task": task if has_answers(board) else task + check,
        "check": check if has_answers(board) else [],
        "action": _action_keys(board, cards),
        "finish": [
            f"finish_{rules.finish}",
            full and rules.finish == "bounce" and "finish_bounce_more",
            star if timed else "win_two" if two else "win",
            timed and rules.extra_roll and "star_ends_turn",
            rules.until == "all" and "until_all",
        ],
        "bell": ["bell", full and two and "bell_two", full and "bell_more"] if timed else [],
    }


def rules_text(
    board: GameBoard,
    words: Wording,
    full: bool = False,
    cards: bool | Collection[int] = True,
    on_ground: bool = False,
    every_jump: bool = False,
    *,
    brief: bool = False,
    on_screen: bool = False,
    tips: bool = False,
) -> list[Rule]:
    """`cards` are the squares that show only a marker, or True for all.

    `every_jump` tells of snakes and ladders that are yet to be laid. `tips` adds advice that is no rule.
    """
    rules = board.rules
    length: Length = "full" if full else "brief" if brief else "short"
    medium: Medium = "ground" if on_ground else "screen" if on_screen else "paper"
    if isinstance(cards, bool):
        cards = board.track.numbers if cards else ()
    values = {
        "die": rules.die,
        "six": words("rules.six" if rules.die == 6 else "rules.highest", die=rules.die),
        "last": board.track.squares,
        "teams": rules.teams,
        "minutes": rules.play_for,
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
        for topic, keys in _keys(board, length, medium, cards, every_jump, tips).items()
        if any(keys)
    ]
