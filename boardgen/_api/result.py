"""What a job hands back."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from boardgen._api.job import Job
from boardgen._api.public_types import Board, board_views
from boardgen._api.saving import Kind, Saved, save
from boardgen._common.files import File


@dataclass(frozen=True)
class Result:
    """Finished files, still in memory: the main one first, the board files last.

    `notes` say what was made, and `warnings` what to look at before using it. Each is a `Message`.
    `board` is the board file, and `boards` holds a `Board` for each group.
    """

    board: File
    files: tuple[File, ...]
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    _inputs: tuple[Path, ...] = field(default=(), repr=False)
    #: Whether the files belong together in one folder, in place of an earlier set.
    _is_kit: bool = field(default=False, repr=False)
    boards: tuple[Board, ...] = field(default=(), repr=False)

    def save(self, path: str | os.PathLike[str] = "output") -> Saved:
        """Write all the files or none. `path` is a folder, or a name for the main file.

        A different file that had one of the names moves to `earlier/`.
        """
        kind: Kind = "kit" if self._is_kit else "print"
        return save(self.files, self.board, os.fspath(path), self._inputs, kind, self.warnings)


def result(job: Job, files: Sequence[File], is_kit: bool = False) -> Result:
    boards, warnings = board_views(job), tuple(dict.fromkeys(job.warnings))
    board_files = [board.file for board in boards]
    return Result(
        board_files[0], (*files, *board_files), warnings, tuple(job.notes), job.inputs, is_kit, boards
    )
