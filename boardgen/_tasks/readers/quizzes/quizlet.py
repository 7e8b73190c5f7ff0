"""Quizlet's exports quote nothing, so a definition may hold the separator or run over several lines."""

import re
from collections.abc import Sequence
from dataclasses import replace

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.readers.sentence_cues import is_instruction
from boardgen._tasks.readers.written_tasks import WrittenTask, line_place, numbered_lines
from boardgen._tasks.readings import Readings

#: Prose has a space after its commas, and Quizlet's separator has none.
TIGHT_COMMA = re.compile(r",(?![ \xa0\u202f])")


def _may_go_on(above: WrittenTask, card: WrittenTask) -> bool:
    """Whether a line with no answer may be the rest of the answer above, and is not plainly a task."""
    is_task = card.text.endswith(("?", "=")) or (card.text[:1].isupper() and is_instruction(card.text))
    return (
        bool(above.answer) and not card.answer and not is_task and bool(re.search(r"[^\W\d]{2}", card.text))
    )


def with_whole_answers(cards: Sequence[WrittenTask], readings: Readings) -> list[WrittenTask]:
    joined: list[WrittenTask] = []
    for card in cards:
        if joined and _may_go_on(above := joined[-1], card):
            doubt = Message("texts.may_go_on", text=shorten(card.text))
            ways = {
                "join-lines": Message("texts.as_rest", task=shorten(above.text)),
                "own-tasks": Message("texts.as_own_task"),
            }
            if readings.choose(card.place, doubt, ways) == "join-lines":
                joined[-1] = replace(above, answer=f"{above.answer}\n{card.text}")
                continue
        joined.append(card)
    return joined


def _comma_sides(line: str) -> list[str]:
    sides = TIGHT_COMMA.split(line)
    return sides if len(sides) > 1 or line.count(",") != 1 or line[0].isupper() else line.split(",")


def unquoted_cards(text: str, name: str, mark: str, readings: Readings) -> list[WrittenTask] | None:
    """The cards of a text without a header, or None if reading it as a table cuts no definition."""
    if re.search(rf'(?m)(?:^|{mark}) *+"[^"]*+" *+(?:{mark}|$)', text):
        return None
    lines = [(number, line) for number, line in numbered_lines(text, name) if line.strip(f"{mark} ")]
    split = [_comma_sides(line) if mark == "," else line.split(mark) for _, line in lines]
    if not split or len(split[0]) < 2:
        return None
    if wide := any(len(sides) > 2 for sides in split):
        is_even = len({len(sides) for sides in split}) == 1
        if mark != "," or is_even or name.lower().endswith(".csv"):
            return None
        number, line = max(lines, key=lambda one: len(TIGHT_COMMA.findall(one[1])))
        term, rest = TIGHT_COMMA.split(line, 1)
        ways = {
            "first-comma": Message("texts.as_split", task=shorten(term), answer=shorten(rest)),
            "every-comma": Message("texts.as_columns"),
        }
        if readings.choose(line_place(name, number), Message("texts.many_commas"), ways) == "every-comma":
            return None
    cards = [
        WrittenTask(line_place(name, number), sides[0].strip(), mark.join(sides[1:]).strip())
        for (number, _), sides in zip(lines, split, strict=True)
    ]
    is_cut = wide or (mark == "," and any("," in card.text + card.answer for card in cards))
    has_loose_lines = any(len(sides) == 1 for sides in split) and not name.lower().endswith((".csv", ".tsv"))
    whole = with_whole_answers(cards, readings) if has_loose_lines else cards
    return whole if is_cut or len(whole) < len(cards) else None
