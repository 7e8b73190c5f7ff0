"""What a folder holds, and small kits to fill one with."""

import json

from boardgen import File, Result


def files_in(folder, hidden=True):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if hidden or not any(part.startswith(".") for part in path.parts)
    }


def current(folder):
    return {name: data for name, data in files_in(folder, False).items() if not name.startswith("earlier/")}


def shelves(folder):
    """What each run moved away, the oldest first."""
    return [files_in(shelf) for shelf in sorted((folder / "earlier").glob("*"))]


def small_kit(label, *more):
    names = ("plan.pdf", "quote.xlsx", "stencils/digit-1.svg", *more)
    files = [File(name, f"{label} {name}".encode()) for name in names]
    record = File("kit.json", json.dumps({"board": label, "files": names}).encode())
    board = File(f"board-{label}.json", label.encode())
    return Result(board, (*files, record, board), _is_kit=True)
