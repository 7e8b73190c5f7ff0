"""What the web process and its workers send each other."""

import hashlib
import json
import mimetypes
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from boardgen._common.errors import BoardgenError
from boardgen._common.progress import Progress
from boardgen._http.replies import Replies

JOBS = ("new", "pdf", "svg", "yard", "mat", "html", "check", "simulate")
JSON = "application/json"
REFUSED, FAILED = 422, 500


class Lane(IntEnum):
    """Where work waits. A free worker looks in this order."""

    QUICK = 0
    #: A whole download, made so that its pages can be turned.
    PAGES = 1
    DOWNLOAD = 2
    #: What nobody is waiting for.
    IDLE = 3


@dataclass(frozen=True)
class Work:
    name: str
    body: bytes = b""
    language: str | None = None
    arguments: tuple[str | int, ...] = ()
    lane: Lane = Lane.QUICK
    #: Steps are told on the way, and the answer is the stream's last line.
    is_streamed: bool = False

    @property
    def replies(self) -> Replies:
        return Replies(self.language)

    def digest(self) -> bytes:
        about = repr((self.name, self.language, self.arguments, self.is_streamed))
        return hashlib.sha256(about.encode()).digest() + hashlib.sha256(self.body).digest()


@dataclass(frozen=True)
class Answer:
    content: bytes
    media_type: str = JSON
    status: int = 200
    #: For a download. It is boardgen's own, never a user's text.
    file_name: str | None = None
    #: It holds nothing of a user's, and is the same for all who send the same work.
    is_common: bool = False


@dataclass(frozen=True)
class Step:
    content: bytes


@dataclass(frozen=True)
class Crash:
    traceback: str


@dataclass(frozen=True)
class Ready:
    """A new worker has loaded its libraries."""


Handler = Callable[[Work, Progress], Answer]


def as_json(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")


def file_answer(name: str, data: bytes) -> Answer:
    return Answer(data, mimetypes.guess_type(name)[0] or "application/octet-stream", file_name=name)


def refusal(work: Work, error: BoardgenError, status: int = REFUSED) -> Answer:
    return Answer(as_json(work.replies.refusal(error)), status=status)
