"""The choices and the right answer of each row in a multiple-choice table."""

import hashlib
import re
from dataclasses import dataclass

from boardgen._common.errors import shorten
from boardgen._common.messages import Listed, Message
from boardgen._tasks.readers.headers import Vocabulary, fold, heading
from boardgen._tasks.readers.table import Row, SheetCells, refusal, row_place
from boardgen._tasks.readers.tables.quiz_columns import QuizColumns
from boardgen._tasks.readers.tables.sheet_faults import SheetFaults
from boardgen._tasks.readings import Readings
from boardgen._tasks.shuffled_choices import sums_up
from boardgen._tasks.task import AND_ALSO, LETTERS, LONGEST_TASK

_BETWEEN_LABELS = re.compile(r"[\s,;.&+()]+")
_LIKE_A_LABEL = re.compile(r"[-−0-9\s.,/]+|\w")
_Places = frozenset[int]


@dataclass(frozen=True)
class QuizKey:
    choices: tuple[str, ...]
    answer: str | None


@dataclass(frozen=True)
class _Meanings:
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


def _by_position(given: str, choices: list[str], quiz: QuizColumns, words: Vocabulary, first: int) -> _Places:
    alphabets = ("0123456789"[first:], *quiz.labels[1:])

    def find(label: str) -> int:
        return max(alphabet.find(label) for alphabet in alphabets) if len(label) == 1 else -1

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


def _meanings(row: Row, quiz: QuizColumns, words: Vocabulary, first: int) -> _Meanings:
    given, choices = row.text(quiz.answer), [row.text(column) for column in quiz.choices]
    return _Meanings(
        given, choices, _by_position(given, choices, quiz, words, first), _by_text(given, choices)
    )


def _key_place(grid: SheetCells, quiz: QuizColumns, row: Row) -> Message:
    return row_place(grid.name, row) if quiz.answer is None else grid.place(row, quiz.answer)


def _first_number(
    grid: SheetCells, quiz: QuizColumns, rows: list[Row], words: Vocabulary, readings: Readings
) -> int:
    """Whether the answers count the choices from 0 or from 1."""
    if quiz.first is not None:
        return quiz.first
    both = [(row, _meanings(row, quiz, words, 0), _meanings(row, quiz, words, 1)) for row in rows]
    counted = [(row, zero, one) for row, zero, one in both if zero.by_position != one.by_position]
    if (
        not counted
        or quiz.stated == "text"
        or not all(zero.by_position or one.by_text for _, zero, one in counted)
    ):
        return 1
    if not quiz.stated and all(one.by_text for *_, one in counted):
        is_text = any(zero.shows == one.shows == "text" for _, zero, one in both)
        # Whether these are positions at all is asked first.
        if (is_text or any(one.is_twofold for *_, one in counted)) and "by-position" not in readings.chosen:
            return 1
    if not all(zero.by_position for _, zero, _ in counted) and all(one.by_position for *_, one in counted):
        return 1
    zeros = [zero for _, zero, one in counted if not one.by_position]
    if quiz.implies_one and not zeros:
        return 1
    if not quiz.implies_one and any(zero.is_wordy for zero in zeros):
        return 0
    row, zero, one = max(counted, key=lambda found: bool(found[1].by_position and found[2].by_position))
    chosen = readings.choose(
        _key_place(grid, quiz, row),
        Message("tables.counted_from", given=shorten(one.given)),
        {
            "from-1": Message(
                "tables.from", first=1, answer=shorten(one.said(one.by_position or one.by_text)) or "–"
            ),
            "from-0": Message(
                "tables.from", first=0, answer=shorten(zero.said(zero.by_position or zero.by_text)) or "–"
            ),
        },
    )
    return int(chosen == "from-1")


def _column_style(readings: list[_Meanings], quiz: QuizColumns) -> str | None:
    """`number`, `letter` or `text` if that is certain for the whole column, or `mixed` with some text."""
    telling = [reading for reading in readings if reading.shows]
    shown = {reading.shows for reading in telling}
    if quiz.is_template and shown <= {"number"}:
        return "number"
    if len(shown) != 1:
        return "mixed" if "text" in shown else None
    enough = len(telling) >= max(2, sum(reading.is_twofold for reading in readings))
    return shown.pop() if enough or any(reading.is_wordy for reading in telling) else None


def _right_places(
    reading: _Meanings, style: str | None, quiz: QuizColumns, readings: Readings, place: str
) -> _Places:
    by_position, by_text = reading.by_position, reading.by_text
    if quiz.stated == "text":
        places = by_text
    elif quiz.stated == "position":
        # A digit beyond the choices is a slip, even if it happens to be a choice's text.
        places = by_position if re.fullmatch("[0-9]", reading.given) else by_position or by_text
    elif reading.is_twofold:
        is_text = style == "text"
        if style not in ("text", reading.style):
            ways = {
                "by-position": Message("tables.by_position", answer=shorten(reading.said(by_position))),
                "by-text": Message("tables.by_text", answer=shorten(reading.said(by_text))),
            }
            doubt = Message("tables.two_readings", given=shorten(reading.given))
            is_text = readings.choose(place, doubt, ways) == "by-text"
        places = by_text if is_text else by_position
    elif style == "mixed" and reading.shows == "number" and not reading.is_wordy:
        meant = shorten(reading.said(by_position))
        raise refusal(place, Message("tables.place_or_slip", given=shorten(reading.given), by_position=meant))
    else:
        places = by_position or by_text
    if not places:
        filled = zip(LETTERS, reading.choices, strict=False)
        letters = Listed((letter for letter, choice in filled if choice), "or")
        raise refusal(place, Message("tables.not_a_choice", given=shorten(reading.given), letters=letters))
    return places


def _shuffled(question: str, choices: list[str], words: Vocabulary) -> tuple[str, ...]:
    """The choices in an order that depends on their texts alone, so it repeats and gives nothing away."""

    def rank(choice: str) -> tuple[int, bytes]:
        word = fold(choice)
        truth = len(choices) == 2 and word in words.cues["true"]
        mixed = hashlib.sha256(f"{question}\n{sorted(choices)}\n{choice}".encode()).digest()
        return (-1 if truth else sums_up(choice, words), mixed)

    return tuple(sorted(choices, key=rank))


def _beside_wrong(row: Row, quiz: QuizColumns, words: Vocabulary, place: str) -> QuizKey:
    right, wrong = row.text(quiz.answer), [*dict.fromkeys(filter(None, map(row.text, quiz.wrong)))]
    if wrong and not right:
        raise refusal(place, Message("tables.only_wrong"))
    if right in wrong:
        raise refusal(place, Message("tables.right_and_wrong", given=shorten(right)))
    return QuizKey(_shuffled(row.text(quiz.task), [right, *wrong], words) if wrong else (), right or None)


def _type(row: Row, quiz: QuizColumns, words: Vocabulary) -> str | None:
    named = {fold(row.text(column)) for column in quiz.types}
    return next((cue for cue in ("typed", "poll", "open") if named & words.cues[cue]), None)


def _key(
    row: Row,
    reading: _Meanings,
    style: str | None,
    quiz: QuizColumns,
    words: Vocabulary,
    readings: Readings,
    place: str,
) -> tuple[QuizKey, Message | None]:
    given, offered = reading.given, tuple(filter(None, map(row.text, quiz.offered)))
    kind = _type(row, quiz, words)
    if kind == "poll":
        unused = Message("tables.poll_answer", given=shorten(given)) if given else None
        return QuizKey(offered, None), unused
    if quiz.wrong and not kind:
        return _beside_wrong(row, quiz, words, place), None
    if not offered or quiz.wrong:
        if not kind and style == "letter" and given.upper() in [*LETTERS[: len(quiz.choices)]]:
            ways = {
                "letter-answer": Message("tables.as_typed", answer=given),
                "no-answer": Message("tables.no_answer"),
            }
            if readings.choose(place, Message("tables.no_choices", given=given), ways) == "no-answer":
                return QuizKey((), None), None
        return QuizKey((), given or None), None
    if kind or (len(offered) == 1 and not given):
        # These cells hold the accepted answers, which pupils must not see.
        own = () if not given or reading.by_position or reading.by_text else (given,)
        return QuizKey((), " / ".join(own + offered)), None
    if not given:
        if named := max(map(row.text, quiz.types), key=bool, default=""):
            raise refusal(place, Message("tables.type_without_key", type=shorten(named)))
        return QuizKey(offered, None), Message("tables.no_key")
    answer = reading.said(_right_places(reading, style, quiz, readings, place))
    return QuizKey(offered if len(offered) > 1 else (), answer), None


def quiz_keys(
    grid: SheetCells,
    quiz: QuizColumns,
    rows: list[Row],
    words: Vocabulary,
    readings: Readings,
    faults: SheetFaults,
) -> tuple[dict[int, QuizKey], list[Message]]:
    """The choices and right answer of each sound row, by its index, and warnings."""
    choosing = [row for row in rows if not _type(row, quiz, words)]
    first = None
    with faults.of_row(quiz.header.number):
        first = _first_number(grid, quiz, choosing, words, readings)
    if first is None:
        return {}, []
    meanings = [_meanings(row, quiz, words, first) for row in rows]
    style = _column_style(
        [each for row, each in zip(rows, meanings, strict=True) if not _type(row, quiz, words)], quiz
    )
    keys, warnings = {}, []
    for at, row in enumerate(rows):
        place = _key_place(grid, quiz, row)
        with faults.of_row(row.number):
            key, doubt = _key(row, meanings[at], style, quiz, words, readings, place)
            if (length := len(key.answer or "")) > LONGEST_TASK:
                raise refusal(place, Message("sheets.long_text", count=length, most=LONGEST_TASK))
            keys[at] = key
            warnings += [doubt.at(place)] if doubt else []
    return keys, warnings
