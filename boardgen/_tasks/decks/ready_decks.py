"""Ready decks by name, such as `indoors` or `times:2,5,10+yard`."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.model import AnyCase, Model, validated
from boardgen._common.settings_files import read_settings
from boardgen._common.templates import read_template, template_names
from boardgen._common.wording import Wording
from boardgen._tasks.decks.arithmetic import DECK_SIZE, PILE, USUAL, can_deal, deal_sums
from boardgen._tasks.decks.picture_decks import DRAWN, can_draw, deal_drawings
from boardgen._tasks.named_pictures import asked_pictures
from boardgen._tasks.readers.table import refusal, text_cell, too_many_tasks, within
from boardgen._tasks.task import MOST_TASKS, Task
from boardgen._tasks.task_list import TaskList

MOST_JOINED = 10
#: After a deck of pictures, this prints each word with its picture.
_WORDS = "words"
_NUMBERED = USUAL | DRAWN


@dataclass(frozen=True)
class Deck:
    name: str
    example: str
    description: str


class _Edition(Model):
    """A deck file holds one of these under each language's code."""

    #: Nothing prints it, but users' files may have one.
    title: str = Field("", max_length=200)
    description: str = ""
    kind: Annotated[Literal["question", "movement"], AnyCase] = "movement"
    tasks: list[str] = Field([], max_length=MOST_TASKS)
    #: Each picture, as a sheet would name it, with its answer.
    pictures: dict[str, str] = Field({}, max_length=MOST_TASKS)


def deck_names() -> list[str]:
    return [*template_names("decks"), *_NUMBERED]


def _joined(name: str) -> list[tuple[str, str]]:
    parts = (part.partition(":") for part in name.lower().split("+"))
    return [(deck.strip(), argument.strip()) for deck, _, argument in parts]


def is_deck(name: str) -> bool:
    """Whether `name` holds only bundled decks. If so, `load_tasks` never takes it for a path."""
    names = deck_names()
    return not any(mark in name for mark in "./\\") and all(deck in names for deck, _ in _joined(name))


def _edition(file: File, wording: Wording) -> tuple[str, _Edition]:
    """The deck in the language of the print, or else in the file's first."""
    tables = {code.lower(): table for code, table in read_settings(file, "tasks").items()}
    if not tables or not all(isinstance(table, dict) for table in tables.values()):
        raise refusal(file.name, Message("dealing.no_language"))
    code = wording("language.code") if wording("language.code") in tables else next(iter(tables))
    return code, validated(_Edition, tables[code], within(file.name, code), "tasks")


def read_deck(file: File, wording: Wording) -> TaskList:
    code, edition = _edition(file, wording)
    tasks = []
    for number, text in enumerate(edition.tasks, 1):
        cell = text_cell(text)
        place = within(file.name, Message("dealing.task", language=code, number=number))
        if cell.fault or not cell.text:
            raise refusal(place, cell.fault or Message("dealing.empty_task"))
        tasks.append(Task(cell.text, kind=edition.kind, text_place=place))
    places = {
        name: within(file.name, Message("dealing.task", language=code, number=number))
        for number, name in enumerate(edition.pictures, len(tasks) + 1)
    }
    pictures, warnings = asked_pictures(places.items(), file)
    for name, place in places.items():
        if (cell := text_cell(edition.pictures[name])).fault:
            raise refusal(place, cell.fault)
        tasks.append(
            Task("", cell.text or None, picture=pictures[name], text_place=place, answer_place=place)
        )
    if not tasks:
        raise refusal(within(file.name, code), Message("dealing.no_tasks"))
    if len(tasks) > MOST_TASKS:
        raise too_many_tasks(file.name)
    if code != wording("language.code"):
        other = Message("dealing.other_language", wanted=wording("language.name"), used=code)
        warnings.append(other.at(file.name))
    return TaskList(tuple(tasks), tuple(warnings))


def _has_pictures(name: str) -> bool:
    if name in _NUMBERED:
        return False
    return any("pictures" in table for table in read_settings(read_template("decks", name, "tasks")).values())


def _one_deck(
    name: str, argument: str, wording: Wording, random: Random, dealt: set[str], count: int, seed: int
) -> TaskList:
    place = Message("dealing.deck", deck=name)
    if name in USUAL:
        sums = deal_sums(name, argument, wording, random, dealt, count, seed)
        tasks = [Task(text, answer, text_place=place, answer_place=place) for text, answer in sums]
        return TaskList(tuple(tasks))
    if name in DRAWN:
        cards = deal_drawings(name, argument, wording, random)
        tasks = [
            Task("", answer, picture=str(spec).encode(), text_place=place, answer_place=place)
            for spec, answer in cards[: max(DECK_SIZE, count + PILE)]
        ]
        return TaskList(tuple(tasks))
    if argument and _has_pictures(name):
        if argument != _WORDS:
            raise bad_option("tasks", Message("dealing.only_words", deck=name))
    elif argument:
        raise bad_option("tasks", Message("dealing.no_numbers", deck=name))
    file = read_template("decks", name, "tasks")
    deck = read_deck(File(place, file.data), wording)
    tasks = [replace(task, text=task.answer or "") if argument else task for task in deck.tasks]
    return TaskList(tuple(random.sample(tasks, len(tasks))), deck.warnings)


def _mended(parts: list[tuple[str, str]]) -> str:
    """The decks as asked for, with the usual numbers in place of those that cannot be dealt."""

    def is_right(deck: str, given: str) -> bool:
        return can_deal(deck, given) or can_draw(deck, given) or (given == _WORDS and _has_pictures(deck))

    mended = ((deck, given if is_right(deck, given) else _NUMBERED.get(deck)) for deck, given in parts)
    return "+".join(f"{deck}:{numbers}" if numbers else deck for deck, numbers in mended)


def _each_deck(parts: list[tuple[str, str]], wording: Wording, count: int, seed: int) -> list[TaskList]:
    if len(parts) > MOST_JOINED:
        raise bad_option("tasks", Message("dealing.too_many", most=MOST_JOINED))
    decks: list[TaskList] = []
    random, share = Random(f"decks {seed}"), math.ceil(max(count, 1) / len(parts))
    for deck, argument in parts:
        dealt = {task.text for earlier in decks for task in earlier.tasks}
        decks.append(_one_deck(deck, argument, wording, random, dealt, share, seed))
    return decks


def deal(name: str, wording: Wording, seed: int, count: int | None = None) -> TaskList:
    """Joined decks take turns, so that the first few tasks already hold some of each."""
    parts = list(dict.fromkeys(_joined(name)))
    try:
        decks = _each_deck(parts, wording, count or DECK_SIZE, seed)
    except BoardgenError as error:
        raise BoardgenError(error.message.advising(tasks=_mended(parts[:MOST_JOINED]))) from None
    longest = max(len(deck.tasks) for deck in decks)
    first: dict[Task, None] = {}
    repeats = []
    for task in (deck.tasks[turn] for turn in range(longest) for deck in decks if turn < len(deck.tasks)):
        if task in first:
            repeats.append(task)
        first[task] = None
    warnings = tuple(warning for deck in decks for warning in deck.warnings)
    return TaskList((*first, *repeats), warnings)


def deck_catalogue(wording: Wording) -> tuple[Deck, ...]:
    written = (
        Deck(name, name, _edition(read_template("decks", name, "tasks"), wording)[1].description)
        for name in template_names("decks")
    )
    sums = (
        Deck(name, f"{name}:{usual}", wording(f"decks.{name}.description"))
        for name, usual in _NUMBERED.items()
    )
    return (*written, *sums)
