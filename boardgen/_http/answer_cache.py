"""Answers that are kept, by the digest of the work that gave them. The work itself is not."""

import threading
import time
from collections import OrderedDict

from boardgen._common.files import MEGABYTE
from boardgen._http.work import Answer


class AnswerCache:
    """The one that was used longest ago goes first. With `seconds`, each also goes that long after its last use."""

    def __init__(self, megabytes: float, seconds: float | None = None) -> None:
        self._most_bytes, self._seconds = megabytes * MEGABYTE, seconds
        self._kept: OrderedDict[bytes, tuple[Answer, float]] = OrderedDict()
        self._lock = threading.RLock()
        self._is_swept = False

    def get(self, digest: bytes) -> Answer | None:
        with self._lock:
            if digest not in self._kept:
                return None
            self.keep(digest, answer := self._kept[digest][0])
            return answer

    def keep(self, digest: bytes, answer: Answer) -> None:
        with self._lock:
            self._kept[digest] = answer, time.monotonic()
            self._kept.move_to_end(digest)
            # The newest stays whatever its size, since it is in use.
            while len(self._kept) > 1 and self._bytes() > self._most_bytes:
                self._kept.popitem(last=False)
            if self._seconds is not None and not self._is_swept:
                self._is_swept = True
                threading.Thread(target=self._sweep, args=(self._seconds,), daemon=True).start()

    def _bytes(self) -> int:
        return sum(len(answer.content) for answer, _ in self._kept.values())

    def _sweep(self, seconds: float) -> None:
        while True:
            with self._lock:
                if not self._kept:
                    self._is_swept = False
                    return
                left = next(iter(self._kept.values()))[1] + seconds - time.monotonic()
                if left <= 0:
                    self._kept.popitem(last=False)
            time.sleep(max(left, 0))
