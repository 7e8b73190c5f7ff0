"""Anki's plain-text exports, which state their own layout in `#` lines."""

import re
from collections.abc import Iterator
from itertools import islice

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.maths_markup import FORMULA, stored_formula
from boardgen._tasks.readers.inline_markup import SOUND, from_html, held_formulas, with_anki_formulas
from boardgen._tasks.readers.table import HEAD_ROWS, MOST_ROWS, refusal
from boardgen._tasks.readers.tables.csv_file import split_fields
from boardgen._tasks.readers.written_tasks import (
    GAP,
    WrittenTask,
    check_length,
    left_out,
    line_place,
    or_fault,
    written_tasks,
)
from boardgen._tasks.task_list import TaskList

_HEADER = re.compile(
    r"(?i)\s*+#(separator|html|columns|if matches|(?:tags|notetype|deck|guid)(?: column)?) ?:(.*+)(?:\n|\Z)"
)
_MARKS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:(?!::|\}\}|\{\{c).)*+)(?:::([^{}]*+))?\}\}", re.DOTALL)
_MOST_GAPS = 50
_MOST_ABOVE = 1000


def _header_start(text: str) -> int | None:
    """A title may have been typed above the header. A lone `#tags:` or `#deck:` line may be a task."""
    for line in islice(re.finditer(r"(?m)^[^\S\n]*+#", text[:_MOST_ABOVE]), HEAD_ROWS):
        found = _HEADER.match(text, line.start())
        if found and (found[1].lower() not in ("tags", "deck") or _HEADER.match(text, found.end())):
            return line.start()
    return None


def is_anki(text: str) -> bool:
    return _header_start(text) is not None


def _clozes(text: str, place: Message) -> Iterator[WrittenTask]:
    """A task for each number, as Anki makes a card for each."""
    # A formula's own `}}` closes no gap, but a gap may lie within a formula.
    within = [found.span() for found in FORMULA.finditer(text) if "{{c" in found[0]]
    text, with_formulas = (text, str) if within else held_formulas(text)
    gaps = list(_CLOZE.finditer(text))
    is_cut = any(gap[2].count("{") != gap[2].count("}") for gap in gaps)
    if len(gaps) != len(re.findall(r"\{\{c\d", text)) or len(gaps) > _MOST_GAPS or is_cut:
        raise refusal(place, Message("texts.tangled_gaps", most=_MOST_GAPS))
    in_maths = {gap.start() for gap in gaps if any(start < gap.start() < end for start, end in within)}
    for number in sorted({int(gap[1]) for gap in gaps}):

        def shown(gap: re.Match[str], asked: int = number) -> str:
            if int(gap[1]) != asked:
                return gap[2]
            return r"\square " if gap.start() in in_maths else f"{GAP} ({gap[3]})" if gap[3] else GAP

        asked = [gap for gap in gaps if int(gap[1]) == number]
        hidden = [stored_formula(gap[2]) if gap.start() in in_maths else gap[2] for gap in asked]
        yield WrittenTask(place, with_formulas(_CLOZE.sub(shown, text)), with_formulas(", ".join(hidden)))


def _separator(stated: str, text: str, name: str) -> str:
    if not stated:
        return next((mark for mark in "\t|;," if mark in text.partition("\n")[0]), "\t")
    mark = _MARKS.get(stated.strip("\t ,;").lower()) or stated[0]
    if mark.isalnum() or mark == '"':
        raise refusal(name, Message("sheets.not_a_separator", given=shorten(stated)))
    return mark


def read_anki(text: str, name: str, separator: str | None) -> TaskList:
    header: dict[str, str] = {}
    start = _header_start(text) or 0
    above = [line.strip() for line in text[:start].split("\n") if line.strip()]
    while found := _HEADER.match(text, start):
        header[found[1].lower()], start = found[2], found.end()
    body = text[start:]
    mark = (
        separator
        if separator and len(separator) == 1
        else _separator(header.get("separator", ""), body, name)
    )
    stated = (re.search(r"\d{1,3}", value) for key, value in header.items() if key.endswith(" column"))
    aside = {int(found[0]) - 1 for found in stated if found}
    lacks_mark = mark not in body
    is_html = "false" not in header.get("html", "").lower()
    warnings = left_out(name, above)

    def plain(field: str) -> str:
        # An export of cards repeats the front above this rule.
        field = re.split(r"<hr id=\"?answer\"?>", re.sub(r"\[\[type:[^\[\]]*+\]\]", "", field))[-1]
        field = with_anki_formulas(field)
        return from_html(field) if is_html else SOUND.sub("", field).strip()

    def cards() -> Iterator[WrittenTask | Message]:
        number, has_more = text.count("\n", 0, start) + 1, False
        for row in split_fields(body, mark, True):
            place = line_place(name, number)
            number += 1 + sum(field.count("\n") for field in row)
            if number > MOST_ROWS:
                raise refusal(name, Message("sheets.too_many_rows", most=MOST_ROWS))
            fields = [field for column, field in enumerate(row) if column not in aside]
            if not "".join(fields).strip():
                continue
            check_length("".join(fields), place)
            front, back, *more = [*map(plain, fields), ""]
            if SOUND.search("".join(fields[:2])):
                warnings.append(Message("texts.media").at(place))
            if not front:
                warnings.append(Message("texts.no_front").at(place))
                continue
            if re.search(r"\{\{c\d", front):
                more.insert(0, back)
                yield from or_fault(_clozes(front, place))
            else:
                if len(row) == 1:
                    if lacks_mark and re.search("[\t,;|]", front):
                        raise refusal(place, Message("texts.other_separator"))
                    warnings.append(Message("texts.not_a_pair", text=shorten(front)).at(place))
                yield WrittenTask(place, front, back)
            if any(more) and not has_more:
                has_more = True
                sample = shorten(next(filter(None, more)), 30)
                warnings.append(Message("texts.more_fields", sample=sample).at(place))

    return written_tasks(name, cards(), warnings, Message("texts.anki"))
