"""A document as paragraphs and tables, and the numbers and bullets that are typed into its text."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from boardgen._common.messages import Message
from boardgen._tasks.readers.table import Row

Role = Literal["plain", "heading", "number", "bullet", "letter"]

_NUMBER = re.compile(r"(?:Q|\()?([0-9]{1,4})(?:[.)]\s++|\t\s*+|[.)](?=[^\W\d]{2})|(?<=\d)\.\)\s++)(?=\S)")
_LETTER = re.compile(r"(\*?)\(?([A-Za-zА-Еа-е])(?:\)\s*+|\.\s++)(?=\S)")
_BULLET = re.compile(r"(?:[•◦▪▫■●○‣⁃➢➤►✓❖\uf0a7\uf0b7\uf0d8\uf076\uf0fc]\s*+|[·o§Øü*+–-]\t\s*+|·\s++)(?=\S)")
#: The start of a choice, as far as that can be told from one line.
CHOICE = re.compile(r"\*?\(?[A-Ha-hА-Еа-е](?:\)|\.\s)")
_SPEAKER = re.compile(r"([QAB])\d{0,4}:\s*+(?=\S)")
_NEXT_CHOICE = re.compile(r"(?:\t|  )\*?\(?[BbБб][.)]|\s\*?\(?[BbБб](?:\)|\.\s.*\s\*?[CcВв]\.\s)")
_SIGN = re.compile(r"[-–*+]\s++(?=\S)")


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`label` is the number or letter, and `typed` the text with it. Deeper items have a greater `indent`."""

    where: Callable[[int], Message]
    number: int
    text: str
    role: Role = "plain"
    label: str = ""
    indent: int = 0
    typed: str = ""
    follows_gap: bool = False
    #: An answer that the document keeps out of sight.
    answer: str | None = None

    @property
    def place(self) -> Message:
        """The place in messages, built on demand: doing so for every line doubles the time to read a file."""
        return self.where(self.number)


@dataclass(frozen=True)
class Outline:
    """Each table comes with the number of paragraphs before it."""

    paragraphs: list[Paragraph]
    tables: list[tuple[int, list[Row]]] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)


def with_typed_lists(paragraphs: list[Paragraph], is_markdown: bool) -> list[Paragraph]:
    """A number is a label only among numbers that count up, and `- 4 + 2` only among worded bullets."""
    plain = [paragraph.text for paragraph in paragraphs if paragraph.role == "plain"]
    numbers = [int(found[1]) for text in plain if (found := _NUMBER.match(text))]
    steps = [after in (before + 1, 1) for before, after in pairwise(numbers)]
    worded = any(re.search(r"[^\W\d]{2}", text) for text in plain if _NUMBER.match(text))
    counted = sum(steps) >= len(steps) / 2 if steps else numbers == [1] and worded
    signed = [text[found.end() :] for text in plain if (found := _SIGN.match(text))]
    bulleted = is_markdown or (
        len(signed) > 1 and any(re.match(r"[\W_]*+[^\W\d]{2}", text) for text in signed)
    )

    is_dialogue = {found[1] for text in plain if (found := _SPEAKER.match(text))} == {"Q", "A"}

    def listed(paragraph: Paragraph) -> Paragraph:
        text = paragraph.text
        if paragraph.role != "plain":
            return paragraph
        if is_dialogue and (found := _SPEAKER.match(text)):
            said = text[found.end() :]
            return (
                replace(paragraph, text=f"Answer: {said}")
                if found[1] == "A"
                else replace(paragraph, text=said, role="bullet")
            )
        if counted and (found := _NUMBER.match(text)):
            return replace(paragraph, text=text[found.end() :], role="number", label=found[1], typed=text)
        bullet = _BULLET.match(text) or (_SIGN.match(text) if bulleted else None)
        rest = text[bullet.end() :] if bullet else text
        if found := _LETTER.match(rest):
            choice = rest[found.end() :] + (" ✓" if found[1] else "")
            return replace(paragraph, text=choice, role="letter", label=found[2], typed=rest)
        return replace(paragraph, text=rest, role="bullet", typed=text) if bullet else paragraph

    marked = list(map(listed, paragraphs))
    return [
        typed if _is_initial(marked, at) and typed.role == "plain" else marked[at]
        for at, typed in enumerate(paragraphs)
    ]


def _is_initial(paragraphs: list[Paragraph], at: int) -> bool:
    """`E. coli` and `A. A. Milne` start with a letter that belongs to no run of letters."""
    if paragraphs[at].role != "letter":
        return False
    before = [other.role for other in paragraphs[max(0, at - 2) : at]]
    after = [other.label.lower() for other in paragraphs[at + 1 : at + 3] if other.role == "letter"]
    if paragraphs[at].label.lower() in "aа":
        return after[:1] in ([], ["a"]) and not _NEXT_CHOICE.search(paragraphs[at].text)
    return "letter" not in before or (before[-1] != "letter" and after[:1] == ["a"])
