"""A price file that is kept as a table: a setting on each row, with its value beside it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from boardgen._common.errors import BoardgenError, nearest, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.model import Place, explain
from boardgen._ground.prices.price_cells import FigureCell, price_cells
from boardgen._ground.prices.price_list import UNREAD_FIGURE, PriceList
from boardgen._ground.prices.price_names import (
    HEADING,
    LINES,
    TEXTS,
    SettingName,
    column_of,
    setting_names,
    setting_of,
    sheet_words,
    truth_of,
)
from boardgen._ground.prices.price_numbers import is_blank, require_own_unit, typed_number
from boardgen._tasks.readers.table import Row, SheetCell, SheetCells, row_place

_MOST_WARNINGS = 10
#: The column of each field of an extra line.
_EXTRA = {"name": "name", "price": "value", "quantity": "quantity", "unit": "unit", "cost": "cost"}


def _columns(rows: list[Row]) -> tuple[dict[str, int], int]:
    """Each column by its role, and the row at which the table starts. Without a header, the starter's order."""
    for index, row in enumerate(rows):
        named = {column_of(cell.text): at for at, cell in reversed(row.cells.items())}
        if "setting" in named and "value" in named:
            return {role: at for role, at in named.items() if role}, index
    found = [(index, at) for index, row in enumerate(rows) for at in row.cells if setting_of(row.text(at))]
    first = min(at for _, at in found)
    return {role: at for at, role in enumerate(sheet_words()["columns"], first)}, found[0][0]


class _Reading:
    def __init__(self, grid: SheetCells) -> None:
        self.grid, self.warnings = grid, list(grid.warnings)
        self.columns, start = _columns(grid.rows)
        self.data: dict[str, Any] = {"rates": {}}
        self.places: dict[Place, Message] = {}
        self.currency = next(
            (self._text(row, "value") for row in grid.rows if self._key(row) == "currency"), ""
        )
        for row in grid.rows[:start]:
            # A title has one cell; a row with a value may have been meant as a setting.
            if self._text(row, "setting") and self._text(row, "value"):
                self._leave_out_value(row, self.columns["value"])
        key = None
        for row in grid.rows[start:]:
            key = self._take(row, key)

    def _text(self, row: Row, role: str) -> str:
        text = row.text(self.columns.get(role))
        return "" if is_blank(text) else text

    def _key(self, row: Row) -> str | None:
        return setting_of(self._text(row, "setting"))

    def _leave_out(self, row: Row, column: int) -> None:
        unused = Message("prices.left_out", text=shorten(row.text(column)))
        self.warnings.append(unused.at(self.grid.place(row, column)))

    def _leave_out_value(self, row: Row, column: int) -> None:
        """For a cell that may be a setting's value, in the wrong place."""
        text = row.text(column)
        if self._key(row) in (None, HEADING, *TEXTS) or not re.match(r"\W*[0-9]", text):
            self._leave_out(row, column)
        else:
            misplaced = Message("prices.misplaced", text=shorten(text))
            self.warnings.append(misplaced.at(self.grid.place(row, column)))

    @contextmanager
    def _at(self, row: Row, role: str) -> Iterator[SheetCell]:
        """Gives the cell, and adds its place to a fault."""
        cell, place = row.cells[self.columns[role]], self.grid.place(row, self.columns[role])
        try:
            if cell.fault:
                raise BoardgenError(cell.fault)
            yield cell
        except BoardgenError as error:
            raise BoardgenError(error.message.at(place)) from None

    def _value(self, row: Row, role: str, key: str) -> object:
        with self._at(row, role) as cell:
            if key in (*TEXTS, "name", "unit"):
                return cell.text
            if key == "example":
                truth = truth_of(cell.text)
                return cell.text if truth is None else truth
            text = cell.figure if isinstance(cell, FigureCell) else cell.text
            if text is None:
                raise BoardgenError(Message("prices.date_for_number", value=shorten(cell.text)))
            after = row.text(self.columns[role] + 1)
            if self.grid.separator == "," and key not in _EXTRA and re.fullmatch(r"[0-9]+\D{0,8}", after):
                raise BoardgenError(Message("prices.split_number", value=shorten(f"{text},{after}")))
            if key not in _EXTRA:
                name = self._text(row, "setting")
                brackets = "" if name in setting_names() else name.partition("(")[2].rstrip("): ")
                for label in (brackets, self._text(row, "unit")):
                    require_own_unit(label, key, self.currency)
            if cell.doubt:
                self.warnings.append(cell.doubt.at(self.grid.place(row, self.columns[role])))
            if key.endswith("percent") and "%" in self._text(row, "unit") and "%" not in text:
                text += "%"
            return typed_number(text, key, self.currency)

    def _discount_key(self, row: Row) -> str:
        said = "".join(self._text(row, role) for role in ("setting", "value", "unit"))
        if "%" in said:
            return "discount_percent"
        with self._at(row, "value") as cell:
            if (
                re.fullmatch(r"[0-9.,\s]*", cell.text)
                and cell.text.strip("0.,")
                and not self._text(row, "unit")
            ):
                raise BoardgenError(
                    Message("prices.which_discount", value=shorten(cell.text), currency=self.currency)
                )
        return "discount_amount"

    def _take_extra(self, row: Row) -> None:
        extras = self.data.setdefault("extras", [])
        given = {field: role for field, role in _EXTRA.items() if self._text(row, role)}
        for field, role in _EXTRA.items():
            place = self.grid.place(row, self.columns[role]) if role in self.columns else None
            self.places["extras", len(extras), field] = place or row_place(self.grid.name, row)
        if given and "name" not in given:
            raise BoardgenError(Message("prices.unnamed_extra").at(row_place(self.grid.name, row)))
        if given:
            extras.append({field: self._value(row, role, field) for field, role in given.items()})

    def _take_setting(self, row: Row, key: str) -> None:
        *groups, name = key.split(".")
        table = self.data.setdefault(groups[0], {}) if groups else self.data
        value, place = self._value(row, "value", key), self.grid.place(row, self.columns["value"])
        doubt = row.cells[self.columns["value"]].doubt
        if key == "margin_percent" and doubt and doubt.key in UNREAD_FIGURE:
            return  # A 0 that nobody typed is no choice to sell at cost.
        if key in LINES:
            value = f"{table.get(name, '')}\n{value}"
        elif name in table:
            raise BoardgenError(
                Message("values.key_twice", name=shorten(self._text(row, "setting"))).at(place)
            )
        table[name], self.places[(*groups, name)] = value, place
        for role in ("quantity", "cost"):
            if self._text(row, role):
                self._leave_out(row, self.columns[role])

    def _take(self, row: Row, above: str | None) -> str | None:
        """Returns the row's key. A row without a name goes on with the address, terms or extras above it."""
        name, value = self._text(row, "setting"), self._text(row, "value")
        key = self._key(row) if name else above if above in (*LINES, "extras") else None
        if (column_of(name), column_of(value)) == ("setting", "value"):
            return None
        if key == "extras":
            self._take_extra(row)
        elif key and value:
            self._take_setting(row, self._discount_key(row) if key == "discount" else key)
        elif name and value:
            bare = (each.partition(" (")[0] for each, known in setting_names().items() if known != HEADING)
            # A key is suggested only to someone who writes keys.
            names = {each.lower(): each for each in bare if "_" in name or "_" not in each}
            unknown = Message("values.unknown_key", given=shorten(name), nearest=names[nearest(name, names)])
            raise BoardgenError(unknown.at(self.grid.place(row, self.columns["setting"])))
        elif key is None and (name or value):
            self._leave_out(row, self.columns["setting" if name else "value"])
        elif key:
            # The value may have slipped into the next column.
            for role in ("name", "quantity", "cost"):
                if self._text(row, role):
                    self._leave_out_value(row, self.columns[role])
        return key

    def price_list(self) -> PriceList:
        def name(place: Place) -> tuple[object, ...]:
            if cell := self.places.get(place) or self.places.get(place[:-1]):
                return (cell,)
            return (self.grid.name, *[SettingName.of(".".join(map(str, place)))] * bool(place))

        try:
            return PriceList.model_validate(self.data)
        except ValidationError as error:
            raise explain(error, name) from None


def read_price_table(file: File) -> tuple[PriceList, tuple[Message, ...]] | None:
    """The prices and the warnings, or None for a file that is no table."""
    try:
        if (grid := price_cells(file)) is None:
            return None
        reading = _Reading(grid)
        prices, warnings = reading.price_list(), reading.warnings
    except BoardgenError as error:
        raise BoardgenError(error.message, "prices") from None
    warnings.sort(key=lambda warning: warning.key not in UNREAD_FIGURE)  # These must outlast the cut.
    if (more := len(warnings) - _MOST_WARNINGS) > 1:
        warnings[_MOST_WARNINGS:] = [Message("sheets.more_doubts", count=more).at(file.name)]
    return prices, tuple(warning.about("prices") for warning in warnings)
