"""Tasks from a teacher's file of any kind: picks the reader, then keeps answers off the pupils' pages."""

from dataclasses import replace

from boardgen._common.errors import shorten
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._tasks.readers.documents.document_tasks import document_tasks
from boardgen._tasks.readers.file_kinds import file_kind
from boardgen._tasks.readers.headers import fold, vocabulary
from boardgen._tasks.readers.shown_answers import without_shown_answers
from boardgen._tasks.readers.tables.csv_file import chosen_separator
from boardgen._tasks.readers.tables.task_sheet import sheet_tasks
from boardgen._tasks.readers.text_file import text_tasks
from boardgen._tasks.readers.topics import name_topic
from boardgen._tasks.readers.unseen_parts import without_unseen_parts
from boardgen._tasks.readings import Readings
from boardgen._tasks.task_list import TaskList

_TOTALS = {
    fold(word) for word in ("total", "razem", "suma", "yhteensä", "summe", "gesamt", "totalt", "разом")
}


def _total_row(found: TaskList, name: str) -> list[Message]:
    """Warns of a last row such as `Total`. It is kept, since a word list may well end with that word."""
    last = found.tasks[-1].text
    return [Message("texts.total_row", text=shorten(last)).at(name)] if fold(last) in _TOTALS else []


def _read_by_kind(
    file: File, wording: Wording, readings: Readings, encoding: str | None, separator: str | None
) -> TaskList:
    words = vocabulary(wording)
    kind = file_kind(file)
    if kind == "Word":
        from boardgen._tasks.readers.documents.word import word_outline

        mark = chosen_separator(separator) if separator else None
        return document_tasks(
            word_outline(file, words, readings), file, words, readings, Message("texts.word"), mark
        )
    if kind == "workbook":
        from boardgen._tasks.readers.workbooks.workbook import read_workbook

        return sheet_tasks(read_workbook(file, wording, words, readings), file, words, readings)
    return text_tasks(file, words, readings, encoding, separator)


def file_tasks(
    file: File, wording: Wording, readings: Readings, encoding: str | None, separator: str | None
) -> TaskList:
    found = _read_by_kind(file, wording, readings, encoding, separator)
    found = without_unseen_parts(found, file.name, readings)
    keeps_lines_whole = separator is not None and separator.strip().lower() == "none"
    tasks = found.tasks if keeps_lines_whole else without_shown_answers(found.tasks, file.name, readings)
    warnings = (*found.warnings, *_total_row(found, file.name))
    return replace(
        found,
        tasks=tasks,
        warnings=warnings,
        topic=found.topic or name_topic(file.path.name if file.path else file.name),
    )
