"""Saving has one rule: a new file takes its name, and a different file that had it moves to `earlier/`.

A kit moves as a whole. Inputs, filled-in starters and edited board files stay, and the new file is numbered.
"""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from boardgen._board.board_writer import covers, is_as_saved, with_earlier_settings
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.files import File
from boardgen._common.folder_lock import one_writer
from boardgen._common.messages import Message
from boardgen._common.safe_writing import free_name, make_folder, numbered, write_files

Kind = Literal["print", "kit", "starter"]

_FILE_ENDINGS = ".pdf .svg .json .toml .xlsx .csv .txt .png .jpg .dxf .zip .html"
_KIT_LIST = "kit.json"
#: Only a kit has these, so any one of them shows a kit, even if it has lost its list.
_KIT_SIGNS = (_KIT_LIST, "stencils-A4.pdf", "stencils/digit-*", "cut-sheets/sheet-*")
_KIT_FILES = (
    *_KIT_SIGNS,
    *("plan.pdf", "board.svg", "materials.csv", "quote.pdf", "quote.xlsx", "firm-only/costs.xlsx"),
    *(
        f"{part}/*.{ending}"
        for part in ("stencils", "cut-sheets", "job-sheets", "colours", "markings")
        for ending in ("svg", "dxf")
    ),
)
#: Only some kits have these, so where there is a list, it decides.
_OPTIONAL_KIT_FILES = ("costs.xlsx", "photo.jpg", "handover.pdf", "cards.pdf", "cards-key.pdf")


@dataclass(frozen=True)
class Saved:
    """Where the files went, the main one first."""

    board: Path | None
    files: tuple[Path, ...]
    warnings: tuple[str, ...]


def names_a_file(typed: str) -> bool:
    is_folder = os.path.isdir(os.path.expanduser(typed)) or typed.endswith(("/", "\\"))  # noqa: PTH111, PTH112
    return not is_folder and Path(typed).suffix.lower() in _FILE_ENDINGS.split()


def _wanted_paths(files: Sequence[File], typed: str, kind: Kind) -> tuple[Path, list[Path]]:
    path, main = Path(typed).expanduser(), Path(files[0].name)
    if not names_a_file(typed):
        if blocker := next((step for step in (path, *path.parents) if step.is_file()), None):
            raise bad_option("output", Message("saving.not_a_folder", path=blocker))
        return path, [path / file.name for file in files]
    if kind == "kit":
        raise bad_option("output", Message("saving.needs_folder", name=path.name))
    if path.suffix.lower() != main.suffix:
        raise bad_option("output", Message("saving.wrong_ending", ending=main.suffix, name=path.name))
    # Companions, such as the answer key, follow the main file's name.
    names = (
        file.name if _is_board(file) else file.name.replace(main.stem, path.stem, 1) for file in files[1:]
    )
    return path.parent, [path, *(path.parent / name for name in names)]


def _is_board(file: File) -> bool:
    return file.name.startswith("board-") and file.name.endswith(".json")


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _is_among(path: Path, others: Sequence[Path]) -> bool:
    for other in others:
        with suppress(OSError, ValueError, RuntimeError):
            if path.samefile(other.expanduser()):
                return True
    return False


def _place(wanted: Path, file: File, kind: Kind, is_input: Callable[[Path], bool]) -> tuple[Path, bytes]:
    """The first name that none of the user's own files has, and what it is to hold."""
    if wanted.is_dir():
        raise bad_option("output", Message("saving.is_a_folder", path=wanted))
    paths = (path for path in numbered(wanted) if not path.is_dir())
    while (path := next(paths)).is_file() and not _holds(path, file.data):
        if not _is_board(file):
            if kind != "starter" and not is_input(path):
                break
        elif is_as_saved(earlier := path.read_bytes()):
            if not is_input(path):
                return path, with_earlier_settings(file.data, earlier)
            if covers(earlier, file.data):
                return path, earlier
    return path, file.data


def _kit_facts(folder: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        facts = json.loads((folder / _KIT_LIST).read_bytes())
        return {
            "files": {*facts["files"], *facts.get("kept", ())},
            "board": f"board-{facts.get('board')}.json",
        }
    return {"files": _OPTIONAL_KIT_FILES, "board": None}


def _earlier_kit(folder: Path) -> Iterator[Path]:
    if any(any(folder.glob(pattern)) for pattern in _KIT_SIGNS):
        listed = _kit_facts(folder)["files"]
        yield from (path for pattern in _KIT_FILES for path in folder.glob(pattern))
        yield from (path for path in folder.iterdir() if path.name in listed and path.is_file())


def _displaced(folder: Path, new: Mapping[Path, bytes], kind: Kind) -> set[Path]:
    """The files that make way. A board file that only gains another job's settings loses nothing, and stays."""
    taken = {path for path in new if os.path.lexists(path)}
    boards = {path for path in taken if path.suffix == ".json" and path.name != _KIT_LIST and path.is_file()}
    displaced = {path for path in taken if not _holds(path, new[path])}
    displaced -= {path for path in boards if covers(new[path], path.read_bytes())}
    if kind == "kit" and (displaced - boards or folder / _KIT_LIST not in taken):
        return displaced | (taken - boards) | {*_earlier_kit(folder)}
    # An answer key that stayed would be taken for the new board's.
    keys = {path.with_stem(f"{path.stem}-key") for path in displaced if path.suffix.lower() == ".pdf"}
    return displaced | {key for key in keys if key.is_file() and key not in new}


def _write(
    folder: Path, new: dict[Path, bytes], kind: Kind, is_input: Callable[[Path], bool]
) -> list[Message]:
    main, kit_list = next(iter(new)), folder / _KIT_LIST
    # The main file leaves first and arrives last, so a plan lies only beside its whole kit. The list does the
    # opposite, so the next run knows what a killed one left.
    leaving = sorted(
        (path for path in _displaced(folder, new, kind) if not is_input(path)),
        key=lambda path: (path != main, path == kit_list, path),
    )
    arriving = sorted(new, key=lambda path: (path == main, path != kit_list))
    files = {path: new[path] for path in arriving if path in leaving or not _holds(path, new[path])}
    shelves = next(
        path for path in numbered(folder / "earlier") if path.is_dir() or not os.path.lexists(path)
    )
    shelf = free_name(shelves / f"{datetime.now():%Y-%m-%d_%H%M%S}")
    if kit_list in leaving:  # Its board file is copied, since prints in the folder may share it.
        name = _kit_facts(folder)["board"]
        boards = (path for path in folder.glob("board-*.json") if path.name == name and path not in leaving)
        files = {shelf / path.name: path.read_bytes() for path in boards} | files
    write_files(folder, [(path, shelf / path.relative_to(folder)) for path in leaving], files)
    if not leaving:
        return []
    if kit_list in leaving:
        return [Message("saving.moved_kit", count=len(leaving), shelf=shelf)]
    return [Message("saving.moved", name=leaving[0].name, count=len(leaving), shelf=shelf)]


def _with_new_names(kit_list: bytes, folder: Path, renamed: Mapping[Path, Path]) -> bytes:
    """kit.json with the names that its files really get."""
    if folder / _KIT_LIST in renamed:
        raise bad_option("output", Message("saving.name_is_own", path=folder / _KIT_LIST))
    for names in renamed.items():
        old, now = (json.dumps(path.relative_to(folder).as_posix()).encode() for path in names)
        kit_list = kit_list.replace(old, now)
    return kit_list


def _save(
    files: Sequence[File], typed: str, inputs: Sequence[Path], kind: Kind
) -> tuple[list[Path], list[Message]]:
    def is_input(path: Path) -> bool:
        return _is_among(path, inputs)

    folder, wanted = _wanted_paths(files, typed, kind)
    with ExitStack() as undo:
        make_folder(folder, undo)
        with one_writer(folder):
            placed = [_place(path, file, kind, is_input) for path, file in zip(wanted, files, strict=True)]
            paths, new = [path for path, _ in placed], dict(placed)
            renamed = {old: path for old, path in zip(wanted, paths, strict=True) if old != path}
            if wanted[0] in renamed and names_a_file(typed):
                raise bad_option("output", Message("saving.name_is_own", path=wanted[0]))
            if kind == "kit":
                new[folder / _KIT_LIST] = _with_new_names(new[folder / _KIT_LIST], folder, renamed)
            said = _write(folder, new, kind, is_input)
        undo.pop_all()
    # A second file of the board that was read is no surprise.
    kept = [old for old in renamed if not (old.suffix == ".json" and is_input(old))]
    return paths, [*(Message("saving.kept_own", path=old, new=renamed[old].name) for old in kept), *said]


def save(
    files: Sequence[File],
    board: File | None,
    typed: str,
    inputs: Sequence[Path] = (),
    kind: Kind = "print",
    warnings: Sequence[str] = (),
) -> Saved:
    try:
        paths, said = _save(files, typed, inputs, kind)
    except BoardgenError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        reason = shorten(getattr(error, "strerror", None) or error, 200)
        failed = Message("saving.failed", path=shorten(typed, 200), reason=reason)
        raise bad_option("output", failed) from None
    return Saved(paths[files.index(board)] if board else None, tuple(paths), (*warnings, *said))
