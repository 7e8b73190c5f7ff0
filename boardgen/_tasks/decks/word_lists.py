"""The bundled lists of words that made-up decks draw on."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from boardgen._common.bundled import TEMPLATES
from boardgen._common.errors import bad_option
from boardgen._common.messages import Listed, Message
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.task import Task


class GappedWord(NamedTuple):
    """An entry of the phonics list, such as `🐟:[ry]-ba`."""

    picture: str
    before: str
    gap: str
    after: str

    @classmethod
    def parse(cls, entry: str) -> "GappedWord":
        return cls(*re.split(r"[:\[\]]", entry))

    @property
    def word(self) -> str:
        return f"{self.before}{self.gap}{self.after}".replace("-", "")


@cache
def word_list(name: str) -> dict[str, Any]:
    """By the code of the language."""
    return tomllib.loads((TEMPLATES / "word_lists" / f"{name}.toml").read_text(encoding="utf-8"))


def deal_words(dealing: Dealing, task_of: Callable[[str], Task]) -> list[Task]:
    """A reading deck, whose list is made for one language and has the entries of each level."""
    lists = word_list(dealing.name)
    if dealing.language not in lists:
        language, codes = dealing.wording("language.name"), Listed(lists, "or")
        fault = Message("deck_content.no_word_list", deck=dealing.name, language=language, codes=codes)
        raise bad_option("task_lang", fault.advising(task_lang="en"))
    if dealing.argument:
        raise bad_option("tasks", Message("dealing.no_numbers", deck=dealing.name))
    levels = [entries.split() for entries in lists[dealing.language]["levels"]]
    return [task_of(entry) for entry in dealing.from_levels(levels)[: dealing.size]]
