"""What a spreadsheet of prices calls its columns and rows."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Self

from boardgen._common.bundled import TEMPLATES
from boardgen._common.locales import decimal_mark
from boardgen._common.messages import LANGUAGES, Message, Voice
from boardgen._ground.supplies.speeds import Speeds, hand_speeds
from boardgen._tasks.readers.headers import fold

#: Settings are known by their dotted keys in a TOML file.
LINES = ("terms", "firm.address", "customer.address")
TEXTS = (*LINES, "currency", "reference", "date", "firm.name", "firm.logo", "customer.name")
HEADING = ""


@cache
def sheet_words() -> dict[str, Any]:
    return tomllib.loads((TEMPLATES / "spreadsheets" / "prices.toml").read_text(encoding="utf-8"))


def usual_speed(name: str, language: str) -> str:
    """What an empty cell stands for."""
    figures = (Speeds.model_fields[name].default, hand_speeds("volunteers").get(name))
    firm, volunteers = (f"{each or 0:g}".replace(".", decimal_mark(language)) for each in figures)
    hint = sheet_words()["usual_speed"]["by_hand" if figures[1] else "for_anyone"][language]
    return hint.format(firm=firm, volunteers=volunteers)


@cache
def sheet_rows() -> list[dict[str, Any]]:
    """The settings and their headings, in order."""
    labels = sheet_words()["speeds"]
    speeds = (
        {
            "key": f"speeds.{name}",
            **labels[name],
            "hint": {each: usual_speed(name, each) for each in LANGUAGES},
        }
        for name in Speeds.model_fields
    )
    return [*sheet_words()["rows"], *speeds]


def _spellings(entry: Mapping[str, Any]) -> Iterable[str]:
    return (name for language in LANGUAGES for name in entry[language])


@cache
def setting_names() -> dict[str, str]:
    """Each name as it is written, with its key."""
    names = dict.fromkeys(_spellings(sheet_words()["words"]["discount"]), "discount")
    for row in sheet_rows():
        key = row.get("key", HEADING)
        names |= dict.fromkeys(_spellings(row), key)
        if key:
            names |= dict.fromkeys((key, key.removeprefix("rates.").removeprefix("speeds.")), key)
    return names


@cache
def _folded(part: str) -> dict[str, str]:
    if part == "rows":
        return {fold(name): key for name, key in setting_names().items()}
    return {fold(name): key for key, entry in sheet_words()[part].items() for name in _spellings(entry)}


def setting_of(text: str) -> str | None:
    return _folded("rows").get(fold(text))


def column_of(text: str) -> str | None:
    return _folded("columns").get(fold(text))


def truth_of(text: str) -> bool | None:
    return {"yes": True, "no": False}.get(_folded("words").get(fold(text), ""))


def _label(key: str, language: str) -> str:
    return next((row[language][0] for row in sheet_rows() if row.get("key") == key), key)


class SettingName(Message):
    """A setting as the spreadsheet and the form call it, in the language of whoever reads the message."""

    @classmethod
    def of(cls, key: str) -> Self:
        return cls._made(vars(Message("costing.setting", name=_label(key, "en"))))

    def worded(self, voice: Voice) -> str:
        name = str(self.values["name"])
        return _label(setting_of(name) or name, voice.language)
