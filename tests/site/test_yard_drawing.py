"""The site pages of several games, read back from the PDF and followed as a crew would."""

import cmath
import math
import re
from functools import cache

import pytest
import shapely

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.items import Text
from boardgen._export.pdf_writer import write_pdf
from boardgen._ground.plan.site_plan import site_drawing, site_overview
from boardgen._ground.site.arranging.base_lines import base_lines
from tests.support.making import as_file
from tests.support.pdf_reading import Pdf
from tests.support.site_sweep import Case, placed, random_case, rectangle
from tests.support.sweeps import sweep

SLANTED_ELL = [[0, 0], [16, 4], [14.5, 10], [4.5, 7.5], [2.5, 15.5], [-3.5, 14]]
HOPSCOTCH = {"kind": "hopscotch"}
CASES = {
    "slanted": Case(
        SLANTED_ELL, 0.5, [(7, 4, 0.3, 0.3)], [HOPSCOTCH | {"colours": "red,white"}, HOPSCOTCH, HOPSCOTCH]
    ),
    "board": rectangle(8, 6.5, "snakes", HOPSCOTCH | {"width": 0.93}),
    "far": rectangle(70, 45, *["hopscotch"] * 12, north=20),
    "lone": rectangle(9, 8, HOPSCOTCH | {"turn": 25}),
}
NUMBER = r"(-?\d+\.\d\d)"


def site_text(survey):
    flow = Flow(survey.look, "", "")
    site_drawing(flow, survey.project)
    return Pdf(write_pdf(flow.pages(), "", "en")).text().replace("−", "-")


@cache
def drawn(name):
    survey = work_out(CASES[name].request(seed=1) if name in CASES else boardgen.YardRequest(markings=name))
    return survey, site_text(survey)


def printed_lines(text):
    lines = (
        text.partition("The same places again")[2].replace(" [[marking]]\n", "\n[[marking]]\n").splitlines()
    )
    return "\n".join(each for each in map(str.strip, lines) if re.match(r"\[\[marking]]$|\w+ = ", each))


def crossings(one, two, first, second):
    """Of the arcs round two points."""
    apart = abs(two - one)
    angle = math.acos((first**2 + apart**2 - second**2) / (2 * first * apart))
    return [one + (two - one) / apart * cmath.rect(first, side * angle) for side in (1, -1)]


@sweep("name", ["slanted", "board", "far", "hopscotch,hopscotch:1.5m"], quick=[0])
def test_the_printed_measures_lead_to_every_corner(name):
    survey, text = drawn(name)
    flat, plots = " ".join(text.split()), survey.project.plots
    letters = "".join(re.findall("[G-K]", re.search(r"each base line: ([^.]*)", flat)[1]))
    lengths = f" {NUMBER} m" * len(letters)
    xs, ys = (re.search(f"Its {axis} on the site{lengths}", flat).groups() for axis in "xy")
    ends = {letter: complex(float(x), float(y)) for letter, x, y in zip(letters, xs, ys, strict=True)}
    tapes = re.findall(rf"P\d: [^(]*\({NUMBER}; {NUMBER}\){lengths}", flat)
    (one, firsts), (two, seconds) = ((complex(float(x), float(y)), map(float, rest)) for x, y, *rest in tapes)
    for end, first, second in zip(ends.values(), firsts, seconds, strict=True):
        assert min(abs(each - end) for each in crossings(one, two, first, second)) < 0.03
    checks = re.findall(rf"([GHJ])–([HJK]) {NUMBER} m", flat)
    assert len(checks) > 2 if letters[2:] else len(checks) == 1
    assert set("".join(map("".join, re.findall("from (.) towards (.) off", flat)))) == set(letters)
    assert all(abs(abs(ends[start] - ends[end]) - float(far)) < 0.02 for start, end, far in checks)
    for plot in plots:
        row = re.search(
            rf"{plot.title} from (.) towards (.) off the line" + rf" {NUMBER} {NUMBER} (left|right)" * 4, flat
        )
        start, end, *cells = row.groups()
        way = (ends[end] - ends[start]) / abs(ends[end] - ends[start])
        for corner, along, off, side in zip(
            plot.fit.corners, cells[::3], cells[1::3], cells[2::3], strict=True
        ):
            found = ends[start] + way * complex(float(along), float(off) * (1 if side == "left" else -1))
            assert abs(found - complex(*corner) / 1000) < 0.025
    corners = {plot.title: dict(zip("ABCD", plot.fit.corners, strict=True)) for plot in plots}
    title = "|".join(sorted(corners, key=len, reverse=True))
    ties = re.findall(rf"({title}) ({title})" + rf" (.)–(.) {NUMBER} m" * 2, flat)
    assert len(ties) == len(plots) - 1
    for first, second, *cells in ties:
        for start, end, far in (cells[:3], cells[3:]):
            assert math.dist(corners[first][start], corners[second][end]) / 1000 == pytest.approx(
                float(far), abs=0.006
            )


@sweep("name", ["slanted", "board", "lone", "hopscotch,hopscotch:1.5m"], quick=[0])
def test_the_printed_tables_give_the_same_places(name):
    survey, text = drawn(name)
    bare = CASES[name]._replace(tables=[]).text() if name in CASES else ""
    again = placed(
        boardgen.YardRequest(
            site=as_file(f"{bare}\n{printed_lines(text)}", "site.toml"),
            columns=survey.job.board.track.columns,
        )
    )
    assert not again.warnings
    assert [game.colours for game in again.games] == [game.colours for game in survey.games]
    for plot, fit in zip(survey.project.plots, again.fits, strict=True):
        assert max(map(math.dist, plot.fit.corners, fit.corners)) < 0.2


@sweep("seed", range(30), quick=[0, 1])
def test_base_lines_lie_on_open_ground_and_places_can_be_fixed_as_they_are(seed):
    case = random_case(seed)
    case = case._replace(
        tables=[{"kind": each["kind"]} for each in case.tables[: max(2, len(case.tables) // 2)]]
    )
    try:
        found = placed(case.request(columns=10))
    except boardgen.BoardgenError:
        found = placed((case := case._replace(tables=[HOPSCOTCH] * 2, clearance=0)).request())
    site = found.fits[0].site
    for each in map(shapely.LineString, (line.ends for line in base_lines(found.fits).lines)):
        assert site.outline.contains(each)
        assert not any(each.intersects(obstacle.shape) for obstacle in site.obstacles)
    text = "\n".join([case._replace(tables=[]).text(), *(line for fit in found.fits for line in fit.lines)])
    again = placed(boardgen.YardRequest(site=as_file(text, "site.toml"), columns=10))
    assert "placing.short_queue" not in [each.key for each in again.warnings]
    for one, two in zip(found.fits, again.fits, strict=True):
        assert max(map(math.dist, one.corners, two.corners)) < 0.2


def test_the_customers_overview_names_each_game():
    project, look = (survey := drawn("slanted")[0]).project, survey.look
    items = site_overview(project.painting, [], project.fit, look, Box(0, 0, 120, 80), project.plots)
    assert {plot.title for plot in project.plots} <= {each.text for each in items if isinstance(each, Text)}


@pytest.mark.slow
def test_a_pictures_table_names_its_file():
    crest = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>'
    bare, sent = rectangle(12, 9).text(), {"Our crest.svg": crest}
    request = boardgen.YardRequest(
        site=as_file(bare, "site.toml"), markings=["hopscotch", as_file(crest, *sent)]
    )
    lines = printed_lines(site_text(survey := work_out(request)))
    again = placed(boardgen.YardRequest(site=as_file(f"{bare}\n{lines}", "site.toml", **sent)))
    assert 'kind = "Our crest.svg"' in lines
    assert max(map(math.dist, survey.project.plots[1].fit.corners, again.fits[1].corners)) < 0.2
