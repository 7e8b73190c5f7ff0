"""A deck as a TOML file, bundled or a user's own: a table of tasks under each language's code."""

from typing import Annotated, Literal

from pydantic import Field

from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.model import AnyCase, Model, validated
from boardgen._common.settings_files import read_settings
from boardgen._common.wording import Wording
from boardgen._drawing.pictures.picture_specs import parse_spec, picture_format
from boardgen._tasks.decks.dealing import picture_prompt
from boardgen._tasks.named_pictures import asked_pictures
from boardgen._tasks.readers.table import refusal, text_cell, too_many_tasks, within
from boardgen._tasks.task import MOST_TASKS, Task
from boardgen._tasks.task_list import TaskList


class Edition(Model):
    """A deck file holds one of these under each language's code."""

    #: What the deck is about, which is a board's title unless it is given another.
    title: str = Field("", max_length=200)
    description: str = ""
    #: An emoji for the deck's tile in the designer, which otherwise shows a task.
    icon: str = ""
    kind: Annotated[Literal["question", "movement"], AnyCase] = "movement"
    tasks: list[str] = Field([], max_length=MOST_TASKS)
    #: Each picture, as a sheet would name it, with its answer.
    pictures: dict[str, str] = Field({}, max_length=MOST_TASKS)


def read_edition(file: File, wording: Wording) -> tuple[str, Edition]:
    """The deck in the language of the print, or else in the file's first."""
    tables = {code.lower(): table for code, table in read_settings(file, "tasks").items()}
    if not tables or not all(isinstance(table, dict) for table in tables.values()):
        raise refusal(file.name, Message("dealing.no_language"))
    code = wording("language.code") if wording("language.code") in tables else next(iter(tables))
    return code, validated(Edition, tables[code], within(file.name, code), "tasks")


def _prompt(picture: bytes) -> str:
    return picture_prompt(parse_spec(picture.decode()) if picture_format(picture) == "spec" else None)


def read_deck(file: File, wording: Wording) -> TaskList:
    code, edition = read_edition(file, wording)
    tasks = []
    for number, text in enumerate(edition.tasks, 1):
        cell = text_cell(text)
        place = within(file.name, Message("dealing.task", language=code, number=number))
        if cell.fault or not cell.text:
            raise refusal(place, cell.fault or Message("dealing.empty_task"))
        tasks.append(Task(cell.text, kind=edition.kind, lang=code, text_place=place))
    places = {
        name: within(file.name, Message("dealing.task", language=code, number=number))
        for number, name in enumerate(edition.pictures, len(tasks) + 1)
    }
    pictures, warnings = asked_pictures(places.items(), file, code)
    for name, place in places.items():
        if (cell := text_cell(edition.pictures[name])).fault:
            raise refusal(place, cell.fault)
        tasks.append(
            Task(
                "",
                cell.text or None,
                picture=pictures[name],
                prompt=_prompt(pictures[name]),
                lang=code,
                text_place=place,
                answer_place=place,
            )
        )
    if not tasks:
        raise refusal(within(file.name, code), Message("dealing.no_tasks"))
    if len(tasks) > MOST_TASKS:
        raise too_many_tasks(file.name)
    if code != wording("language.code"):
        other = Message("dealing.other_language", wanted=wording("language.name"), used=code)
        warnings.append(other.at(file.name))
    return TaskList(tuple(tasks), tuple(warnings), topic=" ".join(edition.title.split()))
