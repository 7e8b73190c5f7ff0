"""Ready decks by name, such as `indoors` or `times:2,5,10+yard`."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from pydantic import Field

from boardgen._base.errors import BoardgenError
from boardgen._base.files import File
from boardgen._base.model import AnyCase, Model, validated
from boardgen._base.settings import read_settings
from boardgen._base.templates import read_template, template_names
from boardgen._base.wording import Wording
from boardgen._board.task import MOST_TASKS, Kind, Task
from boardgen._lessons.arithmetic import USUAL, deal_sums
from boardgen._lessons.table import refusal, text_cell, tidy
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
        raise refusal(file.name, "a deck starts with its language, such as [en], and then tasks = [...].")
    code = wording("language.code") if wording("language.code") in tables else next(iter(tables))
    return code, validated(_Edition, tables[code], f"{file.name}, {code}", "tasks")


def read_deck(file: File, wording: Wording) -> TaskList:
    code, edition = _edition(file, wording)
    tasks = []
    for number, text in enumerate(edition.tasks, 1):
        cell, place = text_cell(text), f"{file.name}, {code}, task {number}"
        if cell.fault or not cell.text:
            raise refusal(place, cell.fault or "it is empty. Write it or remove it.")
        tasks.append(Task(cell.text, kind=edition.kind, text_place=place))
    warnings = []
    if code != wording("language.code"):
        warnings.append(f"{file.name}: it has no tasks in {wording('language.name')}, so [{code}] was used.")
    return TaskList(tuple(tasks), tuple(warnings), tidy(edition.title) or None)


def _one_deck(name: str, argument: str, wording: Wording, random: Random, dealt: set[str]) -> TaskList:
    if name in USUAL:
        title, sums = deal_sums(name, argument, wording, random, dealt)
        place = f"the deck '{name}'"
        tasks = [Task(text, answer, text_place=place, answer_place=place) for text, answer in sums]
        return TaskList(tuple(tasks), (), title)
    if argument:
        raise BoardgenError(f"--tasks: the deck '{name}' takes no numbers. Write just {name}.", "tasks")
    file = read_template("decks", name, "tasks")
    deck = read_deck(File(f"the deck '{name}'", file.data), wording)
    return TaskList(tuple(random.sample(deck.tasks, len(deck.tasks))), deck.warnings, deck.title)


def deal(name: str, wording: Wording, seed: int) -> TaskList:
    """Joined decks take turns, so that the first few tasks already hold some of each."""
    parts = list(dict.fromkeys(_joined(name)))
    if len(parts) > MOST_JOINED:
        raise BoardgenError(f"--tasks: at most {MOST_JOINED} decks can be joined. Name fewer.", "tasks")
    random = Random(f"decks {seed}")
    decks: list[TaskList] = []
    for deck, argument in parts:
        dealt = {task.text for earlier in decks for task in earlier.tasks}
        decks.append(_one_deck(deck, argument, wording, random, dealt))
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
