"""Writing a set of files so that all of them arrive, or none."""

import os
import secrets
import signal
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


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


@contextmanager
def one_writer(folder: Path) -> Iterator[None]:
    """Runs into one folder take turns, where the system can lock a folder."""
    with ExitStack() as stack:
        with suppress(ImportError, OSError):
            import fcntl

            handle = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def _remove_quietly(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()


def make_folder(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.is_dir()]):
        missing.mkdir(exist_ok=True)
        undo.callback(_remove_quietly, missing)


def _beside(path: Path) -> Path:
    return path.with_name(f".boardgen-{secrets.token_hex(6)}.part")


def write_all(contents: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Everything is written under passing names first, so a full disk or Ctrl-C changes nothing."""
    with ExitStack() as undo:
        drafts = {path: _beside(path) for path in contents}
        for path, draft in drafts.items():
            make_folder(path.parent, undo)
            undo.callback(_remove_quietly, draft)
            draft.write_bytes(contents[path])
        with _uninterrupted():
            # An old file steps aside rather than going, so that a failure further on can bring it back.
            earlier = {path: _beside(path) for path in (*remove, *contents) if os.path.lexists(path)}
            for path, aside in earlier.items():
                path.replace(aside)
                undo.callback(aside.replace, path)
            for path, draft in drafts.items():
                draft.replace(path)
                undo.callback(_remove_quietly, path)
            undo.pop_all()
            for aside in earlier.values():
                _remove_quietly(aside)
