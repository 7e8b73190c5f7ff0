"""Files saved by release 2 open whole."""

import json

import numpy as np
import pytest
from fastapi.testclient import TestClient

from boardgen._server.app import create_app
from tests.release.stored import RELEASE_2, read_json
from tests.support.making import by_name, make, saved_board
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.serving import upload


@pytest.mark.parametrize("name", ["lesson", "yard", "design"])
def test_saved_again_a_board_keeps_its_id_and_every_value(name):
    old, new = read_json(RELEASE_2 / f"{name}.json"), saved_board(board=RELEASE_2 / f"{name}.json")
    kept = old.keys() - {"settings", "checksum"}
    assert {key: new.get(key) for key in kept} == {key: old[key] for key in kept}


@pytest.mark.slow
def test_a_lesson_is_printed_with_its_settings_and_tasks():
    saved = read_json(RELEASE_2 / "lesson.json")
    page = Pdf(make("pdf", board=RELEASE_2 / "lesson.json", reuse=True).files[0].data)
    assert sorted(page.size()) == pytest.approx([297, 420], abs=0.01)
    texts = ["Sums", saved["id"], *(task["text"] for task in saved["tasks"] if task["square"])]
    assert [text for text in texts if squeezed(text) not in squeezed(page.text())] == []


def test_a_yard_is_planned_with_its_settings_at_its_place_in_the_site():
    files = by_name(make("yard", board=RELEASE_2 / "yard.json", reuse=True))
    kit = json.loads(files["kit.json"])
    assert [kit[key] for key in ("board", "width_mm", "style", "crew")] == ["0b976a", 3000, "chequer", 3]
    a, b, c, _ = np.array(kit["footprint_mm"])
    assert (a + c) / 2 == pytest.approx([7250, 5000], abs=1)
    assert np.degrees(np.arctan2(*(b - a)[::-1])) == pytest.approx(192.5 - 360, abs=0.1)
    assert "Podwórko" in Pdf(files["plan.pdf"]).text(0)


@pytest.mark.slow
def test_the_starter_site_is_drawn_with_its_names():
    plan = Pdf(make("yard", squares=12, width="2m", site=RELEASE_2 / "site.toml").files[0].data).text()
    assert [
        name for name in ("Example yard", "drain", "sandpit") if squeezed(name) not in squeezed(plan)
    ] == []


def test_a_saved_design_fills_the_form_and_shows_its_board():
    client, path = TestClient(create_app(), base_url="http://localhost"), RELEASE_2 / "design.json"
    opened = client.post(
        "/page/read/board", json={"file": upload(path.name, path.read_bytes()), "form": {}}
    ).json()
    saved = read_json(path)
    kept = saved["settings"]["designer"]["form"]
    assert opened["warnings"] == []
    kept["values"]["shared"] |= {"wrong": "stay", "in_order": True}  # What empty fields meant then.
    kept["site"] |= {"north": ""}
    assert all(opened["form"][part] == kept[part] for part in ("view", "values", "site"))
    assert [(row["text"], row["pin"]) for row in opened["form"]["rows"]] == [("2 + 2", "7"), ("Hop", "")]
    assert client.post("/page/show", json=opened["form"]).json()["board"]["id"] == saved["id"]
