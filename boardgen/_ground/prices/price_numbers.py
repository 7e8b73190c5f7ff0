"""A number as a firm types it: `1 200,50 zł`, `€28.00/l`, `23 %`."""

import re

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message
from boardgen._ground.prices.price_list import plain_percentage

_TYPED = re.compile(r"([^0-9.,−-]*)([−-]?[.,]?[0-9](?:[0-9.,' ]*[0-9])?)(?:[.,][-–])?([^0-9]*)")
_GROUPED = re.compile(r"(-?[0-9]{1,3}([.,' ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")
_TWO_READINGS = re.compile(r"([1-9][0-9]{0,2})[.,]([0-9]{3})")
_CURRENCIES = ({"eur", "€", "euro", "e"}, {"pln", "zł", "zl"}, {"gbp", "£"}, {"usd", "$"}, {"sek", "kr"})
_HOURS = ("h", "hour", "hours", "godz", "t", "tunti")
_DAYS = ("d", "day", "days", "dzień", "dni", "pv", "päivä", "päivää")
#: By a word in a setting's key: the units that may stand beside its number.
_UNITS = {
    "percent": ("%",),
    "litre": ("l", "litre", "litr", "litra"),
    "kg": ("kg",),
    "roll": ("roll", "pc", "rolka", "szt", "rulla", "rll", "kpl"),
    "piece": ("piece", "pc", "each", "szt", "sztuka", "sztukę", "kpl"),
    "m": ("m", "mb"),
    "m2": ("m²",),
    "km": ("km",),
    "minutes": ("min",),
    "hour": _HOURS,
    "hours": _HOURS,
    "day": _DAYS,
    "days": _DAYS,
}
#: Words that change what a figure means, though no setting is measured in them.
_OTHER_MEASURES = (
    "brutto",
    "gross",
    "incl",
    "including",
    "tin",
    "can",
    "puszka",
    "puszkę",
    "purkki",
    "mile",
    "gal",
)


def is_blank(text: str) -> bool:
    """A dash stands for no value."""
    return not text.strip().strip("-–—")


def _is_money(key: str) -> bool:
    return key.startswith("rates.") or "price" in key or key in ("discount_amount", "cost")


def _signs(key: str, currency: str) -> set[str]:
    signs = {sign for word in re.split("[._]", key) for sign in _UNITS.get(word, ())}
    if _is_money(key):
        own = currency.casefold().rstrip(".")
        signs |= {"netto", *next((names for names in _CURRENCIES if own in names), {own})}
    return signs


def require_own_unit(label: str, key: str, currency: str) -> None:
    """For what stands in a name's brackets or under Unit: `Paint (5 L tin)` is no price for a litre."""
    measures = set(_OTHER_MEASURES).union(*_UNITS.values(), *_CURRENCIES) - _signs(key, currency)
    for word in re.findall(r"[0-9]+(?:[.,][0-9]+)?|[^\W0-9]+|[%€£$]", label.casefold().replace("m2", "m²")):
        if word in measures or (word[0].isdecimal() and word != "1"):
            raise BoardgenError(Message("prices.other_unit", value=shorten(label), unit=shorten(word)))


def typed_number(text: str, key: str, currency: str) -> str:
    """With a decimal point and nothing else. Another currency or unit is refused, never passed over."""
    found = _TYPED.fullmatch(" ".join(text.replace("m2", "m²").split()))
    if not found:
        raise BoardgenError(Message("prices.not_a_number", value=shorten(text)))
    before, digits, after = found.groups()
    signs = re.findall(r"[^\s/.]+", f"{before} {after}".casefold())
    if odd := [sign for sign in signs if sign not in _signs(key, currency)]:
        raise BoardgenError(Message("prices.other_unit", value=shorten(text), unit=shorten(odd[0])))
    if key.endswith("percent"):
        plain_percentage(text)
    digits = digits.replace("−", "-")
    if both := _TWO_READINGS.fullmatch(digits):
        raise BoardgenError(
            Message("prices.point_or_thousands", value=shorten(text), whole=both[1] + both[2])
        )
    if not digits.startswith("0") and (grouped := _GROUPED.fullmatch(digits)):
        digits = f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"
    if not re.fullmatch(r"-?[0-9]*[.,]?[0-9]+", digits):
        raise BoardgenError(Message("prices.not_a_number", value=shorten(text)))
    return digits.replace(",", ".") + "%" * key.endswith("percent")
