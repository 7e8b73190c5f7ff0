"""A seeded walk over the controls. Each download is compared with what the API makes of the form on screen."""

import json
import random
import zipfile

import pytest
from playwright.sync_api import expect

import boardgen
from boardgen._markings.catalogue import kinds, texts_of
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
    "play_for": ["", "", "15"],
    "group_names": ["", "", "Owls, Foxes"],
    "min_text": ["", "", "11"],
    "names": ["", "", "Zosia, Jan"],
}
CHOSEN = {
    "size": ["A4", "A3"],
    "lang": ["en", "pl", "de"],
    "rules": ["classic", "bounce", "exact"],
    "wrong": ["stay", "gate"],
    "task_lang": ["", "en", "fi"],
    "language": ["en", "pl", "fi"],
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
    *("#one_file", "#no_rules", "#open-gallery"),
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
    if name == "#open-gallery":
        user.choose("#gallery-language", dice.choice(CHOSEN["language"]))
        user.press(dice.choice(["#gallery-quick", "#gallery-colouring", "#gallery-cancel"]))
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
    options = {} if "names" in shown else {"players": 4}
    options |= {name: value for name, value in shown.items() if name in fields}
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
            user.fill_in(squares=20, players="", teams="", within="", snakes="", play_for="")
            user.fill_in(
                **{name: "" for name in ("names", "group_names", "min_text") if user(f"#{name}").count()}
            )
            continue
        if len(user.downloads) == before:
            user.page.wait_for_event("download")
        assert len(user.downloads) == before + 1, options
        path, given = user.downloads[-1].path(), given + 1
        main = wanted.files[0]
        data = zipfile.ZipFile(path).read(main.name) if zipfile.is_zipfile(path) else path.read_bytes()
        assert data == main.data, options
        user.settle()
        assert user("#surface").get_attribute("data-board") == json.loads(wanted.board.data)["id"]
    assert given >= 2


TABLE = """() => [...document.querySelectorAll("li.task-row")].map((row) => {
    const of = (selector) => [...row.querySelectorAll(selector)];
    const choices = of(".answer-choices input:not([type])").map(({ value }) => value);
    const ticked = choices.filter((_, index) => of("[type=checkbox]")[index]?.checked);
    const answer = choices.length ? ticked.filter(Boolean).join("; ") : of(".answer textarea")[0].value;
    const [text, kind, pin] = [".text textarea", ".kind", ".square input"].map((selector) => of(selector)[0].value);
    return { text, kind, pin, answer, choices: choices.filter(Boolean) };
})"""
LESSON_STEPS = ["pin", "kind", "kind", "tick", "paste", "sheets", "jump", "shuffle", "language", "undo"]


def lesson_step(user, dice, kind):
    row = f"#{dice.choice(user('li.task-row').evaluate_all('(all) => all.slice(0, 3).map(({ id }) => id)'))}"
    word = f"w{dice.randrange(1000)}"
    if kind == "pin":
        user.type(f"{row}-pin", dice.choice(["", "2", "7", "12"]))
    elif kind == "kind":
        user.choose(f"{row}-kind", dice.choice(["question", "choice", "poll", "movement"]))
    elif kind == "tick" and user(f"{row}-choice-1-right").count():
        user.type(f"{row}-choice-1", word)
        user.press(f"{row}-choice-0-right")
    elif kind == "paste":
        user.paste(f"{row}-text", f"{word} a\n{word} b")
        user.press(dice.choice(["#answer-each_line", "#answer-one_box", "#question-cancel"]))
    elif kind == "sheets":
        user.upload_together(
            "#tasks-file", {f"{n}.csv": f"task;answer\n{word} {n};{n}".encode() for n in "12"}
        )
        user.press("#answer-add")
    elif kind == "jump" and user("#remove-jump-1").count():
        user.press("#remove-jump-1")
    elif kind == "shuffle":
        user.press("#another")
        if user("#question").count():
            user.press("#answer-go_on")
    elif kind == "language":
        user.choose("#language", dice.choice(CHOSEN["language"]))
    elif kind == "undo" and user("#undo:not([aria-disabled])").count():
        user.press("#undo")


@pytest.mark.parametrize("seed", range(3))
def test_a_saved_lesson_always_agrees_with_the_table_and_the_board_on_screen(visit, seed):
    user = visit(late_replies=True)
    dice, given = random.Random(seed), 0
    user.lesson("task;answer\n1 + 1;2\n2 + 2;4\n3 + 3;6\n", squares=25)
    user.press("#edit")
    user.page.evaluate("async () => void ((await import('./static/work.js')).work.past = [])")
    steps = dice.sample(LESSON_STEPS * 2, 2 * len(LESSON_STEPS))
    for start in range(0, len(steps), 4):
        for kind in steps[start : start + 4]:
            lesson_step(user, dice, kind)
            user.settle()
            while user("#alerts .error").count():
                user.press("#undo")
                user.settle()
        rows, saved = user.page.evaluate(TABLE), user.saved()
        assert user.board_id() == saved["id"]
        told = {(task["text"], task.get("answer") or "", *task.get("choices", ())) for task in saved["tasks"]}
        assert told == {(row["text"], row["answer"], *row["choices"]) for row in rows}
        assert all(row["answer"] for row in rows if row["kind"] == "choice")
        on = {str(task["square"]): task["text"] for task in saved["tasks"]}
        assert all(on[row["pin"]] == row["text"] for row in rows if row["pin"])
        shown = user("[data-jump]").evaluate_all("(all) => all.map((each) => each.dataset.jump)")
        assert sorted(shown) == sorted(f"{start}-{end}" for start, end in saved["ladders"] + saved["snakes"])
        given += len(rows) > 3
    assert given


ROWS = """() => [...document.querySelectorAll(".game-row")].map((row) => ({
    name: row.ariaLabel.replace(/ \\d+$/, ""),
    ...Object.fromEntries([...row.querySelectorAll("input")].map((each) => [each.id.split("-").at(-1), each.value])),
}))"""


def yard_step(user, dice):
    def any_of(selector):
        ids = user(selector).evaluate_all("(all) => all.map((each) => each.id)")
        return f"#{dice.choice(ids)}" if ids else None

    kind = dice.choice(["add", "add", "remove", "width", "colours", "move", "move", "north", "other"])
    if kind == "add" and user(".game-row").count() < 3:
        user.press(any_of("button.tile:not([aria-disabled])"))
    elif kind == "remove" and (target := any_of(".game-row .remove")):
        user.press(target)
    elif kind == "width" and (target := any_of(".game-row [id$=-width]")):
        user.type(target, dice.choice(["", "3", "2,5", "120cm"]))
    elif kind == "colours" and (target := any_of(".game-row [id$=-colours]")):
        user.type(target, dice.choice(["", "4005, 2004, 9016"]))
    elif kind == "move":
        user.settle()
        if target := any_of(".piece, .knob"):
            user(target).press(dice.choice(["ArrowLeft", "ArrowUp"]))
    elif kind == "north" and user("#site-north").count():
        user.type("#site-north", dice.choice(["", "30", "-90"]))
    elif kind == "other" and (target := any_of("#undo:not([aria-disabled]), #arrange:not([aria-disabled])")):
        user.press(target)


def yard_asked(user):
    """As a site file with a table for each row, which is not how the page sends them."""
    kind_of = {texts_of(kind)["en"].name: kind for kind in kinds()}
    rows, shown = user.page.evaluate(ROWS), user.page.evaluate(ON_SCREEN)
    options, tables = {"players": 4, "squares": 16} if "squares" in shown else {}, []
    for row in rows:
        table = {"kind": kind_of[row["name"]]} | {
            key: row[key] for key in ("colours", "turn") if row.get(key)
        }
        if table["kind"] == "snakes":
            row |= {part: shown.get(f"site-{part}") for part in ("x", "y")}
            table |= {"turn": shown["site-turn"]} if "site-turn" in shown else {}
        if row.get("width"):
            table["width"] = row["width"] + ("" if row["width"].endswith("m") else "m")
        tables.append(table | ({"centre": [row["x"], row["y"]]} if row.get("x") else {}))
    site = {"width": 22, "depth": 16, "marking": tables}
    if "site-north" in shown:
        site["north"] = f"{float(shown['site-north']) % 360:g} anticlockwise"
    markings = ",".join(each["kind"] for each in tables)
    return options | {"markings": markings, "site": boardgen.File("site", json.dumps(site).encode())}


@pytest.mark.parametrize("seed", range(2))
def test_the_kit_always_agrees_with_the_rows(visit, seed):
    user = visit(late_replies=True)
    dice, given = random.Random(seed), 0
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(width=2, site__width=22, site__depth=16)
    user.page.evaluate("async () => void ((await import('./static/work.js')).work.past = [])")
    for _ in range(3):
        for _ in range(5):
            yard_step(user, dice)
        user.settle()
        try:
            wanted = make("yard", **yard_asked(user))
        except boardgen.BoardgenError:
            expect(user("#alerts .error").first).to_be_visible()
            while user("#alerts .error").count():
                user.press("#undo")
                user.settle()
            continue
        kit, given = json.loads(user.kit().read("kit.json")), given + 1
        own = json.loads(next(each.data for each in wanted.files if each.name == "kit.json"))
        assert [kit[key] for key in ("markings", "colours", "days")] == [
            own[key] for key in ("markings", "colours", "days")
        ]
    assert given
