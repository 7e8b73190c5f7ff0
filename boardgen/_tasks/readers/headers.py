"""The words that sheets use, in every language, and the row that names the columns."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from boardgen._common.templates import template_names
from boardgen._common.wording import Wording, load_wording
from boardgen._tasks.readers.table import HEAD_ROWS, Row
from boardgen._tasks.task import Kind

#: What choices are counted with.
LABELS = ("123456789", "abcdefghi", "абвгде")
_QUIZ_ROLES = {
    "right": "answer",
    "by_position": "answer",
    "by_text": "answer",
    "wrong": "wrong",
    "type": "type",
    "aside": "aside",
    "link": "link",
}
#: Headings in languages that boardgen does not print. Unknown, a header would become the first task.
_OTHER_HEADINGS = {
    "task": ("otázka", "вопрос", "domanda", "pergunta", "vraag", "ερώτηση", "שאלה"),
    "answer": (
        "odpověď",
        "odpoveď",
        "ответ",
        "risposta",
        "resposta",
        "antwoord",
        "réponse",
        "απάντηση",
        "תשובה",
    ),
}
#: How a heading says where its numbers start: `0-3`, `zero-based`, `from 1`, `A = 0`, `0, 1, 2 or 3`.
_COUNTING = re.compile(
    r"(?i)(?<![^\W_])(?:([01]) ?(?:[-–—…,/]|\.\.+|to|do|bis|or) ?[1-8]|([01]|zero|one)[-_ ]?(?:based|index\w*)"
    r"|(?:from|(?:starts?|starting) (?:at|with)|od|ab|desde|från|від|(?:a|first) ?=) ?([01]|zer[oa])"
    r"|([01]) ?(?:=|for|is) ?(?:a|first))(?![^\W_])"
)


def fold(word: str) -> str:
    """Normalises a word for comparison, so that `Odpowiedź (opcjonalnie):` equals `ODPOWIEDZ`."""
    bare = re.sub(r"\(.*\)", "", word[:80]).casefold().replace("ł", "l")
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", bare)))


def folded_words(text: str) -> list[str]:
    composed = unicodedata.normalize("NFC", text)
    return [fold(word) for word in re.findall(r"[0-9]+|[^\W0-9_]+", composed)]


def heading(text: str) -> str:
    """Folded, without a hint such as the one in `Answer 1 - max 75 characters`."""
    return fold(re.split(r"\s[-–—]\s|\smax\b|[(（\[]|\n(?=\W*[^\W\d]{2})", text[:80], maxsplit=1)[0])


def first_position(text: str) -> int | None:
    """The number of the first choice, if the heading gives it."""
    if found := _COUNTING.search(text):
        return int(next(filter(None, found.groups())).lower() in ("1", "one"))
    return None


def place_of(label: str) -> int | None:
    """A choice's place from 1, by its number or letter."""
    found = (alphabet.find(label) for alphabet in LABELS if len(label) == 1)
    return next((at + 1 for at in found if at >= 0), None)


@dataclass(frozen=True)
class Vocabulary:
    """Folded words, with the column or kind that each one names."""

    columns: dict[str, str]
    kinds: dict[str, Kind]
    months: frozenset[str]
    effects: dict[str, str]
    #: Words that count only in the right company, by what they mean there.
    cues: dict[str, frozenset[str]]
    languages: dict[str, str]
    #: The code of the language of the print.
    language: str

    def roles(self, row: Row) -> dict[int, str]:
        named = self.plain_roles(row)
        return self._quiz_roles(row) or named | self._card_roles(row, named)

    def plain_roles(self, row: Row) -> dict[int, str]:
        words = {column: fold(cell.text) for column, cell in row.cells.items()}
        named = {column: self.columns[word] for column, word in words.items() if word in self.columns}
        return _without_question_numbers(row, named)

    def choice_label(self, text: str) -> str:
        """The `b` of `Option B`."""
        return self._known(text)[-1:]

    def _known(self, text: str) -> str:
        uncounted = heading(_COUNTING.sub("", text))
        # Programs head their key `answer_index` or `correctIndex`.
        key = re.sub("(?:index|idx)$", "", uncounted)
        if self._quiz_role(whole := fold(text)):
            return whole
        return key if self._quiz_role(key) == "answer" else heading(text)

    def _quiz_role(self, word: str) -> str | None:
        if word in self.columns:
            return self.columns[word]
        for cue, role in _QUIZ_ROLES.items():
            if word in self.cues[cue]:
                return role
        if place_of(word[-1:]):
            if len(word) == 1 or word[:-1] in self.cues["choice"]:
                return "choice"
            if word[:-1] in self.cues["wrong"]:
                return "wrong"
        return None

    def _quiz_roles(self, row: Row) -> dict[int, str]:
        """The columns' roles if the row is the header of a multiple-choice table; otherwise empty."""
        if len(row.cells) < 3:
            return {}
        words = {column: self._known(cell.text) for column, cell in row.cells.items()}
        named = {column: role for column, word in words.items() if (role := self._quiz_role(word))}
        roles = list(named.values())
        labels = [words[column] for column in named if named[column] == "choice"]
        if all(len(label) == 1 for label in labels):
            # Bare letters and digits are common in tasks too.
            in_order = [*map(place_of, labels)] == [*range(1, len(labels) + 1)]
            after_task = bool(labels) and "task" in roles[: roles.index("choice")]
            is_whole = {*map(place_of, labels)} == {*range(1, len(labels) + 1)}
            is_keyed = is_whole and "answer" in roles and ("task" in roles or "".join(labels).isalpha())
            if not is_keyed and not (in_order and (after_task or len(labels) > 2)):
                named, labels = {column: role for column, role in named.items() if role != "choice"}, []
        if "task" not in roles:
            fronts = [column for column, word in words.items() if word in self.cues["front"]]
            named |= dict.fromkeys(fronts[:1], "task")
        has = set(named.values())
        beside_wrong = {"answer", "wrong"} <= has and ("task" in has or roles.count("wrong") > 1)
        if beside_wrong or (len(labels) > 1 and has & {"task", "answer"}):
            return _without_question_numbers(row, named)
        return {}

    def _is_short_for_number(self, text: str) -> bool:
        """`Nr` counts rows, whereas `Number` may head the tasks."""
        return text == "#" or (len(fold(text)) < 4 and fold(text) in self.cues["number"])

    def _card_roles(self, row: Row, named: dict[int, str]) -> dict[int, str]:
        """The columns' roles under flashcard headings. One such word alone is a word to learn."""
        words = {column: fold(cell.text) for column, cell in row.cells.items() if column not in named}
        spoken: dict[str, int] = {}
        for column, word in words.items():
            if word in self.languages:
                spoken.setdefault(self.languages[word], column)
        languages = list(spoken.values())

        def side(role: str, cue: str) -> int | None:
            found = [column for column in named if named[column] == role]
            found += [column for column, word in words.items() if word in self.cues[cue]]
            return found[0] if found else languages.pop(0) if languages else None

        task, answer = side("task", "front"), side("answer", "back")
        pictures = [column for column in named if named[column] == "picture"]
        if pictures and task in words and answer is None:
            return {task: "answer" if pictures[0] < task else "task"}
        first = min(row.cells, default=0)
        if task in words and answer is None and self._is_short_for_number(row.text(first)):
            return {first: "number", task: "task"}
        return {} if task is None or answer is None else {task: "task", answer: "answer"}


def _without_question_numbers(row: Row, named: dict[int, str]) -> dict[int, str]:
    """`Question #` beside `Question Text` only counts the rows."""
    tasks = [column for column in named if named[column] == "task"]
    counting = [column for column in tasks if "#" in row.text(column)]
    return named if counting == tasks else {c: role for c, role in named.items() if c not in counting}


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
    tables = [language.raw("task_sheet.cues") for language in languages]
    cues = {cue: frozenset(fold(word) for table in tables for word in table[cue]) - {""} for cue in tables[0]}
    answers = (word for language in languages for word in language.raw("task_sheet.columns.answer")[:2])
    cues["answers"] = frozenset(map(fold, answers))
    columns, kinds = meanings("task_sheet.columns"), meanings("task_sheet.kinds")
    columns = {fold(word): role for role, words in _OTHER_HEADINGS.items() for word in words} | columns
    return Vocabulary(
        columns, kinds, months, effects, cues, meanings("task_sheet.languages"), wording("language.code")
    )


def _heads_cards(head: Sequence[Row], index: int) -> bool:
    """Whether `front, back` is a flashcard header. Amid a list it is a pair to learn or a plain task."""
    row, above, below = head[index], head[:index], head[index + 1 :]
    on_top = all(len(other.cells) < len(row.cells) for other in above)
    set_apart = 0 < index < 3 and row.number > above[-1].number + 1
    return (on_top or set_apart) and 2 * sum(
        max(len(other.cells), other.width) > 1 for other in below
    ) >= len(below)


def _gives_kinds(rows: Sequence[Row], words: Vocabulary) -> bool:
    """Whether the first row's `question` is its kind, like those below it, and no heading."""
    column = min(words.plain_roles(rows[0]))
    texts = [row.text(column) for row in rows if row.text(column)]
    return column > min(rows[0].cells) and len(texts) > 1 and all(fold(text) in words.kinds for text in texts)


def find_header(rows: Sequence[Row], words: Vocabulary) -> int | None:
    """The header's index. A lone known word further down is a task that happens to be that word."""
    head = rows[:HEAD_ROWS]
    named = [set(words.roles(row).values()) for row in head]
    for index, roles in enumerate(named):
        plain = set(words.plain_roles(head[index]).values())
        if len(roles) > 1 and (len(plain) > 1 or roles & {"choice", "wrong"} or _heads_cards(head, index)):
            return index
        named[index] = plain
    first_wide = next((index for index, row in enumerate(head) if len(row.cells) > 1), None)
    if first_wide is not None and named[first_wide] & {"task", "answer"}:
        return None if _gives_kinds(head[first_wide:], words) else first_wide
    for index, row in enumerate(head[: 4 if first_wide is None else first_wide]):
        set_apart = index < 2 or row.number > head[index - 1].number + 1
        if set_apart and named[index] & {"task", "picture"}:
            return index
    return None
