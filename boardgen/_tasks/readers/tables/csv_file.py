"""CSV, TSV, pasted cells and plain lists."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from boardgen._common.decoding import Decoded, decode
from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message, Option
from boardgen._tasks.readers.headers import Vocabulary, find_header, fold
from boardgen._tasks.readers.inline_markup import ENTITY, is_entity, without_entities
from boardgen._tasks.readers.table import (
    HEAD_ROWS,
    MOST_COLUMNS,
    Row,
    SheetCell,
    SheetCells,
    filled_rows,
    text_cell,
)

_NAMES = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "pipe", "": "none"}
_SPOKEN = {";": Message("sheets.semicolon"), ",": Message("sheets.comma"), "|": Message("sheets.pipe")}
_QUOTED = r' *+"((?:[^"]++|"")*+)" *+'
_SAMPLE = 200_000
_LONGEST_SEPARATOR = 10
_STATED = re.compile(r'(?i)\s*+"?sep=([^\w"\n])"?[;,\t ]*+(?:\n|\Z)')
#: Stands for an entity's semicolon while lines are split. No decoded text holds it.
_ENTITY_END = "\0"
_EXCEL_ERROR = re.compile(r"#[A-ZÄÖ][A-ZÄÖ/0.]{2,12}[!?]|#N/A|#{6,}")
_DAY_AND_MONTH = re.compile(r"\d{1,2}[-.](\w{3,6})|(\w{3,6})[-.]\d\d")
_MISREAD_UTF8 = re.compile("Ã[¤¶³¥—·©]|Ä[…™‡]|Å[‚›¼º„]|Ĺ[‚›Ľş„]|Ă[¤¶ł]|â€")


def split_fields(text: str, separator: str, csv: bool) -> Iterator[list[str]]:
    """Not the csv module: it drops the quotes of `"Cat" in Polish?` and lets an open quote eat rows."""
    if len(separator) > 1:
        yield from (line[0].split(separator, MOST_COLUMNS) for line in re.finditer("(?m)^.*", text))
        return
    mark = re.escape(separator)
    field = re.compile(rf"(?:{_QUOTED}(?![^{mark}\n])|([^{mark}\n]*+))([{mark}\n]?)")
    fields: list[str] = []
    for match in field.finditer(text):
        quoted, plain, end = match.groups()
        if quoted is None:
            value = plain
        elif separator or csv or "\n" in quoted or '""' in quoted:
            value = quoted.replace('""', '"')
        else:
            value = f'"{quoted}"'
        if len(fields) < MOST_COLUMNS or value.strip():
            fields.append(value)
        if end in ("\n", "") or len(fields) > MOST_COLUMNS:
            yield fields
            fields = []
        if not end:
            return


def _cell(text: str, words: Vocabulary) -> SheetCell:
    cell = text_cell(without_entities(text.replace(_ENTITY_END, ";")) if _ENTITY_END in text else text)
    if cell.fault:
        return cell
    if _EXCEL_ERROR.fullmatch(cell.text):
        return SheetCell(cell.text, Message("sheets.error_text", error=cell.text))
    if (date := _DAY_AND_MONTH.fullmatch(cell.text)) and fold(date[1] or date[2]) in words.months:
        doubt = Message("sheets.date_text", text=cell.text)
    elif _MISREAD_UTF8.search(cell.text):
        doubt = Message("sheets.garbled", text=shorten(cell.text))
    elif cell.text.startswith('"') and cell.text.count('"') == 1:
        doubt = Message("sheets.open_quote")
    else:
        return cell
    return SheetCell(cell.text, doubt=doubt)


def _rows(text: str, separator: str, csv: bool, words: Vocabulary, first: int = 1) -> Iterator[Row]:
    number = first
    for fields in split_fields(text, separator, csv):
        cells = {column: _cell(field, words) for column, field in enumerate(fields) if field}
        yield Row(number, {column: cell for column, cell in cells.items() if cell.text}, len(fields))
        number += 1 if separator else 1 + fields[0].count("\n")


def _by_header(text: str, csv: bool, words: Vocabulary) -> str | None:
    """The separator under which a header names the most columns."""
    scores = {}
    for separator in ("", "\t", ";", ",", "|"):
        rows = list(islice((row for row in _rows(text, separator, csv, words) if row.cells), HEAD_ROWS))
        if (index := find_header(rows, words)) is None:
            continue
        header = rows[index]
        known = len(words.roles(header))
        # In `Question, please` the comma is only a comma.
        if known > 1 or csv or separator in ("", "\t") or len(header.cells) == 1:
            scores[separator] = (known, header.width)
    best = max(scores, key=lambda separator: scores[separator], default=None)
    return None if best is None or (scores[best] == (1, 1) and "\t" in text) else best


def _by_shape(text: str, csv: bool) -> str:
    """Without a header, a mark splits lines only where it looks like more than punctuation."""
    bare = re.sub(r'"[^"]*+"', "x", text)
    lines = [line for line in bare.split("\n") if line.strip()]
    if any(re.search(r"\S *+\t", line) for line in lines):
        return "\t"
    for mark in ";|,":
        counts = [line.count(mark) for line in lines]
        # Prose has a space after the mark, and a decimal comma has digits on both sides.
        tight = r"(?<!\d),(?! )|,(?![\d ])" if mark == "," else rf"{re.escape(mark)}(?! )"
        plain = sum(bool(re.search(tight, line)) for line in lines)
        even = len(set(counts)) == 1 and counts[0] > 0
        if mark == "|":
            splits = csv and even and counts[0] % 2 == 1
        elif csv:
            splits = plain > 0 or (even and (mark == ";" or counts[0] == 1))
        else:
            splits = len(lines) > 1 and plain > len(lines) / 2
        if splits:
            return mark
    return ""


def chosen_separator(separator: str) -> str:
    marks = {"\\t": "\t", **{name: mark for mark, name in _NAMES.items()}}
    mark = marks.get(separator.strip().lower(), separator)
    if len(mark) > _LONGEST_SEPARATOR or mark.isalnum() or re.search('["\n\r]', mark):
        fault = Message("sheets.not_a_separator", given=shorten(separator))
        raise BoardgenError(fault.at(Option("separator")), "tasks")
    return mark


def _assumed_encoding(name: str, decoded: Decoded) -> Message:
    """Shows a word for each letter beyond ASCII, since a wrong code page may spoil only one of them."""
    words, seen = [], set[str]()
    for word in re.split(r"[\s;,]+", decoded.text[:_SAMPLE]):
        if letters := {letter for letter in word if not letter.isascii()} - seen:
            words.append(shorten(word, 30))
            seen |= letters
    shown = shorten(", ".join(words), 120)
    return Message("sheets.assumed_encoding", encoding=decoded.encoding, sample=shown).at(name)


def _check_code_page(file: File, decoded: Decoded) -> None:
    """Words tell Western from Central European text. A sign that stands alone, such as £ or Ł, does not."""
    pages = ("cp1252", "cp1250")
    if decoded.encoding not in pages:
        return
    western, central = (file.data.decode(page, "replace") for page in pages)
    differing = {sign: letter for sign, letter in zip(western, central, strict=True) if sign != letter}
    if not differing or "\ufffd" in western + central or any(map(str.isalpha, differing)):
        return
    words = re.findall(r"[^\W\d_]{2,}", re.sub(r"(?<![^\W\d])[cdkm]?mł\b", "", central))
    if set("".join(words)) & set(differing.values()):
        return
    at = min(map(western.index, differing))
    doubt = Message("sheets.two_code_pages", western=western[at], central=central[at])
    line = Message("files.line", number=western.count("\n", 0, at) + 1)
    raise BoardgenError(
        doubt.advising(encoding="cp1252").advising(encoding="cp1250").at(file.name, line), "tasks"
    )


def with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\r\n|\r\n?", "\n", text).rstrip("\x1a").lstrip("\ufeff")


def plain_text(file: File, encoding: str | None) -> tuple[str, list[Message]]:
    decoded = decode(file, encoding, "tasks")
    if decoded.guessed:
        _check_code_page(file, decoded)
    return with_plain_line_ends(decoded.text), [
        _assumed_encoding(file.name, decoded)
    ] if decoded.guessed else []


def _is_csv(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv"))


def _holding_entities(text: str) -> str:
    return ENTITY.sub(lambda found: found[0][:-1] + _ENTITY_END if is_entity(found[0]) else found[0], text)


def likely_separator(text: str, name: str, words: Vocabulary) -> tuple[str, bool]:
    """The likeliest separator, and whether the file itself shows it, by a header or a `sep=` line."""
    if stated := _STATED.match(text):
        return stated[1], True
    sample = _holding_entities(text[:_SAMPLE])
    mark = _by_header(sample, _is_csv(name), words)
    return (_by_shape(sample, _is_csv(name)), False) if mark is None else (mark, True)


def _entities(text: str, name: str) -> tuple[str, list[Message]]:
    """Marks the entities to decode. Beside a bare `&`, or in a lesson on HTML, they may be meant as typed."""
    sample = next((found[0] for found in ENTITY.finditer(text) if is_entity(found[0])), None)
    if sample is None:
        return text, []
    held = _holding_entities(text)
    if re.search(rf"(?i)&(?![#\w]++{_ENTITY_END})|\b(?:html|xml|entit(?:y|ies)|encj[aei])\b", held):
        return text, [Message("texts.entities_kept", sample=sample).at(name)]
    return held, [Message("texts.entities", sample=sample, sign=without_entities(sample)).at(name)]


def _without_bullets(rows: list[Row]) -> list[Row]:
    """A list pasted into a spreadsheet gets a column of bullets."""
    for column in rows[0].cells if len(rows) > 1 else ():
        if all(row.text(column) == "•" and len(row.cells) > 1 for row in rows):
            return [
                replace(row, cells={at: cell for at, cell in row.cells.items() if at != column})
                for row in rows
            ]
    return rows


def read_text(text: str, name: str, words: Vocabulary, mark: str | None) -> SheetCells:
    """The text as rows of cells. `mark` is the separator, if the user chose one."""
    csv, first = _is_csv(name), 1
    if stated := _STATED.match(text):
        text, first = text[stated.end() :], 1 + stated[0].count("\n")
        mark = stated[1] if mark is None else mark
    text, warnings = _entities(text, name)
    if mark is None:
        mark, is_shown = likely_separator(text, name, words)
        bare = "" if mark or is_shown else re.sub(r'"[^"]*+"', "", text[:_SAMPLE])
        if mark not in ("", "\t") and not is_shown:
            warnings.append(Message("sheets.split_lines", mark=_SPOKEN[mark]).at(name))
        elif re.search("[;,]" if csv else r";\S", bare):
            warnings.append(Message("sheets.whole_lines").at(name))
    rows = filled_rows(_rows(text, mark, csv, words, first), name)
    return SheetCells(name, _without_bullets(rows), warnings, mark)
