"""The outline of Markdown, or of text pasted from a word processor."""

import re
from dataclasses import replace
from functools import partial

from boardgen._common.messages import Message
from boardgen._tasks.readers.documents.outline import Outline, Paragraph, with_typed_lists
from boardgen._tasks.readers.inline_markup import MEDIA, from_markdown
from boardgen._tasks.readers.table import Row, filled_rows, text_cell
from boardgen._tasks.readers.written_tasks import LONGEST_LINE, check_length, line_place, numbered_lines

TABLE_RULE = re.compile(r"(?m)^(?=[^|\n]*+\|) *+\|?+(?: *+:?-++:? *+(?:\||$))++ *+$")
_HEADING = re.compile(r"#{1,6}\s++(?!of\b)(.+)")
_RULE = re.compile(r"([-*_=])(?: *+\1){2,}+|(?:```|~~~)[\w-]*+")


def _row(number: int, line: str) -> Row:
    texts = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line))
    cells = {column: text_cell(from_markdown(text.strip())) for column, text in enumerate(texts)}
    return Row(number, {column: cell for column, cell in cells.items() if cell.text}, len(texts))


def typed_outline(text: str, name: str, is_markdown: bool, has_markup: bool = True) -> Outline:
    lines, where = numbered_lines(text, name), partial(line_place, name)
    paragraphs: list[Paragraph] = []
    tables: list[tuple[int, list[Row]]] = []
    warnings = []
    front = re.match(r"---\n(?:[\w-]++:.*+\n)++---\n", text)
    in_table, gap = False, True
    for number, raw in lines[front[0].count("\n") if front else 0 :]:
        line = raw.strip()
        if len(raw) > LONGEST_LINE:
            check_length(raw, where(number))
        if MEDIA.search(line):
            warnings.append(Message("texts.media").at(where(number)))
        if is_markdown:
            line = re.sub(r"^(?:> ?)+|<!--.*?-->", "", line).strip()
        starts = "|" in line and number < len(lines) and bool(TABLE_RULE.match(lines[number][1]))
        if starts and not in_table:
            tables.append((len(paragraphs), []))
        if in_table := "|" in line and (in_table or starts):
            if not TABLE_RULE.match(line) or len(tables[-1][1]) > 1:
                tables[-1][1].append(_row(number, line))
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
            indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
            paragraphs.append(Paragraph(where, number, shown, indent=indent, follows_gap=gap))
            gap = False
            continue
        gap = True
    tables = [(before, filled_rows(rows, name)) for before, rows in tables]
    return Outline(with_typed_lists(paragraphs, is_markdown), tables, warnings)
