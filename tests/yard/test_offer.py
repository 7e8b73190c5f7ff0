"""What the offer shows and promises, for a yard and for a mat."""

import re
from dataclasses import replace
from decimal import Decimal

import pytest

import boardgen
from boardgen._api.jobs.mat import lay_out
from boardgen._api.jobs.yard_survey import alternatives, work_out
from boardgen._designer.form import Form
from boardgen._designer.form_to_request import to_request
from boardgen._designer.price_form import price_form
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.quote.quote import offer
from boardgen._ground.quote.quote_texts import included
from tests.support.making import SAMPLES, as_file, by_name, make
from tests.support.pdf_reading import Pdf
from tests.yard.test_quote import cents, figures

SMALL = {"squares": 16, "width": "2m"}
NAMES = {"lines": "Lines only", "chequer": "Chequered", "full": "Fully filled"}
RATES = """
[rates]
paint_per_litre = 28
hardener_per_litre = 32
primer_per_litre = 18
grit_per_kg = 6
tape_per_roll = 5
stencils_per_m2 = 45
labour_per_hour = 35
"""


def prices(lines="", rates=""):
    return as_file(f'currency = "EUR"\nvat_percent = 20\n{lines}\n{RATES}{rates}', "prices.toml")


def words(pdf):
    return " ".join(Pdf(pdf).text().split())


def quote(**options):
    return by_name(make("yard", **SMALL | options))["quote.pdf"]


def cards(text):
    """By style: the total, the days on site and the days closed."""
    card = r"(?: EUR ([\d,.]+))? (\d+) days? on site Closed for about (\d+) day"
    found = {style: re.search(name + card, text) for style, name in NAMES.items()}
    return {style: each.groups() for style, each in found.items() if each}


@pytest.fixture(scope="module")
def survey():
    return work_out(boardgen.YardRequest(**SMALL))


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"stencils": "full", "method": "gaps", "sheet": "600x400"}])
def test_each_style_is_shown_as_its_own_run_gives_it(options):
    texts = {style: words(quote(style=style, **options)) for style in NAMES}
    own = {
        style: tuple(
            re.search(pattern, text)[1]
            for pattern in (r"Total EUR ([\d,.]+)", r"(\d+) dry day", r"About (\d+) day")
        )
        for style, text in texts.items()
    }
    assert len({total for total, _, _ in own.values()}) > 1
    for style, text in texts.items():
        assert cards(text) == own
        assert f"In this quote {NAMES[style]}" in text
        assert f"{NAMES[style]} EUR {own[style][0]} with VAT" in text


@pytest.mark.slow
def test_with_no_price_the_styles_show_days_and_no_money():
    text = words(quote(prices=prices()))
    assert [total for total, _, _ in cards(text).values()] == [None] * 3
    assert re.findall("EUR|VAT", text) == []


@pytest.mark.slow
def test_a_repaint_offers_one_coat_and_no_other_style():
    text = words(quote(board=make("yard", **SMALL).board, squares=None, width=None, repaint=True))
    assert (cards(text), "One fresh coat" in text, "primer" in text) == ({}, True, False)


@pytest.mark.slow
def test_a_style_that_the_colours_cannot_give_is_left_out():
    def runs(style):
        try:
            return bool(work_out(boardgen.YardRequest(**SMALL, colours="white", style=style)))
        except boardgen.BoardgenError:
            return False

    shown = alternatives(work_out(boardgen.YardRequest(**SMALL, colours="white", style="lines")), [])
    assert [each.name for each in shown] == [name for style, name in NAMES.items() if runs(style)]
    assert len(shown) < 3


@pytest.mark.slow
def test_no_other_style_is_offered_at_a_loss(survey):
    own = load_prices(prices(f"price_per_m2 = {cents(survey.offer.cost / 8)}"))
    warnings = []
    shown = alternatives(replace(survey, prices=own, offer=offer(survey.project, own)), warnings)
    assert [each.is_chosen for each in shown] == [True]
    assert [each.key for each in warnings] == ["offer.style_at_a_loss"] * 2


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "pl", "fi"])
def test_the_site_is_drawn_without_tapes_on_the_second_of_two_pages(lang):
    pdf = quote(site=SAMPLES / "sites/school-yard.toml", lang=lang)
    text = words(pdf)
    assert (len(Pdf(pdf)), "bench" in text, "P1" in text) == (2, True, False)


@pytest.mark.slow
def test_long_terms_and_thirty_extras_flow():
    terms = ", ".join(f'"Term{number} {"of some length " * 30}"' for number in range(20))
    extras = "".join(f'[[extras]]\nname = "Extra{number}x"\nprice = 1\n' for number in range(30))
    text = words(quote(prices=prices(f"margin_percent = 30\nterms = [{terms}]", extras)))
    assert re.findall(r"Extra(\d+)x", text) == [*map(str, range(30))]
    assert re.findall(r"Term(\d+)", text) == [*map(str, range(20))]
    assert (len(cards(text)), "signature" in text) == (3, True)


def test_grit_and_primer_are_promised_only_where_they_go(survey):
    def promised(**changes):
        project = replace(survey.project, system=survey.project.system.model_copy(update=changes))
        return " ".join(included(project, offer(project, survey.prices), survey.look.words))

    assert "grit on the wide shapes only" in promised()
    assert "clear primer over the whole area" in promised()
    assert re.findall("grit|primer|3 coats", promised(grit=0, primer_coverage=None, coats=3)) == ["3 coats"]


def mat_quote(lines="", rates=""):
    return lay_out(boardgen.MatRequest(**SMALL, theme="plain", prices=prices(lines, rates))).quote


@pytest.mark.parametrize(
    ("lines", "rates"), [("price_per_m2 = 90\nmargin_percent = 30", ""), ("", "mat_print_per_m2 = 30")]
)
def test_a_list_with_no_figure_for_mats_gives_no_price(lines, rates):
    made = mat_quote(lines, rates)
    assert made.offer.bill is None
    assert ["(mat_price_per_m2)" in each for each in made.warnings] == [True]


def test_a_mat_is_priced_by_its_finished_area():
    made = mat_quote("price_per_m2 = 90\nmat_price_per_m2 = 50", "mat_print_per_m2 = 60")
    assert made.offer.bill.net == 50 * cents(Decimal(made.mat.trim.width * made.mat.trim.height) / 10**6)
    assert [each.key for each in made.warnings] == ["offer.mat_below_cost"]


@pytest.mark.slow
def test_a_mat_gets_rules_and_a_quote_and_the_costs_stay_with_the_firm(tmp_path):
    own = prices("margin_percent = 50", "mat_print_per_m2 = 31.17")
    saved = make("mat", **SMALL, theme="plain", material="Felt", prices=own).save(tmp_path / "hall.pdf")
    assert saved.files[0].name == "hall.pdf"
    rules, text = (words((tmp_path / f"hall-{name}.pdf").read_bytes()) for name in ("rules", "quote"))
    costs = figures((tmp_path / "firm-only/hall-costs.xlsx").read_bytes())
    total = cents(cents(costs["Printing, with bleed and overlaps"][0] * Decimal("31.17")) * Decimal("2.4"))
    assert figures((tmp_path / "hall-quote.xlsx").read_bytes())["Total"][2] == total
    assert (f"Total EUR {total}" in text, "Material Felt" in text, "31.17" in text) == (True, True, False)
    assert "You are the pawn" in rules
    assert re.findall("(?i)paint|asphalt", rules + text) == []


def test_the_designers_mat_takes_the_forms_prices():
    form = Form(view="mat", prices=price_form(load_prices(prices("mat_price_per_m2 = 50"))))
    assert load_prices(to_request(form).valid_request().prices).sheet.mat_price_per_m2 == 50
    assert to_request(Form(view="mat")).valid_request().prices is None
