"""Builds a release's files in `dist`: `python -m scripts.release`. They are the wheel, the zip and SHA256SUMS."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from scripts import windows


def write_checksums(files: Iterable[Path], sums: Path) -> None:
    """With bare names, so that `sha256sum -c` works in the folder that they are downloaded to."""
    lines = (f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    sums.write_text("".join(lines), encoding="utf-8", newline="\n")


def main() -> None:
    windows.main()
    write_checksums((windows.WHEEL, windows.ZIP), windows.ZIP.with_name("SHA256SUMS"))


if __name__ == "__main__":
    main()
