"""Whose speeds a job is timed at."""

import re

import pytest

import boardgen
from boardgen._designer.price_form import price_file, price_form
from boardgen._ground.prices.crew_speeds import crew_speeds
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.supplies.speeds import Speeds, whose_speeds
from tests.support.making import as_file, by_name, make
from tests.support.pdf_reading import Pdf
from tests.yard.test_price_tables import TABLE

FIRM = Speeds()
VOLUNTEERS = crew_speeds("volunteers", FIRM, None)[0]


def test_volunteers_take_two_to_three_times_as_long_by_hand_alone():
    for name, usual in FIRM:
        times = (getattr(VOLUNTEERS, name) / usual) ** (-1 if name.endswith("per_hour") else 1)
        is_by_hand = name not in ("hours_a_day", "meal_minutes", "ground_drying_hours")
        assert 2 <= round(times, 6) <= 3 if is_by_hand else times == 1, name


@pytest.mark.parametrize("name", ["prices", "prices.xlsx", "prices.csv"])
def test_a_starter_list_sets_no_speed_even_through_the_form(name):
    listed = load_prices(boardgen.template(name))
    for each in (listed, load_prices(price_file(price_form(listed), []))):
        assert crew_speeds("volunteers", each.sheet.speeds, None) == (VOLUNTEERS, [])


def test_a_list_saved_with_the_usual_speeds_filled_in_sets_only_those_that_were_changed():
    rows = "".join(f"{name};{value}\n" for name, value in list(FIRM)[:15] if name != "roller_m2_per_hour")
    listed = load_prices(as_file(TABLE + rows, "prices.csv")).sheet.speeds
    speeds, (warning,) = crew_speeds("volunteers", listed, None)
    assert speeds.model_dump() == VOLUNTEERS.model_dump() | {"roller_m2_per_hour": 7.5}
    assert "--speeds firm" in warning
    assert crew_speeds("firm", listed, None)[1] == []


def test_a_lists_speeds_count_until_the_option_sets_them():
    listed = Speeds(roller_m2_per_hour=12, tape_m_per_hour=70, hours_a_day=6)
    speeds, warnings = crew_speeds("volunteers", listed, None)
    assert (speeds.roller_m2_per_hour, speeds.tape_m_per_hour, warnings) == (12, 70, [])
    speeds, (warning,) = crew_speeds("volunteers", listed, "firm")
    assert (speeds.tape_m_per_hour, speeds.hours_a_day, whose_speeds(speeds)) == (120, 6, ["firm"])
    assert warning.endswith("sets them: Laying tape (m/h).")
    speeds, _ = crew_speeds("firm", listed, as_file("roller_m2_per_hour = 5", "speeds.toml"))
    assert (speeds.roller_m2_per_hour, speeds.tape_m_per_hour, whose_speeds(speeds)) == (
        5,
        70,
        ["own", "firm"],
    )


@pytest.mark.parametrize("lang", ["en", "pl", "fi"])
def test_the_speeds_starter_sets_only_the_lines_that_are_taken_up(lang):
    starter = boardgen.template("speeds", lang)
    assert crew_speeds("volunteers", FIRM, starter) == (VOLUNTEERS, [])
    text, count = re.subn(r"(?m)^# (\w+ = )", r"\1", starter.data.decode())
    assert count == len(Speeds.model_fields) + 1
    assert crew_speeds("volunteers", FIRM, as_file(text, "speeds.toml"))[0].model_dump() == FIRM.model_dump()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("pupils", "firm or volunteers"),
        (as_file("roller_m2_per_hour = 0", "speeds.toml"), "0.5 or more"),
        (as_file("roler_m2_per_hour = 5", "speeds.toml"), "roller_m2_per_hour"),
    ],
)
def test_bad_speeds_get_their_cause(given, cause):
    with pytest.raises(boardgen.BoardgenError, match=cause) as refused:
        crew_speeds("firm", FIRM, given)
    assert refused.value.field == "speeds"


@pytest.mark.slow
def test_card_and_string_are_for_volunteers_and_reuse_keeps_a_speeds_file():
    speeds = as_file("brush_edge_m_per_hour = 11", "speeds.toml")
    first = make("yard", squares=16, width="2m", stencils="none", speeds=speeds)
    for result in (first, make("yard", board=first.board, reuse=True)):
        assert "your own; volunteers’" in Pdf(by_name(result)["plan.pdf"]).text()
