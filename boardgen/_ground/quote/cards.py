"""The quote's small pictures with their prices: the styles to choose from, or the games."""

import math
from collections.abc import Sequence

from boardgen._common.errors import shorten
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.text.fitting import line_in
from boardgen._ground.description import ListedGame
from boardgen._ground.quote.money import money
from boardgen._ground.quote.proposal import Alternative, Illustration, on_its_ground
from boardgen._ground.quote.quote import Bill
from boardgen._themes.look import Look

_SMALL_PICTURE = 46.0
_MOST_IN_A_ROW, _GAP = 4, 4.0
#: Of a name on a card. The price table has it in full.
_MOST_LETTERS = 36


def _style_card(choice: Alternative, card: Box, currency: str, look: Look) -> list[Item]:
    words, colour = look.words, look.theme.title
    rows = [
        (choice.name, look.bold(10.5), 5.5),
        *(
            []
            if choice.total is None
            else [(money(choice.total, currency, words), look.bold(13, colour), 7.0)]
        ),
        (words.counted("quote.days_on_site", choice.site_days), look.regular(8.8), 4.6),
        (words.counted("quote.days_closed", choice.closed_days), look.regular(8.8), 4.6),
    ]
    inside = card.inset(2)
    top = inside.top - _SMALL_PICTURE
    items: list[Item] = [Shape(card.polygon(2.5), None, look.quiet, 0.2)]
    if choice.is_chosen:
        tab = Box(card.left + 6, card.top, card.right - 6, card.top + 5.5)
        items = [
            Shape(card.polygon(2.5), None if look.mono else look.theme.panel, colour, 0.8),
            Shape(tab.polygon(1.2) | tab._replace(top=tab.bottom + 2).polygon(), colour),
            *line_in(words("quote.chosen"), tab.inset(1, 0), look.bold(9, WHITE)),
        ]
    items += on_its_ground(choice.picture, inside._replace(bottom=top))
    top -= 1.5
    for text, style, height in rows:
        items += line_in(text, inside._replace(top=top, bottom=top - height), style)
        top -= height
    return items


def style_cards(flow: Flow, choices: Sequence[Alternative], currency: str) -> None:
    words, is_priced = flow.look.words, choices[0].total is not None
    height = _SMALL_PICTURE + 26 + 7 * is_priced
    flow.heading(words("quote.styles"), keep=height + 10)
    row = flow.figure(height, 2)
    for choice, card in zip(choices, row._replace(top=row.top - 5.5).columns(len(choices), 4), strict=True):
        flow.add(_style_card(choice, card, currency, flow.look))
    flow.note(" ".join([words("quote.styles_note"), *[words("quote.styles_prices")] * is_priced]))


def _game_card(game: ListedGame, picture: Illustration, price: str, card: Box, look: Look) -> list[Item]:
    rows = [
        (shorten(game.title, _MOST_LETTERS), look.bold(10.5), 7.0),
        (game.size, look.regular(8.8), 4.2),
        *[(price, look.bold(12, look.theme.title), 6.3)] * bool(price),
    ]
    inside = card.inset(2)
    top = inside.bottom + sum(height for _, _, height in rows)
    items: list[Item] = [Shape(card.polygon(2.5), None, look.quiet, 0.2)]
    items += on_its_ground(picture, inside._replace(bottom=top + 0.5))
    for text, style, height in rows:
        items += line_in(text, inside._replace(top=top, bottom=top - height), style)
        top -= height
    return items


def game_cards(
    flow: Flow, games: Sequence[ListedGame], pictures: Sequence[Illustration], bill: Bill | None
) -> None:
    """In rows that are as even as can be."""
    words, rows = flow.look.words, math.ceil(len(games) / _MOST_IN_A_ROW)
    columns = math.ceil(len(games) / rows)
    width = (flow.box.width + _GAP) / columns - _GAP
    height = min(width - 4, _SMALL_PICTURE) + 16 + 6 * bool(bill)
    prices = [money(each.amount, bill.prices.currency, words) for each in bill.lines] if bill else None
    flow.heading(words("quote.games"), keep=height + 10)
    for first in range(0, len(games), columns):
        cards = flow.figure(height, 3).columns(columns, _GAP)
        for index, card in zip(range(first, len(games)), cards, strict=False):
            price = prices[index] if prices else ""
            flow.add(_game_card(games[index], pictures[index], price, card, flow.look))
    prices_note = words("quote.games_net_discount" if bill and bill.discount else "quote.games_net")
    flow.note(" ".join([words("quote.games_scale"), *[prices_note] * bool(bill)]))
