"""The designer's ordinary work, by mouse."""

import base64
import io
import json
import re

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

import boardgen
from tests.support.making import SAMPLES, make, picture
from tests.support.pdf_reading import Pdf, squeezed
from tests.web.designer import LAPTOP, PHONE, SMALL, TABLET


@pytest.fixture
def user(visit):
    return visit(touch=False)


@pytest.mark.smoke
def test_it_opens_on_a_board_whose_pdf_is_the_commands(user):
    assert user.download().read_bytes() == make("pdf").files[0].data


def test_a_board_from_the_gallery_is_changed_by_pictures(visit):
    user = visit(gallery=True)
    user.press("#gallery-animals")
    user.press("#theme-sea")
    user.press("#shape-trail")
    user.press("#deck-times")
    user.press("#deck-times-7")
    options = {"theme": "sea", "shape": "trail"}
    wanted = make("pdf", tasks="animals+times:2,5,7,10", **options)
    assert user.main_file() == wanted.files[0].data


def shown_pixels(user, selector):
    script = """async (image) => {
        await image.decode();
        const canvas = document.createElement("canvas");
        Object.assign(canvas, { width: image.naturalWidth, height: image.naturalHeight });
        canvas.getContext("2d").drawImage(image, 0, 0);
        return canvas.toDataURL().split(",")[1];
    }"""
    shown = Image.open(io.BytesIO(base64.b64decode(user(selector).evaluate(script))))
    return shown.convert("L").resize((200, 280), 4)


def test_the_preview_is_the_page_that_prints_and_the_others_can_be_leafed_through(user):
    user.lesson(
        "task;answer\n2 + 2;4\n3 + 3;6\n", squares=20, instructions="Say it aloud", title="<img src=x>"
    )
    user.upload("#logo-file", "logo.png", picture())
    user.press("#pack")
    user.press("#one_file")
    pages = pypdfium2.PdfDocument(user.download().read_bytes())
    user.settle()

    def likest(selector):
        shown = np.asarray(shown_pixels(user, selector), float)
        printed = (page.render(scale=2).to_pil().convert("L").resize((200, 280), 4) for page in pages)
        gaps = [abs(shown - np.asarray(each)).mean() for each in printed]
        assert min(gaps) < 2
        return int(np.argmin(gaps))

    expect(user("#page-number")).to_have_text(f"Page 3 of {len(pages)}")
    assert likest("#sheet") == 2
    assert "<imgsrc=x>" in squeezed(pages[2].get_textpage().get_text_range())
    for button, page in (("#previous-page", 1), ("#next-page", None), ("#next-page", 3)):
        user.press(button)
        if page is not None:
            expect(user("#leaf")).to_have_attribute("data-page", str(page))
            assert likest("#leaf") == page


def test_refusals_warnings_and_conflicts_follow_the_language(user):
    user.open_board({"squares": 36, "ladders": [[2, 35]], "snakes": [[24, 16]]})
    user.press("#view-lesson")
    user.upload("#tasks-file", "lista.txt", b"Hop;twice\nClap;once\nSing;loudly\n")
    user.settle()
    user.type("#players", "40")
    seen = set()
    for lang, players, separator in (
        ("pl", "„Liczba graczy”", "„Separator"),
        ("fi", "”Pelaajia”", "”Erotin"),
    ):
        user.choose("#language", lang)
        expect(user("#players-error")).to_contain_text(players)
        expect(user("#alerts")).to_contain_text(separator)
        assert not re.search(r"--\w|\b(the|must|squares)\b", user("body").inner_text())
        seen.add(user("#conflicts").inner_text())
    assert len(seen) == 2
    user.type("#separator", ";")
    user.press("#read-again")
    expect(user(".task-row .answer textarea").first).to_have_value("twice")
    assert user.task_texts() == ["Hop", "Clap", "Sing"]


def test_drag_undo_redo_add_and_remove(user):
    user.open_board(SMALL)
    before = user("#mean").inner_text()
    user.press("#edit")
    user.drag(user.middle("[data-end=ladder-3-13-end]"), user.cell(3, 4))
    assert user.saved()["ladders"] == [[3, 24]]
    expect(user("#mean")).not_to_have_text(before)
    user.press("#undo")
    expect(user("#mean")).to_have_text(before)
    user.press("#redo")
    user.fill_in(jump__from=16, jump__to=9)
    user.press("#add-jump")
    expect(user("#conflicts")).to_contain_text("crosses")
    expect(user(".trouble").first).to_be_visible()
    user.press("[data-jump='16-9']")
    expect(user("#conflicts")).to_be_hidden()
    user.page.evaluate("scrollTo(0, 0)")
    user.drag(user.middle("[data-end=snake-20-10-start]"), user.cell(4, 4))
    assert user.is_held_up("board")


def test_every_kind_of_row_is_made_in_the_table(user):
    user.choose("#language", "pl")
    user.lesson("zadanie;odpowiedź\nCo to?;żaba\nIle to 2 + 2?;4\nPomagasz;Masz kolegę\nWiatr;\nSkocz;\n")
    user.press("#row-1-picture")
    user.type("#emoji-search", "zaba")
    user.press("#emoji-list button[title='głowa żaby']:first-child")
    user.choose("#row-2-kind", "choice")
    user.type("#row-2-choice-1", "5")
    user.choose("#row-3-kind", "ladder")
    user.choose("#row-4-kind", "action")
    user.choose("#row-4-effect", "back")
    user.type("#row-4-by", "3")
    user.choose("#row-5-kind", "movement")
    user.press("#row-5-picture")
    user.upload("#picture-file", "own.png", picture())
    tasks = {task["text"]: task for task in user.saved()["tasks"]}
    assert tasks["Co to?"]["picture"] == "🐸"
    assert (tasks["Ile to 2 + 2?"]["choices"], tasks["Ile to 2 + 2?"]["answer"]) == (["4", "5"], "4")
    assert (tasks["Pomagasz"]["kind"], tasks["Pomagasz"]["answer"]) == ("ladder", "Masz kolegę")
    assert tasks["Wiatr"]["effect"] == "back 3"
    assert tasks["Skocz"]["picture"].startswith("iVBOR")


def test_the_board_is_dragged_and_turned_on_its_site(visit):
    user = visit()
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(site__width=12, site__depth=10)
    x, y = user.middle("#site-board")
    metre = user("#site-plan").bounding_box()["width"] / 13.2
    start = [float(user(f"#site-{axis}").get_attribute("placeholder")) for axis in "xy"]
    user.drag((x, y), (x + 2 * metre, y - metre))
    user.settle()
    place = [float(each) for each in user.values("#site-x, #site-y")]
    assert place == pytest.approx([start[0] + 2, start[1] + 1], abs=0.06)
    plan = user("#site-plan").bounding_box()
    middle = plan["x"] + (place[0] + 0.6) * metre, plan["y"] + (10.6 - place[1]) * metre
    user.drag(user.middle("#site-turn-handle"), (middle[0] - 50, middle[1] - 50 * 3**0.5))
    expect(user("#site-turn")).to_have_value("30")
    a, b, c, _ = np.array(json.loads(user.kit().read("kit.json"))["footprint_mm"]) / 1000
    assert (a + c) / 2 == pytest.approx(place, abs=0.001)
    assert np.degrees(np.arctan2(*(b - a)[::-1])) == pytest.approx(30, abs=0.1)
    user.type("#site-x", "11")
    user.page.get_by_role("button", name="Move it to where it fits").tap()
    user.settle()
    assert user("#alerts .error").count() == 0
    assert 8 < float(user("#site-x").input_value()) < 10


def test_a_price_file_fills_the_form_and_a_site_file_the_plan(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.upload("#prices-file", "p.toml", (SAMPLES / "release-1/edited/prices.toml").read_bytes())
    expect(user("#prices-error")).to_contain_text("logo.png")
    user.upload("#prices-file", "p.csv", boardgen.template("prices.csv").data.replace(b"EUR", b"NOK"))
    expect(user("#price-currency")).to_have_value("NOK")
    user.upload("#site-file", "yard.toml", (SAMPLES / "sites/school-yard.toml").read_bytes())
    expect(user("#site-board")).to_be_visible()
    assert "NOK" in squeezed(Pdf(user.kit().read("quote.pdf")).text())


CHECKS = """() => ({
    unlabelled: [...document.querySelectorAll("input, select, textarea, button")]
        .filter((each) => !(each.labels?.[0]?.textContent || each.ariaLabel))
        .filter((each) => !(each.matches("button") && each.textContent))
        .map((each) => each.id),
    unworded: /undefined|\\bnull\\b/.test(document.body.innerHTML),
    spill: document.documentElement.scrollWidth - innerWidth,
})"""


@pytest.mark.parametrize(("size", "lang"), [(PHONE, "pl"), (TABLET, "fi"), (LAPTOP, "en")])
def test_every_control_is_labelled_and_every_view_fits(visit, size, lang):
    user = visit(size=size, locale=lang)
    user.open_board(SMALL | {"tasks": [{"text": "Hop", "choices": ["a", "b"]}]})
    for view in ("table", "lesson", "yard", "mat"):
        user.press(f"#view-{view}")
        user.settle()
        user("details").evaluate_all("(folds) => folds.forEach((fold) => (fold.open = true))")
        assert user.page.evaluate(CHECKS) == {"unlabelled": [], "unworded": False, "spill": 0}, view


def test_work_that_the_first_release_left_in_the_browser_is_taken_over(user):
    earlier = {
        "view": "table",
        "board": SMALL,
        "values": {"shared": {"title": "Kept", "theme": "night"}, "table": {"size": "A3"}},
        "site": {"width": "9", "depth": "6", "clearance": "", "obstacles": []},
    }
    script = """async (state) => {
        const { keep } = await import("./static/storage.js");
        await keep("state", state);
    }"""
    user.page.evaluate(script, earlier)
    user.page.reload()
    expect(user("#title")).to_have_value("Kept")
    saved = user.saved()
    assert (saved["snakes"], saved["settings"]["pdf"]["size"]) == (SMALL["snakes"], "A3")
