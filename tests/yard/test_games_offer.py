"""One offer for several games."""

import io
import random
import subprocess
from dataclasses import replace
from decimal import Decimal
from functools import cache

import openpyxl
import pytest

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._ground import MOST_MARKINGS
from boardgen._ground.kit_files import kit_notes
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.quote.money import shared_out
from boardgen._ground.quote.quote import offer
from boardgen._markings.catalogue import kinds
from tests.support.making import program
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.yard_kits import quote_files_of, slow
from tests.yard.test_quote import COSTS, PRICES, cents, prices, text_of, worksheet

THREE = "hopscotch:1m,hopscotch:1.2m,hopscotch:1m"
DAY_RATE = PRICES.replace("labour_per_hour = 95.55", "labour_per_day = 777.77")
MODES = {
    "margin": "margin_percent = 30\n" + PRICES,
    "area": "price_per_m2 = 333.33\ndiscount_amount = 50\n" + PRICES,
    "day rate": "margin_percent = 17.5\ndiscount_percent = 5\n" + DAY_RATE,
    "rounded": "margin_percent = 30\ndiscount_percent = 3\nround_price_up_to = 500\n" + PRICES,
    "rounded area": "price_per_m2 = 777.77\nround_price_up_to = 100\n" + PRICES,
}


@cache
def surveyed(markings=THREE, **options):
    return work_out(boardgen.YardRequest(markings=markings, squares=25, **options))


def at(survey, text):
    own = load_prices(prices(text))
    return replace(survey, prices=own, offer=offer(survey.project, own))


def rows_of(data):
    """Those with an amount: the name, three more cells and the amount."""
    rows = worksheet(data, data_only=True).iter_rows(values_only=True)
    return [
        [Decimal(str(cell)) if isinstance(cell, int | float) else cell for cell in row]
        for row in rows
        if isinstance(row[4], int | float)
    ]


def names_of(survey):
    return [
        f"{plot.title}, {plot.painting.width / 1000:.2f}\u00a0×\u00a0{plot.painting.height / 1000:.2f}\u00a0m"
        for plot in survey.project.plots
    ]


def test_shares_add_up_and_none_is_a_cent_from_its_due():
    rng = random.Random(1)
    for _ in range(300):
        amount = Decimal(rng.randrange(10 ** rng.randint(1, 8))) / 100
        weights = [Decimal(rng.randrange(1, 10 ** rng.randint(1, 5))) for _ in range(rng.randint(1, 12))]
        shares = shared_out(amount, weights)
        assert sum(shares) == amount
        for share, weight in zip(shares, weights, strict=True):
            assert share == cents(share) >= 0
            assert abs(share - amount * weight / sum(weights)) < Decimal("0.01")
    assert shared_out(Decimal(1), [Decimal(0)] * 2) == [Decimal("0.5")] * 2


@pytest.mark.parametrize("repaint", [False, slow(True)])
def test_seeded_price_lists_give_what_a_hand_calculation_gives(repaint):
    rng, survey = random.Random(2), surveyed()
    survey = replace(survey, project=replace(survey.project, repaint=True)) if repaint else survey
    areas = [cents(Decimal(plot.painting.priced_area) / 10**6) for plot in survey.project.plots]
    for _ in range(40):
        margin, discount, step = rng.randrange(60), rng.choice((0, 3, 10)), rng.choice((0, 0, 10, 250))
        rate, off = (
            Decimal(rng.choice((0, rng.randrange(1, 99999)))) / 100,
            7 * rng.randrange(2) * (not discount),
        )
        head = (
            f"margin_percent = {margin}\n{'repaint_' * repaint}price_per_m2 = {rate}\n"
            f"discount_percent = {discount}\ndiscount_amount = {off}\nround_price_up_to = {step}\n"
        )
        offered = at(survey, head + rng.choice((PRICES, DAY_RATE))).offer
        cost = sum(cents(line.quantity * line.rate) for line in offered.costs.values())
        asked = 100 + (
            sum(cents(each * rate) for each in areas) if rate else cents(cost * 100 / (100 - margin))
        )
        net = asked - off - cents(asked * discount / 100)
        total = net + cents(net * Decimal("0.23"))
        total += (step - total % step) % step if step else 0
        bill = offered.bill
        assert (len(bill.lines), bill.total, sum(offered.game_costs)) == (4, total, cost)
        assert sum(line.amount for line in bill.lines) - bill.discount + bill.rounding + bill.vat == total
        assert rate or abs(bill.rounding) <= Decimal("0.01")


@pytest.mark.parametrize("mode", ["rounded", *map(slow, ("area", "margin", "day rate", "rounded area"))])
def test_each_game_has_a_line_and_the_lines_add_up(mode):
    survey = at(surveyed(), MODES[mode])
    files, names = quote_files_of(survey), names_of(survey)
    *lines, net, vat, total = rows_of(files["quote.xlsx"])
    assert [row[0] for row in lines[:4]] == [*names, "Frezowanie"]
    assert sum(row[4] for row in lines) == net[4] == total[4] - vat[4]
    pdf = Pdf(files["quote.pdf"])
    first, later = squeezed(pdf.text(0)), squeezed("".join(map(pdf.text, range(1, len(pdf)))))
    for name, unit, quantity, rate, amount in lines[:3]:
        assert squeezed(f"{name} {quantity} {unit} zł {rate:,.2f} zł {amount:,.2f}") in first
        assert squeezed(f"{name.replace(', ', '')} zł {amount:,.2f}") in later
    assert squeezed(f"Total zł {total[4]:,.2f}") in first
    assert squeezed(f"Your signature orders: {'; '.join(names)}; Frezowanie.") in later
    for text in text_of(files):
        assert ("ordered together" in text) == ("area" not in mode)
        assert "board" not in text.replace(survey.about.print_name, "").lower()
        for secret in (survey.offer.painting_cost, *survey.offer.game_costs, Decimal("95.55")):
            assert f"{secret}" not in text.replace(",", "")


def test_the_cost_is_shared_by_each_games_own_work_paint_and_stencils():
    survey = at(surveyed(), MODES["margin"])
    rows = rows_of(quote_files_of(survey)[COSTS])
    costs, games = {row[0]: row[4] for row in rows}, [row for row in rows if row[0] in names_of(survey)]
    paint = sum(costs[name] for name in ("Paint, in whole tins", "Hardener", "Primer", "Anti-slip grit"))
    pools = costs["Cost of the painting"] - costs["Stencils"] - paint, costs["Stencils"], paint
    for own, priced in zip(games[:3], games[3:], strict=True):
        due = sum(pool * own[at] / sum(row[at] for row in games[:3]) for at, pool in enumerate(pools, 1))
        assert abs(own[4] - due) < Decimal("0.01")
        assert abs(priced[4] - own[4] / Decimal("0.7")) < Decimal("0.02")
    small, large, twin = games[:3]
    worked = [
        sum(
            (step.end - step.start) * step.painters for step in survey.project.steps if step.plot == plot.name
        )
        for plot in survey.project.plots
    ]
    assert float(large[1]) == pytest.approx(worked[1] / 60, abs=0.006)
    assert small[1:4] == twin[1:4]
    assert small[3] < large[3]


@pytest.mark.slow
def test_with_no_price_the_games_are_listed_and_no_sum_is_shown():
    survey = at(surveyed(), PRICES)
    files = quote_files_of(survey)
    for text in text_of(files):
        assert all(squeezed(name) in squeezed(text) for name in names_of(survey))
        assert "no price yet" in text
        assert not any(word in text for word in ("zł", "signature", "ordered together"))
    shares = [row[4] for row in rows_of(files[COSTS]) if row[0] in names_of(survey)]
    assert (len(shares), sum(shares)) == (3, survey.offer.painting_cost)


@pytest.mark.slow
def test_a_games_name_stays_text():
    survey, name = at(surveyed(), MODES["margin"]), "=1+1 <b>{items}&amp;"
    first, *others = survey.project.plots
    files = quote_files_of(
        replace(survey, project=survey.project.with_plots(replace(first, title=name), *others))
    )
    assert squeezed(Pdf(files["quote.pdf"]).text()).count(squeezed(name)) == 3
    for book, count in (("quote.xlsx", 1), (COSTS, 2)):
        cells = [cell for row in worksheet(files[book]) for cell in row if name in str(cell.value)]
        assert [cell.data_type for cell in cells] == ["s"] * count


def test_a_made_up_site_is_told_as_the_ground_needed_and_is_not_drawn():
    survey = surveyed()
    fits = [
        replace(each.fit, site=replace(each.fit.site, option="markings")) for each in survey.project.plots
    ]
    plots = [replace(plot, fit=fit) for plot, fit in zip(survey.project.plots, fits, strict=True)]
    survey = replace(survey, project=survey.project.with_plots(*plots))
    left, bottom, right, top = (each / 1000 for each in fits[0].site.outline.bounds)
    size, text = f"{right - left:.2f} × {top - bottom:.2f} m", Pdf(quote_files_of(survey)["quote.pdf"]).text()
    assert squeezed(f"Ground needed {size}") in squeezed(text)
    assert "Where it will lie" not in text
    notes = kit_notes(survey.project, survey.about, survey.offer)
    assert notes[:3] == [f"{name.replace(',', ':')}.".replace("\u00a0", " ") for name in names_of(survey)]
    assert size in notes[3]
    assert "grid" not in " ".join(notes)


def test_a_lone_game_is_offered_on_one_page():
    survey = surveyed("hopscotch")
    pdf = Pdf(quote_files_of(survey)["quote.pdf"])
    assert len(pdf) == 1
    assert squeezed(f"Your signature orders: {names_of(survey)[0]}.") in squeezed(pdf.text())
    assert not any(word in pdf.text() for word in ("ordered together", "Grid", "squares"))


@pytest.mark.slow
def test_the_most_games_keep_their_prices_and_the_total_on_the_first_page():
    chosen = [*kinds(), *["hopscotch"] * MOST_MARKINGS][:MOST_MARKINGS]
    survey = surveyed(",".join(chosen), area="40x30m", lang="pl")
    pdf = Pdf(quote_files_of(survey)["quote.pdf"])
    assert "Razem brutto" in pdf.text(0)
    for plot in survey.project.plots:
        assert squeezed(plot.title) in squeezed(pdf.text(0))
        assert squeezed(plot.title) in squeezed(pdf.text(1))
    assert len(pdf) == 3
    assert min(map(pdf.margin, range(3))) > 6


@pytest.mark.slow
def test_libreoffice_works_out_the_same_shares_and_follows_a_changed_margin(tmp_path):
    made = {mode: quote_files_of(at(surveyed(), text)) for mode, text in MODES.items()}
    books = {
        f"{mode}-{name[-10:]}": files[name] for mode, files in made.items() for name in (COSTS, "quote.xlsx")
    }
    for name, data in books.items():
        # Saved by openpyxl, the formulas lose their stored values and must be worked out afresh.
        openpyxl.load_workbook(io.BytesIO(data)).save(tmp_path / name)
    tried = worksheet(made["margin"][COSTS])
    next(row for row in tried if str(row[0].value).startswith("Margin"))[2].value = 45
    tried.parent.save(tmp_path / "tried.xlsx")
    books["tried.xlsx"] = quote_files_of(at(surveyed(), "margin_percent = 45\n" + PRICES))[COSTS]
    office = [program("soffice"), f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    command = [*office, "--convert-to", "xlsx", "--outdir", "out", *books]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for name, data in books.items():
        worked = rows_of((tmp_path / "out" / name).read_bytes())
        assert [(row[0], cents(row[4])) for row in worked] == [(row[0], row[4]) for row in rows_of(data)]
