import errno
import json
import re
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgen import BoardgenError
from tests.support.folders import current, files_in, shelves, small_kit
from tests.support.making import by_name, make


def contents(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def kits():
    return make("yard", squares=16, stencils="full", tasks="add:9"), make("yard", squares=16, seed=2)


def failing(monkeypatch, method, call, error):
    """Makes one call of a method of Path fail."""
    usual, calls = getattr(Path, method), iter(range(1, 10_000))

    def faulty(*arguments):
        if next(calls) == call:
            raise error
        return usual(*arguments)

    monkeypatch.setattr(Path, method, faulty)


@pytest.mark.parametrize(
    ("method", "call", "error"),
    [
        ("write_bytes", 1, PermissionError(errno.EACCES, "Permission denied")),
        ("write_bytes", 9, OSError(errno.ENOSPC, "No space left on device")),
        ("write_bytes", 9, KeyboardInterrupt()),
        ("replace", 5, PermissionError(errno.EACCES, "The file is open")),
        ("replace", 80, PermissionError(errno.EACCES, "The file is open")),
        ("replace", 80, KeyboardInterrupt()),
    ],
)
def test_a_failure_midway_changes_nothing(kits, tmp_path, monkeypatch, method, call, error):
    kits[0].save(tmp_path)
    before = contents(tmp_path)
    failing(monkeypatch, method, call, error)
    with pytest.raises(BoardgenError if isinstance(error, OSError) else KeyboardInterrupt):
        kits[1].save(tmp_path)
    assert contents(tmp_path) == before


def test_a_failure_leaves_no_new_folder(kits, tmp_path, monkeypatch):
    failing(monkeypatch, "write_bytes", 20, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(BoardgenError, match="No space left"):
        kits[0].save(tmp_path / "new" / "deeper")
    assert contents(tmp_path) == {}


def test_a_second_kit_moves_the_first_away_whole(kits, tmp_path):
    kits[0].save(tmp_path)
    (tmp_path / "notes.txt").write_text("ours")
    (tmp_path / "quote.xlsx").write_text("edited")
    told = kits[1].save(tmp_path).warnings[len(kits[1].warnings) :]
    assert shelves(tmp_path) == [by_name(kits[0]) | {"quote.xlsx": b"edited"}]
    assert current(tmp_path) == by_name(kits[1]) | {
        "notes.txt": b"ours",
        kits[0].board.name: kits[0].board.data,
    }
    assert [line.key for line in told] == ["saving.moved_kit"]
    assert str(next((tmp_path / "earlier").iterdir())) in told[0]


@pytest.mark.slow
def test_two_schools_with_one_board_keep_a_kit_each(tmp_path):
    first, second = (make("yard", squares=12, title=title) for title in ("School A", "School B"))
    first.save(tmp_path), second.save(tmp_path)
    assert (shelves(tmp_path), current(tmp_path)) == ([by_name(first)], by_name(second))


def test_the_same_bytes_move_nothing_and_a_missing_file_comes_back(kits, tmp_path):
    kits[0].save(tmp_path)
    (tmp_path / "quote.pdf").unlink()
    before = {name: (tmp_path / name).stat().st_ino for name in files_in(tmp_path)}
    assert kits[0].save(tmp_path).warnings == kits[0].warnings
    assert files_in(tmp_path) == by_name(kits[0])
    assert {name: (tmp_path / name).stat().st_ino for name in before} == before


@pytest.mark.parametrize(
    "record",
    [
        '{"board": "a", "files": ["plan.pdf", "quote-2.xlsx", "costs.xlsx"], "kept": {"quote.xlsx": ""}, "seal": ""}',
        '{"files": ["plan.pdf", "quote-2.xlsx", "costs.xlsx"]}',
    ],
)
def test_a_kit_with_numbered_files_and_loose_costs_moves_whole(tmp_path, record):
    names = ("plan.pdf", "quote.xlsx", "quote-2.xlsx", "costs.xlsx", "stencils/head.dxf", "colours/red.svg")
    for name in (*names, "photo.jpg"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    (tmp_path / "kit.json").write_text(record)
    small_kit("new").save(tmp_path)
    assert [shelf.keys() for shelf in shelves(tmp_path)] == [{*names, "kit.json"}]
    assert current(tmp_path) == by_name(small_kit("new")) | {"photo.jpg": b"photo.jpg"}


def test_a_folder_with_no_kit_gives_up_only_the_names_that_are_needed(tmp_path):
    for name in ("plan.pdf", "photo.jpg", "materials.csv"):
        (tmp_path / name).write_text("ours")
    small_kit("new").save(tmp_path)
    assert shelves(tmp_path) == [{"plan.pdf": b"ours"}]


def test_an_input_stays_when_its_kit_moves_and_the_list_gives_the_new_name(tmp_path):
    small_kit("old", "photo.jpg").save(tmp_path)
    saved = replace(small_kit("new", "photo.jpg"), _inputs=(tmp_path / "photo.jpg",)).save(tmp_path)
    assert [current(tmp_path)[name] for name in ("photo.jpg", "photo-2.jpg")] == [
        b"old photo.jpg",
        b"new photo.jpg",
    ]
    assert json.loads(current(tmp_path)["kit.json"])["files"][-1] == "photo-2.jpg"
    assert [line.key for line in saved.warnings] == ["saving.kept_own", "saving.moved_kit"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("job", "change"),
    [
        ("pdf", {"title": "Spring"}),
        ("pdf", {"width": "50cm"}),
        ("svg", {"theme": "night"}),
        ("mat", {"width": "2m"}),
        ("html", {"title": "Spring"}),
    ],
)
def test_a_print_of_the_same_name_is_kept_with_its_settings(tmp_path, job, change):
    first = make(job, squares=12, **change)
    second = make(job, squares=12, **change | {"title": "Autumn"})
    first.save(tmp_path)
    assert [line.key for line in second.save(tmp_path).warnings[len(second.warnings) :]] == ["saving.moved"]
    assert current(tmp_path) == by_name(second)
    (shelf,) = (tmp_path / "earlier").iterdir()
    again = make(job, board=shelf / first.board.name, reuse=True)
    assert (shelf / first.files[0].name).read_bytes() == again.files[0].data == first.files[0].data


def test_an_unrelated_key_is_kept_and_a_stale_key_leaves_with_its_board(run, tmp_path):
    (tmp_path / "week-key.pdf").write_text("ours")
    run("pdf", "--squares", 16, "--tasks", "add:9", "-o", "week.pdf")
    lesson = {name: data for name, data in current(tmp_path).items() if name.endswith(".pdf")}
    assert "earlier" in run("pdf", "--squares", 12, "-o", "week.pdf").err
    assert shelves(tmp_path) == [{"week-key.pdf": b"ours"}, lesson]
    assert not (tmp_path / "week-key.pdf").exists()


def test_jobs_for_one_board_share_its_file_and_move_nothing(run, tmp_path):
    for job in ("new", "pdf", "yard", "html", "pdf"):
        made = run(job, "--squares", 12, "--json").json
    assert json.loads(Path(made["board"]).read_text())["settings"].keys() == {"pdf", "yard", "html"}
    assert not (tmp_path / "output" / "earlier").exists()


KITS = [small_kit("a"), small_kit("b", "stencils/head.svg"), small_kit("c", "cards.pdf")]
NAMES = ["plan.pdf", "quote.xlsx", "kit.json", "stencils/head.svg", "cards.pdf", "board-a.json", "earlier"]


@given(st.lists(st.tuples(st.sets(st.sampled_from(NAMES)), st.sampled_from(KITS)), min_size=2, max_size=5))
def test_no_run_of_edits_and_saves_loses_a_file(rounds):
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        for number, (edited, kit) in enumerate(rounds):
            (folder / "stencils").mkdir(exist_ok=True)
            for name in edited - {path.name for path in folder.iterdir() if path.is_dir()}:
                (folder / name).write_text(f"our {number} {name}")
            before = {*files_in(folder).values()}
            saved = kit.save(folder)
            assert before <= {*files_in(folder).values()}
            assert [path.read_bytes() for path in saved.files] == [file.data for file in kit.files]


def test_a_kit_json_cannot_have_files_outside_its_folder_removed(kits, tmp_path):
    (tmp_path / "precious.txt").write_text("keep")
    (tmp_path / "yard").mkdir()
    (tmp_path / "yard" / "kit.json").write_text(
        json.dumps({"board": "../x", "files": ["../precious.txt", str(tmp_path / "precious.txt")]})
    )
    kits[1].save(tmp_path / "yard")
    assert (tmp_path / "precious.txt").read_text() == "keep"


def test_an_edited_board_file_is_never_rewritten(run, tmp_path):
    path = tmp_path / run("new", "--json").json["board"]
    path.write_text(edited := path.read_text().replace('"players": 4', '"players": 2'))
    again = run("pdf", "--json").json
    assert path.read_text() == edited
    assert again["board"].endswith("-2.json")
    assert "kept" in again["warnings"][0]


def test_an_input_is_never_an_output(run, tmp_path):
    (tmp_path / "mine.json").write_text(own := '{"squares": 36}')
    assert run("new", "--board", "mine.json", "-o", "mine.json").status == 2
    assert run("new", "-o", "mine.json").status == 2
    assert (tmp_path / "mine.json").read_text() == own


@pytest.mark.parametrize(
    ("starter", "name"),
    [("prices", "prices.xlsx"), ("prices", "Cennik.CSV"), ("prices", "prices.toml"), ("tasks", "tasks.xlsx")],
)
def test_a_filled_in_starter_stays(run, tmp_path, starter, name):
    assert run("template", starter, "-o", name).status == run("template", starter, "-o", name).status == 0
    (tmp_path / name).write_text("ours")
    assert run("template", starter, "-o", name, "--json").json["key"] == "saving.name_is_own"
    assert files_in(tmp_path) == {name: b"ours"}


def test_a_starter_beside_a_filled_in_one_is_numbered(run, tmp_path):
    (tmp_path / "prices.toml").write_text("ours")
    assert run("template", "prices", "-o", ".", "--json").json["files"] == ["prices-2.toml"]
    assert (tmp_path / "prices.toml").read_text() == "ours"


def test_a_file_name_names_the_main_file_and_its_key(run):
    made = run("pdf", "--tasks", "add:9", "-o", "klasa 2ą/lekcja.pdf", "--json").json
    assert [Path(path).name for path in made["files"][:2]] == ["lekcja.pdf", "lekcja-key.pdf"]


@pytest.mark.parametrize("name", ["tasks.xlsx", "prices.xlsx"])
def test_a_starter_holds_no_time_so_a_second_run_finds_the_same_file(run, tmp_path, name):
    run("template", Path(name).stem, "-o", name)
    with zipfile.ZipFile(tmp_path / name) as book:
        assert {entry.date_time[0] for entry in book.infolist()} == {1980}
        assert set(re.findall(rb">(\d{4})-\d\d-\d\dT", book.read("docProps/core.xml"))) == {b"2000"}
