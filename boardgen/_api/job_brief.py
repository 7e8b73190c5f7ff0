"""From options to what a design is asked to be: its track, rules and pace."""

from dataclasses import replace

from boardgen._api.job_levels import asked_levels, by_level, deck_levels
from boardgen._api.job_tasks import (
    GATE_SPARES,
    AskedTasks,
    Tasks,
    asked_tasks,
    is_ready_made,
)
from boardgen._api.options import USUAL_SEED, BoardOptions
from boardgen._board.board_reader import Draft
from boardgen._board.track import USUAL_SQUARES, Track
from boardgen._board.track_shapes import make_track, require_two_rows
from boardgen._common.messages import Option
from boardgen._common.wording import Wording, load_wording
from boardgen._design.brief import Brief, TaskSquares
from boardgen._design.layout.variety import usual_count
from boardgen._design.lesson_track import MOST_ON_A_PAGE, lesson_track
from boardgen._design.task_on_every_square import can_fill
from boardgen._design.task_order import Shuffle
from boardgen._design.task_placement import usual_task_squares
from boardgen._rules.pace import USUAL_PACE, Pace
from boardgen._rules.rules import USUAL_PLAYERS, Rules, with_preset


def _rules(options: BoardOptions, rules: Rules) -> Rules:
    rules = with_preset(rules, options.rules) if options.rules else rules
    given = {name: getattr(options, name) for name in Rules.model_fields}
    return rules.model_copy(update={name: value for name, value in given.items() if value is not None})


def _pace(options: BoardOptions, pace: Pace) -> Pace:
    if "task_seconds" in options.model_fields_set:
        pace = replace(pace, task_seconds=float(options.task_seconds))
    if "turn_seconds" in options.model_fields_set:
        pace = replace(pace, turn_seconds=float(options.turn_seconds), is_chosen=True)
    return pace.for_job(options.JOB)


def group_briefs(brief: Brief, shares: list[Tasks]) -> list[Brief]:
    return [
        replace(
            brief,
            tasks=share,
            shuffle=brief.shuffle and Shuffle(brief.shuffle.seed, shares[:group].count(share)),
        )
        for group, share in enumerate(shares)
    ]


def group_shares(options: BoardOptions, tasks: Tasks, groups: int) -> list[Tasks]:
    """Each group's part of a list. With no list, the groups get the tasks of the stored board."""
    return by_level(tasks, groups, asked_levels(options)[:groups]) if tasks else [()] * groups


def task_count(task_squares: TaskSquares | None, track: Track, draft: Draft | None) -> int:
    """About how many squares will hold a task."""
    if task_squares == "all":
        jumps = len(draft.ladders + draft.snakes) if draft else 2 * usual_count(track.squares)
        return max(2, track.squares - 1 - jumps)
    if task_squares is not None:
        return task_squares
    markers = sum(task.square is not None and task.is_exercise for task in draft.tasks) if draft else 0
    return markers or usual_task_squares(track.squares)


def asked_brief(
    options: BoardOptions, track: Track, seed: int, tasks: Tasks, draft: Draft | None = None
) -> Brief:
    has_answers = any(task.is_exercise and task.answer for task in tasks)
    rules = _rules(options, draft.rules if draft else Rules(wrong="back" if has_answers else "stay"))
    is_deck = is_ready_made(options)
    return Brief(
        track,
        rules,
        options.players or (draft.players if draft else USUAL_PLAYERS),
        seed,
        _pace(options, draft.pace if draft else USUAL_PACE),
        options.snakes,
        options.ladders,
        options.minutes,
        options.within,
        options.difficulty,
        tasks,
        options.task_squares,
        shuffle=None if options.in_order or options.blank or is_deck else Shuffle(seed),
        most_spares=GATE_SPARES * (rules.wrong == "gate") if is_deck else None,
    )


def own_list(options: BoardOptions, words: Wording, seed: int) -> AskedTasks | None:
    """A user's tasks, which unlike a deck's do not depend on the track."""
    return asked_tasks(options, words, 0, seed) if options.tasks and not is_ready_made(options) else None


def _leaves_the_size(options: BoardOptions) -> bool:
    return bool(options.tasks) and all(
        given is None for given in (options.board, options.squares, options.task_squares)
    )


def default_lesson_track(
    options: BoardOptions, words: Wording, own: AskedTasks | None, groups: int
) -> Track | None:
    """None if the options say what board to make, or a list has too few tasks to fill one."""
    if not _leaves_the_size(options):
        return None
    if own:
        lists = group_shares(options, own.tasks, groups)
    else:
        # One deal stands for all, so that the seed does not change the size.
        levels = dict.fromkeys(deck_levels(options, groups))
        lists = [asked_tasks(options, words, MOST_ON_A_PAGE, USUAL_SEED, level).tasks for level in levels]
    if not all(map(can_fill, lists)):
        return None
    brief = asked_brief(options, make_track(USUAL_SQUARES), USUAL_SEED, sum(lists, ()))
    return lesson_track(brief, lists, options.columns, options.shape or "grid", is_deck=not own)


def plain_track(options: BoardOptions) -> Track:
    squares = options.squares or USUAL_SQUARES
    require_two_rows(squares, options.columns, "columns", Option("columns"))
    return make_track(squares, options.columns, options.shape or "grid")


def asked_track(options: BoardOptions) -> Track:
    """The track of a new design for one group."""
    if not _leaves_the_size(options):
        return plain_track(options)
    words = load_wording(options.lang)
    return default_lesson_track(options, words, own_list(options, words, USUAL_SEED), 1) or plain_track(
        options
    )
