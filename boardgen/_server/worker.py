"""A worker process: work comes on standard input, and steps and answers go out on standard output."""

import gc
import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Mapping
from contextlib import suppress
from typing import BinaryIO, NoReturn

import psutil

from boardgen._common.errors import BoardgenError
from boardgen._http.work import Answer, Crash, Handler, Ready, Step, Work, as_json, refusal

_STEP = 0.02
_WATCH_SECONDS = 0.5


def _end_with(server_id: int) -> NoReturn:
    """A worker at rest learns from its pipe that the server was killed, but a busy one would go on."""
    with suppress(psutil.NoSuchProcess):
        server = psutil.Process(server_id)
        while server.is_running() and (psutil.WINDOWS or server.status() != psutil.STATUS_ZOMBIE):
            time.sleep(_WATCH_SECONDS)
    os._exit(0)


def _send(event: object, pipe: BinaryIO) -> None:
    try:
        pickle.dump(event, pipe)
        pipe.flush()
    except OSError:  # The server has gone.
        os._exit(0)


def _outcome(work: Work, handlers: Mapping[str, Handler], pipe: BinaryIO) -> Answer | Crash:
    told = 0.0

    def progress(step: str, done: float) -> None:
        nonlocal told
        if work.is_streamed and abs(done - told) >= _STEP:
            told = done
            _send(Step(as_json(work.replies.step(step, done))), pipe)

    try:
        return handlers[work.name](work, progress)
    except BoardgenError as error:
        return refusal(work, error)
    except Exception:
        return Crash(traceback.format_exc())


def serve(handlers: Mapping[str, Handler]) -> None:
    threading.Thread(target=_end_with, args=(int(sys.argv[1]),), daemon=True).start()
    # What a library prints must not get among the answers.
    pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()
    _send(Ready(), pipe)
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            _send(_outcome(pickle.load(sys.stdin.buffer), handlers, pipe), pipe)
            gc.collect(0)


if __name__ == "__main__":
    # Garbage is sought after an answer has left, and hardly ever while somebody waits.
    gc.set_threshold(200_000)
    from boardgen._designer.page_work import PAGE_WORK
    from boardgen._server.job_work import JOB_WORK

    serve(PAGE_WORK | JOB_WORK)
