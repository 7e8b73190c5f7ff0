"""What a price file may hold."""

import re
from decimal import Decimal
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    ValidationInfo,
    field_validator,
    model_validator,
)

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.format_versions import Lines, Paragraphs, Text, Versioned
from boardgen._common.messages import Message
from boardgen._common.model import Model, Whole
from boardgen._ground.supplies.speeds import Speeds

MOST_EXTRAS = 30
#: The warnings that tell of a figure which the price may depend on, and which is not known.
UNREAD_FIGURE = (
    "prices.misplaced",
    "workbooks.placeholder",
    "prices.share_or_percent",
    "prices.point_or_thousands",
)


def _as_typed(value: object) -> object:
    """Through its text, so that 0.1 is exactly a tenth."""
    if isinstance(value, bool) or not isinstance(value, int | float | str | Decimal):
        raise BoardgenError(Message("prices.not_a_number", value=shorten(value)))
    text = "".join(str(value).split()).removesuffix("%")
    whole, comma, rest = text.partition(",")
    if comma and len(rest) == 3 and whole.isdigit() and int(whole[:9]):
        raise BoardgenError(Message("prices.two_readings", value=shorten(value), whole=whole, rest=rest))
    if text.startswith("-"):
        raise BoardgenError(Message("prices.negative", value=shorten(value)))
    return text.replace(",", ".")


def _currency(text: str) -> str:
    if not 0 < len(text) <= 8:
        raise BoardgenError(Message("prices.currency"))
    return text


def _not_a_percentage(value: object) -> object:
    if isinstance(value, str) and "%" in value:
        raise BoardgenError(Message("prices.not_a_number", value=shorten(value)))
    return value


def plain_percentage(value: object) -> object:
    """A bare 0.25 may be meant as a quarter."""
    if re.fullmatch(r"0?[.,]0*[1-9][0-9]{0,8}", text := str(value).strip()):
        share = f"{(Decimal(text.replace(',', '.')) * 100).normalize():f}"
        raise BoardgenError(Message("prices.share_or_percent", value=shorten(text), share=shorten(share)))
    return value


def _named(text: str) -> str:
    if not text:
        raise BoardgenError(Message("values.empty"))
    return text


_Amount = Annotated[Decimal, Field(le=100_000_000, decimal_places=2), BeforeValidator(_as_typed)]
_Sum = Annotated[_Amount, BeforeValidator(_not_a_percentage)]
_Hours = Annotated[
    Decimal, Field(le=16, decimal_places=2), BeforeValidator(_as_typed), BeforeValidator(_not_a_percentage)
]
_Percent = Annotated[Decimal, Field(le=100, decimal_places=2), BeforeValidator(_as_typed)]
#: Written back with its sign, so that half a percent reads the same again.
_Share = Annotated[_Percent, BeforeValidator(plain_percentage), PlainSerializer(lambda share: f"{share}%")]


class Party(Model):
    name: Text = ""
    address: Lines = ()


class Firm(Party):
    logo: Text = ""


class Rates(Model):
    """All before VAT."""

    paint_per_litre: _Amount
    hardener_per_litre: _Amount
    primer_per_litre: _Amount
    grit_per_kg: _Amount
    tape_per_roll: _Amount
    stencils_per_m2: _Amount
    mat_print_per_m2: _Sum = Decimal(0)
    #: None where a list has no such rate: the firm is then told that this is not costed.
    thinner_per_litre: _Sum | None = None
    roller_per_piece: _Sum | None = None
    brush_per_piece: _Sum | None = None
    #: The least that a painter costs for a day on site.
    labour_per_day: _Sum = Decimal(0)
    labour_per_hour: _Amount = Field(default=None, validate_default=True)
    travel_per_km: _Amount = Decimal(0)
    travel_per_day: _Sum = Decimal(0)

    @field_validator("labour_per_hour", mode="before")
    @classmethod
    def _needed_without_a_day_rate(cls, value: object, info: ValidationInfo) -> object:
        if value is None and not info.data.get("labour_per_day"):
            raise BoardgenError(Message("values.missing"))
        return 0 if value is None else value


class Extra(Model):
    """A line of the firm's own. `price` and `cost` are for one unit, before VAT."""

    name: Annotated[Text, AfterValidator(_named)]
    price: _Sum
    quantity: _Sum = Decimal(1)
    unit: Text = ""
    #: Without one, the line is taken to cost all that it brings in.
    cost: _Sum | None = None


class PriceList(Versioned):
    """It is built from plain values, and `model_dump(mode="json")` gives them back."""

    example: bool = False
    currency: Annotated[Text, AfterValidator(_currency)]
    vat_percent: _Percent
    #: The share of the painting's price that is left after its cost. None is not set; 0 sells at cost.
    margin_percent: _Share | None = None
    #: For the area of a board's numbered squares, and the ground that any other game covers.
    price_per_m2: _Sum = Decimal(0)
    repaint_price_per_m2: _Sum = Decimal(0)
    mat_price_per_m2: _Sum = Decimal(0)
    discount_percent: _Share = Decimal(0)
    discount_amount: _Sum = Decimal(0)
    #: The total with VAT is raised to a multiple of this.
    round_price_up_to: _Sum = Decimal(0)
    #: Paid to each painter, there and back.
    travel_hours_per_day: _Hours = Decimal(0)
    travel_km: _Amount = Decimal(0)
    travel_km_per_day: _Sum = Decimal(0)
    valid_days: Annotated[Whole, Field(ge=1, le=1000)] = 30
    reference: Text = ""
    date: Annotated[Text, BeforeValidator(str)] = ""
    terms: Paragraphs = ()
    firm: Firm = Field(default_factory=Firm)
    customer: Party = Field(default_factory=Party)
    rates: Rates
    speeds: Speeds = Field(default_factory=Speeds)
    extras: Annotated[tuple[Extra, ...], Field(max_length=MOST_EXTRAS)] = ()

    @model_validator(mode="after")
    def _gives_one_price(self) -> Self:
        if self.margin_percent is None:
            self.model_fields_set.discard("margin_percent")  # JSON's null is the same as no key.
        if self.margin_percent == 100:
            raise BoardgenError(Message("prices.whole_margin"))
        if self.discount_percent and self.discount_amount:
            raise BoardgenError(Message("prices.two_discounts"))
        if (self.travel_km or self.travel_km_per_day) and "travel_per_km" not in self.rates.model_fields_set:
            raise BoardgenError(Message("prices.no_km_rate"))
        return self
