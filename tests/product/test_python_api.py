import dataclasses
import json
import pickle
import pydoc
import re
from pathlib import Path

import pytest
import threadpoolctl

import boardgen
from tests.release.stored import CROSSINGS, SMALL
from tests.support.making import ROOT, SAMPLES, as_file, make

JOBS = ("new", "pdf", "svg", "mat", "yard", "html", "check", "simulate")


def test_a_board_can_be_walked_but_not_changed():
    board = boardgen.Board.read(
        as_file({"squares": 12, "columns": 4, "ladders": [[2, 9]], "rules": "bounce"})
    )
    assert (board.ladders, board.snakes, board.rules.finish) == (((2, 9),), (), "bounce")
    assert board.cells[2:6] == ((2, 0), (3, 0), (3, 1), (2, 1))
    with pytest.raises(dataclasses.FrozenInstanceError):
        board.squares = 13
    assert make("svg", board=board).boards == (board,)


def test_an_unplayable_board_is_not_read():
    with pytest.raises(boardgen.BoardgenError, match="20 to 25"):
        boardgen.Board.read(SAMPLES / "boards" / "wall.json")


def test_typed_figures_agree_with_the_named_ones():
    found = make("simulate", squares=36, games=500, tasks="add:10", play_for=10)
    typed = dataclasses.asdict(found.measured)
    assert typed | {"win_chance": list(typed["win_chance"])} == found.figures | {"method": "simulated"}
    assert found.board.tasks[0].answer.isdecimal()


@pytest.mark.parametrize("job", JOBS)
def test_help_shows_the_job_and_every_option(job):
    request = getattr(boardgen, f"{job.title()}Request")
    shown = pydoc.plain(pydoc.render_doc(request)).split("Method resolution order")[0]
    assert [name for name in request.model_fields if f"|  {name}=" not in shown] == []
    assert f"{job}(request" in pydoc.plain(pydoc.render_doc(getattr(boardgen, job)))
    assert getattr(boardgen, job).__doc__


def test_a_job_uses_one_maths_thread_and_gives_the_others_back(monkeypatch):
    def threads():
        return {pool["num_threads"] for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas"}

    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    request, during = boardgen.PdfRequest(squares=12), []
    with threadpoolctl.threadpool_limits(2, "blas"):
        boardgen.pdf(request, lambda step, done: during.append(threads()))
        assert (during[0], threads()) == ({1}, {2})


def test_an_error_crosses_to_another_process_whole():
    with pytest.raises(boardgen.BoardgenError) as refused:
        boardgen.NewRequest(teams=3, players=2)
    copy = pickle.loads(pickle.dumps(refused.value))
    assert (str(copy), copy.field, copy.message.advice) == (str(refused.value), "teams", ({"players": 3},))


def test_every_name_in_the_reference_is_exported():
    table = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8").partition("## Python")[2]
    named = set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE))))
    assert {*JOBS, "Result", "BoardgenError"} <= named <= set(boardgen.__all__)
    assert [name for name in boardgen.__all__ if not hasattr(boardgen, name)] == []


def test_a_result_and_its_saving(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made = make("pdf", board=str(CROSSINGS), theme="plain")
    saved = made.save()
    assert all(
        isinstance(told, boardgen.Message) for told in (made.notes[0], made.warnings[0], saved.warnings[0])
    )
    assert [path.read_bytes() for path in saved.files] == [file.data for file in made.files]
    assert (saved.files[0], saved.board) == (
        Path("output/board-2db321-A4.pdf"),
        Path("output/board-2db321.json"),
    )
    assert made.save(tmp_path / "mine.pdf").files[0] == tmp_path / "mine.pdf"


def test_an_analysis():
    checked = make("check", board=CROSSINGS)
    assert (checked.playable, checked.method, checked.problems, checked.trace) == (True, "exact", (), ())
    assert round(checked.figures["solo_turns"], 6) == 39.225122
    assert checked.figures.items() <= json.loads(json.dumps(checked.as_json())).items()
    assert "on average" in " ".join(checked.summary)
    invalid = make("check", board=SAMPLES / "boards" / "wall.json")
    assert (invalid.playable, invalid.figures, invalid.report) == (False, {}, None)
    assert "20 to 25" in invalid.problems[0]
    assert invalid.as_json()["minutes_mean"] is None


@pytest.mark.parametrize(
    "job", [pytest.param(job, marks=pytest.mark.slow if job == "yard" else ()) for job in JOBS]
)
def test_every_job_takes_a_progress_function(job):
    told, request = [], getattr(boardgen, f"{job.title()}Request")(board=SMALL)
    getattr(boardgen, job)(request, progress=lambda step, share: told.append((step, share)))
    assert told or job not in ("pdf", "yard", "simulate")
    assert all(isinstance(step, str) and 0 <= share <= 1 for step, share in told)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "option", "job"),
    [
        ("themes", "theme", "svg"),
        ("decks", "tasks", "new"),
        ("paints", "paint", "yard"),
        ("rules", "rules", "new"),
        ("languages", "lang", "svg"),
        ("papers", "size", "pdf"),
    ],
)
def test_every_offer_gives_a_result_of_its_own(kind, option, job):
    names = [offer.get("example", offer["name"]) for offer in boardgen.catalogue()[kind]]
    assert len({make(job, board=SMALL, **{option: name}).files[0].data for name in names}) == len(names) > 1
