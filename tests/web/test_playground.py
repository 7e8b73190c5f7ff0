"""A whole playground in the browser."""

import json
import zipfile

import numpy as np
import pytest
import shapely
from playwright.sync_api import expect

from boardgen._ground import MOST_MARKINGS
from boardgen._markings.catalogue import kinds
from tests.support.pdf_reading import Pdf
from tests.web.designer import PHONE
from tests.web.test_browser import CHECKS
from tests.web.test_game_rows import CREST, SITE


def yard_with(user, *games, **texts):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(**{"width": 2} | texts)
    for kind in games:
        user.press(f"#add-{kind}")
    user.settle()
    return user


def names(user):
    return user(".game-row > strong")


def in_kit(user):
    """Each game's kind, and the middle of its outline in metres."""
    markings = json.loads(user.kit().read("kit.json"))["markings"]
    middles = [shapely.MultiPoint(each["footprint_mm"]).envelope.centroid.coords[0] for each in markings]
    return [each["kind"] for each in markings], np.array(middles) / 1000


def on_plan(user):
    """Where the server has put each game, and its turn."""
    user.settle()
    games = user.page.evaluate("async () => (await import('./static/preview.js')).preview.board.yard.games")
    return np.array([[each["place"][part] for part in ("x", "y", "turn")] for each in games])


def metre(user, width):
    return user("#site-plan").bounding_box()["width"] / (width * 1.1)


def errors(user):
    user.settle()
    return user("#alerts .error").all_inner_texts()


def test_the_gallerys_playground_is_three_clicks_from_its_kit(visit):
    user = visit(gallery=True)
    user.press("#gallery-playground")
    expect(user("button.tile")).to_have_count(len(kinds()))
    expect(user("#add-hopscotch")).to_be_visible()
    user.settle()
    assert len(in_kit(user)[0]) == names(user).count() == user(".piece").count() > 2
    assert user.page.evaluate(CHECKS)["unlabelled"] == []
    expect(user("#totals tr")).to_have_count(1)


def test_a_whole_job_with_a_change_of_mind(visit):
    user = yard_with(visit(touch=False), "hopscotch", "target", site__width=20, site__depth=14)
    expect(user("#add-target")).to_be_focused()
    user.upload("#add-picture", "Żółw, 2b.svg", CREST)
    expect(names(user)).to_have_text(["Snakes and Ladders", "Hopscotch", "Target", "Żółw, 2b"])
    before = on_plan(user)

    x, y = user.middle("#site-game-2")
    goal = np.array([16.5, 3.5])
    across, up = (goal - before[2, :2]) * metre(user, 20)
    user.drag((x, y), (x + across, y - up))
    assert errors(user) == []
    after = on_plan(user)
    assert after[2, :2] == pytest.approx(goal, abs=0.15)
    assert after[[0, 1, 3]] == pytest.approx(before[[0, 1, 3]], abs=0.002)

    user.press("#game-0-remove")
    expect(user("#game-1-remove")).to_be_focused()
    expect(user("#squares, #style, #play, #site-board, #time, .handle")).to_have_count(0)
    user.type("#game-1-colours", "4005, 2004, 9016")
    user.settle()
    expect(user("#liquids")).to_contain_text("RAL 4005")
    user.page.reload()
    design = user.saved()

    other = visit()
    other.open_board(design)
    found, last = in_kit(other)
    assert (found, last) == (["hopscotch", "target", "svg"], pytest.approx(after[1:, :2], abs=0.1))

    user.press("#undo")
    user.press("#undo")
    expect(user("#site-board")).to_be_visible()
    user.press("#arrange")
    assert on_plan(user) == pytest.approx(before, abs=0.002)


def test_a_refused_place_names_its_game_and_offers_the_way_out(user):
    yard_with(user, "hopscotch", "target", site__width=20, site__depth=14)
    user.drag(user.middle("#site-game-2"), user.middle("#site-board"))
    (error,) = errors(user)
    assert "Target" in error
    assert user(".piece.refused").get_attribute("id") == "site-game-2"
    board = user.values("#site-x, #site-y")
    user.page.get_by_role("button", name="Target: move it to where it fits").tap()
    assert errors(user) == []
    assert user.values("#site-x, #site-y") == board
    expect(user("#site-game-2")).to_be_focused()


def test_advice_changes_the_rows(user):
    yard_with(user, "hopscotch", "four-square", site__width=10, site__depth=8.5)
    assert errors(user)
    rows = user.values("#width, .game-row [id$=-width]")
    user("#alerts .advice").first.tap()
    assert errors(user) == []
    assert user.values("#width, .game-row [id$=-width]") != rows
    assert len(on_plan(user)) == names(user).count()


def test_the_keyboard_turns_the_compass_and_the_made_up_ground_becomes_the_site(visit):
    user = yard_with(visit(touch=False), "compass")
    expect(user("#site-card")).to_contain_text("only an example")
    for _ in range(2):
        user("#site-game-1-turn").press("ArrowLeft")
    expect(user("#site-north")).to_have_value("10")
    assert errors(user) == []
    expect(user("#site-game-1-turn")).to_be_focused()
    expect(user("#site-width")).not_to_have_value("")
    user.press("#arrange")
    user.fill_in(site__width=15, site__depth=12, site__north=90)
    assert on_plan(user)[1, 2] == pytest.approx(90)


def test_a_site_file_fills_the_rows_and_asks_for_its_picture(visit):
    user = yard_with(visit(size=PHONE))
    user.upload("#site-file", "yard.toml", SITE)
    expect(names(user)).to_have_text(["Hopscotch", "Crest", "Snakes and Ladders"])
    assert user.is_held_up("game-1-file")
    user.upload("#game-1-file", "other.svg", CREST)
    found, places = in_kit(user)
    assert found == ["snakes", "hopscotch", "svg"]
    assert places[1] == pytest.approx([4, 7], abs=0.1)
    assert user.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]


def test_no_more_games_are_added_than_a_job_holds(user):
    yard_with(user)
    user.hold_replies()
    user.unfold("#add-hopscotch")
    for _ in range(MOST_MARKINGS + 1):
        user("#add-hopscotch").press("Enter")
    expect(names(user)).to_have_count(MOST_MARKINGS)
    expect(names(user).last).to_have_text(f"Hopscotch {MOST_MARKINGS - 1}")
    expect(user("#game-count")).to_contain_text("Remove one")


def test_a_mat_shows_another_game(user):
    user.press("#view-mat")
    user.press("#mat-hopscotch")
    user.fill_in(width="0,8")
    user.settle()
    expect(user("#squares, .handle")).to_have_count(0)
    with zipfile.ZipFile(user.download()) as files:
        order = next(name for name in files.namelist() if name.endswith("order.pdf"))
        assert "Hopscotch" in Pdf(files.read(order)).text()
