"""The price pays for the time on site and the tools, and a round price still adds up."""

import csv
import io
import json
import random
import subprocess
from collections import defaultdict
from dataclasses import replace
from decimal import Decimal

import openpyxl
import pytest

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._common.messages import Voice
from boardgen._ground.prices.price_names import setting_of, sheet_rows
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.quote.quote import Bill, Line, offer
from boardgen._ground.supplies.materials import materials
from boardgen._ground.supplies.paint import load_paint
from tests.support.making import as_file, program
from tests.support.pdf_reading import Pdf
from tests.support.yard_kits import cases, quote_files_of, yard_kit
from tests.yard.test_price_tables import TABLE
from tests.yard.test_quote import COSTS, PRICES, cents, figures, prices, worksheet

LABOUR = {"en": "Labour", "pl": "Robocizna", "fi": "Työ"}


@pytest.fixture(scope="module")
def survey():
    return work_out(boardgen.YardRequest(squares=16, width="2m"))


def at(survey, file):
    own = load_prices(file)
    return replace(survey, prices=own, offer=offer(survey.project, own))


def hours_by_day(schedule):
    days = defaultdict(list)
    for day, *times in schedule:
        days[day] += times
    return [max(times) - min(times) for times in days.values()]


@pytest.mark.parametrize("case", cases("usual", "drain", "large"))
def test_the_hours_charged_cover_the_hours_on_site(case):
    yard = yard_kit(case)
    steps = json.loads(yard.files["kit.json"])["schedule"]
    on_site = sum(hours_by_day((s["day"], s["from_h"], s["to_h"]) for s in steps)) * yard.kit["crew"]
    charged = figures(yard.files[COSTS])[LABOUR[yard.options.get("lang", "en")]][0]
    assert on_site - 0.001 <= charged < on_site + 0.501


def test_the_costs_show_hours_worked_beside_hours_on_site(survey):
    rows = {row[0]: row[1] for row in worksheet(quote_files_of(survey)[COSTS]).values}
    assert rows["Crew’s hours on site, with waiting"] == survey.project.site_hours
    assert rows["Of these, hours worked"] == survey.project.labour_hours


@pytest.mark.parametrize(("hourly", "daily"), [(40, 1), (40, 200), (40, 900), (None, 240)])
def test_each_day_costs_its_hours_or_the_day_rate_whichever_is_more(survey, hourly, daily):
    rates = f"labour_per_day = {daily}" + (f"\nlabour_per_hour = {hourly}" if hourly else "")
    text = "travel_hours_per_day = 1.5\n" + PRICES.replace("labour_per_hour = 95.55", rates)
    costs = at(survey, prices(text)).offer.costs
    days = hours_by_day((step.day, step.start / 60, step.end / 60) for step in survey.project.steps)
    owed = 2 * sum(max(hours * (hourly or 0), daily) for hours in days)
    paid = sum(costs[kind].amount for kind in ("labour", "labour_days") if kind in costs)
    assert owed - 0.01 <= paid <= owed + (hourly or 0) / 2
    assert costs["travel_time"] == Line(Decimal(3 * len(days)), Decimal(hourly or 30))


def test_labour_needs_one_rate_and_the_error_names_it_in_the_readers_language():
    with pytest.raises(boardgen.BoardgenError, match="Labour") as refused:
        load_prices(as_file(TABLE.replace("labour_per_hour;95,55", ""), "prices.csv"))
    assert "Robocizna (za godzinę)" in refused.value.message.worded(Voice(("pl",), str))


def test_a_round_total_adds_up_and_is_never_less():
    dice, sheet = random.Random(1), load_prices(prices()).sheet
    for _ in range(300):
        step, vat = (
            Decimal(dice.choice(["0.05", "1", "50", "100"])),
            Decimal(dice.choice(["0", "23", "25.5"])),
        )
        discount = dice.choice([{}, {"discount_percent": Decimal("7.5")}, {"discount_amount": Decimal(60)}])
        plain = sheet.model_copy(update={"vat_percent": vat, **discount})
        line = Line(Decimal(dice.choice(["1", "6.25"])), Decimal(dice.randint(100, 900_000)) / 100)
        bill, least = Bill(plain.model_copy(update={"round_price_up_to": step}), [line]), Bill(plain, [line])
        assert bill.total % step == 0
        assert least.total <= bill.total < least.total + step
        assert (
            sum(each.amount for each in bill.lines) - bill.discount + bill.rounding + bill.vat == bill.total
        )
        assert abs(bill.vat - cents(bill.net * vat / 100)) <= Decimal("0.01")
        assert bill.lines[1:] == least.lines[1:]
        assert bill.rounding == 0 if line.quantity == 1 else bill.rounding >= 0


@pytest.mark.slow
def test_libreoffice_reaches_the_same_round_price(survey, tmp_path):
    sold = ("margin_percent = 30\ndiscount_percent = 5", "price_per_m2 = 3333.33\ndiscount_amount = 50")
    text, books = PRICES.replace("[rates]", "[rates]\nlabour_per_day = 500"), {}
    for step in (50, 16_000, 20_000, 24_000):
        for number, lines in enumerate(sold):
            head = f"{lines}\nround_price_up_to = {step}\ntravel_hours_per_day = 1\n"
            files = quote_files_of(at(survey, prices(head + text)))
            books |= {f"{step}-{number}-{name[-10:]}": files[name] for name in (COSTS, "quote.xlsx")}
            total = figures(files[COSTS])["Total"][2]
            assert (total % step, figures(files["quote.xlsx"])["Total"][2]) == (0, total)
            assert ("Rounding" in Pdf(files["quote.pdf"]).text()) == ("per_m2" in lines)
    for name, data in books.items():
        openpyxl.load_workbook(io.BytesIO(data)).save(tmp_path / name)  # This drops the stored results.
    office = [program("soffice"), f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    command = [*office, "--convert-to", "xlsx", "--outdir", "out", *books]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for name, data in books.items():
        worked = figures((tmp_path / "out" / name).read_bytes())
        assert {key: cents(row[2]) for key, row in worked.items()} == {
            key: row[2] for key, row in figures(data).items()
        }, name


def test_tools_are_bought_and_costed():
    files = yard_kit("usual").files
    bought = {row[0]: row[5] for row in csv.reader(files["materials.csv"].decode("utf-8-sig").splitlines())}
    for name, rate in (("Thinner", 9), ("Roller sleeves", Decimal("3.5")), ("Brushes", 3)):
        assert figures(files[COSTS])[name][:2] == [Decimal(bought[name]), rate]
        assert name in yard_kit("usual").plan_text


@pytest.mark.parametrize("solvent", [False, True])
def test_water_based_paint_needs_no_thinner(survey, solvent):
    project = replace(survey.project, system=load_paint("acrylic").model_copy(update={"solvent": solvent}))
    assert (
        "thinner" in [each.kind for each in materials(project, survey.project.steps, [project])]
    ) == solvent


def test_a_list_without_the_tools_rates_gives_a_price_and_tells_what_it_lacks(survey):
    table = TABLE.replace("1 200,50 zł", "5%")
    lacking = at(survey, as_file(table + "Pędzel;0\n", "prices.csv"))
    (warning,) = lacking.offer.warnings
    assert "no rate for: Thinner (a litre) and Roller sleeve (each)." in warning
    assert "Rozcieńczalnik (za litr) i Wkład do wałka" in warning.worded(Voice(("pl",), str))
    book = quote_files_of(lacking)[COSTS]
    assert "Total" in figures(book)
    assert any(str(row[0]).endswith("no rate: Thinner, Roller sleeves.") for row in worksheet(book).values)


@pytest.mark.parametrize("lang", ["en", "pl", "fi"])
def test_every_label_is_in_words_and_names_its_own_setting(lang):
    labels = {row["key"]: row[lang][0] for row in sheet_rows() if "key" in row}
    assert [key for key, label in labels.items() if "_" in label or setting_of(label) != key] == []


@pytest.mark.parametrize("name", ["prices", "prices.xlsx", "prices.csv"])
def test_the_polish_starter_is_in_zloty_and_no_list_changes_its_currency(name):
    polish = load_prices(boardgen.template(name, "pl"), "en").sheet
    assert (polish.currency, polish.vat_percent, polish.rates.labour_per_hour) == ("zł", 23, 80)
    assert load_prices(boardgen.template(name, "en"), "pl").sheet.currency == "EUR"


def test_a_polish_job_has_example_prices_in_zloty():
    text = Pdf(yard_kit("drain").files["quote.pdf"]).text()
    assert ("zł" in text, "EUR" in text) == (True, False)
