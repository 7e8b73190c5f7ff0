"""A download is what the form says. By touch."""

import io
import json
import re
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.making import SAMPLES, make, picture
from tests.support.pdf_reading import Pdf, squeezed
from tests.web.designer import main_file

SUMS = "task;answer\n" + "".join(f"{n} + {n};{2 * n}\n" for n in range(1, 26))


def minutes(cells):
    return [float(re.match(r"[\d.]+", text)[0]) for text in cells.all_inner_texts()]


@pytest.mark.parametrize("is_limit_first", [False, True])
def test_every_group_is_done_within_the_limit(visit, is_limit_first):
    user = visit(late_replies=True)
    user.press("#view-lesson")
    if is_limit_first:
        user.fill_in(within=20, groups=5)
        user.settle()
    user.press("#deck-times")
    for table in (3, 4, 6, 7, 8, 9, 10):
        user.press(f"#deck-times-{table}")
    user.fill_in(groups=5, within=20)
    user.settle()
    wanted = make("pdf", tasks="times:2-9", groups=5, within=20)
    true = [make("check", board=board).measured.minutes_p95 for board in wanted.boards]
    assert minutes(user("#group-times td:last-child")) == pytest.approx(true, abs=0.051)
    assert max(true) <= 20
    assert user.main_file() == wanted.files[0].data


def test_a_refused_value_stays_as_typed_and_holds_up_the_download(visit):
    user = visit(times=True, late_replies=True)
    user.type("#minutes", "25")
    user.type("#squares", "16")
    assert user.is_held_up("minutes")
    assert user.values("#squares") == ["16"]
    user.press("#any-time")
    user.type("#players", "25")
    assert user.is_held_up("players")
    assert user.values("#players") == ["25"]
    user.type("#players", "3")
    assert "16 squares · 3 players" in " ".join(user.pdf().text().split())


def test_a_refused_task_edit_holds_up_the_download_from_any_view(visit):
    user = visit(late_replies=True)
    user.lesson(SUMS, squares=36)
    user.type("#row-20-pin", "99")
    user.press("#view-table")
    assert user.is_held_up("row-20-pin")
    assert user.values("#row-20-pin") == ["99"]


def test_a_download_waits_for_an_upload_that_was_made_before_it(user):
    user.press("#view-lesson")
    user.hold_replies()
    user.upload("#tasks-file", "sums.csv", SUMS.encode())
    with user.page.expect_download() as started:
        user.press("#download")
        user.type("#title", "Typed after the click")
        user.release_replies()
    text = squeezed(Pdf(main_file(started.value.path())).text())
    assert ("25+25" in text, "Typed" in text) == (True, False)


def test_an_obstacle_with_a_width_alone_is_round_and_half_a_site_is_asked_about(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(site__width="9")
    assert user.is_held_up("site-depth")
    user.fill_in(site__depth="6")
    user.press("#add-obstacle")
    user.fill_in(obstacle__1__width="1", obstacle__1__x="4")
    assert user.is_held_up("obstacle-1-y")
    user.fill_in(obstacle__1__y="2,5")
    cells = json.loads(user.kit().read("kit.json"))["cells_mm"]
    assert min(abs(complex(*corner) - (4500 + 3000j)) for cell in cells for corner in cell) >= 1000


def test_a_download_is_the_form_at_the_click_and_comes_once(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.type("[id='price-rates.labour_per_hour']", "77")
    user.press("#prices-confirmed")
    user.settle()
    user.hold_replies()
    user.type("#width", "4m")
    with user.page.expect_download() as started:
        for _ in range(2):
            user.press_at(*user.middle("#download"))
        expect(user("#progress")).to_be_in_viewport()
        user.press("#view-mat")
        user.release_replies()
    kit = zipfile.ZipFile(started.value.path())
    assert json.loads(kit.read("kit.json"))["width_mm"] == 4000
    assert "xample" not in Pdf(kit.read("quote.pdf")).text()
    user.settle()
    expect(user("#job")).to_have_count(0)
    assert len(user.downloads) == 1


def mark(user, *shares):
    for across, down in shares:
        size = user("#photo-picture").bounding_box()
        user.press("#photo-picture", position={"x": across * size["width"], "y": down * size["height"]})


def turned_jpeg():
    exif = Image.Exif()
    exif[0x0112] = 6
    return picture((800, 600), "grey", "JPEG", exif=exif)


def test_a_photo_keeps_its_own_corners_and_is_never_dropped(visit):
    user = visit(late_replies=True)
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.upload("#photo-file", "yard.jpg", picture((800, 600), "grey", "JPEG"))
    mark(user, (0.1, 0.9), (0.9, 0.9))
    assert user.is_held_up("photo_points")
    mark(user, (0.7, 0.3), (0.3, 0.3), (0.5, 0.6))
    expect(user(".corner")).to_have_count(4)
    assert user.is_held_up("photo_size")
    user.type("#photo_size", "4x4")
    expect(user("#photo-picture")).to_have_attribute("data-painted", "yes")

    user.upload("#photo-file", "yard.jpg", turned_jpeg())
    expect(user(".corner")).to_have_count(0)
    expect(user("#photo-picture")).to_have_js_property("naturalHeight", 800)
    assert user.values("#photo_size") == [""]
    mark(user, (0.1, 0.9), (0.9, 0.9), (0.7, 0.5), (0.3, 0.5))
    user.type("#photo_size", "3x3m")
    photo = Image.open(io.BytesIO(user.kit().read("photo.jpg"))).convert("L")
    assert photo.size == (600, 800)
    assert (
        photo.crop((0, 0, 600, 390)).getextrema()[1]
        < 140
        < 200
        < photo.crop((0, 400, 600, 720)).getextrema()[1]
    )


def test_a_heic_photo_is_shown_and_a_broken_one_is_refused(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.upload("#photo-file", "IMG_1.HEIC", (SAMPLES / "pictures" / "turned.heic").read_bytes())
    user.page.wait_for_function("() => document.getElementById('photo-picture')?.naturalWidth")
    assert user("#photo-picture").evaluate("(image) => image.naturalHeight > image.naturalWidth")
    user.upload("#photo-file", "broken.jpg", b"\xff\xd8 not a photo")
    expect(user("#alerts").get_by_text("broken.jpg")).to_be_in_viewport()
    expect(user("#photo-remove")).to_contain_text("IMG_1.HEIC")


def test_undo_takes_the_form_back_with_the_board(visit):
    user = visit(late_replies=True)
    user.fill_in(squares=36, snakes=2)
    user.settle()
    first = user("#surface").get_attribute("data-board")
    user.press("#another")
    user.settle()
    user.fill_in(snakes=4)
    for _ in range(2):
        user.press("#undo")
    user.settle()
    assert user.values("#snakes, #seed") == ["2", ""]
    assert user("#surface").get_attribute("data-board") == first
    user.press("#simulate")
    expect(user("#simulation pre")).to_contain_text("Round 1")
    user.fill_in(turn_seconds=30)
    expect(user("#simulation")).to_have_count(0)


def test_litres_are_those_of_the_kit_and_say_what_they_hold(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(width=2)
    colours = json.loads(user.kit().read("kit.json"))["colours"]
    user.settle()
    shown = [text.split() for text in user("#liquids tr:has(.swatch) td:nth-child(2)").all_inner_texts()]
    litres = [float(number) / (1000 if unit == "ml" else 1) for number, unit in shown]
    assert litres == pytest.approx([each["mixed_litres"] for each in colours], abs=0.006)
    assert min(litres) > 0
    expect(user("#yard-figures")).to_contain_text("without its hardener")
    expect(user("#liquids")).to_contain_text("Hardener")


@pytest.mark.parametrize("is_fixed", [False, True])
@pytest.mark.parametrize("on_every_square", [False, True])
def test_a_task_added_by_hand_gets_a_square(user, is_fixed, on_every_square):
    user.lesson(SUMS, squares=25)
    user("#every_square").set_checked(on_every_square)
    if is_fixed:
        user.open_board({key: value for key, value in user.saved().items() if key != "settings"})
    user.press("#add-task")
    user.page.keyboard.type("Clap")
    assert next(task["square"] for task in user.saved()["tasks"] if task["text"] == "Clap")


def test_more_teams_than_players_is_refused(user):
    user.fill_in(squares=16, players=2, teams=6)
    assert user.is_held_up("teams")
    user.page.get_by_role("button", name="Players: 6").tap()
    assert user.saved()["players"] == 6


def test_the_key_is_not_in_the_pupils_file(user):
    user.lesson("task;answer\nCapital of Peru?;Lima\nCapital of Cuba?;Havana\n", squares=16)
    lesson = user.kit()
    pupils, key = (Pdf(lesson.read(name)).text() for name in lesson.namelist() if name.endswith(".pdf"))
    assert ("Peru" in pupils, "Lima" in pupils, "Lima" in key) == (True, False, True)


def test_the_example_mark_stays_until_the_figures_are_confirmed(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.type("[id='price-rates.labour_per_hour']", "77")
    assert "Example prices" in Pdf(user.kit().read("quote.pdf")).text()
    user.press("#prices-confirmed")
    user.settle()
    expect(user("#yard-figures")).not_to_contain_text("Example prices")
    price_list = user.download("#prices-download").read_bytes()
    user.type("[id='price-rates.labour_per_hour']", "5")
    user.upload("#prices-file", "prices.xlsx", price_list)
    expect(user("[id='price-rates.labour_per_hour']")).to_have_value("77")
    expect(user("#prices-confirmed")).to_be_checked()


def test_a_site_file_brings_its_own_place(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(site__width=12, site__depth=10, site__x=3, site__y=3)
    user.upload("#site-file", "yard.toml", b"width = 20\ndepth = 20\n[board]\ncentre = [9, 11]")
    expect(user("#site-x")).to_have_value("")
    expect(user("#site-y")).to_have_attribute("placeholder", "11")
