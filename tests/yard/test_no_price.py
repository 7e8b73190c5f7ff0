"""The firm's costs reach no file but its own."""

import io
import re
import zipfile
from dataclasses import replace
from decimal import Decimal

import pytest
from fastapi.testclient import TestClient

import boardgen
from boardgen._api.jobs.yard_survey import totals_by_style, work_out
from boardgen._ground.kit_files import kit_notes
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.quote.quote import offer
from boardgen._server.app import create_app
from tests.support.making import as_file, by_name, make
from tests.support.pdf_reading import Pdf
from tests.support.yard_kits import quote_files_of
from tests.yard.test_price_tables import TABLE, workbook
from tests.yard.test_quote import COSTS, PRICES, cents, figures, prices, text_of, worksheet

REQUEST = boardgen.YardRequest(squares=16, width="2m")


@pytest.fixture(scope="module")
def surveyed():
    """Gives one yard at other prices."""
    survey = work_out(REQUEST)

    def at(file, repaint=False):
        project, own = replace(survey.project, repaint=repaint), load_prices(file)
        return replace(survey, project=project, prices=own, offer=offer(project, own))

    return at


@pytest.mark.parametrize(
    ("lines", "repaint", "to_set"),
    [
        ("", False, "(price_per_m2)"),
        ("price_per_m2 = 0\ndiscount_percent = 5", False, "(price_per_m2)"),
        ("repaint_price_per_m2 = 900\ndiscount_amount = 99999", False, "(price_per_m2)"),
        ("", True, "(repaint_price_per_m2)"),
        ("price_per_m2 = 2000", True, "(repaint_price_per_m2)"),
    ],
)
def test_without_a_margin_or_an_area_price_only_the_firm_sees_money(surveyed, lines, repaint, to_set):
    survey = surveyed(prices(f"{lines}\n{PRICES}"), repaint)
    files, (warning,) = quote_files_of(survey), survey.offer.warnings
    assert (warning.field, "(margin_percent)" in warning, to_set in warning) == ("prices", True, True)
    for text in text_of(files):
        assert "This quote has no price yet." in text
        assert "Frezowanie" in text
        assert re.findall("zł|Total|VAT|signature", text) == []
    cells = (cell for row in worksheet(files["quote.xlsx"]) for cell in row if cell.value is not None)
    assert [cell.value for cell in cells if cell.data_type != "s"] == [1, 8]
    assert (
        kit_notes(survey.project, survey.about, survey.offer)[-1] == "Your costs are in firm-only/costs.xlsx."
    )
    costs = figures(files[COSTS])
    assert costs["Cost with the extra lines"][2] == costs["Cost of the painting"][2] + Decimal("62.16")
    assert (costs["Labour"][1], "Total" in costs) == (Decimal("95.55"), False)


def test_no_other_style_is_shown_at_cost(surveyed):
    assert totals_by_style(surveyed(prices())) == {}


@pytest.mark.parametrize("repaint", [False, True])
def test_a_margin_of_zero_sells_at_cost(surveyed, repaint):
    survey = surveyed(prices(f"margin_percent = 0\n{PRICES}"), repaint)
    files = quote_files_of(survey)
    cost = figures(files[COSTS])["Cost of the painting"][2]
    assert figures(files["quote.xlsx"])["Before VAT"][2] == cost + 100
    assert "signature" in Pdf(files["quote.pdf"]).text()
    assert survey.offer.warnings == []


@pytest.mark.parametrize(
    ("file", "margin"),
    [
        (workbook(B6=(None, "0%")), None),
        (workbook(B6=(0, "0%")), 0),
        (as_file(TABLE.replace("30%", ""), "prices.csv"), None),
        (as_file(TABLE.replace("30%", "0"), "prices.csv"), 0),
    ],
)
def test_an_empty_margin_cell_is_not_set_and_a_zero_is(file, margin):
    sheet = load_prices(file).sheet
    assert sheet.margin_percent == margin
    again = load_prices(as_file(sheet.model_dump(mode="json"))).sheet
    assert (again.margin_percent, "margin_percent" in again.model_fields_set) == (margin, margin == 0)


def with_formula(place):
    """As a program saves it that does not work formulas out."""
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(**{place: ("=H1*H2", "0")}).data)) as book,
        zipfile.ZipFile(stream, "w") as changed,
    ):
        for name in book.namelist():
            changed.writestr(name, re.sub(rb"</f><v ?/>|</f><v></v>", b"</f><v>0</v>", book.read(name)))
    return as_file(stream.getvalue(), "prices.xlsx")


def test_a_formulas_doubtful_zero_is_no_margin():
    assert load_prices(with_formula("B6")).sheet.margin_percent is None


@pytest.mark.parametrize(
    "file",
    [
        with_formula("B11"),
        as_file(TABLE.replace("dzień;50", "dzień;;50"), "prices.csv"),
        as_file("Cena za m²;900\n" + TABLE, "prices.csv"),
        as_file(TABLE + "Uwaga\n" * 20 + "Cena za m²;;;;;\nOdświeżenie;;;450\n", "prices.csv"),
    ],
    ids=["formula", "next column", "above the header", "after many warnings"],
)
def test_a_figure_that_was_not_read_gives_no_price(surveyed, file):
    survey = surveyed(file)
    assert [each.key for each in survey.offer.warnings] == ["costing.not_costed", "prices.unread_figure"]
    assert all("no price yet" in text and "zł" not in text for text in text_of(quote_files_of(survey)))


def test_a_remark_in_the_table_does_not_hold_the_price_back(surveyed):
    table = TABLE.replace("1 200,50 zł", "5%") + "Uwaga\nCena za m²;;jak w 2025\n"
    survey = surveyed(as_file(table, "prices.csv"))
    assert len(survey.prices.warnings) == 2
    assert "Total" in figures(quote_files_of(survey)["quote.xlsx"])


@pytest.mark.parametrize("name", ["prices", "prices.xlsx", "prices.csv"])
@pytest.mark.parametrize("lang", ["en", "pl", "fi"])
def test_every_starter_has_a_margin(name, lang):
    assert load_prices(boardgen.template(name, lang)).sheet.margin_percent == 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("one", "other"),
    [("", ""), ("price_per_m2 = 9000\nmargin_percent = 10", "price_per_m2 = 9000\nmargin_percent = 45")],
    ids=["no price", "area price"],
)
def test_other_costs_change_no_file_outside_the_firms_folder(one, other):
    dearer = PRICES.replace("95.55", "131").replace("119,99", "140").replace("7.77", "9")
    first, second = (
        by_name(make("yard", squares=16, width="2m", prices=prices(text)))
        for text in (f"{one}\n{PRICES}", f"{other}\n{dearer}")
    )
    differing = {name for name in first if first[name] != second[name]}
    assert COSTS in differing
    for name in differing - {COSTS}:
        assert name.endswith(".json")  # These differ in their checksums alone.
        assert len({re.sub(rb'"[0-9a-f]{6,}"', b"", kit[name]) for kit in (first, second)}) == 1, name


@pytest.mark.slow
def test_the_designers_zip_keeps_the_costs_apart_and_the_example_earns():
    reply = TestClient(create_app(), base_url="http://localhost").post("/api/yard", json={"squares": 16})
    kit = zipfile.ZipFile(io.BytesIO(reply.content))
    assert sorted(name for name in kit.namelist() if name.endswith(".xlsx")) == [COSTS, "quote.xlsx"]
    cost = figures(kit.read(COSTS))["Cost of the painting"][2]
    assert figures(kit.read("quote.xlsx"))["Before VAT"][2] == cents(cost / Decimal("0.7"))


@pytest.mark.parametrize(
    ("key", "typed", "has_price"),
    [
        ("vat_percent", "0.23", False),
        ("vat_percent", '"0.23%"', True),
        ("labour_per_hour", "1.500", False),
        ("labour_per_hour", '"1.500"', False),
        ("labour_per_hour", "1.50", True),
    ],
)
def test_a_toml_figure_with_two_readings_opens_but_gives_no_price(surveyed, key, typed, has_price):
    text = re.sub(rf"{key} = .*", f"{key} = {typed}", boardgen.template("prices").data.decode())
    survey = surveyed(as_file(text, "prices.toml"))
    assert (survey.offer.bill is not None) == has_price
    assert [each.place for each in survey.prices.warnings] == ([] if has_price else [("prices.toml", key)])
