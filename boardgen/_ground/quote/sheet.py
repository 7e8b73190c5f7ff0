"""A worksheet of priced lines, as it is written row by row."""

from collections.abc import Iterable
from decimal import Decimal

from boardgen._common.wording import Wording
from boardgen._common.worksheet import CellLook, OutputCell, OutputRow
from boardgen._ground.description import Description
from boardgen._ground.quote.quote import Bill, Line, Offer
from boardgen._ground.quote.quote_texts import subtitle
from boardgen._themes.look import Look

#: A name, B unit, C quantity, D price of one, E amount.
WIDTHS = (42, 11, 9, 18, 19)


class Sheet:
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


def titled(key: str, about: Description, offer: Offer, look: Look) -> Sheet:
    prices, words = offer.prices, look.words
    sheet = Sheet(words, prices.currency)
    sheet.text(f"{words(key)} {prices.reference}".strip(), "title")
    sheet.text(f"{subtitle(about, prices, look)}  ·  {about.print_name}", "note")
    if prices.example:
        sheet.text(words("quote.example"), "warning")
    return sheet
