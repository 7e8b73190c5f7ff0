"""The outline of a Word document (.docx). Whatever a person would see in it is read, asked about or refused."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from xml.etree.ElementTree import Element, ParseError

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.readers.documents.listed_questions import key_start, split_answer
from boardgen._tasks.readers.documents.outline import CHOICE, Outline, Paragraph, with_typed_lists
from boardgen._tasks.readers.documents.word_asides import revealed, split_asides, with_ticks, without_asides
from boardgen._tasks.readers.documents.word_lists import ListMark, Lists
from boardgen._tasks.readers.documents.word_styles import WHITE, Styles, fill
from boardgen._tasks.readers.documents.word_text import Extras, TextReader
from boardgen._tasks.readers.documents.word_xml import (
    UnreadableError,
    contents,
    is_on,
    is_placeholder,
    unknown,
    value,
    xml_part,
)
from boardgen._tasks.readers.headers import Vocabulary, fold
from boardgen._tasks.readers.inline_markup import UNDERLINE
from boardgen._tasks.readers.table import (
    MOST_COLUMNS,
    MOST_ROWS,
    Row,
    filled_rows,
    refusal,
    text_cell,
    within,
)
from boardgen._tasks.readings import Readings, refuse_all

_PARTS = ("document", "styles", "numbering", "footnotes", "endnotes")
_LEVEL = 4

#: Each row's texts by column, and its width.
_Grid = list[tuple[dict[int, str], int]]


class _WordReader:
    """Reads the whole document before it asks anything, so that all faults are reported together."""

    def __init__(self, name: str, parts: dict[str, Element], words: Vocabulary, readings: Readings) -> None:
        self.name, self.words, self.readings = name, words, readings
        self.styles = Styles(parts["styles"])
        self.lists = Lists(parts["numbering"], self.styles)
        notes = {(note.tag, note.get("id")): note for part in _PARTS[-2:] for note in parts[part]}
        self.reader = TextReader(self.styles, notes)
        background = parts["document"].find("background")
        self.paper = WHITE if background is None else background.get("color", WHITE).replace("auto", WHITE)
        self.paragraphs: list[Paragraph] = []
        self.grids: list[tuple[int, _Grid]] = []
        self.faults: list[Message] = []
        self.warnings: list[Message] = []
        self.questions: list[BoardgenError] = []
        self.follows_gap = False

    def place(self, paragraph: int) -> Message:
        return within(self.name, Message("texts.paragraph", number=paragraph))

    def row_place(self, row: int) -> Message:
        return within(self.name, Message("sheets.row", number=row))

    def choose(self, place: Message, doubt: Message, options: dict[str, Message]) -> str | None:
        try:
            return self.readings.choose(place, doubt, options)
        except BoardgenError as question:
            self.questions.append(question)
            return None

    def texts(self, parent: Element, place: Message, paper: str) -> Iterator[tuple[ListMark, str]]:
        """The paragraphs of a cell or a text box."""
        for block in contents(parent):
            if block.tag == "p":
                yield from self.paragraph(block, place, paper)
            elif block.tag == "tbl":
                self.faults.append(Message("word.nested_table").at(place))
            elif not is_placeholder(block):
                self.faults.append(unknown(block).cause.at(place))

    def paragraph(self, paragraph: Element, place: Message, paper: str) -> Iterator[tuple[ListMark, str]]:
        """The paragraph, then those of its text boxes."""
        extras, text = Extras(), ""
        try:
            text = self.reader.text(paragraph, paper, extras)
        except UnreadableError as fault:
            self.faults.append(fault.cause.at(place))
        is_gone = is_on(value(paragraph, "pPr/rPr/vanish")) and not text.strip()
        mark = ListMark() if is_gone else self.lists.count(paragraph)
        if self.styles.name(value(paragraph, "pPr/pStyle")).startswith(
            ("heading", "title", "subtitle", "toc")
        ):
            mark, text = ListMark("heading"), text.replace(UNDERLINE, "")
        if extras.has_struck_text:
            self.warnings.append(Message("word.struck").at(place))
        if extras.has_comment:
            self.warnings.append(Message("word.comment").at(place))
        if extras.has_picture:
            is_first = not self.grids and all(one.role == "heading" for one in self.paragraphs)
            if mark.role == "heading" or (is_first and mark.role == "plain" and not text.strip()):
                self.warnings.append(Message("texts.media").at(place))
            else:
                self.choose(place, Message("word.picture"), {"text-only": Message("word.no_pictures")})
        yield mark, f"{mark.words} {text}".strip()
        for box in extras.text_boxes:
            inside = list(self.texts(box, place, paper))
            shown = shorten(without_asides(revealed(" ".join(text for _, text in inside))))
            options = {
                "with-text-boxes": Message("word.read_box", text=shown),
                "without-text-boxes": Message("word.leave_out", text=shown),
            }
            if shown and self.choose(place, Message("word.text_box"), options) == "with-text-boxes":
                yield from inside

    def add(self, number: int, mark: ListMark, text: str) -> None:
        role, label, indent = mark.role, mark.label, mark.level * _LEVEL
        # Choices and answers are often typed after a line break within the question's paragraph.
        for line in filter(None, map(str.strip, text.split("\n"))):
            self.paragraphs.append(
                Paragraph(self.place, number, line, role, label, indent, line, self.follows_gap)
            )
            role, label, indent = "heading" if role == "heading" else "plain", "", indent + 1
            self.follows_gap = False
        self.follows_gap = not text

    def table(self, table: Element, number: int) -> None:
        grid: _Grid = []
        lines: list[tuple[ListMark, str]] = []
        self.grids.append((len(self.paragraphs), grid))
        rows = (row for row in contents(table) if row.tag == "tr" and row.find("trPr/del") is None)
        for at, row in enumerate(rows):
            if at >= MOST_ROWS:
                raise refusal(self.name, Message("sheets.too_many_rows", most=MOST_ROWS))
            cells, column = {}, min(int(value(row, "trPr/gridBefore") or 0), MOST_COLUMNS)
            for cell in contents(row):
                paper = fill(cell.find("tcPr/shd")) or self.styles.cell_fill(table, at, column) or self.paper
                found = () if is_placeholder(cell) else self.texts(cell, self.row_place(at + 1), paper)
                texts = [(mark, text) for mark, text in found if text]
                lines += texts
                cells[column] = "\n".join(
                    f"{mark.label}) {text}" if mark.label and len(texts) > 1 else text for mark, text in texts
                )
                if grid and value(cell, "tcPr/vMerge") in ("true", "continue"):
                    cells[column] = grid[-1][0].get(column, "")
                column += int(value(cell, "tcPr/gridSpan") or 1)
            grid.append((cells, column))
        if self.paragraphs and lines and all(mark.role == "letter" or CHOICE.match(t) for mark, t in lines):
            self.grids.pop()  # The table only lays out a question's choices.
            for mark, text in lines:
                self.add(number, mark, text)
        elif (key := _key_entries(grid)) and key_start(self.paragraphs, self.words) < len(self.paragraphs):
            self.grids.pop()
            for label, text in key:
                self.add(number, ListMark("number", label), text)

    def rows(self, grid: _Grid) -> Iterator[Row]:
        answers: int | None = None
        for number, (texts, width) in enumerate(grid, 1):
            place, shown, found = self.row_place(number), {}, []
            for column, text in texts.items():
                whole = revealed(text) if column == answers else text
                shown[column], answer = split_asides(whole, place, self.words, self.readings, is_cell=True)
                found += [answer] if answer else []
            if found:
                room = 1 if answers is None and width == 2 and shown.get(0) else answers
                if room is None or shown.get(room) or len(found) > 1:
                    self.faults.append(Message("word.no_room", text=shorten(found[0])).at(place))
                else:
                    shown[room] = found[0]
            if answers is None:
                named = (at for at, text in shown.items() if self.words.columns.get(fold(text)) == "answer")
                answers = next(named, None)
            yield Row(number, {column: text_cell(text) for column, text in shown.items() if text}, width)

    def settled(self) -> Iterator[Paragraph]:
        """The paragraphs without their hidden text and footnotes. A hidden key is still the key."""
        whole = [replace(one, text=revealed(one.text), typed=revealed(one.typed)) for one in self.paragraphs]
        key = key_start(whole, self.words) if whole != self.paragraphs else len(whole)
        for one in (*self.paragraphs[:key], *whole[key:]):
            is_choice = one.role == "letter" or CHOICE.match(without_asides(one.text))
            line = with_ticks(one.text, one.place, self.readings) if is_choice else one.text
            text, answer = split_asides(line, one.place, self.words, self.readings)
            if not text and answer:
                text, answer, one = f"Answer: {answer}", None, replace(one, role="plain", label="")
            elif answer and split_answer(text, self.words)[1]:
                self.faults.append(Message("word.no_room", text=shorten(answer)).at(one.place))
            yield replace(one, text=text, typed=text, answer=answer)

    def outline(self, body: Element) -> Outline:
        for number, block in enumerate(_joined(body), 1):
            if number > MOST_ROWS:
                raise refusal(self.name, Message("sheets.too_many_rows", most=MOST_ROWS))
            if block.tag == "tbl":
                self.table(block, number)
            elif block.tag == "p":
                for mark, text in self.paragraph(block, self.place(number), self.paper):
                    self.add(number, mark, text)
            elif not is_placeholder(block):
                self.faults.append(unknown(block).cause.at(self.place(number)))
        refuse_all(self.faults)
        if self.questions:
            raise self.questions[0]
        paragraphs = list(self.settled())
        tables = [
            (sum(bool(one.text) for one in paragraphs[:before]), filled_rows(self.rows(grid), self.name))
            for before, grid in self.grids
        ]
        kept = with_typed_lists([one for one in paragraphs if one.text], is_markdown=False)
        # A key right after a table has no list to answer, and must not become the tasks.
        is_after_table = tables and tables[0][0] == 0 and any(one.role == "number" for one in kept)
        if is_after_table and key_start([kept[0], *kept], self.words) == 1:
            self.faults.append(Message("texts.key_astray").at(kept[0].place))
        refuse_all(self.faults)
        return Outline(kept, tables, self.warnings)


def _key_entries(grid: _Grid) -> list[tuple[str, str]]:
    """The numbers and answers in a table of two columns or two rows, after its header if it has one."""
    rows = [[revealed(text) for text in cells.values()] for cells, _ in grid]
    across = [list(pair) for pair in zip(*rows, strict=False)] if len(rows) == 2 else []
    for pairs in (rows, across):
        entries = [(pair[0].rstrip(".)"), pair[1]) for pair in pairs if len(pair) == 2]
        numbered = [entry for entry in entries if entry[0].isdecimal()]
        counts_up = all(int(after[0]) == int(before[0]) + 1 for before, after in pairwise(numbered))
        if (
            len(numbered) > 1
            and counts_up
            and len(entries) == len(pairs)
            and numbered in (entries, entries[1:])
        ):
            return numbered
    return []


def _joined(body: Element) -> Iterator[Element]:
    """A paragraph whose end was deleted in a tracked change runs on into the next."""
    carried: list[Element] = []
    for block in contents(body):
        if block.tag == "p" and any(block.find(f"pPr/rPr/{tag}") is not None for tag in ("del", "moveFrom")):
            carried += [child for child in block if child.tag != "pPr"]
            continue
        if block.tag == "p":
            block[:0], carried = carried, []
        yield block
    if carried:
        last = Element("p")
        last.extend(carried)
        yield last


def word_outline(file: File, words: Vocabulary, readings: Readings) -> Outline:
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            parts = {part: xml_part(archive, f"word/{part}.xml") for part in _PARTS}
        return _WordReader(file.name, parts, words, readings).outline(parts["document"].findall("body")[0])
    except BoardgenError:
        raise
    except (zipfile.BadZipFile, zlib.error, ParseError, ValueError, RuntimeError, EOFError, LookupError):
        raise refusal(file.name, Message("formats.damaged_document")) from None
