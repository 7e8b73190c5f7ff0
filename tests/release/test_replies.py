"""JSON and routes keep every released key, with its type. Keys may be added."""

import base64
import json

import pytest

from tests.release.calling import LESSON, SMALL, frozen, read_json
from tests.release.replies import broken, command_replies, own_server, route_replies, shape
from tests.support.making import make

COMMANDS, ROUTES = frozen("commands"), frozen("routes")


@pytest.fixture(scope="module")
def commands(tmp_path_factory):
    return command_replies(tmp_path_factory.mktemp("replies"))


@pytest.fixture(scope="module")
def client():
    with own_server() as client:
        yield client


@pytest.fixture(scope="module")
def routes(client):
    return route_replies(client)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_or_file_keeps_its_keys(commands, name):
    assert broken(COMMANDS[name], commands[name]) == {}


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_keeps_its_reply(routes, name):
    assert broken(ROUTES[name], routes[name]) == {}


def test_a_lost_key_or_a_changed_type_is_found_and_a_new_key_is_not():
    promised = shape({"warnings": ["Mind"], "paints": [{"hex": "#fff", "litres": 1}]})
    found = shape({"warnings": [{"key": "mind"}], "paints": [{"litres": 1.5, "ral": "9016"}]})
    assert broken(promised, found) == {"warnings[]": ("text", "object"), "paints[].hex": ("text", None)}


def test_a_download_and_the_end_of_its_progress_stream_are_the_apis_file(client):
    options = {"board": read_json(SMALL), "theme": "night", "size": "A5"}
    wanted = make("pdf", **options | {"board": SMALL}).files[0]
    last = json.loads(client.post("/api/pdf?progress=true", json=options).text.splitlines()[-1])["file"]
    assert (last["name"], base64.b64decode(last["data"])) == (wanted.name, wanted.data)
    assert client.post("/api/pdf", json=options).content == wanted.data


def test_a_released_position_plays_on(client):
    position = {
        "places": [[13], [7], [0]],
        "seat": 0,
        "round": 4,
        "home": [],
        "over": False,
        "done": [14],
        "drawn": 1,
    }
    board = read_json(LESSON)
    step = {"board": board, "position": position, "roll": 1}
    pile = [task["text"] for task in board["tasks"] if not task["square"]]
    assert client.post("/api/play", json=step).json()["cards"][0]["text"] == pile[1]
    for right, square in ((True, 14), (False, 13)):
        after = client.post("/api/play", json=step | {"right": right}).json()["position"]
        assert after.items() >= (position | {"places": [[square], [7], [0]], "seat": 1, "drawn": 2}).items()
