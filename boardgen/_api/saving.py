"""Where a job's files go, and what they may replace."""

import json
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from boardgen._base.atomic import make_folder, one_writer, write_all
from boardgen._base.errors import BoardgenError, shorten
from boardgen._base.files import File
from boardgen._board.board_writer import is_as_saved

_FILE_ENDINGS = {".pdf", ".svg", ".json", ".toml", ".xlsx", ".csv", ".txt", ".png", ".jpg", ".dxf", ".zip"}


@dataclass(frozen=True)
class Saved:
    """Where the files went, the main one first."""

    board: Path | None
    files: tuple[Path, ...]
    warnings: tuple[str, ...]


def _targets(files: Sequence[File], typed: str, is_kit: bool) -> tuple[Path, list[Path]]:
    """The folder, and each file's path."""
    path, main = Path(typed).expanduser(), Path(files[0].name)
    if path.is_dir() or typed.endswith(("/", "\\")) or path.suffix.lower() not in _FILE_ENDINGS:
        if blocker := next((step for step in (path, *path.parents) if step.is_file()), None):
            raise BoardgenError(f"-o: {blocker} is a file, not a folder. Choose another name.", "output")
        return path, [path / file.name for file in files]
    if is_kit:
        raise BoardgenError(f"-o: this job makes many files. Name a folder, not {path.name}.", "output")
    if path.suffix.lower() != main.suffix:
        raise BoardgenError(
            f"-o: this job makes a {main.suffix} file, so {path.name} cannot be its name.", "output"
        )
    # Companions, such as the answer key, follow the main file's name.
    names = (
        file.name if file.name.endswith(".json") else file.name.replace(main.stem, path.stem, 1)
        for file in files[1:]
    )
    return path.parent, [path, *(path.with_name(name) for name in names)]


def _holds(path: Path, file: File) -> bool:
    return path.is_file() and path.stat().st_size == len(file.data) and path.read_bytes() == file.data


def _is_own(path: Path, file: File, inputs: Sequence[Path]) -> bool:
    """Whether `path` holds a user's own work: an input, an edited board, or a filled-in sheet."""
    if not path.is_file() or _holds(path, file):
        return False
    for given in inputs:
        with suppress(OSError, ValueError, RuntimeError):
            if path.samefile(given.expanduser()):
                return True
    if file.name.startswith("board-") and file.name.endswith(".json"):
        return not is_as_saved(path.read_bytes())
    return file.name.startswith("tasks") or file.name.endswith(".toml")


def _earlier_kit(folder: Path) -> list[Path]:
    """The files that a kit in this folder lists as its own."""
    try:
        names = [PurePosixPath(name) for name in json.loads((folder / "kit.json").read_bytes())["files"]]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return []
    inside = (folder / name for name in names if not name.is_absolute() and ".." not in name.parts)
    return [path for path in inside if path.is_file() and path.resolve().is_relative_to(folder.resolve())]


def _write(
    files: Sequence[File], typed: str, inputs: Sequence[Path], is_kit: bool, warnings: list[str]
) -> list[Path]:
    folder, paths = _targets(files, typed, is_kit)
    with ExitStack() as undo:
        make_folder(folder, undo)
        with one_writer(folder):
            for index, (path, file) in enumerate(zip(paths, files, strict=True)):
                if path.is_dir():
                    raise BoardgenError(f"-o: {path} is a folder, so no file can take its name.", "output")
                if not _is_own(path, file, inputs):
                    continue
                if path == Path(typed).expanduser():
                    raise BoardgenError(f"-o: {path} is a file of your own. Choose another name.", "output")
                others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
                paths[index] = next(other for other in others if not _is_own(other, file, inputs))
                warnings.append(
                    f"{path} is a file of your own and is kept; the new one is {paths[index].name}."
                )
            earlier = _earlier_kit(folder) if is_kit else []
            stale = [
                path for path in earlier if path not in paths and not _is_own(path, File("", b""), inputs)
            ]
            changed = {
                path: file.data for path, file in zip(paths, files, strict=True) if not _holds(path, file)
            }
            write_all(changed, stale)
        undo.pop_all()
    return paths


def save(
    files: Sequence[File],
    board: File | None,
    typed: str,
    inputs: Sequence[Path] = (),
    is_kit: bool = False,
    warnings: Sequence[str] = (),
) -> Saved:
    said = list(warnings)
    try:
        paths = _write(files, typed, inputs, is_kit, said)
    except BoardgenError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise BoardgenError(
            f"-o: nothing was written to {shorten(typed, 200)} ({reason}). Choose another folder, make room, "
            "or close the program that has the file open.",
            "output",
        ) from None
    return Saved(paths[files.index(board)] if board else None, tuple(paths), tuple(said))
