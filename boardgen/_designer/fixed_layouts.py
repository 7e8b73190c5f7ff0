"""The track, jumps and task squares that the form stores once the user has edited or opened a board."""

import json
from collections.abc import Sequence
from dataclasses import replace

from boardgen._board.board import GameBoard
from boardgen._board.board_writer import board_file
from boardgen._designer.form import Layout

_TRACK_KEYS = (
    "format",
    "squares",
    "columns",
    "cells",
    "blocked",
    "seed",
    "lines",
    "layout",
    "lanes",
    "numbers",
)


def layout_of(board: GameBoard, places: Sequence[tuple[int, int | None]], dealt: tuple[bool, str]) -> Layout:
    keys = json.loads(board_file(replace(board, tasks=())).data)
    return Layout(
        # Left to itself, that rule follows the tasks, and a hand edit must not change it.
        track={key: keys[key] for key in _TRACK_KEYS if key in keys}
        | {"rules": {"wrong": board.rules.wrong}},
        jumps=tuple((jump.start, jump.end) for jump in board.jumps),
        places=tuple(places),
        dealt=dealt,
    )
