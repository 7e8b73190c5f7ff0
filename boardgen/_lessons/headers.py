"""The words that sheets use, in every language, and the row that names the columns."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from boardgen._base.templates import template_names
from boardgen._base.wording import Wording, load_wording
from boardgen._board.task import Kind
from boardgen._lessons.table import HEAD_ROWS, Row


def fold(word: str) -> str:
    """`Odpowiedź (opcjonalnie):` and `ODPOWIEDZ` are one word."""
    bare = re.sub(r"\(.*\)", "", word[:80]).casefold().replace("ł", "l")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", bare)))


def folded_words(text: str) -> list[str]:
    composed = unicodedata.normalize("NFC", text)
    return [fold(word) for word in re.findall(r"[0-9]+|[^\W0-9_]+", composed)]


@dataclass(frozen=True)
class Vocabulary:
    """Folded words, with the column or kind that each one names."""

    columns: dict[str, str]
    kinds: dict[str, Kind]
    months: frozenset[str]
    effects: dict[str, str]

    def roles(self, row: Row) -> dict[int, str]:
        words = {column: fold(cell.text) for column, cell in row.cells.items()}
        return {column: self.columns[word] for column, word in words.items() if word in self.columns}


def vocabulary(wording: Wording) -> Vocabulary:
    """A sheet need not be in the language of the print, so every bundled language counts."""
    languages = [*map(load_wording, template_names("languages")), wording]

    def meanings(key: str) -> dict:
        tables = (language.raw(key) for language in languages)
        pairs = ((fold(word), name) for table in tables for name, words in table.items() for word in words)
        return {word: name for word, name in pairs if word}

    months = frozenset(fold(month) for language in languages for month in language.raw("task_sheet.months"))
    effects = {
        " ".join(folded_words(phrase)): name
        for language in languages
        for name, phrases in language.raw("task_sheet.effects").items()
        for phrase in phrases
    }
    return Vocabulary(meanings("task_sheet.columns"), meanings("task_sheet.kinds"), months, effects)


def find_header(rows: Sequence[Row], words: Vocabulary) -> int | None:
    """The header's index. A lone known word further down is a task that happens to be that word."""
    head = rows[:HEAD_ROWS]
    named = [set(words.roles(row).values()) for row in head]
    for index, roles in enumerate(named):
        if len(roles) > 1:
            return index
    first_wide = next((index for index, row in enumerate(head) if len(row.cells) > 1), None)
    if first_wide is not None and named[first_wide] & {"task", "answer"}:
        return first_wide
    for index, row in enumerate(head[: 4 if first_wide is None else first_wide]):
        set_apart = index < 2 or row.number > head[index - 1].number + 1
        if set_apart and named[index] & {"task", "picture"}:
            return index
    return None
