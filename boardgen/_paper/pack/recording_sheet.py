"""The sheet on which a pupil writes each square and answer."""

from boardgen._documents.captions import footer, footer_growth
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper_sizes import MARGIN, Paper
from boardgen._drawing.shapes import line, together
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.text.typeset import Style
from boardgen._paper.pack.headings import light_heading
from boardgen._themes.look import Look

_ROW, _HEAD, _TITLE, _NAME, _TICK = 10.5, 7.0, 11.0, 13.0, 2.4
#: Half a page has 18 lines, which leaves some to spare for a child who meets this many tasks on average.
_FEW_TASKS = 11


def pupils_to_a_page(tasks_each: float, paper: Paper, look: Look) -> int:
    return 2 if tasks_each <= _FEW_TASKS and paper.width >= 200 and _scale(look) == 1 else 1


def _scale(look: Look) -> float:
    """Who reads large print writes large too."""
    return max(1, look.min_text / 12)


def _column_style(look: Look) -> Style:
    return look.bold(max(9.5, look.min_text), look.theme.title)


def _column_widths(look: Look) -> list[float]:
    """The least for the square, the answer and the tick."""
    return [max(16, _column_style(look).width(text) + 2.1) for text in look.words.lines("record.columns")]


def _blank(text: str, box: Box, look: Look) -> list[Item]:
    style, y = look.regular(max(11, look.min_text)), box.bottom + 4
    end = box.left + min(style.width(text), box.width * 0.7)
    return [
        *line_in(text, box._replace(right=end), style, "left", y),
        Shape(line((end + 2, y - 0.5), (box.right, y - 0.5)), None, look.quiet, 0.2),
    ]


def _table(box: Box, look: Look) -> list[Item]:
    split, widths = box.top - _HEAD * _scale(look), _column_widths(look)
    head, body = box._replace(bottom=split), box._replace(top=split)
    first, last = (min(width, box.width / 3) for width in (widths[0], widths[-1]))
    edges = (box.left, box.left + first, box.right - last, box.right)
    rows = body.rows(max(1, int(body.height / (_ROW * _scale(look) ** 0.5))))
    rules = [line((box.left, row.top), (box.right, row.top)) for row in rows]
    rules += [line((x, box.bottom), (x, box.top)) for x in edges[1:3]]
    ticks = (
        Box(0, 0, 0, 0)
        .inset(-_TICK * _scale(look) ** 0.5)
        .moved(box.right - last / 2, row.centre[1])
        .polygon(0.8)
        for row in rows
    )
    items: list[Item] = [
        Shape(head.polygon() & box.polygon(2), look.theme.panel),
        Shape(together(rules), None, look.quiet, 0.15),
        Shape(together(ticks), None, look.quiet, 0.25),
        Shape(box.polygon(2), None, look.theme.title, 0.4),
    ]
    for text, left, right in zip(look.words.lines("record.columns"), edges, edges[1:], strict=False):
        items += line_in(text, Box(left + 1, head.bottom, right - 1, head.top), _column_style(look))
    return items


def _sheet(box: Box, look: Look, first_walker: int) -> list[Item]:
    words, scale = look.words, _scale(look)
    title = box._replace(bottom=box.top - _TITLE * scale)
    name = box._replace(bottom=title.bottom - _NAME * scale**0.5, top=title.bottom)
    if scale > 1.5:
        date = name.moved(0, -name.height)
    else:
        split = box.left + box.width * 0.62
        name, date = name._replace(right=split - 5), name._replace(left=split)
    is_double = box.width > 150 and 2 * sum(_column_widths(look)) + 6 <= box.width
    tables = box._replace(top=date.bottom).columns(2 if is_double else 1, 6)
    return [
        *light_heading(words("record.title"), title, look, max(20, look.min_text), first_walker),
        *_blank(words("record.name"), name, look),
        *_blank(words("record.date"), date, look),
        *(item for table in tables for item in _table(table, look)),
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
