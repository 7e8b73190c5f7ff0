"""A document's tables and lists as tasks. Whatever else it holds is named in a warning."""

from dataclasses import replace

from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.readers.documents.listed_questions import key_start, listed_questions
from boardgen._tasks.readers.documents.outline import Outline
from boardgen._tasks.readers.headers import Vocabulary, find_header
from boardgen._tasks.readers.quizzes.word_pairs import pair_mark, read_pairs
from boardgen._tasks.readers.table import SheetCells, refusal, too_many_tasks
from boardgen._tasks.readers.tables.task_sheet import sheet_tasks
from boardgen._tasks.readers.topics import title_topic
from boardgen._tasks.readers.written_tasks import WrittenTask, left_out, written_tasks
from boardgen._tasks.readings import Readings
from boardgen._tasks.task import MOST_TASKS, Task
from boardgen._tasks.task_list import TaskList

MOST_TABLES = 200


def _list_tasks(
    name: str,
    written: list[WrittenTask],
    warnings: list[Message],
    words: Vocabulary,
    readings: Readings,
    mark: str | None,
) -> TaskList:
    if mark != "" and not any(one.answer or one.choices for one in written):
        texts = [one.text for one in written]
        tabbed = "\t" if all(text.count("\t") == 1 for text in texts) else None
        if found := mark or tabbed or pair_mark(texts):
            return read_pairs(name, written, found, words, readings, given=bool(mark or tabbed))
    return written_tasks(name, written, warnings, Message("texts.list"))


def _heading(outline: Outline, tasks: tuple[Task, ...]) -> str:
    """The heading that the document starts with, unless it is a question."""
    if not outline.paragraphs or any(rows and not before for before, rows in outline.tables):
        return ""
    first = outline.paragraphs[0]
    is_asked = any(first.text in task.text.split("\n") for task in tasks)
    return first.text if first.role == "heading" and not is_asked else ""


def document_tasks(
    outline: Outline,
    file: File,
    words: Vocabulary,
    readings: Readings,
    read_as: Message,
    mark: str | None = None,
) -> TaskList:
    """`mark` parts an item's task from its answer, and is looked for if None."""
    name, paragraphs = file.name, outline.paragraphs
    if len(outline.tables) > MOST_TABLES:
        raise refusal(name, Message("texts.many_tables", most=MOST_TABLES))
    has_list = any(paragraph.role not in ("plain", "heading") for paragraph in paragraphs)
    key = key_start(paragraphs, words)
    tables = [(before, rows) for before, rows in outline.tables if rows and before <= key]
    headed = [(before, rows) for before, rows in tables if find_header(rows, words) is not None]
    # A table without a header beside other tasks is a word bank, or a box for the pupil's name.
    used = headed if headed or has_list else [(before, rows) for before, rows in tables if len(rows) > 1]
    if not used and not paragraphs:
        used = tables
    unused: list[str] = []
    parts = []
    if used and not has_list:
        unused += [paragraph.text for paragraph in paragraphs]
    else:
        warnings: list[Message] = []
        if (written := listed_questions(paragraphs, words, unused, warnings)) or not used:
            first = next((at for at, one in enumerate(paragraphs) if one.role not in ("plain", "heading")), 0)
            parts.append((first + 0.5, _list_tasks(name, written, warnings, words, readings, mark)))
    for before, rows in outline.tables:
        if any(rows is other for _, other in used):
            parts.append((before, sheet_tasks(SheetCells(name, rows, separator="\t"), file, words, readings)))
        elif rows:
            unused.append(" | ".join(cell.text for row in rows for cell in row.cells.values()))
    found = [part for _, part in sorted(parts, key=lambda part: part[0])]
    tasks = tuple(task for part in found for task in part.tasks)
    if len(tasks) > MOST_TASKS:
        raise too_many_tasks(name)
    if topic := title_topic(heading := _heading(outline, tasks)):
        unused = [text for text in unused if text != heading]
    said = (
        *left_out(name, unused),
        *outline.warnings[:10],
        *(one for part in found for one in part.warnings),
    )
    return replace(found[0], tasks=tasks, warnings=said, read_as=read_as, topic=topic or found[0].topic)
