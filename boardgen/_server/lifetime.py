"""The application as a server runs it: its workers start with it, and it stops with nothing left half done."""

import asyncio
import math
import multiprocessing
import os
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from multiprocessing.process import BaseProcess
from types import FrameType

from fastapi import FastAPI
from uvicorn.server import HANDLED_SIGNALS

from boardgen._common.cores import usable_cores
from boardgen._designer.routes import WARM_UP
from boardgen._http.worker_pool import WorkerPool
from boardgen._server.app import WORKER, create_app

#: How many web processes share the cores. Each learns it this way.
WEB_PROCESSES = "BOARDGEN_WEB_PROCESSES"


def _close_on(number: int, pool: WorkerPool) -> None:
    """uvicorn waits for open requests before it tells the application, so these must be answered first."""
    loop, stop_uvicorn = asyncio.get_running_loop(), signal.getsignal(number)

    def stop(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(pool.close)
        if callable(stop_uvicorn):
            stop_uvicorn(number, frame)

    signal.signal(number, stop)


def _stop_with(supervisor: BaseProcess) -> None:
    """uvicorn's own processes would outlive one that is killed."""
    supervisor.join()
    signal.raise_signal(signal.SIGTERM)


def served_app() -> FastAPI:
    pool = WorkerPool(WORKER, math.ceil(usable_cores() / int(os.environ.get(WEB_PROCESSES, 1))))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        if threading.current_thread() is threading.main_thread():
            for number in HANDLED_SIGNALS:
                _close_on(number, pool)
        if supervisor := multiprocessing.parent_process():
            threading.Thread(target=_stop_with, args=(supervisor,), daemon=True).start()
        pool.keep_warm(WARM_UP)
        try:
            yield
        finally:
            pool.close()

    return create_app(pool, lifespan)
