"""Prices in the form: the same settings, with the same names, as in the starter spreadsheet."""

import base64
import json
from collections.abc import Iterator
from decimal import Decimal
from functools import reduce
from typing import Any

from pydantic import ValidationError

from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.model import explain
from boardgen._designer.form import Faults, PriceForm
from boardgen._ground.prices.price_list import Extra, PriceList
from boardgen._ground.prices.price_names import LINES, TEXTS, sheet_rows, sheet_words
from boardgen._ground.prices.price_numbers import is_blank, typed_number
from boardgen._ground.prices.prices import Prices, load_prices
from boardgen._http.request_bodies import uploaded

_LOGO = "firm.logo"
_NOT_NUMBERS = (*TEXTS, "example", "name", "unit")
#: Refusals of the whole list, by the field that mends each.
_MENDED_AT = {
    "prices.whole_margin": "price-margin_percent",
    "prices.two_discounts": "price-discount_amount",
    "prices.no_km_rate": "price-rates.travel_per_km",
}
_OWN_CONTROLS = {"example": "confirmation", "extras": "extras", _LOGO: "logo"}


def _keys() -> Iterator[str]:
    return (row["key"] for row in sheet_rows() if "key" in row and row["key"] not in ("extras", _LOGO))


def price_fields(language: str) -> dict[str, Any]:
    """The headings, each with its settings, and the columns of an extra line."""
    groups: list[dict[str, Any]] = []
    for row in sheet_rows():
        if not (key := row.get("key")):
            groups.append({"heading": row[language][0], "settings": []})
            continue
        kind = _OWN_CONTROLS.get(key) or ("lines" if key in LINES else "text" if key in TEXTS else "number")
        hint = row.get("hint", {}).get(language, "") if kind == "number" else ""
        groups[-1]["settings"].append({"key": key, "label": row[language][0], "kind": kind, "hint": hint})
    columns = sheet_words()["columns"]
    named = {name: columns["value" if name == "price" else name][language][0] for name in Extra.model_fields}
    return {"groups": groups, "extra": named}


def _typed(value: object) -> str | bool:
    if isinstance(value, tuple):
        return "\n".join(value)
    if isinstance(value, float):
        text = f"{Decimal(str(value)).normalize():f}"
        # With three decimals it could be read as thousands.
        return text + "0" * (len(text.partition(".")[2]) == 3)
    return value if isinstance(value, bool) else "" if value is None else str(value)


def price_form(prices: Prices) -> PriceForm:
    settings = {}
    for key in _keys():
        *groups, name = key.split(".")
        group: Any = reduce(getattr, groups, prices.sheet)
        value = getattr(group, name)
        # A speed that was filled in here would pass for the firm's own.
        if name in group.model_fields_set or (value and groups != ["speeds"]):
            is_small_share = key.endswith("percent") and value and value < 1
            settings[key] = f"{value}%" if is_small_share else _typed(value)
    # A figure that the file left in doubt must be looked at before the quote is an offer.
    if prices.has_unread_figure:
        settings["example"] = True
    extras = ({name: str(_typed(value)) for name, value in extra} for extra in prices.sheet.extras)
    logo = prices.logo and {"name": prices.sheet.firm.logo, "data": base64.b64encode(prices.logo).decode()}
    return PriceForm(settings=settings, extras=tuple(extras), logo=logo or None)


def _control(place: tuple[int | str, ...], lines: list[int]) -> str:
    if place[:1] == ("extras",) and len(place) > 2:
        return f"extra-{lines[int(place[1])]}-{place[2]}"
    key = ".".join(step for step in place if isinstance(step, str))
    return f"price-{key}" if key in set(_keys()) else "prices"


def price_file(form: PriceForm, faults: Faults) -> File:
    """Each field is read as a spreadsheet's cell is."""
    currency, refused = str(form.settings.get("currency", "")).strip(), Faults()

    def read(typed: str | bool, key: str, control: str) -> str | bool:
        try:
            return typed if key in _NOT_NUMBERS else typed_number(str(typed), key, currency)
        except BoardgenError as error:
            refused.append(BoardgenError(error.message, control))
            return typed

    keys: dict[str, Any] = {"rates": {}}
    logo = form.logo and uploaded("prices", form.logo)
    for key, value in (form.settings | ({_LOGO: logo.name} if logo else {})).items():
        if value and not is_blank(str(value)):
            group, _, name = key.rpartition(".")
            (keys.setdefault(group, {}) if group else keys)[name] = read(value, key, f"price-{key}")
    extras = [
        {name: read(text, name, f"extra-{line}-{name}") for name, text in extra.items() if not is_blank(text)}
        for line, extra in enumerate(form.extras)
    ]
    lines = [line for line, extra in enumerate(extras) if extra]
    keys["extras"] = [extras[line] for line in lines]
    try:
        PriceList.model_validate(keys)
    except ValidationError as error:
        message = explain(error, lambda _: ()).message
        control = _MENDED_AT.get(message.key) or _control(error.errors()[0]["loc"], lines)
        refused = refused or [BoardgenError(message, control)]
    faults += refused
    return File(Message("designer.prices"), json.dumps(keys).encode(), {logo.name: logo.data} if logo else {})


def price_list_files(form: PriceForm | None, language: str) -> list[File]:
    """The form's prices as a workbook that can be uploaded again, and the logo that it names."""
    from boardgen._export.xlsx_writer import write_workbook
    from boardgen._ground.prices.starter_sheet import PRICE_SHEET_WIDTHS, price_sheet

    faults = Faults()
    file = form and price_file(form, faults)
    if faults:
        raise faults[0]
    title, rows = price_sheet(load_prices(file or "example", language).sheet, language)
    logo = [File(name, data) for name, data in file.attachments.items()] if file else []
    return [File("prices.xlsx", write_workbook(rows, PRICE_SHEET_WIDTHS, title)), *logo]
