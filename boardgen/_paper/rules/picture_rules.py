"""The rules for children who do not read yet: a picture for each, with a word or two."""

from dataclasses import dataclass

from boardgen._board.board import GameBoard
from boardgen._drawing.items import Item
from boardgen._paper.board_facts import has_answers, has_spare_cards
from boardgen._paper.rules import rule_scenes as scenes
from boardgen._paper.rules.icons import icon
from boardgen._themes.look import Look


@dataclass(frozen=True)
class PictureRule:
    caption: str
    picture: list[Item]


def is_for_non_readers(board: GameBoard) -> bool:
    return bool(board.tasks) and all(task.picture and not task.with_choices for task in board.tasks)


def has_picture_rules(board: GameBoard, asked: bool | None) -> bool:
    return is_for_non_readers(board) if asked is None else asked


def picture_rules(
    board: GameBoard, look: Look, every_jump: bool = False, full: bool = False
) -> list[PictureRule]:
    """`every_jump` shows snakes and ladders although the board has none yet. `full` rules have a page."""
    rules, tasks = board.rules, board.task_on.values()
    gate, example = rules.wrong == "gate", next((task.picture for task in tasks if task.picture), None)
    kinds = {task.kind for task in tasks}
    checked, back, timed = has_answers(board), rules.wrong == "back", bool(rules.play_for)
    jumps = [
        ("ladder", (every_jump or bool(board.ladders)) and scenes.jumping("ladder", gate, look)),
        ("snake", (every_jump or bool(board.snakes)) and scenes.jumping("snake", gate, look)),
    ]
    # On the board's page, one picture shows what a right and a wrong answer do.
    both = checked and not full
    steps = [
        ("entry", rules.entry == "six" and scenes.coming_on(rules.die, look)),
        ("roll" if rules.die == 6 else "spin", icon("again", look, rules.die)),
        ("count", scenes.counting(rules.die, look)),
        ("again", rules.extra_roll and scenes.rolling_again(rules.die, look)),
        *([] if gate else jumps),
        ("task", "question" in kinds and scenes.saying(example, look)),
        ("movement", "movement" in kinds and icon("movement", look)),
        ("check", checked and scenes.checking(rules.die, look)),
        ("stay", checked and bool(kinds) and (full or not back) and scenes.staying(not back, look)),
        ("stay wrong" if both else "wrong", bool(kinds) and back and scenes.going_back(both, look)),
        ("spare", full and bool(board.pile) and scenes.taking_a_spare(example, has_spare_cards(board), look)),
        *(jumps if gate else []),
        ("capture", rules.capture and icon("capture", look)),
        (
            rules.finish,
            rules.finish != "reach" and scenes.finishing(rules.finish == "bounce", rules.die, look),
        ),
        ("win", not timed and scenes.winning(rules.pawns, look)),
        ("star", timed and scenes.earning_a_star(look)),
        ("bell", timed and scenes.ringing(look)),
    ]
    return [
        PictureRule("\n".join(look.words(f"picture_rules.{key}") for key in keys.split()), picture)
        for keys, picture in steps
        if picture
    ]
