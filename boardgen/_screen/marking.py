"""How the player marks each task of a board: what is right, which keys it needs, and what to pick from."""

import re
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any

from boardgen._common.templates import template_names
from boardgen._common.wording import Wording, load_wording
from boardgen._screen.answer_kinds import Choices, Number, OneOf, Time, Words, answer_of
from boardgen._screen.distractors import OFFERED, near_numbers, near_times, other_words
from boardgen._screen.written_numbers import Marks, tidied
from boardgen._tasks.task import Task


def _marks(language: str | None, words: Wording) -> Marks:
    if language and language != words("language.code") and language in template_names("languages"):
        words = load_wording(language)
    return Marks(
        words("language.decimal"), words("language.thousands"), words("decks.money.cents", number="")
    )


def _keys(task: Task, answer: Number, on_board: set[str]) -> list[str]:
    """They go by the question and by the signs in all the board's answers, so that none gives this one away."""
    written = " ".join((tidied(task.as_read(task.text)), *(each.spelling for each in answer.accepted)))
    has_decimals = task.prompt == "how_much_money" or (not task.prompt and "." in on_board)
    has_fractions = re.search("[0-9]/[0-9]", written) and "decimal" not in answer.forms
    return [
        *(["-"] if "-" in on_board and not task.prompt else []),
        *([answer.marks.decimal] if has_decimals and "fraction" not in answer.forms else []),
        *(["/"] if has_fractions else []),
        *([" "] if has_fractions and task.prompt != "what_fraction" else []),
    ]


def _units(answer: Number) -> list[dict[str, Any]]:
    """The larger first, for 70p as for £4.02."""
    values = defaultdict(list)
    for each in sorted(answer.accepted, key=lambda each: abs(each.value)):
        values[each.before, each.after].append(str(each.value))
    return [{"before": before, "after": after, "values": own} for (before, after), own in values.items()]


def _picks(offered: list[str], random: Random) -> dict[str, Any]:
    shuffled = random.sample(offered, len(offered))
    return {"picks": shuffled, "pick": shuffled.index(offered[0])} if len(offered) > 1 else {}


def markings(tasks: Sequence[Task], words: Wording) -> dict[Task, dict[str, Any]]:
    """For each task that needs no person to judge it."""
    marks = {language: _marks(language, words) for language in {task.lang for task in tasks}}
    answers = {
        task: answer_of(
            task,
            marks[task.lang],
            task.lang or words("language.code"),
            is_clock=(task.picture or b"").startswith(b"clock"),
        )
        for task in tasks
    }
    numbers = [each for answer in answers.values() if isinstance(answer, Number) for each in answer.accepted]
    on_board = {sign for each in numbers for sign in each.spelling}
    same_question = defaultdict[tuple[str, bytes | None], list[str]](list)
    alike, all_words = defaultdict(list), []
    for task, answer in answers.items():
        if isinstance(answer, Words):
            alike[task.prompt, task.lang].append(answer)
            same_question[task.text, task.picture] += answer.accepted
            all_words.append(answer)

    def marking(task: Task) -> dict[str, Any] | None:
        random = Random(repr((task.text, task.answer)))
        match answer := answers[task]:
            case Choices():
                return {"kind": "choices"}
            case OneOf():
                return {"kind": "picks", "picks": answer.options, "pick": answer.right}
            case Number():
                return {
                    "kind": "number",
                    "units": _units(answer),
                    "decimal": answer.marks.decimal,
                    "keys": _keys(task, answer, on_board),
                    "forms": answer.forms,
                    "exactly": answer.exactly,
                    "retyped": answer.retyped,
                    **_picks(near_numbers(answer, random), random),
                }
            case Time():
                picks = _picks(near_times(answer, random), random)
                return {"kind": "time", "minutes": answer.minutes, "keys": [answer.separator], **picks}
            case Words():
                # A list may give one question twice, each time with another right answer.
                also = same_question[task.text, task.picture]
                right = Words(tuple(dict.fromkeys((*answer.accepted, *also))))
                offered = other_words(right, alike[task.prompt, task.lang], random)
                if len(offered) < OFFERED:
                    offered = other_words(right, all_words, random)
                return {
                    "kind": "word",
                    "words": right.accepted,
                    "strict": answer.is_strict,
                    "bare": answer.is_bare,
                    "loose": not task.prompt,
                    **_picks(offered, random),
                }
        return None

    return {
        task: {key: value for key, value in own.items() if value or key == "pick"}
        for task in answers
        if (own := marking(task))
    }
