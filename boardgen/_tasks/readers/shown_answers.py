"""Finds what may be an answer within a task's own text, and asks before a pupil's page shows it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.maths_markup import FORMULA, stored_formula
from boardgen._tasks.readers.quizzes.word_pairs import is_sum
from boardgen._tasks.readers.sentence_cues import DEED, GOES_ON, MOVE, QUESTION, REPLY, is_instruction
from boardgen._tasks.readings import Readings
from boardgen._tasks.task import Task

#: A task's text, and the answer that was in it.
Sides = tuple[str, str]

_BLANK = re.compile(
    r"[□☐▢⬜◻○◯?…]|(?<!\w)_|__|\.\.\.|[(\[]\s*+[)\]]|\\(?:square|Box|boxed|underline|_|[lc]?dots)"
)
_UNKNOWN = re.compile(r"(?<![^\W\d])[^\W\d](?![^\W\d])")
#: Letters that are no unknowns: a times sign, a LaTeX command, a unit.
_NO_UNKNOWN = re.compile(
    r"(?<=[\d)]) ?[xX] ?(?=[\d(])|\\[a-zA-Z]++|(?<=\d) [mglhsrp]\b|(?<=[^\W\d] )a(?= \w)"
)
_BRACKETED = re.compile(r"(?s)(.*?\S)\s*+[(\[]([^()\[\]]*+)[)\]]\.?")
_DASH = re.compile(r"\s(?:--?|[–—]|\|)\s|\s?(?:->|=>|→|::|;;|\|\||##|\t)\s?|(?<=[^\W\d]{2})—(?=\w)")
_LABELLED = re.compile(r"(?is)(.*?\S)\s++([(\[])?(?:answer|ans|odpowiedź|odp|vastaus)\.? ?:\s*+(\S.*)")
#: Fractions and powers, which regular expressions count as letters.
_NUMERAL = re.compile("[¼-¾⅐-⅞¹²³⁰-⁹₀-₉]")
_VERDICT = re.compile(r"(?is)(.*[.!])\s++(true|false|prawda|fałsz|totta|tarua)\.?")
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
    if asked[-1] in "?=":
        return asked, inside
    if not text[found.end(1)].isspace() or asked[-1] in "-+−×*·÷:/" or MOVE.match(asked):
        return None
    is_sum_alone = not re.search(r"[^\W\d]{2}", found[1]) and re.search(r"\d ?[-+−×x*÷:/].*[\d)]$", found[1])
    is_gapped = _BLANK.search(asked)  # As in `She ___ (go)`, the brackets give the word to put in.
    is_statement = (asked[-1] == "." or (is_usual and not DEED.match(asked))) and not is_gapped
    return (asked, inside) if is_statement or is_sum_alone or QUESTION.match(asked) else None


def _after_question(text: str, is_usual: bool) -> Sides | None:
    masked = _masked(text)
    end = masked.rfind("?") + 1
    asked, rest = text[:end], text[end:]
    # In `3 + ? = 7` the mark is a gap, and after a quoted question the sentence goes on.
    ends_question = re.search(r"[\w)\]%°\"”'’.…=] ?\?$", masked[:end])
    if not ends_question or re.match(r"[\"”'’»)]|\s*+[-+×*÷=<>] ?[\d(].*=", rest):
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
    if (
        offers_choices
        or "\n" in rest
        or (is_instruction(rest) and (is_sentence or (" " in rest and not is_usual)))
    ):
        return None
    is_reply = not is_sentence or len(rest.split()) <= 3 or REPLY.match(rest)
    return (asked, rest) if is_usual or is_reply else None


def _after_equals(text: str, is_usual: bool) -> Sides | None:
    if _BLANK.search(text) or DEED.match(text) or QUESTION.match(text) or "=" not in text:
        return None
    left, _, right = (side.strip() for side in text.rpartition("="))
    if not left or not re.search(r"\w", right) or left[-1] in "<>!" or right[0] in "<>":
        return None
    if re.search(r"[.,;:] +[^\W\d]{2}", right) or re.search(
        r"(?i)\b(?:if|when|for|gdy|dla|jeśli|kun|jos)\b", left
    ):
        return None
    has_unknown = _UNKNOWN.search(_NO_UNKNOWN.sub(" ", _NUMERAL.sub("0", text)))
    if (
        has_unknown
        and not re.search(r"[^\W\d]{3}", _NO_UNKNOWN.sub(" ", right))
        and (is_sum(left, right) or "=" not in _masked(text))
    ):
        return None
    for formula in FORMULA.finditer(text):
        before, sign, after = formula[formula.lastindex or 0].rpartition("=")
        if sign and "=" not in text[formula.end() :]:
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
    if not marks or (len(marks) > 1 and not QUESTION.match(text)):
        return None
    left, right = text[: marks[-1].start()].strip(), text[marks[-1].end() :].strip()
    if (MOVE.match(left) and " " in left) or GOES_ON.match(right) or _BLANK.search(right):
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


def _after_label(text: str, is_usual: bool) -> Sides | None:
    if verdict := _VERDICT.fullmatch(text):
        return verdict[1], verdict[2]
    if not (found := _LABELLED.fullmatch(text)) or _BLANK.search(found[3]):
        return None
    return found[1], found[3].rstrip(".").removesuffix(")").removesuffix("]") if found[2] else found[3]


#: Each takes a text and whether most of the file's tasks have this form, which makes a weak sign count.
_FINDERS: dict[str, Callable[[str, bool], Sides | None]] = {
    "label": _after_label,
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


def _is_split(form: str, first: Task, sides: Sides, count: int, name: str, readings: Readings) -> bool:
    doubt = Message("texts.may_show_answer", text=shorten(first.text, 100), count=count)
    ways = {
        f"split-{form}": Message("texts.as_split", task=shorten(sides[0]), answer=shorten(sides[1])),
        f"keep-{form}": Message("texts.as_whole"),
    }
    return readings.choose(first.text_place or name, doubt, ways) == f"split-{form}"


def _with_next_lines(tasks: Sequence[Task], name: str, readings: Readings) -> list[Task]:
    """In a list that takes turns between a question and a bare phrase, the phrases may be the answers."""
    places = [
        at
        for at, (task, below) in enumerate(pairwise(tasks))
        if task.text.endswith(("?", "="))
        and not (task.answer or below.answer or below.picture or below.effect)
        and below.kind == "question"
        and not below.text.endswith(("?", "="))
        and not (is_instruction(below.text) and (" " in below.text or below.text.endswith((".", "!"))))
    ]
    if len(places) < 2 or 2 * len(places) < _MOST * len(tasks):
        return list(tasks)
    first, below = tasks[places[0] : places[0] + 2]
    shown = replace(first, text=f"{first.text} {below.text}")
    if not _is_split("next-line", shown, (first.text, below.text), len(places), name, readings):
        return list(tasks)
    answered = {at: replace(tasks[at], answer=tasks[at + 1].text) for at in places}
    return [answered.get(at, task) for at, task in enumerate(tasks) if at - 1 not in answered]


def without_shown_answers(tasks: Sequence[Task], name: str, readings: Readings) -> tuple[Task, ...]:
    settled = _with_next_lines(tasks, name, readings)
    kept: dict[int, str] = {}
    for form, find in _FINDERS.items():
        # In `3 + 4 = [7]` two forms point at one answer, and the teacher is asked once.
        doubtful = _doubtful(settled, find).items()
        found = {at: sides for at, sides in doubtful if kept.get(at) != sides[1].strip("()[]")}
        if not found:
            continue
        at, sides = next(iter(found.items()))
        is_split = _is_split(form, settled[at], sides, len(found), name, readings)
        for at, (asked, answer) in found.items():
            if is_split:
                task = settled[at]
                settled[at] = replace(task, text=asked, answer=answer, answer_place=task.text_place)
            else:
                kept[at] = answer.strip("()[]")
    return tuple(settled)
