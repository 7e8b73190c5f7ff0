"""The outline of Markdown, or of text pasted from a word processor."""

import re
from dataclasses import replace
from functools import partial

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.maths_markup import FORMULA
from boardgen._tasks.readers.documents.heading_questions import with_heading_questions
from boardgen._tasks.readers.documents.outline import Outline, Paragraph, with_typed_lists
from boardgen._tasks.readers.headers import Vocabulary, find_header
from boardgen._tasks.readers.inline_markup import HIDDEN_START, PICTURE, SOUND, from_markdown, held_formulas
from boardgen._tasks.readers.table import Row, SheetCell, filled_rows, text_cell
from boardgen._tasks.readers.written_tasks import LONGEST_LINE, check_length, line_place, numbered_lines
from boardgen._tasks.readings import Readings

TABLE_RULE = re.compile(r"(?m)^(?=[^|\n]*+\|) *+\|?+(?: *+:?-++:? *+(?:\||$))++ *+$")
_HEADING = re.compile(r"#{1,6}\s++(?!of\b)(.+)")
_RULE = re.compile(r"([-*_=])(?: *+\1){2,}+|(?:```|~~~)[\w-]*+")
_PIPE = re.compile(r"(?<!\\)\|")
#: What may run over several lines and is read as one: a comment, a folded answer, a displayed formula.
_SPANNING = re.compile(
    r"(?s)<!--.{0,5000}?-->|<details\b.{0,5000}?</details>|\$\$.{1,1000}?\$\$|\\\[.{1,1000}?\\\]"
)


def _row(number: int, line: str, width: int) -> Row:
    """A bar within a formula parts no cells, unless the row needs it to be as wide as its table."""
    line = re.sub(r"^\||(?<!\\)\|$", "", line)
    texts = _PIPE.split(line)
    if len(texts) > width:
        held, with_formulas = held_formulas(line)
        texts = list(map(with_formulas, _PIPE.split(held)))
    cells = {column: text_cell(from_markdown(text.strip())) for column, text in enumerate(texts)}
    return Row(number, {column: cell for column, cell in cells.items() if cell.text}, len(texts))


def _on_one_line(found: re.Match[str]) -> str:
    """The line breaks move behind it, so that later lines keep their numbers."""
    kept = "" if found[0].startswith("<!--") else found[0].replace("\n", " ")
    return kept + "\n" * found[0].count("\n")


def _belongs_above(text: str) -> bool:
    is_displayed = text.startswith(("$$", "\\[")) and bool(FORMULA.fullmatch(text))
    return is_displayed or text == PICTURE or text.startswith(HIDDEN_START)


def typed_outline(text: str, name: str, is_markdown: bool, has_markup: bool = True) -> Outline:
    lines, where = numbered_lines(text, name), partial(line_place, name)
    paragraphs: list[Paragraph] = []
    tables: list[tuple[int, list[Row]]] = []
    warnings = []
    front = re.match(r"---\n(?:[\w-]++:.*+\n)++---\n", text)
    in_table, gap, width = False, True, 0
    for number, raw in lines[front[0].count("\n") if front else 0 :]:
        line = raw.strip()
        if len(raw) > LONGEST_LINE:
            check_length(raw, where(number))
        if SOUND.search(line):
            warnings.append(Message("texts.media").at(where(number)))
        if is_markdown:
            line = re.sub(r"^(?:> ?)+", "", line).strip()
        starts = (
            is_markdown and "|" in line and number < len(lines) and bool(TABLE_RULE.match(lines[number][1]))
        )
        if starts and not in_table:
            tables.append((len(paragraphs), []))
            width = len(re.findall("-+", lines[number][1]))
        if in_table := "|" in line and (in_table or starts):
            if not TABLE_RULE.match(line) or len(tables[-1][1]) > 1:
                tables[-1][1].append(_row(number, line, width))
        elif _RULE.fullmatch(line):
            if (
                not gap
                and line[0] in "=-"
                and paragraphs[-1].follows_gap
                and paragraphs[-1].text[:1].isalpha()
            ):
                paragraphs[-1] = replace(paragraphs[-1], role="heading")
        elif heading := _HEADING.match(line):
            paragraphs.append(Paragraph(where, number, from_markdown(heading[1].rstrip("# ")), "heading"))
        elif shown := from_markdown(line) if has_markup else line:
            if (
                paragraphs
                and _belongs_above(shown)
                and (paragraphs[-1].role != "heading" or paragraphs[-1].text.endswith("?"))
            ):
                paragraphs[-1] = replace(paragraphs[-1], text=f"{paragraphs[-1].text} {shown}")
                continue
            indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
            paragraphs.append(Paragraph(where, number, shown, indent=indent, follows_gap=gap))
            gap = False
            continue
        gap = True
    tables = [(before, [*rows[:1], *filled_rows(rows[1:], name)]) for before, rows in tables]
    return Outline(with_typed_lists(paragraphs, is_markdown), tables, warnings)


def _headed(rows: list[Row], words: Vocabulary) -> list[Row]:
    """The row above the rule is the header. If its words are unknown, the columns have their usual order."""
    header, body = rows[0], rows[1:]
    if not header.cells or not body:
        return body
    if find_header(rows, words) == 0:
        return rows
    if len(columns := sorted({column for row in body for column in row.cells})) == 2 and not all(
        row.text(columns[0]).rstrip(".") == str(number) for number, row in enumerate(body, 1)
    ):
        cells = dict(zip(columns, map(SheetCell, ("task", "answer")), strict=True))
        return [replace(header, cells=cells), *body]
    return body


def markdown_outline(text: str, name: str, words: Vocabulary, readings: Readings) -> Outline:
    outline = typed_outline(_SPANNING.sub(_on_one_line, text), name, True)
    paragraphs = with_heading_questions(outline.paragraphs, words, readings)
    has_list = any(paragraph.role not in ("plain", "heading") for paragraph in paragraphs)
    tables = []
    for before, rows in outline.tables:
        headed = _headed(rows, words)
        if has_list and headed and headed[0] is not rows[0] and find_header(headed, words) == 0:
            heading = shorten(" | ".join(cell.text for cell in rows[0].cells.values()))
            ways = {
                "table-tasks": Message("texts.as_table_tasks"),
                "table-out": Message("texts.as_table_out"),
            }
            doubt = Message("texts.table_beside_list", heading=heading)
            if readings.choose(line_place(name, rows[0].number), doubt, ways) == "table-out":
                continue
        tables.append((sum(bool(one.text) for one in paragraphs[:before]), headed))
    return Outline([one for one in paragraphs if one.text], tables, outline.warnings)
