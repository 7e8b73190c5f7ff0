"""The outline of a Word document (.docx). Equations, list numbers and tracked changes need its own XML."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.readers.documents.outline import Outline, Paragraph, Role, with_typed_lists
from boardgen._tasks.readers.inline_markup import STRIKE, UNDERLINE, lined, lowered, raised
from boardgen._tasks.readers.table import (
    MOST_COLUMNS,
    MOST_ROWS,
    Row,
    filled_rows,
    refusal,
    text_cell,
    within,
)
from boardgen._tasks.readers.written_tasks import check_length
from boardgen._tasks.readings import Readings

_SKIPPED = {"del", "moveFrom", "pPr", "drawing", "pict", "object", "AlternateContent", "sdtPr"}
_SPACING = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
#: The signs of school maths in the Symbol font.
_SYMBOLS = dict(zip(b"\xb4\xb8\xb1\xb0\xa3\xb3\xb9p\xd7-\xae\xd6", "×÷±°≤≥≠π·−→√", strict=True))
_PLAIN_MATHS = {"oMath", "oMathPara", "e", "num", "den", "sup", "sub", "deg", "box", "ins", "func", "fName"}
_LEVEL = 4


class _LocalNames(TreeBuilder):
    """Drops namespaces, in which alone strict and ordinary documents differ."""

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        return super().start(_local(tag), {_local(key): value for key, value in attrs.items()})

    def end(self, tag: str) -> Element:
        return super().end(_local(tag))

    def doctype(self, *_: object) -> None:
        raise ParseError


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    parser = XMLParser(target=_LocalNames())
    parser.feed(archive.read(name) if name in archive.namelist() else b"<none/>")
    return parser.close()


def _value(element: Element | None, path: str) -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "true")


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """Children with these tags, also those that a content control or a link wraps."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _SKIPPED:
            yield from _within(child, *tags)


def _maths(element: Element, place: Message) -> str:
    def part(tag: str, bracket: bool = False) -> str:
        text = "".join(_maths(child, place) for child in element.findall(tag))
        return f"({text})" if bracket and len(text) > 1 and not text.isdigit() and text[0] != "(" else text

    match element.tag:
        case "r":
            return "".join(text.text or "" for text in element.iter("t"))
        case "f":
            return f" {part('num', True)}/{part('den', True)} "
        case "sSup":
            return part("e") + raised(part("sup"))
        case "sSub":
            return part("e") + lowered(part("sub"))
        case "rad":
            return f"{raised(part('deg'))}√{part('e', True)}"
        case "d":
            start, end = _value(element, "dPr/begChr"), _value(element, "dPr/endChr")
            inner = ", ".join(_maths(child, place).strip() for child in element.findall("e"))
            return ("(" if start is None else start) + inner + (")" if end is None else end)
        case tag if tag in _PLAIN_MATHS:
            return " ".join("".join(_maths(child, place) for child in element).split())
        case tag if tag.endswith("Pr") or tag.startswith("bookmark") or tag in ("del", "proofErr"):
            return ""
    raise refusal(place, Message("texts.equation"))


def _letters(run: Element, place: Message) -> str:
    if run.tag == "oMath":
        return _maths(run, place)
    letters = []
    for child in run:
        if child.tag == "sym":
            sign = (
                _SYMBOLS.get(int(child.get("char", "0"), 16) % 256) if child.get("font") == "Symbol" else None
            )
            if sign is None:
                raise refusal(place, Message("texts.symbol", font=child.get("font", "")))
            letters.append(sign)
        else:
            letters.append(child.text or "" if child.tag == "t" else _SPACING.get(child.tag, ""))
    return "".join(letters)


class _WordReader:
    def __init__(self, name: str, styles: Element, numbering: Element) -> None:
        self.name = name
        self.warnings: list[Message] = []
        self.styles = {style.get("styleId"): style for style in styles.findall("style")}
        shapes = {shape.get("abstractNumId"): shape for shape in numbering.findall("abstractNum")}
        self.lists = {
            one.get("numId"): shapes.get(_value(one, "abstractNumId")) for one in numbering.findall("num")
        }
        self.counts: dict[str, dict[int, int]] = {}

    def setting(self, element: Element, style: str | None, path: str) -> str | None:
        value = _value(element, path)
        for _ in range(10):  # Styles may be based on each other in a ring.
            if value is not None or style not in self.styles:
                break
            value, style = _value(self.styles[style], path), _value(self.styles[style], "basedOn")
        return value

    def look(self, run: Element) -> tuple[str | None, ...]:
        style = _value(run, "rPr/rStyle")
        values = (self.setting(run, style, f"rPr/{tag}") for tag in ("vanish", "vertAlign", "u", "strike"))
        is_link = style == "Hyperlink"
        return tuple(None if is_link or value in ("0", "false", "none", "off") else value for value in values)

    def text(self, paragraph: Element, place: Message) -> str:
        pieces = []
        for (hidden, shift, under, struck), runs in groupby(_within(paragraph, "r", "oMath"), self.look):
            piece = "".join(_letters(run, place) for run in runs)
            check_length(piece, place)
            if hidden:
                self.warnings.append(Message("texts.hidden").at(place))
                continue
            piece = (
                raised(piece) if shift == "superscript" else lowered(piece) if shift == "subscript" else piece
            )
            piece = lined(piece, UNDERLINE) if under else piece
            pieces.append(lined(piece, STRIKE) if struck else piece)
        if any(element.tag in ("drawing", "pict", "object") for element in paragraph.iter()):
            self.warnings.append(Message("texts.media").at(place))
        check_length(text := "".join(pieces).strip(), place)
        return text

    def role(self, paragraph: Element) -> tuple[Role, str, int]:
        """With the label that Word counts for it, and its indent."""
        style = _value(paragraph, "pPr/pStyle")
        called = (_value(self.styles.get(style), "name") or style or "").lower()
        if called.startswith(("heading", "title", "subtitle", "toc")):
            return "heading", "", 0
        which = self.setting(paragraph, style, "pPr/numPr/numId") or "0"
        if which == "0":
            return "plain", "", 0
        level = int(self.setting(paragraph, style, "pPr/numPr/ilvl") or 0)
        shape = self.lists.get(which)
        form = _value(shape, f"lvl[@ilvl='{level}']/numFmt") or "decimal"
        counts = {depth: count for depth, count in self.counts.get(which, {}).items() if depth <= level}
        counts[level] = counts.get(level, int(_value(shape, f"lvl[@ilvl='{level}']/start") or 1) - 1) + 1
        self.counts[which] = counts
        if form.endswith("Letter"):
            return "letter", chr(ord("a") + (counts[level] - 1) % 26), level * _LEVEL
        return (
            ("bullet", "", level * _LEVEL)
            if form == "bullet"
            else ("number", str(counts[level]), level * _LEVEL)
        )

    def rows(self, table: Element) -> Iterator[Row]:
        for number, row in enumerate(_within(table, "tr"), 1):
            place = within(self.name, Message("sheets.row", number=number))
            cells, column = {}, min(int(_value(row, "trPr/gridBefore") or 0), MOST_COLUMNS)
            for cell in _within(row, "tc"):
                texts = (self.text(paragraph, place) for paragraph in _within(cell, "p"))
                if text := "\n".join(filter(None, texts)):
                    cells[column] = text_cell(text)
                column += int(_value(cell, "tcPr/gridSpan") or 1)
            yield Row(number, cells, column)

    def place(self, paragraph: int) -> Message:
        return within(self.name, Message("texts.paragraph", number=paragraph))

    def outline(self, document: Element) -> Outline:
        paragraphs: list[Paragraph] = []
        tables = []
        gap = False
        for number, block in enumerate(_within(document, "p", "tbl"), 1):
            if number > MOST_ROWS:
                raise refusal(self.name, Message("sheets.too_many_rows", most=MOST_ROWS))
            if block.tag == "tbl":
                tables.append((len(paragraphs), filled_rows(self.rows(block), self.name)))
                continue
            text, (role, label, indent) = self.text(block, self.place(number)), self.role(block)
            # Choices and answers are often typed after a line break within the question's paragraph.
            for line in filter(None, map(str.strip, text.split("\n"))):
                shown = line.replace(UNDERLINE, "") if role == "heading" else line
                paragraphs.append(Paragraph(self.place, number, shown, role, label, indent, shown, gap))
                role, label, indent, gap = "heading" if role == "heading" else "plain", "", indent + 1, False
            gap = not text
        return Outline(with_typed_lists(paragraphs, is_markdown=False), tables, self.warnings)


def word_outline(file: File, readings: Readings) -> Outline:
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            document, styles, numbering = (
                _part(archive, f"word/{part}.xml") for part in ("document", "styles", "numbering")
            )
        return _WordReader(file.name, styles, numbering).outline(document)
    except BoardgenError:
        raise
    except (zipfile.BadZipFile, zlib.error, ParseError, ValueError, RuntimeError, EOFError, LookupError):
        raise refusal(file.name, Message("formats.damaged_document")) from None
