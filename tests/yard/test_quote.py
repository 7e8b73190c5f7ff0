import csv
import io
import subprocess
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal

import openpyxl
import pypdfium2
import pytest

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.quote.quote import offer
from tests.support.making import as_file, by_name, make, picture, program, refusal
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.yard_kits import quote_files_of

LONG = " ".join(f"Warunek{number}" for number in range(60))
PRICES = f"""
currency = "zł"
vat_percent = "23%"
travel_km = 12.5
terms = ["=HYPERLINK(1)", "{LONG}"]
[firm]
name = "@Firma <b>"
logo = "logo.png"
[customer]
name = "=1+1"
address = ["{"Szkolna " * 24}koniec"]
[rates]
paint_per_litre = "119,99"
hardener_per_litre = 80.1
primer_per_litre = 45.07
grit_per_kg = 9.99
tape_per_roll = 14.35
thinner_per_litre = 31.07
roller_per_piece = 11.11
brush_per_piece = 8.03
stencils_per_m2 = 170.05
labour_per_hour = 95.55
travel_per_km = 1.15
travel_per_day = 33.33
[[extras]]
name = "Frezowanie"
price = 12.5
quantity = 8
cost = 7.77
"""
SOLD = "margin_percent = 30\ndiscount_percent = 5\n"
COSTS = "firm-only/costs.xlsx"
YARD = {"squares": 25, "width": "2.5m"}


def prices(text=PRICES):
    return as_file(text, "prices.toml", **{"logo.png": picture()})


def cents(amount):
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def worksheet(data, **options):
    return openpyxl.load_workbook(io.BytesIO(data), **options).active


def figures(data):
    """By a row's name: its quantity, unit price and amount."""
    rows = worksheet(data, data_only=True).iter_rows(values_only=True)
    return {
        row[0]: [None if cell is None else Decimal(str(cell)) for cell in row[2:5]]
        for row in rows
        if isinstance(row[4], int | float)
    }


def text_of(files):
    cells = (cell for row in worksheet(files["quote.xlsx"]).values for cell in row if cell is not None)
    return Pdf(files["quote.pdf"]).text(), " ".join(map(str, cells))


@pytest.fixture(scope="module")
def files():
    return by_name(make("yard", **YARD, prices=prices(SOLD + PRICES), lang="pl"))


class Changed:
    def __init__(self, project, **changes):
        self.__dict__.update(changes, project=project)

    def __getattr__(self, name):
        return getattr(self.project, name)


@pytest.fixture(scope="module")
def priced():
    """Gives the files and warnings of one yard, with more lines in its price file."""
    survey = work_out(boardgen.YardRequest(**YARD))

    def price(lines, **changes):
        project, own = Changed(survey.project, **changes), load_prices(prices(f"{lines}\n{PRICES}"))
        offered = offer(project, own)
        made = quote_files_of(replace(survey, project=project, prices=own, offer=offered))
        return made, " ".join(offered.warnings)

    return price


def test_the_quote_is_what_a_hand_calculation_gives(files):
    rows = list(csv.reader(files["materials.csv"].decode("utf-8-sig").splitlines(), delimiter=";"))
    *paints, hardener, primer, grit, tape, thinner, rollers, brushes, sheets = (
        Decimal(row[5].replace(",", ".")) for row in rows[1:]
    )
    costs = figures(files[COSTS])
    lines = {
        "119.99": sum(paints),
        "80.1": hardener,
        "45.07": primer,
        "9.99": grit,
        "14.35": tape / 50,
        "31.07": thinner,
        "11.11": rollers,
        "8.03": brushes,
        "170.05": cents(sheets * Decimal("2.9768")),
        "95.55": costs["Robocizna"][0],
        "1.15": Decimal("12.5"),
        "33.33": costs["Dojazd, stawka dzienna"][0],
    }
    cost = sum(cents(Decimal(rate) * quantity) for rate, quantity in lines.items())
    asked = cents(cost / Decimal("0.7")) + 100
    net = asked - cents(asked / 20)
    total, text = net + cents(net * Decimal("0.23")), Pdf(files["quote.pdf"]).text()
    assert f"Razembrutto{total}zł".replace(".", ",") in squeezed(text)
    assert figures(files["quote.xlsx"])["Razem brutto"][2] == costs["Razem brutto"][2] == total
    assert costs["Zostaje po odjęciu kosztów, netto"][2] == net - cost - Decimal("62.16")
    assert costs["Dojazd"][2] == Decimal("14.38")  # 14.375, which floats would round down.
    assert "Ceny przykładowe" not in text


def test_the_customer_is_billed_for_one_style_and_sees_no_cost(files):
    costs = figures(files[COSTS])
    secrets = ("119.99", "95.55", "14.35", "7.77", f"{costs['Koszt malowania'][2]:.2f}", "Marża", "Taśma")
    for text in text_of(files):
        plain = squeezed(text).replace(",", ".")
        assert [each for each in (*secrets, "asfalcie:Pełnepola") if each in plain] == []
        assert plain.count("Gramalowananaasfalcie:") == 1


@pytest.fixture(scope="module")
def reopened(files, priced, tmp_path_factory):
    """Workbooks, and the folder in which LibreOffice has saved them again and printed the quote."""
    folder = tmp_path_factory.mktemp("office")
    books = {"quote.xlsx": files["quote.xlsx"], "costs.xlsx": files[COSTS]}
    books["area.xlsx"] = priced("price_per_m2 = 333.33\ndiscount_amount = 50")[0][COSTS]
    for name, data in books.items():
        # Saved by openpyxl, the formulas lose their stored values and must be worked out afresh.
        openpyxl.load_workbook(io.BytesIO(data)).save(folder / name)
    (folder / "print.xlsx").write_bytes(files["quote.xlsx"])
    office = [program("soffice"), f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
    for kind, names in (("xlsx", books), ("pdf", ["print.xlsx"])):
        command = [*office, "--convert-to", kind, "--outdir", "out", *names]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return books, folder / "out"


@pytest.mark.slow
def test_the_formulas_give_the_stored_figures(reopened):
    books, folder = reopened
    for name, data in books.items():
        worked, stored = figures((folder / name).read_bytes()), figures(data)
        assert sum(cell.data_type == "f" for row in worksheet(data) for cell in row) >= 6
        assert {key: cents(row[2]) for key, row in worked.items()} == {
            key: row[2] for key, row in stored.items()
        }


@pytest.mark.slow
def test_the_printed_workbook_keeps_long_fields_and_the_pictures_shape(files, reopened):
    (page,) = pypdfium2.PdfDocument(reopened[1] / "print.pdf")
    (image,), text = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]), page.get_textpage()
    (left, bottom, right, top), (width, height) = image.get_bounds(), image.get_px_size()

    def level(word):
        return text.get_charbox(text.search(word).get_next()[0])[1]

    assert (right - left) / (top - bottom) == pytest.approx(width / height, rel=0.02)
    assert level("Warunek59") < level("Warunek0") - 15
    assert level("koniec") > top
    assert squeezed(LONG) in squeezed(Pdf(files["quote.pdf"]).text())


def test_a_price_a_square_metre_is_for_the_squares(priced):
    made, warnings = priced("price_per_m2 = 2000\ndiscount_amount = 600")
    rows = figures(made["quote.xlsx"])
    assert rows["A game painted on asphalt: Lines only"] == [Decimal("6.25"), 2000, 12_500]
    assert (rows["Before VAT"][2], rows["Total"][2], warnings) == (12_000, 14_760, "")
    assert "margin was not used" in priced("price_per_m2 = 2000\nmargin_percent = 10")[1]


def test_a_repaint_is_never_priced_as_a_new_board(priced):
    name = "Freshening a faded painted game: Lines only"
    made, warnings = priced("price_per_m2 = 2000\nmargin_percent = 50", repaint=True)
    costs = figures(made[COSTS])
    assert costs[name][2] == 2 * costs["Cost of the painting"][2]
    assert "cost and a margin of 50%" in warnings
    made, warnings = priced("price_per_m2 = 2000\nrepaint_price_per_m2 = 1000", repaint=True)
    assert (figures(made["quote.xlsx"])[name][2], warnings) == (6250, "")
    assert all("Freshening" in text and "measuring out" not in text for text in text_of(made))


def test_travel_follows_the_days_and_an_own_kit_costs_nothing(priced):
    assert "Stencils" in figures(priced("")[0][COSTS])
    costs = figures(priced("travel_km_per_day = 40", days=5, site_days=3, stock_sheets=0)[0][COSTS])
    assert (costs["Travel"][0], costs["Travel, by the day"][0]) == (Decimal("132.5"), 3)
    assert "Stencils" not in costs


def test_a_loss_is_told_to_the_firm_alone(priced):
    made, warnings = priced("price_per_m2 = 1")
    assert "below the cost" in warnings
    assert ("The price is below the cost.",) in worksheet(made[COSTS], data_only=True).iter_rows(
        max_col=1, values_only=True
    )
    assert not any("cost" in text for text in text_of(made))
    with pytest.raises(
        boardgen.BoardgenError, match=r"discount of 107\.00 zł is more than the price of 106\.25"
    ):
        priced("price_per_m2 = 1\ndiscount_amount = 107")


def test_users_text_never_becomes_a_formula(files):
    cells = [cell for row in worksheet(files["quote.xlsx"]) for cell in row]
    assert [cell.data_type for cell in cells if cell.value in ("=1+1", "=HYPERLINK(1)", "@Firma <b>")] == [
        "s"
    ] * 3
    own = by_name(make("yard", squares=16, paint=as_file('name = "=cmd()"\ncoverage = 5', "paint.toml")))
    assert "\n'=cmd()," in own["materials.csv"].decode()
    assert "Example prices" in Pdf(own["quote.pdf"]).text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("= 45.07", "= -45", "0 or more"),
        ("grit_per_kg", "grit_per_kilo", "grit_per_kg"),
        ("= 45.07", '= "1,200"', "two ways"),
        ("logo.png", "other.png", "other.png"),
        ("@Firma", "\U00012f90", "\U00012f90"),
        ("Frezowanie", "\U00012f90", "\U00012f90"),
        ("travel_per_km = 1.15", "", "no rate"),
        ("terms", "margin_percent = 0.3\nterms", "30%"),
        ("terms", "margin_percent = 100\nterms", "below 100%"),
        ("terms", "discount_percent = 5\ndiscount_amount = 5\nterms", "Keep one"),
    ],
)
def test_a_bad_price_file_gets_its_cause(old, new, cause):
    assert cause in refusal("yard", squares=16, prices=prices(PRICES.replace(old, new)))
