"""What a job hands back."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from boardgen._api.job import Job
from boardgen._api.saving import Saved, save
from boardgen._base.files import File
from boardgen._board.board_writer import board_file


@dataclass(frozen=True)
class Result:
    """Finished files, still in memory: the main one first, the board files last.

    `notes` say what was made, and `warnings` what to look at before using it.
    """

    board: File
    files: tuple[File, ...]
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    _inputs: tuple[Path, ...] = field(default=(), repr=False)
    #: Whether the files belong together in one folder, in place of an earlier set.
    _is_kit: bool = field(default=False, repr=False)

    def save(self, path: str | os.PathLike[str] = "output") -> Saved:
        """Write all the files or none. `path` is a folder, or a name for the main file."""
        return save(self.files, self.board, os.fspath(path), self._inputs, self._is_kit, self.warnings)


def result(job: Job, files: Sequence[File], is_kit: bool = False) -> Result:
    boards = [board_file(board) for board in job.boards]
    warnings = tuple(dict.fromkeys(job.warnings))
    return Result(boards[0], (*files, *boards), warnings, tuple(job.notes), job.inputs, is_kit)
