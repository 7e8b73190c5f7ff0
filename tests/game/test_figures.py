import itertools
import json
import statistics
import threading

import pytest

import boardgen
from boardgen._rules.analysis.square_statistics import insight
from boardgen._rules.figures import figures, is_exact
from boardgen._rules.game import Game
from boardgen._rules.rules import Rules
from boardgen._rules.simulator.simulate import simulate
from tests.support.making import SAMPLES, as_file, make, partly_slow
from tests.support.plain_game import PlainGame

JUMPS = ((3, 14), (8, 12), (17, 5), (20, 26), (28, 18))
TASKS = frozenset({4, 14, 22, 27})


@pytest.mark.parametrize("case", json.loads((SAMPLES / "published.json").read_text()))
def test_published_figures(case):
    found = make("check", board=as_file(case["board"]), players=case["players"], **case["rules"]).as_json()
    found["first_seat_wins"] = found["win_chance"][0]
    assert found["method"] == "exact"
    for name, published in case["published"].items():
        assert round(found[name], len(str(published).partition(".")[2])) == published


def test_the_well_known_board_takes_eleven_and_a_half_minutes():
    board = json.loads((SAMPLES / "published.json").read_text())[0]["board"]
    assert round(make("check", board=as_file(board)).figures["minutes_mean"], 1) == 11.5


def rule_grid():
    """Every mix of the five main options, with the others cycling through it."""
    main = itertools.product(
        ("free", "six"), ("reach", "bounce", "exact"), (False, True), (False, True), (1, 2)
    )
    for index, (entry, finish, extra_roll, capture, pawns) in enumerate(main):
        yield {
            **{
                "entry": entry,
                "finish": finish,
                "extra_roll": extra_roll,
                "capture": capture,
                "pawns": pawns,
            },
            "until": ("first", "all", "first", "first", "all")[index % 5],
            "wrong": ("stay", "back", "gate")[index % 3],
            "die": (6, 4, 6, 9, 6, 6, 3)[index % 7],
            "teams": 2 if index % 11 == 4 else None,
        }


@pytest.mark.parametrize(
    "rules", partly_slow(rule_grid(), 5), ids=lambda rules: "-".join(map(str, rules.values()))
)
def test_analysis_simulator_and_plain_loop_agree(rules):
    game = Game(30, JUMPS, Rules(**rules), 3, TASKS)
    plain = PlainGame(30, JUMPS, 3, task_squares=TASKS, **rules).play_many(1200)
    fast = simulate(game, 40_000)
    measures = {
        "rounds_mean": [each.rounds for each in plain],
        "turns_mean": [each.turns for each in plain],
        "minutes_mean": [(each.turns * 10 + each.tasks * 20) / 60 for each in plain],
    }
    for name, values in measures.items():
        spread = statistics.stdev(values)
        assert getattr(fast, name) == pytest.approx(statistics.mean(values), abs=4 * spread / 1200**0.5)
        if is_exact(game):
            assert getattr(figures(game), name) == pytest.approx(getattr(fast, name), abs=4 * spread / 200)
    assert fast.win_chance[0] == pytest.approx(
        statistics.mean(each.order[0] == 0 for each in plain), abs=0.06
    )
    if is_exact(game):
        exact = figures(game)
        assert exact.win_chance == pytest.approx(fast.win_chance, abs=0.011)
        assert exact.minutes_p95 == pytest.approx(fast.minutes_p95, rel=0.04)
        assert abs(exact.rounds_median - fast.rounds_median) <= 1


@pytest.mark.parametrize("rules", [{"capture": True}, {"pawns": 2}], ids=str)
def test_simulated_wins_go_to_the_right_seats(rules):
    # Only on a board this short do the seats' chances differ by more than the plain loop's own error.
    plain = PlainGame(12, (), 3, die=10, **rules).play_many(4000)
    chances = [statistics.mean(each.order[0] == seat for each in plain) for seat in range(3)]
    found = make("simulate", board=as_file({"squares": 12}), players=3, die=10, games=40_000, **rules)
    assert chances[0] - chances[2] > 0.1
    assert found.figures["win_chance"] == pytest.approx(chances, abs=0.03)


def played_by(workers, dice_seed):
    """The figures, and how many threads played. A worker is started only if there is a batch for it."""
    board = as_file({"squares": 20, "ladders": [[3, 14]], "snakes": [[17, 5]], "rules": {"capture": True}})
    request = boardgen.SimulateRequest(board=board, games=1_300_001, dice_seed=dice_seed, workers=workers)
    before, seen = set(threading.enumerate()), set()
    found = boardgen.simulate(request, lambda *_: seen.update(threading.enumerate()))
    return found.figures, len(seen - before)


def test_the_dice_seed_alone_decides_a_simulation():
    (alone, one), (shared, three) = played_by(1, 7), played_by(3, 7)
    assert (one, three) == (1, 3), "The games must fill several batches, or there is nothing to compare."
    assert alone == shared
    assert played_by(3, 8)[0]["rounds_mean"] != alone["rounds_mean"]


def test_the_standard_error_is_the_spread_between_runs():
    runs = [simulate(Game(30, JUMPS, Rules()), 2000, seed) for seed in range(40)]
    assert statistics.stdev(each.rounds_mean for each in runs) == pytest.approx(runs[0].rounds_se, rel=0.3)


def test_a_game_that_drags_on_stops_at_the_cap_and_says_so():
    snakes = [[head, head - 24] for head in (27, 28, 29, 30, 31)] + [
        [head, head - 9] for head in (19, 20, 21, 22, 23)
    ]
    found = make(
        "simulate",
        board=as_file({"squares": 36, "snakes": snakes}),
        rules="finnish",
        players=12,
        die=6,
        pawns=2,
        games=40,
    )
    assert found.figures["games"] == 40
    assert found.figures["unfinished_share"] > 0
    assert any(f"{found.figures['round_cap']:,}" in warning for warning in found.warnings)


@pytest.mark.parametrize(
    ("options", "method"),
    [
        ({}, "exact"),
        ({"teams": 3}, "exact"),
        ({"capture": True}, "simulated"),
        ({"pawns": 2}, "simulated"),
        ({"capture": True, "players": 1}, "exact"),
    ],
)
def test_check_says_which_method_it_used(options, method):
    found = make("check", squares=25, **options).as_json()
    assert found["method"] == method
    assert ("rounds_se" in found) == (method == "simulated")


def test_a_jumps_effect_is_the_difference_that_removing_it_makes():
    game = Game(30, JUMPS, Rules())
    effect = insight(game).jumps[2]
    without = Game(30, JUMPS[:2] + JUMPS[3:], Rules())
    assert effect.minutes == pytest.approx(
        figures(game).minutes_mean - figures(without).minutes_mean, abs=0.002
    )
    assert effect.minutes > 0
