"""A child alone with a phone, and the cards that mark themselves."""

import json

from playwright.sync_api import expect

from boardgen._common.wording import load_wording
from tests.support.making import as_file

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def drawn(spec, answer, prompt):
    return {
        "text": "",
        "picture": spec,
        "answer": answer,
        "prompt": prompt,
    }


#: Each task with the taps for a right answer and for a wrong one. A word in quotes is typed.
TASKS = [
    ({"text": "3 − 5,5", "answer": "−2,5"}, "key-minus key-2 key-mark key-5 check", "key-2 check"),
    (
        {"text": "Skróć 6/4", "answer": "1 1/2"},
        "key-1 key-space key-1 key-slash key-2 check",
        "key-6 key-slash key-4 check",
    ),
    (
        drawn("clock 3:30", "3:30, wpół do czwartej", "what_time"),
        "key-1 key-5 key-mark key-3 key-0 check",
        "key-4 check",
    ),
    (drawn("🐢", "żółw", "what_is_it"), "'zolw' check 'Żółw' check", "'zolw' check check"),
    (
        drawn("coins 50gr 20gr", "70 gr / 0,70 zł", "how_much_money"),
        "key-7 key-0 unit-1 check",
        "key-7 key-0 unit-0 check",
    ),
    (
        {"text": "Stolica Polski?", "answer": "Warszawa", "choices": ["Kraków", "Warszawa"]},
        "choice-1",
        "choice-0",
    ),
    (
        {"text": "Parzyste?", "answer": "2; 4", "choices": ["2", "3", "4"]},
        "choice-0 check choice-2 check",
        "choice-0 choice-1 check",
    ),
    ({"text": "Dlaczego pada?", "answer": "Para się skrapla."}, "reveal right", "reveal wrong-answer"),
    ({"text": "cat", "answer": "kot"}, "'kot' check", "'pies' check"),
]
SAVED = "JSON.parse(localStorage.getItem(`boardgen-game-${kit.id}`))"


def started(opened, marking="typed", device=PHONE):
    """One player, who always throws 1 and so meets each task in turn."""
    tasks = [task | {"square": square} for square, (task, _, _) in enumerate(TASKS, 1)]
    board = {"squares": 12, "players": 1, "ladders": [], "snakes": [], "tasks": tasks}
    page = opened(device, board=as_file(board), lang="pl", theme="plain")
    page.click("#start")
    change(page, marking=marking)
    return page


def change(page, **changes):
    changed = f"JSON.stringify({{ ...{SAVED}, ...{json.dumps(changes)} }})"
    page.evaluate(f"localStorage.setItem(`boardgen-game-${{kit.id}}`, {changed})")
    page.reload()


def card_on(page, square, **changes):
    change(page, places=[[square - 1]], turn=None, done=[], log=[], **changes)
    page.click("#roll")


def logged(page):
    return [(entry["right"], entry["given"]) for entry in page.evaluate(SAVED)["log"]]


def listed_answer(page):
    """What the results say was given, and who marked it if the game did not."""
    page.click("#new-game")
    page.click("#show-results")
    return page.locator("#results-0 td.given > *").all_text_contents()


def tap(page, steps):
    for step in steps.split():
        if step.startswith("'"):
            page.fill("#typed", step.strip("'"))
        else:
            expect(page.locator(f"#{step}")).to_be_in_viewport(ratio=1)
            page.tap(f"#{step}")


def test_whole_games_by_touch_with_right_and_wrong_answers_of_each_kind(opened):
    page = started(opened)
    start = page.evaluate(SAVED)
    given = {
        True: ["−2,5", "1 1/2", "15:30", "Żółw", "70 gr", "Warszawa", "2; 4", None, "kot"],
        False: ["2", "6/4", "4", "zolw", "70 zł", "Kraków", "2; 3", None, "pies"],
    }
    met = set()
    # Missed tasks come back in place of every other new one, so a second game starts a square on.
    for knows_all, first in ((True, 0), (False, 0), (False, 1)):
        change(page, **start | {"places": [[first]]})
        wanted, asked = [], []
        for _ in TASKS[first:]:
            tap(page, "roll")
            at = page.evaluate(SAVED)["turn"]["cards"][0]["from"] - 1
            (task, right, wrong), is_right = TASKS[at], knows_all or at in asked
            tap(page, right if is_right else wrong)
            if "reveal" not in right:
                expect(page.locator("#verdict")).to_have_text("✓ Dobrze!" if is_right else "✗ Nie tym razem.")
                expect(page.locator("#answer")).to_have_text([] if is_right else [task["answer"]])
                tap(page, "next")
            asked.append(at)
            wanted.append((is_right, given[is_right][at]))
            met.add((at, is_right))
        tap(page, "roll roll roll")
        expect(page.locator("#winner")).to_be_visible()
        assert logged(page) == wanted
    assert len(met) == 2 * len(TASKS)


def test_a_real_keyboard_types_and_a_mark_can_be_overruled(opened):
    page = started(opened, device=None)
    card_on(page, 2)
    page.keyboard.type("3/\n")
    expect(page.locator("#mark")).to_have_text("Najpierw wpisz całą odpowiedź.")
    page.keyboard.type("55")
    page.keyboard.press("Backspace")
    page.reload()
    page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_have_text("1 1/2")
    page.click("#overrule")
    page.click("#next")
    assert logged(page) == [(True, "3/5")]
    assert listed_answer(page) == ["3/5", "ocena zmieniona"]


def test_an_answer_in_doubt_is_shown_beside_the_right_one_for_a_person(opened):
    page = started(opened)
    card_on(page, 9)
    page.fill("#typed", "mały kot")
    tap(page, "check")
    expect(page.locator("#given, #answer")).to_contain_text(["mały kot", "kot"])
    tap(page, "right")
    assert logged(page) == [(True, "mały kot")]
    assert listed_answer(page) == ["mały kot", load_wording("pl")("player.by_person")]


def test_pressing_enter_again_and_again_answers_nothing(opened):
    page = started(opened, device=None)
    for marking, squares in (("typed", (1, 4, 6, 7, 8)), ("picked", (1, 4))):
        for square in squares:
            card_on(page, square, marking=marking)
            for _ in range(4):
                page.keyboard.press("Enter")
            assert (logged(page), page.locator("#verdict").count()) == ([], 0)


def test_picks_keep_their_order_over_a_reload(opened):
    page = started(opened, "picked")
    card_on(page, 3)
    offered = page.locator("[id^=choice-]").all_inner_texts()
    page.reload()
    expect(page.locator("[id^=choice-]")).to_have_text(offered)
    tap(page, f"choice-{offered.index('3:30')} next")
    assert (len(offered), logged(page)) == (4, [(True, "3:30")])


def test_a_second_tap_finds_no_button_under_the_finger(opened):
    page = started(opened)
    # Both taps are in one script, so no time passes between them.
    twice = """(button) => {
        const box = button.getBoundingClientRect();
        const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
        button.dispatchEvent(new MouseEvent("click", { clientX, clientY, detail: 1, bubbles: true }));
        return document.elementFromPoint(clientX, clientY).className;
    }"""
    for square, marking, before, button in (
        (8, "person", "", "reveal"),
        (8, "typed", "", "reveal"),
        (1, "typed", "key-1", "check"),
        (6, "typed", "", "choice-0"),
        (6, "typed", "choice-0", "next"),
    ):
        card_on(page, square, marking=marking)
        tap(page, before)
        assert page.locator(f"#{button}").evaluate(twice) == "tap-cover"
