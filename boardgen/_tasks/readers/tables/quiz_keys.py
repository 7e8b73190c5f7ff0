"""The choices and the right answer of each row in a multiple-choice table."""

import hashlib
import re
from dataclasses import dataclass

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Listed, Message
from boardgen._tasks.readers.headers import Vocabulary, fold, heading
from boardgen._tasks.readers.table import Row, SheetCells, refusal, row_place
from boardgen._tasks.readers.tables.quiz_columns import QuizColumns
from boardgen._tasks.task import AND_ALSO, LETTERS, LONGEST_TASK

_BETWEEN_LABELS = re.compile(r"[\s,;.&+()]+")
_LIKE_A_LABEL = re.compile(r"[-−0-9\s.,/]+|\w")
_Places = frozenset[int]


@dataclass(frozen=True)
class QuizKey:
    choices: tuple[str, ...]
    answer: str | None


@dataclass(frozen=True)
class _Readings:
    """The places, from 0, that an answer may mean. An empty choice keeps its place."""

    given: str
    choices: list[str]
    by_position: _Places
    by_text: _Places

    @property
    def style(self) -> str:
        return "number" if self.given.lstrip("(")[:1].isdigit() else "letter"

    @property
    def shows(self) -> str | None:
        """How the column is written, if this row can be read in one way only."""
        if bool(self.by_position) == bool(self.by_text):
            return None
        return "text" if self.by_text else self.style

    @property
    def is_twofold(self) -> bool:
        return bool(self.by_position and self.by_text) and self.said(self.by_position) != self.said(
            self.by_text
        )

    @property
    def is_wordy(self) -> bool:
        """Among numbers or letters, a slip of the hand can pass for the other way of writing."""
        return not any(map(_LIKE_A_LABEL.fullmatch, self.choices))

    def said(self, places: _Places) -> str:
        return AND_ALSO.join(self.choices[at] for at in sorted(places))


def _by_text(given: str, choices: list[str]) -> _Places:
    def find(text: str) -> int | None:
        if text in choices:
            return choices.index(text)
        loose = [
            at for at, choice in enumerate(choices) if choice.casefold().split() == text.casefold().split()
        ]
        return loose[0] if len(loose) == 1 else None

    for parts in ([given], given.split(";"), given.split("\n"), given.split(",")):
        found = [find(part.strip()) for part in parts if part.strip()]
        if found and None not in found:
            return frozenset(at for at in found if at is not None)
    return frozenset()


def _by_position(given: str, choices: list[str], quiz: QuizColumns, words: Vocabulary) -> _Places:
    def find(label: str) -> int:
        return max(alphabet.find(label) for alphabet in quiz.labels) if len(label) == 1 else -1

    labels = [label for label in _BETWEEN_LABELS.split(re.sub(r"^(\d)\.0+$", r"\1", given.lower())) if label]
    if (named := heading(given))[:-1] in words.cues["choice"] and len(labels) < 3:
        labels = [named[-1]]
    elif both := re.fullmatch(r"(\w)[.):]\s+(.+)", given, re.DOTALL):
        if _by_text(both[2], choices) == {find(both[1].lower())}:
            labels = [both[1].lower()]
        elif _by_text(both[2], choices):
            return frozenset()
    places = frozenset(map(find, labels))
    sound = len(places) == len(labels) and all(0 <= at < len(choices) and choices[at] for at in places)
    return places if sound else frozenset()


def _readings(row: Row, quiz: QuizColumns, words: Vocabulary) -> _Readings:
    given, choices = row.text(quiz.answer), [row.text(column) for column in quiz.choices]
    return _Readings(given, choices, _by_position(given, choices, quiz, words), _by_text(given, choices))


def _column_style(readings: list[_Readings], quiz: QuizColumns) -> str | None:
    """`number`, `letter` or `text` if that is certain for the whole column, or `mixed` with some text."""
    telling = [reading for reading in readings if reading.shows]
    shown = {reading.shows for reading in telling}
    if quiz.is_template and shown <= {"number"}:
        return "number"
    if len(shown) != 1:
        return "mixed" if "text" in shown else None
    enough = len(telling) >= max(2, sum(reading.is_twofold for reading in readings))
    return shown.pop() if enough or any(reading.is_wordy for reading in telling) else None


def _right_places(reading: _Readings, style: str | None, quiz: QuizColumns) -> _Places:
    by_position, by_text = reading.by_position, reading.by_text
    if quiz.stated == "text":
        places = by_text
    elif quiz.stated == "position":
        places = by_position or by_text
    elif reading.is_twofold:
        if style not in ("text", reading.style):
            raise BoardgenError(
                Message(
                    "tables.two_readings",
                    given=shorten(reading.given),
                    by_position=shorten(reading.said(by_position)),
                    by_text=shorten(reading.said(by_text)),
                )
            )
        places = by_text if style == "text" else by_position
    elif style == "mixed" and reading.shows == "number" and not reading.is_wordy:
        meant = shorten(reading.said(by_position))
        raise BoardgenError(Message("tables.place_or_slip", given=shorten(reading.given), by_position=meant))
    else:
        places = by_position or by_text
    if not places:
        filled = zip(LETTERS, reading.choices, strict=False)
        letters = Listed((letter for letter, choice in filled if choice), "or")
        raise BoardgenError(Message("tables.not_a_choice", given=shorten(reading.given), letters=letters))
    return places


def _shuffled(question: str, choices: list[str], words: Vocabulary) -> tuple[str, ...]:
    """The choices in an order that depends on their texts alone, so it repeats and gives nothing away."""

    def rank(choice: str) -> tuple[int, bytes]:
        word = fold(choice)
        truth = len(choices) == 2 and word in words.cues["true"]
        mixed = hashlib.sha256(f"{question}\n{sorted(choices)}\n{choice}".encode()).digest()
        return (-1 if truth else word in words.cues["last"], mixed)

    return tuple(sorted(choices, key=rank))


def _beside_wrong(row: Row, quiz: QuizColumns, words: Vocabulary) -> QuizKey:
    right, wrong = row.text(quiz.answer), [*dict.fromkeys(filter(None, map(row.text, quiz.wrong)))]
    if wrong and not right:
        raise BoardgenError(Message("tables.only_wrong"))
    if right in wrong:
        raise BoardgenError(Message("tables.right_and_wrong", given=shorten(right)))
    return QuizKey(_shuffled(row.text(quiz.task), [right, *wrong], words) if wrong else (), right or None)


def _type(row: Row, quiz: QuizColumns, words: Vocabulary) -> str | None:
    named = {fold(row.text(column)) for column in quiz.types}
    return next((cue for cue in ("typed", "poll", "open") if named & words.cues[cue]), None)


def _key(
    row: Row, reading: _Readings, style: str | None, quiz: QuizColumns, words: Vocabulary
) -> tuple[QuizKey, Message | None]:
    given, offered = reading.given, tuple(filter(None, map(row.text, quiz.offered)))
    kind = _type(row, quiz, words)
    if kind == "poll":
        unused = Message("tables.poll_answer", given=shorten(given)) if given else None
        return QuizKey(offered, None), unused
    if quiz.wrong and not kind:
        return _beside_wrong(row, quiz, words), None
    if not offered or quiz.wrong:
        points = not kind and style in ("number", "letter") and re.fullmatch("(?i)[0-8a-h]", given)
        return QuizKey((), given or None), Message("tables.no_choices", given=given) if points else None
    if kind or (len(offered) == 1 and not given):
        # These cells hold the accepted answers, which pupils must not see.
        own = () if not given or reading.by_position or reading.by_text else (given,)
        return QuizKey((), " / ".join(own + offered)), None
    if not given:
        if named := max(map(row.text, quiz.types), key=bool, default=""):
            raise BoardgenError(Message("tables.type_without_key", type=shorten(named)))
        return QuizKey(offered, None), Message("tables.no_key")
    answer = reading.said(_right_places(reading, style, quiz))
    return QuizKey(offered if len(offered) > 1 else (), answer), None


def quiz_keys(
    grid: SheetCells, quiz: QuizColumns, rows: list[Row], words: Vocabulary
) -> tuple[list[QuizKey], list[Message]]:
    """The choices and right answer of each row, and warnings."""
    readings = [_readings(row, quiz, words) for row in rows]
    chosen = [reading for row, reading in zip(rows, readings, strict=True) if not _type(row, quiz, words)]
    style = _column_style(chosen, quiz)
    keys, warnings = [], []
    for row, reading in zip(rows, readings, strict=True):
        place = row_place(grid.name, row) if quiz.answer is None else grid.place(row, quiz.answer)
        try:
            key, doubt = _key(row, reading, style, quiz, words)
        except BoardgenError as error:
            raise refusal(place, error.message) from None
        if (length := len(key.answer or "")) > LONGEST_TASK:
            raise refusal(place, Message("sheets.long_text", count=length, most=LONGEST_TASK))
        keys.append(key)
        warnings += [doubt.at(place)] if doubt else []
    return keys, warnings
