"""What a folder holds, and small kits to fill one with."""

import json

from boardgen import File, Result
from boardgen._base.checksums import checksum, sealed


def files_in(folder, hidden=True):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if hidden or not any(part.startswith(".") for part in path.parts)
    }


def small_kit(label, *more):
    names = ("plan.pdf", "quote.xlsx", "stencils/digit-1.svg", *more)
    files = [File(name, f"{label} {name}".encode()) for name in names]
    sums = {file.name: checksum(file.data) for file in files}
    record = File(
        "kit.json", json.dumps(sealed({"files": names, "stencils": [], "checksums": sums}), indent=1).encode()
    )
    board = File(f"board-{label}.json", label.encode())
    return Result(board, (*files, record, board), _is_kit=True)
