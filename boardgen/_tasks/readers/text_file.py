"""Tasks from a text file, with advice on other ways to read it. Each way is tried before it is offered."""

import re
from dataclasses import replace

from boardgen._common.decoding import CODE_PAGES
from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._drawing.pictures.picture_specs import picture_format
from boardgen._tasks.readers.documents.document_tasks import document_tasks
from boardgen._tasks.readers.documents.listed_questions import split_answer
from boardgen._tasks.readers.documents.markdown import TABLE_RULE, markdown_outline, typed_outline
from boardgen._tasks.readers.documents.outline import Outline
from boardgen._tasks.readers.file_kinds import refuse_upload_files
from boardgen._tasks.readers.headers import Vocabulary, find_header
from boardgen._tasks.readers.quizzes.anki import is_anki, read_anki
from boardgen._tasks.readers.quizzes.gift import is_gift, read_gift
from boardgen._tasks.readers.quizzes.moodle_keys import is_key_given_away
from boardgen._tasks.readers.quizzes.moodle_xml import is_moodle_xml, read_moodle_xml
from boardgen._tasks.readers.quizzes.quizlet import unquoted_cards
from boardgen._tasks.readers.quizzes.word_pairs import pair_mark, quizlet_cards, read_pairs
from boardgen._tasks.readers.table import too_many_tasks
from boardgen._tasks.readers.tables.csv_file import chosen_separator, likely_separator, plain_text, read_text
from boardgen._tasks.readers.tables.task_sheet import sheet_tasks
from boardgen._tasks.readers.written_tasks import LONGEST_LINE, WrittenTask, line_place, written_tasks
from boardgen._tasks.readings import Readings
from boardgen._tasks.task import MOST_TASKS
from boardgen._tasks.task_list import TaskList

#: For each message: the option that may help, and the values to try.
_WAYS: dict[str, tuple[str, tuple[str | None, ...]]] = {
    "files.unknown_encoding": ("encoding", (None,)),
    "files.not_in_encoding": ("encoding", (None,)),
    "sheets.assumed_encoding": ("encoding", CODE_PAGES),
    "sheets.not_a_separator": ("separator", (None,)),
    "sheets.split_lines": ("separator", ("none",)),
    "sheets.whole_lines": ("separator", ("semicolon", "comma")),
    "texts.split_pairs": ("separator", ("none",)),
    "texts.mark_twice": ("separator", ("none",)),
}
_AIKEN = re.compile(r"(?im)^ *+\(?[A-Z][.)] *+\S.*+\s++ANSWER ?: *+[A-Z]\b")
_FENCED = re.compile(r"(?s)(\s*+)```[\w-]*+ *+(\n.*)```")
_SAMPLE = 200_000


def _is_list(outline: Outline, words: Vocabulary) -> bool:
    """Whether enough lines belong to a list. A few numbered lines among plain ones are tasks like the rest."""
    roles = [paragraph.role for paragraph in outline.paragraphs]
    answers = sum(bool(split_answer(paragraph.text, words)[1]) for paragraph in outline.paragraphs)
    has_letters = {"a", "b"} <= {paragraph.label.lower() for paragraph in outline.paragraphs}
    listed = roles.count("number") + roles.count("bullet") + has_letters * roles.count("letter")
    is_titled = roles[:1] == ["heading"] and roles.count("heading") < len(roles) / 2
    return is_titled or listed + 2 * answers >= max(1, (len(roles) - roles.count("heading")) / 2)


def _as_document(
    text: str, file: File, words: Vocabulary, readings: Readings, mark: str | None
) -> TaskList | None:
    name = file.name
    is_markdown = name.lower().endswith((".md", ".markdown")) or bool(TABLE_RULE.search(text[:_SAMPLE]))
    if is_markdown:
        return document_tasks(
            markdown_outline(text, name, words, readings),
            file,
            words,
            readings,
            Message("texts.markdown"),
            mark,
        )
    is_aiken = bool(_AIKEN.search(text[:_SAMPLE])) and "**" not in text
    columns, is_shown = likely_separator(text, name, words)
    if is_aiken and not (columns and is_shown):
        found = document_tasks(
            typed_outline(text, name, False, False), file, words, readings, Message("texts.aiken"), ""
        )
        return replace(found, shuffles_choices=is_key_given_away(found.tasks))
    if columns == "\t" and not is_shown:
        # Word puts a tab after each bullet and number.
        columns = "\t" * any(re.search(r"\S *+\t\s*+\S", line) for line in _unlabelled(text))
    if columns or text.lstrip().startswith('"') or max(map(len, text.split("\n"))) > LONGEST_LINE:
        return None
    outline = typed_outline(text, name, False)
    return (
        document_tasks(outline, file, words, readings, Message("texts.list"), mark)
        if _is_list(outline, words)
        else None
    )


def _unlabelled(text: str) -> list[str]:
    label = r"^\s*+(?:\(?\w{1,4}[.)]|[•◦▪■●○➢·o§Øü*–\uf000-\uf0ff-])\t"
    return [re.sub(label, "", line) for line in text[:_SAMPLE].split("\n")]


def _text_tasks(text: str, file: File, words: Vocabulary, readings: Readings, mark: str | None) -> TaskList:
    name = file.name
    if text.count("```") == 2 and (fenced := _FENCED.fullmatch(text.rstrip())):
        text = fenced[1] + fenced[2]
    if is_moodle_xml(text):
        return read_moodle_xml(text, name, readings)
    refuse_upload_files(text[:_SAMPLE], name)
    if is_anki(text):
        return read_anki(text, name, mark)
    if mark is None and is_gift(text[:_SAMPLE], name):
        return read_gift(text, name)
    is_dash = mark is not None and mark.strip() in ("-", "–", "−")
    is_paired = is_dash or mark in (" = ", ": ")
    if (not mark or is_paired or len(mark) > 1) and (
        found := _as_document(text, file, words, readings, mark)
    ):
        return found
    cards = quizlet_cards(text) if text.count(";") <= MOST_TASKS else None
    if cards and mark in (None, cards[1]):
        lines = [WrittenTask(line_place(name, 1), card) for card in cards[0]]
        return replace(
            read_pairs(name, lines, cards[1], words, readings, True), read_as=Message("texts.quizlet")
        )
    if mark is None and not likely_separator(text, name, words)[1] and ("::" in text or "\t" not in text):
        columns = likely_separator(text.replace(";;", " ").replace("||", " "), name, words)[0]
    else:
        columns = "" if is_paired else "\t"
    grid = read_text(text, name, words, mark if columns else "")
    if columns:
        is_unnamed = grid.separator in ("\t", ",") and find_header(grid.rows, words) is None
        if is_unnamed and (whole := unquoted_cards(text, name, grid.separator or "", readings)):
            return written_tasks(name, whole, [], Message("texts.quizlet"))
        return sheet_tasks(grid, file, words, readings)
    if len(grid.rows) > MOST_TASKS + 1:
        raise too_many_tasks(name)
    lines = [WrittenTask(grid.place(row, 0), row.text(0)) for row in grid.rows]
    paired = mark or pair_mark([line.text for line in lines])
    if paired and not any(row.cells[0].fault for row in grid.rows):
        found = read_pairs(name, lines, paired, words, readings, given=bool(mark))
        return replace(found, warnings=(*grid.warnings, *found.warnings))
    return sheet_tasks(read_text(text, name, words, mark and ""), file, words, readings)


def text_tasks(
    file: File, words: Vocabulary, readings: Readings, encoding: str | None, separator: str | None
) -> TaskList:
    given = {"encoding": encoding, "separator": separator}

    def read(options: dict[str, str | None]) -> TaskList:
        text, warnings = plain_text(file, options["encoding"])
        mark = chosen_separator(options["separator"]) if options["separator"] else None
        found = _text_tasks(text, file, words, readings, mark)
        return replace(found, warnings=(*warnings, *found.warnings))

    def advised(message: Message, found: TaskList | None) -> Message:
        option, values = _WAYS.get(message.key, ("", ()))
        for value in values:
            if value == given[option] or (found and option == "encoding" and value == message.values[option]):
                continue
            try:
                other = read(given | {option: value})
            except BoardgenError:
                continue
            if found is None or other.tasks != found.tasks:
                message = message.advising(**{option: value})
        return message

    try:
        found = read(given)
    except BoardgenError as error:
        raise BoardgenError(advised(error.message, None)) from None
    if any(task.picture and picture_format(task.picture) != "spec" for task in found.tasks):
        return found  # Each trial would open every picture again.
    return replace(found, warnings=tuple(advised(warning, found) for warning in found.warnings))
