"""The columns of a multiple-choice table, and which of its rows are questions."""

import re
from dataclasses import dataclass
from typing import Literal

from boardgen._common.messages import Message
from boardgen._tasks.readers.headers import (
    LABELS,
    Vocabulary,
    first_position,
    fold,
    folded_words,
    heading,
    place_of,
)
from boardgen._tasks.readers.table import Row, SheetCells, refusal, row_place
from boardgen._tasks.task import LETTERS


@dataclass(frozen=True)
class QuizColumns:
    header: Row
    task: int | None
    answer: int | None
    #: In the order of their numbers or letters.
    choices: tuple[int, ...]
    wrong: tuple[int, ...]
    #: Those that may say what type of question a row is.
    types: tuple[int, ...]
    links: tuple[int, ...]
    aside: tuple[int, ...]
    #: The alphabets in which an answer may name a choice.
    labels: tuple[str, ...]
    #: How the heading says that answers are given.
    stated: Literal["position", "text"] | None
    #: A quiz site's template, which asks for the right choice's number.
    is_template: bool
    #: The first choice's number, where a heading or the template says it.
    first: int | None
    #: Whether headings such as `Option 1` or `correct position` imply that the answers count from 1.
    implies_one: bool
    #: Its right choice may be typed first every time, since its player shuffles them.
    is_shuffled: bool

    @property
    def offered(self) -> tuple[int, ...]:
        return self.choices + self.wrong

    @property
    def known(self) -> tuple[int, ...]:
        return self.offered + self.types + self.links + self.aside


def _type_columns(rows: list[Row], names: dict[int, str], words: Vocabulary) -> tuple[int, ...]:
    """Blooket marks a typed answer in a column that may have no heading."""
    cells = ((column, cell) for row in rows for column, cell in row.cells.items())
    marked = {c for c, cell in cells if names.get(c, "aside") == "aside" and cell.text.lower() == "typing"}
    named = {column for column, role in names.items() if role == "type"}
    for column in (column for column, role in names.items() if role == "kind"):
        if any(row.text(column) and fold(row.text(column)) not in words.kinds for row in rows):
            named.add(column)
    return tuple(sorted(named | marked))


def quiz_columns(grid: SheetCells, header: Row, rows: list[Row], words: Vocabulary) -> QuizColumns | None:
    names = words.roles(header)

    def headed(role: str) -> tuple[int, ...]:
        return tuple(column for column in names if names[column] == role)

    def used(role: str) -> int | None:
        return max(headed(role), key=lambda column: any(row.text(column) for row in rows), default=None)

    if not headed("choice") and not headed("wrong"):
        return None
    place, answer = row_place(grid.name, header), used("answer")
    labels = {column: words.choice_label(header.text(column)) for column in headed("choice")}
    choices = tuple(sorted(labels, key=lambda column: place_of(labels[column]) or 0))
    places = [place_of(labels[column]) for column in choices]
    if (choices and headed("wrong")) or places != [*range(1, len(choices) + 1)]:
        raise refusal(place, Message("tables.choice_headings"))
    if answer is None and heading(header.text(choices[0]))[:-1] in words.columns:
        raise refusal(place, Message("tables.no_key_column"))
    # Latin B and Cyrillic В look alike, and are not the same place.
    lettered = [alphabet for alphabet in LABELS[1:] if set(labels.values()) & set(alphabet)]
    title, types = header.text(answer), _type_columns(rows, names, words)
    first, by_position = first_position(title), heading(title) in words.cues["by_position"]
    is_index = bool(re.search("inde[xk]|idx", fold(title)))
    stated: Literal["position", "text"] | None = None
    if by_position or is_index or first is not None or "#" in title:
        stated = "position"
    elif heading(title) in words.cues["by_text"]:
        stated = "text"
    asides = {heading(header.text(column)) for column in headed("aside")}
    is_template = ("(s)" in title and "timelimit" in asides) or bool(types and "timeinseconds" in asides)
    is_blooket = (is_template and any("#" in cell.text for cell in header.cells.values())) or any(
        "blooket" in cell.text.lower()
        for row in grid.rows
        if row.number < header.number
        for cell in row.cells.values()
    )
    is_numbered = "1" in labels.values()
    if is_numbered and header.text(choices[0] - 1) == header.text(choices[0]).replace("1", "0"):
        choices, first = (choices[0] - 1, *choices), first or 0
    if max(len(choices), len(headed("wrong")) + 1) > len(LETTERS):
        raise refusal(place, Message("tables.too_many_choices", most=len(LETTERS)))
    return QuizColumns(
        header,
        used("task"),
        answer,
        choices,
        headed("wrong"),
        types,
        headed("link"),
        headed("aside"),
        (LABELS[0], *(lettered or LABELS[1:])),
        stated,
        is_template,
        1 if first is None and is_template else first,
        (is_numbered or by_position) and not is_index,
        is_blooket or bool(headed("wrong")),
    )


def _is_hint(text: str, words: Vocabulary) -> bool:
    openings = (folded_words(part)[:4] for part in re.split(r"[(\n]", text))
    return any("".join(first[:count]) in words.cues["hint"] for first in openings for count in range(1, 5))


def _holds_hints(quiz: QuizColumns, row: Row, words: Vocabulary) -> bool:
    answer = row.text(quiz.answer)
    if quiz.choices and answer and (len(answer) < 4 or answer in map(row.text, quiz.choices)):
        return _is_hint(answer, words) and _is_hint(row.text(quiz.task), words)
    hinted = [column for column, cell in row.cells.items() if _is_hint(cell.text, words)]
    return len(hinted) > 1 and (quiz.task in hinted or not row.text(quiz.task))


def question_rows(quiz: QuizColumns, rows: list[Row], numbers: list[int], words: Vocabulary) -> list[Row]:
    """Without a template's row of hints, and the rows that it has only numbered or timed."""
    if rows and _holds_hints(quiz, rows[0], words):
        rows = rows[1:]
    preset = {*numbers, *quiz.types, *quiz.aside}
    return [row for row in rows if row.cells.keys() - preset]
