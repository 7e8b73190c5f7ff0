"""A game that runs until the bell, against a plain loop."""

import random
import re

import numpy as np
import pytest

import boardgen
from tests.support.making import as_file, make
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.plain_game import PlainGame

JUMPS, TASK_SQUARES = {3: 11, 8: 15, 17: 5, 19: 10}, (1, 4, 5, 6, 9, 11, 14, 18)
ACTIONS = {2: "miss a turn", 7: "forward 2", 12: "roll again"}
slow = pytest.mark.slow


def board(players=3, **rules):
    tasks = [{"text": f"On {square}", "answer": "a", "square": square} for square in TASK_SQUARES]
    tasks += [{"kind": "action", "effect": effect, "square": square} for square, effect in ACTIONS.items()]
    jumps = {"ladders": [[3, 11], [8, 15]], "snakes": [[17, 5], [19, 10]]}
    return as_file({"squares": 20, "players": players, "tasks": tasks, "rules": rules, **jumps})


@pytest.mark.parametrize(
    ("rules", "task_seconds", "is_exact"),
    [
        ({"wrong": "back"}, 20, True),
        ({"capture": True, "pawns": 2, "entry": "six", "wrong": "back"}, 20, False),
        pytest.param({"wrong": "gate", "extra_roll": True, "finish": "bounce"}, 7, True, marks=slow),
        pytest.param({"entry": "six", "finish": "exact", "teams": 2}, 0, True, marks=slow),
        pytest.param({"capture": True, "extra_roll": True, "wrong": "gate"}, 20, False, marks=slow),
    ],
)
def test_tasks_and_stars_are_those_of_a_plain_loop(rules, task_seconds, is_exact):
    plain, dice = (
        PlainGame(20, JUMPS, 3, task_squares=TASK_SQUARES, actions=ACTIONS, **rules),
        random.Random(1),
    )
    played = np.array([plain.play_until_bell(dice, 720, 10, task_seconds) for _ in range(1500)])
    played = played / rules.get("teams", 3)
    options = {"board": board(**rules), "play_for": 12, "task_seconds": task_seconds}
    checked = make("check", **options).measured if is_exact else None
    simulated = make("simulate", games=3000, **options).measured
    assert simulated.bell_games == 3000 and not (checked and checked.bell_games)
    for found in filter(None, (checked, simulated)):
        gap = np.abs((found.tasks_per_player, found.stars_per_player) - played.mean(0))
        assert (gap < 5 * played.std(0) / len(played) ** 0.5).all()


def test_a_turn_that_begins_before_the_bell_counts_and_one_at_the_bell_does_not():
    """Every roll of a two-faced die from the start meets a task, so the first turn takes 10 + 50 seconds."""
    tasks = [{"text": "?", "square": square} for square in (1, 2, 3, 4)]
    file = as_file({"squares": 12, "players": 2, "tasks": tasks, "rules": {"die": 2, "play_for": 1}})
    for job, more in (("check", {}), ("simulate", {"games": 10})):
        found = [make(job, board=file, task_seconds=each, **more).figures for each in (50, 49)]
        assert [each["tasks_per_player"] for each in found] == pytest.approx([0.5, 1])


def test_the_other_figures_are_those_of_one_lap():
    lap, timed = (make("check", board=board(), **more).as_json() for more in ({}, {"play_for": 30}))
    assert all(timed[name] == lap[name] for name in ("minutes_mean", "rounds_p95", "win_chance"))
    assert timed["tasks_per_player"] > 3 * lap["tasks_per_player"] and "stars_per_player" not in lap


def test_the_trace_ends_at_the_bell_and_the_most_stars_win():
    trace = make("simulate", board=board(), play_for=15, trace=True).trace
    *moves, bell, first, second, third, winner = trace
    assert bell == "The bell rings after 15 minutes."
    scores = [re.search(r"(Player .) on (\d+), with (\d+)", line).groups() for line in (first, second, third)]
    for name, _, stars in scores:
        assert sum(name in line and "earns a star" in line for line in moves) == int(stars)
    assert int(scores[0][2]) > 0
    assert winner == f"{max(scores, key=lambda score: (int(score[2]), int(score[1])))[0]} wins."
    turns = sum(line.startswith("  ") and "again" not in line.replace("starts again", "") for line in moves)
    assert 900 <= 10 * turns + 20 * sum("task" in line for line in moves) < 900 + 70


@pytest.mark.parametrize("job", ["check", "pdf", "html"])
def test_playing_until_all_are_home_is_refused(job):
    for options in ({"squares": 30, "until": "all"}, {"board": board(until="all")}):
        with pytest.raises(boardgen.BoardgenError, match="ends the game at the bell"):
            make(job, play_for=20, **options)


@slow
@pytest.mark.parametrize("lang", ["en", "pl", "fi"])
def test_the_report_has_the_tasks_and_stars_on_its_two_pages(lang):
    made = make("check", board=board(), play_for=20, report=True, lang=lang)
    pdf = Pdf(made.report.files[0].data)
    text = squeezed(pdf.text(0)).replace(",", ".")
    assert len(pdf) == 2
    assert all(f"{made.figures[name]:.1f}" in text for name in ("tasks_per_player", "stars_per_player"))
