"""From options to boards: read from a file, or designed."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from boardgen._api.options import USUAL_SEED, BoardOptions
from boardgen._base.errors import BoardgenError, listed
from boardgen._base.files import File
from boardgen._base.wording import Wording, load_wording
from boardgen._board.board import Board
from boardgen._board.board_reader import Draft, read_board
from boardgen._board.grid import USUAL_SQUARES, make_grid
from boardgen._board.task import Task
from boardgen._design.brief import Brief
from boardgen._design.designer import design, design_groups
from boardgen._design.given import draft_faults, drawn
from boardgen._design.task_squares import with_tasks
from boardgen._drawing.fonts import tidied
from boardgen._game.game import Game
from boardgen._game.rules import USUAL_PLAYERS, Rules, with_preset
from boardgen._layout.conflicts import Conflict, conflict_warnings, conflicts
from boardgen._lessons.placing import on_markers, usual_task_squares

#: A ready deck deals this many cards beyond the task squares; more would only be cut out and never drawn.
DECK_PILE = 16


class InvalidBoard(BoardgenError):
    """A board file that reads well but breaks the rules."""

    def __init__(self, name: str, problems: Sequence[str]) -> None:
        super().__init__(
            "\n".join(problem if problem.startswith(name) else f"{name}: {problem}" for problem in problems),
            "board",
        )
        self.problems = tuple(problems)


@dataclass
class Job:
    """One request's boards, and what there is to tell about them."""

    options: BoardOptions
    words: Wording
    boards: list[Board] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    #: The file's board, before any new tasks.
    given: Board | None = None
    #: Where that board is unclear.
    conflicts: list[Conflict] = field(default_factory=list)

    @property
    def board(self) -> Board:
        return self.boards[0]

    def game(self, board: Board | None = None) -> Game:
        return (board or self.board).game(self.options.turn_seconds, self.options.task_seconds)

    @property
    def inputs(self) -> tuple[Path, ...]:
        """Every path that an option may have named."""
        values = (value.path if isinstance(value, File) else value for _, value in self.options)
        return tuple(Path(value) for value in values if isinstance(value, str | Path))


def _rules(options: BoardOptions, rules: Rules) -> Rules:
    rules = with_preset(rules, options.rules) if options.rules else rules
    given = {name: getattr(options, name) for name in Rules.model_fields}
    return rules.model_copy(update={name: value for name, value in given.items() if value is not None})


def _tidy(tasks: Sequence[Task]) -> tuple[Task, ...]:
    return tuple(
        replace(task, text=tidied(task.text), answer=task.answer and tidied(task.answer)) for task in tasks
    )


def _unplaced(tasks: Sequence[Task]) -> tuple[Task, ...]:
    return tuple(replace(task, square=None) for task in tasks)


def _tasks(job: Job, usual_count: int, seed: int) -> tuple[Task, ...]:
    options = job.options
    count = usual_count if options.task_squares is None else options.task_squares
    if options.blank:
        return (Task(""),) * count
    if options.tasks is None:
        return ()
    from boardgen._lessons.tasks import is_deck, load_tasks

    found = load_tasks(options.tasks, job.words, seed, options.encoding, options.separator)
    job.warnings += found.warnings
    is_ready_made = isinstance(options.tasks, str) and is_deck(options.tasks)
    return _tidy(found.tasks[: count + DECK_PILE] if is_ready_made else found.tasks)


def _by_level(job: Job, tasks: tuple[Task, ...], groups: int) -> list[tuple[Task, ...]]:
    """Groups take the levels in turn. A task with no level goes to every group."""
    levels = list(dict.fromkeys(task.level.casefold() for task in tasks if task.level))
    if groups == 1 or not levels:
        return [tasks] * groups
    if all(level.isdecimal() for level in levels):
        levels.sort(key=int)
    if len(levels) > groups:
        raise BoardgenError(
            f"--groups: the sheet has {len(levels)} levels ({listed(levels[:12])}), and each group gets one. "
            f"Ask for {len(levels)} groups or more, or join some levels.",
            "groups",
        )
    taken = [levels[group % len(levels)] for group in range(groups)]
    job.notes.append(f"Levels by group: {', '.join(f'{n}: {level}' for n, level in enumerate(taken, 1))}.")
    return [
        tuple(task for task in tasks if not task.level or task.level.casefold() == level) for level in taken
    ]


def _from_draft(job: Job, draft: Draft, tasks: tuple[Task, ...]) -> Board:
    if faults := draft_faults(draft):
        raise InvalidBoard(draft.name, faults)
    board, count = drawn(draft), job.options.task_squares
    job.given = board
    job.conflicts = conflicts(board)
    job.warnings += conflict_warnings(job.conflicts)
    if tasks and board.task_on and count is None:
        tasks, warnings = on_markers(tasks, board.task_on)
        job.warnings += warnings
        return replace(board, tasks=tasks)
    if tasks or count is not None:
        return with_tasks(board, tasks or _unplaced(board.tasks), count, keep=board.task_on)
    return board


def prepare(options: BoardOptions, groups: int = 1, carried: Sequence[Task] = ()) -> Job:
    """`carried` are another board's tasks, for a new design that names none of its own."""
    job = Job(options, load_wording(options.lang))
    seed = secrets.randbelow(1_000_000) if options.seed == "random" else options.seed
    if options.board and options.seed != USUAL_SEED and not options.tasks and groups == 1:
        job.warnings.append("--seed changes nothing here, because --board already holds a finished board.")
    elif options.seed == "random":
        job.notes.append(f"The seed is {seed}; --seed {seed} gives the same again.")
    draft = None if options.board is None else read_board(options.board)
    grid = (
        draft.grid
        if draft
        else make_grid(options.squares or USUAL_SQUARES, options.columns, "--columns", "columns")
    )
    rules = _rules(options, draft.rules if draft else Rules())
    players = options.players or (draft.players if draft else USUAL_PLAYERS)
    if draft and groups > 1 and any(task.level for task in draft.tasks):
        carried = draft.tasks
    markers = sum(task.square is not None for task in draft.tasks) if draft else 0
    tasks = _tasks(job, markers or usual_task_squares(grid.squares), seed) or _unplaced(_tidy(carried))
    if options.task_squares and not (tasks or (draft and draft.tasks)):
        raise BoardgenError(
            "--task-squares needs tasks. Add --tasks, or --blank for empty ones.", "task_squares"
        )
    shares = _by_level(job, tasks, groups)
    brief = Brief(
        grid,
        rules,
        players,
        seed,
        options.turn_seconds,
        options.task_seconds,
        options.snakes,
        options.ladders,
        options.minutes,
        options.within,
        options.difficulty,
        task_squares=options.task_squares,
    )
    first = None
    if draft:
        first = _from_draft(
            job, replace(draft, rules=rules, players=players, tasks=_tidy(draft.tasks)), shares[0]
        )
        shares = shares if tasks else [_unplaced(first.tasks)] * groups
        brief = replace(brief, task_squares=len(first.task_on))
    briefs = [replace(brief, tasks=share) for share in shares]
    job.boards = design_groups(briefs, first) if groups > 1 else [first or design(briefs[0])]
    return job
