"""A board and its figures in plain sentences."""

from boardgen._api.job import Job
from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_id
from boardgen._common.messages import Listed, Message
from boardgen._rules.figures import GameFigures, figures
from boardgen._rules.game import Game


def board_line(board: GameBoard) -> Message:
    parts = [
        Message("summary.squares", count=board.track.squares),
        Message("summary.ladders", count=len(board.ladders)),
        Message("summary.snakes", count=len(board.snakes)),
        *([Message("summary.task_squares", count=len(board.task_on))] if board.task_on else []),
        *([Message("summary.pile", count=len(board.pile))] if board.pile else []),
    ]
    return Message("summary.board", id=board_id(board), parts=Listed(parts, None))


def time_lines(game: Game, found: GameFigures) -> list[Message]:
    if game.rules.teams:
        who = Message("summary.teams", count=game.seats)
        tasks = Message("summary.team_tasks", tasks=found.tasks_per_player)
    else:
        who = Message("summary.players", count=game.seats)
        tasks = Message("summary.child_tasks", tasks=found.tasks_per_player)
    met = [tasks] if game.has_tasks else []
    if minutes := game.rules.play_for:
        time = Message("bell.time", who=who, minutes=minutes, stars=found.stars_per_player)
        return [time, *met, Message("bell.lap", mean=found.minutes_mean, p95=found.minutes_p95)]
    return [Message("summary.time", who=who, mean=found.minutes_mean, p95=found.minutes_p95), *met]


def _method(game: Game, found: GameFigures) -> Message:
    if not found.games:
        return Message("summary.exact", seconds=game.turn_seconds)
    if found.games == 1:
        return Message("summary.one_game", seconds=game.turn_seconds)
    return Message(
        "summary.simulated", games=found.games, error=found.minutes_se or 0, seconds=game.turn_seconds
    )


def summary(board: GameBoard, game: Game, found: GameFigures) -> list[Message]:
    chances = [
        Message("summary.seat", seat=seat, chance=each) for seat, each in enumerate(found.win_chance, 1)
    ]
    minutes, rounds, seats = found.minutes_median, found.rounds_median, Listed(chances, None)
    if game.rules.play_for:
        median = Message("bell.median", minutes=minutes, rounds=rounds)
        shortest = Message("bell.shortest", rolls=found.fewest_rolls)
        winning = Message("bell.chances", seats=seats)
    else:
        median = Message("summary.median", minutes=minutes, rounds=rounds)
        shortest = Message("summary.shortest", rolls=found.fewest_rolls)
        winning = Message("summary.chances", seats=seats)
    return [
        Message("summary.playable", board=board_line(board)),
        *time_lines(game, found),
        median,
        shortest,
        *([winning] if game.seats > 1 else []),
        _method(game, found),
        *([Message("bell.simulated", games=found.bell_games)] if found.bell_games else []),
    ]


def measure(job: Job) -> list[GameFigures]:
    """Each board's figures, which are also noted on the job."""
    measured = [figures(board.game()) for board in job.boards]
    for board, found in zip(job.boards, measured, strict=True):
        job.notes += [board_line(board), *time_lines(board.game(), found)]
        job.warnings += found.warnings
    return measured
