"""Tasks from a teacher's sheet or from a ready deck."""

import os.path
from dataclasses import replace
from pathlib import Path

from boardgen._common.errors import bad_option, shorten
from boardgen._common.files import MEGABYTE, File, Source, read_file
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._tasks.decks.deck_file import read_deck, read_edition
from boardgen._tasks.decks.ready_decks import Deck, deal, deck_catalogue, deck_names, is_deck
from boardgen._tasks.decks.topics import joined_topic
from boardgen._tasks.readings import Readings
from boardgen._tasks.task_list import ReadTasks, TaskList

__all__ = ["MOST_SHEET_BYTES", "Deck", "TaskList", "deck_catalogue", "is_deck", "load_tasks"]

MOST_SHEET_BYTES = 10 * MEGABYTE


def _folder(source: Path | str) -> Path | None:
    try:
        path = Path(source).expanduser()
        return path if source and path.is_dir() else None
    except (OSError, ValueError, RuntimeError):
        return None  # Reading it as a file names the cause.


def load_tasks(
    source: Source,
    wording: Wording,
    seed: int,
    encoding: str | None = None,
    separator: str | None = None,
    count: int | None = None,
    read_as: str | None = None,
    level: int | None = None,
    task_wording: Wording | None = None,
) -> TaskList:
    """A deck's name wins over a file of that name. `seed` shuffles decks and choices; a sheet keeps its order.

    About `count` tasks will get a square, so a deck puts what matters most among its first `count`.
    A generated deck is dealt at `level`, from 1 to 3. A deck's words are in `task_wording`, if that is given.
    The tasks of a deck that has no levels come back with none.
    """
    if isinstance(source, ReadTasks):
        return TaskList(source.tasks, topic=source.topic)
    if isinstance(source, str):
        if is_deck(source):
            deck = deal(source, wording, seed, count, level, task_wording)
            if os.path.lexists(source):
                hidden = Message("dealing.namesake", deck=source).advising(tasks=f"./{source}")
                return replace(deck, warnings=(*deck.warnings, hidden))
            return deck
        if not any(mark in source for mark in "./\\") and not os.path.lexists(source):
            unknown = Message("dealing.unknown", given=shorten(source), decks=Listed(deck_names()))
            raise bad_option("tasks", unknown.advising(tasks="times:2,5,10").advising(tasks="add:20+indoors"))
    if not isinstance(source, File) and (folder := _folder(source)):
        from boardgen._tasks.readers.picture_folder import folder_tasks

        return folder_tasks(folder)
    file = read_file(source, MOST_SHEET_BYTES, "tasks")
    if file.name.lower().endswith(".toml"):
        own = read_deck(file, task_wording or wording)
        code, edition = read_edition(file, wording)
        # A title in the language of the tasks needs no word on what language that is.
        if task_wording and code == wording("language.code") != own.tasks[0].lang:
            return replace(own, topic=joined_topic([" ".join(edition.title.split())], wording, task_wording))
        return own
    # The readers take long to import, and a deck needs none of them.
    from boardgen._tasks.readers.headers import vocabulary
    from boardgen._tasks.readers.task_file import file_tasks
    from boardgen._tasks.shuffled_choices import with_shuffled_choices

    found = file_tasks(file, wording, Readings.parse(read_as), encoding, separator)
    if found.shuffles_choices:
        return replace(found, tasks=with_shuffled_choices(found.tasks, seed, vocabulary(wording)))
    return found
