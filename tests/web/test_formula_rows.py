"""Formulas in the designer's task table."""

import base64

import pytest
from fastapi.testclient import TestClient

from boardgen._server.app import create_app
from tests.support.making import SAMPLES


@pytest.fixture(scope="module")
def post():
    client = TestClient(create_app(), base_url="http://localhost")
    return lambda route, body: client.post(f"/page/{route}?language=en", json=body).json()


def test_a_stored_row_stays_text_until_it_is_changed(post):
    data = base64.b64encode((SAMPLES / "boards" / "format-2-dollars.json").read_bytes()).decode()
    form = post("read/board", {"file": {"name": "mine.json", "data": data}, "form": {}})["form"]
    assert post("game", form)["formulas"] == []
    form["rows"][0]["text"] = "Double $y^2$"
    assert [each["label"] for each in post("game", form)["formulas"]] == ["y^2"]


def test_a_typed_formula_that_cannot_be_set_marks_its_cell(post):
    form = {"view": "lesson", "rows": [{"id": 7, "text": "Half", "answer": r"$\fraq{1}{2}$"}]}
    shown = str(post("show", form))
    assert "row-7-answer" in shown and "fraq is not supported" in shown
