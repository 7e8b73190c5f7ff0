import datetime
import io
import random
from decimal import Decimal

import openpyxl
import pytest

import boardgen
from boardgen._export.xlsx_writer import write_workbook
from boardgen._ground.prices.price_list import PriceList
from boardgen._ground.prices.price_names import sheet_rows, sheet_words
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.prices.starter_sheet import PRICE_SHEET_WIDTHS, price_sheet
from boardgen._ground.supplies.speeds import Speeds
from tests.support.making import as_file

TABLE = """Cennik 2026;;;;

Pozycja;Wartość;Opis;Ilość;J.m.
Waluta;zł
VAT;23 %
Marża;30%
Rabat;1 200,50 zł
Firma;Żółw i syn
Adres firmy;ul. Długa 1
;00-950 Łódź
FARBA:;119,99 zł/l
Utwardzacz (litr);80,1
Grunt;45,-
Posypka;9.99;;;kg
Taśma;14,35
Szablony (za m2);170,05
labour_per_hour;95,55
Dojazd za dzień;50
Malowanie wałkiem (m²/h);7,5
Pozycja dodatkowa;12,50;Frezowanie;8,5;m²
"""
RATES = {
    "paint_per_litre": 119.99,
    "hardener_per_litre": 80.1,
    "primer_per_litre": 45,
    "grit_per_kg": 9.99,
    "tape_per_roll": 14.35,
    "stencils_per_m2": 170.05,
    "labour_per_hour": 95.55,
    "travel_per_day": 50,
}
VALUES = {
    "currency": "zł",
    "vat_percent": 23,
    "margin_percent": 30,
    "discount_amount": Decimal("1200.50"),
    "firm": {"name": "Żółw i syn", "address": ["ul. Długa 1", "00-950 Łódź"]},
    "rates": RATES,
    "speeds": {"roller_m2_per_hour": 7.5},
    "extras": [{"name": "Frezowanie", "price": 12.5, "quantity": 8.5, "unit": "m²"}],
}


def workbook(**cells):
    """The table, with other values or number formats for some cells."""
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for line in TABLE.splitlines():
        book.active.append(line.split(";"))
    for place, (value, code) in cells.items():
        book.active[place], book.active[place].number_format = value, code
    book.save(stream)
    return as_file(stream.getvalue(), "prices.xlsx")


@pytest.mark.parametrize(
    "file",
    [
        as_file(TABLE, "prices.csv"),
        as_file(TABLE.replace("\n", "\r\n").encode("utf-8-sig"), "prices.csv"),
        as_file(TABLE.replace(";", "\t").encode("utf-16"), "prices.txt"),
        as_file("\n".join('"' + line.replace(";", '","') + '"' for line in TABLE.splitlines()), "prices.csv"),
        as_file(
            "\n".join(";".join([*line.split(";"), *[""] * 4][4::-1]) for line in TABLE.splitlines()), "p.csv"
        ),
        workbook(B5=(0.23, "0%"), B6=(0.3, "0.0%"), B11=(119.99, '0 "zł"')),
    ],
    ids=["semicolons", "windows", "tabs", "commas", "reversed", "workbook"],
)
def test_a_table_as_people_save_it_gives_its_values(file):
    prices = load_prices(file)
    assert prices.sheet.model_dump() == PriceList.model_validate(VALUES).model_dump()
    assert prices.warnings == ()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("119,99 zł/l", "28 EUR", "'eur'"),
        ("119,99 zł/l", "119,99 zł/kg", "'kg'"),
        ("FARBA:", "Farba (puszka 5 l)", "'puszka'"),
        ("FARBA:", "Farba (brutto)", "'brutto'"),
        ("9.99;;;kg", "9.99;;;25 kg", "'25'"),
        ("80,1", "1.200", "two ways"),
        ("80,1", "-80", "0 or more"),
        ("1 200,50 zł", "5", "5% or 5 zł"),
        ("30%", "0,3", "two ways"),
        ("Grunt", "Gront", "grunt"),
        ("Taśma;14,35", "", "Masking tape"),
        ("Taśma;14,35", "Taśma;14,35\nTaśma;15", "twice"),
        ("Frezowanie", "", "needs a name"),
        (";7,5", ";0", "0.5 or more"),
        ("Waluta;zł", "Waluta;zł" + "\nWarunki;x" * 300, "300"),
    ],
    ids=lambda text: text[:20],
)
def test_a_doubtful_table_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(boardgen.BoardgenError) as refused:
        load_prices(as_file(TABLE.replace(old, new), "prices.csv"))
    assert cause.lower() in str(refused.value).lower()
    assert refused.value.field == "prices"


def test_a_number_that_a_program_has_changed_is_refused():
    with pytest.raises(boardgen.BoardgenError, match=r"B12.*is a date"):
        load_prices(workbook(B12=(datetime.date(2026, 5, 12), "d-mmm")))
    with pytest.raises(boardgen.BoardgenError, match="one number or two cells"):
        load_prices(as_file("Currency,EUR\nVAT,23\nPaint,28,50\n", "prices.csv"))


def test_what_is_rounded_or_not_used_is_told():
    rounded, unused = load_prices(workbook(B12=(80.126, "0.00"), D13=("3", "@"))).warnings
    assert "80.126 was rounded to 80.13" in rounded
    assert "D13" in unused


@pytest.mark.parametrize("name", ["prices.xlsx", "prices.csv"])
@pytest.mark.parametrize("lang", ["en", "pl", "fi", "de"])
def test_a_starter_holds_the_example_prices(name, lang):
    prices = load_prices(boardgen.template(name, lang))
    assert (prices.sheet.model_dump(), prices.warnings) == (
        load_prices("example", lang).sheet.model_dump(),
        (),
    )


def test_every_setting_has_a_row_and_every_label_a_setting():
    values = PriceList.model_validate(VALUES).model_dump(exclude={"format"})
    keys = {
        f"{key}.{name}".rstrip(".")
        for key, value in values.items()
        for name in (value if isinstance(value, dict) else [""])
    }
    assert {row["key"] for row in sheet_rows() if "key" in row} == keys
    assert set(sheet_words()["speeds"]) == set(Speeds.model_fields)


@pytest.mark.parametrize("seed", range(6))
def test_prices_that_are_written_back_read_the_same(seed):
    dice = random.Random(seed)

    def amount(most):
        return Decimal(dice.choice([0, dice.randint(1, 99), dice.randint(1, most * 100)])) / 100

    prices = PriceList.model_validate(
        VALUES
        | {"margin_percent": f"{amount(99)}%", "price_per_m2": amount(10**6), "terms": ["=1+1", "007"] * seed}
        | {"rates": {key: amount(5000) for key in RATES}}
        | {"extras": [{"name": "12/2026", "price": amount(5000), "cost": amount(9)} for _ in range(seed)]}
    )
    title, rows = price_sheet(prices, dice.choice(["en", "pl", "fi"]))
    for file in (
        as_file(prices.model_dump(mode="json")),
        as_file(write_workbook(rows, PRICE_SHEET_WIDTHS, title), "prices.xlsx"),
    ):
        assert load_prices(file).sheet.model_dump() == prices.model_dump()
