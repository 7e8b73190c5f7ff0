"""Finds what may be an answer within a task's own text, and asks before a pupil's page shows it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.maths_markup import FORMULA, stored_formula
from boardgen._tasks.readers.quizzes.word_pairs import is_sum
from boardgen._tasks.readers.sentence_cues import DEED, GOES_ON, QUESTION, is_instruction
from boardgen._tasks.readings import Readings
from boardgen._tasks.task import Task

#: A task's text, and the answer that was in it.
Sides = tuple[str, str]

_BLANK = re.compile(
    r"[□☐▢⬜◻○◯?…]|(?<!\w)_|__|\.\.\.|[(\[]\s*+[)\]]|\\(?:square|Box|boxed|underline|_|[lc]?dots)"
)
_UNKNOWN = re.compile(r"(?<![^\W\d])[^\W\d](?![^\W\d])")
#: Letters that are no unknowns: a times sign, a LaTeX command, a unit.
_NO_UNKNOWN = re.compile(r"(?<=[\d)]) ?[xX] ?(?=[\d(])|\\[a-zA-Z]++|(?<=\d) [mglhs]\b|(?<=[^\W\d] )a(?= \w)")
_BRACKETED = re.compile(r"(?s)(.*?\S)\s*+[(\[]([^()\[\]]*+)[)\]]\.?")
_DASH = re.compile(r"\s(?:--?|[–—]|\|)\s|\s?(?:->|=>|→|::|;;|\|\||##|\t)\s?|(?<=[^\W\d]{2})—(?=\w)")
_MOST = 0.7


def _masked(text: str) -> str:
    """The text with each formula as a number of the same length, so that nothing is split inside one."""
    return FORMULA.sub(lambda found: "0" * len(found[0]), text)


def _in_brackets(text: str, is_usual: bool) -> Sides | None:
    if not (found := _BRACKETED.fullmatch(_masked(text))) or not re.search(r"[^\W_]", found[2]):
        return None
    asked, inside = text[: found.end(1)], text[found.start(2) : found.end(2)].strip()
    is_note = re.fullmatch(
        r"(?i)\d+ ?(?:points?|pts?|marks?|pkt|p)\.?|.*[^\W\d](?:/| or | czy | vai )\D+", inside
    )
    if is_note or inside.endswith("?") or (" " in inside and is_instruction(inside)):
        return None
    is_sum_alone = not re.search(r"[^\W\d]{2}|[-+−×*·÷:/]$", found[1]) and re.search(
        r"\d ?[-+−×x*÷:/]", found[1]
    )
    is_statement = is_usual and not DEED.match(asked) and not _BLANK.search(asked)
    is_spaced = text[found.end(1)].isspace()
    if asked[-1] in "?=" or (is_spaced and (is_statement or QUESTION.match(asked) or is_sum_alone)):
        return asked, inside
    return None


def _after_question(text: str, is_usual: bool) -> Sides | None:
    masked = _masked(text)
    end = masked.rfind("?") + 1
    asked, rest = text[:end], text[end:]
    # In `3 + ? = 7` the mark is a gap, and after a quoted question the sentence goes on.
    if not re.search(r"(?:[\w)\]%°\"”'’.…] ?|= ?)\?$", masked[:end]) or re.match(
        r"[\"”'’»)]|\s*+[-+×*÷=<>] ?[\d(].*=", rest
    ):
        return None
    if not re.search(r"[^\W\d]{2}|=", masked[:end]) and "=" in rest:
        return None
    rest = re.sub(r"^\s*+(?:[-–—:=→]\s|->|=>)?\s*+", "", rest)
    if not re.search(r"[^\W_]", rest) or rest[0] in "([" or _BLANK.search(rest) or GOES_ON.match(rest):
        return None
    is_sentence = rest[-1] in ".!"
    offers_choices = re.search(
        r"(?i)\w (?:or|czy|vai) \w|(?:^|\s)a[.)]\s.*\sb[.)]\s", rest.replace("\n", " ")
    )
    if offers_choices or "\n" in rest or (is_instruction(rest) and (is_sentence or " " in rest)):
        return None
    return (asked, rest) if is_usual or not is_sentence or len(rest.split()) <= 3 else None


def _after_equals(text: str, is_usual: bool) -> Sides | None:
    if _BLANK.search(text) or DEED.match(text) or QUESTION.match(text) or text.count("=") != 1:
        return None
    left, _, right = (side.strip() for side in text.partition("="))
    if not left or not re.search(r"\w", right) or left[-1] in "<>!" or right[0] in "<>":
        return None
    if re.search(r"[.,;:] +[^\W\d]{2}", right) or re.search(
        r"(?i)\b(?:if|when|for|gdy|dla|jeśli|kun|jos)\b", left
    ):
        return None
    has_unknown = _UNKNOWN.search(_NO_UNKNOWN.sub(" ", text))
    if (
        has_unknown
        and not re.search(r"[^\W\d]{3}", _NO_UNKNOWN.sub(" ", right))
        and (is_sum(left, right) or "=" not in _masked(text))
    ):
        return None
    for formula in FORMULA.finditer(text):
        before, sign, after = formula[formula.lastindex or 0].partition("=")
        if sign:
            asked = text[: formula.start()] + (stored_formula(before) if before.strip() else "")
            answer = (stored_formula(after) if after.strip() else "") + text[formula.end() :]
            return (asked.strip(), answer.strip()) if asked.strip() and answer.strip() else None
    return left, right


def _after_dash(text: str, is_usual: bool) -> Sides | None:
    masked = _masked(text)
    marks = [
        mark
        for mark in _DASH.finditer(masked)
        if masked[: mark.start()].strip()
        and masked[mark.end() :].strip()
        and (mark[0].strip() not in ("-", "–") or not _is_minus(masked[: mark.start()], masked[mark.end() :]))
    ]
    if len(marks) != 1:
        return None
    left, right = text[: marks[0].start()].strip(), text[marks[0].end() :].strip()
    if (DEED.match(left) and " " in left) or GOES_ON.match(right) or _BLANK.search(right):
        return None
    if " " in right and is_instruction(right):
        return None
    is_sentence = right[-1] in ".!" and left[-1] not in ".!?"
    if is_sentence and not QUESTION.match(left) and (is_instruction(left) or not is_usual):
        return None
    return left, right


def _is_minus(left: str, right: str) -> bool:
    """`How many days are in 1 week - 7` has a number on each side, but a word before the dash."""
    return is_sum(left, right) and not (
        len(left.split()) > 3 and re.search(r"[^\W\d]{3}$", left) and " " not in right
    )


def _after_colon(text: str, is_usual: bool) -> Sides | None:
    masked = _masked(text)
    if not is_usual or masked.count(": ") != 1:
        return None
    left, right = text[: masked.index(": ")].strip(), text[masked.index(": ") + 2 :].strip()
    if not re.search(r"[^\W\d]{2}", left) or is_sum(left, right) or _BLANK.search(right):
        return None
    is_task = is_instruction(right) or right[-1] in ".!" or re.search(r"\d ?[-+−×x*÷:] ?\d", right)
    return (
        None
        if is_task or DEED.match(left) or (is_instruction(left) and len(left.split()) < 3)
        else (left, right)
    )


#: Each takes a text and whether most of the file's tasks have this form, which makes a weak sign count.
_FINDERS: dict[str, Callable[[str, bool], Sides | None]] = {
    "brackets": _in_brackets,
    "question": _after_question,
    "dash": _after_dash,
    "equals": _after_equals,
    "colon": _after_colon,
}


def _doubtful(tasks: Sequence[Task], find: Callable[[str, bool], Sides | None]) -> dict[int, Sides]:
    found = {
        at: sides
        for at, task in enumerate(tasks)
        if task.kind == "question"
        and not task.choices
        and (not task.answer or task.answer in task.text)
        and (sides := find(task.text, True))
        and task.answer in (None, sides[1])
    }
    # In `Spell: frog`, `Spell: duck` the first part is an instruction.
    is_varied = len({asked for asked, _ in found.values()}) > max(1, len(found) / 2)
    if is_varied and len(found) >= _MOST * len(tasks):
        return found
    return {at: sides for at, sides in found.items() if find(tasks[at].text, False)}


def without_shown_answers(tasks: Sequence[Task], name: str, readings: Readings) -> tuple[Task, ...]:
    settled = list(tasks)
    for form, find in _FINDERS.items():
        if not (found := _doubtful(settled, find)):
            continue
        at, (asked, answer) = next(iter(found.items()))
        first = settled[at]
        doubt = Message("texts.may_show_answer", text=shorten(first.text, 100), count=len(found))
        ways = {
            f"split-{form}": Message("texts.as_split", task=shorten(asked), answer=shorten(answer)),
            f"keep-{form}": Message("texts.as_whole"),
        }
        if readings.choose(first.text_place or name, doubt, ways) == f"split-{form}":
            for at, (asked, answer) in found.items():
                settled[at] = replace(
                    settled[at], text=asked, answer=answer, answer_place=settled[at].text_place
                )
    return tuple(settled)
