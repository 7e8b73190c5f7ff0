"""Messages in the routes' replies, with and without the page's language."""

import json
import re
import socket

import pytest
from fastapi.testclient import TestClient

import boardgen
from boardgen._common.messages import LANGUAGES, SLOT, Option, sentences
from boardgen._common.templates import template_names
from boardgen._common.wording import load_wording
from boardgen._http.replies import choice_label, option_label, page_voice
from boardgen._http.schemas import form_fields
from boardgen._http.work import JOBS
from boardgen._server.app import create_app
from boardgen._server.startup import _listen
from tests.support.making import ROOT
from tests.support.serving import upload

MODELS = [getattr(boardgen, f"{job.title()}Request") for job in JOBS]
CROSSED = {"squares": 36, "ladders": [[2, 35]], "snakes": [[24, 16]]}
WALLED = {"squares": 20, "snakes": [[head, 2] for head in range(10, 16)]}


@pytest.fixture
def client():
    return TestClient(create_app(), base_url="http://localhost")


def events(client, route, **options):
    return [json.loads(line) for line in client.post(route, json=options).text.splitlines()]


def options_in_sentences():
    for area in (ROOT / "templates" / "messages").glob("*.toml"):
        for versions in sentences(area.stem).values():
            for lang in LANGUAGES:
                for slot in SLOT.finditer(versions[lang]):
                    if slot["option"]:
                        yield slot["option"].replace("-", "_")


def options_in_source():
    for source in (ROOT / "boardgen").rglob("*.py"):
        yield from re.findall(r'\b(?:Option|bad_option)\(\s*"(\w+)"', source.read_text(encoding="utf-8"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_option_and_choice_has_a_plain_name(lang):
    words = load_wording(lang)
    fields = {name: about for model in MODELS for name, about in form_fields(model).items()}
    labels = {
        name: option_label(words, name) for name in {*fields, *options_in_sentences(), *options_in_source()}
    }
    assert [
        name for name, label in labels.items() if not label or re.match("(Or|Albo|Tai) |.*;", label)
    ] == []
    choices = [(name, choice) for name, about in fields.items() for choice in about["choices"] or ()]
    choices += [(name, choice) for name in ("theme", "paint") for choice in template_names(f"{name}s")]
    assert [choice for choice in choices if not choice_label(words, *choice)] == []


def test_an_option_is_named_with_its_choice():
    assert [page_voice(lang).name_option(Option("rules", "exact")) for lang in LANGUAGES] == [
        "“Rules: Exact roll to finish”",
        "„Zasady: Meta dokładnym rzutem”",
        "”Säännöt: Maaliin tasaluvulla”",
    ]


@pytest.mark.parametrize("route", ["/api/pdf", "/page/read/tasks"])
def test_a_refusal_comes_in_the_language_asked_for(client, route):
    response = client.post(f"{route}?language=pl", json={"success": 1.5})
    refused = response.json()
    assert (response.status_code, refused["field"], refused["key"]) == (422, "success", "game.share")
    assert refused["error"] == (
        "„Udział dobrych odpowiedzi”: podaj liczbę większą od 0 i najwyżej 1, np. 0,8 dla 80%, a nie 1,5."
    )
    assert refused["texts"]["en"].startswith("“Share of right answers”: must be above 0")
    assert refused["options"] == ["success"]


def test_the_boards_language_does_not_change_a_refusal(client):
    refused = client.post("/api/new", json={"success": 1.5, "lang": "pl"}).json()
    assert refused["error"].startswith("--success: must be above 0")
    assert "texts" not in refused


def test_the_servers_own_refusals_follow_the_language(client):
    def error(path, **request):
        return client.post(f"/api/{path}?language=fi", **request).json()["error"]

    assert error("new", content=b"{}") == "Lähetä asetukset muodossa application/json."
    assert error("new", json={}, headers={"Host": "school.test"}).startswith("Tämä palvelin vastaa vain")
    assert error("new", json={"board": WALLED}).startswith("pelilauta: Kukaan ei pääse ruutuun 20")
    assert client.post("/api/new?language=xx", json={}).json()["key"] == "web.language"


def test_a_preview_words_and_places_its_conflicts(client):
    file = upload("mine.json", json.dumps(CROSSED).encode())
    form = client.post("/page/read/board", json={"file": file, "form": {}}).json()["form"]
    (english,), (polish,) = (
        client.post(f"/page/show?language={lang}", json=form).json()["board"]["conflicts"]
        for lang in ("en", "pl")
    )
    assert "crosses" in english["reason"]
    assert english["at"] == pytest.approx([1.5, -3], abs=1.2)
    assert polish["key"] == english["key"]
    assert polish["reason"] == polish["texts"]["pl"] != english["reason"]


def test_steps_and_a_trace_come_in_the_language(client):
    *steps, last = events(client, "/api/simulate?progress=true&language=fi", games=2000, trace=True)
    assert {step["step"] for step in steps} == {"Odotetaan", "Pelataan pelejä"}
    assert "Kierros 1" in last["analysis"]["trace"]
    assert "Runda 1" in last["analysis"]["traces"]["pl"]


def test_problems_and_a_files_warnings_come_in_the_language(client):
    checked = client.post("/api/check?language=pl", json={"board": WALLED}).json()
    assert "Nikt nie dojdzie do pola 20" in checked["problems"][0]
    assert [(each["kind"], each["key"]) for each in checked["messages"]] == [("problem", "game.unreachable")]
    file = events(client, "/api/new?progress=true&language=fi", board=CROSSED, seed=5)[-1]["file"]
    assert "”Asettelun numero”" in file["warnings"][0]
    assert [each["text"] for each in file["messages"]] == file["warnings"]


def test_the_port_offered_for_a_busy_one_is_free():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(boardgen.BoardgenError) as first:
            _listen("127.0.0.1", port)
        with _listen("127.0.0.1", **first.value.message.advice[0]):
            with pytest.raises(boardgen.BoardgenError) as second:
                _listen("127.0.0.1", port)
            _listen("127.0.0.1", **second.value.message.advice[0]).close()
