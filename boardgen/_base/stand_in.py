"""Making many renames look like one.

A stand-in is built beside the folder from hard links, as the folder will be. The two exchange names in one step,
the real folder is changed out of sight, and they exchange back. So the folder stays the one that other programs
have open, with its owner and permissions.
"""

import os
import shutil
import sys
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path

from boardgen._base.checksums import checksum, checksum_of
from boardgen._base.folder_lock import LOCK_FILE, lock_folder
from boardgen._base.journal import WORK_NAME, Journal, folders_of
from boardgen._base.leftovers import files_under, rescue

_MOST_ENTRIES, _MOST_FOLDERS = 5000, 100
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def exchange(first: Path, second: Path) -> None:
    import ctypes

    rename = getattr(ctypes.CDLL(None, use_errno=True), "renameat2", None)
    if rename is None:
        raise OSError("renameat2")
    if rename(_AT_FDCWD, os.fsencode(first), _AT_FDCWD, os.fsencode(second), _RENAME_EXCHANGE):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _wings(folder: Path) -> Path:
    """Where whichever of the two is out of sight waits."""
    return folder.parent / f".boardgen-{checksum(os.fsencode(folder.name))[:12]}.swap"


def _entries(folder: Path, work: str) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.name != work:
            yield path
            if path.is_dir() and not path.is_symlink():
                yield from _entries(path, work)


def _build(folder: Path, journal: Journal, spare: Collection[str], held: ExitStack) -> bool:
    """False, or an OSError, for a folder that can have no stand-in."""
    if sys.platform != "linux" or Path.cwd().is_relative_to(folder) or (folder / LOCK_FILE).exists():
        return False
    if any((folder / name).is_symlink() for name in folders_of(step.target for step in journal.renames)):
        return False
    entries = list(islice(_entries(folder, journal.work), _MOST_ENTRIES + 1))
    folders = [folder, *(path for path in entries if path.is_dir() and not path.is_symlink())]
    if len(entries) > _MOST_ENTRIES or len(folders) > _MOST_FOLDERS:
        return False
    if any(path.is_mount() or path.stat().st_uid != os.geteuid() for path in folders):
        return False
    # Another run may be saving into a subfolder.
    if not all(os.access(path, os.W_OK) and lock_folder(path, held, wait=False) for path in folders[1:]):
        return False
    _wings(folder).mkdir(mode=0o700)
    (_wings(folder) / "spare").write_text("\n".join(spare))
    stand_in = _wings(folder) / "folder"
    for path in folders:
        (twin := stand_in / path.relative_to(folder)).mkdir()
        shutil.copystat(path, twin)
        os.chown(twin, -1, path.stat().st_gid)
        lock_folder(twin, held)
    sources = {path.relative_to(folder).as_posix(): path for path in entries if path not in folders}
    for source, target, _ in journal.renames:
        sources[target] = sources.pop(source, folder / source)
    for name, path in sources.items():
        if not name.startswith(journal.work):
            (stand_in / name).parent.mkdir(parents=True, exist_ok=True)
            os.link(path, stand_in / name, follow_symlinks=False)
    return True


def clear_stand_in(folder: Path) -> list[Path]:
    """Removes what is out of sight, but rescues any file there that is a user's only copy."""
    wings, spare, rescued = _wings(folder), [], []
    hidden = wings / "folder"
    if not os.path.lexists(wings) or wings.is_symlink():
        return []
    if sys.platform != "linux" or wings.stat().st_uid != os.geteuid() or hidden.is_symlink():
        return []
    with suppress(OSError, ValueError):
        spare = (wings / "spare").read_text().split()
    for path in files_under(hidden):
        name = path.relative_to(hidden)
        if WORK_NAME.fullmatch(name.parts[0]) or path.lstat().st_nlink > 1 or checksum_of(path) in spare:
            path.unlink()
        else:
            rescued.append(rescue(path, folder, name))
    shutil.rmtree(wings, ignore_errors=True)
    return rescued


@contextmanager
def behind_stand_in(
    folder: Path, journal: Journal, spare: Collection[str], rescued: list[Path]
) -> Iterator[Path]:
    """Gives the real folder's path while its name shows the finished change, or simply `folder`.

    `spare` are the checksums of boardgen's own files. Whatever others save in the stand-in joins `rescued`.
    """
    hidden, swapped = _wings(folder) / "folder", False
    with ExitStack() as held:
        with suppress(OSError, RecursionError):
            if _build(folder, journal, spare, held):
                exchange(folder, hidden)
                swapped = True
        if not swapped:
            rescued += clear_stand_in(folder)
            yield folder
            return
        try:
            yield hidden
        finally:
            with suppress(OSError):  # Failing that, the stand-in stays: it is whole.
                exchange(folder, hidden)
            with suppress(OSError):
                rescued += clear_stand_in(folder)
