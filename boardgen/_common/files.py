"""A file as a name and bytes, so that an upload and a path are read alike."""

import base64
import stat
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class File:
    """A file going into a job or coming out of one.

    Files that it names in turn, such as a task sheet's pictures, are looked for among `attachments`,
    and beside `path` when it was read from a disk.
    """

    name: str
    data: bytes = field(repr=False)
    attachments: Mapping[str, bytes] = field(default_factory=dict, repr=False, hash=False)
    path: Path | None = None


#: A file in a request: its content, its path, or the name of a bundled template.
Source = File | Path | str


def _too_large(name: str, most_bytes: int, option: str | None) -> BoardgenError:
    return BoardgenError(Message("files.too_large", most=most_bytes / MEGABYTE).at(name), option)


def read_file(source: Source, most_bytes: int, option: str | None = None) -> File:
    if isinstance(source, File):
        if len(source.data) > most_bytes:
            raise _too_large(source.name, most_bytes, option)
        return source
    name = shorten(source, 200)
    try:
        path = Path(source).expanduser()
        if stat.S_ISDIR(path.stat().st_mode):
            raise BoardgenError(Message("files.folder").at(name), option)
        with path.open("rb") as stream:
            data = stream.read(most_bytes + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise BoardgenError(Message("files.missing").at(name), option) from None
    except PermissionError:
        raise BoardgenError(Message("files.no_permission").at(name), option) from None
    except BoardgenError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise BoardgenError(Message("files.unreadable", detail=reason).at(name), option) from None
    if len(data) > most_bytes:
        raise _too_large(name, most_bytes, option)
    return File(name, data, path=path)


def read_beside(owner: File, name: str, most_bytes: int, option: str | None = None) -> File:
    """A file that `owner` names. An upload has no path, so it can never reach the disk."""
    bare = PureWindowsPath(name).name.casefold()
    for attached, data in owner.attachments.items():
        if PureWindowsPath(attached).name.casefold() == bare:
            return read_file(File(attached, data), most_bytes, option)
    if owner.path is None:
        raise BoardgenError(Message("files.not_sent", owner=owner.name).at(shorten(name)), option)
    return read_file(owner.path.parent / name.replace("\\", "/"), most_bytes, option)


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
