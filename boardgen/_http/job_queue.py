"""Running long jobs apart from the server, so that they neither hold up previews nor run for ever."""

import asyncio
import json
import os
import subprocess
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._http.replies import Replies

MOST_SECONDS = 120
_AT_ONCE, _MOST_WAITING = max(1, (os.cpu_count() or 2) - 1), 60


def _send(process: "subprocess.Popen[bytes]", body: bytes) -> None:
    assert process.stdin
    with suppress(OSError), process.stdin:
        process.stdin.write(body)


class Jobs:
    def __init__(self, most_seconds: float = MOST_SECONDS) -> None:
        self._most_seconds, self._slots, self._taken = most_seconds, asyncio.Semaphore(_AT_ONCE), 0

    async def events(self, job: str, body: bytes, replies: Replies) -> AsyncIterator[dict[str, Any]]:
        """Progress, then one last event with `file`, `analysis` or `error`."""
        if self._taken >= _AT_ONCE + _MOST_WAITING:
            yield replies.refusal(BoardgenError(Message("web.busy")))
            return
        self._taken += 1
        try:
            yield replies.step(Message("web.waiting"), 0)
            async with self._slots:
                # -P keeps the current folder, and whatever lies in it, off the import path.
                command = [sys.executable, "-P", "-m", "boardgen._server.worker", job, replies.language or ""]
                process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
                limit, event = threading.Timer(self._most_seconds, process.kill), dict[str, Any]()
                limit.daemon = True
                limit.start()
                try:
                    await asyncio.to_thread(_send, process, body)
                    assert process.stdout
                    while (line := await asyncio.to_thread(process.stdout.readline)).endswith(b"\n"):
                        yield (event := json.loads(line))
                    if not event or "step" in event:
                        yield replies.refusal(BoardgenError(self._stopped(limit)))
                finally:
                    limit.cancel()
                    process.kill()
                    process.wait()
        finally:
            self._taken -= 1

    def _stopped(self, limit: threading.Timer) -> Message:
        if not limit.finished.wait(0.1):
            return Message("web.failed")
        return Message("web.stopped", seconds=self._most_seconds)
