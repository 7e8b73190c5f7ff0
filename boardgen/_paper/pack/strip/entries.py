"""What a strip says: each task with its answer, in sections that follow the board's rows."""

import re
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from boardgen._board.board import GameBoard
from boardgen._board.track import Track
from boardgen._drawing.text.fonts import Font
from boardgen._paper.board_facts import has_answers, has_spare_cards
from boardgen._paper.pack.cards import wording_of
from boardgen._paper.pack.strip.ten_frames import dots_for
from boardgen._tasks.task import Task
from boardgen._themes.look import Look

_MOST_TYPED_LINES = 4
#: In reading and spelling, a word that means the same is wrong.
_EXACT_PROMPTS = ("read_the_word", "missing_sound")
_WORD = re.compile(r"[^\W\d]{2}")
#: In a narrow cell, 0,12 zł must not be parted.
_BEFORE_UNIT = re.compile(r"(?<=\d) (?=[^\W\d]{1,2}\b|[€£%])")
#: A strip with more panels than this puts neighbouring rows that have few tasks on one panel.
_MOST_PANELS, _FEW_TASKS = 8, 5


@dataclass(frozen=True)
class Entry:
    #: Its square, or its place among the spare tasks.
    number: int
    text: str
    answer: str
    picture: bytes | None
    #: The answer as a number of dots, for a child who cannot read it.
    dots: int | None
    #: A spare task that is printed nowhere else, so it is never shortened.
    is_asked_from_strip: bool
    is_spare: bool = False
    #: To tick when it has been asked.
    has_box: bool = False

    @property
    def label(self) -> str:
        return f"+{self.number}" if self.is_asked_from_strip else str(self.number)


@dataclass(frozen=True)
class Section:
    """Entries that start a new panel. `numbers` are all the squares of the row, with a task or without.

    The panel of `stars` has no entries, and a number for each player.
    """

    kind: Literal["squares", "spares", "pile", "stars"]
    numbers: range
    entries: tuple[Entry, ...]


def has_strip(board: GameBoard) -> bool:
    return has_answers(board) or (bool(board.pile) and not has_spare_cards(board))


def has_word_answers(board: GameBoard) -> bool:
    """Words can be put in more ways than one, and take a reader to check."""
    asked = (task for task in board.tasks if task.is_exercise and task.prompt not in _EXACT_PROMPTS)
    answers = (task.answer or "" for task in asked if not task.lettered_choices)
    return any(_WORD.search(answer) and not answer[0].isdigit() for answer in answers)


def rows_of(track: Track) -> list[range]:
    """The straight stretches of the track. A short one, as at a trail's bend, joins the next."""
    if track.is_plain:
        return [
            track.numbers[first : first + track.columns] for first in range(0, track.squares, track.columns)
        ]
    rows, longest = [range(1, 2)], max(track.columns, _FEW_TASKS) + 1
    for _, stretch in groupby(track.numbers[1:], lambda square: track.step_after(square - 1)):
        squares = list(stretch)
        if len(rows[-1]) == 1 or len(rows[-1]) + len(squares) <= longest:
            rows[-1] = range(rows[-1].start, squares[-1] + 1)
        else:
            rows.append(range(squares[0], squares[-1] + 1))
    return rows


def _in_few_lines(text: str) -> str:
    return text if text.count("\n") < _MOST_TYPED_LINES else " ".join(text.split())


def _entry(task: Task, number: int, look: Look, with_dots: bool, is_whole: bool = False) -> Entry:
    text, answer = _in_few_lines(task.text), _in_few_lines(task.keyed_answer)
    if is_whole:
        question, choices = _in_few_lines(wording_of(task, look.words)), task.lettered_choices
        text = "\n".join(filter(None, (question, choices.replace("\n", "    "))))
    elif task.picture and text == answer:
        text = ""
    answer = answer if task.has_formulas else _BEFORE_UNIT.sub("\xa0", answer)
    return Entry(number, text, answer, task.picture, dots_for(answer) if with_dots else None, is_whole)


def _thin_rows_joined(rows: list[Section]) -> list[Section]:
    most, joined = max(_FEW_TASKS, *(len(row.entries) for row in rows)), rows[:1]
    for row in rows[1:]:
        last = joined[-1]
        if len(last.entries) + len(row.entries) <= most:
            numbers = range(last.numbers.start, row.numbers.stop)
            joined[-1] = Section("squares", numbers, last.entries + row.entries)
        else:
            joined.append(row)
    return joined


def sections_of(board: GameBoard, look: Look, with_dots: bool) -> list[Section]:
    on_board = board.task_on if has_answers(board) else {}
    asked = {
        at: replace(_entry(task, at, look, with_dots), has_box=bool(board.pile))
        for at, task in on_board.items()
    }
    sections = [
        Section("squares", row, entries)
        for row in rows_of(board.track)
        if (entries := tuple(asked[at] for at in row if at in asked))
    ]
    for_pile = 2 if board.pile and not board.is_full else 0
    if len(sections) + for_pile > _MOST_PANELS:
        sections = _thin_rows_joined(sections)
    if pile := board.pile:
        on_cards = has_spare_cards(board)
        spares = (
            replace(_entry(task, place, look, with_dots, not on_cards), is_spare=True, has_box=not on_cards)
            for place, task in enumerate(pile, 1)
        )
        sections.append(Section("pile" if on_cards else "spares", range(1, len(pile) + 1), tuple(spares)))
    if board.rules.play_for:
        sections.append(Section("stars", range(1, (board.rules.teams or board.players) + 1), ()))
    return sections


def opening_words(text: str, font: Font, letters: int) -> str:
    """About so many letters of the text, ending between words and never inside a formula or a sum."""
    if len(text) <= letters or not any(map(str.isalpha, text)):
        return text
    kept, *rest = font.suiting(text).pieces(" ".join(text.split("\n")))
    for piece in rest:
        if len(kept + piece.rstrip()) > letters:
            return kept.rstrip(" ,;:") + "…"
        kept += piece
    return kept


def in_figures(section: Section) -> Section:
    """Without the pictures that only repeat an answer in figures, such as a clock beside its time."""

    def is_repeated(entry: Entry) -> bool:
        return entry.answer[:1].isdigit() and entry.dots is None and not entry.is_asked_from_strip

    entries = (replace(entry, picture=None) if is_repeated(entry) else entry for entry in section.entries)
    return replace(section, entries=tuple(entries))


def shortened(section: Section, font: Font, letters: int) -> Section:
    """With only the opening words of the questions that also stand in a square or on a card."""
    if section.kind == "spares":
        return section
    entries = (replace(entry, text=opening_words(entry.text, font, letters)) for entry in section.entries)
    return replace(section, entries=tuple(entries))
