"""A board and its figures in plain sentences."""

from boardgen._api.job import Job
from boardgen._board.board import Board
from boardgen._board.board_writer import board_id
from boardgen._game.figures import Figures, figures
from boardgen._game.game import Game
from boardgen._game.rules import TURN_SECONDS

GROUND_TURN_SECONDS = 20


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def board_line(board: Board) -> str:
    parts = [
        counted(board.grid.squares, "square"),
        counted(len(board.ladders), "ladder"),
        counted(len(board.snakes), "snake"),
        *([counted(len(board.task_on), "task square")] if board.task_on else []),
        *([f"{counted(len(board.pile), 'card')} in the pile"] if board.pile else []),
    ]
    return f"Board {board_id(board)}: {', '.join(parts)}."


def time_lines(game: Game, found: Figures) -> list[str]:
    who = counted(game.seats, "team" if game.rules.teams else "player")
    lines = [
        f"For {who}, a game takes {found.minutes_mean:.1f} minutes on average; "
        f"19 games in 20 end within {found.minutes_p95:.1f}."
    ]
    if game.has_tasks:
        each = "team" if game.rules.teams else "child"
        lines.append(f"Each {each} can expect to meet {found.tasks_per_player:.1f} tasks.")
    return lines


def summary(board: Board, game: Game, found: Figures) -> list[str]:
    chances = ", ".join(f"seat {seat} {chance:.1%}" for seat, chance in enumerate(found.win_chance, 1))
    method = "These figures are exact"
    if found.games:
        error = f", with a standard error of {found.minutes_se or 0:.2g} minutes in the average"
        method = (
            f"These figures are simulated: {counted(found.games, 'game')}{error if found.games > 1 else ''}"
        )
    return [
        f"{board_line(board)} It is playable.",
        *time_lines(game, found),
        f"Half of all games end within {found.minutes_median:.1f} minutes, or {counted(found.rounds_median, 'round')}.",
        f"The shortest possible game is {counted(found.fewest_rolls, 'roll')} for one pawn.",
        *([f"Chance of winning, from the one who starts: {chances}."] if game.seats > 1 else []),
        f"{method}. A turn counts as {game.turn_seconds:g} seconds.",
    ]


def measure(job: Job) -> list[Figures]:
    """Each board's figures, which are also noted on the job."""
    measured = [figures(job.game(board)) for board in job.boards]
    for board, found in zip(job.boards, measured, strict=True):
        job.notes += [board_line(board), *time_lines(job.game(board), found)]
        job.warnings += found.warnings
    return measured


def note_ground_pace(job: Job) -> None:
    if job.options.turn_seconds == TURN_SECONDS:
        job.notes.append(
            f"That counts {TURN_SECONDS:g} seconds a turn, as at a table. About {GROUND_TURN_SECONDS} suits a "
            f"board that children walk on: add --turn-seconds {GROUND_TURN_SECONDS}."
        )
