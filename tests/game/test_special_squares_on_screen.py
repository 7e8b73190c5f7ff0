"""Labels and actions on the whiteboard and in the report."""

import base64
import io
import re
from xml.etree import ElementTree

import pytest
from boardgen._api.jobs.whiteboard import PlayRequest, step
from PIL import Image

from boardgen._common.errors import BoardgenError
from tests.support.making import as_file, make
from tests.support.pdf_reading import Pdf

BOARD = {
    "squares": 25,
    "ladders": [[3, 13]],
    "snakes": [[20, 10]],
    "players": 2,
    "tasks": [
        {"text": "You shared", "answer": "A new friend", "kind": "ladder", "square": 3},
        {"text": "Your shoelace is undone", "kind": "action", "effect": "miss a turn", "square": 2},
        {"text": "A tailwind", "kind": "action", "effect": "forward 2", "square": 4},
        {"text": "Name a fruit", "square": 6},
    ],
}


def played(position=None, board=BOARD, **more):
    """By default from the opening position, as the first release wrote it."""
    position = position or {"places": [[0], [0]], "seat": 0, "round": 1, "home": [], "over": False}
    return step(PlayRequest(board=as_file(board), position=position, **more))


def test_a_missed_turn_is_a_step_with_no_roll():
    landed = played(roll=2)
    assert (landed["notice"]["text"], landed["cards"]) == ("Your shoelace is undone", [])
    due = played(landed["position"], roll=1)["position"]
    with pytest.raises(BoardgenError, match="no roll"):
        played(due, roll=3)
    missed = played(due)
    assert missed["roll"] is None
    assert missed["position"] == due | {"seat": 1, "resting": ()}


def test_a_resting_seat_of_another_game_is_refused():
    with pytest.raises(BoardgenError) as refusal:
        played({"places": [[0], [0]], "resting": [2]})
    assert refusal.value.field == "position"


def test_forward_brings_the_task_where_it_arrives():
    moved = played(roll=4)
    assert moved["notice"]["effect"] == {"kind": "move", "squares": 2}
    assert [(card["square"], card["text"]) for card in moved["cards"]] == [(6, "Name a fruit")]


def test_a_label_is_no_card_and_has_its_outcome_only_if_the_jump_is_taken():
    gated = BOARD | {"rules": {"wrong": "gate"}}
    assert [card["text"] for card in played(board=gated, roll=3)["cards"]] == [""]
    notices = [played(board=gated, roll=3, right=right)["notice"] for right in (True, False)]
    assert [(each["text"], each["outcome"]) for each in notices] == [
        ("You shared", "A new friend"),
        ("You shared", None),
    ]


def test_a_card_says_what_type_its_picture_is():
    file = io.BytesIO()
    Image.new("RGB", (40, 30), "red").save(file, "PNG")
    task = {"text": "", "square": 1, "picture": base64.b64encode(file.getvalue()).decode()}
    (card,) = played(board=BOARD | {"tasks": [task]}, roll=1)["cards"]
    shown = Image.open(io.BytesIO(base64.b64decode(card["picture"])))
    assert (card["picture_type"], shown.size) == (shown.get_format_mimetype(), (40, 30))


def test_the_report_weighs_each_action():
    text = " ".join(Pdf(make("check", board=as_file(BOARD), report=True).report.files[0].data).text().split())
    assert re.search(r"2: Miss a turn 0\.19 adds", text)
    assert "4: Forward 2" in text


def test_a_drawing_reaches_the_card_as_svg():
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
    task = {"text": "", "square": 1, "picture": base64.b64encode(drawing).decode()}
    (card,) = played(board=BOARD | {"tasks": [task]}, roll=1)["cards"]
    assert card["picture_type"] == "image/svg+xml"
    assert ElementTree.fromstring(base64.b64decode(card["picture"])).find(".//{*}path") is not None
