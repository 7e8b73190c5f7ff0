"""A firm's price file, as TOML, JSON or a spreadsheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from boardgen._common.decoding import decode
from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE, File, Source, read_beside
from boardgen._common.format_versions import read_versioned
from boardgen._common.messages import Message
from boardgen._common.pictures import clean_raster, shrunk
from boardgen._common.settings_files import read_settings
from boardgen._common.templates import read_template, template_names
from boardgen._ground.prices.price_list import UNREAD_FIGURE, PriceList
from boardgen._ground.prices.price_numbers import typed_number

_MOST_LOGO_BYTES, _LOGO_PIXELS = 20 * MEGABYTE, 900
#: A key and its number as they were typed, since parsing makes 1.5 of 1.500.
_SETTING = re.compile(r"""\b(\w{1,40})"? *[=:] *["']?([0-9]+[.,][0-9]+ ?%?)""")


@dataclass(frozen=True)
class Prices:
    source: str
    sheet: PriceList
    logo: bytes | None
    warnings: tuple[Message, ...]

    @property
    def has_unread_figure(self) -> bool:
        return any(each.key in UNREAD_FIGURE for each in self.warnings)


def _ambiguous_figures(file: File) -> Iterator[Message]:
    """A spreadsheet refuses these. TOML and JSON files that hold them were once accepted, so they still open."""
    for key, typed in _SETTING.findall(re.sub(r"(?m)^\s*#.*", "", decode(file).text)):
        if re.search("vat_|price|cost|amount|_per_|_km", key):
            try:
                typed_number(typed, key, "")
            except BoardgenError as error:
                if error.message.key in UNREAD_FIGURE:
                    yield error.message.at(file.name, key)


def _read(file: File) -> tuple[PriceList, tuple[Message, ...]]:
    try:
        read_settings(file, "prices")
    except BoardgenError:
        from boardgen._ground.prices.price_table import read_price_table

        if found := read_price_table(file):
            return found
        raise
    return read_versioned(PriceList, file, "prices"), tuple(_ambiguous_figures(file))


def example_in(language: str) -> str:
    """The name of the example prices for those who speak this language."""
    own = f"example-{language.lower().partition('-')[0]}"
    return own if own in template_names("prices") else "example"


def load_prices(source: Source, language: str = "en") -> Prices:
    """`language` chooses among the examples. A firm's own file is the same in every language."""
    if isinstance(source, str) and source.strip().lower() == "example":
        source = example_in(language)
    file = read_template("prices", source, "prices")
    (sheet, warnings), logo = _read(file), None
    if sheet.firm.logo:
        given = read_beside(file, sheet.firm.logo, _MOST_LOGO_BYTES, "prices")
        logo = shrunk(clean_raster(given, "prices"), _LOGO_PIXELS)
    return Prices(file.name, sheet, logo, warnings)
