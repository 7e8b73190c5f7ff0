"""A program written against release 1 still runs."""

import inspect
import json
from pathlib import Path

import pytest

import boardgen
from tests.release.calling import CROSSINGS, JOBS, LESSON, SMALL, frozen
from tests.release.replies import TEMPLATES, WALL
from tests.support.making import as_file, by_name, make, saved_board
from tests.support.pdf_reading import Pdf
from tests.support.svg_reading import Drawing

API, DEFAULTS = frozen("api"), frozen("requests")
for ground in ("yard", "mat"):
    DEFAULTS[ground]["turn_seconds"] = 20


def request_of(job):
    return getattr(boardgen, f"{job.title()}Request")


def test_every_name_is_exported():
    imported = {}
    exec("from boardgen import *", imported)
    assert set(API["names"]["boardgen"]) <= imported.keys() & set(dir(boardgen))


@pytest.mark.parametrize("name", API["signatures"])
def test_arguments_keep_their_names_places_and_defaults(name):
    owner, _, method = name.partition(".")
    called = getattr(getattr(boardgen, owner), method) if method else getattr(boardgen, owner)
    signature, released = inspect.signature(called), API["signatures"][name]
    names = [each[0] for each in released]
    by_place = signature.bind(*names).arguments
    assert by_place == signature.bind(**by_place).arguments == dict(zip(names, names, strict=True))
    signature.bind(*(each[0] for each in released if len(each) == 1))
    for argument, default in (each for each in released if each[1:] not in ([], ["..."])):
        assert json.loads(json.dumps(signature.parameters[argument].default)) == default


def test_what_jobs_give_has_every_attribute(tmp_path):
    made = make("new", board=SMALL)
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("new", squares=5)
    given = [made, made.board, made.save(tmp_path), make("check", board=SMALL), refused.value]
    for value, name in zip(given, ("Result", "File", "Saved", "Analysis", "BoardgenError"), strict=True):
        assert isinstance(value, getattr(boardgen, name))
        assert [each for each in API["attributes"][name] if not hasattr(value, each)] == []


def are_texts(lines):
    return isinstance(lines, tuple) and len(lines) > 0 and all(isinstance(line, str) for line in lines)


def test_a_result_and_its_saving(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made = boardgen.pdf(boardgen.PdfRequest(board=str(CROSSINGS)))
    saved = made.save()
    assert are_texts(made.notes) and are_texts(made.warnings) and are_texts(saved.warnings)
    assert isinstance(made.files, tuple) and made.files[-1] == made.board
    assert [path.read_bytes() for path in saved.files] == [file.data for file in made.files]
    assert saved.board == Path("output/board-2db321.json")
    assert saved.files[0] == Path("output/board-2db321-A4.pdf")
    assert made.save(path=tmp_path / "mine.pdf").files[0] == tmp_path / "mine.pdf"


def test_an_analysis():
    checked = make("check", board=CROSSINGS, report=True)
    assert (checked.playable, checked.method, checked.problems, checked.trace) == (True, "exact", (), ())
    assert isinstance(checked.figures, dict)
    assert round(checked.figures["solo_turns"], 6) == 39.225122
    assert checked.figures.items() <= json.loads(json.dumps(checked.as_json())).items()
    assert are_texts(checked.warnings) and are_texts(checked.summary)
    assert checked.report.files[0].data.startswith(b"%PDF")
    invalid = make("check", board=as_file(WALL))
    assert (invalid.playable, invalid.figures, invalid.report) == (False, {}, None)
    assert are_texts(invalid.problems)
    assert are_texts(make("simulate", board=SMALL, trace=True).trace)


def test_a_program_can_build_the_values_itself(tmp_path):
    file = boardgen.File("a.txt", b"text", {"b.png": b"picture"}, tmp_path)
    assert (file.name, file.data, file.attachments["b.png"], file.path) == (
        "a.txt",
        b"text",
        b"picture",
        tmp_path,
    )
    board = make("new", board=SMALL).board
    saved = boardgen.Result(board, (boardgen.File("a.txt", b"text"), board), ("Mind",), ("Made",)).save(
        tmp_path
    )
    assert saved == boardgen.Saved(
        tmp_path / board.name, (tmp_path / "a.txt", tmp_path / board.name), ("Mind",)
    )
    told = boardgen.Analysis(False, "exact", {"solo_turns": 3}, ("Broken",), ("Mind",)).as_json()
    assert (told["solo_turns"], told["problems"], told["warnings"]) == (3, ["Broken"], ["Mind"])
    error = boardgen.BoardgenError("No {good}.", field="size")
    assert (str(error), error.args[0], error.field) == ("No {good}.", "No {good}.", "size")
    assert boardgen.BoardgenError("No.").field is None


def test_a_bad_option_raises_when_the_request_is_built():
    with pytest.raises(ValueError, match="--squares") as refused:
        boardgen.PdfRequest(squares=5)
    assert (isinstance(refused.value, boardgen.BoardgenError), refused.value.field) == (True, "squares")


@pytest.mark.parametrize("job", JOBS)
def test_a_job_takes_a_progress_function_and_its_released_defaults_change_nothing(job):
    def outcome(found):
        return found.figures if isinstance(found, boardgen.Analysis) else found.files[0].data

    told, spelt_out = [], request_of(job)(**DEFAULTS[job] | {"board": LESSON})
    found = getattr(boardgen, job)(request=spelt_out, progress=lambda step, share: told.append((step, share)))
    plain = make(job, board=LESSON)
    if job == "new":  # A board file may record which settings were given.
        assert found.board.name == plain.board.name
    else:
        assert outcome(found) == outcome(plain)
    assert told or job not in ("pdf", "yard", "simulate")
    assert all(isinstance(step, str) and 0 <= share <= 1 for step, share in told)


@pytest.mark.parametrize("job", JOBS)
def test_a_field_that_is_left_out_reads_as_its_default_or_as_none(job):
    request = request_of(job)()
    assert [
        name for name, usual in DEFAULTS[job].items() if getattr(request, name) not in (usual, None)
    ] == []


def test_a_turn_takes_ten_seconds_and_a_task_twenty_unless_given():
    for pace in ({}, {"turn_seconds": 7, "task_seconds": 45}):
        request = boardgen.CheckRequest(board=LESSON, **pace)
        turn, task = pace.get("turn_seconds", 10), pace.get("task_seconds", 20)
        found = boardgen.check(request).figures
        seconds = found["turns_mean"] * turn + found["tasks_per_player"] * 3 * task
        assert found["minutes_mean"] * 60 == pytest.approx(seconds)
        assert (request.turn_seconds, request.task_seconds) == (turn, task)


def test_options_that_are_left_out_have_their_released_effects():
    board = saved_board(tasks="add:20")
    assert (board["squares"], board["columns"], board["players"], board["seed"]) == (100, 10, 4, 1)
    assert (len(board["snakes"]), len(board["ladders"])) == (8, 8)
    assert sum(task["square"] is not None for task in board["tasks"]) == 20
    assert board["rules"].items() >= json.loads(SMALL.read_text())["rules"].items()
    assert make("simulate", board=SMALL).figures["games"] == 100_000
    assert Pdf(make("pdf", board=CROSSINGS).files[0].data).size() == pytest.approx((210, 297), abs=0.01)
    mat = Drawing(make("mat", board=CROSSINGS).files[1].data)
    assert mat.area("square-1").area == pytest.approx(300**2)
    kit = json.loads(by_name(make("yard", board=CROSSINGS))["kit.json"])
    assert (kit["width_mm"], kit["line_width_mm"], kit["bridge_mm"]) == (5000, 50, 10)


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
def test_every_released_offer_is_listed_and_gives_a_result_of_its_own(kind, option, job):
    names = API["offers"][kind]
    assert set(names) <= {offer["name"] for offer in boardgen.catalogue(lang="pl")[kind]}
    assert len({make(job, board=SMALL, **{option: name}).files[0].data for name in names}) == len(names)


@pytest.mark.parametrize("name", TEMPLATES)
def test_every_starter_is_handed_out(name):
    file = boardgen.template(name, lang="pl")
    assert (file.name, len(file.data) > 100) == ("tasks.xlsx" if name == "tasks" else f"{name}.toml", True)
