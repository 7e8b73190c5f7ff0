"""What a board is asked to be."""

from dataclasses import dataclass
from typing import Literal

from boardgen._board.task import Task
from boardgen._board.track import Track
from boardgen._game.pace import Pace
from boardgen._game.rules import Rules

Difficulty = Literal["easy", "normal", "hard"]


@dataclass(frozen=True)
class Brief:
    """None leaves a choice to the designer."""

    track: Track
    rules: Rules
    players: int
    seed: int
    pace: Pace
    snakes: int | None = None
    ladders: int | None = None
    minutes: float | None = None
    within: float | None = None
    difficulty: Difficulty | None = None
    tasks: tuple[Task, ...] = ()
    task_squares: int | None = None
    #: How far the mean may be from `minutes`, as a share.
    tolerance: float = 0.018
    #: Another number starts the same seed from another layout.
    restart: int = 0

    @property
    def named_squares(self) -> frozenset[int]:
        return frozenset(task.square for task in self.tasks if task.square is not None)
