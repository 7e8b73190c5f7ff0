"""Several choices, or several entries of a key, typed on one line."""

import re
from dataclasses import replace

from boardgen._tasks.maths_markup import FORMULA
from boardgen._tasks.readers.documents.outline import Paragraph

_LETTER = re.compile(r"(?<!\s)(\s++)(\*?)\(?([A-Ha-hА-Еа-е])(\)\s*+|\.\s++)(?=\S)")
_NUMBER = re.compile(r"(?:[,;]|(?<!\s))\s++\(?(\d{1,4})(?:[.)]\s++|[.)](?=[^\W\d]))(?=\S)")


def _masked(text: str) -> str:
    return FORMULA.sub(lambda found: "#" * len(found[0]), text)


def _is_wide(label: re.Match[str]) -> bool:
    return label[1] != " "


def choices_apart(paragraph: Paragraph, text: str) -> list[Paragraph]:
    """Letters count as labels only in a run, so `Vitamin B. Why?` stays whole. `text` lacks the answer."""
    if paragraph.role == "heading":
        return [paragraph]
    is_choice = paragraph.role == "letter"
    is_starred = is_choice and paragraph.typed.startswith("*")
    text = text.removesuffix(" ✓") if is_starred else text  # The star belongs to the first choice.
    masked, last = _masked(text), paragraph.label.lower() if is_choice else ""
    labels: list[re.Match[str]] = []
    for found in _LETTER.finditer(masked):
        letter, before = found[3].lower(), masked[labels[-1].end() if labels else 0 : found.start()]
        if before.count("(") > before.count(")") and found[0].count("(") == 0 and not _is_wide(found):
            continue  # The end of a sum such as `(a + b)`.
        if last:
            fits = ord(letter) == ord(last) + 1 or (_is_wide(found) and letter > last)
        else:
            fits = letter in "aа" and (
                _is_wide(found) or before.endswith(("?", ":", ".", "=", "_", "…", "#"))
            )
        if fits:
            labels.append(found)
            last = letter
    count = len(labels) + is_choice
    if count < 2 or (count == 2 and not all(_is_wide(one) or ")" in one[4] for one in labels)):
        return [paragraph]
    ends = [*(one.start() for one in labels[1:]), len(text)]
    first = text[: labels[0].start()]
    apart = [
        replace(
            paragraph,
            text=first + " ✓" * is_starred,
            typed=paragraph.typed.removesuffix(paragraph.text[len(first) :]),
        )
    ]
    for label, end in zip(labels, ends, strict=True):
        choice, typed = text[label.end() : end] + (" ✓" if label[2] else ""), text[label.end(1) : end]
        apart.append(
            Paragraph(paragraph.where, paragraph.number, choice, "letter", label[3], paragraph.indent, typed)
        )
    return apart


def entries_apart(entry: Paragraph) -> list[Paragraph]:
    """`1. B  2. D` as two entries."""
    apart, start, label = [], 0, entry.label
    for found in _NUMBER.finditer(_masked(entry.text)):
        if label.isdecimal() and int(found[1]) == int(label) + 1:
            apart.append(replace(entry, text=entry.text[start : found.start()], label=label))
            start, label = found.end(), found[1]
    return [*apart, replace(entry, text=entry.text[start:], label=label)]
