"""A board file saved where an earlier one of the same board lies."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from boardgen._base.files import File
from boardgen._base.leftovers import numbered
from boardgen._board.board_writer import adds_nothing, is_as_saved, with_earlier_settings


def beside_earlier(folder: Path, name: str, file: File, is_input: Callable[[Path], bool]) -> tuple[str, File]:
    """Its name, and its content with what other jobs saved there. The file that was read is never rewritten."""
    for path in numbered(folder / name):
        if not path.is_file() or not is_as_saved(earlier := path.read_bytes()):
            break
        if not is_input(path):
            return path.name, replace(file, data=with_earlier_settings(file.data, earlier))
        if adds_nothing(file.data, earlier):
            return path.name, replace(file, data=earlier)
        if not name.startswith("board-"):
            break
    return (name, file) if path.exists() else (path.name, file)
