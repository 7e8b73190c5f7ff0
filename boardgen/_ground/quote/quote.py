"""A yard's cost and price in figures. Money is exact, and rounded half up line by line."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message, Option
from boardgen._ground.prices.price_list import PriceList, Rates
from boardgen._ground.prices.price_names import SettingName
from boardgen._ground.prices.prices import Prices
from boardgen._ground.project import Project
from boardgen._ground.quote.money import cents, shared_out
from boardgen._ground.quote.shares import Usage, cost_shares, usages
from boardgen._ground.timetable.steps import minutes_on_site

#: Each line of the costs, with the rate that prices it.
_RATES = {
    "paint": "paint_per_litre",
    "hardener": "hardener_per_litre",
    "primer": "primer_per_litre",
    "grit": "grit_per_kg",
    "tape": "tape_per_roll",
    "thinner": "thinner_per_litre",
    "rollers": "roller_per_piece",
    "brushes": "brush_per_piece",
    "stencils": "stencils_per_m2",
    "labour": "labour_per_hour",
    "labour_days": "labour_per_day",
    "travel": "travel_per_km",
    "travel_days": "travel_per_day",
    "travel_time": "labour_per_hour",
}


@dataclass(frozen=True)
class Line:
    quantity: Decimal
    rate: Decimal

    @property
    def amount(self) -> Decimal:
        return cents(self.quantity * self.rate)


def _sum(lines: Iterable[Line]) -> Decimal:
    return sum((line.amount for line in lines), Decimal(0))


def _lump_sums(amount: Decimal, weights: list[Decimal]) -> list[Line]:
    return [Line(Decimal(1), each) for each in shared_out(amount, weights)]


@dataclass(frozen=True)
class Bill:
    """What the customer pays."""

    prices: PriceList
    #: One for each game, before rounding. `lines` has them as the customer sees them.
    games: list[Line]

    @property
    def painting_price(self) -> Decimal:
        return _sum(self.games)

    @property
    def extras(self) -> list[Line]:
        return [Line(each.quantity, each.price) for each in self.prices.extras]

    @property
    def unrounded(self) -> "Bill":
        return Bill(self.prices.model_copy(update={"round_price_up_to": Decimal(0)}), self.games)

    @property
    def lines(self) -> list[Line]:
        """Games that are sold for one sum each take the rounding into those sums."""
        prices, asked = self.prices, [*self.games, *self.extras]
        if not prices.round_price_up_to or any(each.quantity != 1 for each in self.games) or not self.net:
            return asked
        subtotal = cents(self.net * 100 / (100 - prices.discount_percent)) + prices.discount_amount
        raised = max(subtotal - _sum(self.extras), self.painting_price)
        return [*_lump_sums(raised, [each.amount for each in self.games]), *self.extras]

    @property
    def subtotal(self) -> Decimal:
        return _sum(self.lines)

    @property
    def discount(self) -> Decimal:
        share = cents(self.subtotal * self.prices.discount_percent / 100)
        return min(self.prices.discount_amount, self.subtotal) or share

    @property
    def rounding(self) -> Decimal:
        """What rounding adds before VAT, where no line has taken it in."""
        return self.net - (self.subtotal - self.discount)

    @property
    def net(self) -> Decimal:
        if self.prices.round_price_up_to:
            return cents(self.total * 100 / (100 + self.prices.vat_percent))
        return self.subtotal - self.discount

    @property
    def vat(self) -> Decimal:
        return self.total - self.net

    @property
    def total(self) -> Decimal:
        """A round total comes first, and its VAT is worked back from it, as with any price that includes VAT."""
        if step := self.prices.round_price_up_to:
            return cents(math.ceil(self.unrounded.total / step) * step)
        return self.net + cents(self.net * self.prices.vat_percent / 100)


@dataclass(frozen=True)
class Offer:
    prices: PriceList
    #: What the painting takes, by kind. For the firm's eyes only.
    costs: dict[str, Line]
    #: What a price by area counts, in square metres.
    area: Decimal
    repaint: bool
    has_unread_figure: bool
    #: For each game, if there are several.
    usages: tuple[Usage, ...] = ()

    @property
    def areas(self) -> list[Decimal]:
        return [each.area for each in self.usages] or [self.area]

    @property
    def game_costs(self) -> list[Decimal]:
        amounts = {kind: line.amount for kind, line in self.costs.items()}
        return cost_shares(amounts, self.usages) if self.usages else [self.painting_cost]

    @property
    def area_price(self) -> Decimal:
        """For a square metre. Zero if this job has none."""
        return self.prices.repaint_price_per_m2 if self.repaint else self.prices.price_per_m2

    @property
    def painting_cost(self) -> Decimal:
        return _sum(self.costs.values())

    @property
    def extra_costs(self) -> list[Line]:
        return [
            Line(each.quantity, each.price if each.cost is None else each.cost) for each in self.prices.extras
        ]

    @property
    def cost(self) -> Decimal:
        return self.painting_cost + _sum(self.extra_costs)

    @property
    def bill(self) -> Bill | None:
        """None until the firm has said what it charges, since the bare cost must not pass for a price."""
        prices = self.prices
        if self.has_unread_figure:
            return None
        if self.area_price:
            return Bill(prices, [Line(area, self.area_price) for area in self.areas])
        if prices.margin_percent is None:
            return None
        price = cents(self.painting_cost * 100 / (100 - prices.margin_percent))
        return Bill(prices, _lump_sums(price, self.game_costs))

    @property
    def uncosted(self) -> list[str]:
        """The kinds of cost that this job has and the price list has no rate for."""
        lacking = [kind for kind, rate in _RATES.items() if getattr(self.prices.rates, rate) is None]
        return [kind for kind in lacking if kind in self.costs]

    @property
    def warnings(self) -> list[Message]:
        return [each.about("prices") for each in self._warnings()]

    def _warnings(self) -> Iterator[Message]:
        prices, bill = self.prices, self.bill
        if names := [SettingName.of(f"rates.{_RATES[kind]}") for kind in self.uncosted]:
            yield Message("costing.not_costed", names=Listed(names))
        if bill is None:
            if self.has_unread_figure:
                yield Message("prices.unread_figure")
            else:
                yield Message("prices.no_repaint_margin") if self.repaint else Message("prices.no_margin")
            return
        if self.area_price and prices.margin_percent:
            yield Message("prices.margin_unused")
        if prices.price_per_m2 and not self.area_price:
            yield Message("prices.no_repaint_price", margin=float(prices.margin_percent or 0))
        if bill.net < self.cost:
            yield Message("prices.below_cost", price=bill.net, cost=self.cost, currency=prices.currency)


def _labour(project: Project, rates: Rates) -> tuple[Decimal, Decimal]:
    """The hours that are paid by the hour, and the painters' days on which the day rate comes to more."""
    days = minutes_on_site(project.steps).values()
    hourly = [minutes for minutes in days if minutes * rates.labour_per_hour >= 60 * rates.labour_per_day]
    if len(hourly) == len(days):
        return cents(project.site_hours), Decimal(0)
    hours = math.ceil(sum(hourly) * project.painters / 30) / 2
    return cents(hours), Decimal((len(days) - len(hourly)) * project.painters)


def _quantities(project: Project, prices: PriceList) -> dict[str, Decimal]:
    found = dict.fromkeys(_RATES, Decimal(0))
    for material in project.materials:
        found[material.kind] += cents(
            sum(material.packs.values()) if material.kind == "tape" else material.bought
        )
    if project.stock_sheets:
        found["stencils"] = cents(
            project.stock_sheets * project.kit.order.stock[0] * project.kit.order.stock[1] / 1e6
        )
    found["labour"], found["labour_days"] = _labour(project, prices.rates)
    found["travel"] = prices.travel_km + prices.travel_km_per_day * project.site_days
    if prices.rates.travel_per_day:
        found["travel_days"] = Decimal(project.site_days)
    found["travel_time"] = prices.travel_hours_per_day * project.site_days * project.painters
    return found


def offer(project: Project, prices: Prices) -> Offer:
    sheet = prices.sheet
    rates = {kind: getattr(sheet.rates, name) for kind, name in _RATES.items()}
    # A firm that pays by the day alone pays for an hour on the road as a share of the day.
    rates["travel_time"] = rates["labour"] or cents(rates["labour_days"] / cents(project.speeds.hours_a_day))
    costs = {
        kind: Line(quantity, rates[kind] or Decimal(0))
        for kind, quantity in _quantities(project, sheet).items()
        if quantity
    }
    games = usages(project)
    area = sum((each.area for each in games), Decimal(0)) or cents(project.painting.priced_area / 1e6)
    return Offer(sheet, costs, area, project.repaint, prices.has_unread_figure, games)


def require_discount_within_price(bill: Bill) -> None:
    if bill.prices.discount_amount > bill.unrounded.subtotal:
        fault = Message(
            "prices.discount_too_large",
            discount=bill.prices.discount_amount,
            price=bill.subtotal,
            currency=bill.prices.currency,
        )
        raise BoardgenError(fault.at(Option("prices")), "prices")
