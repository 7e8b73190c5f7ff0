import io
from collections import Counter

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardgen
from boardgen._common.wording import load_wording
from boardgen._tasks.loading import load_tasks
from boardgen._tasks.readers.headers import vocabulary
from boardgen._tasks.readers.tables.effects import typed_effect
from tests.support.making import SAMPLES, as_file, saved_board

PHRASES = vocabulary(load_wording("en")).effects


def read(text):
    return load_tasks(as_file(text, "sheet.csv"), load_wording("en"), 1)


def test_the_good_deeds_sample():
    tasks = saved_board(tasks=SAMPLES / "tasks" / "good-deeds.csv", squares=36)["tasks"]
    assert Counter(task["kind"] for task in tasks if task["square"]) == {"ladder": 3, "snake": 3, "action": 4}
    assert (tasks[0]["text"], tasks[0]["answer"]) == ("You washed your hands", "You stay well")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Go back 3 spaces", "back 3"),
        ("+2", "forward 2"),
        ("-2 squares", "back 2"),
        ("−4", "back 4"),
        ("miss a turn!", "miss a turn"),
        ("Move two squares forward.", "forward 2"),
        ("Cofnij się o 3 pola", "back 3"),
        ("2 pola do przodu", "forward 2"),
        ("RZUC JESZCZE RAZ", "roll again"),
        ("Siirry kolme ruutua taaksepäin", "back 3"),
        ("Go back to square 3", "None"),
        ("back 3 and miss a turn", "None"),
        ("miss 2 turns", "None"),
        ("do not roll again", "None"),
        ("forward 1.5", "None"),
        ("forward -2", "None"),
        ("back 0", "None"),
        ("back", "None"),
    ],
)
def test_effects_are_typed_loosely_but_never_guessed(typed, meant):
    assert str(typed_effect(typed, PHRASES)) == meant


@given(st.sampled_from(sorted(PHRASES)), st.integers(1, 999), st.sampled_from([str.upper, str.title]))
def test_every_phrase_of_every_language_is_understood(phrase, far, case):
    steps = {"forward": far, "back": -far}.get(PHRASES[phrase], 0)
    assert typed_effect(case(f" {phrase}  {(steps and far) or ''}!"), PHRASES).squares == steps


def test_an_action_is_a_movement_unless_it_has_an_effect():
    found = read("task,answer,kind,effect\nHop,,action,\nWind,Whoosh,action,+2\nMud,,,back 1\n")
    assert [task.kind for task in found.tasks] == ["movement", "action", "action"]
    assert [warning.key for warning in found.warnings] == ["sheets.action_answer"]


def test_a_column_of_other_effects_is_left_out_with_a_warning():
    found = read("task,effect\nIt rains,The ground is wet\n")
    assert [warning.key for warning in found.warnings] == ["sheets.no_effects"]


@pytest.mark.parametrize("row", ["Wind,action,fly", "Wind,ladder,+2"])
def test_a_bad_effect_names_its_cell(row):
    with pytest.raises(boardgen.BoardgenError, match="C2"):
        read(f"task,kind,effect\n{row}\n")


def test_the_starter_workbook_offers_effects_and_labels():
    sheet = openpyxl.load_workbook(io.BytesIO(boardgen.template("tasks").data)).active
    assert sheet["G1"].value == "Effect"
    assert '"question,movement,ladder,snake"' in [
        each.formula1 for each in sheet.data_validations.dataValidation
    ]
