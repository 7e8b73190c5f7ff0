"""A user's theme in a board file. A light one is copied; one with photographs or much art is pointed to."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE, File, Source, read_beside
from boardgen._common.pictures import is_raster
from boardgen._themes.theme_folder import MOST_BYTES, ThemeFolder, read_theme_folder


def is_copied(folder: ThemeFolder) -> bool:
    pictures = [file.data for file in folder.pictures.values()]
    return sum(map(len, pictures)) <= MEGABYTE and not any(map(is_raster, pictures))


def pointer_to(source: Source, folder: ThemeFolder) -> tuple[dict[str, str], dict[str, bytes]]:
    """What the board file holds; and the theme as a file, if it has no path."""
    if path := source.path if isinstance(source, File) else Path(source).expanduser():
        return {"name": path.resolve().name, "sha256": folder.checksum()}, {}
    file = folder.as_file()
    return {"name": file.name, "sha256": folder.checksum()}, {file.name: file.data}


def places_to_look(saved: Mapping[str, Any], board: File, by_ending: bool = False) -> list[Path]:
    """For a file that is pointed to: beside the board file, and in the current folder. An upload has neither.

    Some stored boards also give a `path`.
    """
    if board.path is None:
        return []
    name, folders = Path(saved["name"]), (board.path.parent, Path())
    paths = [folder / name.name for folder in folders] + [board.path.parent / saved.get("path", name.name)]
    if by_ending:
        paths += sorted(path for folder in folders for path in folder.glob("*") if path.suffix == name.suffix)
    return [path for path in dict.fromkeys(paths) if os.path.isfile(path) or os.path.isdir(path)]  # noqa: PTH112, PTH113


def _candidates(saved: Mapping[str, Any], board: File) -> Iterator[Source]:
    if saved["name"] in board.attachments:
        yield read_beside(board, saved["name"], MOST_BYTES, "theme")
    yield from places_to_look(saved, board)


def found_theme(saved: Mapping[str, Any], board: File) -> Source | None:
    """The theme that a board file points to. The checksum keeps the file from reading any other pictures."""
    with suppress(OSError):
        for source in _candidates(saved, board):
            with suppress(BoardgenError):
                if read_theme_folder(source).checksum() == saved["sha256"]:
                    return source
    return None
