"""A printed mat's cost and price in figures."""

from collections.abc import Iterator
from decimal import Decimal

from boardgen._common.messages import Message
from boardgen._ground.prices.prices import Prices
from boardgen._ground.quote.money import cents
from boardgen._ground.quote.quote import Bill, Line, Offer


class MatOffer(Offer):
    @property
    def area_price(self) -> Decimal:
        return self.prices.mat_price_per_m2

    @property
    def bill(self) -> Bill | None:
        """A margin on a cost that is not known is no price."""
        return super().bill if self.area_price or self.prices.rates.mat_print_per_m2 else None

    def _warnings(self) -> Iterator[Message]:
        prices, bill = self.prices, self.bill
        if bill is None:
            yield Message("prices.unread_figure") if self.has_unread_figure else Message("offer.no_mat_price")
        elif bill.net < self.cost:
            yield Message("offer.mat_below_cost", price=bill.net, cost=self.cost, currency=prices.currency)


def mat_offer(finished_m2: float, printed_m2: float, prices: Prices) -> MatOffer:
    """The customer pays for the finished mat, and the firm for its bleed and overlaps too."""
    costs = {"mat_print": Line(cents(printed_m2), prices.sheet.rates.mat_print_per_m2)}
    return MatOffer(prices.sheet, costs, cents(finished_m2), False, prices.has_unread_figure)
