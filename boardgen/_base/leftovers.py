"""Clearing up after a run that was killed, without destroying the only copy of anything."""

import os
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from boardgen._base.checksums import checksum, checksum_of

RECOVERED = "recovered"
_PART = re.compile(r"\.boardgen-([0-9a-f]{12})\.part")
_ENDINGS = {
    b"%PDF": ".pdf",
    b"PK": ".xlsx",
    b"\xff\xd8": ".jpg",
    b"<": ".svg",
    b"{": ".json",
    b"0\n": ".dxf",
    b"0\r": ".dxf",
}


def numbered(path: Path) -> Iterable[Path]:
    """plan.pdf, plan-2.pdf, plan-3.pdf and so on."""
    return chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))


def free_name(path: Path) -> Path:
    return next(other for other in numbered(path) if not os.path.lexists(other))


def files_under(folder: Path) -> list[Path]:
    """Links count as files, and are not followed."""
    entries = (Path(top, name) for top, folders, files in os.walk(folder) for name in (*folders, *files))
    return [path for path in entries if path.is_symlink() or not path.is_dir()]


def rescue(path: Path, folder: Path, name: Path) -> Path:
    """Brings a hidden file into sight."""
    shelf = next(other for other in numbered(folder / RECOVERED) if other.is_dir() or not other.exists())
    target = free_name(shelf / name)
    target.parent.mkdir(parents=True, exist_ok=True)
    return path.replace(target)


def _ending(path: Path) -> str:
    with path.open("rb") as stream:
        start = stream.read(16).lstrip()
    return next((ending for mark, ending in _ENDINGS.items() if start.startswith(mark)), ".txt")


def clear_parts(folder: Path, places: Iterable[Path], spare: Collection[str]) -> list[Path]:
    """A .part file is a draft or a user's file set aside, and its name does not tell which.

    So it is rescued unless it is empty or its checksum is among `spare`.
    """
    rescued = []
    for path in sorted(path for place in places for path in place.glob(".boardgen-*.part")):
        if (match := _PART.fullmatch(path.name)) and (found := checksum_of(path)):
            with suppress(PermissionError):  # Somebody else's, in a shared folder.
                if found in spare or found == checksum(b""):
                    path.unlink()
                else:
                    name = path.relative_to(folder).with_name(match[1] + _ending(path))
                    rescued.append(rescue(path, folder, name))
    return rescued
