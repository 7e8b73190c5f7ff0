"""What a board is asked to be."""

from dataclasses import dataclass
from typing import Literal

from boardgen._board.board import GameBoard
from boardgen._board.track import Track
from boardgen._design.task_order import Shuffle
from boardgen._rules.pace import Pace
from boardgen._rules.rules import Rules
from boardgen._tasks.task import Task

Difficulty = Literal["easy", "normal", "hard"]
TaskSquares = int | Literal["all"]


@dataclass(frozen=True)
class Brief:
    """The requirements for a board. None leaves a choice to the designer."""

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
    task_squares: TaskSquares | None = None
    #: None lays the tasks in their own order.
    shuffle: Shuffle | None = None
    #: How many tasks a full board keeps as spares; None for all. A ready deck's would only add pages.
    most_spares: int | None = None
    #: A lesson's layout, though the tasks do not call for it.
    as_lesson: bool = False
    #: How far the mean may be from `minutes`, as a share.
    tolerance: float = 0.018
    #: Another number starts the same seed from another layout.
    restart: int = 0

    @property
    def named_squares(self) -> frozenset[int]:
        """No jump starts or ends on these: a task's own square, and where an action there leads."""
        named = [(task.square, task.effect) for task in self.tasks if task.square and not task.is_label]
        reached = {square + (effect.squares if effect else 0) for square, effect in named}
        return frozenset({square for square, _ in named} | reached)

    @property
    def is_lesson(self) -> bool:
        return (
            self.as_lesson or self.task_squares == "all" or not all(task.is_exercise for task in self.tasks)
        )

    def empty_board(self) -> GameBoard:
        """With no jumps or tasks yet."""
        return GameBoard(
            self.track, (), self.rules, self.players, self.seed, pace=self.pace, is_lesson=self.is_lesson
        )

    @property
    def counts(self) -> tuple[int | None, int | None]:
        """The numbers of snakes and of ladders: as asked for, or else one for each label."""

        def labels(kind: str) -> int | None:
            return sum(task.kind == kind for task in self.tasks) or None

        return (
            labels("snake") if self.snakes is None else self.snakes,
            labels("ladder") if self.ladders is None else self.ladders,
        )
