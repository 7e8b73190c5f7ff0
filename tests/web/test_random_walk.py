"""A seeded walk over the controls. Each download is compared with what the API makes of the form on screen."""

import json
import random
import zipfile

import pytest
from playwright.sync_api import expect

import boardgen
from tests.support.making import make

TYPED = {
    "squares": ["16", "20", "25", "36", "5"],
    "players": ["", "2", "3", "25"],
    "title": ["", "Żółw", "<b>2b</b>"],
    "snakes": ["", "1", "2"],
    "seed": ["", "7", "12"],
    "within": ["", "", "12", "1"],
    "turn_seconds": ["", "7,5", "20"],
    "teams": ["", "", "2", "6"],
    "groups": ["", "2"],
    "roll": ["", "1,6m"],
}
CHOSEN = {
    "size": ["A4", "A3"],
    "lang": ["en", "pl", "de"],
    "rules": ["classic", "bounce", "exact"],
    "wrong": ["stay", "gate"],
}
PRESSED = [
    *(
        "#mono",
        "#pack",
        "#every_square",
        "#deck-add",
        "#deck-add",
        "#deck-food",
        "#theme-plain",
        "#theme-sea",
    ),
    *(
        "#shape-trail",
        "#shape-grid",
        "#view-table",
        "#view-lesson",
        "#view-lesson",
        "#view-mat",
        "#another",
        "#undo",
    ),
]
ON_SCREEN = """() => Object.fromEntries([...document.querySelectorAll("#choices :is(input, select)")]
    .filter((each) => !each.disabled && !["file", "range"].includes(each.type))
    .filter((each) => !["radio", "checkbox"].includes(each.type) || each.checked)
    .map((each) => (each.type === "radio" ? each.id.split("-") : [each.id, each.type === "checkbox" || each.value]))
    .filter(([, value]) => value))"""


def step(user, dice):
    """It never waits for a preview. A control that the view lacks is passed over."""
    kind = dice.choice(["type", "type", "choose", "press", "press"])
    name = dice.choice({"type": [*TYPED], "choose": [*CHOSEN], "press": PRESSED}[kind])
    selector = name if kind == "press" else f"#{name}"
    if not user(selector).count() or not user(selector).is_enabled():
        return
    if kind == "press":
        user.press(selector)
    else:
        (user.type if kind == "type" else user.choose)(selector, dice.choice((TYPED | CHOSEN)[name]))
    if name == "#another":
        user.settle()  # Its number is not on screen until then.


def asked(user):
    """The job and its options. Tasks hold in every view, and only the lesson's shows them."""
    view = user("nav [aria-current]").get_attribute("id")
    shown = user.page.evaluate(ON_SCREEN)
    user.press("#view-lesson")
    lesson = user.page.evaluate(ON_SCREEN)
    user.press(f"#{view}")
    decks = user.page.evaluate("async () => (await import('./static/work.js')).work.form.deck").split("+")
    assert {deck.partition(":")[0] for deck in decks if deck} == {
        key[5:] for key in lesson if key in ("deck-add", "deck-food")
    }
    job = "mat" if view == "view-mat" else "pdf"
    fields = getattr(boardgen, f"{job.title()}Request").model_fields
    options = {"players": 4} | {name: value for name, value in shown.items() if name in fields}
    options.pop("picture_rules", None)
    if any(decks):
        options |= {"tasks": "+".join(decks), "task_squares": "all" if "every_square" in lesson else None}
    return job, options


@pytest.mark.parametrize("seed", range(3))
def test_the_download_always_agrees_with_the_form(visit, seed):
    user = visit(late_replies=True)
    dice, given = random.Random(seed), 0
    user.fill_in(squares=20)
    for _ in range(6):
        for _ in range(5):
            step(user, dice)
        before = len(user.downloads)
        user.press("#download")
        job, options = asked(user)
        expect(user("#job")).to_have_count(0)
        try:
            wanted = make(job, **options)
        except boardgen.BoardgenError:
            assert len(user.downloads) == before, options
            user.settle()
            expect(user("#alerts .error").first).to_be_visible()
            user.fill_in(squares=20, players="", teams="", within="", snakes="")
            continue
        user.page.wait_for_timeout(200)
        assert len(user.downloads) == before + 1, options
        path, given = user.downloads[-1].path(), given + 1
        main = wanted.files[0]
        data = zipfile.ZipFile(path).read(main.name) if zipfile.is_zipfile(path) else path.read_bytes()
        assert data == main.data, options
        user.settle()
        assert user("#surface").get_attribute("data-board") == json.loads(wanted.board.data)["id"]
    assert given >= 2
