"""From options to boards: read from a file, or designed."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from boardgen._api.group_lists import listed
from boardgen._api.job_brief import (
    asked_brief,
    default_lesson_track,
    group_briefs,
    group_shares,
    own_list,
    plain_track,
    task_count,
)
from boardgen._api.job_levels import asked_levels, level_notes, levels_of, sheet_levels
from boardgen._api.job_tasks import (
    Tasks,
    asked_tasks,
    dealt,
    in_task_language,
    is_ready_made,
    tidy_tasks,
    unplaced,
    unused_rows,
    with_new_tasks,
)
from boardgen._api.options import USUAL_SEED, BoardOptions
from boardgen._api.reuse import CARDS_FOR, GROUP_BOARDS, STAND_IN, lacks_edition, reusable
from boardgen._board.board import GameBoard
from boardgen._board.board_reader import MOST_BOARD_BYTES, Draft, read_board
from boardgen._board.board_writer import board_id
from boardgen._board.saved_settings import DESIGNER
from boardgen._board.track import USUAL_SQUARES, Track
from boardgen._common.errors import BoardgenError
from boardgen._common.files import File, read_beside
from boardgen._common.messages import Listed, Message, Option
from boardgen._common.templates import template_names
from boardgen._common.wording import Wording, has_part, load_wording
from boardgen._design.brief import Brief, TaskSquares
from boardgen._design.designer import Designer
from boardgen._design.from_file import board_from_draft, draft_faults
from boardgen._design.layout.conflicts import Conflict, conflict_warnings, conflicts
from boardgen._design.suggestions import advised
from boardgen._rules.game import Game


class InvalidBoard(BoardgenError):
    """A board file that reads well but breaks the rules."""

    def __init__(self, name: str, problems: Sequence[Message]) -> None:
        self.problems = tuple(problem.about("board") for problem in problems)
        self.lines = tuple(problem if problem.place else problem.at(name) for problem in self.problems)
        several = Message("faults.invalid", problems=Listed(self.lines, "line"))
        super().__init__(several if len(self.lines) > 1 else self.lines[0], "board")


@dataclass
class Job:
    """One request's boards, and what there is to tell about them."""

    options: BoardOptions
    words: Wording
    boards: list[GameBoard] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    draft: Draft | None = None
    #: The note on how a user's tasks were read.
    understood: Message | None = None
    #: The file's board, before any new tasks.
    given: GameBoard | None = None
    #: Where that board is unclear.
    conflicts: list[Conflict] = field(default_factory=list)
    #: For a ready deck: each group's tasks as they were dealt, and for how many squares.
    deals: Sequence[Tasks] = ()
    dealt_for: int = 0
    #: Whether the board is there only to carry the settings of other games.
    has_stand_in: bool = False

    @property
    def board(self) -> GameBoard:
        return self.boards[0]

    def game(self, board: GameBoard | None = None) -> Game:
        return (board or self.board).game()

    def reused(self, name: str) -> Any:
        """A fact that the board file keeps with this job's settings, if they are to be taken."""
        if self.draft and self.options.reuse and not (self.options.tasks or self.options.blank):
            return self.draft.settings.get(self.options.JOB, {}).get(name)
        return None

    @property
    def cards_for(self) -> str | None:
        """The id of the board that is already made, when these are new tasks for it."""
        if self.given and board_id(self.given) != board_id(self.board):
            return board_id(self.given)
        return str(self.reused(CARDS_FOR) or "")[:12] or None

    @property
    def inputs(self) -> tuple[Path, ...]:
        """Every path that an option may have named."""
        given = [value for _, value in self.options]
        given += [each.source for each in getattr(self.options, "markings", None) or ()]
        values = (value.path if isinstance(value, File) else value for value in given)
        return tuple(Path(value) for value in values if isinstance(value, str | Path))


def _checked(draft: Draft, brief: Brief) -> GameBoard:
    """The file's board, under the request's rules, players and pace."""
    draft = replace(
        draft, rules=brief.rules, players=brief.players, pace=brief.pace, tasks=tidy_tasks(draft.tasks)
    )
    if faults := draft_faults(draft):
        raise InvalidBoard(draft.name, faults)
    return board_from_draft(draft)


def _boards(
    job: Job, designer: Designer, brief: Brief, deals: list[Tasks], groups: int, **changes: Any
) -> list[GameBoard]:
    """`brief` holds every group's tasks, unless each has a deal of its own from a deck."""
    brief, first = replace(brief, **changes), None
    shares = deals[:groups] or group_shares(job.options, brief.tasks, groups)
    if job.given:
        first, warnings = with_new_tasks(job.given, replace(brief, tasks=shares[0]))
        job.warnings += [warning for warning in warnings if warning not in job.warnings]
        shares = shares if brief.tasks else [unplaced(first.tasks)] * groups
        is_full = first.is_full_lesson
        brief = replace(
            brief, task_squares="all" if is_full else len(first.task_on), as_lesson=first.is_lesson
        )
    return designer.design_groups(group_briefs(brief, shares), first)


def _saved_groups(job: Job, brief: Brief, groups: int) -> list[GameBoard] | None:
    """The boards that were printed together with the file's, which are saved beside it or in a design."""
    ids = job.reused(GROUP_BOARDS)
    if not (job.draft and isinstance(ids, list) and len(ids) == groups) or brief.task_squares is not None:
        return None
    if listed(str(job.reused("group_levels") or "")) != asked_levels(job.options):
        return None
    names = [f"board-{''.join(filter(str.isalnum, str(each)))[:12]}.json" for each in ids]
    own = f"board-{board_id(board_from_draft(job.draft))}.json"
    held = {own: job.draft.file}
    if isinstance(inside := job.draft.settings.get(DESIGNER, {}).get(GROUP_BOARDS), dict):
        held |= {
            f"board-{each}.json": File(job.draft.name, json.dumps(inside[each]).encode()) for each in inside
        }
    try:
        files = [held.get(name) or read_beside(job.draft.file, name, MOST_BOARD_BYTES) for name in names]
    except BoardgenError:
        gone = Message("board_file.groups_gone", files=Listed(name for name in names if name != own))
        raise BoardgenError(gone, "reuse") from None
    return [_checked(read_board(file), brief) for file in files]


def _seed(job: Job, groups: int) -> int:
    options = job.options
    seed = secrets.randbelow(1_000_000) if options.seed == "random" else options.seed
    if options.board and options.seed != USUAL_SEED and not options.tasks and groups == 1:
        job.warnings.append(Message("design.seed_unused").about("seed"))
    elif options.seed == "random":
        job.notes.append(Message("design.seed", seed=seed).about("seed"))
    return seed


def _tell_of_settings(job: Job, draft: Draft) -> None:
    options = job.options
    if lacks_edition(options, draft.settings) and getattr(options, "edition", None) == 1:
        job.notes.append(Message("editions.first_taken").about("edition").advising(edition=2))
    elif options.reuse and not any(draft.settings.values()):
        job.notes.append(Message("board_file.no_settings").about("reuse"))
    if not options.reuse and options.JOB not in ("new", "check", "simulate"):
        names = [name for name in reusable(options, draft.settings) if name in type(options).model_fields]
        if names:
            saved = Message("board_file.has_settings", options=Listed(map(Option, names)), count=len(names))
            job.notes.append(saved.about("reuse").advising(reuse=True))


def _warn_of_english(job: Job) -> None:
    options = job.options
    part = {"yard": "plan", "mat": "mat", "check": "report" if getattr(options, "report", False) else ""}.get(
        options.JOB
    )
    name = options.lang.strip().lower() if isinstance(options.lang, str) else ""
    if part and name in template_names("languages") and not has_part(name, part):
        job.warnings.append(Message("design.pupils_only", language=job.words("language.name")).about("lang"))


def _stored_list(options: BoardOptions, stored: Tasks, groups: int) -> Tasks:
    """A stored board's tasks, if they must be shared out again by level."""
    asked = asked_levels(options)
    is_mixed = len(levels_of(stored)) > 1
    return unplaced(tidy_tasks(stored)) if any(sheet_levels(stored, groups, asked)) and is_mixed else ()


def _warn_of_unused(job: Job) -> None:
    if job.options.in_order and is_ready_made(job.options):
        job.warnings.append(Message("lessons.deck_order").about("in_order"))
    if job.options.task_lang and not any(task.text or task.picture for task in job.board.tasks):
        job.warnings.append(Message("lessons.language_unused").about("task_lang"))


def _designed(job: Job, brief: Brief, deals: list[Tasks], groups: int) -> list[GameBoard]:
    options = job.options
    if not brief.tasks:
        brief = replace(brief, tasks=_stored_list(options, job.given.tasks if job.given else (), groups))
    first = deals[0] if deals else group_shares(options, brief.tasks, groups)[0]
    designer = Designer()
    boards = advised(
        partial(_boards, job, designer, brief, deals, groups=groups), replace(brief, tasks=first)
    )
    if pins := designer.moved_for.get(brief.seed):
        job.notes.append(
            Message("design.moved_for_pins", count=len(pins), squares=Listed(pins)).about("tasks")
        )
    job.notes += [] if deals else level_notes(options, brief.tasks, groups)
    return boards


def holds_stand_in(draft: Draft) -> bool:
    return any(each.get(STAND_IN) for each in draft.settings.values())


def prepare(
    options: BoardOptions, groups: int = 1, track: Track | None = None, shows_board: bool = True
) -> Job:
    """`track` is for a new design, in place of the one that the options describe."""
    job = Job(options, load_wording(options.lang))
    job.warnings += job.words.warnings
    _warn_of_english(job)
    seed = _seed(job, groups)
    draft = job.draft = None if options.board is None else read_board(options.board)
    own = own_list(options, job.words, seed)
    lesson = default_lesson_track(options, job.words, own, groups)
    track = draft.track if draft else track or lesson or plain_track(options)
    task_squares: TaskSquares | None = "all" if lesson else options.task_squares
    count = task_count(task_squares, track, draft)
    deals = dealt(options, job.words, count, seed, groups) if is_ready_made(options) else []
    asked = deals[0] if deals else own or asked_tasks(options, job.words, count, seed)
    job.understood = asked.understood
    job.deals, job.dealt_for = [each.tasks for each in deals], count
    job.warnings += asked.warnings
    job.notes += filter(None, [job.understood])
    if options.task_squares and not (asked.tasks or (draft and draft.tasks)):
        raise BoardgenError(Message("design.no_tasks").advising(blank=True), "task_squares")
    if lesson:
        chosen = Message("lessons.chosen", squares=track.squares, columns=track.columns, usual=USUAL_SQUARES)
        job.notes.append(chosen.about("squares"))
    brief = replace(asked_brief(options, track, seed, asked.tasks, draft), task_squares=task_squares)
    if draft:
        job.given = _checked(draft, brief)
        _tell_of_settings(job, draft)
        if shows_board and holds_stand_in(draft):
            job.warnings.append(Message("markings.stand_in").at(draft.name).about("board"))
    boards = _saved_groups(job, brief, groups) or _designed(job, brief, list(job.deals), groups)
    if draft and not asked.tasks:
        job.boards = [
            replace(board, topic=draft.topic, tasks=in_task_language(board.tasks, options))
            for board in boards
        ]
    else:
        job.boards = [replace(board, topic=asked.topic) for board in boards]
    if job.given:
        job.conflicts = conflicts(job.board)
        job.warnings += conflict_warnings(job.conflicts)
    job.warnings += unused_rows(job.board)
    _warn_of_unused(job)
    return job
