"""The teachers' sheets: where each game is, how it is played, and how the paint is cared for."""

import math
from collections.abc import Sequence
from dataclasses import replace

from boardgen._common.errors import shorten
from boardgen._common.files import File
from boardgen._documents.captions import footer, footer_growth
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper_sizes import A4, MARGIN
from boardgen._drawing.shapes import placed
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.text.typeset import paragraph
from boardgen._drawing.transform import fitted, moved
from boardgen._export.pdf_writer import write_pdf
from boardgen._ground.painting.ground_picture import picture_box
from boardgen._ground.painting.palette import ASPHALT
from boardgen._ground.pose import posed
from boardgen._ground.project import Project
from boardgen._ground.quote.proposal import Illustration, on_its_ground, sketch
from boardgen._ground.quote.whole_yard import from_above, site_turn
from boardgen._markings.marking import Texts
from boardgen._markings.playground import plan_sections
from boardgen._markings.rules_card import number_disc, rules_body, rules_card
from boardgen._paper.pack.headings import banner
from boardgen._themes.look import Look

_INSIDE = Box(0, 0, A4.width, A4.height).inset(MARGIN + 2)
_BANNER_HEIGHT, _GAP, _DISC, _KEY_ROW = 25.0, 5.0, 2.8, 7.0
#: Of a name in the map's key. Its card has it in full.
_MOST_LETTERS = 32


def _room(name: str, look: Look) -> Box:
    """Above the footer."""
    growth = footer_growth(look.title, name, _INSIDE.width, look, 8)
    return _INSIDE._replace(bottom=_INSIDE.bottom + 6 + growth)


def _page(items: list[Item], name: str, look: Look) -> Page:
    return Page(A4.width, A4.height, [*items, *footer(look.title, name, _INSIDE, look, 8)])


def _headed(title: str, box: Box, look: Look) -> tuple[list[Item], Box]:
    """The banner, and the room under it."""
    head = box._replace(bottom=box.top - _BANNER_HEIGHT)
    return banner(title, head, look, 14), box._replace(top=head.bottom - 3)


def rules_sheet(texts: Texts, picture: Sequence[Item], extent: Box, look: Look, name: str) -> Page:
    """One game on an A4 page. `picture` brings its own ground, and `name` stands at the foot."""
    head, body = _headed(texts.name, _room(name, look), look)
    return _page([*head, *rules_body(texts, Illustration(picture, extent), body, look)], name, look)


def _care(project: Project, box: Box, look: Look) -> tuple[list[Item], Box]:
    """At the foot of `box`; and the room above it."""
    words = look.words
    text = words("handover.care", hours=math.ceil(project.system.walk_hours))
    heading = paragraph(
        words("handover.care_title"), box.left, 0, box.width, look.bold(10.5, look.theme.title)
    )
    body = paragraph(text, box.left, -heading.height, box.width, look.regular(9.5))
    top = box.bottom + heading.height + body.height
    return moved([*heading.items, *body.items], 0, top), box._replace(bottom=top + 3)


def _map(project: Project, box: Box, look: Look) -> list[Item]:
    """The yard from above, with each game's number at its corner and a key to them below."""
    plots = project.plots
    columns = 4 if len(plots) > 6 or len(plots) == 4 else min(len(plots), 3)
    rows = math.ceil(len(plots) / columns)
    key = box._replace(top=box.bottom + rows * _KEY_ROW)
    frame, yard = box._replace(bottom=key.top + 2), from_above(project, sketch(project.painting))
    inside, turn = frame.inset(_DISC + 1), site_turn(project)
    items = [*on_its_ground(yard._replace(items=[]), frame), *fitted(yard.items, inside, yard.extent)]
    cells = [cell for row in key.rows(rows) for cell in row.columns(columns, 2)]
    for number, (plot, cell) in enumerate(zip(plots, cells, strict=False), 1):
        ground = placed(posed(plot.painting.layout.footprint, plot.seen_from(plots[0])), 0, 0, turn)
        (drawn,) = fitted([Shape(ground)], inside, yard.extent)
        assert isinstance(drawn, Shape)
        x, y = max(drawn.geometry.convex_hull.exterior.coords, key=lambda point: point[1] - point[0])
        items += number_disc(number, x - _DISC / 2, y + _DISC / 2, _DISC, look)
        items += number_disc(number, cell.left + _DISC, cell.centre[1], _DISC, look)
        items += line_in(
            shorten(plot.title, _MOST_LETTERS),
            cell._replace(left=cell.left + 2 * _DISC + 2),
            look.bold(10),
            "left",
        )
    return items


def _sheets(project: Project, texts: Sequence[Texts], room: Box, look: Look) -> list[list[Item]]:
    pictures = [
        Illustration(sketch(each.painting), picture_box(each.painting), ASPHALT) for each in project.plots
    ]
    if len(texts) == 1:
        head, body = _headed(texts[0].name, room, look)
        care, body = _care(project, body, look)
        return [[*head, *rules_body(texts[0], pictures[0], body, look), *care]]
    # The map takes half a page or a whole one, whichever leaves no half empty.
    halves, is_odd = room.rows(2, _GAP), len(texts) % 2
    head, body = _headed(look.title, halves[0] if is_odd else room, look)
    care, body = _care(project, body, look)
    sheets = [[*head, *_map(project, body, look), *care]]
    for index, (own, picture) in enumerate(zip(texts, pictures, strict=True)):
        half = (index + is_odd) % 2
        if not half:
            sheets.append([])
        sheets[-1] += rules_card(index + 1, own, picture, halves[half], look)
    return sheets


def handover_file(project: Project, texts: Sequence[Texts], name: str, look: Look) -> File:
    """`texts` are in the order of the plots. A game's own pages of rules come last, under its name."""
    pages = [_page(each, name, look) for each in _sheets(project, texts, _room(name, look), look)]
    for sections in plan_sections(project, replace(look, title=texts[0].name)):
        pages += sections.handover_pages()
    return File("handover.pdf", write_pdf(pages, look.words("handover.title"), look.words("language.code")))
