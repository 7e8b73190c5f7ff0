"""What boardgen says to its user: a key with values, worded for whoever reads it.

`Message("files.missing")` is the table `[missing]` in templates/messages/files.toml. It holds the sentence in
`en`, `pl` and `fi`, and in `terminal` too where the command line needs other words than the page.

    {name}, {name:.1f}          a value; numbers get the language's marks
    {count|# row|# rows}        plural forms, with # for the number; Polish has one|few|many, then fractions
    {--squares}, {--rules=exact}  an option: its flag in the terminal, and its label on the page
"""

import math
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any, Literal, Self

from boardgen._common.bundled import TEMPLATES
from boardgen._common.locales import decimal_mark, localise_digits, plural_category, thousands_mark

LANGUAGES = ("en", "pl", "fi")
SLOT = re.compile(
    r"\{(?:--(?P<option>[\w-]+)(?:=(?P<choice>\w+))?|(?P<name>\w+)(?::(?P<spec>[^|}]+))?(?:\|(?P<forms>[^}]*))?)\}"
)
_PLURAL_ORDER = ("one", "few", "many", "other")
_PLAIN_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


def flag(field: str) -> str:
    return "--" + field.replace("_", "-")


@dataclass(frozen=True)
class Option:
    """A request's option named in a message, perhaps with one of its choices."""

    field: str
    choice: str | None = None


@dataclass(frozen=True, init=False)
class Listed:
    """Several values in one slot: `a, b and c`. With no `last`, commas alone part them; "line" gives each its own."""

    items: tuple[object, ...]
    last: Literal["and", "or", "line"] | None

    def __init__(self, items: Iterable[object], last: Literal["and", "or", "line"] | None = "and") -> None:
        object.__setattr__(self, "items", tuple(items))
        object.__setattr__(self, "last", last)


@dataclass(frozen=True)
class Voice:
    """How messages are worded for one reader. Of `versions`, such as `("pl", "en")`, the first that exists is used."""

    versions: tuple[str, ...]
    name_option: Callable[[Option], str]

    @property
    def language(self) -> str:
        return _language_of(self.versions[0])


def _language_of(version: str) -> str:
    return "en" if version == "terminal" else version


def _as_flag(option: Option) -> str:
    name = "-o" if option.field == "output" else flag(option.field)
    return f"{name} {option.choice}" if option.choice else name


TERMINAL = Voice(("terminal", "en"), _as_flag)


@cache
def sentences(area: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((TEMPLATES / "messages" / f"{area}.toml").read_text(encoding="utf-8"))


def _digits(number: int | float | Decimal, spec: str | None) -> str:
    return format(number, spec or (".10g" if isinstance(number, float) else ""))


def _plural_form(forms: list[str], value: object, spec: str | None, language: str) -> str:
    """The form goes by the number as it is shown, after rounding."""
    shown = _digits(value, spec).replace(",", "") if isinstance(value, int | float | Decimal) else str(value)
    category = plural_category(Decimal(shown), language) if _PLAIN_NUMBER.fullmatch(shown) else "other"
    # The second form stands in for any that the slot leaves out.
    return dict(zip(_PLURAL_ORDER, forms, strict=False)).get(category, forms[1])


def _shown(value: object, voice: Voice, spec: str | None = None) -> str:
    if isinstance(value, Message):
        return value.worded(voice)
    if isinstance(value, Option):
        return voice.name_option(value)
    if isinstance(value, Listed):
        words = [_shown(item, voice, spec) for item in value.items]
        if len(words) < 2 or value.last in (None, "line"):
            return ("\n" if value.last == "line" else ", ").join(words)
        return _sentence(f"joining.{value.last}", {"most": ", ".join(words[:-1]), "last": words[-1]}, voice)
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        if (digits := _digits(value, spec)).isdecimal():
            return digits  # Some messages are made at import, and must not load Babel.
        return localise_digits(digits, decimal_mark(voice.language), thousands_mark(voice.language))
    return str(value)


def _sentence(key: str, values: Mapping[str, object], voice: Voice) -> str:
    area, _, name = key.partition(".")
    versions = sentences(area)[name]
    version = next(version for version in voice.versions if version in versions)

    def fill(slot: re.Match[str]) -> str:
        if slot["option"]:
            return voice.name_option(Option(slot["option"].replace("-", "_"), slot["choice"]))
        value = values[slot["name"]]
        shown = _shown(value, voice, slot["spec"])
        if slot["forms"] is None:
            return shown
        form = _plural_form(slot["forms"].split("|"), value, slot["spec"], _language_of(version))
        return form.replace("#", shown)

    return SLOT.sub(fill, versions[version])


def _as_json(value: object) -> Any:
    if isinstance(value, Message):
        return value.as_json()
    if isinstance(value, Option):
        return {"option": value.field, **({"choice": value.choice} if value.choice else {})}
    if isinstance(value, Listed):
        return [_as_json(item) for item in value.items]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else str(value)
    return value if value is None or isinstance(value, int) else str(value)


class Message(str):
    """A text in the terminal's English that also knows what it means, so that programs need not read it.

    `key` names the kind of message and `values` fill it. `field` is the option that it concerns, and `place` the
    file, row or option where it arose. Each of `advice` is a change of options that is known to work.
    """

    key: str
    values: Mapping[str, object]
    field: str | None = None
    place: tuple[object, ...] = ()
    advice: tuple[Mapping[str, object], ...] = ()

    def __new__(cls, key: str, /, **values: object) -> Self:
        return cls._made({"key": key, "values": values})

    @classmethod
    def _made(cls, parts: dict[str, Any]) -> Self:
        message = str.__new__(cls, _whole(parts["key"], parts["values"], parts.get("place", ()), TERMINAL))
        message.__dict__.update(parts)
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return self._made, (self.__dict__,)

    def at(self, *place: object) -> Self:
        """A copy prefixed with where it arose: a file's name, an `Option`, or a message such as a row."""
        return self._made(self.__dict__ | {"place": (*(step for step in place if step), *self.place)})

    def bare(self) -> Self:
        """A copy with no place, option or advice."""
        return self._made({"key": self.key, "values": self.values})

    def about(self, field: str | None) -> Self:
        return self._made(self.__dict__ | {"field": field or self.field})

    def advising(self, **options: object) -> Self:
        """A copy that also suggests this change of options. A value of None means leaving the option out."""
        return self._made(self.__dict__ | {"advice": (*self.advice, options)})

    def worded(self, voice: Voice) -> str:
        return _whole(self.key, self.values, self.place, voice)

    def as_json(self) -> dict[str, Any]:
        return {
            "key": self.key,
            "values": {name: _as_json(value) for name, value in self.values.items()},
            **({"field": self.field} if self.field else {}),
            **({"place": [_as_json(step) for step in self.place]} if self.place else {}),
            **({"advice": [dict(options) for options in self.advice]} if self.advice else {}),
        }


def _whole(key: str, values: Mapping[str, object], place: tuple[object, ...], voice: Voice) -> str:
    sentence = _sentence(key, values, voice)
    return f"{_shown(Listed(place, None), voice)}: {sentence}" if place else sentence
