"""A real SIGKILL before each call to the file system that a save makes."""

import errno
import itertools
import os
import shutil
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from boardgen import File, Result
from boardgen._base import folder_lock, stand_in
from tests.support.folders import files_in, small_kit

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="Needs fork, and the exchange of two folders."),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
OLD, NEW = small_kit("old", "colours/red.svg"), small_kit("new", "cut-sheets/sheet-1.svg")
CHANGES = {"open", "os.rename", "os.link", "os.remove", "os.mkdir", "os.rmdir", "ctypes.dlsym"}


def killed(step, work, events=CHANGES):
    """Whether `work` was killed before it finished."""
    if not (child := os.fork()):
        steps = itertools.count()

        def watch(event, arguments):
            is_reading = event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR)
            if event in events and not is_reading and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

        try:
            sys.addaudithook(watch)
            work()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return bool(status)


def used_kit(folder):
    OLD.save(folder)
    for name in ("quote.xlsx", "stencils/digit-1.svg", "notes.txt"):
        (folder / name).write_text(f"our {name}")


def each_kill(tmp_path, prepare, new):
    """Gives what the folder showed before, after each kill and in the end. The next run must clear up."""
    folder = tmp_path / "place" / "kit"

    def afresh():
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True)
        prepare(folder)

    afresh()
    before, seen = files_in(folder, hidden=False), []
    new.save(folder)
    after = files_in(folder, hidden=False)
    while afresh() or killed(len(seen), lambda: new.save(folder)):
        seen.append(files_in(folder, hidden=False))
        new.save(folder)
        assert files_in(folder, hidden=False) == after, len(seen)
        assert not list(tmp_path.rglob(".boardgen-*"))
    assert len(seen) > 5
    return before, seen, after


def pack(label):
    board = File("board-1.json", b"{}")
    return Result(board, (File("pack.pdf", label), File("pack-key.pdf", label + b" key"), board))


def without_record(folder):
    used_kit(folder)
    (folder / "kit.json").unlink()


@pytest.mark.parametrize(
    ("prepare", "new"),
    [(used_kit, NEW), (without_record, NEW), (lambda _: None, NEW), (pack(b"old").save, pack(b"new"))],
)
def test_a_kill_leaves_the_old_set_or_the_new(tmp_path, prepare, new):
    before, seen, after = each_kill(tmp_path, prepare, new)
    assert all(state in (before, after) for state in seen)
    assert before in seen
    assert after in seen


def unsupported(*_):
    raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("lacking", ["exchange", "locks"])
def test_without_an_exchange_kits_never_mix_and_a_plan_means_a_whole_kit(tmp_path, monkeypatch, lacking):
    if lacking == "exchange":
        monkeypatch.setattr(stand_in, "exchange", unsupported)
    else:
        pytest.importorskip("filelock")
        monkeypatch.setattr(folder_lock, "lock_folder", lambda *_: False)
    before, seen, after = each_kill(tmp_path, used_kit, NEW)
    assert any("plan.pdf" not in state for state in seen)
    for state in seen:
        assert "plan.pdf" not in state or state in (before, after)
        assert len({data[:4] for data in state.values()} & {b"old ", b"new "}) <= 1
        assert sum(data.startswith(b"our ") for data in state.values()) == 3


@pytest.mark.parametrize("exchanges", [True, False])
def test_edits_after_a_kill_survive_a_recovery_that_is_killed_too(tmp_path, monkeypatch, exchanges):
    if not exchanges:
        monkeypatch.setattr(stand_in, "exchange", unsupported)
    for first, second in itertools.product(range(9), range(0, 24, 3)):
        used_kit(folder := tmp_path / f"{first}-{second}")
        assert killed(first, lambda folder=folder: NEW.save(folder), {"os.rename"})
        for name in ("plan.pdf", "stencils/digit-1.svg"):
            (folder / "edit").write_text(f"later {name}")
            if name == "plan.pdf" or not (folder / name).exists():
                (folder / "edit").replace(folder / name)
        ours = {data for data in files_in(folder, False).values() if data.startswith((b"our", b"later"))}
        killed(second, lambda folder=folder: NEW.save(folder))
        saved = NEW.save(folder)
        assert ours <= set(files_in(folder, hidden=False).values())
        assert saved.files[0].read_bytes() == b"new plan.pdf"
        assert not list(folder.rglob(".boardgen-*")) + list(tmp_path.glob(".boardgen-*"))


def test_a_file_saved_out_of_sight_after_a_kill_is_rescued(tmp_path):
    used_kit(folder := tmp_path / "kit")
    assert killed(2, lambda: NEW.save(folder), {"os.rename"})
    (next(tmp_path.glob(".boardgen-*/folder")) / "letter.txt").write_text("from a shell that was there")
    assert NEW.save(folder).warnings[-1].key == "saving.recovered"
    assert (folder / "recovered/letter.txt").read_text() == "from a shell that was there"


@pytest.mark.parametrize("way", ["path", "link", "inside"])
def test_the_folder_stays_the_one_that_programs_have_open(tmp_path, monkeypatch, way):
    used_kit(folder := tmp_path / "kit")
    folder.chmod(0o750)
    (tmp_path / "link").symlink_to(folder)
    monkeypatch.chdir(folder if way == "inside" else tmp_path)
    watched = (folder, folder / "stencils", folder / "notes.txt")
    before = [path.stat()[:2] for path in watched]
    NEW.save({"path": "kit", "link": "link", "inside": "."}[way])
    assert [path.stat()[:2] for path in watched] == before
    assert (tmp_path / "link").is_symlink()
    assert (folder / "plan.pdf").read_bytes() == b"new plan.pdf"


@pytest.mark.parametrize("locks", [True, False])
def test_runs_into_a_folder_and_its_subfolder_spare_each_other(tmp_path, monkeypatch, locks):
    if not locks:
        monkeypatch.setattr(folder_lock, "lock_folder", lambda *_: False)
    folders = (tmp_path / "kit", tmp_path / "kit" / "inner")
    OLD.save(folders[1])
    start = threading.Barrier(4)

    def saves(kit, folder):
        start.wait()
        return [warning for _ in range(15) for warning in kit.save(folder).warnings]

    with ThreadPoolExecutor(4) as pool:
        assert not any(pool.map(saves, (OLD, NEW, OLD, NEW), sorted(folders * 2)))
    assert not list(tmp_path.rglob(".boardgen-*"))
    for folder in folders:
        assert (folder / "plan.pdf").read_bytes()[:3] == (folder / "quote.xlsx").read_bytes()[:3]
