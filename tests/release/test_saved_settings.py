"""Each value in a site, price, paint, theme, language or deck file of release 1 has its effect."""

import csv
import datetime
import io
import json
import re
import tomllib
from functools import cache

import openpyxl
import pytest
import shapely

from tests.release.effects import marks_in_print
from tests.release.stored import BOARDS, EDITED, LESSON, SMALL, STARTERS, frozen
from tests.support.making import as_file, by_name, make, picture, refusal, saved_board
from tests.support.pdf_reading import Pdf, squeezed

#: The edited files have the starters' keys, and only they show a value that is lost behind its default.
BOTH = pytest.mark.parametrize(
    "folder", [pytest.param(STARTERS, marks=pytest.mark.slow), EDITED], ids=lambda folder: folder.name
)


def values(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def words(data):
    return " ".join(Pdf(data).text().split())


def absent(text, *parts):
    return [part for part in parts if squeezed(str(part)) not in squeezed(text)]


@cache
def yard_with(folder):
    files = {kind: folder / f"{kind}.toml" for kind in ("site", "paint", "prices")}
    return by_name(make("yard", board=LESSON, style="full", **files))


@BOTH
def test_a_paint_gives_its_amounts_and_packs(folder):
    paint, kit = values(folder / "paint.toml"), json.loads(yard_with(folder)["kit.json"])
    rows = list(csv.DictReader(yard_with(folder)["materials.csv"].decode("utf-8-sig").splitlines()))
    row, waste = {each["item"]: each for each in rows}, 1 + paint["waste_percent"] / 100
    for colour in kit["colours"]:
        litres = colour["area_m2"] * paint["coats"] / paint["coverage"] * waste
        assert colour["litres"] == pytest.approx(litres, abs=0.002)
    base = sum(float(each["needed"]) for each in rows if each["item"] == paint["name"])
    needs = {
        "Hardener": base * paint["hardener"],
        "Primer": float(row["Primer"]["area_m2"]) / paint["primer_coverage"] * waste,
        "Anti-slip grit": float(row["Anti-slip grit"]["area_m2"]) * paint["grit"],
    }
    assert {item: float(row[item]["needed"]) for item in needs} == pytest.approx(needs, abs=0.01)
    for item, key in ((paint["name"], "tins"), ("Hardener", "hardener_tins"), ("Primer", "primer_tins")):
        sizes = set(map(float, re.findall(r"× ([\d.]+)", row[item]["packs"])))
        assert sizes and sizes <= set(paint[key])


@BOTH
def test_a_paint_gives_its_name_times_limits_and_warning(folder):
    paint, plan = values(folder / "paint.toml"), words(yard_with(folder)["plan.pdf"])
    hours = (f"{paint[f'{wait}_hours']} h" for wait in ("pot_life", "touch_dry", "recoat", "walk"))
    assert absent(plan, paint["name"], "isocyanates") == []
    assert [each for each in hours if f" {each}" not in plan] == []
    assert re.search(rf"\b{paint['least_celsius']}\D+{paint['most_celsius']} °C", plan)
    polish = by_name(make("yard", board=SMALL, paint=folder / "paint.toml", lang="pl"))
    assert absent(words(polish["plan.pdf"]), paint["names"]["pl"]) == []


@BOTH
def test_prices_give_each_rate_and_with_a_margin_the_tax(folder):
    prices, quote = values(folder / "prices.toml"), words(yard_with(folder)["quote.pdf"])
    assert "no price yet" in quote
    data = b"margin_percent = 0\n" + (folder / "prices.toml").read_bytes()
    at_cost = as_file(data, "prices.toml", **{"logo.png": (EDITED / "logo.png").read_bytes()})
    files = by_name(make("yard", board=SMALL, paint=folder / "paint.toml", prices=at_cost))
    quote = words(files["quote.pdf"])
    book = openpyxl.load_workbook(io.BytesIO(files["firm-only/costs.xlsx"]), data_only=True)
    rows = [row for row in book.worksheets[0].iter_rows(values_only=True) if isinstance(row[0], str)]

    def numbers(item):
        row = next(
            row for row in rows if item in row[0].lower() and any(isinstance(c, int | float) for c in row)
        )
        return [cell for cell in row if isinstance(cell, int | float)]

    for key, rate in prices["rates"].items():
        assert rate in numbers(key.partition("_")[0]), key
    assert absent(quote, f"{prices['currency']} {numbers('total')[-1]:,.2f}") == []
    assert prices["travel_km"] in numbers("travel")
    assert numbers("total")[-1] == pytest.approx(
        numbers("before vat")[-1] * (1 + prices["vat_percent"] / 100), abs=0.01
    )
    assert absent(quote, f"{prices['valid_days']} days") == []
    assert ("Example prices" in quote) == prices.get("example", False)


def test_prices_give_the_parties_terms_and_logo():
    prices, quote = values(EDITED / "prices.toml"), yard_with(EDITED)["quote.pdf"]
    parties = [
        line for party in ("firm", "customer") for line in (prices[party]["name"], *prices[party]["address"])
    ]
    assert absent(words(quote), prices["reference"], prices["date"], *prices["terms"], *parties) == []
    assert (abs(Pdf(quote).pixels(0) - (0x10, 0x80, 0xC0)).max(2) < 8).sum() > 200


def millimetres(length):
    return float(length.removesuffix("m")) * 1000


def room_left(site, files):
    """For the walls and then each obstacle: how far the grid stays outside the clearance."""
    grid = shapely.Polygon(json.loads(files["kit.json"])["footprint_mm"])
    walls = shapely.Polygon([(x * 1000, y * 1000) for x, y in site["outline"]])
    assert walls.contains(grid)
    left = [grid.distance(walls.exterior) - millimetres(site["clearance"])]
    for each in site.get("obstacle", ()):
        corners = [(x * 1000, y * 1000) for x, y in each.get("outline") or [each["centre"]]]
        keep = millimetres(each["clearance"]) + millimetres(each.get("radius", "0m"))
        left.append(grid.distance(shapely.MultiPoint(corners).convex_hull) - keep)
    return left


@BOTH
def test_a_site_is_drawn_with_its_names_and_kept_clear(folder):
    site = values(folder / "site.toml")
    names = [each["name"] for each in (site, *site["obstacle"], *site.get("fixed_point", ()))]
    points = ["{:.2f}; {:.2f}".format(*each["at"]) for each in site.get("fixed_point", ())]
    assert absent(words(yard_with(folder)["plan.pdf"]), *names, *points) == []
    assert min(room_left(site, yard_with(folder))) >= 0


def largest_yard(site):
    width = re.search(r"--width ([\d.]+m)", refusal("yard", board=LESSON, site=site, width="14m"))[1]
    return by_name(make("yard", board=LESSON, site=site, width=width))


@pytest.mark.slow
def test_the_largest_board_reaches_each_clearance_and_passes_none():
    walls, *obstacles = room_left(values(EDITED / "site.toml"), largest_yard(EDITED / "site.toml"))
    assert all(0 <= room < 150 for room in obstacles)
    assert walls >= 0


@pytest.mark.slow
@pytest.mark.parametrize(("line", "clearance"), [("", "1.5m"), ('clearance = "0.9m"', "0.9m")])
def test_a_plain_site_gives_its_sides_and_its_own_clearance_or_the_usual_one(line, clearance):
    files = largest_yard(as_file((EDITED / "plain-site.toml").read_text() + line, "site.toml"))
    site = {"outline": [(0, 0), (7.5, 0), (7.5, 6.25), (0, 6.25)], "clearance": clearance}
    assert 0 <= room_left(site, files)[0] < 150
    assert absent(words(files["plan.pdf"]), "7.50 m", "6.25 m") == []


def leaves(value, path=()):
    if isinstance(value, str | int):
        yield path, value
    else:
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, (*path, step))


def themed(theme):
    """Eight snakes, both kinds of task, the panel of rules, and a title that leaves room for ornament."""
    board = json.loads((BOARDS / "usual.json").read_text())
    board["tasks"] = [{"text": "a", "square": 2}, {"text": "b", "square": 99, "kind": "movement"}]
    return Pdf(make("pdf", board=as_file(board), theme=theme, title="A").files[0].data)


@BOTH
def test_each_colour_of_a_theme_is_printed(folder):
    pixels = themed(folder / "theme.toml").pixels(per_mm=10)
    printed = set((pixels @ (65536, 256, 1)).ravel().tolist())
    colours = {path: value for path, value in leaves(values(folder / "theme.toml")) if str(value)[0] == "#"}
    assert {path for path, colour in colours.items() if int(colour[1:], 16) not in printed} == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chosen", "others"),
    [
        ("stars", ("leaves", "bunting", "none")),
        ("framed", ("plain", "rounded")),
        ("rows", ("chequer", "path")),
        ("stripe", ("spots", "bands", "diamonds", "zigzag", "chevrons")),
    ],
)
def test_each_choice_in_a_theme_draws_differently(chosen, others):
    text = (EDITED / "theme.toml").read_text()
    themes = (as_file(text.replace(f'"{chosen}"', f'"{each}"'), "theme.toml") for each in (chosen, *others))
    assert len({make("pdf", board=LESSON, theme=theme).files[0].data for theme in themes}) == 1 + len(others)


@pytest.mark.parametrize(
    ("folder", "lang"), [(STARTERS, "en"), (STARTERS, "pl"), (STARTERS, "fi"), (EDITED, "en"), (EDITED, "pl")]
)
def test_a_deck_gives_its_tasks_and_kind_in_each_language(folder, lang):
    deck = values(folder / "deck.toml")[lang]
    tasks = saved_board(board=SMALL, tasks=folder / "deck.toml", lang=lang)["tasks"]
    assert sorted((task["text"], task.get("kind", "question")) for task in tasks) == sorted(
        (text, deck["kind"]) for text in deck["tasks"]
    )


def test_the_starter_sheet_gives_its_rows():
    tasks = saved_board(board=SMALL, tasks=STARTERS / "tasks.xlsx")["tasks"]
    assert [(task["answer"], task.get("kind", "question")) for task in tasks] == [
        *((answer, "question") for answer in ("56", "1/2", "8")),
        (None, "movement"),
    ]


def test_the_starter_language_prints_its_rules():
    made = make("pdf", board=SMALL, lang=STARTERS / "language.toml", pack=True)
    rules = values(STARTERS / "language.toml")["rules"]
    assert absent(words(made.files[0].data), rules["order"], rules["snake_tail"], rules["ladder_top"]) == []
    assert [warning.key for warning in made.warnings] == ["languages.unknown_keys"]


@pytest.mark.slow
def test_each_text_of_a_language_that_was_printed_is_still_printed():
    shown = marks_in_print()
    unprinted = {
        ".".join(key.split(".")[:2]) for key, mark in frozen("wording")["shown"].items() if mark not in shown
    }
    # These word the earlier way of painting, and the key's headings. They have no place today, so they are named.
    warning = next(
        each for each in make("yard", board=SMALL, lang=EDITED / "language.toml").warnings if "plan." in each
    )
    assert unprinted <= set(re.findall(r"\w+\.\w+", warning))
    assert len(unprinted) == 24


@pytest.mark.slow
def test_a_language_gives_its_code_plurals_numbers_and_signs():
    lang = EDITED / "language.toml"
    for squares, form in ((22, "22 cell-few"), (25, "25 cell-many")):
        pdf = Pdf(make("pdf", board=as_file({"squares": squares}), lang=lang).files[0].data)
        assert absent(pdf.text(), form) == []
    assert pdf.structure.trailer["/Root"]["/Lang"] == "eo"
    quote = by_name(make("yard", board=LESSON, lang=lang))["quote.pdf"]
    assert re.search(r"\d'\d{3},\d\d", words(quote))
    sums = saved_board(board=SMALL, lang=lang, tasks="times:3+divide:3")["tasks"]
    assert {task["text"].split()[1] for task in sums} == {"*", "/"}


def test_a_language_gives_the_words_by_which_a_sheet_is_read():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["nivelo", "bildo", "speco", "kampo", "respondo", "tasko"])
    book.active.append(["A", "cat.png", "movo", 9, True, "one"])
    book.active.append([None, None, "demando", None, False, "two"])
    for style in ("mm-dd-yy", "d mmm"):
        book.active.append([None, None, None, None, datetime.date(2026, 5, 4), style])
        book.active.cell(book.active.max_row, 5).number_format = style
    book.save(stream)
    sheet = as_file(stream.getvalue(), "sheet.xlsx", **{"cat.png": picture()})
    first, *others = saved_board(board=as_file({"squares": 25}), tasks=sheet, lang=EDITED / "language.toml")[
        "tasks"
    ]
    assert [first[key] for key in ("text", "answer", "square", "kind", "level")] == [
        "one",
        "JES",
        9,
        "movement",
        "A",
    ]
    assert first["picture"]
    assert [task["answer"] for task in others] == ["NE", "2026.05.04", "4 maj"]
