"""The offer on paper."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from decimal import Decimal
from functools import partial

from boardgen._common.wording import Wording
from boardgen._documents.flow import Flow
from boardgen._documents.task_pictures import picture_in
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Page, Shape
from boardgen._drawing.shapes import line
from boardgen._drawing.text.fitting import line_in, wrapped_height
from boardgen._drawing.text.typeset import paragraph
from boardgen._drawing.transform import moved
from boardgen._ground.description import Description
from boardgen._ground.plan.drafting import ACCENT
from boardgen._ground.prices.prices import Prices
from boardgen._ground.quote.cards import game_cards, style_cards
from boardgen._ground.quote.money import money
from boardgen._ground.quote.proposal import Proposal, on_its_ground
from boardgen._ground.quote.quote import Bill, Offer
from boardgen._ground.quote.quote_texts import offered_items, parties, price_basis, subtitle, terms
from boardgen._themes.look import Look

#: The least and the most height, in millimetres.
_MAIN_PICTURE, _SITE_DRAWING = (80.0, 165.0), (55.0, 125.0)
#: Likewise, for a drawing that has to name several games.
_YARD_DRAWING = (80.0, 135.0)
#: With more lines than this to price, the first page has room only for them and the picture.
_MOST_LINES_WITH_SUMMARY = 6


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


@contextmanager
def _growing(flow: Flow, heights: tuple[float, float], draw: Callable[[Box], list[Item]]) -> Iterator[None]:
    """A figure above the block, which takes the room that the block leaves on their page."""
    box = flow.figure(heights[0], 4)
    flow.add([Group([])])  # An empty sheet would not be turned.
    sheet, first = flow.sheets[-1], len(flow.sheets[-1])
    yield
    growth = max(0, min(flow.room, heights[1] - heights[0])) if flow.sheets[-1] is sheet else 0
    sheet[first:] = [*draw(box._replace(bottom=box.bottom - growth)), *moved(sheet[first:], 0, -growth)]
    flow.top -= growth


def _side_by_side(flow: Flow, left: Callable[[Flow], None], right: Callable[[Flow], None]) -> None:
    """Two columns, or one after the other if either is too long for the page."""
    columns = []
    for write, box in zip((left, right), flow.box.columns(2, 6), strict=True):
        column = Flow(flow.look, "", "", points=flow.points)
        column.box, column.top = box, flow.top
        column.add([Group([])])
        write(column)
        columns.append(column)
    if all(len(each.sheets) == 1 for each in columns):
        flow.add([item for each in columns for item in each.sheets[0]])
        flow.top = min(each.top for each in columns)
    else:
        left(flow)
        right(flow)


def _main_picture(proposal: Proposal, box: Box) -> list[Item]:
    return [picture_in(proposal.photo, box)] if proposal.photo else on_its_ground(proposal.picture, box)


def _main_heights(proposal: Proposal, width: float) -> tuple[float, float]:
    """No taller than the picture is at the page's width."""
    extent = picture_in(proposal.photo, Box(0, 0, width, 1000)) if proposal.photo else proposal.picture.extent
    least, most = (min(each, max(30, width * extent.height / extent.width)) for each in _MAIN_PICTURE)
    return least, most


def _subheading(flow: Flow, key: str) -> None:
    flow.need(18)
    flow.text(flow.look.words(key), flow.look.bold(11, flow.look.theme.title), 1.5)


def _included(proposal: Proposal, flow: Flow) -> None:
    _subheading(flow, "quote.included")
    flow.bullets(proposal.included)


def _facts(proposal: Proposal, flow: Flow) -> None:
    _subheading(flow, "quote.in_brief")
    flow.table([], proposal.facts, (2, 3.2))


def _summary(flow: Flow, proposal: Proposal) -> None:
    _side_by_side(flow, partial(_included, proposal), partial(_facts, proposal))


def _details(proposal: Proposal, flow: Flow) -> None:
    _subheading(flow, "quote.details")
    flow.table([], proposal.details, (2, 3.6))


def _colours(proposal: Proposal, flow: Flow) -> None:
    _subheading(flow, "quote.colours")
    for colour in proposal.colours:
        row = flow.text(colour.label(flow.look.words), gap=1, indent=7)
        patch = Box(row.left, row.top - 3.8, row.left + 5, row.top - 0.4)
        flow.add([Shape(patch.polygon(0.6), colour.hex, flow.look.quiet, 0.2)])
    flow.top -= 3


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
    if bill.rounding:
        rows.append([words("quote.rounding"), "", "", shown(bill.rounding)])
    rows.append([words("quote.net"), "", "", shown(bill.net)])
    rows.append([words("quote.vat", percent=words.short(sheet.vat_percent)), "", "", shown(bill.vat)])
    flow.need(min(6 * len(rows) + 20, 80))
    header = [words(f"quote.{key}") for key in ("item", "quantity", "rate", "amount")]
    flow.table(header, rows, (6.4, 1.6, 2.5, 2.5), "lrrr", bold_rows=(len(rows) - 2,))
    (left, right), style = _band(flow).columns(2, 4), look.bold(13, look.theme.title)
    flow.add(line_in(words("quote.total"), left, style, "left"))
    flow.add(line_in(shown(bill.total), right, style, "right"))


def _closing(flow: Flow, about: Description, offer: Offer) -> None:
    """The terms; and by the signature, what is signed for, since other prices may stand on its page."""
    look, words = flow.look, flow.look.words
    for term in terms(offer.prices, words):
        flow.text(term, gap=0.6)
    if not offer.bill:
        return
    if about.games:
        ordered = words("quote.ordered", items="; ".join(name for name, _ in _items(about, offer, words)))
        flow.need(wrapped_height(ordered, look.regular(flow.points), flow.box.width) + 19)
        flow.top -= 2
        flow.text(ordered, gap=0)
    left, right = (box._replace(top=box.bottom + 5) for box in flow.figure(16, 0).columns(2, 6))
    total = money(offer.bill.total, offer.prices.currency, words)
    flow.add(
        line_in(about.subject if about.games else about.style, left.moved(0, 5), look.regular(9), "left")
    )
    flow.add(line_in(words("quote.with_vat", total=total), left, look.bold(10.5), "left"))
    flow.add([Shape(line((right.left, right.top), (right.right, right.top)), None, look.quiet, 0.2)])
    flow.add(line_in(words("quote.accepted"), right, look.regular(8, look.quiet)))


def _is_long(about: Description, offer: Offer) -> bool:
    return len(about.games) > 1 and len(about.games) + len(offer.prices.extras) > _MOST_LINES_WITH_SUMMARY


def _ending(about: Description, offer: Offer, proposal: Proposal, flow: Flow) -> None:
    _side_by_side(flow, partial(_details, proposal), partial(_colours, proposal))
    _closing(flow, about, offer)


def _height_of(write: Callable[[Flow], None], like: Flow) -> float:
    """0 for what is too long to be kept on one page."""
    trial = Flow(like.look, "", "", points=like.points)
    trial.add([Group([])])
    top = trial.top
    write(trial)
    return top - trial.top if len(trial.sheets) == 1 else 0


def _second_page(flow: Flow, about: Description, offer: Offer, proposal: Proposal) -> None:
    if len(flow.sheets) == 1:
        flow.new_page()
    if _is_long(about, offer):
        _summary(flow, proposal)
    if proposal.games:
        game_cards(flow, about.games, proposal.games, offer.bill)
    if len(proposal.alternatives) > 1:
        style_cards(flow, proposal.alternatives, offer.prices.currency)
    ending = partial(_ending, about, offer, proposal)
    drawing: AbstractContextManager[None] = nullcontext()
    if proposal.site or proposal.photo:
        heights = _YARD_DRAWING if proposal.games else _SITE_DRAWING
        # The signature is not left on a page by itself, nor the drawing squeezed for nothing.
        keep = heights[0] + (_height_of(ending, flow) + 4 if proposal.games else 0)
        flow.heading(flow.look.words("quote.where" if proposal.site else "quote.from_above"), keep=keep)
        drawing = _growing(flow, heights, proposal.site or partial(on_its_ground, proposal.picture))
    with drawing:
        ending(flow)


def quote_pages(
    about: Description, offer: Offer, prices: Prices, proposal: Proposal, look: Look
) -> list[Page]:
    words, sheet, items = look.words, prices.sheet, _items(about, offer, look.words)
    flow = Flow(
        look, words("quote.example") if sheet.example else sheet.firm.name, about.print_name, points=8.8
    )
    # A lone game with no site and no photo has nothing to show on a second page.
    is_one_page = not proposal.details or (len(about.games) == 1 and not (proposal.site or proposal.photo))
    _head(flow, about, prices)
    with _growing(flow, _main_heights(proposal, flow.box.width), partial(_main_picture, proposal)):
        if proposal.photo:
            flow.top += 3
            flow.note(words("quote.photo"))
        if not _is_long(about, offer):
            _summary(flow, proposal)
        if offer.bill:
            _price(flow, items, offer.bill)
        else:
            _no_price(flow, items)
        for note in price_basis(offer, words):
            flow.top += 2
            flow.note(note)
        if is_one_page:
            if proposal.details:
                _side_by_side(flow, partial(_details, proposal), partial(_colours, proposal))
            _closing(flow, about, offer)
    if not is_one_page:
        _second_page(flow, about, offer, proposal)
    return flow.pages()
