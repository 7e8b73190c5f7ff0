"""Every way out that a yard or a mat offers is followed, and must work."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from boardgen._api.jobs.yard_survey import work_out
from boardgen._common.messages import Voice
from tests.support.making import as_file, make, saved_board
from tests.support.yard_kits import slow

SMALL = {"seed": 3, "squares": 25}


def survey(**options):
    return work_out(boardgen.YardRequest(**options))


def mat(**options):
    return make("mat", **options)


def changed(options, advice):
    return {name: value for name, value in (options | advice).items() if value is not None}


def follow(job, options):
    """The refusal, once each of its ways out has worked; None if there is no refusal."""
    try:
        job(**options)
    except boardgen.BoardgenError as error:
        message = error.message
    else:
        return None
    for advice in message.advice:
        job(**changed(options, advice))
    worded = {message.worded(Voice((language,), str)) for language in ("en", "pl", "fi")}
    assert len(worded) == 3
    return message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "key", "changes"),
    [
        ({"area": "3x3m", "square": "70cm"}, "site.no_room", {"width", "squares"}),
        ({"width": "1m"}, "yard.wrong_size", {"width"}),
        ({"squares": 49, "square": "3m"}, "yard.wrong_size", {"width"}),
        ({"line_width": "20cm"}, "yard.wrong_line", {"line_width"}),
        ({"bridge": "1mm"}, "yard.wrong_bridge", {"bridge"}),
        ({"bridge": "30mm"}, "stencils.small_squares", {"width", "bridge"}),
        ({"bridge": "30mm", "area": "3x3.5m"}, "stencils.small_squares", {"bridge"}),
        ({"sheet": "150x150mm"}, "stencils.small_sheet", {"sheet"}),
    ],
)
def test_each_kind_of_refusal_offers_ways_that_work(options, key, changes):
    message = follow(survey, SMALL | options)
    assert message.key == key
    assert {next(iter(advice)) for advice in message.advice} == changes


def test_a_saved_board_is_not_told_to_change_its_squares():
    message = follow(survey, {"board": as_file(saved_board(**SMALL)), "area": "3x3m", "width": "4m"})
    assert [next(iter(advice)) for advice in message.advice] == ["width"]


@pytest.mark.slow
def test_a_warning_about_small_squares_offers_larger_ones():
    options = {"seed": 3, "squares": 64, "area": "2.4x2.6m"}
    (warning,) = (each for each in survey(**options).job.warnings if each.advice)
    assert survey(**changed(options, warning.advice[0])).project.painting.side >= 300


@pytest.mark.parametrize(
    ("options", "change"),
    [
        ({"width": "1.5m", "area": "4x3.3m", "line_width": "30mm"}, "width"),
        ({"width": "2.5m", "area": "4x3.3m", "line_width": "120mm", "sheet": "300x600mm"}, "line_width"),
        ({"width": "2.5m", "area": "4x3.3m", "bridge": "2mm", "sheet": "300x600mm"}, "bridge"),
        slow({"width": "6m", "area": "2.6x3m", "bridge": "8mm", "line_width": "20mm"}, "width"),
        slow({"width": "5m", "bridge": "12mm", "line_width": "100mm", "sheet": "200x250mm"}, "sheet"),
        slow({"width": "2m", "area": "2.6x3m", "bridge": "30mm", "sheet": "300x600mm"}, "bridge"),
    ],
)
def test_advice_works_whatever_else_is_asked(options, change):
    assert change in {next(iter(advice)) for advice in follow(survey, SMALL | options).advice}


@pytest.mark.slow
@settings(max_examples=8)
@given(
    st.fixed_dictionaries(
        {"width": st.integers(15, 60).map(lambda tenths: f"{tenths / 10}m")},
        optional={
            "area": st.sampled_from(["2.6x3m", "4x3.3m"]),
            "bridge": st.integers(2, 40).map("{}mm".format),
            "line_width": st.integers(2, 120).map("{}mm".format),
            "sheet": st.sampled_from(["200x250mm", "300x600mm"]),
        },
    )
)
def test_no_mix_of_options_gets_advice_that_fails(options):
    """Several faults at once may leave nothing to advise, but one alone never does."""
    message = follow(survey, SMALL | options)
    assert message is None or message.advice or len(options) > 1


@pytest.mark.slow
@settings(max_examples=10)
@given(st.integers(2000, 9000), st.integers(10, 60), st.integers(0, 40), st.integers(0, 50))
def test_the_roll_that_is_offered_is_wide_enough(tenths, roll, bleed, overlap):
    lengths = {"square": tenths / 10, "roll": roll, "bleed": bleed, "overlap": overlap}
    message = follow(mat, SMALL | {name: f"{length}mm" for name, length in lengths.items()})
    assert (message.key, len(message.advice)) == ("mat.narrow_roll", 1)


@pytest.mark.parametrize("options", [{"corner": "1m", "width": "416.66mm"}, {"bleed": "1m"}])
def test_a_mats_largest_allowance_is_accepted(options):
    assert follow(mat, SMALL | options).advice
