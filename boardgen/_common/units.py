"""Lengths as people type them. Everything comes out in millimetres."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message

POINT = 25.4 / 72
LONGEST = 1_000_000.0
#: The widest printers take a little over five metres.
_WIDEST_ROLL = 6000.0

_MILLIMETRES = {
    **dict.fromkeys(("mm", "millimetre", "millimetres", "millimeter", "millimeters"), 1.0),
    **dict.fromkeys(("cm", "centimetre", "centimetres", "centimeter", "centimeters"), 10.0),
    **dict.fromkeys(("m", "metre", "metres", "meter", "meters"), 1000.0),
    **dict.fromkeys(("in", "inch", "inches", '"', "″"), 25.4),
    **dict.fromkeys(("ft", "foot", "feet", "'", "′"), 304.8),
}
_LENGTH = re.compile(r"([-+−]?)([0-9]{1,9}(?:[.,][0-9]{1,9})?|[.,][0-9]{1,9})(.*)")


def _split(text: object) -> tuple[float, str]:
    match = _LENGTH.fullmatch("".join(str(text)[:100].lower().split()))
    if not match or (match[3] and match[3] not in _MILLIMETRES):
        raise BoardgenError(Message("lengths.not_a_length", given=shorten(text)))
    sign, number, unit = match.groups()
    if sign in ("-", "−"):
        raise BoardgenError(Message("lengths.negative", given=shorten(text)))
    if unit and _MILLIMETRES[unit] < 100 and re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", number):
        whole, decimal = (number.replace(",", mark) + unit for mark in ("", "."))
        raise BoardgenError(
            Message("lengths.two_readings", given=shorten(text), whole=whole, decimal=decimal)
        )
    return float(number.replace(",", ".")), unit


def _millimetres(number: float, unit: str) -> float:
    length = round(number * _MILLIMETRES[unit], 6)
    if length > LONGEST:
        raise BoardgenError(Message("lengths.too_long", number=number, unit=unit, most=LONGEST / 1000))
    return length


def parse_length(text: object) -> float:
    number, unit = _split(text)
    if not unit:
        raise BoardgenError(Message("lengths.no_unit", number=number))
    return _millimetres(number, unit)


def plausible_length(text: object, most: float) -> float:
    """For a length that cannot exceed `most`. One that does is likely in the wrong unit, so others are offered."""
    number, unit = _split(text)
    if not unit or number * _MILLIMETRES[unit] <= most:
        return parse_length(text)
    likely = next((f"{number:g}{each}" for each in ("cm", "mm") if number * _MILLIMETRES[each] <= most), None)
    facts = {"number": number, "unit": unit, "most": most / 1000}
    raise BoardgenError(
        Message("lengths.wrong_unit", likely=likely, **facts)
        if likely
        else Message("lengths.too_long", **facts)
    )


def parse_size(text: object, bare_unit: str | None = None) -> tuple[float, float]:
    """Two lengths, as in `12x8m` or `30cm × 400mm`. `bare_unit` is assumed when neither has a unit."""
    parts = re.split(r"[x×*]", str(text)[:100].lower())
    if len(parts) != 2:
        raise BoardgenError(Message("lengths.not_a_size", given=shorten(text)))
    (first, first_unit), (second, second_unit) = map(_split, parts)
    unit = second_unit or first_unit or bare_unit
    if not unit:
        raise BoardgenError(Message("lengths.size_without_unit", given=shorten(text)))
    size = _millimetres(first, first_unit or unit), _millimetres(second, unit)
    if min(size) <= 0:
        raise BoardgenError(Message("lengths.zero_side", given=shorten(text)))
    return size


def _checked_length(text: object) -> object:
    parse_length(text)
    return text


def _checked_roll(text: object) -> object:
    plausible_length(text, _WIDEST_ROLL)
    return text


#: A length in a user's file: typed with its unit, held in millimetres.
Length = Annotated[float, BeforeValidator(parse_length)]
#: A length in a request: checked, but kept as typed so that requests can be copied and shown.
LengthText = Annotated[str, BeforeValidator(_checked_length)]
RollWidth = Annotated[str, BeforeValidator(_checked_roll)]
