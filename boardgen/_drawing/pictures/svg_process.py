"""Calls into `svg_worker`, whose process starts with the first user's SVG and is kept for the next."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message

#: For one step on one picture, and more for each million pixels of a large print.
MOST_SECONDS, _SECONDS_A_MEGAPIXEL = 10, 10

_ONE_CALL = threading.Lock()
#: By the id of the process that started it, since a forked one must not share its parent's pipes.
_workers: dict[int, "subprocess.Popen[bytes]"] = {}


@atexit.register
def _stop() -> None:
    if worker := _workers.pop(os.getpid(), None):
        with suppress(OSError), worker:
            worker.kill()


def _worker() -> "subprocess.Popen[bytes]":
    if os.getpid() not in _workers or _workers[os.getpid()].poll() is not None:
        _stop()
        _workers[os.getpid()] = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("svg_worker.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    return _workers[os.getpid()]


def in_worker(function: Literal["inline_styles", "render"], *arguments: object, pixels: int = 0) -> Any:
    seconds = MOST_SECONDS + _SECONDS_A_MEGAPIXEL * (pixels // 10**6)
    with _ONE_CALL:
        worker = _worker()
        assert worker.stdin and worker.stdout
        try:
            pickle.dump((function, arguments, seconds), worker.stdin)
            worker.stdin.flush()
            answer = pickle.load(worker.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            _stop()
            raise BoardgenError(Message("pictures.heavy_svg", seconds=seconds)) from None
        except BaseException:  # Interrupted: the answer that is still to come must not reach the next call.
            _stop()
            raise
    if answer is None:
        raise BoardgenError(Message("pictures.damaged_svg"))
    return answer
