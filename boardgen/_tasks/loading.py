"""Tasks from a teacher's sheet or from a ready deck."""

import os.path
import re
from dataclasses import replace
from pathlib import Path

from boardgen._common.errors import bad_option, shorten
from boardgen._common.files import MEGABYTE, File, Source, read_file
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._tasks.decks.ready_decks import Deck, deal, deck_catalogue, deck_names, is_deck, read_deck
from boardgen._tasks.readers.documents.document_tasks import document_tasks
from boardgen._tasks.readers.file_kinds import file_kind
from boardgen._tasks.readers.headers import fold, vocabulary
from boardgen._tasks.readers.picture_folder import folder_tasks
from boardgen._tasks.readers.tables.csv_file import chosen_separator
from boardgen._tasks.readers.tables.task_sheet import sheet_tasks
from boardgen._tasks.readers.text_file import text_tasks
from boardgen._tasks.task_list import ReadTasks, TaskList

__all__ = ["MOST_SHEET_BYTES", "Deck", "TaskList", "deck_catalogue", "is_deck", "load_tasks"]

MOST_SHEET_BYTES = 10 * MEGABYTE
_TOTALS = {
    fold(word) for word in ("total", "razem", "suma", "yhteensä", "summe", "gesamt", "totalt", "разом")
}
_BRACKETED = re.compile(r"[?=]\s*+[(\[][^()\[\]]*\w[^()\[\]]*+[)\]]$")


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
) -> TaskList:
    """A deck's name wins over a file of that name. `seed` shuffles decks; a sheet keeps its order.

    About `count` tasks will get a square, so a deck puts what matters most among its first `count`.
    """
    if isinstance(source, ReadTasks):
        return TaskList(source.tasks)
    if isinstance(source, str):
        if is_deck(source):
            deck = deal(source, wording, seed, count)
            if os.path.lexists(source):
                hidden = Message("dealing.namesake", deck=source).advising(tasks=f"./{source}")
                return replace(deck, warnings=(*deck.warnings, hidden))
            return deck
        if not any(mark in source for mark in "./\\") and not os.path.lexists(source):
            unknown = Message("dealing.unknown", given=shorten(source), decks=Listed(deck_names()))
            raise bad_option("tasks", unknown.advising(tasks="times:2,5,10").advising(tasks="add:20+indoors"))
    if not isinstance(source, File) and (folder := _folder(source)):
        return folder_tasks(folder)
    file = read_file(source, MOST_SHEET_BYTES, "tasks")
    if file.name.lower().endswith(".toml"):
        return read_deck(file, wording)
    found = _file_tasks(file, wording, encoding, separator)
    return replace(
        found, warnings=(*found.warnings, *_shown_answers(found, file.name), *_total_row(found, file.name))
    )


def _shown_answers(found: TaskList, name: str) -> list[Message]:
    """Brackets after a question may hold a hint or the answer, and only the teacher knows which."""
    doubtful = (task.text for task in found.tasks if not task.answer and _BRACKETED.search(task.text))
    text = next(doubtful, None)
    return [Message("texts.bracketed", text=text[-60:]).at(name)] if text else []


def _total_row(found: TaskList, name: str) -> list[Message]:
    """It stays, since a word list may well end with this word."""
    last = found.tasks[-1].text
    return [Message("texts.total_row", text=shorten(last)).at(name)] if fold(last) in _TOTALS else []


def _file_tasks(file: File, wording: Wording, encoding: str | None, separator: str | None) -> TaskList:
    words = vocabulary(wording)
    kind = file_kind(file)
    if kind == "Word":
        from boardgen._tasks.readers.documents.word import word_outline

        mark = chosen_separator(separator) if separator else None
        return document_tasks(word_outline(file), file, words, Message("texts.word"), mark)
    if kind == "workbook":
        from boardgen._tasks.readers.workbooks.workbook import read_workbook

        return sheet_tasks(read_workbook(file, wording, words), file, words)
    return text_tasks(file, words, encoding, separator)
