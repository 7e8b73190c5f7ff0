"""Runs into one folder take turns. A lock ends with its process, so a kill leaves none."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

_MOST_SECONDS = 60


@contextmanager
def one_writer(folder: Path) -> Iterator[None]:
    with ExitStack() as held:
        try:
            import fcntl

            handle = os.open(folder, os.O_RDONLY)
            held.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
        except (ImportError, OSError):  # Windows and some network drives cannot lock a folder itself.
            from filelock import FileLock

            held.enter_context(FileLock(folder / ".boardgen.lock", timeout=_MOST_SECONDS))
        yield
