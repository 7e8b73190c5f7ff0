"""The read-only `Board` and `Figures` of the public API."""

from dataclasses import dataclass, field, fields, replace
from typing import Literal

from boardgen._api.job import Job, prepare
from boardgen._api.options import BoardOptions
from boardgen._api.reuse import CARDS_FOR, GROUP_BOARDS, STAND_IN, settings_of
from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_file, board_id
from boardgen._board.saved_settings import carried_over
from boardgen._common.files import File, Source
from boardgen._rules.rules import Rules
from boardgen._rules.summary import GameFigures
from boardgen._tasks.task import Task

#: These make something that may be wanted again, so even "all as usual" is worth saving.
_PRINTING_JOBS = ("pdf", "svg", "mat", "yard", "html")


@dataclass(frozen=True)
class BoardTask:
    """`square` is None for a card in the pile. `picture` holds a picture file's bytes."""

    text: str
    answer: str | None
    square: int | None
    kind: str
    level: str | None
    picture: bytes | None = field(repr=False)
    #: For an action square, such as `back 3`.
    effect: str | None
    #: For multiple choice; `answer` is then the right one's text.
    choices: tuple[str, ...]


@dataclass(frozen=True)
class Board:
    """A finished board, from `Board.read`, `Result.boards` or `Analysis.board`. Any request takes it as `board`."""

    id: str
    squares: int
    #: From square 1 on: each one's column and row, counted from 0 at the bottom left.
    cells: tuple[tuple[int, int], ...] = field(repr=False)
    #: Pairs of squares: from, to.
    ladders: tuple[tuple[int, int], ...]
    snakes: tuple[tuple[int, int], ...]
    #: Its attributes have the names of the request's options, such as `finish`.
    rules: Rules
    players: int
    seed: int | None
    turn_seconds: float
    task_seconds: float
    tasks: tuple[BoardTask, ...] = field(repr=False)
    file: File = field(repr=False, compare=False)

    @staticmethod
    def read(source: Source) -> "Board":
        """From a path or a `File`, saved or hand-written. Raises `BoardgenError` if it is not a playable board."""
        return board_views(prepare(BoardOptions(board=source)))[0]


@dataclass(frozen=True)
class Figures:
    """How a board plays. The manual's page on rules defines each figure."""

    method: Literal["exact", "simulated"]
    solo_turns: float
    fewest_rolls: int
    rounds_mean: float
    rounds_median: int
    rounds_p95: int
    turns_mean: float
    minutes_mean: float
    minutes_median: float
    minutes_p95: float
    #: By seat, from the one who starts.
    win_chance: tuple[float, ...]
    tasks_per_player: float
    #: These four are None when the method is exact.
    games: int | None
    rounds_se: float | None
    minutes_se: float | None
    round_cap: int | None
    unfinished_share: float
    #: Under `play_for`, this and `tasks_per_player` are for that time, and the other figures for one lap.
    stars_per_player: float | None = None
    #: The games behind those two, if they are simulated.
    bell_games: int | None = None


def _task_view(task: Task) -> BoardTask:
    effect = str(task.effect) if task.effect else None
    return BoardTask(
        task.text, task.answer, task.square, task.kind, task.level, task.picture, effect, task.choices
    )


def _board_view(board: GameBoard, file: File) -> Board:
    return Board(
        board_id(board),
        board.track.squares,
        board.track.cells,
        tuple((jump.start, jump.end) for jump in board.ladders),
        tuple((jump.start, jump.end) for jump in board.snakes),
        board.rules,
        board.players,
        board.seed,
        board.pace.turn_seconds,
        board.pace.task_seconds,
        tuple(map(_task_view, board.tasks)),
        file,
    )


def board_views(job: Job) -> tuple[Board, ...]:
    """A job's boards, each with its file. What other jobs saved with the board stays in its file."""
    request, draft = job.options, job.draft
    own, attachments = settings_of(request)
    if len(job.boards) > 1:
        own[GROUP_BOARDS] = list(map(board_id, job.boards))
    if own.get("cards_only") and job.cards_for:
        own[CARDS_FOR] = job.cards_for
    if job.has_stand_in:
        own[STAND_IN] = True
    settings = {}
    if draft:
        settings = dict(carried_over(draft.settings, draft.pace, job.board.pace))
        attachments = {**draft.file.attachments, **attachments}
    if (request.JOB and own) or (request.JOB in _PRINTING_JOBS and (settings or not draft)):
        settings[request.JOB] = own
    files = [board_file(board, settings) for board in job.boards]
    attachments |= {file.name: file.data for file in files if len(files) > 1}
    return tuple(
        _board_view(board, replace(file, attachments=attachments))
        for board, file in zip(job.boards, files, strict=True)
    )


def figures_view(found: GameFigures) -> Figures:
    return Figures(*(getattr(found, each.name) for each in fields(Figures)))
