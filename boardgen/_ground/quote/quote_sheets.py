"""The customer's offer and the firm's costs as worksheets, with live formulas."""

from collections.abc import Sequence
from decimal import Decimal

from boardgen._common.worksheet import OutputCell, OutputPicture, OutputRow
from boardgen._ground.description import Description
from boardgen._ground.project import Project
from boardgen._ground.quote.money import cents
from boardgen._ground.quote.proposal import Proposal
from boardgen._ground.quote.quote import Bill, Offer
from boardgen._ground.quote.quote_texts import offered_items, parties, price_basis, terms
from boardgen._ground.quote.shares import BASES, basis_of
from boardgen._ground.quote.sheet import WIDTHS as WIDTHS
from boardgen._ground.quote.sheet import Sheet, titled
from boardgen._themes.look import Look

#: The table of shares has sums of money in its narrow columns too.
SHARE_WIDTHS = (42, 14, 14, 18, 19)


def quote_rows(
    about: Description, offer: Offer, proposal: Proposal, png: bytes, look: Look
) -> list[OutputRow]:
    """No cell and no formula here may tell a cost."""
    words, sheet = look.words, titled("quote.title", about, offer, look)
    for role, party in parties(offer.prices, words):
        sheet.fact(role, (party.name, *party.address))
    sheet.rows.append(OutputPicture(png))
    sheet.fact(words("quote.included"), proposal.included)
    colours = "; ".join(each.label(words) for each in proposal.colours)
    for name, value in ((words("quote.colours"), colours), *proposal.facts, *proposal.details):
        sheet.fact(name, [value])
    items, bill = offered_items(about, offer, words), offer.bill
    sheet.header(words("quote.item"), with_money=bill is not None)
    if bill:
        first = sheet.next
        for (name, unit, _), line in zip(items, bill.lines, strict=True):
            sheet.line(name, unit, line)
        sheet.totals(bill, first, bill)
    else:
        for name, unit, quantity in items:
            sheet.add(OutputCell(name), OutputCell(unit), OutputCell(quantity))
        sheet.text(words("quote.no_price"), "total")
    sheet.add()
    for term in (*price_basis(offer, words), *terms(offer.prices, words)):
        sheet.text(term)
    return sheet.rows


def _what_is_left(sheet: Sheet, bill: Bill, amount: Decimal, net: int, cost: int) -> None:
    sheet.add()
    left = sheet.figure("quote.left", amount, f"=E{net}-E{cost}", "total")
    share = cents(amount * 100 / bill.net) if bill.net else Decimal(0)
    sheet.figure("quote.left_share", share, f"=IF(E{net}=0,0,ROUND(E{left}*100/E{net},2))")
    # A text in a formula holds at most 255 characters.
    warning = sheet.words("quote.below_cost")[:120]
    formula = '=IF(ROUND(E{},2)<0,"{}","")'.format(left, warning.replace('"', '""'))
    sheet.add(OutputCell(warning if amount < 0 else "", formula, "warning", len(WIDTHS)))


def _with_margin(sheet: Sheet, offer: Offer, bill: Bill, cost: int) -> str:
    """Adds the margin's row, and returns the formula of the painting's price."""
    sheet.add()
    percent, amount = offer.prices.margin_percent or Decimal(0), bill.painting_price - offer.painting_cost
    margin = sheet.percentage("quote.margin", percent, amount, f"=ROUND(E{cost}*100/(100-{{}}),2)-E{cost}")
    return f"E{cost}+E{margin}"


def _shares(sheet: Sheet, names: Sequence[str], offer: Offer, first_cost: int) -> range:
    """Adds each game's share of the costs that stand from `first_cost` on. Returns the games' rows."""
    words, columns = sheet.words, dict(zip(BASES, "BCD", strict=True))
    sheet.add()
    sheet.add(
        OutputCell(words("quote.shares"), look="header"),
        *(OutputCell(words(f"quote.own_{basis}"), look="number_header") for basis in BASES),
        OutputCell(f"{words('quote.amount')} ({sheet.currency})", look="number_header"),
    )
    rows = range(sheet.next, sheet.next + len(names))
    pools = rows.stop
    for row, name, usage, share in zip(rows, names, offer.usages, offer.game_costs, strict=True):
        running = "+".join(
            f"IF(SUM({at}{rows[0]}:{at}{rows[-1]})=0,0,"
            f"{at}{pools}*SUM({at}{rows[0]}:{at}{row})/SUM({at}{rows[0]}:{at}{rows[-1]}))"
            for at in columns.values()
        )
        sheet.add(
            OutputCell(name),
            *(OutputCell(getattr(usage, basis), look="price") for basis in BASES),
            OutputCell(share, f"=ROUND({running},2){_less_earlier('E', rows[0], row)}", "money"),
        )
    cells = []
    for basis in BASES:
        own = {
            f"E{row}": line.amount
            for row, (kind, line) in enumerate(offer.costs.items(), first_cost)
            if basis_of(kind, offer.usages) == basis
        }
        cells.append(OutputCell(sum(own.values(), Decimal(0)), f"={'+'.join(own) or 0}", "total"))
    whole = OutputCell(offer.painting_cost, f"=SUM(E{rows[0]}:E{rows[-1]})", "total")
    sheet.add(OutputCell(f"{words('quote.shared_cost')} ({sheet.currency})", look="total"), *cells, whole)
    sheet.text(words("quote.shares_help"), "note")
    return rows


def _less_earlier(column: str, first: int, row: int) -> str:
    """Takes a rounded running total back to one row's part, so that no cent is lost."""
    return f"-SUM({column}{first}:{column}{row - 1})" if row > first else ""


def _game_prices(price: str, cost: int, shares: range, first: int) -> list[str]:
    """The formulas that share the painting's `price` as its cost is shared, for the rows from `first` on."""
    return [
        f"=IF(E{cost}=0,0,ROUND(({price})*SUM(E{shares[0]}:E{share})/E{cost},2))"
        + _less_earlier("D", first, row)
        for row, share in enumerate(shares, first)
    ] or [f"={price}"]


def cost_rows(project: Project | None, about: Description, offer: Offer, look: Look) -> list[OutputRow]:
    words, prices, sheet = look.words, offer.prices, titled("quote.costs", about, offer, look)
    items = offered_items(about, offer, words)
    games, extras = items[: len(offer.areas)], items[len(offer.areas) :]
    sheet.text(words("quote.private"), "warning")
    sheet.fact(words("quote.to"), [prices.customer.name])
    if project:
        sheet.fact(words("quote.on_site"), [words.counted("quote.dry_days", project.days)])
        sheet.fact(words("quote.crew"), [str(project.painters)])
        for key, figure in (
            ("quote.site_days", project.site_days),
            ("quote.site_hours", project.site_hours),
            ("quote.worked_hours", project.labour_hours),
        ):
            sheet.add(OutputCell(words(key), look="note"), OutputCell(Decimal(str(figure))))
    if names := [words(f"quote.{kind}") for kind in offer.uncosted]:
        sheet.text(words("quote.not_costed", names=", ".join(names)), "warning")

    sheet.header(words("quote.costs"))
    first = sheet.next
    for kind, line in offer.costs.items():
        sheet.line(words(f"quote.{kind}"), words(f"quote.{kind}_unit"), line)
    cost = own = sheet.figure(
        "quote.painting_cost" if project else "quote.mat_cost",
        offer.painting_cost,
        f"=SUM(E{first}:E{sheet.next - 1})",
        "total",
    )
    bought = [sheet.line(*extra[:2], line) for extra, line in zip(extras, offer.extra_costs, strict=True)]
    if bought:
        cost = sheet.figure("quote.all_costs", offer.cost, f"=SUM(E{own}:E{bought[-1]})", "total")
    shares = _shares(sheet, [name for name, _, _ in games], offer, first) if offer.usages else range(0)

    if bill := offer.bill:
        price = None if offer.area_price else _with_margin(sheet, offer, bill, own)
        sheet.header(words("quote.price"))
        first = sheet.next
        rates = _game_prices(price, own, shares, first) if price else [None] * len(games)
        for game, line, rate in zip(games, bill.games, rates, strict=True):
            sheet.line(*game[:2], line, rate=rate)
        for extra, line, row in zip(extras, bill.extras, bought, strict=True):
            sheet.line(*extra[:2], line, quantity=f"=C{row}")
        _what_is_left(sheet, bill, bill.net - offer.cost, sheet.totals(bill, first, bill.unrounded), cost)
    else:
        sheet.add()
        sheet.text(words("quote.no_price"), "warning")
    sheet.text(words("quote.costs_help"), "note")
    if project:
        sheet.text(words("quote.basis"), "note")
    return sheet.rows
