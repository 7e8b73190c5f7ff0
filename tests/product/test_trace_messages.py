"""What the game itself says: traces, problems and warnings."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgen._common.messages import Message, Voice, sentences
from boardgen._rules.analysis.playability import is_playable, problems
from boardgen._rules.game import Game
from boardgen._rules.rules import Rules
from boardgen._rules.simulator.simulate import simulate
from boardgen._rules.simulator.trace import MOST_ROLLS, trace
from tests.support.making import make

JUMPS = ((3, 11), (8, 17), (14, 4), (18, 6))
#: A pawn must roll 2 fifteen times running.
ENDLESS = Game(40, tuple((head, 1) for head in range(9, 39, 2)), Rules(die=2), 2)


def voice(lang):
    return Voice((lang,), lambda option: option.field)


def keys_in(told):
    if isinstance(told, list):
        return {key for each in told for key in keys_in(each)}
    return {told["key"], *keys_in(list(told["values"].values()))} if isinstance(told, dict) else set()


def test_traces_use_every_sentence_and_leave_no_english_in_other_languages():
    variants = (
        Rules(entry="six", finish="bounce", capture=True, pawns=2, teams=2, wrong="gate", success=0.5),
        Rules(capture=True, wrong="back", success=0.5),
    )
    games = [Game(20, JUMPS, rules, 4, frozenset({5, 9, 12})) for rules in variants]
    lines = {line for game in games for seed in range(12) for line in trace(game, seed)}
    lines |= set(trace(ENDLESS, 1)[-2:])
    assert keys_in([line.as_json() for line in lines]) == {f"trace.{key}" for key in sentences("trace")}
    english = {word for line in lines for word in line.split() if word.isalpha() and len(word) > 2}
    for lang in ("pl", "fi"):
        assert not english & {word for line in lines for word in line.worded(voice(lang)).split()}


def test_a_line_in_each_language():
    told = (line for seed in range(20) for line in trace(Game(20, JUMPS, Rules(), 1), seed))
    line = next(line for line in told if "enters on 3" in line)
    assert [line, line.worded(voice("pl")), line.worded(voice("fi"))] == [
        "  Player A rolls 3: enters on 3 and climbs the ladder to 11.",
        "  Gracz A wyrzuca 3: wchodzi na pole 3 i wspina się po drabinie na pole 11.",
        "  Pelaaja A heittää luvun 3: aloittaa ruudusta 3 ja kiipeää tikapuita ruutuun 11.",
    ]


def test_an_endless_trace_stops():
    keys = [line.key for line in trace(ENDLESS, 1)]
    assert (keys.count("trace.turn"), keys[-2]) == (MOST_ROLLS, "trace.stopped")


@given(
    st.sets(st.integers(2, 29), min_size=8), st.integers(2, 4), st.sampled_from(["reach", "bounce", "exact"])
)
def test_removing_the_snakes_that_a_problem_names_makes_the_board_playable(heads, die, finish):
    game = Game(30, tuple((head, 1) for head in sorted(heads)), Rules(die=die, finish=finish))
    assert is_playable(game) == (not problems(game))
    for problem in problems(game):
        way_out = problem.values["way_out"]
        if way_out.key == "game.open_the_wall":
            first = problem.values["cause"].values["heads"].items[0]
            start = first.values["first"] if isinstance(first, Message) else first
            choices = [{head} for head in range(start, start + die)]
        else:
            choices = [set(way_out.values["heads"].items)]
        for gone in choices:
            assert is_playable(replace(game, jumps=tuple((head, 1) for head in sorted(heads - gone))))


@pytest.mark.parametrize("squares", [12, 16, 20])
def test_the_offered_die_works(squares):
    (problem,) = problems(Game(squares, (), Rules(die=20)))
    assert make("check", squares=squares, **problem.advice[0]).playable


def test_stopped_games_get_only_advice_that_applies():
    (warning,) = simulate(ENDLESS, 20).warnings
    assert warning.endswith("Try fewer snakes.")
    assert not simulate(replace(ENDLESS, jumps=ENDLESS.jumps[:3]), 20).warnings
