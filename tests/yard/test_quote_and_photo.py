import csv
import io
import json
import subprocess
from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import openpyxl
import pytest
from PIL import Image

from tests.support.making import as_file, by_name, make, picture, program, refusal
from tests.support.pdf_reading import Pdf, squeezed

PRICES = """
currency = "zł"
vat_percent = "23%"
travel_km = 12.5
terms = ["=HYPERLINK(1)"]
[firm]
name = "@Firma <b>"
logo = "logo.png"
[customer]
name = "=1+1"
[rates]
paint_per_litre = "119,99"
hardener_per_litre = 80.1
primer_per_litre = 45
grit_per_kg = 9.99
tape_per_roll = 14.35
stencils_per_m2 = 170.05
labour_per_hour = 95.55
travel_per_km = 1.15
"""


def prices(text=PRICES):
    return as_file(text, "prices.toml", **{"logo.png": picture()})


def cents(amount):
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def sheet_rows(data, **options):
    return list(openpyxl.load_workbook(io.BytesIO(data), **options).active.iter_rows(values_only=True))


@pytest.fixture(scope="module")
def files():
    return by_name(make("yard", squares=25, width="2.5m", prices=prices(), lang="pl"))


def test_the_quote_is_what_a_hand_calculation_gives(files):
    bought = [
        Decimal(row[5].replace(",", "."))
        for row in list(csv.reader(files["materials.csv"].decode("utf-8-sig").splitlines(), delimiter=";"))[
            1:
        ]
    ]
    *paints, hardener, primer, grit, tape, sheets = bought
    hours = next(Decimal(str(row[3])) for row in sheet_rows(files["quote.xlsx"]) if row[0] == "Robocizna")
    lines = {
        "119.99": sum(paints),
        "80.1": hardener,
        "45": primer,
        "9.99": grit,
        "14.35": tape / 50,
        "170.05": cents(sheets * Decimal("2.9768")),
        "95.55": hours,
        "1.15": Decimal("12.5"),
    }
    net = sum(cents(Decimal(rate) * quantity) for rate, quantity in lines.items())
    total = net + cents(net * Decimal("0.23"))
    text = Pdf(files["quote.pdf"]).text()
    assert f"Razembrutto{total}zł".replace(".", ",") in squeezed(text)
    assert "14,38" in text  # 12.5 km at 1.15 is 14.375, which floats would round down.
    assert "Ceny przykładowe" not in text


def test_the_workbooks_formulas_give_the_pdfs_totals(files, tmp_path):
    # Saved by openpyxl, the formulas lose their stored values and must be worked out afresh.
    openpyxl.load_workbook(io.BytesIO(files["quote.xlsx"])).save(tmp_path / "quote.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [
        program("soffice"),
        profile,
        "--headless",
        "--convert-to",
        "xlsx",
        "--outdir",
        "out",
        "quote.xlsx",
    ]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    worked, stored = (
        next(row[4::2] for row in sheet_rows(data, data_only=True) if row[0] == "Razem brutto")
        for data in ((tmp_path / "out" / "quote.xlsx").read_bytes(), files["quote.xlsx"])
    )
    assert worked == pytest.approx(stored, abs=0.001)
    assert worked[0] < worked[1] < worked[2]
    assert "".join(f"{total:.2f}zł" for total in worked).replace(".", ",") in squeezed(
        Pdf(files["quote.pdf"]).text()
    )


def test_users_text_never_becomes_a_formula(files):
    cells = [cell for row in openpyxl.load_workbook(io.BytesIO(files["quote.xlsx"])).active for cell in row]
    assert {cell.data_type for cell in cells if cell.value in ("=1+1", "=HYPERLINK(1)", "@Firma <b>")} == {
        "s"
    }
    assert sum(cell.data_type == "f" for cell in cells) == 3 * (8 + 3)
    own = by_name(make("yard", squares=16, paint=as_file('name = "=cmd()"\ncoverage = 5', "paint.toml")))
    assert "\n'=cmd()," in own["materials.csv"].decode()
    assert "Example prices" in Pdf(own["quote.pdf"]).text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("= 45\n", "= -45\n", "0 or more"),
        ("grit_per_kg", "grit_per_kilo", "grit_per_kg"),
        ("= 45\n", '= "1,200"\n', "two ways"),
        ("logo.png", "other.png", "other.png"),
        ("@Firma", "\U00012f90", "\U00012f90"),
    ],
)
def test_a_bad_price_file_gets_its_cause(old, new, cause):
    assert cause in refusal("yard", squares=16, prices=prices(PRICES.replace(old, new)))


CORNERS = np.array([(100, 560), (700, 540), (560, 120), (230, 140)])
PHOTO = {
    "squares": 16,
    "width": "2m",
    "photo_size": "3x3m",
    "photo_points": " ".join(f"{x},{y}" for x, y in CORNERS),
}


def projected(x, y):
    """From metres on the marked ground to pixels, by solving for the eight unknowns."""
    equations = []
    for (across, away), (u, v) in zip([(0, 0), (3, 0), (3, 3), (0, 3)], CORNERS, strict=True):
        equations += [
            [across, away, 1, 0, 0, 0, -u * across, -u * away],
            [0, 0, 0, across, away, 1, -v * across, -v * away],
        ]
    u, v, depth = np.append(np.linalg.solve(equations, CORNERS.ravel()), 1).reshape(3, 3) @ (x, y, 1)
    return round(v / depth), round(u / depth)


@pytest.mark.parametrize("turned", [False, True])
def test_the_board_lies_in_the_photo_in_true_perspective(turned):
    ground = Image.fromarray(np.random.default_rng(1).integers(50, 110, (600, 800), dtype=np.uint8)).convert(
        "RGB"
    )
    exif, stream = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6 if turned else 1
    (ground.transpose(Image.Transpose.ROTATE_90) if turned else ground).save(
        stream, "JPEG", quality=95, exif=exif
    )
    files = by_name(make("yard", photo=as_file(stream.getvalue(), "yard.jpg"), snakes=0, ladders=0, **PHOTO))
    pixels = np.array(Image.open(io.BytesIO(files["photo.jpg"])).convert("L")).astype(int)
    assert pixels.shape == (600, 800)
    # The 2 m grid and its 0.4 m pad stand in the middle of the 3 m square.
    crossings = [
        pixels[projected(0.5 + column / 2, 0.7 + row / 2)] for column in range(5) for row in range(5)
    ]
    assert min(crossings) > 150
    assert np.ptp(crossings) > 8
    assert (
        max(pixels[projected(0.85 + column / 2, 0.82 + row / 2)] for column in range(4) for row in (1, 2))
        < 125
    )
    assert len(Pdf(files["quote.pdf"]).structure.pages[-1].images) == 1
    assert "photo.jpg" in json.loads(files["kit.json"])["files"]


def test_crossed_points_and_a_broken_photo_are_refused():
    photo = as_file(picture((800, 600), kind="JPEG"), "yard.jpg")
    assert "convex" in refusal(
        "yard", photo=photo, **PHOTO | {"photo_points": "100,560 560,120 700,540 230,140"}
    )
    assert "yard.jpg" in refusal("yard", photo=as_file(photo.data[:300], "yard.jpg"), **PHOTO)
