"""A yard's games in the form, without a browser."""

import base64
import json
from xml.etree import ElementTree

import pytest
from fastapi.testclient import TestClient

from boardgen._common.files import File
from boardgen._designer.form import Form, read_form
from boardgen._designer.form_to_request import to_request
from boardgen._designer.opened_games import with_site
from boardgen._designer.preview_pictures import download_pdfs, page_preview
from boardgen._designer.saved_designs import opened, saved_design
from boardgen._ground import MOST_MARKINGS
from boardgen._ground.site.site_reader import read_site
from boardgen._markings.catalogue import kinds
from boardgen._server.app import create_app
from tests.support.making import SAMPLES, make

CREST = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    b'<path d="M10 10H90V55L50 95L10 55Z" fill="#cc0605"/><circle cx="50" cy="42" r="20" fill="#fad201"/></svg>'
)
SITE = b"""width = 20
depth = 14
north = "left"
[[marking]]
kind = "hopscotch"
width = 1.2
centre = [4, 7]
turn = 0
colours = "3020,1023"
[[marking]]
kind = "art/Crest.svg"
corner_a = [14, 8]
turn = 0
[[marking]]
kind = "snakes"
width = 2
centre = [9, 5]
start = "bottom"
"""


@pytest.fixture
def client():
    return TestClient(create_app(), base_url="http://localhost")


def yard(*rows, **more):
    games = [{"id": number} | row for number, row in enumerate(rows)]
    return read_form({"view": "yard", "values": {"shared": {"squares": "16"}}, "games": games} | more)


def fields_at_fault(form):
    return [each.field for each in to_request(form).faults]


@pytest.mark.slow
@pytest.mark.parametrize("kind", kinds()[1:])
def test_each_game_is_offered_with_a_name_and_a_picture(client, kind):
    languages = client.get("/page/offers").json()["languages"]
    assert len({each["games"][kind] for each in languages.values()}) > 1
    drawing = ElementTree.fromstring(client.get("/page/game-picture", params={"kind": kind}).content)
    assert len({each.get("fill") for each in drawing.iter()} - {None}) > 2


def test_no_row_can_name_a_path(client, tmp_path):
    (path := tmp_path / "crest.svg").write_bytes(CREST)
    for row in ({"kind": str(path)}, {"kind": "svg", "file_name": str(path)}):
        assert fields_at_fault(yard(row)) == ["game-0-file"]
        assert fields_at_fault(read_form({"view": "mat", "mat_game": row | {"id": 0}})) == ["game-0-file"]
    assert (
        to_request(read_form({"view": "yard", "values": {"yard": {"markings": str(path)}}})).request.markings
        is None
    )
    assert client.get("/page/game-picture", params={"kind": str(path)}).json()["key"] == "markings.unknown"


def test_each_refused_value_is_marked_in_its_row(client):
    rows = (
        {"kind": "hopscotch", "width": "90"},
        {"kind": "hopscotch", "colours": "mauvish", "x": "2", "turn": "nan"},
    )
    form = yard(*rows, site={"width": "9", "depth": "9"})
    assert fields_at_fault(form) == ["game-0-width", "game-1-colours", "game-1-y", "game-1-turn"]
    assert fields_at_fault(yard()) == ["markings"]
    too_many = [{"id": each, "kind": "hopscotch"} for each in range(MOST_MARKINGS + 1)]
    assert client.post("/page/show", json={"games": too_many}).json()["key"] == "values.too_many"


def test_the_hidden_controls_of_a_removed_board_do_not_count():
    values = {"shared": {"squares": "5"}, "yard": {"width": "wide", "style": "full", "crew": "3"}}
    request = to_request(
        yard({"kind": "hopscotch"}, values=values, deck="food", site={"x": "3"})
    ).valid_request()
    assert (request.width, request.style, request.tasks, request.crew) == (None, "lines", None, 3)


def test_a_site_files_tables_become_rows_and_come_back_the_same():
    file = File("yard.toml", SITE, {"crest.svg": CREST})
    form, warnings = with_site(yard({"kind": "snakes"}), file)
    assert ([row.kind for row in form.games], warnings) == (["hopscotch", "svg", "snakes"], [])
    request = to_request(form).valid_request()
    given, sent = read_site(file), read_site(request.site)
    assert [each.placing for each in given.markings] == [
        *(each.placing for each in sent.markings),
        sent.placing,
    ]
    assert (sent.north, request.width) == (90, "2m")
    assert request.markings[1] == ("hopscotch", "1.2m", "3020,1023")
    assert request.markings[2].source.data == CREST


def test_a_site_file_asks_for_its_picture_and_tells_that_it_replaces_games():
    form, warnings = with_site(yard({"kind": "hopscotch"}), File("yard.toml", SITE))
    assert [each.key for each in warnings] == ["designer.games_replaced"]
    (fault,) = to_request(form).faults
    assert (fault.field, "Crest.svg" in fault.message) == ("game-1-file", True)


def test_a_site_file_with_no_tables_leaves_the_games_and_frees_them():
    form, _ = with_site(
        yard({"kind": "hopscotch", "x": "3", "y": "4"}), File("yard.toml", b"width = 9\ndepth = 9")
    )
    assert [(row.kind, row.x) for row in form.games] == [("hopscotch", "")]


def test_a_saved_design_of_version_3_opens_whole():
    data = (SAMPLES / "designs/version-3.json").read_bytes()
    form, _ = opened(File("design.json", data), Form())
    assert form.model_dump(mode="json") == json.loads(data)["settings"]["designer"]["form"]
    assert base64.b64decode(form.games[1].data) == CREST


def test_a_board_alone_comes_into_a_yard_that_has_none():
    form, _ = opened(File("mine.json", b'{"squares": 16}'), yard({"kind": "hopscotch"}))
    assert [row.kind for row in form.games] == ["snakes", "hopscotch"]


@pytest.mark.slow
def test_a_kits_board_file_brings_its_games():
    def places(made):
        return json.loads(next(each.data for each in made.files if each.name == "kit.json"))["markings"]

    made = make("yard", squares=16, site=File("yard.toml", SITE, {"crest.svg": CREST}))
    for _ in range(2):  # The second kit is the designer's own, with a list beside its site.
        form, _ = opened(made.board, Form())
        request = to_request(form).valid_request()
        again = make("yard", **{name: getattr(request, name) for name in request.model_fields_set})
        assert places(again) == places(made)
        assert [row.colours for row in form.games if row.kind == "hopscotch"] == ["3020,1023"]
        made = again
    assert opened(saved_design(form)[0], Form())[0].games == form.games


def test_a_mats_board_file_brings_its_game():
    form, _ = opened(make("mat", markings="hopscotch:0.5m").board, Form())
    assert (form.view, form.mat_game.kind, form.typed["width"]) == ("mat", "hopscotch", "0.5m")


@pytest.mark.slow
def test_the_pages_of_a_playground_can_be_turned():
    form = read_form({"view": "yard", "games": [{"id": 1, "kind": "hopscotch"}, {"id": 2, "kind": "target"}]})
    pdfs = download_pdfs(form)
    count = page_preview(pdfs, 0)["pages"]
    assert {"plan.pdf", "handover.pdf", "quote.pdf"} <= {
        page_preview(pdfs, page)["file"] for page in range(0, min(count, 40))
    }
