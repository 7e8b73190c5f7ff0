"""A paint system, from its maker's data sheet."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from boardgen._common.errors import BoardgenError
from boardgen._common.files import Source
from boardgen._common.format_versions import Text, Versioned, read_versioned
from boardgen._common.messages import Message
from boardgen._common.model import Number, Whole
from boardgen._common.templates import read_template

_Positive = Annotated[Number, Field(ge=0.05, le=1000)]
_Amount = Annotated[Number, Field(ge=0, le=1000)]
_Tins = Annotated[
    tuple[_Positive, ...],
    Field(min_length=1, max_length=10),
    BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value]),
]


class PaintSystem(Versioned):
    name: Text
    #: By language code, for a plan in another language.
    names: dict[str, Text] = Field(default_factory=dict)
    description: Text = ""
    #: Square metres that a litre of mixed paint covers in one coat.
    coverage: _Positive
    coats: Annotated[Whole, Field(ge=1, le=6)] = 2
    waste_percent: Annotated[Number, Field(ge=0, le=200)] = 15
    tins: _Tins = (1.0,)
    #: Litres of hardener for each litre of base.
    hardener: Annotated[Number, Field(ge=0, le=2)] = 0
    hardener_tins: _Tins = (0.5,)
    pot_life_hours: _Positive | None = None
    isocyanates: bool = False
    #: A one-part paint whose tools are washed in thinner.
    solvent: bool = False
    #: None when the paint needs no primer.
    primer_coverage: _Positive | None = None
    primer_tins: _Tins = (1.0,)
    #: Kilograms for each square metre of filled squares.
    grit: _Amount = 0.15
    touch_dry_hours: _Positive = 1
    recoat_hours: _Positive = 4
    #: After this, a coat must be roughened before the next goes on.
    longest_recoat_hours: _Positive | None = None
    walk_hours: _Positive = 24
    #: If the maker lets a painter in soft shoes on it sooner.
    soft_shoe_hours: _Positive | None = None
    least_celsius: Annotated[Number, Field(ge=-30, le=60)] = 10
    most_celsius: Annotated[Number, Field(ge=-30, le=60)] = 30

    @model_validator(mode="after")
    def _times_agree(self) -> Self:
        for sooner, later in (
            ("touch_dry_hours", "soft_shoe_hours"),
            ("soft_shoe_hours", "walk_hours"),
            ("touch_dry_hours", "longest_recoat_hours"),
            ("recoat_hours", "longest_recoat_hours"),
        ):
            first, second = getattr(self, sooner), getattr(self, later)
            if first and second and first > second:
                raise BoardgenError(
                    Message(
                        "paint_times.out_of_order", sooner=sooner, first=first, later=later, second=second
                    )
                )
        return self

    @property
    def tread_hours(self) -> float:
        """Until a painter may stand, kneel or lay tape on it."""
        return self.soft_shoe_hours or self.walk_hours

    def litres(self, area_m2: float) -> float:
        """Mixed paint for one coat."""
        return area_m2 / self.coverage * (1 + self.waste_percent / 100)

    def primer_litres(self, area_m2: float) -> float:
        return self.litres(area_m2) * self.coverage / self.primer_coverage if self.primer_coverage else 0


def load_paint(source: Source) -> PaintSystem:
    return read_versioned(PaintSystem, read_template("paints", source, "paint"), "paint")
