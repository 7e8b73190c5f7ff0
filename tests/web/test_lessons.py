"""A lesson that runs alone, made in the designer."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.making import SAMPLES, picture
from tests.support.pdf_reading import Pdf, squeezed

pytestmark = pytest.mark.slow
SHEET = "task,answer\n" + "\n".join(f"{n} + 7,{n + 7}" for n in range(28))


def places(board):
    return {task["square"]: task["text"] for task in board["tasks"] if task["square"]}


def test_a_sheet_gets_the_board_that_suits_it_and_named_groups_play_until_the_bell(user):
    user.press("#view-lesson")
    user.upload("#tasks-file", "adding_seven.csv", SHEET.encode())
    user.fill_in(group_names="Owls, Foxes", play_for=20)
    user.settle()
    expect(user("#wrong option:checked")).to_have_text("Automatic")
    expect(user("#wrong-came-to")).to_have_text("Sends the pawn back")
    expect(user("#time")).to_contain_text("until the bell")
    with zipfile.ZipFile(user.download()) as files:
        boards, key = (Pdf(files.read(name)) for name in files.namelist()[:2])
    assert len(boards) == 2
    assert all(squeezed(each) in squeezed(boards.text(1)) for each in ("Adding seven", "Foxes", "20 min"))
    assert "in 20 minutes" in key.text(0)
    saved = user.saved()
    assert (saved["squares"], saved["rules"]["wrong"]) == (36, "back")


def test_a_deck_that_is_edited_keeps_its_squares_title_and_rules(user):
    user.press("#view-lesson")
    user.press("label:has(#deck-bonds)")
    user.settle()
    before = user.saved()
    user.type("#row-1-answer", "seven")
    user.settle()
    after = user.saved()
    assert places(after) == places(before)
    assert all(after[key] == before[key] for key in ("topic", "rules", "ladders", "snakes"))
    assert after["tasks"][0]["answer"] == "seven"
    assert after["tasks"][0]["prompt"] == before["tasks"][0]["prompt"]


def test_a_birthday_board_has_the_photo_and_the_pawns(user):
    user.upload("#portrait-file", "party.jpg", picture((900, 600), "orange", "JPEG"))
    user.fill_in(names="Zosia, Jan")
    printed = user.pdf()
    assert len(printed.structure.pages[0].images) == 1
    assert "2 players" in printed.text(0) and "Zosia" in printed.text(1)


def test_work_that_a_release_left_in_the_browser_stays_the_same_game(user):
    design = json.loads((SAMPLES / "release-2" / "design.json").read_bytes())
    form = design["settings"]["designer"]["form"]
    work = {"form": form, "past": [form], "future": [], "stamp": 0.5}
    user.page.evaluate("async (work) => (await import('./static/storage.js')).keep('work', work)", work)
    user.page.reload()
    user.settle()
    assert user.saved()["id"] == design["id"]
    user.press("#undo")
    user.settle()
    assert user.saved()["id"] == design["id"]
