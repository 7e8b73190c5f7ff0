import base64
import io
import json
import re
import socket
import zipfile
from contextlib import closing

import httpx
import pytest
from fastapi.testclient import TestClient

import boardgen
from boardgen._http.request_bodies import parse
from boardgen._http.worker_pool import Limits, WorkerPool
from boardgen._server.app import SHARED, WORKER, create_app
from tests.support.making import ROOT, SAMPLES, as_file, by_name, make, picture, refusal, saved_board
from tests.support.serving import served, upload

JOBS = ("new", "pdf", "svg", "mat", "yard", "html", "check", "simulate")
SMALL = {"squares": 12, "ladders": [[2, 9]], "snakes": [[10, 4]]}


@pytest.fixture
def client():
    return TestClient(create_app(), base_url="http://localhost")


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
    with closing(WorkerPool(WORKER, 1, Limits(long_seconds=0.05))) as pool:
        client = TestClient(create_app(pool), base_url="http://localhost")
        assert "stopped after" in client.post("/api/yard", json={}).json()["error"]


def test_errors_are_the_commands_words_with_their_field(client):
    for route in ("/api/pdf", "/page/read/tasks"):
        response = client.post(route, json={"squares": 5})
        refused = response.json()
        assert response.status_code == 422
        assert (refused["error"], refused["field"]) == (refusal("pdf", squares=5), "squares")
        assert {"key", "values"} <= refused.keys()


def documented_options(job):
    """By name: what the manual shows after the flag, such as `FILE` or `free|six`, and the meaning."""
    options = {}
    for section in (ROOT / "docs" / "commands.md").read_text(encoding="utf-8").split("\n## ")[1:]:
        if f"`{job}`" in section.partition("|")[0]:
            for flag, value, meaning in re.findall(
                r"^\| `--([\w-]+)(.*?)` \| (.*?) \|", section, re.MULTILINE
            ):
                options[flag.replace("-", "_")] = value.strip().replace("\\", ""), meaning
    return options


@pytest.mark.parametrize("job", JOBS)
def test_no_option_can_name_a_path(monkeypatch, job):
    """The many cases go straight to the routes' reader."""
    monkeypatch.chdir(SAMPLES / "boards")

    def refused(**options):
        with pytest.raises(boardgen.BoardgenError) as error:
            parse(getattr(boardgen, f"{job.title()}Request"), json.dumps(options).encode())
        return str(error.value)

    names = [name for name, (value, _) in documented_options(job).items() if "FILE" in value]
    assert {"board", "tasks", "lang"} <= set(names)
    for name in names:
        for path in (
            str(ROOT / "templates/themes/night/theme.toml"),
            "wall.json",
            "yard+../boards/wall.json",
        ):
            assert "pload a file" in refused(**{name: path})
            assert "unknown key" in refused(**{name.upper(): path})
        refused(**{name: {"path": "wall.json", "data": 1}})


@pytest.mark.parametrize("route", ["/api/check", "/page/read/tasks"])
def test_a_route_refuses_a_path(client, route):
    response = client.post(route, json={"tasks": str(SAMPLES / "tasks" / "emoji.csv")})
    assert (response.status_code, response.json()["field"]) == (422, "tasks")
    assert "pload a file" in response.json()["error"]


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS)
def test_every_route_gives_what_the_api_gives(client, job):
    response, made = client.post(f"/api/{job}", json={"board": SMALL}), make(job, board=as_file(SMALL))
    if job in ("check", "simulate"):
        assert response.json() == json.loads(json.dumps(made.as_json()))
    elif job in ("mat", "yard"):
        archive = zipfile.ZipFile(io.BytesIO(response.content))
        assert {name: archive.read(name) for name in archive.namelist()} == by_name(made)
    else:
        assert response.content == made.files[0].data
        assert f'filename="{made.files[0].name}"' in response.headers["content-disposition"]


def test_a_report_and_a_starter_are_downloads(client):
    report = client.post("/api/check", json={"board": SMALL, "report": True})
    assert report.content == make("check", board=as_file(SMALL), report=True).report.files[0].data
    assert client.get("/api/templates/deck?lang=fi").content == boardgen.template("deck", "fi").data


def test_an_upload_cannot_name_a_picture_on_the_server(client, tmp_path):
    (tmp_path / "secret.png").write_bytes(picture())
    sheet = upload("s.csv", f"task;picture\nLook;{tmp_path / 'secret.png'}".encode())
    assert "not sent" in client.post("/api/new", json={"tasks": sheet}).json()["error"]
    assert (
        client.get(
            "/api/templates/tasks", params={"lang": str(ROOT / "templates/languages/pl.toml")}
        ).status_code
        == 422
    )


def test_the_host_header_is_checked_on_loopback_only(client, monkeypatch):
    assert client.get("/", headers={"Host": "school.test"}).status_code == 400
    assert client.get("/", headers={"Host": "[::1]:8000"}).status_code == 200
    monkeypatch.setenv(SHARED, "1")
    assert TestClient(create_app(), base_url="http://school.test").get("/").status_code == 200


def test_limits(client):
    json_type = {"Content-Type": "application/json"}
    assert client.post("/api/new", content=b" " * 60_000_001, headers=json_type).status_code == 413
    assert (
        client.post("/api/new", content=(b" " * 1_000_000 for _ in range(61)), headers=json_type).status_code
        == 413
    )
    assert client.post("/api/new", content=b"[" * 100_000, headers=json_type).status_code == 422
    assert client.post("/api/new", content=b"{}").status_code == 415
    assert "at most" in client.post("/api/simulate", json={"games": 10**9}).json()["error"]


@pytest.fixture(scope="module")
def openapi():
    return TestClient(create_app(), base_url="http://localhost").get("/openapi.json").json()


@pytest.mark.parametrize("job", JOBS)
def test_openapi_describes_every_option(openapi, job):
    body = openapi["paths"][f"/api/{job}"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    documented = documented_options(job)
    assert body["properties"].keys() == documented.keys()
    assert "$ref" not in json.dumps(body)
    for name, (value, meaning) in documented.items():
        described = body["properties"][name]
        forms = described.get("anyOf", [described])
        types = {form.get("type") for form in forms} - {"null"}
        assert described["description"].split()[:2] == meaning.split()[:2] or name == "turn_seconds", name
        assert types and None not in types, name
        if "FILE" in value:
            assert any({"name", "data"} <= form.get("properties", {}).keys() for form in forms), name
        elif re.fullmatch(r"[a-z]+(\|[a-z]+)+", value):
            assert forms[0]["enum"] == value.split("|"), name
        elif value in ("N", "M", "S"):
            assert types == {"integer" if value == "N" else "number"}, name
        elif not value or value.startswith(", --no-"):
            assert types == {"boolean"}, name


def test_openapi_describes_a_refusal_as_it_comes(openapi, client):
    refused = client.post("/api/new", json={"squares": 5}).json()
    for job in JOBS:
        schema = openapi["paths"][f"/api/{job}"]["post"]["responses"]["422"]["content"]["application/json"][
            "schema"
        ]
        assert {"error", "field", "key"} <= set(schema.get("required", ())) <= refused.keys()
        assert refused.keys() <= schema["properties"].keys()


def test_a_busy_port_gets_a_clear_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = run("serve", "--no-open", "--port", taken.getsockname()[1])
    assert refused.status == 2
    assert "is in use" in refused.err


@pytest.mark.slow
def test_several_workers_give_the_same_answers():
    with served("--workers", "2") as url:
        ids = {
            httpx.post(f"{url}page/show", json={}, trust_env=False, timeout=60).json()["board"]["id"]
            for _ in range(4)
        }
    assert ids == {saved_board()["id"]}
