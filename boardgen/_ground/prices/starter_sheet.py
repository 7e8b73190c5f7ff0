"""A price list as a worksheet that a firm can fill in, and that reads back the same."""

from collections.abc import Iterator
from decimal import Decimal
from functools import reduce
from typing import Any

from boardgen._common.messages import LANGUAGES
from boardgen._common.worksheet import OutputCell
from boardgen._ground.prices.price_list import Extra, PriceList
from boardgen._ground.prices.price_names import LINES, TEXTS, sheet_rows, sheet_words

PRICE_SHEET_WIDTHS = (31, 30, 26, 10, 9, 10, 46)
#: For an address, the terms and the extra lines.
_LEAST_ROWS = 3


def _text(text: str) -> OutputCell:
    return OutputCell(text, look="text_entry")


def _number(number: Decimal | float | None) -> OutputCell:
    return OutputCell("" if number is None else Decimal(str(number)), look="entry")


def _extra(extra: Extra | None) -> list[OutputCell]:
    if extra is None:
        return [_number(None), _text(""), _number(None), _text(""), _number(None)]
    return [
        _number(extra.price),
        _text(extra.name),
        _number(extra.quantity),
        _text(extra.unit),
        _number(extra.cost),
    ]


def _entries(key: str, prices: PriceList, language: str) -> Iterator[list[OutputCell]]:
    """For each of a setting's rows, the cells from the value on."""
    *groups, name = key.split(".")
    group: Any = reduce(getattr, groups, prices)
    value = getattr(group, name)
    if key in (*LINES, "extras"):
        for each in (*value, *[None] * (_LEAST_ROWS - len(value))):
            yield _extra(each) if key == "extras" else [_text(each or "")]
    elif isinstance(value, bool):
        yield [_text(sheet_words()["words"]["yes" if value else "no"][language][0])]
    elif key in TEXTS:
        yield [_text(value)]
    elif key.endswith("percent") and value and value < 1:
        yield [_text(f"{value}%")]
    elif groups == ["speeds"] and name not in group.model_fields_set:
        yield [_number(None)]  # A figure here would pass for the firm's own.
    else:
        yield [_number(value if value or name in group.model_fields_set else None)]


def price_sheet(prices: PriceList, language: str) -> tuple[str, list[list[OutputCell]]]:
    """Its name and rows."""
    words, language = sheet_words(), language if language in LANGUAGES else "en"
    title = words["words"]["title"][language][0]
    header = [OutputCell(column[language][0], look="header") for column in words["columns"].values()]
    rows = [[OutputCell(title, look="title")], header]
    for row in sheet_rows():
        if "key" not in row:
            rows += [[], [OutputCell(row[language][0], look="heading", span=2)]]
            continue
        hint = row.get("hint", {}).get(language, "")
        for entries in _entries(row["key"], prices, language):
            gap = [OutputCell()] * (len(header) - len(entries) - 2)
            rows.append([OutputCell(row[language][0]), *entries, *gap, OutputCell(hint, look="note")])
            hint = ""
    return title, rows
