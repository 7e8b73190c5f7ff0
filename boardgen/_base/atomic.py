"""Changing a set of files in one folder so that all of the change arrives, or none."""

import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

from boardgen._base.checksums import checksum, checksum_of
from boardgen._base.journal import Journal, Rename, clear_journals, folders_of
from boardgen._base.stand_in import behind_stand_in, clear_stand_in


@dataclass
class FolderChange:
    """Names are relative to the folder. Of `write`, the first is the first to leave and the last to arrive."""

    write: dict[str, bytes] = field(default_factory=dict)
    remove: list[str] = field(default_factory=list)
    move: dict[str, str] = field(default_factory=dict)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits until the block is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def make_folder(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.is_dir()]):
        missing.mkdir(exist_ok=True)
        undo.callback(_remove_if_empty, missing)


def recover(folder: Path) -> list[Path]:
    """Clears up after a killed run, and gives the files that it rescued. The caller holds the folder's lock."""
    with _uninterrupted():
        return clear_stand_in(folder.resolve()) + clear_journals(folder)


def _journal(folder: Path, change: FolderChange) -> Journal:
    """Every old file leaves before any new one arrives, so the two sets never mix."""
    work = Journal.new_work_name()
    names = dict.fromkeys((*change.write, *change.remove, *change.move))
    leaving = [
        Rename(name, change.move.get(name, f"{work}/old/{name}"))
        for name in names
        if os.path.lexists(folder / name)
    ]
    arriving = [
        Rename(f"{work}/new/{number}", name, checksum(data))
        for number, (name, data) in enumerate(change.write.items())
    ]
    needed = folders_of((*change.write, *change.move.values()))
    missing = tuple(name for name in needed if not (folder / name).is_dir())
    return Journal(work, (*leaving, *reversed(arriving)), missing)


def apply_change(folder: Path, change: FolderChange, is_kit: bool) -> list[Path]:
    """Drafts are written first, so a full disk or Ctrl-C changes nothing. Gives any rescued files."""
    folder = folder.resolve()
    journal = _journal(folder, change)
    if not journal.renames:
        return []
    rescued: list[Path] = []
    drafts = [step for step in journal.renames if step.checksum]
    with ExitStack() as undo:
        undo.callback(shutil.rmtree, folder / journal.work, ignore_errors=True)
        (folder / journal.work / "new").mkdir(parents=True)
        for draft in drafts:
            (folder / draft.source).write_bytes(change.write[draft.target])
        if len(drafts) == 1 and not (change.remove or change.move or journal.new_folders):
            (folder / drafts[0].source).replace(folder / drafts[0].target)
            return []
        replaced = (name for name in (*change.write, *change.remove) if name not in change.move)
        sums = [*(draft.checksum for draft in drafts), *(checksum_of(folder / name) for name in replaced)]
        # A few files that replace nothing need no stand-in: the main one arrives last.
        cover = (
            behind_stand_in(folder, journal, [each for each in sums if each], rescued)
            if is_kit or len(journal.renames) > len(drafts)
            else nullcontext(folder)
        )
        with _uninterrupted(), cover as real:
            undo.pop_all()
            try:
                journal.carry_out(real)
            finally:
                journal.clear(real)
    return rescued
