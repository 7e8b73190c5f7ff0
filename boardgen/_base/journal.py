"""A change to a folder as a list of renames, written down first so that it can be undone after a kill."""

import json
import os
import re
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import NamedTuple, Self

from boardgen._base.checksums import checksum_of
from boardgen._base.leftovers import files_under, rescue

WORK_NAME = re.compile(r"\.boardgen-[0-9a-f]{12}\.work")


class Rename(NamedTuple):
    """Both names are relative to the folder. A draft has a checksum."""

    source: str
    target: str
    checksum: str | None = None


def is_inside(folder: Path, name: str) -> bool:
    path = PurePath(name)
    if path.anchor or not path.parts or ".." in path.parts:
        return False
    try:
        return (folder / path).parent.resolve().is_relative_to(folder.resolve())
    except (OSError, ValueError, RuntimeError):
        return False


def remove_empty(folder: Path, names: Iterable[str]) -> None:
    for name in sorted(set(names), reverse=True):
        with suppress(OSError):
            (folder / name).rmdir()


def folders_of(names: Iterable[str]) -> set[str]:
    return {parent.as_posix() for name in names for parent in PurePath(name).parents[:-1]}


@dataclass(frozen=True)
class Journal:
    """`work` is a hidden subfolder: drafts wait in its `new`, and replaced files in its `old`."""

    work: str
    renames: tuple[Rename, ...]
    new_folders: tuple[str, ...]

    @staticmethod
    def new_work_name() -> str:
        return f".boardgen-{secrets.token_hex(6)}.work"

    @classmethod
    def read(cls, folder: Path, work: str) -> Self:
        try:
            renames, folders = json.loads((folder / work / "journal").read_bytes())
            steps = (Rename(*step) for step in renames)
            return cls(
                work,
                tuple(step for step in steps if all(is_inside(folder, name) for name in step[:2])),
                tuple(name for name in folders if is_inside(folder, name)),
            )
        except (OSError, ValueError, TypeError, RecursionError):
            return cls(work, (), ())

    def carry_out(self, folder: Path) -> None:
        note = folder / self.work / "journal"
        note.write_text(json.dumps([self.renames, self.new_folders]))
        for source, target, _ in self.renames:
            (folder / target).parent.mkdir(parents=True, exist_ok=True)
            (folder / source).replace(folder / target)
        note.unlink()  # From here on the change stands.
        remove_empty(folder, folders_of(step.source for step in self.renames))

    def clear(self, folder: Path) -> list[Path]:
        """Undoes an unfinished change and removes `work`. Gives the old files whose places were taken."""
        work, rescued = folder / self.work, []
        if (work / "journal").exists():
            for step in reversed(self.renames):
                source, target = folder / step.source, folder / step.target
                undone = os.path.lexists(source) or not os.path.lexists(target)
                if not undone and step.checksum in (None, checksum_of(target)):
                    source.parent.mkdir(parents=True, exist_ok=True)
                    target.replace(source)
            old = work / "old"
            rescued = [rescue(path, folder, path.relative_to(old)) for path in files_under(old)]
            remove_empty(folder, self.new_folders)
            (work / "journal").unlink()
        shutil.rmtree(work, ignore_errors=True)
        return rescued


def clear_journals(folder: Path) -> list[Path]:
    """The caller holds the folder's lock, so whoever wrote these is gone."""
    rescued = []
    for work in sorted(folder.glob(".boardgen-*.work")):
        if WORK_NAME.fullmatch(work.name) and not any(path.is_symlink() for path in (work, work / "old")):
            with suppress(PermissionError):  # Somebody else's, in a shared folder.
                rescued += Journal.read(folder, work.name).clear(folder)
    return rescued
