"""The other games in the job's paints, as a reader of their pictures sees them."""

import random
from dataclasses import replace
from functools import cache

import pytest
import shapely

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._drawing.transform import page_of
from boardgen._export.svg_writer import write_svg
from boardgen._ground.painting.colour_list import ral_classic
from boardgen._ground.painting.ground_picture import picture_box
from boardgen._ground.painting.palette import ASPHALT, BLACK, YELLOW
from boardgen._markings.catalogue import kinds, marking_of
from boardgen._markings.game import USUAL_PAINTS, Game
from boardgen._markings.sketched.picture import picture
from boardgen._markings.sketched.plots import Shared, painted
from tests.support.making import as_file, partly_slow, refusal
from tests.support.svg_reading import Drawing

KINDS = kinds()[1:]


def survey(**options):
    return work_out(boardgen.YardRequest(**options))


@cache
def look():
    return survey(markings="hopscotch").look


def game(kind):
    return Game(kind, kind, marking_of(kind).texts["en"], marking_of(kind))


def site(*tables):
    return as_file({"width": 30, "depth": 20, "marking": tables}, "school.json")


def contrast(*colours):
    def luminance(colour):
        levels = (level / 255 for level in bytes.fromhex(colour[1:7]))
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def texts_on_grounds(painting):
    drawing = Drawing(write_svg(page_of(picture(painting), picture_box(painting))))
    parts = [
        (name, drawing.area(name), drawing.paths(name)[0].fill.hex)
        for name in drawing.names(f"{painting.name}-")
    ]
    texts = {each.owner for each in painting.stencilled}
    grounds = [(shape, fill) for name, shape, fill in parts[::-1] if name not in texts]
    for name, shape, ink in parts:
        if name in texts:
            point = shape.representative_point()
            yield ink, next((fill for under, fill in grounds if shapely.contains(under, point)), ASPHALT)


@pytest.mark.parametrize("seed", partly_slow(range(40), 9))
def test_text_reads_in_any_paints_and_none_is_added(seed):
    chance = random.Random(seed)
    rals = chance.sample(sorted(ral_classic()), chance.randint(1, 6))
    try:
        painting = painted(game(KINDS[seed % len(KINDS)]), Shared(look(), ", ".join(rals)))
    except boardgen.BoardgenError:
        assert max(contrast(ral_classic()[each], ASPHALT) for each in rals) < 3
        return
    assert {each.colour.ral for each in painting.patches} <= set(rals)
    assert min(contrast(*pair) for pair in texts_on_grounds(painting)) >= 3


@pytest.mark.parametrize("kind", KINDS)
def test_the_usual_paints_stay_as_drawn(kind):
    wished, sketch = game(kind).sketch(look().words), painted(game(kind), Shared(look())).sketch
    assert (sketch.fields, sketch.lines, sketch.figures) == (wished.fields, wished.lines, wished.figures)


def test_wishes_stay_apart_and_yellow_gets_a_dark_ink():
    painting = painted(game("hopscotch"), Shared(look(), "white, yellow, orange, pink, turquoise, black"))
    wished = game("hopscotch").sketch(look().words).fields
    assert len({each.colour for each in painting.sketch.fields}) == len({each.colour for each in wished})
    assert {ink for ink, ground in texts_on_grounds(painting) if ground == YELLOW.hex} == {BLACK.hex}


def test_one_paint_outlines_the_fields():
    found = survey(markings="hopscotch", colours="white")
    assert set(texts_on_grounds(found.project.painting)) == {(USUAL_PAINTS[0].hex, ASPHALT)}
    assert "sketched.hollowed" in [each.key for each in found.job.warnings]


def test_dark_paints_are_refused_with_one_to_add():
    with pytest.raises(boardgen.BoardgenError, match="if you add white") as refused:
        survey(markings="hopscotch", colours="black, navy")
    assert survey(markings="hopscotch", **refused.value.message.advice[0]).project.painting.colours


@pytest.mark.slow
def test_one_tin_has_one_name_in_the_whole_job():
    tables = (
        {"kind": "snakes"},
        {"kind": "hopscotch", "colours": "RAL 9016, 1023, 5002, czerwony"},
        {"kind": "clock"},
    )
    project = survey(site=site(*tables), style="full", squares=36, square="40cm").project
    board, _, clock = (each.painting.colours for each in project.plots)
    colours = project.painting.colours
    assert len(colours) == len({each.name for each in colours}) == len({each.ral for each in colours})
    assert {"yellow", "yellow-1023"} <= {each.name for each in colours}
    assert set(clock) <= set(board)


@pytest.mark.parametrize("kind", ["hopscotch", pytest.param("snakes", marks=pytest.mark.slow)])
def test_a_bad_list_in_a_table_names_the_site_and_the_game(kind):
    told = refusal("yard", site=site({"kind": kind, "colours": "white, blurple"}), squares=16)
    assert told.lower().startswith(f"school.json, {kind}")
    assert "blurple" in told
    assert "--colours" not in told


@pytest.mark.slow
def test_a_job_has_a_limit_on_its_paints():
    lists = ("1023 6018 5015 3020 9016", "1018 6024 5012 3000 9010", "1021 6017 5017 2008 9003")
    tables = [{"kind": "hopscotch", "colours": each} for each in lists]
    assert "at most 12 paints" in refusal("yard", site=site(*tables))


def test_a_games_own_list_wins_over_the_jobs():
    painting = painted(replace(game("hopscotch"), colours="white, blue"), Shared(look(), "yellow, red"))
    assert {each.name for each in painting.colours} == {"white", "blue"}


@pytest.mark.slow
def test_a_paint_is_called_unused_only_if_no_game_takes_it():
    def idle(markings):
        found = survey(
            markings=markings, colours="white, yellow, green, blue, red", squares=16, snakes=1, ladders=1
        )
        told = [each for each in found.job.warnings if each.key in ("colours.unused", "colours.few_snakes")]
        return sum(each.values["count"] for each in told), 5 - len(found.project.painting.colours)

    told, unused = idle("snakes")
    assert told == unused > 0
    assert idle("snakes,hopscotch") == (0, 0)
