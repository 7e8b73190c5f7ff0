"""The page's routes, with no browser."""

import base64
import json

import pytest
from fastapi.testclient import TestClient

import boardgen
from boardgen._common.templates import template_names
from boardgen._server.app import create_app
from tests.support.making import ROOT, SAMPLES, as_file, make, picture

DESIGN = SAMPLES / "designs" / "version-1.json"
STATIC = ROOT / "boardgen" / "_designer" / "static"
BOARDS = [
    *sorted((SAMPLES / "release-1" / "boards").glob("*.json")),
    *sorted((SAMPLES / "boards").glob("format-*")),
]


@pytest.fixture(scope="module")
def client():
    return TestClient(create_app(), base_url="http://localhost")


def post(client, route, body):
    return client.post(f"/page/{route}?language=en", json=body).json()


def opened(client, data):
    file = {"name": "mine.json", "data": base64.b64encode(data).decode()}
    return post(client, "read/board", {"file": file, "form": {}})


@pytest.mark.parametrize("path", BOARDS, ids=lambda path: path.stem)
def test_a_released_board_opens_as_itself(client, path):
    form = opened(client, path.read_bytes())["form"]
    shown = post(client, "show", form | {"view": "mat", "values": form["values"] | {"mat": {}}})
    assert shown["board"]["id"] == boardgen.Board.read(path).id


def test_a_commands_board_file_brings_its_settings_and_names_what_it_lacks(client):
    options = {
        "squares": 20,
        "title": "Wiosna",
        "theme": "farm",
        "size": "A3",
        "lang": "pl",
        "turn_seconds": 12.5,
    }
    made = make("pdf", logo=as_file(picture(), "logo.png"), **options)
    reply = opened(client, made.board.data)
    assert "“Logo”" in reply["warnings"][0]
    download = client.post("/page/make/view", json=reply["form"])
    assert download.content == make("pdf", **options).files[0].data


def test_a_saved_design_of_version_1_opens_whole(client):
    saved = json.loads(DESIGN.read_bytes())
    form, kept = opened(client, DESIGN.read_bytes())["form"], saved["settings"]["designer"]["form"]
    assert post(client, "show", form)["board"]["id"] == saved["id"]
    assert all(form[part] == kept[part] for part in ("view", "prices"))
    assert (form["site"], [row["kind"] for row in form["games"]]) == (
        kept["site"] | {"north": ""},
        ["snakes"],
    )
    assert form["photo"] == kept["photo"] | {"tie": "", "places": []}
    assert form["values"]["shared"]["title"] == "Klasa 2b"


def test_a_saved_design_of_version_2_opens_whole(client):
    data = DESIGN.with_name("version-2.json").read_bytes()
    saved, form = json.loads(data), opened(client, data)["form"]
    shown = post(client, "show", form)["board"]
    assert (shown["id"], shown["topic"]) == (saved["id"], "Pets")
    assert {row["prompt"] for row in form["rows"]} == {"what_is_it"}
    assert form["values"]["lesson"]["group_names"] == "Sowy, Lisy"
    fixed = post(client, "show", form | {"layout": shown["layout"]})["board"]
    assert (fixed["id"], len(fixed["times"])) == (saved["id"], 2)


def test_commands_take_a_saved_design_and_do_not_pass_its_prices_on():
    made = make("pdf", board=DESIGN, reuse=True)
    assert b"Malex" in DESIGN.read_bytes()
    assert (b"Klasa 2b" in made.board.data, b"Malex" in made.board.data) == (True, False)


def test_a_design_that_was_edited_by_hand_opens_as_it_was_edited(client):
    saved = json.loads(DESIGN.read_bytes())
    form = opened(client, json.dumps(saved | {"snakes": []}).encode())["form"]
    assert post(client, "show", form)["board"]["facts"]["snakes"] == 0


def test_each_refused_value_is_marked(client):
    form = {"view": "yard", "values": {"shared": {"squares": "5", "die": "x"}}, "site": {"width": "wide"}}
    faults = post(client, "show", form | {"rows": [{"id": 4, "answer": "lonely"}]})["faults"]
    assert {each["field"] for each in faults} == {"squares", "die", "site-width", "site-depth", "row-4-text"}


@pytest.mark.parametrize("name", ["theme", "font", "lang", "logo", "background"])
def test_no_field_can_name_a_path(client, name):
    form = {"values": {"shared": {name: str(ROOT / "templates/themes/night/theme.toml")}}}
    assert post(client, "show", form)["faults"][0]["key"].startswith("web.")
    assert post(client, "show", {"deck": str(SAMPLES / "tasks/emoji.csv")})["key"] == "web.choose_or_upload"


@pytest.mark.slow
@pytest.mark.parametrize(
    "shared", [{"squares": "20"}, {"squares": "36", "within": "12"}, {"squares": "49", "players": "2"}]
)
def test_every_time_on_the_slider_can_be_designed(client, shared):
    low, high = post(client, "times", {"values": {"shared": shared}})
    assert low < high
    for minutes in range(low, high + 1):
        make("new", minutes=minutes, **shared)


@pytest.mark.parametrize(
    ("language", "typed"), [("en", "Frog"), ("pl", "żaba"), ("pl", "frog"), ("fi", "sammak"), ("fi", "🐸")]
)
def test_an_emoji_is_found_by_a_word(client, language, typed):
    assert client.get("/page/emoji", params={"language": language, "typed": typed}).json()[0]["emoji"] == "🐸"


def test_all_that_is_offered_has_a_picture_and_a_name(client):
    offers = client.get("/page/offers").json()
    kinds = {
        "theme": template_names("themes"),
        "shape": offers["options"]["shape"]["choices"],
        "gallery": offers["gallery"],
    }
    pictures = {f"{kind}-{name}.webp" for kind, names in kinds.items() for name in names}
    assert {path.name for path in (STATIC / "pictures").iterdir()} == pictures
    for language in offers["languages"].values():
        assert language["words"]["web"]["gallery_names"].keys() == offers["gallery"].keys()
        assert language["words"]["web"]["deck_names"].keys() == {deck["name"] for deck in language["decks"]}


@pytest.mark.parametrize(
    ("table", "key", "squares"),
    [({}, "designer.one_task", 1), ({"make_your_own": True}, "summary.track_alone", 0)],
)
def test_tasks_that_cannot_fill_the_board_are_warned_of(client, table, key, squares):
    values = {"shared": {"squares": "20", "every_square": True}, "table": table}
    board = post(client, "show", {"values": values, "rows": [{"id": 1, "text": "Hop"}]})["board"]
    assert ([each["key"] for each in board["messages"]], board["facts"]["task_squares"]) == ([key], squares)


@pytest.mark.slow
def test_the_slider_spans_every_size_of_board_that_tasks_may_choose(client):
    form = {"view": "lesson", "deck": "add:20", "values": {"shared": {"every_square": True}}}
    assert post(client, "times", form) == [5, 60]
    for minutes in range(5, 61):
        made = make("check", tasks="add:20", minutes=minutes)
        assert made.measured.minutes_mean == pytest.approx(minutes, rel=0.02)
