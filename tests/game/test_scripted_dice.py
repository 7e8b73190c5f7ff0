import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgen._rules.game import Game
from boardgen._rules.rules import Rules
from boardgen._rules.simulator.stepper import Position, movable, opening, play, roll_off
from tests.support.making import make
from tests.support.plain_game import PlainGame

JUMPS = ((3, 11), (14, 4), (18, 7))


def game(players=2, **rules):
    return Game(20, JUMPS, Rules(**rules), players, frozenset({9}))


def after(rolls, places=None, right=True, **rules):
    played = game(**rules)
    position = Position(places) if places else opening(played)
    for roll in rolls:
        position = play(played, position, roll, right=right)[1]
    return position


@pytest.mark.parametrize(
    ("rules", "start", "rolls", "end", "next_seat"),
    [
        pytest.param({}, 0, [3], 11, 1, id="a ladder's foot"),
        pytest.param({}, 0, [4], 4, 1, id="passing a ladder, and a snake's tail"),
        pytest.param({}, 10, [1], 11, 1, id="a ladder's top"),
        pytest.param({}, 12, [2], 4, 1, id="a snake's head"),
        pytest.param({}, 0, [6], 6, 1, id="no extra roll"),
        pytest.param({"entry": "six"}, 0, [5], 0, 1, id="waiting for a six"),
        pytest.param({"entry": "six"}, 0, [6, 3], 11, 1, id="entering by the second roll"),
        pytest.param({"entry": "six", "die": 4}, 0, [4, 2], 2, 1, id="six is the highest face"),
        pytest.param({"finish": "bounce"}, 19, [4], 17, 1, id="bouncing"),
        pytest.param({"finish": "bounce"}, 19, [3], 7, 1, id="bouncing onto a snake"),
        pytest.param({"finish": "exact"}, 19, [3], 19, 1, id="a lost roll"),
        pytest.param({"finish": "exact", "extra_roll": True}, 19, [6], 19, 1, id="a lost six gives no roll"),
        pytest.param({"extra_roll": True}, 0, [6, 6], 12, 0, id="sixes without limit"),
        pytest.param({"extra_roll": True}, 8, [6, 1], 5, 1, id="a roll after the snake"),
        pytest.param({"wrong": "stay", "right": False}, 5, [4], 9, 1, id="wrong and staying"),
        pytest.param({"wrong": "back", "right": False}, 5, [4], 5, 1, id="wrong and going back"),
        pytest.param({"wrong": "gate", "right": False}, 0, [3], 3, 1, id="a shut ladder"),
        pytest.param({"wrong": "gate"}, 12, [2], 14, 1, id="an escaped snake"),
    ],
)
def test_one_turn(rules, start, rolls, end, next_seat):
    position = after(rolls, ((start,), (0,)), **rules)
    assert (position.places[0], position.seat, position.over) == ((end,), next_seat, False)


def test_passing_the_last_square_wins():
    assert after([5], ((19,), (0,))) == Position(((20,), (0,)), home=(0,), over=True)


def test_capture_is_where_the_move_finally_ends():
    assert after([3], ((0,), (11,), (3,)), players=3, capture=True).places == ((11,), (0,), (3,))
    assert after([3], ((0,), (11,))).places == ((11,), (11,))


def test_until_all_skips_those_who_are_home_and_safe():
    position = after([1, 1, 1, 1], ((19,), (15,), (19,)), players=3, until="all", capture=True)
    assert position == Position(((20,), (17,), (20,)), seat=1, round=3, home=(0, 2))


def test_of_two_pawns_the_one_that_gains_most_moves_and_both_must_come_home():
    assert after([2], ((1, 12), (0, 0)), pawns=2).places[0] == (11, 12)
    assert not after([1], ((19, 17), (0, 0)), pawns=2).over
    assert after([1], ((19, 20), (0, 0)), pawns=2).over


def test_a_six_must_bring_a_waiting_pawn_on():
    assert movable(game(pawns=2, entry="six"), Position(((5, 0), (0, 0))), 6) == [1]
    assert after([6, 2], ((5, 0), (0, 0)), pawns=2, entry="six").places[0] == (5, 2)


def test_a_team_has_one_pawn():
    assert after([1, 2, 4], players=9, teams=2).places == ((5,), (2,))


def test_a_tied_roll_off_is_rolled_again_by_those_tied():
    class Scripted:
        rolls = iter([5, 2, 5, 1, 3])

        def randint(self, low, high):
            return next(self.rolls)

    assert roll_off(game(3), Scripted()) == ([{0: 5, 1: 2, 2: 5}, {0: 1, 2: 3}], 2)


class Recorded(random.Random):
    """Dice that remember their rolls."""

    def __init__(self, seed):
        super().__init__(seed)
        self.rolls = []

    def randint(self, low, high):
        self.rolls.append(super().randint(low, high))
        return self.rolls[-1]


@given(
    st.integers(0, 10_000),
    st.fixed_dictionaries(
        {
            "entry": st.sampled_from(["free", "six"]),
            "finish": st.sampled_from(["reach", "bounce", "exact"]),
            "until": st.sampled_from(["first", "all"]),
            "extra_roll": st.booleans(),
            "capture": st.booleans(),
            "pawns": st.integers(1, 2),
        }
    ),
)
def test_the_stepper_plays_the_plain_loops_game(seed, rules):
    dice = Recorded(seed)
    expected = PlainGame(20, JUMPS, 3, **rules).play(dice)
    position = after(dice.rolls, players=3, **rules)
    assert (position.over, position.round, list(position.home)) == (True, expected.rounds, expected.order)


def test_a_trace_tells_every_kind_of_event_and_repeats():
    options = {
        "rules": "finnish",
        "squares": 30,
        "teams": 3,
        "players": 7,
        "pawns": 2,
        "until": "all",
        "trace": True,
    }
    told = "\n".join(make("simulate", **options).trace)
    for event in (
        "Roll-off",
        "may enter",
        "enters on",
        "ladder",
        "snake",
        "captures",
        "bounces",
        "pawn 2",
        "member 3",
    ):
        assert event in told
    assert re.search(r"Finishing order: 1\. Team ., 2\. Team ., 3\. Team .\.$", told)
    assert told == "\n".join(make("simulate", **options).trace)
