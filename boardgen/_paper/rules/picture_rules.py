"""The rules for children who do not read yet: a strip of pictures, with a word or two under each."""

import math
from dataclasses import dataclass

from boardgen._board.board import GameBoard
from boardgen._drawing.box import Box
from boardgen._drawing.colour import mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.transform import fitted
from boardgen._paper.rules import rule_scenes as scenes
from boardgen._paper.rules.icons import icon
from boardgen._themes.look import Look

# For a page as large as A3.
_NARROWEST, _HEIGHT, _GAP = 30.0, 33.0, 2.5
_LEAST_WIDTH, _LEAST_HEIGHT, _LEAST_CAPTION = 16.0, 17.0, 5.0


@dataclass(frozen=True)
class PictureRule:
    caption: str
    picture: list[Item]


def is_for_non_readers(board: GameBoard) -> bool:
    return bool(board.tasks) and all(task.picture and not task.with_choices for task in board.tasks)


def picture_rules(board: GameBoard, look: Look, every_jump: bool = False) -> list[PictureRule]:
    """`every_jump` shows snakes and ladders although the board has none yet."""
    rules, tasks = board.rules, board.task_on.values()
    gate, example = rules.wrong == "gate", next((task.picture for task in tasks if task.picture), None)
    kinds = {task.kind for task in tasks}
    steps = [
        ("entry", rules.entry == "six" and scenes.coming_on(rules.die, look)),
        ("roll" if rules.die == 6 else "spin", icon("again", look, rules.die)),
        ("count", scenes.counting(rules.die, look)),
        ("again", rules.extra_roll and scenes.rolling_again(rules.die, look)),
        ("task", "question" in kinds and scenes.saying(example, look)),
        ("movement", "movement" in kinds and icon("movement", look)),
        ("wrong", bool(kinds) and rules.wrong == "back" and scenes.going_back(look)),
        ("ladder", (every_jump or bool(board.ladders)) and scenes.jumping("ladder", gate, look)),
        ("snake", (every_jump or bool(board.snakes)) and scenes.jumping("snake", gate, look)),
        ("capture", rules.capture and icon("capture", look)),
        (
            rules.finish,
            rules.finish != "reach" and scenes.finishing(rules.finish == "bounce", rules.die, look),
        ),
        ("win", scenes.winning(rules.pawns, look)),
    ]
    return [PictureRule(look.words(f"picture_rules.{key}"), picture) for key, picture in steps if picture]


def _grid(count: int, width: float, scale: float) -> tuple[int, int]:
    most = max(1, int(width / max(_LEAST_WIDTH, _NARROWEST * scale)))
    rows = math.ceil(count / most)
    return math.ceil(count / rows), rows


def strip_height(count: int, width: float, scale: float) -> float:
    return _grid(count, width, scale)[1] * (max(_LEAST_HEIGHT, _HEIGHT * scale) + _GAP * scale)


def picture_strip(rules: list[PictureRule], look: Look, box: Box, scale: float) -> list[Item] | None:
    """None if the box is too low for it."""
    (columns, rows), gap = _grid(len(rules), box.width, scale), _GAP * scale
    if box.height < strip_height(len(rules), box.width, scale) - 1e-6:
        return None
    box = box._replace(
        top=min(box.top, box.bottom + rows * max(box.width / columns * 1.1, _LEAST_HEIGHT + gap))
    )
    cells = (cell for row in box.rows(rows, gap) for cell in row.columns(columns, gap))
    edge = look.theme.grid if look.mono else mix(look.theme.panel, look.theme.frame, 0.3)
    items: list[Item] = []
    for rule, cell in zip(rules, cells, strict=False):
        foot = max(_LEAST_CAPTION, min(cell.height * 0.24, 9 * scale))
        caption = cell._replace(top=cell.bottom + foot).moved(0, gap * 0.3).inset(gap / 2, 0)
        items += [
            Shape(cell.inset(0.15).polygon(gap * 1.4), look.theme.panel, edge, 0.25),
            *fitted(rule.picture, cell._replace(bottom=cell.bottom + foot - gap / 2).inset(gap * 1.2)),
            *line_in(rule.caption, caption, look.bold(foot * 1.9, look.theme.title)),
        ]
    return items
