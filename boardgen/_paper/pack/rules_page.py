"""The full rules on one page."""

from collections.abc import Collection

from boardgen._board.board import GameBoard
from boardgen._documents.captions import footer, footer_growth
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper_sizes import MARGIN, Paper
from boardgen._drawing.text.fitting import (
    SMALLEST_POINTS,
    no_room_for,
)
from boardgen._drawing.text.typeset import paragraph
from boardgen._drawing.transform import fitted
from boardgen._paper.pack.headings import banner
from boardgen._paper.rules.icons import icon
from boardgen._paper.rules.picture_strip import picture_page
from boardgen._paper.rules.rules_text import Rule, rules_text
from boardgen._paper.scenery.small_scenes import has_landscape
from boardgen._themes.look import Look


def _entries(rules: list[Rule], box: Box, look: Look, points: float) -> tuple[list[Item], float]:
    """The drawing, and the height at which it ends."""
    items: list[Item] = []
    top, pad, side = box.top, points * 0.2, points * 1.25
    left = box.left + side + 3 * pad
    for rule in rules:
        heading = paragraph(
            rule.heading, left, top - pad, box.right - left - pad, look.bold(points * 1.15, look.theme.title)
        )
        text = paragraph(
            rule.text, left, top - pad - heading.height, box.right - left - pad, look.regular(points)
        )
        card = Box(box.left, top - max(side, heading.height + text.height) - 2 * pad, box.right, top)
        items.append(Shape(card.polygon(pad * 1.3), look.theme.panel, look.quiet if look.mono else None))
        picture = Box(
            box.left + 1.5 * pad, card.centre[1] - side / 2, left - 1.5 * pad, card.centre[1] + side / 2
        )
        items += [*fitted(icon(rule.topic, look, rule.die), picture), *heading.items, *text.items]
        top = card.bottom - pad
    return items, top


def rules_page(
    board: GameBoard,
    look: Look,
    paper: Paper,
    name: str,
    cards: bool | Collection[int],
    on_ground: bool = False,
    every_jump: bool = False,
    in_pictures: bool = False,
) -> Page:
    inside = Box(0, 0, paper.width, paper.height).inset(MARGIN + 2)
    title = inside._replace(bottom=inside.top - paper.height * (0.12 if has_landscape(look) else 0.085))
    growth = footer_growth(look.title, name, inside.width, look, 8)
    body = Box(inside.left, inside.bottom + 6 + growth, inside.right, title.bottom - 3)
    rules, points = (
        rules_text(board, look.words, full=True, cards=cards, on_ground=on_ground, every_jump=every_jump),
        paper.width / 13,
    )
    while not in_pictures and (drawn := _entries(rules, body, look, points))[1] < body.bottom:
        if points <= SMALLEST_POINTS:
            raise no_room_for(max((text for rule in rules for text in (rule.heading, rule.text)), key=len))
        points = max(SMALLEST_POINTS, points * 0.96)
    items = [
        *banner(look.words("rules.title"), title, look, paper.height * 0.048),
        *(picture_page(board, look, body, every_jump) if in_pictures else drawn[0]),
        *footer(look.title, name, inside, look, 8),
    ]
    return Page(paper.width, paper.height, items)
