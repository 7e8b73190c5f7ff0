"""The designer's Play view."""

import pytest
from playwright.sync_api import expect

from tests.game.test_actions_in_the_report import BOARD
from tests.support.making import saved_board
from tests.web.designer import SMALL


@pytest.mark.smoke
def test_deeds_actions_and_a_missed_turn_are_shown(user):
    user.open_board(BOARD)
    user.play()
    user.roll(2)
    expect(user("#notice p")).to_have_text(["Your shoelace is undone"])
    expect(user("#told")).to_contain_text("The next turn is missed.")
    user.roll(3)
    expect(user("#notice p")).to_have_text(["You shared", "A new friend"])
    user.press("#pass")
    expect(user("#told")).to_contain_text("misses this turn.")
    expect(user("#notice")).to_have_count(0)
    user.roll(1, 2)
    expect(user("#told")).to_contain_text("rolls 2. On to 4. The square sends the pawn to 6.")
    expect(user("#task-card")).to_have_text("Name a fruit")
    assert user.pawn_squares() == [6, 14]


def test_the_game_has_the_themes_colours_walkers_and_words(user):
    user.open_board(SMALL | {"players": 8})
    user.press("#theme-sea")
    user.play()
    assert "gradient" in user("#game").evaluate("(game) => getComputedStyle(game).backgroundImage")
    walkers = [each.get_attribute("href") for each in user(".pawn image").all()]
    assert (len(walkers), len(set(walkers))) == (8, 6)
    user.roll(3)
    expect(user("#told")).to_contain_text("Up the chain to 13!")
    user.press("#full-screen")
    user.roll(1)
    assert user.pawn_squares()[-2:] == [1, 13]


@pytest.mark.parametrize(("deck", "credits"), [("animals", 1), ("add:20", 0)])
def test_a_card_with_an_emoji_picture_credits_it(user, deck, credits):
    user.open_board(saved_board(tasks=deck, squares=16, snakes=0, ladders=0, task_squares="all"))
    user.play()
    user.roll(3)
    expect(user("#task-card")).to_be_visible()
    expect(user(".task").get_by_text("OpenMoji")).to_have_count(credits)
