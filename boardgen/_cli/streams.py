"""Standard output and error that survive a full disk or a closed pipe."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO


class GuardedStream:
    """After a failure the rest goes nowhere. `fault` says why, unless the reader simply left, as `head` does."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()
        self.fault: str | None = None
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL for a closed pipe.
                self.fault = self.fault or error.strerror or str(error)
            # What is still buffered would fail once more as Python ends.
            with suppress(OSError, ValueError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())

    def write(self, text: str) -> int:
        with self._guard():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()


@contextmanager
def guarded_streams() -> Iterator[GuardedStream]:
    """Guards both streams, and gives standard output."""
    usual = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = output, errors = GuardedStream(sys.stdout), GuardedStream(sys.stderr)
    try:
        yield output
    finally:
        errors.flush()
        sys.stdout, sys.stderr = usual
