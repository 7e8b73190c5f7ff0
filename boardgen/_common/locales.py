"""Each language's plural rules and number marks, from Babel. A language's data is loaded on first use."""

from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale


@cache
def find_locale(code: str) -> "Locale | None":
    """The locale for a language tag such as `pl` or `pt-BR`, if Babel knows it."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code.strip().replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


def plural_category(number: int | Decimal, code: str) -> str:
    """`zero`, `one`, `two`, `few`, `many` or `other`. Trailing zeros count: `1 hour`, but `1.0 hours`."""
    locale = find_locale(code)
    return locale.plural_form(number) if locale else "other"


@cache
def decimal_mark(code: str) -> str:
    from babel.numbers import get_decimal_symbol

    return get_decimal_symbol(find_locale(code))


@cache
def thousands_mark(code: str) -> str:
    from babel.numbers import get_group_symbol

    return get_group_symbol(find_locale(code))


def localise_digits(digits: str, decimal: str, thousands: str) -> str:
    """A number as Python formats it, with other marks. Babel's own formatting would ignore a user's marks."""
    return digits.translate({ord("."): decimal, ord(","): thousands})
