"""The sheet on which a pupil writes each square and answer."""

from boardgen._documents.captions import footer, footer_growth
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper_sizes import MARGIN, Paper
from boardgen._drawing.shapes import line, together
from boardgen._drawing.text.fitting import line_in
from boardgen._paper.pack.headings import light_heading
from boardgen._themes.look import Look

_ROW, _HEAD, _TITLE, _NAME, _TICK = 10.5, 7.0, 11.0, 13.0, 2.4
#: Half a page has 18 lines, which leaves some to spare for a child who meets this many tasks on average.
_FEW_TASKS = 11


def pupils_to_a_page(tasks_each: float, paper: Paper) -> int:
    return 2 if tasks_each <= _FEW_TASKS and paper.width >= 200 else 1


def _blank(text: str, box: Box, look: Look) -> list[Item]:
    style, y = look.regular(11), box.bottom + 4
    end = box.left + min(style.width(text), box.width / 2)
    return [
        *line_in(text, box._replace(right=end), style, "left", y),
        Shape(line((end + 2, y - 0.5), (box.right, y - 0.5)), None, look.quiet, 0.2),
    ]


def _table(box: Box, look: Look) -> list[Item]:
    head, body = box._replace(bottom=box.top - _HEAD), box._replace(top=box.top - _HEAD)
    edges, rows = (
        (box.left, box.left + 16, box.right - 16, box.right),
        body.rows(max(1, int(body.height / _ROW))),
    )
    rules = [line((box.left, row.top), (box.right, row.top)) for row in rows]
    rules += [line((x, box.bottom), (x, box.top)) for x in edges[1:3]]
    ticks = (Box(0, 0, 0, 0).inset(-_TICK).moved(box.right - 8, row.centre[1]).polygon(0.8) for row in rows)
    items: list[Item] = [
        Shape(head.polygon() & box.polygon(2), look.theme.panel),
        Shape(together(rules), None, look.quiet, 0.15),
        Shape(together(ticks), None, look.quiet, 0.25),
        Shape(box.polygon(2), None, look.theme.title, 0.4),
    ]
    for text, left, right in zip(look.words.lines("record.columns"), edges, edges[1:], strict=False):
        items += line_in(
            text, Box(left + 1, head.bottom, right - 1, head.top), look.bold(9.5, look.theme.title)
        )
    return items


def _sheet(box: Box, look: Look, first_walker: int) -> list[Item]:
    words, title = look.words, box._replace(bottom=box.top - _TITLE)
    names = box._replace(bottom=title.bottom - _NAME, top=title.bottom)
    split, tables = box.left + box.width * 0.62, box._replace(top=names.bottom)
    return [
        *light_heading(words("record.title"), title, look, 20, first_walker),
        *_blank(words("record.name"), names._replace(right=split - 5), look),
        *_blank(words("record.date"), names._replace(left=split), look),
        *(item for table in tables.columns(2 if box.width > 150 else 1, 6) for item in _table(table, look)),
    ]


def recording_page(look: Look, paper: Paper, pupils: int) -> Page:
    """For one pupil, or for two to cut in half."""
    inside = Box(0, 0, paper.width, paper.height).inset(MARGIN + 1)
    how = look.words("record.halves" if pupils == 2 else "record.each_pupil")
    body = inside._replace(bottom=inside.bottom + 6 + footer_growth(how, look.title, inside.width, look, 8))
    items = [item for index, box in enumerate(body.rows(pupils, 14)) for item in _sheet(box, look, 3 * index)]
    if pupils == 2:
        y = body.centre[1]
        items.append(Shape(line((inside.left, y), (inside.right, y)), None, look.quiet, 0.2, (2, 2)))
    return Page(paper.width, paper.height, [*items, *footer(how, look.title, inside, look, 8)])
