"""Runs into one folder take turns. A lock ends with its process, so a kill leaves none."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

LOCK_FILE = ".boardgen.lock"
_MOST_SECONDS = 60


def lock_folder(folder: Path, held: ExitStack, wait: bool = True) -> bool:
    """Locks the folder itself until `held` closes. False where that cannot be done."""
    try:
        import fcntl

        while True:
            with ExitStack() as attempt:
                handle = os.open(folder, os.O_RDONLY)
                attempt.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                # While we waited, the name may have passed from a stand-in back to the real folder.
                if os.path.samestat(os.fstat(handle), folder.stat()):
                    held.push(attempt.pop_all())
                    return True
    except (ImportError, OSError):
        return False


@contextmanager
def one_writer(folder: Path) -> Iterator[None]:
    with ExitStack() as held:
        if not lock_folder(folder, held):  # Windows, and some network drives.
            from filelock import FileLock

            held.enter_context(FileLock(folder / LOCK_FILE, timeout=_MOST_SECONDS))
        yield
