"""Finding an emoji by a word in any of the page's languages."""

import re
from functools import cache
from pathlib import Path

from boardgen._common.messages import LANGUAGES
from boardgen._tasks.readers.headers import fold

WORDS = Path(__file__).with_name("emoji_words.tsv")
MOST_FOUND = 96
#: With nothing typed, the list starts at the animals.
_FIRST_SHOWN = "🐀"


def _words(text: str) -> list[str]:
    return [fold(word) for word in re.findall(r"\w+", text)]


@cache
def _index(language: str) -> list[tuple[str, str, list[str], list[str]]]:
    """Each emoji with its name, that name's words, and its other words, which include the English."""
    found = []
    for line in WORDS.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            sign, *columns = line.split("\t")
            name, _, more = columns[LANGUAGES.index(language)].partition("|")
            found.append((sign, name, _words(name), _words(f"{more} {columns[0]}")))
    return found


def find_emoji(typed: str, language: str) -> list[dict[str, str]]:
    """Whole names come first, then whole words, and then the beginnings of words."""
    index, wanted = _index(language), _words(typed[:100])
    if not wanted:
        first = typed.strip().replace("\ufe0f", "") or _FIRST_SHOWN
        index = index[next((at for at, each in enumerate(index) if each[0] == first), len(index)) :]

    def rank(name: list[str], more: list[str]) -> int | None:
        tests = (
            not wanted or name == wanted,
            all(word in name for word in wanted),
            all(word in (*name, *more) for word in wanted),
            all(any(each.startswith(word) for each in name) for word in wanted),
            all(any(each.startswith(word) for each in (*name, *more)) for word in wanted),
        )
        return tests.index(True) if any(tests) else None

    ranked = ((rank(words, more), at) for at, (_, _, words, more) in enumerate(index))
    best = sorted((order, at) for order, at in ranked if order is not None)[:MOST_FOUND]
    return [{"emoji": index[at][0], "name": index[at][1]} for _, at in best]
