"""Hidden text and footnotes. Neither is printed unasked, since either may be the answer."""

import re

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.readers.documents.listed_questions import split_answer
from boardgen._tasks.readers.documents.outline import CHOICE
from boardgen._tasks.readers.documents.word_text import END, HIDDEN, NOTE
from boardgen._tasks.readers.headers import Vocabulary
from boardgen._tasks.readers.written_tasks import GAP
from boardgen._tasks.readings import Readings
from boardgen._tasks.task import AND_ALSO

_TICK = re.compile(rf"{HIDDEN}\s*+([*✓✔✅]|\((?:correct|poprawna|oikein)\))\s*+{END}")
_ASIDE = re.compile(f"([{HIDDEN}{NOTE}])([^{END}]*+){END}")


def with_ticks(line: str, place: Message, readings: Readings) -> str:
    """A line of choices, with a hidden mark of the right one shown as if it were typed."""

    def shown(found: re.Match[str]) -> str:
        if _chosen(found[1], False, place, readings) == "out":
            return ""
        return "*" if CHOICE.match(line, found.end()) and not found[0][1].isspace() else " ✓ "

    return _TICK.sub(shown, line)


def revealed(text: str) -> str:
    """With its hidden text, for the key."""
    return re.sub(f"{HIDDEN}([^{END}]*+){END}", r"\1", text)


def without_asides(text: str) -> str:
    return _ASIDE.sub("", text).strip()


def _chosen(aside: str, is_note: bool, place: Message, readings: Readings) -> str:
    """`answer`, `out` or `shown`."""
    text = shorten(aside)
    options = {
        "note-answer" if is_note else "hidden-answer": Message("word.as_answer", text=text),
        "note-out" if is_note else "hidden-out": Message("word.leave_out", text=text),
        "note-shown" if is_note else "hidden-shown": Message("word.show", text=text),
    }
    doubt = Message("word.note" if is_note else "word.hidden", text=text)
    return readings.choose(place, doubt, options).partition("-")[2]


def split_asides(
    line: str, place: Message, words: Vocabulary, readings: Readings, is_cell: bool = False
) -> tuple[str, str | None]:
    """What pupils see, and the answer that the rest gives."""
    if END not in line:
        return line, None
    before, labelled = split_answer(revealed(line), words)
    if labelled and NOTE not in line and without_asides(line).startswith(before):
        return (before, labelled) if is_cell else (revealed(line), None)
    answers = []

    def settled(found: re.Match[str]) -> str:
        aside, is_note = found[2].strip(), found[1] == NOTE
        chosen = _chosen(aside, is_note, place, readings) if aside.strip("_.,… ") else "out"
        if chosen == "shown":
            return f" ({aside})" if is_note else found[2]
        if chosen == "out":
            return GAP if found[2].startswith(("  ", "\t", "_")) else ""
        answers.append(split_answer(aside, words)[1] or aside)
        is_last = not without_asides(line[found.end() :])
        is_asked = re.search(r"(?:^|[?=:.!]|\\\))$", without_asides(line[: found.start()]))
        if is_note or (is_last and (is_asked or not aside[0].isalnum())):
            return ""
        return found[2].replace(aside, GAP) if len(found[2]) - len(aside) < 3 else GAP

    return _ASIDE.sub(settled, line).strip(), AND_ALSO.join(answers) or None
