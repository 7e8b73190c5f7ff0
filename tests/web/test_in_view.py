"""What is needed can be seen without scrolling, read whole, and reached by the keyboard."""

import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from boardgen._common.messages import LANGUAGES
from boardgen._common.wording import load_wording
from boardgen._designer.routes import STATIC
from tests.support.pdf_reading import Pdf
from tests.web.designer import LOW_WINDOW, PHONE, SMALL, main_file

VIEWS = ("table", "lesson", "yard", "mat")
CUT_CHOICES = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  return [...document.querySelectorAll("select")].flatMap((list) => {
    pen.font = getComputedStyle(list).font;
    // The padding and the arrow take 34 pixels.
    const isCut = (text) => pen.measureText(text).width > list.clientWidth - 34;
    return [...list.options].map(({ text }) => text).filter(isCut);
  });
}"""
#: The page's words alone, which needs no new preview.
WORDED_IN = """async (code) => {
  document.documentElement.lang = code;
  (await import("./static/screen.js")).redraw();
}"""
UNNAMED = """() => [...document.querySelectorAll("button, input, select, textarea, summary")]
  .filter((each) => !(each.ariaLabel || each.title))
  .filter((each) => ![...(each.labels ?? []), each].some(({ textContent }) => textContent.trim()))
  .map(({ id }) => id)"""


@pytest.fixture
def user(visit):
    return visit(touch=False, size=LOW_WINDOW)


def all_in_view(user, *selectors):
    user.page.evaluate("scrollTo(0, 0)")
    for selector in selectors:
        expect(user(selector)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("locale", ["en-GB", "fi"])
def test_a_low_window_shows_the_editors_tools_and_a_crossing_beside_the_board(visit, locale):
    user = visit(touch=False, size=LOW_WINDOW, locale=locale)
    user.press("#view-lesson")
    user.press("#edit")
    user.settle()
    user.fill_in(jump__from=5, jump__to=95)
    user.press("#add-jump")
    user.settle()
    all_in_view(user, "#surface", "#pager", "#conflicts", "#jumps")


def test_a_low_window_shows_the_site_plan(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(site__width=7, site__depth=9)
    user.settle()
    all_in_view(user, "#site-plan")
    user.press("#edit")
    all_in_view(user, "#surface")


@pytest.mark.parametrize("size", [LOW_WINDOW, PHONE])
def test_no_choice_is_cut_and_every_control_has_a_name_in_any_language(visit, size):
    user = visit(touch=False, size=size)
    user.fill_in(squares=16)
    user.press("#view-lesson")
    for deck in ("clock", "money"):
        user.press(f"#deck-{deck}")
    user.press("#edit")
    for view in VIEWS:
        user.press(f"#view-{view}")
        user.settle()
        for language in LANGUAGES:
            user.page.evaluate(WORDED_IN, language)
            assert (user.page.evaluate(CUT_CHOICES), user.page.evaluate(UNNAMED)) == ([], [])
            assert not re.search(r"undefined|\{\w+\}", user("body").inner_text())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_that_the_page_asks_for_exists(language):
    def holds(table, key):
        for step in key.split("."):
            table = table.get(step) if isinstance(table, dict) else None
        return isinstance(table, str)

    words = load_wording(language)
    scripts = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.js"))
    keys = set(re.findall(r'(?:\bsay\(|\blabel: )"([\w.]+)"', scripts))
    keys |= {f"ask.{key}" for key in re.findall(r'\bchoose\("(\w+)"', scripts)}
    whole = {part: words.raw(part) for part in ("board", "report", "quote")}
    assert len(keys) > 100
    assert [key for key in keys if not (holds(words.raw("web"), key) or holds(whole, key))] == []


def test_a_mats_panel_labels_keep_apart_on_a_phone(visit):
    user = visit(size=PHONE)
    user.fill_in(squares=16)
    user.press("#view-mat")
    user.fill_in(width=5, roll="0.9")
    user.settle()
    boxes = [label.bounding_box() for label in user(".panel span").all()]
    assert len(boxes) > 5
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))
    expect(user("#mat-figures")).to_contain_text("each panel’s width")


def test_the_opening_gallery_fits_switches_the_language_and_opens_a_file(visit):
    user = visit(touch=False, size=LOW_WINDOW, gallery=True)
    all_in_view(user, "#gallery-open-button", "#gallery-language", "#gallery-mat")
    user.choose("#gallery-language", "pl")
    expect(user("#gallery-title")).to_have_text(load_wording("pl")("web.gallery_title"))
    user.upload("#gallery-open", "mine.json", json.dumps(SMALL).encode())
    expect(user("#gallery")).to_have_count(0)
    assert (user.saved()["snakes"], user.values("#lang")) == ([[20, 10]], ["pl"])


def test_a_teacher_gets_from_the_gallery_to_a_polish_lesson_in_three_clicks(visit):
    user = visit(touch=False, size=LOW_WINDOW, gallery=True)
    user("#gallery-language").select_option("pl")
    user("#gallery-animals").click()
    with user.page.expect_download() as started:
        user("#download").click()
    assert "Zwierzęta" in Pdf(main_file(started.value.path())).text()


def test_ctrl_z_undoes_an_added_jump_from_where_it_was_typed(user):
    user.open_board(SMALL)
    user.press("#edit")
    user.fill_in(jump__from=5, jump__to=15)
    user.page.keyboard.press("Enter")
    expect(user("[data-jump='5-15']")).to_be_visible()
    expect(user("#jump-from")).to_be_focused()
    user.page.keyboard.press("Control+z")
    expect(user("[data-jump='5-15']")).to_have_count(0)
    user.page.keyboard.press("Control+y")
    expect(user("[data-jump='5-15']")).to_be_visible()


def test_the_bar_leaves_the_form_uncovered(user):
    user.fill_in(players=25)
    assert user.told()
    form = user("#choices").bounding_box()
    assert user("#alerts").bounding_box()["x"] >= form["x"] + form["width"]


def test_undoing_a_new_row_puts_the_focus_on_nothing_that_removes(user):
    user.press("#view-lesson")
    user.press("#deck-animals")
    user.settle()
    user("#add-task").press("Enter")
    user.page.keyboard.press("Control+z")
    user.settle()
    expect(user("#task-table :focus:not(#clear-tasks, #blank-tasks, .remove)")).to_have_count(1)


def test_the_focus_survives_each_action_that_takes_its_own_control_away(user):
    def by_key(selector, *answers):
        user.settle()
        user.unfold(selector)
        user(selector).first.press("Enter")
        for answer in answers:
            user(f"#answer-{answer}").press("Enter")
        user.settle()
        expect(user(":is(header, main, #alerts) :focus")).to_have_count(1, timeout=2000)

    user.open_board(SMALL)
    by_key("#release")
    user.fill_in(players=2, teams=6)
    by_key("#alerts .advice")
    user.upload("#open", "a.pdf", b"%PDF-")
    by_key("#alerts .dismiss")
    user.upload("#background-file", "sky.svg", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    by_key("#background-remove")
    user.lesson("task;answer\n1 + 1;2\n2 + 2;4\n")
    by_key("#view-table")
    by_key("#to-lesson")
    by_key("#clear-tasks", "replace")
    by_key("#view-mat")
    by_key("#add-extra")
    by_key("#download")
    by_key("#edit")
    by_key("#remove-jump-0")
    by_key("#release", "go_on")
