"""Asking for games: the list, a site's tables, the server, and a board file that keeps them."""

import json
import re

import pytest
from fastapi.testclient import TestClient

import boardgen
from boardgen._api.jobs.wanted_games import listed_games
from boardgen._api.jobs.yard_options import board_wishes, yard_games
from boardgen._common.wording import load_wording
from boardgen._ground.site.site_reader import read_site
from boardgen._markings import catalogue, games
from boardgen._server.app import create_app
from tests.support.making import ROOT, as_file, by_name, make, refusal
from tests.support.pdf_reading import Pdf
from tests.support.serving import upload
from tests.support.svg_reading import Drawing

DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="red"/></svg>'
SITE = "width = 20\ndepth = 14\n"


def asked(**options):
    found, warnings = yard_games(boardgen.YardRequest(**options), load_wording("en"))
    return [(each.name, each.width) for each in found], " ".join(warnings)


def site(*tables, **attachments):
    return as_file(SITE + "".join(f"[[marking]]\n{each}\n" for each in tables), "site.toml", **attachments)


@pytest.mark.parametrize(
    "typed",
    [
        "snakes,hopscotch:1.2m,hundred-square",
        " Hopscotch = 1,2 m; SNAKES, hundred square,",
        "hopscotch:120cm,hundred_square,snakes",
        ["snakes", ("hopscotch", "1.2m"), "hundred-square"],
        ("snakes", "hopscotch:1.2m,hundred-square"),
    ],
)
def test_a_list_is_read_as_people_type_it(typed):
    assert asked(markings=typed) == ([("snakes", None), ("hopscotch", 1200), ("hundred-square", None)], "")


def test_with_no_list_the_games_are_the_sites_or_the_board():
    assert asked()[0] == asked(site=site())[0] == [("snakes", None)]
    assert asked(site=site('kind = "clock"', 'kind = "Clock"\nwidth = 3'))[0] == [
        ("clock", None),
        ("clock-2", 3000),
    ]
    with_board = as_file(SITE + '[board]\nturn = 0\n[[marking]]\nkind = "clock"', "site.toml")
    assert asked(site=with_board)[0] == [("snakes", None), ("clock", None)]


def test_the_list_wins_over_the_site_and_says_what_it_leaves_out():
    own = site('kind = "clock"\nwidth = 3', 'kind = "target"', 'kind = "snail"\nwidth = 3')
    found, warning = asked(site=own, markings="snail:2.5m,clock")
    assert found == [("snail", 2500), ("clock", 3000)]
    assert "table for target" in warning


def test_a_table_gives_the_boards_size_place_and_colours():
    own = site('kind = "snakes"\nwidth = 4\ncentre = [9, 7]\ncolours = "9016,1023,3020"')
    wishes = board_wishes(boardgen.YardRequest(site=own))
    assert (wishes.width, wishes.site.placing.at, wishes.artwork.colours) == (
        4000,
        (9000, 7000),
        "9016,1023,3020",
    )
    assert board_wishes(boardgen.YardRequest(site=own, square="30cm")).width is None


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"markings": "hopscoch"}, "Did you mean 'hopscotch'"),
        ({"markings": " , "}, "no game is named"),
        ({"markings": "clock:3"}, "unit"),
        ({"markings": "clock:30m"}, "not 30 m"),
        ({"markings": "clock", "width": "20cm"}, "--width: Sun clock can be from"),
        ({"markings": "clock,target", "width": "3m"}, "its own width"),
        ({"markings": "snakes,snakes"}, "one board"),
        ({"markings": "clock," * 13}, "at most 12 games, not 13"),
        ({"markings": ["clock"] * 100_000}, "at most 12 games"),
        ({"markings": "missing.svg"}, "missing.svg"),
        ({"site": site('kind = "clok"')}, "site.toml.*'clock'"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(options, told):
    assert re.search(told, refusal("yard", **options))


def test_a_pictures_name_never_passes_for_a_part_of_the_board():
    names = ["Herb Szkoły 3.svg", "number.svg", "校章.svg", "7.svg", "clock.svg"]
    found = [name for name, _ in asked(markings=["clock", *(as_file(DISC, each) for each in names)])[0]]
    assert found == ["clock", "herb-szkoly-3", "picture-number", "picture", "picture-7", "picture-clock"]


def test_options_of_the_board_are_named_where_there_is_none():
    made = make("yard", markings="hopscotch", style="full", tasks="animals", width="1.2m")
    assert any("--tasks and --style" in each for each in made.warnings)
    assert "cards.pdf" not in by_name(made)
    assert not any("minutes" in each for each in made.notes)
    assert made.board.name != make("new").board.name


@pytest.mark.slow
@pytest.mark.parametrize("way", ["list", "site"])
def test_a_board_file_alone_makes_the_same_yard_again(run, tmp_path, way):
    (tmp_path / "job").mkdir()
    (tmp_path / "job" / "crest.svg").write_text(DISC)
    tables = '[[marking]]\nkind = "target"\n[[marking]]\nkind = "crest.svg"\nwidth = 1.5\n'
    (tmp_path / "job" / "site.toml").write_text(SITE + tables)
    flags = ["--markings", "target,job/crest.svg:1.5m"] if way == "list" else ["--site", "job/site.toml"]
    saved = (tmp_path / run("yard", *flags, "-o", "first", "--json").json["board"]).read_bytes()
    assert b"job/" not in saved
    first = (tmp_path / "first" / "board.svg").read_bytes()
    (tmp_path / "job" / "crest.svg").unlink()
    for again in ("reuse", "repaint"):
        assert by_name(make("yard", board=as_file(saved), **{again: True}))["board.svg"] == first


def test_a_strangers_board_file_reads_no_picture_from_the_disk(run, tmp_path):
    (tmp_path / "mine.svg").write_text(DISC)
    board = {"squares": 16, "settings": {"svg": {"markings": [str(tmp_path / "mine.svg")]}}}
    assert "upload" in refusal("svg", board=as_file(board), reuse=True).lower()


@pytest.mark.slow
def test_the_server_takes_an_upload_and_never_a_path(tmp_path):
    (path := tmp_path / "mine.svg").write_text(DISC)
    client = TestClient(create_app(), base_url="http://localhost")
    for named in (str(path), [str(path)], f"clock,{path}:2m", [[str(path), "2m"]]):
        reply = client.post("/api/svg", json={"markings": named})
        assert (reply.status_code, reply.json()["field"]) == (422, "markings")
    sent = upload("site.toml", f'{SITE}[[marking]]\nkind = "{path}"'.encode())
    assert client.post("/api/yard", json={"site": sent}).status_code == 422
    reply = client.post("/api/svg", json={"markings": [upload("mine.svg", DISC.encode()) | {"width": "1m"}]})
    assert reply.status_code == 200


def test_a_new_file_is_found_unasked(tmp_path, monkeypatch):
    source = (ROOT / "boardgen" / "_markings" / "games" / "target.py").read_text("utf-8")
    (tmp_path / "bean_bags.py").write_text(source, "utf-8")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    assert "bean-bags" in [each["name"] for each in boardgen.catalogue()["markings"]]
    assert Drawing(make("svg", markings="bean bags").files[0].data).names("bean-bags-number")


def test_the_ground_names_no_game():
    names = "|".join(
        kind.replace("-", "[-_ ]") for kind in catalogue.kinds() if kind not in ("clock", "target")
    )
    for path in (ROOT / "boardgen" / "_ground").rglob("*.py"):
        assert not re.search(rf"""["'](?:{names})["']""", path.read_text("utf-8")), path


@pytest.mark.slow
def test_a_language_of_ones_own_paints_its_alphabet_and_is_told_of_english_texts():
    own = as_file('[language]\ncode = "et"\nalphabet = "ABDEFGHIJKLMNOPRSŠZŽTUVÕÄÖÜ"', "et.toml")
    made = make("yard", markings="alphabet", lang=own)
    files = by_name(made)
    assert len(Drawing(files["board.svg"]).names("alphabet-letter")) == 27
    assert any("described in English" in each for each in made.warnings)
    assert json.loads(files["kit.json"])["markings"][0]["kind"] == "alphabet"
    assert Pdf(files["handover.pdf"]).text()


def test_a_picture_from_another_folder_is_not_swapped_for_the_sites(tmp_path):
    (tmp_path / "crest.svg").write_text(DISC.replace("red", "blue"))
    own = read_site(site('kind = "art/crest.svg"\ncentre = [5, 5]', **{"crest.svg": DISC.encode()}))
    for typed, colour in (
        ("Crest.svg", b"red"),
        ("art/crest.svg", b"red"),
        (tmp_path / "crest.svg", b"blue"),
    ):
        (table,), _ = listed_games(boardgen.YardRequest(markings=typed).markings, own)
        assert colour in table.picture.data and table.placing.at == (5000, 5000)
