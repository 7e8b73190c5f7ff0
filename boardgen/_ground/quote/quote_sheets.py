"""The customer's offer and the firm's costs as worksheets, with live formulas."""

from collections.abc import Iterable
from decimal import Decimal

from boardgen._common.wording import Wording
from boardgen._common.worksheet import CellLook, OutputCell, OutputPicture, OutputRow
from boardgen._ground.description import Description
from boardgen._ground.project import Project
from boardgen._ground.quote.proposal import Proposal
from boardgen._ground.quote.quote import Bill, Line, Offer, cents
from boardgen._ground.quote.quote_texts import offered_items, parties, subtitle, terms
from boardgen._themes.look import Look

#: A name, B unit, C quantity, D price of one, E amount.
WIDTHS = (42, 11, 9, 18, 19)


class _Sheet:
    """The methods that add a row of figures return its number, for later formulas."""

    def __init__(self, words: Wording, currency: str) -> None:
        self.words, self.currency = words, currency
        self.rows: list[OutputRow] = []

    @property
    def next(self) -> int:
        return len(self.rows) + 1

    def add(self, *cells: OutputCell) -> int:
        self.rows.append(cells)
        return len(self.rows)

    def text(self, text: str, look: CellLook = "plain") -> None:
        self.add(OutputCell(text, look=look, span=len(WIDTHS)))

    def fact(self, name: str, lines: Iterable[str]) -> None:
        for index, line in enumerate(filter(None, lines)):
            self.add(OutputCell("" if index else name, look="note"), OutputCell(line, span=len(WIDTHS) - 1))

    def header(self, name: str, with_money: bool = True) -> None:
        words = self.words
        priced = (f"{words(key)} ({self.currency})" * with_money for key in ("quote.rate", "quote.amount"))
        self.add()
        self.add(
            *(OutputCell(text, look="header") for text in (name, words("quote.unit"))),
            *(OutputCell(text, look="number_header") for text in (words("quote.quantity"), *priced)),
        )

    def line(
        self, name: str, unit: str, line: Line, quantity: str | None = None, rate: str | None = None
    ) -> int:
        """`quantity` and `rate` are formulas, where those cells are not to be typed in."""
        return self.add(
            OutputCell(name),
            OutputCell(unit),
            OutputCell(line.quantity, quantity, "plain" if quantity else "input"),
            OutputCell(line.rate, rate, "money" if rate else "price"),
            OutputCell(line.amount, f"=ROUND(C{self.next}*D{self.next},2)", "money"),
        )

    def figure(self, key: str, amount: Decimal, formula: str, look: CellLook = "money") -> int:
        name = OutputCell(self.words(key), look=look, span=len(WIDTHS) - 1)
        return self.add(name, OutputCell(amount, formula, look))

    def percentage(self, key: str, percent: Decimal, amount: Decimal, formula: str) -> int:
        """`formula` has `{}` for the cell of the percentage."""
        return self.add(
            OutputCell(self.words(key)),
            OutputCell("%"),
            OutputCell(percent, look="input"),
            OutputCell(),
            OutputCell(amount, formula.format(f"C{self.next}"), "money"),
        )

    def _rounding(self, bill: Bill, amount: Decimal, first: int) -> str:
        """Adds the row that makes the total round, two above the VAT's. Returns the cell of its step."""
        step, vat, so_far = f"C{self.next}", f"C{self.next + 2}", f"SUM(E{first}:E{self.next - 1})"
        total = f"ROUNDUP(ROUND(({so_far}+ROUND({so_far}*{vat}/100,2))/{step},8),0)*{step}"
        formula = f"=IF({step}>0,ROUND({total}*100/(100+{vat}),2)-{so_far},0)"
        self.add(
            OutputCell(self.words("quote.rounding")),
            OutputCell(self.currency),
            OutputCell(bill.prices.round_price_up_to, look="input"),
            OutputCell(),
            OutputCell(amount, formula, "money"),
        )
        return step

    def totals(self, bill: Bill, first: int, listed: Bill) -> int:
        """For the lines of `listed`, which stand from `first` on. Returns the row of the sum before VAT."""
        prices = bill.prices
        if prices.discount_percent:
            formula = f"=-ROUND(SUM(E{first}:E{self.next - 1})*{{}}/100,2)"
            self.percentage("quote.discount", prices.discount_percent, -listed.discount, formula)
        elif listed.discount:
            name = OutputCell(self.words("quote.discount"), span=len(WIDTHS) - 1)
            self.add(name, OutputCell(-listed.discount, look="price"))
        step = f"{prices.round_price_up_to:f}"
        if rounding := bill.net - (listed.subtotal - listed.discount):
            step = self._rounding(bill, rounding, first)
        net = self.figure("quote.net", bill.net, f"=SUM(E{first}:E{self.next - 1})", "total")
        formula = f"ROUND(E{net}*{{0}}/100,2)"
        if prices.round_price_up_to:
            # Worked back from a round total, the VAT can differ by a cent from the share of the net.
            total = f"ROUND(E{net}*(100+{{0}})/100/MAX({step},0.01),0)*{step}"
            is_round = f"ROUND({total}*100/(100+{{0}}),2)=ROUND(E{net},2)"
            formula = f"IF({is_round},{total}-E{net},{formula})"
        vat = self.percentage("quote.vat_name", prices.vat_percent, bill.vat, f"={formula}")
        self.figure("quote.total", bill.total, f"=E{net}+E{vat}", "total")
        return net


def _titled(key: str, about: Description, offer: Offer, look: Look) -> _Sheet:
    prices, words = offer.prices, look.words
    sheet = _Sheet(words, prices.currency)
    sheet.text(f"{words(key)} {prices.reference}".strip(), "title")
    sheet.text(f"{subtitle(about, prices, look)}  ·  {about.print_name}", "note")
    if prices.example:
        sheet.text(words("quote.example"), "warning")
    return sheet


def quote_rows(
    about: Description, offer: Offer, proposal: Proposal, png: bytes, look: Look
) -> list[OutputRow]:
    """No cell and no formula here may tell a cost."""
    words, sheet = look.words, _titled("quote.title", about, offer, look)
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
    for term in terms(offer.prices, words):
        sheet.text(term)
    return sheet.rows


def _what_is_left(sheet: _Sheet, bill: Bill, amount: Decimal, net: int, cost: int) -> None:
    sheet.add()
    left = sheet.figure("quote.left", amount, f"=E{net}-E{cost}", "total")
    share = cents(amount * 100 / bill.net) if bill.net else Decimal(0)
    sheet.figure("quote.left_share", share, f"=IF(E{net}=0,0,ROUND(E{left}*100/E{net},2))")
    # A text in a formula holds at most 255 characters.
    warning = sheet.words("quote.below_cost")[:120]
    formula = '=IF(ROUND(E{},2)<0,"{}","")'.format(left, warning.replace('"', '""'))
    sheet.add(OutputCell(warning if amount < 0 else "", formula, "warning", len(WIDTHS)))


def _with_margin(sheet: _Sheet, offer: Offer, bill: Bill, cost: int) -> str:
    """Adds the margin's row, and returns the formula of the painting's price."""
    sheet.add()
    percent, amount = offer.prices.margin_percent or Decimal(0), bill.painting.amount - offer.painting_cost
    margin = sheet.percentage("quote.margin", percent, amount, f"=ROUND(E{cost}*100/(100-{{}}),2)-E{cost}")
    return f"=E{cost}+E{margin}"


def cost_rows(project: Project | None, about: Description, offer: Offer, look: Look) -> list[OutputRow]:
    words, prices, sheet = look.words, offer.prices, _titled("quote.costs", about, offer, look)
    (name, unit, _), *extras = offered_items(about, offer, words)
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

    if bill := offer.bill:
        rate = None if offer.area_price else _with_margin(sheet, offer, bill, own)
        sheet.header(words("quote.price"))
        first = sheet.line(name, unit, bill.painting, rate=rate)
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
