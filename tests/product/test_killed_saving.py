"""A real SIGKILL before each call to the file system that a save makes, and a really full disk."""

import itertools
import os
import signal
import stat
import sys

import pytest

from boardgen import BoardgenError, File, Result
from tests.support.folders import current, files_in, small_kit
from tests.support.making import by_name

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="Needs fork."),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
OLD = small_kit("old", "colours/red.svg", "photo.jpg")
NEW = small_kit("new", "cut-sheets/sheet-1.svg", "cards.pdf")
THIRD = small_kit("third")
CHANGES = {"open", "os.rename", "os.remove", "os.mkdir", "os.rmdir"}


def start_child(work):
    if not (child := os.fork()):
        try:
            work()
            os._exit(0)
        finally:
            os._exit(1)
    return child


def status_of(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def killed(step, result, folder):
    """Whether the save was killed before it finished."""
    steps = itertools.count()

    def watch(event, arguments):
        is_reading = event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if event in CHANGES and not is_reading and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    status = status_of(start_child(lambda: (sys.addaudithook(watch), result.save(folder))))
    assert status in (0, -signal.SIGKILL)
    return bool(status)


def used_kit(folder):
    OLD.save(folder)
    for name in ("quote.xlsx", "notes.txt"):
        (folder / name).write_text(f"our {name}")


def without_list(folder):
    used_kit(folder)
    (folder / "kit.json").unlink()


def kit_part(files):
    return {name: data for name, data in files.items() if not name.startswith(("board-", "notes"))}


@pytest.mark.parametrize("prepare", [used_kit, without_list])
def test_after_any_kill_every_file_exists_and_a_plan_has_its_whole_kit(tmp_path, prepare):
    plans = set()
    for step in itertools.count():
        prepare(folder := tmp_path / str(step))
        before = files_in(folder)
        if not killed(step, NEW, folder):
            break
        assert {*before.values()} <= {*files_in(folder, hidden=False).values()}
        shown = kit_part(current(folder))
        assert "plan.pdf" not in shown or shown in (kit_part(before), kit_part(by_name(NEW)))
        plans.add(shown.get("plan.pdf"))
        THIRD.save(folder)
        assert {*before.values()} <= {*files_in(folder, hidden=False).values()}
        assert kit_part(current(folder)) == kit_part(by_name(THIRD)), step
        assert not list(folder.rglob(".boardgen-*"))
    assert plans == {b"old plan.pdf", None, b"new plan.pdf"}


def pack(label):
    board = File("board-1.json", b"{}")
    return Result(board, (File("pack.pdf", label), File("pack-key.pdf", label + b" key"), board))


def test_after_any_kill_a_pack_has_its_own_key(tmp_path):
    seen = set()
    for step in itertools.count():
        pack(b"old").save(folder := tmp_path / str(step))
        if not killed(step, pack(b"new"), folder):
            break
        assert {b"old", b"old key"} <= {*files_in(folder, hidden=False).values()}
        shown = current(folder)
        assert "pack.pdf" not in shown or shown["pack-key.pdf"] == shown["pack.pdf"] + b" key"
        seen.add(shown.get("pack.pdf"))
    assert seen == {b"old", None, b"new"}


def test_a_write_that_the_system_cuts_short_changes_nothing(tmp_path):
    import resource

    def save_without_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
        with pytest.raises(BoardgenError, match="nothing was written"):
            NEW.save(tmp_path)

    used_kit(tmp_path)
    before = files_in(tmp_path)
    assert status_of(start_child(save_without_room)) == 0
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("locks_folders", [True, False])
def test_processes_that_save_at_once_keep_every_kit_whole(tmp_path, monkeypatch, locks_folders):
    if not locks_folders:
        fcntl = pytest.importorskip("fcntl")
        monkeypatch.setattr(fcntl, "flock", _refusing_folders(fcntl.flock))
    kits = [small_kit(f"k{number}", f"stencils/only-{number}.svg") for number in range(6)]
    children = [start_child(lambda kit=kit: kit.save(tmp_path)) for kit in kits]
    assert [status_of(child) for child in children] == [0] * 6
    places = [current(tmp_path), *(files_in(shelf) for shelf in (tmp_path / "earlier").iterdir())]
    found = sorted(map(kit_part, places), key=lambda files: files["plan.pdf"])
    assert found == [kit_part(by_name(kit)) for kit in kits]


def _refusing_folders(usual):
    """As some network drives do."""

    def lock(handle, how):
        if stat.S_ISDIR(os.fstat(handle).st_mode):
            raise PermissionError
        usual(handle, how)

    return lock
