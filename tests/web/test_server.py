import base64
import io
import json
import socket
import zipfile

import httpx
import pytest
from boardgen._api.jobs.whiteboard import PlayRequest
from fastapi.testclient import TestClient

import boardgen
from boardgen._api.requests import PreviewRequest
from boardgen._server.app import SHARED, create_app
from tests.support.making import ROOT, SAMPLES, as_file, make, picture, refusal, saved_board
from tests.support.serving import served

BOARD = {"squares": 20, "ladders": [[3, 11]], "snakes": [[14, 4]], "players": 2}


@pytest.fixture
def client():
    return TestClient(create_app(), base_url="http://localhost")


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


def test_a_download_is_the_commands_file(client):
    response = client.post("/api/pdf", json={"size": "A3", "seed": 4})
    assert response.content == make("pdf", size="A3", seed=4).files[0].data
    assert response.headers["content-type"] == "application/pdf"


def test_a_long_job_streams_progress_and_then_its_zip(client):
    *steps, last = map(
        json.loads, client.post("/api/yard?progress=true", json={"squares": 16}).text.splitlines()
    )
    done = [step["done"] for step in steps]
    assert len(done) > 4
    assert done == sorted(done)
    assert (
        "stencils/digit-8.dxf"
        in zipfile.ZipFile(io.BytesIO(base64.b64decode(last["file"]["data"]))).namelist()
    )


def test_a_job_past_its_time_is_stopped():
    client = TestClient(create_app(most_seconds=0.05), base_url="http://localhost")
    assert "stopped after" in client.post("/api/yard", json={}).json()["error"]


def test_errors_are_the_commands_words_with_their_field(client):
    for route in ("preview", "pdf"):
        response = client.post(f"/api/{route}", json={"squares": 5})
        refused = response.json()
        assert response.status_code == 422
        assert (refused["error"], refused["field"]) == (refusal("pdf", squares=5), "squares")
        assert {"key", "values"} <= refused.keys()


def file_options():
    for route, model in (
        ("preview", PreviewRequest),
        ("yard-preview", boardgen.YardRequest),
        ("play", PlayRequest),
    ):
        for name, schema in model.model_json_schema()["properties"].items():
            if '"format": "file"' in json.dumps(schema):
                yield route, name


@pytest.mark.parametrize(("route", "name"), list(file_options()))
def test_no_option_can_name_a_path(client, monkeypatch, route, name):
    monkeypatch.chdir(SAMPLES / "boards")
    for path in (str(ROOT / "templates/themes/night/theme.toml"), "wall.json", "yard+../boards/wall.json"):
        assert "pload a file" in client.post(f"/api/{route}", json={name: path}).json()["error"]
        assert "unknown key" in client.post(f"/api/{route}", json={name.upper(): path}).json()["error"]
    assert client.post(f"/api/{route}", json={name: {"path": "wall.json", "data": 1}}).status_code == 422


def test_an_upload_cannot_name_a_picture_on_the_server(client, tmp_path):
    (tmp_path / "secret.png").write_bytes(picture())
    sheet = upload("s.csv", f"task;picture\nLook;{tmp_path / 'secret.png'}".encode())
    assert "not sent" in client.post("/api/preview", json={"tasks": sheet}).json()["error"]
    assert (
        client.get("/api/catalogue", params={"lang": str(ROOT / "templates/languages/pl.toml")}).status_code
        == 422
    )


def test_the_host_header_is_checked_on_loopback_only(client, monkeypatch):
    assert client.get("/", headers={"Host": "school.test"}).status_code == 400
    assert client.get("/", headers={"Host": "[::1]:8000"}).status_code == 200
    monkeypatch.setenv(SHARED, "1")
    assert TestClient(create_app(), base_url="http://school.test").get("/").status_code == 200


def test_limits(client):
    json_type = {"Content-Type": "application/json"}
    assert client.post("/api/preview", content=b" " * 60_000_001, headers=json_type).status_code == 413
    assert (
        client.post(
            "/api/preview", content=(b" " * 1_000_000 for _ in range(61)), headers=json_type
        ).status_code
        == 413
    )
    assert client.post("/api/preview", content=b"[" * 100_000, headers=json_type).status_code == 422
    assert client.post("/api/preview", content=b"{}").status_code == 415
    assert "at most" in client.post("/api/simulate", json={"games": 10**9}).json()["error"]


def test_openapi_describes_every_option(client):
    schema = client.get("/openapi.json").json()["paths"]["/api/yard"]["post"]["requestBody"]["content"][
        "application/json"
    ]["schema"]
    assert schema["properties"].keys() == boardgen.YardRequest.model_fields.keys()


def test_a_preview_has_the_checks_figures_and_places_its_conflicts(client):
    crossed = {"squares": 36, "ladders": [[2, 35]], "snakes": [[24, 16]]}
    shown = client.post("/api/preview", json={"board": crossed}).json()
    assert shown["figures"] == make("check", board=as_file(crossed)).as_json()
    assert "crosses" in shown["conflicts"][0]["reason"]
    assert shown["conflicts"][0]["at"] == pytest.approx([1.5, -3], abs=1.2)


def test_play_asks_for_a_pawn_and_an_answer_and_deals_from_the_pile(client):
    tasks = [{"text": "on nine", "square": 9}, {"text": "from the pile"}]
    board = BOARD | {"rules": {"pawns": 2, "wrong": "back"}, "tasks": tasks}

    def step(position, **choice):
        return client.post(
            "/api/play", json={"board": board, "position": position, "roll": 4, **choice}
        ).json()

    position = {"places": [[5, 1], [5, 5]]}
    assert step(position)["pawns"] == [0, 1]
    assert step(position, pawn=0)["cards"][0]["text"] == "on nine"
    after = step(position, pawn=0, right=False)["position"]
    assert (after["places"][0], after["seat"]) == ([5, 1], 1)
    assert step(after)["cards"][0]["text"] == "from the pile"
    assert "another board" in step({"places": [[99, 1], [0, 0]]})["error"]


def test_a_busy_port_gets_a_clear_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = run("serve", "--no-open", "--port", taken.getsockname()[1])
    assert refused.status == 2
    assert "is in use" in refused.err


def test_several_workers_give_the_same_answers():
    with served("--workers", "2") as url:
        ids = {
            httpx.post(f"{url}api/preview", json={}, trust_env=False, timeout=60).json()["board"]["id"]
            for _ in range(4)
        }
    assert ids == {saved_board()["id"]}
