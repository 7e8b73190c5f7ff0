"""Tasks from a text file, with advice on other ways to read it. Each way is tried before it is offered."""

from dataclasses import replace

from boardgen._base.errors import BoardgenError
from boardgen._base.files import File
from boardgen._base.messages import Message
from boardgen._drawing.picture_specs import picture_format
from boardgen._lessons.delimited import read_text
from boardgen._lessons.headers import Vocabulary
from boardgen._lessons.task_list import TaskList
from boardgen._lessons.task_sheet import sheet_tasks

#: For each message: the option that may help, and the values to try.
_WAYS: dict[str, tuple[str, tuple[str | None, ...]]] = {
    "files.unknown_encoding": ("encoding", (None,)),
    "files.not_in_encoding": ("encoding", (None,)),
    "sheets.assumed_encoding": ("encoding", ("cp1250", "cp1252")),
    "sheets.not_a_separator": ("separator", (None,)),
    "sheets.split_lines": ("separator", ("none",)),
    "sheets.whole_lines": ("separator", ("semicolon", "comma")),
}


def text_tasks(file: File, words: Vocabulary, encoding: str | None, separator: str | None) -> TaskList:
    given = {"encoding": encoding, "separator": separator}

    def read(options: dict[str, str | None]) -> TaskList:
        return sheet_tasks(read_text(file, words, **options), file, words)

    def advised(message: Message, found: TaskList | None) -> Message:
        option, values = _WAYS.get(message.key, ("", ()))
        for value in values:
            if value == given[option] or (found and value == message.values.get(option)):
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
