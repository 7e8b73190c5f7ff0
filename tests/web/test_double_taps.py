"""A double tap acts once, and a second tap that is meant acts again."""

from playwright.sync_api import expect

from tests.web.designer import SMALL
from tests.web.test_playground import names, yard_with


def test_a_double_tap_adds_one_game_and_removes_one(user):
    yard_with(user)
    user.double_tap("#add-hopscotch")
    user.settle()
    assert names(user).all_inner_texts() == ["Snakes and Ladders", "Hopscotch"]
    for _ in range(2):
        user.press("#add-hopscotch")
    user.settle()
    assert names(user).count() == 4
    user.double_tap("#game-1-remove")
    assert names(user).count() == 3


def test_a_double_tap_removes_one_jump(user):
    user.open_board(SMALL | {"ladders": [[3, 13], [6, 16]]})
    user.press("#edit")
    user.double_tap("#remove-jump-0")
    assert user.saved()["ladders"] == [[6, 16]]


def test_a_double_tap_asks_once_even_if_the_first_is_already_refused(user):
    user.page.evaluate("""() => {
        window.jobs = 0;
        const prompt = window.fetch;
        const refusal = () => (jobs += 1, Response.json({ label: "failed" }, { status: 400 }));
        window.fetch = async (url, request) => (String(url).includes("/make/") ? refusal() : prompt(url, request));
    }""")
    user.settle()
    user.double_tap("#download")
    expect(user("#alerts .error")).to_have_count(1)
    assert user.page.evaluate("jobs") == 1
    for _ in range(2):
        user.press("#download")
        expect(user("#job")).to_have_count(0)
    assert user.page.evaluate("jobs") == 3
