"""A message shows while it is true, and names what it is about."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.making import make
from tests.web.designer import SMALL

CROSSED = SMALL | {"snakes": [[24, 2]]}


@pytest.fixture
def user(visit):
    return visit(touch=False)


def test_a_downloads_word_on_a_crossing_goes_with_the_crossing_and_returns_with_it(user):
    user.open_board(CROSSED)
    user.download()
    assert "crosses" in user.told()
    user.press("#edit")
    user.press("[data-jump='24-2']")
    assert user.told() == ""
    user.press("#undo")
    assert "crosses" in user.told()


def test_a_price_below_cost_is_no_longer_told_once_it_is_raised(user):
    user.fill_in(squares=16)
    user.press("#view-mat")
    user.fill_in(width=2)
    user.type("#price-mat_price_per_m2", "1")
    user.type("[id='price-rates.mat_print_per_m2']", "50")
    user.download()
    assert "below the cost" in user.told()
    user.type("#price-mat_price_per_m2", "900")
    assert "below the cost" not in user.told()


def test_a_missing_header_is_told_for_as_long_as_those_rows_stand(user):
    user.lesson("1 + 1;2\n2 + 2;4\n3 + 3;6\n", squares=16)
    user.fill_in(title="Sums", row__1__level="easy", row__2__text="2 + 1 + 1")
    assert "no header row" in user.told()
    user.press("#deck-animals")
    user.press("#answer-replace")
    assert "no header row" not in user.told()


DATED = "task;answer\nHalf of one;02-Jan\n2 + 2;4\nThree of four;04-Mar\n"


def test_correcting_one_cell_ends_its_warning_and_no_other(user):
    user.lesson(DATED, squares=16)
    user.fill_in(row__1__text="Half of 1", row__2__text="2 + 3", row__2__answer="5")
    assert "02-Jan" in user.told() and "04-Mar" in user.told()
    user.fill_in(row__1__answer="1/2")
    assert "02-Jan" not in user.told() and "04-Mar" in user.told()
    user.press("#undo")
    assert "02-Jan" in user.told()


def test_tasks_that_outlast_a_further_sheet_keep_their_warnings(user):
    user.lesson(DATED, squares=16)
    user.upload("#tasks-file", "more.csv", b"task;answer\nOne of five;05-Jan\n")
    user.press("#answer-add")
    assert all(date in user.told() for date in ("02-Jan", "04-Mar", "05-Jan"))
    user.upload("#tasks-file", "empty.csv", b"task;answer\n")
    user.press("#answer-replace")
    assert all(told in user.told() for told in ("empty.csv", "02-Jan", "05-Jan"))
    user.upload("#tasks-file", "new.csv", b"task;answer\nHalf of one;1/2\n2 + 2;4\n")
    user.press("#answer-replace")
    assert "-Jan" not in user.told() and "04-Mar" not in user.told()


def test_a_pdf_that_is_opened_points_to_save_and_is_forgotten_at_the_next_step(user):
    user.upload("#open", "board.pdf", make("pdf", squares=16).files[0].data)
    assert re.search(r"board\.pdf: .* design-…\.json that “Save” makes", user.told())
    user.fill_in(squares=16)
    assert user.told() == ""


def test_a_closed_warning_comes_back_when_it_comes_true_again(user):
    user.lesson("task;answer\n1 + 1;2\n", squares=16)
    user("#alerts li").filter(has_text="With one task").locator(".dismiss").click()
    user.fill_in(title="Sums")
    assert "With one task" not in user.told()
    user.press("#every_square")
    user.settle()
    user.press("#every_square")
    assert "With one task" in user.told()


def test_a_refused_drag_is_worded_for_the_jump_and_marks_its_square(user):
    user.open_board(SMALL)
    user.press("#edit")
    user.drag(user.middle("[data-end=snake-20-10-start]"), user.cell(2, 0))
    assert user.told().startswith("Square 3 will not do: a snake’s head")
    expect(user(".refused-square")).to_have_attribute("data-square", "3")
    expect(user("[data-end=snake-20-10-start]")).to_be_visible()

    user.drag(user.middle("[data-end=snake-20-10-start]"), user.cell(2, 2))
    assert user.told().startswith("The snake from 13 to 10 starts on 13")
    assert user.middle(".refused-square") == pytest.approx(user.cell(2, 2), abs=2)
    user("#alerts").get_by_role("button", name="Undo").click()
    assert user.told() == ""
    expect(user(".refused-square")).to_have_count(0)


@pytest.mark.parametrize(
    ("control", "typed", "words"),
    [
        ("vat_percent", "dużo", r"„VAT \(%\)”: musi być liczbą"),
        ("rates.paint_per_litre", "1,2345", "„Farba.*”: może mieć najwyżej 2 cyfry po przecinku"),
        ("margin_percent", "100", "„Marża.*”: Marża to część ceny"),
    ],
)
def test_a_refused_price_names_its_field_in_the_users_language(visit, control, typed, words):
    user = visit(touch=False, locale="pl")
    user.fill_in(squares=16)
    user.press("#view-mat")
    user.type(f"[id='price-{control}']", typed)
    assert re.search(words, user.told())
    expect(user(f"[id='price-{control}']")).to_have_attribute("aria-invalid", "true")


def test_a_place_off_the_site_and_a_pdf_of_prices_are_refused_in_the_users_words(visit):
    user = visit(touch=False, locale="fi")
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(site__width=12, site__depth=9, site__x=30, site__y=1)
    user.upload("#prices-file", "hinnat.pdf", b"%PDF-1.7 prices")
    told = user.told()
    assert "Piha-alue: [30, 1] on alueen ulkopuolella" in told
    assert "hinnat.pdf: tämä on PDF-tiedosto" in told


def test_two_files_where_one_is_taken_are_both_named_and_neither_is_read(user):
    user.press("#view-yard")
    user.upload_together(
        "#site-file", {name: json.dumps({"width": 9, "depth": 9}).encode() for name in ("a.json", "b.json")}
    )
    assert "chosen together: a.json, b.json" in user.told()
    expect(user("#site-remove")).to_have_count(0)
