"""A game file in Firefox, from a disk."""

import pytest

from tests.support.firefox import firefox
from tests.support.making import as_file, make

TASKS = [{"text": f"{square} + 1", "answer": str(square + 1), "square": square} for square in (3, 6, 15, 18)]
BOARD = {"squares": 24, "players": 2, "ladders": [[9, 15]], "snakes": [[23, 4]], "tasks": TASKS}
SQUARES = "[...document.querySelectorAll('.pawn')].map((pawn) => Number(pawn.dataset.square))"


def answer_rightly(tab):
    """One step of it, for as long as the card is open."""
    if tab.texts("#next"):
        assert "Right" in tab.texts("#verdict")[0]
        return tab.click("#next")
    for digit in str(sum(map(int, tab.texts("#task-card .question")[0].split("+")))):
        tab.click(f"#key-{digit}")
    return tab.click("#check")


def play_until(tab, is_reached):
    for _ in range(500):
        if is_reached():
            return
        if tab.texts("#task-card"):
            answer_rightly(tab)
        elif tab.texts("#roll"):
            tab.click("#roll")
    raise AssertionError(f"The game is stuck at {tab.evaluate(SQUARES)}")


@pytest.mark.slow
def test_a_game_is_played_to_the_winner_across_a_reload(tmp_path):
    path = tmp_path / "gra żółwia.html"
    path.write_bytes(make("html", board=as_file(BOARD)).files[0].data)
    with firefox(tmp_path / "profile") as tab:
        # The first seat starts, and every roll is a 3.
        tab.before_each_page("Math.random = () => 0.4")
        tab.open(path)
        assert tab.evaluate("document.querySelector('.board').naturalWidth") > 0
        tab.click("#start")
        play_until(tab, lambda: tab.texts("#task-card .question") == ["18 + 1"])
        tab.reload()
        assert (tab.evaluate(SQUARES), tab.texts("#task-card .question")) == ([18, 15], ["18 + 1"])
        play_until(tab, lambda: tab.texts("#winner"))
        assert tab.texts("#winner")[0].endswith("Player A wins!")
        assert tab.evaluate(SQUARES) == [24, 21]
        # An error of its own shows that the page's would have been seen.
        tab.evaluate("new Promise((done) => setTimeout(() => { setTimeout(done); throw Error('last'); }))")
        play_until(tab, lambda: tab.errors)
        assert tab.errors == ["Error: last"]
