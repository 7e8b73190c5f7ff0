"""Printed wording. It comes from templates/languages; messages and decks have files of their own."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from boardgen._common.bundled import TEMPLATES
from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import Source
from boardgen._common.locales import (
    decimal_mark,
    find_locale,
    localise_digits,
    plural_category,
    thousands_mark,
)
from boardgen._common.messages import Listed, Message
from boardgen._common.settings_files import read_settings
from boardgen._common.templates import read_template, template_names

#: As the value of `plural`, `decimal` or `thousands`: whatever is usual in the language that `code` names.
AUTO = "auto"
_USUAL_MARKS = {"language.decimal": decimal_mark, "language.thousands": thousands_mark}
#: The plural rules that a file may name instead, each with a language that follows it.
_NAMED_PLURALS = {
    "one-other": "en",
    "zero-one-other": "hy",
    "polish": "pl",
    "east-slavic": "uk",
    "czech": "cs",
    "none": "ja",
}
_PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
#: A file that leaves these out gets English's, as with any other key.
_ENGLISH_NUMBERS = {"plural": "one-other", "decimal": ".", "thousands": ","}


@dataclass(frozen=True, eq=False)
class Wording:
    """Texts by dotted key, such as `rules.finish.bounce`, with `{name}` standing for a value."""

    table: Mapping[str, Any]
    #: About a user's own file. Every job passes them on.
    warnings: tuple[Message, ...] = ()

    def __call__(self, key: str, /, **values: object) -> str:
        return _fill(self.raw(key), values)

    def raw(self, key: str) -> Any:
        """A text, a list or a table, with no values filled in."""
        found: Any = self.table
        for step in key.split("."):
            found = found[step]
        if found == AUTO and key in _USUAL_MARKS:
            return _USUAL_MARKS[key](self("language.code"))
        return found

    def lines(self, key: str, /, **values: object) -> list[str]:
        return [_fill(line, values) for line in self.raw(key)]

    def counted(self, key: str, count: int, /, **values: object) -> str:
        """The plural form under `key` that suits `count`, which fills `{count}`."""
        forms = self.raw(key)
        form = plural_category(count, _NAMED_PLURALS.get(self("language.plural")) or self("language.code"))
        return _fill(forms.get(form) or forms.get("other") or forms["many"], {"count": count, **values})

    def number(self, value: float | Decimal, decimals: int = 0, grouped_from: int = 10_000) -> str:
        digits = f"{value:{',' if abs(float(value)) >= grouped_from else ''}.{decimals}f}"
        return localise_digits(digits, self("language.decimal"), self("language.thousands"))

    def short(self, value: float | Decimal) -> str:
        """With only as many decimals as it has, up to three."""
        return self.number(value, len(f"{value:.3f}".rstrip("0").partition(".")[2]))


def _fill(text: str, values: Mapping[str, object]) -> str:
    # Not str.format: a user's language file must not reach into the values' attributes.
    return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), text)


@cache
def _bundled(name: str) -> dict[str, Any]:
    return tomllib.loads((TEMPLATES / "languages" / f"{name}.toml").read_text(encoding="utf-8"))


def _is_plural(english: Mapping[str, Any]) -> bool:
    return "one" in english and "other" in english


def _unknown_keys(english: Mapping[str, Any], own: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in own.items():
        if key not in (_PLURAL_CATEGORIES if _is_plural(english) else english):
            yield shorten(prefix + key)
        elif isinstance(value, dict):
            yield from _unknown_keys(english[key], value, f"{prefix}{key}.")


def _over_english(english: Any, own: Any, place: tuple[str, ...]) -> Any:
    """The user's table, with English for each key that it lacks. A value of the wrong type is refused."""
    if type(own) is not type(english) or (isinstance(own, list) and {*map(type, own)} != {type(english[0])}):
        causes: dict[type, Message] = {
            dict: Message("languages.not_a_table"),
            list: Message("languages.not_a_list"),
        }
        raise BoardgenError(causes.get(type(english), Message("languages.not_text")).at(*place), "lang")
    if not isinstance(english, dict):
        return own
    if _is_plural(english):
        if not all(isinstance(form, str) for form in own.values()) or not (
            own.get("other") or own.get("many")
        ):
            raise BoardgenError(Message("languages.plural_forms").at(*place), "lang")
        return own
    return {
        key: _over_english(value, own[key], (*place, key)) if key in own else value
        for key, value in english.items()
    }


def has_part(language: str, part: str) -> bool:
    """Whether a bundled language has this section. Some have only the pupils' pages."""
    return part in _bundled(language)


@cache
def _bundled_wording(name: str) -> Wording:
    own = _bundled(name)
    return Wording(own if has_part(name, "web") else _over_english(_bundled("en"), own, (name,)))


def load_wording(source: Source = "en") -> Wording:
    if isinstance(source, str) and (name := source.strip().lower()) in template_names("languages"):
        return _bundled_wording(name)
    file = read_template("languages", source, "lang")
    own = read_settings(file, "lang")
    table = _over_english(_bundled("en"), own, (file.name,))
    language = table["language"] = table["language"] | _ENGLISH_NUMBERS | own.get("language", {})
    if language["plural"] not in (rules := (AUTO, *_NAMED_PLURALS)):
        raise BoardgenError(
            Message("languages.plural_rule", choices=Listed(rules, None)).at(file.name), "lang"
        )
    automatic = [key for key in _ENGLISH_NUMBERS if language[key] == AUTO]
    if automatic and not find_locale(language["code"]):
        fault = Message("languages.unknown_code", code=shorten(language["code"]), keys=Listed(automatic))
        raise BoardgenError(fault.at(file.name), "lang")
    if unknown := list(_unknown_keys(_bundled("en"), own)):
        warning = Message("languages.unknown_keys", count=len(unknown), keys=Listed(unknown, None))
        return Wording(table, (warning.at(file.name).about("lang"),))
    return Wording(table)
