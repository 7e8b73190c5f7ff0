"""Ready decks by name, such as `indoors` or `times:2,5,10+yard`."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from pydantic import Field

from boardgen._base.errors import BoardgenError, bad_option
from boardgen._base.files import File
from boardgen._base.messages import Message
from boardgen._base.model import AnyCase, Model, validated
from boardgen._base.settings import read_settings
from boardgen._base.templates import read_template, template_names
from boardgen._base.wording import Wording
from boardgen._board.task import MOST_TASKS, Kind, Task
from boardgen._lessons.arithmetic import USUAL, can_deal, deal_sums
from boardgen._lessons.table import refusal, text_cell, tidy, within
from boardgen._lessons.task_list import TaskList

MOST_JOINED = 10


@dataclass(frozen=True)
class Deck:
    name: str
    example: str
    description: str


class _Edition(Model):
    """A deck file holds one of these under each language's code."""

    title: str = Field("", max_length=200)
    description: str = ""
    kind: Annotated[Kind, AnyCase] = "movement"
    tasks: list[str] = Field(min_length=1, max_length=MOST_TASKS)


def deck_names() -> list[str]:
    return [*template_names("decks"), *USUAL]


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
    warnings = []
    if code != wording("language.code"):
        other = Message("dealing.other_language", wanted=wording("language.name"), used=code)
        warnings.append(other.at(file.name))
    return TaskList(tuple(tasks), tuple(warnings), tidy(edition.title) or None)


def _one_deck(name: str, argument: str, wording: Wording, random: Random, dealt: set[str]) -> TaskList:
    place = Message("dealing.deck", deck=name)
    if name in USUAL:
        title, sums = deal_sums(name, argument, wording, random, dealt)
        tasks = [Task(text, answer, text_place=place, answer_place=place) for text, answer in sums]
        return TaskList(tuple(tasks), (), title)
    if argument:
        raise bad_option("tasks", Message("dealing.no_numbers", deck=name))
    file = read_template("decks", name, "tasks")
    deck = read_deck(File(place, file.data), wording)
    return TaskList(tuple(random.sample(deck.tasks, len(deck.tasks))), deck.warnings, deck.title)


def _mended(parts: list[tuple[str, str]]) -> str:
    """The decks as asked for, with the usual numbers in place of those that cannot be dealt."""
    mended = ((deck, numbers if can_deal(deck, numbers) else USUAL.get(deck)) for deck, numbers in parts)
    return "+".join(f"{deck}:{numbers}" if numbers else deck for deck, numbers in mended)


def _each_deck(parts: list[tuple[str, str]], wording: Wording, random: Random) -> list[TaskList]:
    if len(parts) > MOST_JOINED:
        raise bad_option("tasks", Message("dealing.too_many", most=MOST_JOINED))
    decks: list[TaskList] = []
    for deck, argument in parts:
        dealt = {task.text for earlier in decks for task in earlier.tasks}
        decks.append(_one_deck(deck, argument, wording, random, dealt))
    return decks


def deal(name: str, wording: Wording, seed: int) -> TaskList:
    """Joined decks take turns, so that the first few tasks already hold some of each."""
    parts = list(dict.fromkeys(_joined(name)))
    try:
        decks = _each_deck(parts, wording, Random(f"decks {seed}"))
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
    titles = list(dict.fromkeys(deck.title or "" for deck in decks))
    title = " + ".join(titles) if len(titles) <= 2 else wording("decks.mixed")
    return TaskList((*first, *repeats), warnings, title)


def deck_catalogue(wording: Wording) -> tuple[Deck, ...]:
    written = (
        Deck(name, name, _edition(read_template("decks", name, "tasks"), wording)[1].description)
        for name in template_names("decks")
    )
    sums = (
        Deck(name, f"{name}:{usual}", wording(f"decks.{name}.description")) for name, usual in USUAL.items()
    )
    return (*written, *sums)
