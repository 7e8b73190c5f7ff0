"""A board's name and facts, as its sheets print them."""

from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_id
from boardgen._design.task_fit import FEW_SPARES
from boardgen._themes.look import Look


def has_spare_cards(board: GameBoard) -> bool:
    """Otherwise the checker reads any spare tasks from the strip."""
    return len(board.pile) > FEW_SPARES or (bool(board.pile) and not board.is_full_lesson)


def has_answers(board: GameBoard) -> bool:
    return any(task.answer for task in board.tasks if task.is_exercise)


def print_name(board: GameBoard, look: Look, group: int | None = None) -> str:
    """The board's id and group, which every sheet carries so that it can be matched with its board file."""
    name = look.words("board.id", id=board_id(board))
    return f"{look.group_name(group)}  ·  {name}" if group else name


def who_plays(board: GameBoard, look: Look) -> str:
    teams = board.rules.teams
    return look.words.counted("board.teams" if teams else "board.players", teams or board.players)


def board_facts(board: GameBoard, look: Look, minutes: float) -> str:
    bell = board.rules.play_for
    time = look.words(
        "board.time_to_bell" if bell else "board.time",
        players=who_plays(board, look),
        minutes=look.words.number(bell or max(1, minutes)),
    )
    return f"{look.words.counted('board.squares', board.track.squares)}  ·  {time}"
