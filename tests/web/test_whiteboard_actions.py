from playwright.sync_api import expect

from tests.game.test_special_squares_on_screen import BOARD
from tests.web.test_browser import open_board, page, site

__all__ = ["page", "site"]


def load_dice(page, rolls):
    """Each step sends the next of these, as a class with a real die would."""
    rolls = iter(rolls)
    page.route(
        "**/api/play*",
        lambda route: route.continue_(post_data=route.request.post_data_json | {"roll": next(rolls)}),
    )


def press(page, selector="#roll"):
    page.click(selector)
    page.wait_for_selector("#game[aria-busy=false]")


def test_deeds_actions_and_a_missed_turn_are_shown(page):
    open_board(page, BOARD)
    press(page, "#play")
    expect(page.locator(".pawn")).to_have_count(2)
    load_dice(page, [2, 3, None, 1, 2])
    press(page)
    expect(page.locator("#notice p")).to_have_text(["Your shoelace is undone", "The next turn is missed."])
    press(page)
    expect(page.locator("#notice p")).to_have_text(["You shared", "A new friend"])
    expect(page.locator("#roll")).to_have_text("Miss the turn")
    press(page)
    expect(page.locator("#told")).to_contain_text("misses this turn.")
    expect(page.locator("#notice")).to_have_count(0)
    press(page)
    press(page)
    expect(page.locator("#told")).to_contain_text("rolls 2. On to 4. The square sends the pawn to 6.")
    expect(page.locator("#task-card p")).to_have_text("Name a fruit")
    expect(page.locator(".pawn[data-square='6']")).to_have_count(1)
