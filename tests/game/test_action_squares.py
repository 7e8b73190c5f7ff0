import random
import statistics
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgen._common.messages import Voice
from boardgen._rules.analysis.playability import is_playable, problems
from boardgen._rules.analysis.quick_scores import landings, leverage, minutes_mean
from boardgen._rules.analysis.square_statistics import insight
from boardgen._rules.effects import parse_effect
from boardgen._rules.figures import figures, is_exact
from boardgen._rules.game import Game
from boardgen._rules.rules import Rules
from boardgen._rules.simulator.simulate import simulate
from boardgen._rules.simulator.stepper import Position, miss_turn, opening, play
from boardgen._rules.simulator.trace import trace
from tests.game.test_figures import rule_grid
from tests.support.making import partly_slow
from tests.support.plain_game import PlainGame

JUMPS = ((3, 14), (8, 12), (17, 5), (20, 26))
TASKS = frozenset({4, 9, 14, 22, 24})
AGAIN, MISS = "roll again", "miss a turn"
ACTIONS = {2: MISS, 6: AGAIN, 7: "forward 2", 13: MISS, 18: AGAIN, 27: "back 3", 28: MISS, 29: AGAIN}


def game(squares=30, jumps=JUMPS, actions=ACTIONS, players=3, tasks=TASKS, **rules):
    effects = tuple((square, parse_effect(text)) for square, text in sorted(actions.items()))
    return Game(squares, jumps, Rules(**rules), players, tasks, actions=effects)


def bare(squares, actions, players=1, **rules):
    return game(squares, (), actions, players, frozenset(), **rules)


def plain(**rules):
    return PlainGame(30, JUMPS, 3, task_squares=TASKS, actions=ACTIONS, **rules)


@pytest.mark.parametrize(
    ("rules", "start", "rolls", "end", "next_seat", "resting"),
    [
        pytest.param({}, 5, [2], 9, 1, (), id="forward"),
        pytest.param({}, 25, [2], 24, 1, (), id="back"),
        pytest.param({}, 5, [5], 10, 1, (), id="passing over"),
        pytest.param({}, 5, [1], 6, 0, (), id="roll again"),
        pytest.param({"extra_roll": True}, 0, [6, 4], 10, 1, (), id="with a six it is one more roll"),
        pytest.param({"extra_roll": True}, 22, [6], 28, 1, (0,), id="a miss ends the turn after a six"),
        pytest.param({"extra_roll": True}, 1, [6], 9, 0, (), id="a six and forward"),
        pytest.param({"entry": "six"}, 0, [6, 2], 2, 1, (0,), id="entering on a miss"),
        pytest.param({"finish": "bounce"}, 29, [2], 29, 0, (), id="bouncing to the same action"),
        pytest.param({"finish": "bounce"}, 29, [4], 24, 1, (), id="bouncing onto back"),
        pytest.param({"finish": "exact"}, 29, [2], 29, 1, (), id="a lost roll on roll again"),
        pytest.param({"finish": "exact"}, 28, [3], 28, 1, (), id="a lost roll on a miss"),
        pytest.param({"wrong": "back"}, 2, [2], 2, 1, (), id="returning to a miss"),
        pytest.param({"wrong": "back"}, 6, [1], 6, 1, (), id="failing after forward"),
    ],
)
def test_one_turn(rules, start, rolls, end, next_seat, resting):
    position = Position(((start,), (0,)))
    for roll in rolls:
        position = play(game(players=2, **rules), position, roll, right=False)[1]
    assert position == Position(((end,), (0,)), next_seat, resting=resting)


def test_capture_is_at_the_arrival_and_does_not_lift_a_miss():
    played = game(capture=True)
    assert play(played, Position(((5,), (9,), (1,))), 2)[1].places == ((9,), (0,), (1,))
    position = play(played, Position(((0,), (2,), (0,)), resting=(1,)), 2)[1]
    assert position == Position(((2,), (0,), (0,)), 1, resting=(1, 0))
    assert miss_turn(played, position)[1] == Position(((2,), (0,), (0,)), 2, resting=(0,))


@pytest.mark.parametrize(
    ("actions", "finish", "turns", "fewest"),
    [
        # Three squares and a coin. With no action, 1 turn is left from square 2 and 1.5 from square 1.
        ({}, "reach", 2.25, 2),
        ({1: MISS}, "reach", 2.75, 2),
        ({1: MISS, 2: MISS}, "reach", 3.5, 2),
        ({1: AGAIN}, "reach", 1.75, 2),
        ({1: AGAIN, 2: AGAIN}, "bounce", 1, 2),
        ({1: "forward 1"}, "reach", 2, 2),
        ({2: "back 1"}, "reach", 3, 2),
        ({2: AGAIN}, "exact", 2.25, 2),
        # Each try at the finish takes two turns, so the chance of finishing swings for ever.
        ({2: MISS}, "bounce", 4.5, 2),
    ],
)
def test_small_boards_worked_by_hand(actions, finish, turns, fewest):
    played = bare(3, actions, die=2, finish=finish)
    found = figures(played)
    assert (found.solo_turns, found.turns_mean) == pytest.approx((turns, turns), abs=1e-8)
    assert (found.fewest_rolls, found.warnings) == (fewest, ())
    assert minutes_mean(played) == pytest.approx(turns / 6, rel=1e-3)
    assert simulate(played, 20_000).turns_mean == pytest.approx(turns, rel=0.02)


@pytest.mark.parametrize("wrong", ["stay", "gate"])
def test_landings_and_insight_worked_by_hand(wrong):
    played = bare(4, {1: MISS, 2: "forward 1"}, die=2, wrong=wrong)
    assert landings(played) == pytest.approx([0, 0.5, 0, 1, 1], abs=1e-4)
    miss, forward = insight(played).actions
    assert (miss.taken, miss.minutes, forward.taken) == pytest.approx((0.5, 0.5 / 6, 0.75), abs=1e-4)
    again = insight(bare(3, {1: AGAIN}, die=2, wrong=wrong)).actions[0]
    assert (again.taken, again.minutes) == pytest.approx((0.5, -0.5 / 6), abs=1e-4)


def test_a_ladder_past_missed_turns_has_more_leverage():
    assert leverage(bare(30, dict.fromkeys((10, 12, 14), MISS)))(4, 20) < leverage(bare(30, {}))(4, 20) < 0


class Recorded(random.Random):
    """Dice that remember each roll, and the first answer after it."""

    def __init__(self, seed):
        super().__init__(seed)
        self.throws = []

    def randint(self, low, high):
        self.throws.append([low + int(super().random() * (high - low + 1)), 0])
        return self.throws[-1][0]

    def random(self):
        self.throws[-1][1] = super().random()
        return self.throws[-1][1]


@pytest.mark.parametrize(
    "rules", partly_slow(rule_grid(), 5), ids=lambda rules: "-".join(map(str, rules.values()))
)
def test_stepper_analysis_and_simulator_agree_with_the_plain_loop(rules):
    played, loop = game(**rules), plain(**rules)
    for seed in range(5):
        dice, position, turns, tasks = Recorded(seed), opening(played), 0, 0
        expected = loop.play(dice)
        for roll, luck in dice.throws:
            while position.seat in position.resting:
                position, turns = miss_turn(played, position)[1], turns + 1
            move, position = play(played, position, roll, right=luck < 0.8)
            turns, tasks = turns + (not move.again), tasks + move.tasks
        assert position.over
        assert (position.round, turns, tasks, list(position.home)) == tuple(vars(expected).values())

    results, fast = loop.play_many(600), simulate(played, 20_000)
    exact = figures(played) if is_exact(played) else None
    for name, values in {
        "rounds_mean": [each.rounds for each in results],
        "turns_mean": [each.turns for each in results],
        "minutes_mean": [(each.turns * 10 + each.tasks * 20) / 60 for each in results],
    }.items():
        spread = 4 * statistics.pstdev(map(float, values))
        assert getattr(fast, name) == pytest.approx(statistics.fmean(values), abs=spread / 600**0.5)
        if exact:
            assert getattr(exact, name) == pytest.approx(getattr(fast, name), abs=spread / 20_000**0.5)
    if exact:
        assert exact.solo_turns == pytest.approx(loop.turns_left()[0], abs=1e-7)
        assert exact.win_chance == pytest.approx(fast.win_chance, abs=0.015)
        assert exact.minutes_p95 == pytest.approx(fast.minutes_p95, rel=0.04)


def test_a_lane_that_is_used_again_forgets_a_missed_turn():
    played = bare(3, {1: MISS, 2: MISS}, players=2, die=2)
    assert simulate(played, 300_000).turns_mean == pytest.approx(figures(played).turns_mean, rel=0.003)


def test_a_turn_of_hundreds_of_rolls():
    played = bare(21, dict.fromkeys(range(1, 21), AGAIN), die=20, finish="bounce")
    assert (simulate(played, 5000).turns_mean, figures(played).turns_mean) == pytest.approx((1, 1))


@given(
    st.dictionaries(st.integers(2, 19), st.booleans(), min_size=6),
    st.integers(2, 3),
    st.sampled_from(["reach", "bounce", "exact"]),
    st.sampled_from(["stay", "gate"]),
)
def test_clearing_the_squares_that_a_problem_names_makes_the_board_playable(is_snake, die, finish, wrong):
    def without(gone):
        kept = sorted(set(is_snake) - set(gone))
        snakes = tuple((square, 1) for square in kept if is_snake[square])
        backs = {square: f"back {square - 1}" for square in kept if not is_snake[square]}
        return game(20, snakes, backs, die=die, finish=finish, wrong=wrong)

    for problem in problems(without(())):
        named = problem.values["way_out"].values
        if gaps := named.get("squares") or named.get("heads"):
            assert is_playable(without(gaps.items))


def test_a_wall_of_actions_is_named_and_forward_passes_it():
    walled = game(12, ((7, 1),), {6: "back 3"}, die=2)
    assert problems(walled) == [
        "Nobody can reach square 12: squares 6 and 7 all send a pawn back, and cannot be passed with a die "
        "of 2 faces. Move or remove what sends a pawn back from square 7."
    ]
    assert is_playable(replace(walled, actions=((4, parse_effect("forward 4")), (6, parse_effect("back 5")))))


def test_a_trace_tells_actions_in_each_language():
    lines = [line for seed in range(30) for line in trace(game(players=1), seed)]
    told = {
        lang: "\n".join(line.worded(Voice((lang,), lambda option: option.field)) for line in lines)
        for lang in ("en", "pl", "fi")
    }
    assert "to 7, is sent forward to 9 and does a task." in told["en"]
    assert "to 27, is sent back to 24 and does a task." in told["en"]
    assert (
        "enters on 2 and must miss the next turn.\nRound 2\n  Player A misses this turn.\nRound 3"
        in told["en"]
    )
    assert "i traci następną kolejkę.\nRunda 2\n  Gracz A czeka jedną kolejkę." in told["pl"]
    assert "vuoronsa.\nKierros 2\n  Pelaaja A jättää tämän vuoron väliin." in told["fi"]
