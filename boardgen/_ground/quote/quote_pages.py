"""The offer on paper."""

from decimal import Decimal

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._documents.task_pictures import picture_in
from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.shapes import line
from boardgen._drawing.text.fitting import line_in
from boardgen._drawing.text.typeset import paragraph
from boardgen._drawing.transform import fitted
from boardgen._ground.description import Description
from boardgen._ground.painting.ground_picture import picture_box
from boardgen._ground.plan.drafting import ACCENT
from boardgen._ground.prices.prices import Prices
from boardgen._ground.project import Project
from boardgen._ground.quote.quote import Bill, Offer, money
from boardgen._ground.quote.quote_texts import facts, included, offered_items, parties, subtitle, terms
from boardgen._themes.look import Look

#: The picture's sizes, largest first. It shrinks if that keeps the offer on one page.
_PICTURE_HEIGHTS, _PICTURE_WIDTH = (112, 100, 88, 76, 64), 108


def _parties(flow: Flow, prices: Prices) -> None:
    look = flow.look
    entries = [
        [
            (text, style)
            for text, style in (
                (role, look.regular(8, look.quiet)),
                (party.name, look.bold(10.5)),
                ("\n".join(party.address), look.regular(9)),
            )
            if text
        ]
        for role, party in parties(prices.sheet, look.words)
    ]
    items: list[Item] = []
    lowest = flow.top
    for entry, box in zip(entries, flow.box.columns(2, 6), strict=False):
        top = flow.top
        for text, style in entry:
            block = paragraph(text, box.left, top, box.width, style)
            items += block.items
            top -= block.height
        lowest = min(lowest, top - 4)
    if lowest >= flow.box.bottom:
        flow.add(items)
        flow.top = lowest
        return
    # Too tall to stand side by side, so they run on like any text.
    for entry in entries:
        for text, style in entry:
            flow.text(text, style)


def _head(flow: Flow, about: Description, prices: Prices) -> None:
    look, sheet, whole = flow.look, prices.sheet, flow.box
    if prices.logo:
        flow.add([picture_in(prices.logo, whole._replace(left=whole.right - 45, bottom=whole.top - 16))])
        flow.box = whole._replace(right=whole.right - 50)
    flow.title(f"{look.words('quote.title')} {sheet.reference}".strip(), subtitle(about, sheet, look))
    flow.box, flow.top = whole, min(flow.top, whole.top - 18)
    if sheet.example:
        flow.text(look.words("quote.example"), look.bold(9.5, ACCENT), 3)
    _parties(flow, prices)


def _showcase(flow: Flow, project: Project, offer: Offer, drawing: list[Item], height: float) -> None:
    """The picture, with what is included and the colours beside it."""
    look, words, whole = flow.look, flow.look.words, picture_box(project.painting)
    scale, heading = min(_PICTURE_WIDTH / whole.width, height / whole.height), look.bold(11, look.theme.title)
    with flow.beside(whole.width * scale, whole.height * scale) as box:
        flow.add(fitted(drawing, box, whole))
        flow.text(words("quote.included"), heading, 1.5)
        flow.bullets(included(project, offer, words))
        flow.text(words("quote.colours"), heading, 1.5)
        for colour in project.painting.colours:
            row = flow.text(colour.label(words), gap=1, indent=7)
            patch = Box(row.left, row.top - 3.8, row.left + 5, row.top - 0.4)
            flow.add([Shape(patch.polygon(0.6), colour.hex, look.quiet, 0.2)])
        flow.top -= 2


def _items(about: Description, offer: Offer, words: Wording) -> list[list[str]]:
    return [
        [name, f"{words.short(quantity)} {unit}".strip()]
        for name, unit, quantity in offered_items(about, offer, words)
    ]


def _band(flow: Flow) -> Box:
    """Draws the frame of the total, and returns the room in it."""
    look = flow.look
    flow.top += 3
    band = flow.figure(10, 4)
    flow.add([Shape(band.polygon(1.5), None if look.mono else look.theme.panel, look.theme.title, 0.3)])
    return band.inset(1.6, 1)


def _no_price(flow: Flow, items: list[list[str]]) -> None:
    look, words = flow.look, flow.look.words
    flow.need(min(6 * len(items) + 20, 80))
    flow.table([words("quote.item"), words("quote.quantity")], items, (11.4, 1.6), "lr")
    flow.add(line_in(words("quote.no_price"), _band(flow), look.bold(13, look.theme.title), "left"))


def _price(flow: Flow, items: list[list[str]], bill: Bill) -> None:
    look, words, sheet = flow.look, flow.look.words, bill.prices

    def shown(amount: Decimal) -> str:
        return money(amount, sheet.currency, words)

    rows = [
        [*item, shown(each.rate), shown(each.amount)] for item, each in zip(items, bill.lines, strict=True)
    ]
    if bill.discount:
        share = words("quote.discount_percent", percent=words.short(sheet.discount_percent))
        name = share if sheet.discount_percent else words("quote.discount")
        rows.append([name, "", "", f"−{shown(bill.discount)}"])
    rows.append([words("quote.net"), "", "", shown(bill.net)])
    rows.append([words("quote.vat", percent=words.short(sheet.vat_percent)), "", "", shown(bill.vat)])
    flow.need(min(6 * len(rows) + 20, 80))
    header = [words(f"quote.{key}") for key in ("item", "quantity", "rate", "amount")]
    flow.table(header, rows, (6.4, 1.6, 2.5, 2.5), "lrrr", bold_rows=(len(rows) - 2,))
    (left, right), style = _band(flow).columns(2, 4), look.bold(13, look.theme.title)
    flow.add(line_in(words("quote.total"), left, style, "left"))
    flow.add(line_in(shown(bill.total), right, style, "right"))


def _signature(flow: Flow) -> None:
    look = flow.look
    box = flow.figure(14, 0).columns(2, 6)[1]
    box = box._replace(top=box.bottom + 5)
    flow.add([Shape(line((box.left, box.top), (box.right, box.top)), None, look.quiet, 0.2)])
    flow.add(line_in(look.words("quote.accepted"), box, look.regular(8, look.quiet)))


def quote_pages(
    project: Project, about: Description, offer: Offer, prices: Prices, photo: bytes | None, look: Look
) -> list[Page]:
    words, sheet, name = look.words, prices.sheet, about.print_name
    drawing, told = about.picture, facts(project, about, look)
    items, bill = _items(about, offer, words), offer.bill

    def laid_out(height: float) -> Flow:
        flow = Flow(look, words("quote.example") if sheet.example else sheet.firm.name, name, points=8.8)
        _head(flow, about, prices)
        _showcase(flow, project, offer, drawing, height)
        flow.table([], told, (2, 4))
        if bill:
            _price(flow, items, bill)
        else:
            _no_price(flow, items)
        for term in terms(sheet, words):
            flow.text(term, gap=0.6)
        if bill:
            _signature(flow)
        return flow

    on_one_page = (flow for flow in map(laid_out, _PICTURE_HEIGHTS) if len(flow.sheets) == 1)
    flow = next(on_one_page, None) or laid_out(_PICTURE_HEIGHTS[0])
    if photo:
        height = picture_in(photo, flow.box.inset(0, 15)).height
        flow.heading(words("quote.photo"), keep=height)
        flow.add([picture_in(photo, flow.figure(height))])
    return flow.pages()
