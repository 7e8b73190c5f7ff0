"""Whether a leading column of numbers counts the rows or holds the tasks."""

import re
from itertools import pairwise

from boardgen._tasks.readers.headers import Vocabulary, fold
from boardgen._tasks.readers.table import Row

_ROW_NUMBER = re.compile(r"([0-9]{1,5})(?:[.)]|[.,]0+)?")
_QUESTION = re.compile(r"\?|[0-9] *[-+−×x*·:÷/] *[0-9]")


def _numbers(rows: list[Row], column: int) -> list[int]:
    """The column's whole numbers; empty if it holds anything else."""
    found = [_ROW_NUMBER.fullmatch(row.text(column)) for row in rows if row.text(column)]
    return [int(match[1]) for match in found if match] if all(found) else []


def _rises(numbers: list[int]) -> bool:
    return bool(numbers) and all(low < high for low, high in pairwise(numbers))


def counts_rows(header: Row, rows: list[Row], column: int, words: Vocabulary) -> bool:
    name, numbers = header.text(column), _numbers(rows, column)
    if name and ("#" in name or fold(name) in words.cues["number"]):
        return bool(numbers)
    return numbers == [*range(1, len(rows) + 1)] or (not name and _rises(numbers))


def is_numbered_list(rows: list[Row], filled: list[int], words: Vocabulary) -> bool:
    """Whether a headerless sheet starts with row numbers. `1, one` and `1914, war` are tasks with their answers."""
    numbers = _numbers(rows, filled[0])
    if len(rows) < 2 or len(numbers) < len(rows) or not _rises(numbers):
        return False
    texts = [row.text(filled[1]) for row in rows if row.text(filled[1])]
    dotted = all(row.text(filled[0]).endswith((".", ")")) for row in rows)
    names_numbers = fold(texts[0]) in words.cues["counting"] or all(map(str.isdigit, texts))
    if names_numbers and len(filled) == 2:
        return False
    if numbers == [*range(1, len(rows) + 1)] or dotted:
        return True
    if numbers[-1] - numbers[0] >= 3 * len(rows) or names_numbers:
        return False
    if all("?" in text for text in texts):
        return True
    third = [row.text(filled[2]) for row in rows if row.text(filled[2])] if filled[2:] else []
    answered = any(not text.isdigit() and fold(text) not in words.kinds for text in third)
    return (answered and numbers[0] < 100) or (bool(third) and all(map(_QUESTION.search, texts)))
