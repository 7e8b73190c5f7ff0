"""Tasks that come back, Undo, the computer, and games that are saved."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.making import as_file, make
from tests.web.playing import press, start_judged

#: Games as two earlier releases saved them: Ola missed square 1, and has the answer of square 4 showing.
EARLIER = json.loads((Path(__file__).parents[1] / "samples" / "saved-games.json").read_text(encoding="utf-8"))
QUIZ = EARLIER["board"]
QUESTION = "#task-card .question"
STORED = "(suffix) => `boardgen-game-${JSON.parse(document.getElementById('kit').textContent).id}${suffix}`"
# Rolls, gives every card the same verdict, and tells which cards came.
ANSWER = """async (turns) => {
    const press = async (id) => (document.getElementById(id).click(), await null);
    const asked = [];
    for (const [face, verdict] of turns) {
        if (document.getElementById("winner")) break;
        await press(`face-${face}`);
        while (document.getElementById("task-card")) {
            asked.push(document.querySelector("#task-card .question").textContent);
            await press(verdict);
        }
    }
    return asked;
}"""
RIGHT, WRONG = "right", "wrong-answer"


@pytest.fixture(scope="module")
def game_file(tmp_path_factory):
    """Each board's file is made once."""
    paths = {}

    def path_of(board):
        key = json.dumps(board)
        if key not in paths:
            paths[key] = tmp_path_factory.mktemp("game") / "game.html"
            paths[key].write_bytes(make("html", board=as_file(board), theme="plain").files[0].data)
        return paths[key]

    return path_of


@pytest.fixture
def window(browser, game_file):
    """Windows of one browser, whose clock stands still. The first seat starts, and dice show ones."""
    context, errors = browser.new_context(offline=True, reduced_motion="reduce"), []
    context.clock.install(time=0)
    context.clock.pause_at(3600)
    context.add_init_script("Math.random = () => 0")
    context.on("weberror", lambda error: errors.append(error.error))

    def page_of(board=QUIZ, **stored):
        page = context.new_page()
        page.goto(game_file(board).as_uri())
        if stored:
            reopen_with(page, **stored)
        return page

    yield page_of
    context.close()
    assert errors == []


def reopen_with(page, **stored):
    for name, value in stored.items():
        key = page.evaluate(STORED, "" if name == "game" else f"-{name}")
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    page.reload()


def saved_game(page):
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", page.evaluate(STORED, "")))


def squares(page):
    return page.locator(".pawn").evaluate_all("(all) => all.map((each) => Number(each.dataset.square))")


def against_computer(window, board=QUIZ):
    page = window(board, seats={"names": ["Ola", ""], "teams": False, "computer": True, "marking": "person"})
    press(page, "start")
    return page


def test_names_outlive_a_reload_before_start_and_are_corrected_in_a_game(window):
    page = window()
    page.fill("#name-0", "Olla")
    page.reload()
    expect(page.locator("#name-0")).to_have_value("Olla")
    start_judged(page)
    press(page, "face-1", RIGHT, "new-game")
    page.fill("#name-0", "Ola")
    press(page, "resume")
    page.reload()
    expect(page.locator("#told")).to_contain_text("Ola rolls 1.")
    press(page, "undo-turn")
    expect(page.locator("#told")).to_have_text("Ola starts.")


def test_a_missed_task_comes_back_to_its_player_until_it_is_right(window):
    tasks = [{"text": f"On {square}", "answer": "x", "square": square} for square in range(1, 20)]
    page = window({"squares": 20, "players": 2, "tasks": tasks, "rules": {"wrong": "stay"}})
    start_judged(page)
    firsts = [WRONG, RIGHT, WRONG, RIGHT, RIGHT, RIGHT, RIGHT]
    asked = page.evaluate(ANSWER, [turn for verdict in firsts for turn in ([1, verdict], [2, RIGHT])])
    assert asked[::2] == ["On 1", "On 2", "On 1", "On 4", "On 1", "On 6", "On 7"]
    assert asked[1::2] == [f"On {square}" for square in range(2, 16, 2)]


def test_the_one_spare_of_thirty_questions_comes_once(opened):
    sheet = "task;answer\n" + "".join(f"Question {number};{number}\n" for number in range(30))
    page = opened(tasks=as_file(sheet, "s.csv"), squares=36, task_squares="all", players=4, seed=1)
    (spare,) = [task["text"] for task in json.loads(page.locator("#kit").text_content())["pile"]]
    start_judged(page)
    asked = page.evaluate(ANSWER, [[1, RIGHT]] * 40)
    assert len(asked) - len(set(asked)) > 10
    assert asked.count(spare) == 1


@pytest.mark.parametrize("places", [[1], [9], [None], [1, None]])
def test_a_gate_asks_only_the_boards_own_tasks(window, places):
    tasks = [{"text": f"Hers {square}", "answer": "x", "square": square} for square in places]
    board = {"squares": 20, "players": 4, "ladders": [[2, 10]], "snakes": [[12, 3]], "tasks": tasks}
    page = window(board | {"rules": {"wrong": "gate"}})
    start_judged(page)
    asked = page.evaluate(ANSWER, [[2, RIGHT]] * 4 + [[2, WRONG]] * 4)
    assert len(asked) == 8
    assert set(asked) <= {task["text"] for task in tasks}


def test_undo_goes_back_from_the_end_turn_by_turn_and_leaves_the_clock(window):
    page = window(QUIZ | {"rules": {"wrong": "back", "play_for": 2}})
    start_judged(page)
    expect(page.locator("#undo-turn")).to_be_disabled()
    earlier = []
    for turn in [[1, WRONG], [1, RIGHT], [3, RIGHT], [1, RIGHT], [6, RIGHT], [2, WRONG], [3, RIGHT]]:
        earlier.append(saved_game(page))
        page.evaluate(ANSWER, [turn])
    page.clock.run_for(120_000)
    expect(page.locator("#winner")).to_be_visible()
    assert saved_game(page)["stars"] == [1, 0]
    page.reload()
    for game in reversed(earlier):
        press(page, "undo-turn")
        assert saved_game(page) == game | {"secondsLeft": 0}
    expect(page.locator("#undo-turn")).to_be_disabled()


@pytest.mark.parametrize("button", ["roll", "face-6"])
def test_a_double_tap_rolls_once(window, button):
    page = window({"squares": 20, "players": 2})
    start_judged(page)
    double_tap = """(button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        for (const detail of [1, 2]) {
            const [clientX, clientY] = [x + width / 2, y + height / 2];
            const touched = document.elementFromPoint(clientX, clientY);
            touched.dispatchEvent(new MouseEvent("click", { clientX, clientY, detail, bubbles: true }));
        }
    }"""
    page.locator(f"#{button}").evaluate(double_tap)
    assert [bool(square) for square in squares(page)] == [True, False]
    page.click(f"#{button}")
    assert all(squares(page))


def test_a_held_enter_rolls_once(window):
    page = window({"squares": 20, "players": 2})
    start_judged(page)
    for _ in range(4):
        page.keyboard.down("Enter")
    assert squares(page) == [1, 0]


def test_the_computer_plays_after_a_reload_uses_no_task_and_is_undone_with_the_child(window):
    page = against_computer(window)
    press(page, "face-6")
    expect(page.locator("#roll")).to_have_count(0)
    page.reload()
    page.clock.run_for(2_000)
    expect(page.locator("#told")).to_contain_text("rolls 1. On to 1. Its answer is right.")
    game = saved_game(page)
    assert (squares(page), game["done"], game["drawn"], page.locator(QUESTION).count()) == ([6, 1], [], 0, 0)
    press(page, "undo-turn", "face-1")
    assert squares(page) == [1, 0]
    expect(page.locator(QUESTION)).to_have_text("Question one")


@pytest.mark.parametrize(("luck", "square", "told"), [(0.79, 5, "is right."), (0.81, 0, "is wrong. Back")])
def test_the_computer_is_right_at_the_boards_rate(window, luck, square, told):
    page = against_computer(window)
    press(page, "face-6")
    page.evaluate("(luck) => void (Math.random = () => luck)", luck)
    page.clock.run_for(2_000)
    expect(page.locator("#told")).to_contain_text(told)
    assert squares(page) == [6, square]


def test_the_computer_takes_a_ladder_and_shuns_a_snake(window):
    board = {"squares": 20, "ladders": [[6, 15]], "snakes": [[9, 2]], "rules": {"pawns": 2}}
    page = against_computer(window, board)
    game = saved_game(page) | {"seat": 1}
    for before, after in (([1, 5], [1, 15]), ([8, 3], [8, 4])):
        reopen_with(page, game=game | {"places": [[0, 0], before]})
        page.clock.run_for(2_000)
        assert squares(page)[2:] == after


def test_the_computer_plays_once_with_two_windows_open(window):
    page = against_computer(window)
    other = window()
    press(page, "face-6")
    expect(other.locator("#told")).to_contain_text("Ola rolls 6.")
    other.evaluate("void (Math.random = () => 0.99)")
    page.clock.run_for(2_000)
    expect(other.locator("#told")).to_contain_text("rolls 1.")
    page.clock.run_for(20_000)
    assert [squares(page), squares(other)] == [[6, 1], [6, 1]]


@pytest.mark.parametrize("release", EARLIER["saved"], ids=lambda release: release["commit"])
def test_a_game_of_an_earlier_release_opens_whole(window, release):
    page = window(game=release["game"])
    kit = json.loads(page.locator("#kit").text_content())
    assert (kit["id"], kit["course"]) == (release["id"], release["course"])
    expect(page.locator("#answer")).to_contain_text("FOUR")
    assert squares(page) == [4, 2]
    press(page, RIGHT, "face-6", "face-1")
    expect(page.locator(QUESTION)).to_have_text("Question one")
    expect(page.locator("#comes-back")).to_have_text("Try this one again!")


def test_a_damaged_game_gives_the_set_up(window):
    page = window()
    start_judged(page)
    press(page, "face-1")
    game = saved_game(page)
    reopen_with(page, seats={"names": 3}, undo=[None])
    expect(page.locator("#undo-turn")).to_be_disabled()
    damages = [{name: None} for name in ("names", "log", "seat")]
    damages += [{"places": [[99], [0]]}, {"log": [None]}, {"turn": {}}, {"over": True}]
    for damaged in ["text", {"missed": []}, *(game | damage for damage in damages)]:
        reopen_with(page, game=damaged)
        assert page.locator("#start").count() == 1, damaged


def lesson_of(*texts):
    tasks = [{"text": text, "answer": "x", "square": square} for square, text in enumerate(texts, 1)]
    return {"squares": 12, "players": 2, "tasks": tasks, "rules": {"wrong": "stay"}}


def test_the_designer_keeps_a_game_for_each_list_and_each_answer_with_its_task(user):
    def reopen(board):
        user.press("#leave")
        user.open_board(board)
        user.press("#play")

    user.page.evaluate("void (Math.random = () => 0)")
    user.open_board(lesson_of("Name a friut", "Name a river", "Name a city", "Name a bird"))
    user.press("#play")
    expect(user("#start")).to_be_visible()
    start_judged(user.page)
    user.page.evaluate(ANSWER, [[1, WRONG], [2, WRONG]])
    reopen(lesson_of("1 + 1", "2 + 2", "3 + 3", "4 + 4"))
    expect(user("#start")).to_be_visible()
    start_judged(user.page)
    user.page.evaluate(ANSWER, [[4, RIGHT]])
    user.press("#leave")
    user.press("#undo")
    user.settle()
    user.press("#play")
    expect(user("#told")).to_contain_text("rolls 2.")
    reopen(lesson_of("Name a city", "Count to ten", "Name a fruit", "Name a bird"))
    expect(user("#told")).to_contain_text("rolls 2.")
    user.page.evaluate(ANSWER, [[6, RIGHT], [6, RIGHT], [5, RIGHT]])
    expect(user("#ending")).to_contain_text("Name a fruit")
    expect(user("#ending")).to_contain_text("Name a river")
    expect(user("#ending")).not_to_contain_text("Count to ten")


def test_the_designer_opens_an_earlier_releases_game_and_its_computer_waits_while_closed(user):
    release = EARLIER["saved"][0]
    key, game = f"boardgen-game-{release['course']}", json.dumps(release["game"])
    user.page.evaluate("([key, game]) => localStorage.setItem(key, game)", [key, game])
    user.open_board(QUIZ)
    user.press("#play")
    expect(user("#game #answer")).to_contain_text("FOUR")
    user.press("#leave")
    seats = json.dumps({"names": ["Ola", ""], "teams": False, "computer": True})
    user.page.evaluate("([key, seats]) => localStorage.setItem(key, seats)", [f"{key}-seats", seats])
    user.press("#play")
    expect(user("#start")).to_be_visible()
    user.page.clock.install()
    user.page.evaluate("void (Math.random = () => 0)")
    press(user.page, "start", "face-6", "leave")
    user.page.clock.run_for(20_000)
    assert json.loads(user.page.evaluate("(key) => localStorage.getItem(key)", key))["places"] == [[6], [0]]
    user.press("#play")
    expect(user("#told")).to_contain_text("Its answer is right.")
