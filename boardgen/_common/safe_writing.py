"""Writing a set of files into a folder, so that no failure and no kill loses a file that was there."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

_DRAFTS = ".boardgen-drafts-"


def numbered(path: Path) -> Iterator[Path]:
    """plan.pdf, plan-2.pdf, plan-3.pdf and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def free_name(path: Path) -> Path:
    return next(other for other in numbered(path) if not os.path.lexists(other))


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def make_folder(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.is_dir()]):
        missing.mkdir(exist_ok=True)
        undo.callback(_remove_if_empty, missing)


def _move_back(source: Path, target: Path) -> None:
    if os.path.lexists(target) and not os.path.lexists(source):
        target.replace(source)


def write_files(folder: Path, moves: Sequence[tuple[Path, Path]], files: Mapping[Path, bytes]) -> None:
    """Writes temporary drafts, makes the `moves`, then renames the drafts into place, each in the order given.

    An error or Ctrl-C undoes it all. The caller holds the folder's lock, so other drafts are a killed run's.
    """
    for stale in folder.glob(f"{_DRAFTS}*"):
        shutil.rmtree(stale, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=_DRAFTS, dir=folder) as private, ExitStack() as undo:
        drafts = [Path(private, str(number)) for number in range(len(files))]
        for draft, data in zip(drafts, files.values(), strict=True):
            draft.write_bytes(data)
        for source, target in (*moves, *zip(drafts, files, strict=True)):
            make_folder(target.parent, undo)
            undo.callback(_move_back, source, target)
            source.replace(target)
        undo.pop_all()
    for emptied in {source.parent for source, _ in moves} - {folder}:
        _remove_if_empty(emptied)
