"""Actions in the report."""

import re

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


def test_the_report_weighs_each_action():
    text = " ".join(Pdf(make("check", board=as_file(BOARD), report=True).report.files[0].data).text().split())
    assert re.search(r"2: Miss a turn 0\.19 adds", text)
    assert "4: Forward 2" in text
