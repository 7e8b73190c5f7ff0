"""A turn takes the time that the user chose; or else 10 seconds at a table and 20 on the ground."""

import json

import pytest

from tests.release.stored import LESSON
from tests.support.making import SAMPLES, as_file, by_name, make, partly_slow
from tests.support.pdf_reading import Pdf


def seconds(job, **options):
    return make(job, **options).boards[0].turn_seconds


def test_the_offer_gives_the_time_on_the_ground():
    table = make("check", squares=36).measured.minutes_mean
    kit = make("yard", squares=36)
    assert make("check", board=kit.board).measured.minutes_mean == pytest.approx(2 * table)
    assert f"{2 * table:.0f} min" in " ".join(Pdf(by_name(kit)["quote.pdf"]).text().split())


@pytest.mark.parametrize("job", partly_slow(["mat", "yard"], 2))
def test_an_asked_time_is_met_at_the_pace_of_the_ground(job):
    board = make(job, squares=36, minutes=10).board
    assert make("check", board=board, turn_seconds=20).measured.minutes_mean == pytest.approx(10, rel=0.05)


def test_a_time_limit_is_kept_at_the_pace_of_the_ground():
    board = make("mat", squares=36, within=12).board
    assert make("check", board=board, turn_seconds=20).measured.minutes_p95 <= 12


def test_a_board_changes_pace_between_desk_and_ground():
    desk, ground = make("pdf", squares=12).board, make("mat", squares=12).board
    assert desk.name == ground.name
    assert (seconds("mat", board=desk), seconds("pdf", board=ground), seconds("html", board=ground)) == (
        20,
        10,
        10,
    )
    for stored in ("format-1.json", "format-2.json"):
        saved = json.loads((SAMPLES / "boards" / stored).read_bytes()).get("pace", {"turn_seconds": 10})
        wanted = 20 if saved["turn_seconds"] == 10 else saved["turn_seconds"]
        assert seconds("mat", board=SAMPLES / "boards" / stored) == wanted


@pytest.mark.parametrize("chosen", partly_slow([10, 15, 20], 3))
def test_a_chosen_pace_holds_everywhere(chosen):
    flagged = make("new", squares=12, turn_seconds=chosen).board
    typed = as_file({"squares": 12, "pace": {"turn_seconds": chosen}})
    for board in (flagged, typed, make("mat", board=flagged).board):
        assert seconds("mat", board=board) == seconds("pdf", board=board) == chosen


def test_a_pace_edited_in_the_file_is_a_choice():
    saved = json.loads(make("mat", squares=12).board.data)
    saved["pace"]["turn_seconds"] = 10
    assert seconds("mat", board=as_file(saved)) == 10


@pytest.mark.parametrize(
    ("pace", "turn", "task"), [({}, 10, 20), ({"turn_seconds": 7, "task_seconds": 45}, 7, 45)]
)
def test_the_playing_time_is_that_of_the_turns_and_the_tasks(pace, turn, task):
    found = make("check", board=LESSON, **pace).measured
    assert found.minutes_mean * 60 == pytest.approx(
        found.turns_mean * turn + found.tasks_per_player * 3 * task
    )
