"""The decorator of every public job: it applies `--reuse` and limits numpy's threads."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from typing import Any, TypeVar, cast

from boardgen._api.options import BoardOptions
from boardgen._api.reuse import with_reused

F = TypeVar("F", bound=Callable[..., Any])

_lock, _running, _limit = threading.Lock(), 0, cast(Any, None)


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def one_maths_thread() -> Iterator[None]:
    """Our matrices are small, so BLAS threads only spin. The caller's setting returns when the last job ends."""
    global _running, _limit
    if os.environ.get("OPENBLAS_NUM_THREADS") == "1":
        yield
        return
    with _lock:
        _limit = _limit if _running else _thread_pools().limit(limits=1, user_api="blas")
        _running += 1
    try:
        yield
    finally:
        with _lock:
            _running -= 1
            if not _running:
                _limit.restore_original_limits()


def public_job(job: F) -> F:
    @wraps(job)
    def run(request: BoardOptions, *arguments: Any, **named: Any) -> Any:
        with one_maths_thread():
            return job(with_reused(request), *arguments, **named)

    return cast(F, run)
