"""From options to a look and a true size."""

import math
from collections.abc import Iterable

from boardgen._api.group_lists import listed
from boardgen._api.job import Job
from boardgen._api.options import LookOptions, SizeOptions, TypeOptions
from boardgen._board.board import GameBoard
from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.files import read_file
from boardgen._common.messages import Message, Option
from boardgen._common.pictures import MOST_PICTURE_BYTES
from boardgen._common.units import parse_length
from boardgen._drawing.pictures.credit import credit_text
from boardgen._drawing.text.fonts import Font, load_fonts, printable
from boardgen._tasks.task import Task
from boardgen._themes.look import Look
from boardgen._themes.theme import PLAIN_THEME, Theme, load_theme
from boardgen._themes.theme_pictures import Warn, checked_picture
from boardgen._themes.theme_words import themed_words

_PICTURE_OPTIONS = {"background": "background", "start": "start_picture", "finish": "finish_picture"}


def _theme(options: TypeOptions, warn: Warn) -> Theme:
    """A yard has no theme: its papers are plain, and its jumps are snakes and ladders."""
    if not isinstance(options, LookOptions):
        return load_theme(PLAIN_THEME)
    own = {
        slot: checked_picture(slot, read_file(given, MOST_PICTURE_BYTES, name), name, warn)
        for slot, name in _PICTURE_OPTIONS.items()
        if (given := getattr(options, name)) is not None
    }
    return load_theme(options.theme, options.mono, options.slides, own, warn)


def _texts(tasks: Iterable[Task]) -> list[str]:
    return [text for task in tasks for text in (task.with_choices, task.keyed_answer)]


def _topic(job: Job, font: Font) -> str:
    """Nobody asked for it, so one that cannot be printed does not stop the job."""
    try:
        return printable(job.board.topic, font, Option("title"))
    except BoardgenError:
        if (
            warning := Message("lessons.topic_unprintable", topic=job.board.topic).about("title")
        ) not in job.warnings:
            job.warnings.append(warning)
        return ""


def look_for(options: TypeOptions, job: Job) -> Look:
    warnings: list[Message] = []
    theme = _theme(options, warnings.append)
    words, unworded = themed_words(job.words, theme.up, theme.down)
    job.warnings += [each for each in (*warnings, *unworded) if each not in job.warnings]

    def note_once(note: Message) -> None:
        if note not in job.notes:
            job.notes.append(note)

    mono = isinstance(options, LookOptions) and options.mono
    tasks = [task for board in job.boards for task in board.tasks]
    fonts = load_fonts(
        options.font,
        note_once,
        mono=mono,
        for_beginners=job.board.is_lesson,
        credit=credit_text(job.words),
        maths=_texts(task for task in tasks if options.maths and not task.has_formulas),
        with_latex=_texts(task for task in tasks if task.has_formulas),
    )
    title = (_topic(job, fonts.bold) or words("board.title")) if options.title is None else options.title
    title = " ".join(printable(title, fonts.bold, Option("title"), "title").split())
    names = tuple(
        printable(name, fonts.bold, Option("group_names"), "group_names")
        for name in listed(getattr(options, "group_names", None))
    )
    if len(names) == 1:  # A lone board has no badge for its group.
        title = " · ".join(filter(None, (title, *names)))
    return Look(theme, fonts, words, title, mono, group_names=names)


def require_printable(board: GameBoard, look: Look) -> None:
    for task in board.tasks:
        printable(task.with_choices, look.fonts.bold, task.text_place, "tasks")
        printable(task.answer or "", look.fonts.regular, task.answer_place, "tasks")


def size_field(options: SizeOptions) -> str:
    return "square" if options.square else "width"


def square_side(options: SizeOptions, track: Track, least_side: float, longest: float) -> float | None:
    """In millimetres; None when the options give no size. `longest` limits both sides of the grid."""
    if not (typed := options.square or options.width):
        return None
    field, squares = size_field(options), 1 if options.square else track.columns
    side = parse_length(typed) / squares
    most_side = longest / max(track.columns, track.rows)
    if not least_side <= side <= most_side + 1e-6:
        # Rounded inwards, so that both ends are accepted.
        least = math.ceil(least_side * squares * 10 - 1e-6) / 10
        most = math.floor(most_side * squares + 1e-6) / 1000
        size = Message(
            "drawing.board_size", columns=track.columns, rows=track.rows, least=least, most=most, typed=typed
        )
        nearest = f"{least:g}mm" if side < least_side else f"{most:g}m"
        raise bad_option(field, size.advising(**{field: nearest}))
    return side
