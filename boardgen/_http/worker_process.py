"""One worker, as the web process sees it. It uses threads and plain pipes, which work alike on every system."""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import psutil

from boardgen._common.files import MEGABYTE
from boardgen._http.work import Work


class WorkerProcess:
    """`heard` is called with all that it sends, and at last with None, once it has ended for whatever cause."""

    def __init__(self, module: str, heard: Callable[[object], None]) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._is_killed = False
        self._listener = threading.Thread(target=self._listen, args=(module, heard), daemon=True)
        self._listener.start()

    def _listen(self, module: str, heard: Callable[[object], None]) -> None:
        try:
            process = self._process = subprocess.Popen(
                # -P keeps the current folder, and whatever lies in it, off the import path.
                [sys.executable, "-P", "-m", module, str(os.getpid())],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
                # Ctrl-C is for the server alone, which then stops its workers.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError:
            logging.exception("A worker could not be started.")
            return heard(None)
        with suppress(EOFError, OSError, pickle.UnpicklingError), process:
            assert process.stdout
            try:
                while not self._is_killed:
                    heard(pickle.load(process.stdout))
            finally:
                self.kill()
        heard(None)

    def send(self, work: Work) -> None:
        """It returns at once, however large the work is."""

        def write() -> None:
            assert self._process and self._process.stdin
            with suppress(OSError, ValueError):  # The listener tells of a worker that has ended.
                pickle.dump(work, self._process.stdin)
                self._process.stdin.flush()

        threading.Thread(target=write, daemon=True).start()

    def _family(self) -> list[psutil.Process]:
        """Users' SVG pictures are drawn by a child, and in a Windows venv the worker itself is one."""
        if self._process and self._process.poll() is None:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(self._process.pid)
                return [process, *process.children(recursive=True)]
        return []

    def megabytes(self) -> float:
        total = 0
        for process in self._family():
            with suppress(psutil.Error, OSError):
                total += process.memory_info().rss
        return total / MEGABYTE

    def kill(self) -> None:
        self._is_killed = True
        children = self._family()[1:]
        if self._process:
            self._process.kill()
        for child in children:
            with suppress(psutil.Error, OSError):
                child.kill()

    def wait(self) -> None:
        self._listener.join()
