"""A firm's job with several games, from the first offer to a fresh coat."""

import json
import re
from functools import cache

import pytest

import boardgen
from boardgen._api.jobs.yard_options import yard_games
from boardgen._api.jobs.yard_survey import work_out
from boardgen._api.reuse import settings_of, with_reused
from boardgen._common.wording import load_wording
from tests.support.making import ROOT, as_file, by_name
from tests.support.pdf_reading import Pdf
from tests.support.yard_kits import quote_files_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'
DISC = '<circle cx="50" cy="65" r="30" fill="red" stroke="#000" stroke-width="2"/>'
TABLES = "width = 13\ndepth = 9\n" + "".join(
    f'[[marking]]\nkind = "{kind}"\n' for kind in ("snakes", "hopscotch", "target")
)
YARDS = {
    "tables": {"site": as_file(TABLES, "site.toml")},
    "list": {"area": "13x9m", "markings": "snakes,hopscotch:1m,target", "width": "2.5m"},
}


@cache
def first_kit(yard):
    return boardgen.yard(boardgen.YardRequest(squares=25, **YARDS[yard]))


def repaint(board, markings, **options):
    return boardgen.yard(boardgen.YardRequest(board=board, repaint=True, markings=markings, **options))


def places(kit):
    return {each["kind"]: each["footprint_mm"] for each in json.loads(by_name(kit)["kit.json"])["markings"]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("yard", "games"), [("tables", "snakes"), ("tables", "target,hopscotch"), ("list", "hopscotch")]
)
def test_games_that_are_repainted_by_themselves_lie_where_they_were_painted(yard, games):
    first = first_kit(yard)
    again = repaint(first.board, games)
    assert places(again) == {kind: places(first)[kind] for kind in games.split(",")}
    assert "left out" not in " ".join(again.warnings)
    whole = work_out(with_reused(boardgen.YardRequest(board=again.board, repaint=True)))
    assert [each.kind for each in whole.project.plots] == [*places(first)]


@pytest.mark.slow
def test_a_repaint_of_what_was_never_painted_says_so():
    board = first_kit("list").board
    with pytest.raises(boardgen.BoardgenError, match="keeps the size"):
        repaint(board, "target", width="3m")
    request = boardgen.YardRequest(board=first_kit("tables").board, repaint=True, markings="four-square")
    assert "but not four-square" in " ".join(work_out(with_reused(request)).job.warnings)


@pytest.mark.slow
def test_the_rules_among_other_games_carry_the_name_of_the_design():
    files = by_name(first_kit("list"))
    for name in ("handover.pdf", "plan.pdf"):
        assert set(re.findall(r"(Board|Design)\s[0-9a-f]{6}\b", Pdf(files[name]).text())) == {"Design"}


def test_a_stand_in_board_is_not_used_in_silence():
    def is_told(job, request):
        return "stand-in" in " ".join(job(request).warnings)

    board = boardgen.svg(boardgen.SvgRequest(markings="four-square")).board
    again = boardgen.svg(boardgen.SvgRequest(board=board, reuse=True))
    assert "stand-in" not in " ".join(again.warnings)
    assert is_told(boardgen.new, boardgen.NewRequest(board=again.board))
    real = boardgen.new(boardgen.NewRequest(squares=25)).board
    shared = boardgen.svg(boardgen.SvgRequest(board=real, markings="four-square")).board
    assert not is_told(boardgen.new, boardgen.NewRequest(board=shared))


@pytest.mark.slow
def test_six_games_are_signed_for_under_their_site_drawing():
    games = "hopscotch,target,clock,compass,four-square,snail"
    quote = Pdf(quote_files_of(work_out(boardgen.YardRequest(area="24x16m", markings=games)))["quote.pdf"])
    last = quote.text(len(quote) - 1)
    assert all(each in last for each in ("Where it will lie", "Details", "Colours", "signature"))


@pytest.mark.slow
def test_small_squares_come_with_a_list_that_gives_larger_ones():
    options = {"area": "7x6m", "markings": "snakes,hopscotch:1.1m,hundred-square:3.7m"}
    told = " ".join(work_out(boardgen.YardRequest(**options)).job.warnings)
    side, listed = re.search(
        r"small to stand on\. The squares are (\d+) mm .*? --markings (\S+)\.", told
    ).groups()
    better = work_out(boardgen.YardRequest(**options | {"markings": listed}))
    assert better.project.plots[0].painting.side == int(side)
    assert "small to stand on" not in " ".join(better.job.warnings)


@pytest.mark.slow
def test_a_picture_with_a_long_name_gets_its_kit():
    crest = as_file((ROOT / "tests/samples/crests/shield.svg").read_text(), "w" * 60 + ".svg")
    kit = boardgen.yard(boardgen.YardRequest(markings=["hopscotch", crest], lang="pl"))
    assert f"markings/{'w' * 14}.svg" in by_name(kit)


@pytest.mark.slow
def test_pictures_with_like_names_are_told_apart():
    names = ["logo", "logo", "logo-2", "Oak Road School crest", "Oak Road School motto"]
    files = [as_file(SVG.format(DISC), f"{each}.svg") for each in names]
    games = yard_games(boardgen.YardRequest(markings=files), load_wording("en"))[0]
    assert len({each.name for each in games}) == len(names)
    assert [each.texts.name for each in games] == ["logo", "logo 2", *names[2:]]


@pytest.mark.slow
@pytest.mark.parametrize("stalk", ["", '<path d="M50 36V5" stroke="#000" stroke-width="3"/>'])
def test_dark_details_that_vanish_with_an_outline_are_named(stalk):
    picture = as_file(SVG.format(DISC + stalk), "cherry.svg")
    told = " ".join(work_out(boardgen.YardRequest(markings=[picture])).job.warnings)
    assert ("will not show" in told) == bool(stalk)


def test_a_listed_picture_is_saved_from_beside_its_site(tmp_path):
    (tmp_path / "crest.svg").write_text(SVG.format(DISC))
    (site := tmp_path / "site.toml").write_text(TABLES + '[[marking]]\nkind = "crest.svg"\n')
    saved = settings_of(boardgen.YardRequest(site=site, markings="target,crest.svg"))[0]
    assert saved["markings"] == ["target", {"name": "crest.svg", "text": SVG.format(DISC)}]


@pytest.mark.slow
def test_games_with_no_width_give_way_to_squares_that_can_be_stood_on():
    site = ROOT / "tests/samples/sites/school-yard.toml"
    first = boardgen.yard(boardgen.YardRequest(site=site, markings="snakes,hopscotch,hundred-square"))
    kit = json.loads(by_name(first)["kit.json"])
    assert kit["square_mm"] >= 300 and [each["width_mm"] for each in kit["markings"][1:]] == [1100, 3000]
    assert "smaller than usual" in " ".join(first.warnings)
    assert places(boardgen.yard(boardgen.YardRequest(board=first.board, repaint=True))) == places(first)


@pytest.mark.slow
@pytest.mark.parametrize("style", ["lines", "chequer", "full"])
def test_games_are_filled_beside_a_board_that_needs_few_paints(style):
    survey = work_out(
        boardgen.YardRequest(squares=12, snakes=1, ladders=1, style=style, markings="snakes,clock")
    )
    assert "only outlined" not in " ".join(survey.job.warnings)
    assert survey.project.plots[1].painting.painted(stage="fills").area > 2e6
