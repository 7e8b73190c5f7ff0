"""Format 3 of the site file, as people type it."""

import re

import pytest

import boardgen
from boardgen._common.bundled import TEMPLATES
from boardgen._ground.site.place_words import north_written
from boardgen._ground.site.site import Placing, SiteMarking
from boardgen._ground.site.site_reader import read_site
from tests.support.making import SAMPLES, as_file


def read(*lines):
    return read_site(as_file("\n".join(["width = 20", "depth = 12", *lines]), "site.toml"))


def fault(*lines):
    with pytest.raises(boardgen.BoardgenError) as refused:
        read(*lines)
    return str(refused.value)


def test_the_sample_is_read():
    site = read_site(SAMPLES / "sites/format-3.toml")
    assert site.north == 330
    assert site.markings[1] == SiteMarking(
        "hopscotch", 1200, "red,yellow,white", Placing((17_500, 2500), turn=90)
    )
    assert [each.width for each in site.markings] == [4000, 1200, 3000, None, None]


def test_the_starters_comments_can_be_switched_on():
    text = (TEMPLATES / "sites/example.toml").read_text(encoding="utf-8")
    site = read_site(
        as_file(re.sub(r"(?m)^# (north =|\[\[marking|kind =|width =|colours =)", r"\1", text), "a.toml")
    )
    assert (site.north, site.markings) == (90, (SiteMarking("hopscotch", 1200, "red,yellow,white"),))


@pytest.mark.parametrize(
    "lines",
    [
        ("[marking]", 'width = "1,2 m"', 'colours = "red,blue"', "centre = [3, 4]"),
        ("[[markings]]", "width = 1.2", 'color = ["red", "blue"]', "center = [3, 4]"),
        ("[[Marking]]", 'width = "120cm"', 'Colors = "red,blue"', "centre = [3, 4]"),
    ],
)
def test_other_spellings_mean_the_same(lines):
    assert read(*lines, 'kind = "snail"').markings == (
        SiteMarking("snail", 1200, "red,blue", Placing((3000, 4000))),
    )


@pytest.mark.parametrize(
    ("typed", "degrees"),
    [
        ("left", 90),
        ("Up", 0),
        ("top-right", 315),
        ("30° clockwise", 330),
        ("12,5 anti-clockwise", 12.5),
        (north_written(-20.25), 339.75),
    ],
)
def test_north_is_a_side_or_degrees_with_a_direction(typed, degrees):
    assert read(f'north = "{typed}"').north == degrees


@pytest.mark.parametrize("typed", ["30", '"east"', '"-30 clockwise"', '"400 clockwise"', "true", "[1, 2]"])
def test_a_north_that_could_be_misread_is_refused(typed):
    assert re.match("site.toml, north: .*30 anticlockwise", fault(f"north = {typed}"))


@pytest.mark.parametrize(
    "line", ["centre = [30, 4]", 'start = "moon"', "width = 0", "size = 3", 'color = "red"\ncolours = "blue"']
)
def test_an_error_names_its_table(line):
    found = fault("[[marking]]", 'kind = "snail"', "[[marking]]", 'kind = "clock"', line)
    assert found.startswith("site.toml, marking, item 2")


def test_too_many_tables_are_refused_before_their_files_are_read():
    table = '[[marking]]\nkind = "absent.svg"'
    assert "at most 12 games, not 13" in fault(*[table] * 13)
    assert "item 1, absent.svg" in fault(*[table] * 12)
