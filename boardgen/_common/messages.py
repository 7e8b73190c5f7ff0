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

LANGUAGES = ("en", "pl", "fi")
SLOT = re.compile(
    r"\{(?:--(?P<option>[\w-]+)(?:=(?P<choice>\w+))?|(?P<name>\w+)(?::(?P<spec>[^|}]+))?(?:\|(?P<forms>[^}]*))?)\}"
)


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
    """How messages are worded for one reader. `versions` are tried in turn."""

    versions: tuple[str, ...]
    name_option: Callable[[Option], str]
    decimal: str = "."
    thousands: str = ","


def _as_flag(option: Option) -> str:
    name = "-o" if option.field == "output" else flag(option.field)
    return f"{name} {option.choice}" if option.choice else name


TERMINAL = Voice(("terminal", "en"), _as_flag)


@cache
def sentences(area: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((TEMPLATES / "messages" / f"{area}.toml").read_text(encoding="utf-8"))


def _plural_form(forms: list[str], number: object, shown: str, version: str) -> str:
    if shown == "1":
        return forms[0]
    if version != "pl":
        return forms[1]
    if not shown.replace("\xa0", "").replace(" ", "").isdecimal():
        return forms[3] if len(forms) > 3 else forms[1]
    count = round(float(str(number)))
    return forms[1] if 2 <= count % 10 <= 4 and not 12 <= count % 100 <= 14 else forms[2]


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
        digits = format(value, spec or (".10g" if isinstance(value, float) else ""))
        return digits.translate({ord("."): voice.decimal, ord(","): voice.thousands})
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
        return _plural_form(slot["forms"].split("|"), value, shown, version).replace("#", shown)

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
        """With these steps before its place: a file's name, an `Option`, or a message such as a row."""
        return self._made(self.__dict__ | {"place": (*(step for step in place if step), *self.place)})

    def about(self, field: str | None) -> Self:
        return self._made(self.__dict__ | {"field": field or self.field})

    def advising(self, **options: object) -> Self:
        """With one more way out. None drops an option."""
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
