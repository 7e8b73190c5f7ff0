"""Stars, the clock and spare tasks in the game file."""

import pytest
from playwright.sync_api import expect

from tests.support.making import as_file, make


@pytest.fixture
def started(browser, tmp_path):
    context = browser.new_context(offline=True, reduced_motion="reduce")

    def page_of(board):
        path = tmp_path / "game.html"
        path.write_bytes(make("html", board=as_file(board), theme="plain").files[0].data)
        page = context.new_page()
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.add_init_script("Math.random = () => 0")  # The first seat starts.
        page.goto(path.as_uri())
        page.click("#start")
        page.click("#own-die summary")
        return page

    yield page_of
    context.close()


def test_a_finisher_earns_a_star_and_wins_at_the_bell(started):
    tasks = [{"text": "Last one", "square": 1}]
    page = started({"squares": 12, "players": 2, "tasks": tasks, "rules": {"play_for": 2}})
    for face in (6, 5, 6, 5):
        page.click(f"#face-{face}")
    expect(page.locator("#stars span")).to_have_text(["★ 1", "★ 0"])
    assert page.locator(".pawn").evaluate_all("all => all.map((each) => each.dataset.square)") == ["0", "10"]
    page.clock.run_for(119_000)
    page.reload()
    expect(page.locator("#clock")).to_have_text("0:01")
    page.click("#roll")
    page.clock.run_for(5_000)
    expect(page.locator("#clock")).to_have_text("Time is up!")
    expect(page.locator("#winner")).to_have_count(0)
    page.click("#right")
    expect(page.locator("#winner")).to_have_text("Player A wins!")


def test_each_spare_comes_once_and_a_gate_borrows_the_next_task(started):
    tasks = [{"text": "Own", "square": 1}, {"text": "Ahead", "square": 7}, {"text": "Spare"}]
    page = started({"squares": 12, "ladders": [[2, 10]], "tasks": tasks, "rules": {"wrong": "gate"}})
    for face, task in ((1, "Own"), (1, "Spare"), (1, "Own"), (2, "Ahead")):
        page.click(f"#face-{face}")
        expect(page.locator("#task-card .question")).to_have_text(task)
        page.click("#right")
