"""Printed wording. It comes from templates/languages; messages and decks have files of their own."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from boardgen._common.bundled import TEMPLATES
from boardgen._common.errors import BoardgenError
from boardgen._common.files import Source
from boardgen._common.messages import Listed, Message
from boardgen._common.settings_files import read_settings
from boardgen._common.templates import read_template, template_names


def _slavic(count: int) -> str:
    return "few" if 2 <= count % 10 <= 4 and not 12 <= count % 100 <= 14 else "many"


_PLURAL_RULES: dict[str, Callable[[int], str]] = {
    "one-other": lambda count: "one" if count == 1 else "other",
    "zero-one-other": lambda count: "one" if count <= 1 else "other",
    "polish": lambda count: "one" if count == 1 else _slavic(count),
    "east-slavic": lambda count: "one" if count % 10 == 1 and count % 100 != 11 else _slavic(count),
    "czech": lambda count: "one" if count == 1 else "few" if 2 <= count <= 4 else "other",
    "none": lambda count: "other",
}


@dataclass(frozen=True, eq=False)
class Wording:
    """Texts by dotted key, such as `rules.finish.bounce`, with `{name}` standing for a value."""

    table: Mapping[str, Any]
    #: What a user's file has under `plan` that is printed no more.
    retired: tuple[str, ...] = ()

    def __call__(self, key: str, /, **values: object) -> str:
        return _fill(self.raw(key), values)

    def raw(self, key: str) -> Any:
        """A text, a list or a table, as it stands in the file."""
        found: Any = self.table
        for step in key.split("."):
            found = found[step]
        return found

    def lines(self, key: str, /, **values: object) -> list[str]:
        return [_fill(line, values) for line in self.raw(key)]

    def counted(self, key: str, count: int, /, **values: object) -> str:
        """The plural form under `key` that suits `count`, which fills `{count}`."""
        forms = self.raw(key)
        form = _PLURAL_RULES[self("language.plural")](count)
        return _fill(forms.get(form) or forms.get("other") or forms["many"], {"count": count, **values})

    def number(self, value: float | Decimal, decimals: int = 0, grouped_from: int = 10_000) -> str:
        marks = {ord("."): self("language.decimal"), ord(","): self("language.thousands")}
        return f"{value:{',' if abs(float(value)) >= grouped_from else ''}.{decimals}f}".translate(marks)

    def short(self, value: float | Decimal) -> str:
        """With only as many decimals as it has, up to three."""
        return self.number(value, len(f"{value:.3f}".rstrip("0").partition(".")[2]))


def _fill(text: str, values: Mapping[str, object]) -> str:
    # Not str.format: a user's language file must not reach into the values' attributes.
    return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), text)


@cache
def _bundled(name: str) -> dict[str, Any]:
    return tomllib.loads((TEMPLATES / "languages" / f"{name}.toml").read_text(encoding="utf-8"))


def _over_english(english: Any, own: Any, place: tuple[str, ...]) -> Any:
    """The user's wording, with English wherever it is silent."""
    if type(own) is not type(english) or (isinstance(own, list) and {*map(type, own)} != {type(english[0])}):
        causes: dict[type, Message] = {
            dict: Message("languages.not_a_table"),
            list: Message("languages.not_a_list"),
        }
        raise BoardgenError(causes.get(type(english), Message("languages.not_text")).at(*place), "lang")
    if not isinstance(english, dict):
        return own
    if "other" in english and "one" in english:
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
    """Some bundled languages have only the pupils' pages, and leave the rest in English."""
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
    wording = Wording(table, tuple(f"plan.{key}" for key in own.get("plan", ()) if key not in table["plan"]))
    if wording("language.plural") not in _PLURAL_RULES:
        raise BoardgenError(
            Message("languages.plural_rule", choices=Listed(_PLURAL_RULES, None)).at(file.name), "lang"
        )
    return wording
