import errno
import json
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from boardgen import BoardgenError
from tests.support.making import make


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


def test_ctrl_c_during_the_last_step_waits_for_it(kits, tmp_path, monkeypatch, request):
    # A run in the background starts with Ctrl-C ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    usual = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: (signal.raise_signal(signal.SIGINT), usual(*paths)))
    with pytest.raises(KeyboardInterrupt):
        kits[1].save(tmp_path)
    assert {name: data for name, data in contents(tmp_path).items() if data} == {
        file.name: file.data for file in kits[1].files
    }


def test_a_second_kit_replaces_the_first_and_keeps_other_files(kits, tmp_path):
    kits[0].save(tmp_path)
    (tmp_path / "stencils" / "our-logo.svg").write_text("ours")
    kits[1].save(tmp_path)
    left = {name for name, data in contents(tmp_path).items() if data}
    assert left == {file.name for file in kits[1].files} | {"stencils/our-logo.svg", kits[0].board.name}


def test_a_kit_json_cannot_have_files_outside_its_folder_removed(kits, tmp_path):
    (tmp_path / "precious.txt").write_text("keep")
    (tmp_path / "yard").mkdir()
    (tmp_path / "yard" / "kit.json").write_text(
        json.dumps({"files": ["../precious.txt", str(tmp_path / "precious.txt")]})
    )
    kits[1].save(tmp_path / "yard")
    assert (tmp_path / "precious.txt").read_text() == "keep"


def test_runs_into_one_folder_leave_one_whole_kit(kits, tmp_path):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda kit: kit.save(tmp_path), kits * 3))
    left = {name: data for name, data in contents(tmp_path).items() if data and not name.startswith("board-")}
    assert left in [{file.name: file.data for file in kit.files[:-1]} for kit in kits]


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


def test_a_filled_in_starter_is_kept(run, tmp_path):
    (tmp_path / "prices.toml").write_text("ours")
    assert run("template", "prices", "-o", ".", "--json").json["files"] == ["prices-2.toml"]
    assert (tmp_path / "prices.toml").read_text() == "ours"


def test_a_file_name_names_the_main_file_and_its_key(run):
    made = run("pdf", "--tasks", "add:9", "-o", "klasa 2ą/lekcja.pdf", "--json").json
    assert [Path(path).name for path in made["files"][:2]] == ["lekcja.pdf", "lekcja-key.pdf"]
