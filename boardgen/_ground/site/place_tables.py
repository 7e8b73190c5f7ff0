"""The tables of a site file that place games: `[board]` and `[[marking]]`."""

import re
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, TypeAdapter, model_validator
from shapely import Point

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.format_versions import Text
from boardgen._common.messages import Listed, Message
from boardgen._common.model import Model, Number
from boardgen._common.units import LONGEST, parse_length
from boardgen._ground.site.place_words import way_named
from boardgen._ground.site.site import Placing, Site, Spot, written

_MOST_NAMED = 8


def _without_unit(value: object) -> object:
    if isinstance(value, str) and (match := re.fullmatch(r"\s*(-?)(.*[0-9]\s*[a-zA-Z]+)\s*", value[:100])):
        return parse_length(match[2]) / (-1000 if match[1] else 1000)
    return value


def _to_millimetres(metres: float) -> float:
    if abs(metres) > LONGEST / 1000:
        raise BoardgenError(Message("site.too_far", metres=metres, most=LONGEST / 1000))
    return round(metres * 1000, 3)


def _pair(value: object) -> object:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BoardgenError(Message("site.not_a_point", value=shorten(value)))
    return value


Metres = Annotated[Number, BeforeValidator(_without_unit), AfterValidator(_to_millimetres)]
TypedSpot = Annotated[tuple[Metres, Metres], BeforeValidator(_pair)]


def _without_degrees(value: object) -> object:
    return (
        re.sub(r"(?i)(°|deg|degrees)$", "", value.strip()).replace("−", "-")
        if isinstance(value, str)
        else value
    )


_TEXT, _SPOT = TypeAdapter(Text), TypeAdapter(TypedSpot, config={"allow_inf_nan": False})


def _word_or_point(value: object) -> object:
    """A union would report the faults of both its kinds."""
    return (_SPOT if isinstance(value, list | tuple | float) else _TEXT).validate_python(value)


class PlaceTable(Model):
    centre: TypedSpot | None = None
    corner_a: TypedSpot | None = None
    turn: Annotated[Number, BeforeValidator(_without_degrees), Field(ge=-360, le=360)] | None = None
    start: Annotated[str | Spot | None, PlainValidator(_word_or_point)] = None

    @model_validator(mode="after")
    def _one_place(self) -> Self:
        if self.centre and self.corner_a:
            raise BoardgenError(Message("site.two_places"))
        return self


def respelt(data: Any, spellings: dict[str, str]) -> Any:
    """A table with its keys spelt as the models spell them."""
    if not isinstance(data, dict):
        return data
    tidy = {}
    for key, value in data.items():
        plain = str(key).strip().lower()
        name = spellings.get(plain, plain if plain in spellings.values() else key)
        if name in tidy:
            raise BoardgenError(Message("values.key_twice", name=name))
        tidy[name] = value
    return tidy


def _as_one_text(value: object) -> object:
    return ",".join(map(str, value)) if isinstance(value, list) else value


def _some_width(width: float) -> float:
    if width <= 0:
        raise BoardgenError(Message("values.more_than", limit=0, given=width / 1000))
    return width


class MarkingTable(PlaceTable):
    kind: Annotated[Text, Field(min_length=1)]
    width: Annotated[Metres, AfterValidator(_some_width)] | None = None
    colours: Annotated[Text, BeforeValidator(_as_one_text)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _other_spellings(cls, data: Any) -> Any:
        return respelt(data, {"center": "centre", **dict.fromkeys(("colour", "color", "colors"), "colours")})


def _start(site: Site, word: str) -> Spot | complex:
    """The point that has this name, or else a unit step towards this side."""
    marks = [(each.name, each.core.centroid.coords[0]) for each in site.obstacles]
    marks += [(each.name, each.at) for each in site.fixed_points]
    named = {at for name, at in marks if name and name.casefold() == word.casefold()}
    if len(named) > 1:
        raise BoardgenError(Message("site.start_twice", name=shorten(word)))
    if named:
        return named.pop()
    if way := way_named(word, site.north):
        return way
    names = list(dict.fromkeys(shorten(name) for name, _ in marks if name))[:_MOST_NAMED]
    words = Listed(["top", "bottom", "left", "right", *names], None)
    raise BoardgenError(Message("site.unknown_start", given=shorten(word), words=words))


def placing_of(site: Site, table: PlaceTable) -> Placing:
    placing = Placing(table.centre or table.corner_a, table.corner_a is not None, table.turn)
    if placing.at and not site.outline.envelope.intersects(Point(placing.at)):
        raise BoardgenError(Message("site.place_outside", point=written(placing.at)).at(placing.key))
    start = _start(site, table.start) if isinstance(table.start, str) else table.start
    return (
        replace(placing, start_way=start)
        if isinstance(start, complex)
        else replace(placing, start_point=start)
    )
