"""`boardgen html`, opened from a disk with no network."""

import base64
import itertools
import json
import random

import pytest
from playwright.sync_api import expect

from boardgen._screen import game_data
from tests.support.making import as_file, make, picture
from tests.support.plain_player import PlainPlayer
from tests.web.playing import start_judged

TASKS = [
    *(
        {"text": f"On {square}", "answer": f"Is {square}", "square": square}
        for square in (1, 5, 9, 11, 14, 18)
    ),
    *({"text": f"Pile {number}"} for number in range(3)),
]
ACTIONS = [
    {"kind": "action", "effect": effect, "square": square}
    for square, effect in ((2, "miss a turn"), (7, "forward 2"), (12, "roll again"), (16, "back 3"))
]
BOARD = {"squares": 20, "ladders": [[3, 11], [8, 15]], "snakes": [[17, 5], [19, 10]], "players": 3}
#: Every combination of these, while the other options take turns.
GRID = list(
    itertools.product(("free", "six"), ("reach", "bounce", "exact"), ("stay", "back", "gate"), (1, 2))
)
MOST_ROLLS = 120
# It presses the page's own buttons, and reads back what the page shows after each roll.
PLAY = """async (script) => {
    const press = async (id) => (document.getElementById(id).click(), await null, await null);
    const seen = [];
    for (const { roll, pawn, answers } of script) {
        const mover = document.getElementById("turn").textContent.trim();
        await press(roll ? `face-${roll}` : "pass");
        const wasAsked = Boolean(document.getElementById("pawn-0"));
        if (wasAsked) await press(`pawn-${pawn}`);
        const cards = [];
        while (document.getElementById("task-card")) {
            cards.push(document.querySelector("#task-card .question").textContent);
            await press(answers[cards.length - 1] ? "right" : "wrong-answer");
        }
        const squares = [...document.querySelectorAll(".pawn")].map((each) => Number(each.dataset.square));
        seen.push([mover, wasAsked, cards, squares, Boolean(document.getElementById("winner"))]);
    }
    return seen;
}"""


def played_in_python(board, dice):
    """The script of a game, and what should be on screen after each roll."""
    player, script, wanted = PlainPlayer(as_file(board), missed_come_back=True), [], []
    while not player.position.over and len(script) < MOST_ROLLS:
        seat, pawn, answers = player.position.seat, dice.randrange(2), [dice.random() < 0.7 for _ in range(2)]
        if seat in player.position.resting:
            roll, was_asked, texts = None, False, []
            player.miss_turn()
        else:
            roll = dice.randint(1, board["rules"]["die"])
            was_asked = player.has_choice_of_pawn(roll)
            texts = player.move(roll, pawn if was_asked else None, answers)
        squares = [place % (board["squares"] + 1) for pawns in player.position.places for place in pawns]
        script.append({"roll": roll, "pawn": pawn, "answers": answers})
        wanted.append([f"Player {'ABC'[seat]}", was_asked, texts, squares, player.position.over])
    return script, wanted


@pytest.fixture(scope="module")
def art_drawn_once():
    """The grid's boards share a track, and drawing it takes most of a file's time."""
    draw, drawn = game_data.screen_art, []

    def first_art(board, look):
        if not drawn:
            drawn.append(draw(board, look))
        return drawn[0]

    return first_art


@pytest.mark.parametrize(("entry", "finish", "wrong", "pawns"), GRID)
def test_every_move_is_pythons(opened, monkeypatch, art_drawn_once, entry, finish, wrong, pawns):
    monkeypatch.setattr(game_data, "screen_art", art_drawn_once)
    dice = random.Random(f"{entry} {finish} {wrong} {pawns}")
    others = {
        "capture": [False, True],
        "extra_roll": [False, True],
        "until": ["first", "all"],
        "die": [4, 6, 6, 8],
    }
    rules = {"entry": entry, "finish": finish, "wrong": wrong, "pawns": pawns}
    rules |= {name: dice.choice(values) for name, values in others.items()}
    board = BOARD | {"rules": rules, "tasks": TASKS + dice.choice([[], ACTIONS, ACTIONS])}
    script, wanted = played_in_python(board, dice)
    page = opened(board=as_file(board), theme="plain")
    start_judged(page)
    assert len(script) > 3
    assert page.evaluate(PLAY, script) == wanted


@pytest.mark.smoke
def test_a_game_has_names_resumes_and_ends_with_the_winner_and_the_missed_tasks(opened):
    hostile = "</script><img src=x onerror=boom()> {name}"
    tasks = [
        {"text": hostile, "answer": "b", "choices": ["a", "b"], "square": 6},
        {"text": "Known", "square": 1},
    ]
    page = opened(board=as_file({"squares": 12, "players": 2, "tasks": tasks}), title=hostile, lang="de")
    expect(page).to_have_title(hostile)
    page.fill("#name-0", "<b>Ola</b>")
    start_judged(page)
    page.click("#face-6")
    page.reload()
    expect(page.locator("#task-card .question")).to_have_text(hostile)
    page.click("#reveal")
    expect(page.locator(".choices .right")).to_have_text("b")
    for button in ("#wrong-answer", "#own-die summary", "#face-1", "#right", "#face-6"):
        page.click(button)
    expect(page.locator("#winner")).to_have_text("<b>Ola</b> gewinnt!")
    expect(page.locator("#results-0 tbody tr")).to_contain_text([hostile])
    assert page.locator("img[src=x]").count() == 0


def test_a_pawn_walks_square_by_square_and_then_climbs(opened):
    page = opened(board=as_file(BOARD))
    page.emulate_media(reduced_motion="no-preference")
    page.click("#start")
    watch = """(pawn) => {
        window.walked = [];
        const watcher = new MutationObserver(() => walked.push(pawn.dataset.square));
        watcher.observe(pawn, { attributeFilter: ["data-square"] });
    }"""
    page.locator("#pawn-0-0").evaluate(watch)
    page.click("#own-die summary")
    page.click("#face-3")
    expect(page.locator("#turn")).to_have_text("Player B")
    assert page.evaluate("walked") == ["1", "2", "3", "11"]


def test_the_heaviest_ready_pictures_stay_under_2_mb_and_all_show(opened):
    options = {"tasks": "count:20+animals", "squares": 49, "task_squares": "all", "theme": "jungle"}
    page = opened(**options)
    assert len(page.content().encode()) < 2_000_000
    kit = json.loads(page.locator("#kit").text_content())
    widths = """(urls) => Promise.all(urls.map((src) => {
        const image = Object.assign(new Image(), { src });
        return image.decode().then(() => image.width);
    }))"""
    board, *cards = page.evaluate(widths, [kit["board"], *(each["url"] for each in kit["pictures"])])
    assert (board > 500, min(cards) > 200, len(cards) > 30) == (True, True, True)
    expect(page.get_by_text("OpenMoji")).to_be_visible()


def test_a_users_own_picture_is_on_its_card(opened):
    page = opened(
        tasks=as_file("task;picture;square\nLook;own.png;2\n", "s.csv", **{"own.png": picture()}), squares=12
    )
    for button in ("#start", "#own-die summary", "#face-2"):
        page.click(button)
    expect(page.locator("#task-card img")).to_have_js_property("naturalWidth", 60)


def test_a_users_drawing_is_on_its_card(opened):
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
    task = {"text": "", "square": 1, "picture": base64.b64encode(drawing).decode()}
    page = opened(board=as_file(BOARD | {"tasks": [task]}), theme="plain")
    for button in ("#start", "#own-die summary", "#face-1"):
        page.click(button)
    assert page.locator("#task-card img").evaluate("(image) => image.decode().then(() => image.naturalWidth)")


@pytest.mark.parametrize(
    ("answer", "shown"), [("#right", ["You shared", "A new friend"]), ("#wrong-answer", ["You shared"])]
)
def test_a_label_has_its_outcome_only_if_the_jump_is_taken(opened, answer, shown):
    label = {"text": "You shared", "answer": "A new friend", "kind": "ladder", "square": 3}
    page = opened(
        board=as_file(BOARD | {"rules": {"wrong": "gate"}, "tasks": [label, *TASKS]}), theme="plain"
    )
    start_judged(page)
    for button in ("#face-3", answer):
        page.click(button)
    expect(page.locator("#notice p")).to_have_text(shown)


def test_the_designer_gives_the_same_file(user):
    user.fill_in(squares=16, title="Ours")
    assert user.download("#game-file").read_bytes() == make("html", squares=16, title="Ours").files[0].data
