"""Ready decks by name, such as `indoors` or `times:2,5,10+yard`."""

import math
import pkgutil
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from random import Random
from typing import Protocol, cast

from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.settings_files import read_settings
from boardgen._common.templates import read_template, template_names
from boardgen._common.wording import Wording, load_wording
from boardgen._tasks.decks import generated
from boardgen._tasks.decks.dealing import DECK_SIZE, Dealing
from boardgen._tasks.decks.deck_file import read_deck, read_edition
from boardgen._tasks.decks.deck_words import OR_ELSE
from boardgen._tasks.decks.topics import generated_topic, joined_topic
from boardgen._tasks.task import Task
from boardgen._tasks.task_list import TaskList

MOST_JOINED = 10
#: After a deck of pictures, this prints each word with its picture.
_WORDS = "words"


@dataclass(frozen=True)
class Deck:
    name: str
    example: str
    description: str
    icon: str = ""
    #: Whether `:words` may follow its name.
    has_words: bool = False


class _GeneratedDeck(Protocol):
    """A module of the package `generated`."""

    USUAL: str

    def deal(self, dealing: Dealing) -> list[Task]: ...


@cache
def _generated_names() -> tuple[str, ...]:
    return tuple(module.name.replace("_", "-") for module in pkgutil.iter_modules(generated.__path__))


def _generated(name: str) -> _GeneratedDeck | None:
    if name not in _generated_names():
        return None
    return cast(_GeneratedDeck, import_module(f"{generated.__name__}.{name.replace('-', '_')}"))


def deck_names() -> list[str]:
    """The deck files, then the generated decks in the order in which the English file describes them."""
    described = list(load_wording("en").raw("decks"))
    return [*template_names("decks"), *sorted(_generated_names(), key=described.index)]


def _joined(name: str) -> list[tuple[str, str]]:
    parts = (part.partition(":") for part in name.lower().split("+"))
    return [(deck.strip(), argument.strip()) for deck, _, argument in parts]


def is_deck(name: str) -> bool:
    """Whether `name` holds only bundled decks. If so, `load_tasks` never takes it for a path."""
    names = {*template_names("decks"), *_generated_names()}
    return not any(mark in name for mark in "./\\") and all(deck in names for deck, _ in _joined(name))


def _has_pictures(name: str) -> bool:
    return any("pictures" in table for table in read_settings(read_template("decks", name, "tasks")).values())


def _filled(tasks: list[Task], dealing: Dealing) -> tuple[Task, ...]:
    """Too few for the board come round again, in another order."""
    again = [task for _ in range(dealing.count // len(tasks)) for task in dealing.shuffled(tasks)]
    return tuple(tasks + again)[: max(len(tasks), dealing.count)]


def _with_word(task: Task) -> Task:
    return replace(task, text=(task.answer or "").partition(OR_ELSE)[0], prompt="read_the_word")


def _one_deck(dealing: Dealing) -> TaskList:
    name, argument = dealing.name, dealing.argument
    if module := _generated(name):
        made = module.deal(replace(dealing, argument=argument or module.USUAL))
        return TaskList(_filled(made, dealing) if dealing.level else tuple(made))
    if argument and _has_pictures(name):
        if argument != _WORDS:
            raise bad_option("tasks", Message("dealing.only_words", deck=name))
    elif argument:
        raise bad_option("tasks", Message("dealing.no_numbers", deck=name))
    file = read_template("decks", name, "tasks")
    deck = read_deck(File(dealing.place, file.data), dealing.wording)
    tasks = dealing.shuffled([_with_word(task) if argument else task for task in deck.tasks])
    is_short = len(tasks) < DECK_SIZE and _has_pictures(name)
    return TaskList(_filled(tasks, dealing) if is_short else tuple(tasks), deck.warnings)


def _topic(name: str, argument: str, wording: Wording) -> str:
    if module := _generated(name):
        return generated_topic(name, argument or module.USUAL, wording)
    return read_edition(read_template("decks", name, "tasks"), wording)[1].title


def _mended(name: str, argument: str, wording: Wording) -> str:
    """The deck as asked for, with its usual argument in place of one that cannot be dealt."""
    try:
        _one_deck(Dealing(name, argument, wording, Random(0), seed=0, count=1, dealt=frozenset()))
    except BoardgenError:
        return _example(name)
    return f"{name}:{argument}" if argument else _example(name)


def _example(name: str) -> str:
    module = _generated(name)
    return f"{name}:{module.USUAL}" if module and module.USUAL else name


def _each_deck(
    parts: list[tuple[str, str]], wording: Wording, count: int, seed: int, level: int | None
) -> list[TaskList]:
    if len(parts) > MOST_JOINED:
        raise bad_option("tasks", Message("dealing.too_many", most=MOST_JOINED))
    decks: list[TaskList] = []
    random, share = Random(f"decks {seed}"), math.ceil(max(count, 1) / len(parts))
    for deck, argument in parts:
        dealt = frozenset(task.text for earlier in decks for task in earlier.tasks)
        decks.append(_one_deck(Dealing(deck, argument, wording, random, seed, share, dealt, level)))
    return decks


def deal(
    name: str,
    wording: Wording,
    seed: int,
    count: int | None = None,
    level: int | None = None,
    task_wording: Wording | None = None,
) -> TaskList:
    """Joined decks take turns, so that the first few tasks already hold some of each."""
    parts = list(dict.fromkeys(_joined(name)))
    task_wording = task_wording or wording
    try:
        decks = _each_deck(parts, task_wording, count or DECK_SIZE, seed, level)
    except BoardgenError as error:
        if error.message.field != "tasks":
            raise
        mended = "+".join(_mended(deck, argument, task_wording) for deck, argument in parts[:MOST_JOINED])
        raise BoardgenError(error.message.advising(tasks=mended)) from None
    longest = max(len(deck.tasks) for deck in decks)
    first: dict[Task, None] = {}
    repeats = []
    for task in (deck.tasks[turn] for turn in range(longest) for deck in decks if turn < len(deck.tasks)):
        if task in first:
            repeats.append(task)
        first[task] = None
    warnings = tuple(warning for deck in decks for warning in deck.warnings)
    topic = joined_topic([_topic(deck, argument, wording) for deck, argument in parts], wording, task_wording)
    return TaskList((*first, *repeats), warnings, topic=topic)


def _described(name: str, wording: Wording) -> Deck:
    if name in _generated_names():
        return Deck(name, _example(name), wording(f"decks.{name}.description"))
    _, edition = read_edition(read_template("decks", name, "tasks"), wording)
    return Deck(name, name, edition.description, edition.icon, bool(edition.pictures))


def deck_catalogue(wording: Wording) -> tuple[Deck, ...]:
    return tuple(_described(name, wording) for name in deck_names())
