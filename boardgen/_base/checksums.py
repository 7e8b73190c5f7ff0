"""Telling a file that boardgen wrote from one that somebody has changed."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def checksum_of(path: Path) -> str | None:
    """None for anything but a plain file that can be read."""
    try:
        if path.is_symlink() or not path.is_file():
            return None
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return None


def sealed(facts: Mapping[str, Any]) -> dict[str, Any]:
    """With a `seal`, the checksum of all the other keys."""
    rest = {key: value for key, value in facts.items() if key != "seal"}
    return rest | {"seal": checksum(json.dumps(rest).encode())}
