import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from tests.support.making import make
from tests.support.sweeps import sweep


def refused(options):
    try:
        make("pdf", **options)
    except boardgen.BoardgenError as error:
        return error.message
    return None


def assert_advice_works(options, message):
    for change in message.advice:
        followed = {name: value for name, value in (options | dict(change)).items() if value is not None}
        again = refused(followed)
        # Mending one option may bring another's fault to light, but never the same one again.
        assert again is None or (again.field != message.field and message.field not in ("minutes", "within"))
    if message.key == "design.minutes_range":
        assert message.values["low"] < message.values["high"]


@sweep(
    "options",
    [
        {"seed": 429, "squares": 81, "players": 12, "pawns": 2, "minutes": 10, "groups": 4},
        {
            "seed": 449,
            "squares": 40,
            "ladders": 0,
            "rules": "exact",
            "minutes": 5,
            "tasks": "subtract:20",
            "wrong": "gate",
        },
        {"squares": 36, "within": 1, "groups": 2},
        {"squares": 36, "minutes": 5, "within": 5.5},
        {"squares": 36, "minutes": 300, "within": 400},
        {"squares": 12, "groups": 16},
        {"squares": 36, "tasks": "add:20", "task_squares": 34},
        {"squares": 36, "snakes": 20},
        {"squares": 20, "columns": 30},
        {"teams": 5, "players": 2},
    ],
    ids=str,
    quick=[6, 7, 8, 9],
)
def test_a_refusal_offers_what_works(options):
    message = refused(options)
    assert message.advice
    assert_advice_works(options, message)


@pytest.mark.slow
@settings(max_examples=15)
@given(
    st.fixed_dictionaries(
        {"squares": st.integers(12, 50), "seed": st.integers(0, 999), "players": st.integers(1, 6)},
        optional={
            "ladders": st.integers(0, 6),
            "rules": st.sampled_from(["bounce", "exact"]),
            "tasks": st.just("add:20"),
            "groups": st.integers(2, 3),
        },
    ),
    st.sampled_from(["minutes", "within"]),
    st.sampled_from([0.2, 1, 2, 60, 500]),
)
def test_any_advice_on_time_works(options, kind, minutes):
    options[kind] = minutes
    if message := refused(options):
        # Advice may be missing only where the refusal says that no time at all can be had.
        assert message.advice or message.key.endswith("_none")
        assert_advice_works(options, message)
        assert "1 players" not in message


def test_one_player_is_one_player():
    assert "1 player and" in refused({"squares": 20, "players": 1, "minutes": 500})
