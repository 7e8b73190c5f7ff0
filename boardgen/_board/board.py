"""A board: squares, jumps, rules and tasks. It holds centre lines, never outlines."""

from dataclasses import dataclass
from typing import Literal

from boardgen._board.lines import Line
from boardgen._board.track import Cell, Track
from boardgen._rules.game import Game
from boardgen._rules.pace import USUAL_PACE, Pace
from boardgen._rules.rules import USUAL_PLAYERS, Rules
from boardgen._tasks.task import Task

JumpKind = Literal["ladder", "snake"]
Pair = tuple[int, int]
#: The corners of squares that a jump passes on a lesson's page, from its start's to its end's.
Lane = tuple[Cell, ...]


def jump_name(start: int, end: int) -> str:
    return f"{'ladder' if end > start else 'snake'}-{start}-{end}"


@dataclass(frozen=True)
class Jump:
    start: int
    end: int
    line: Line
    lane: Lane = ()

    @property
    def kind(self) -> JumpKind:
        return "ladder" if self.end > self.start else "snake"

    @property
    def name(self) -> str:
        return jump_name(self.start, self.end)


@dataclass(frozen=True)
class GameBoard:
    """`jumps` are in the order of their starting squares. A hand-written board has no `seed`."""

    track: Track
    jumps: tuple[Jump, ...]
    rules: Rules
    players: int = USUAL_PLAYERS
    seed: int | None = None
    tasks: tuple[Task, ...] = ()
    pace: Pace = USUAL_PACE
    #: From square 1 on: where each number stands, as an index of `NUMBER_SPOTS`.
    spots: tuple[int, ...] = ()
    #: On paper, a lesson gives its squares to the tasks, and its jumps keep to their lanes.
    is_lesson: bool = False
    #: What its tasks are about: the title, unless the user gives one. No part of the id.
    topic: str = ""

    @property
    def ladders(self) -> list[Jump]:
        return [jump for jump in self.jumps if jump.kind == "ladder"]

    @property
    def snakes(self) -> list[Jump]:
        return [jump for jump in self.jumps if jump.kind == "snake"]

    @property
    def task_on(self) -> dict[int, Task]:
        return {task.square: task for task in self.tasks if task.square is not None and task.is_exercise}

    @property
    def pile(self) -> list[Task]:
        return [task for task in self.tasks if task.square is None and task.is_exercise]

    @property
    def label_on(self) -> dict[int, Task]:
        """By the square where the jump starts."""
        return {task.square: task for task in self.tasks if task.square is not None and task.is_label}

    @property
    def action_on(self) -> dict[int, Task]:
        return {task.square: task for task in self.tasks if task.square is not None and task.effect}

    @property
    def marked(self) -> dict[int, Task]:
        """The squares that need a marker on the ground."""
        return self.action_on | self.highlighted_tasks

    @property
    def highlighted_tasks(self) -> dict[int, Task]:
        """By square: the tasks that must stand out from the other squares. In a full lesson, none does."""
        return {} if self.is_full_lesson else self.task_on

    @property
    def is_full_lesson(self) -> bool:
        return self.is_lesson and self.is_full

    @property
    def is_full(self) -> bool:
        """Whether a task waits on every square where a move can end, but the last and the action squares."""
        return len(self.task_on) + len(self.action_on) + len(self.jumps) == self.track.squares - 1

    def track_alone(self) -> "GameBoard":
        """With no jumps and no tasks."""
        return GameBoard(self.track, (), self.rules, self.players, self.seed, pace=self.pace)

    def game(self) -> Game:
        return Game(
            self.track.squares,
            tuple((jump.start, jump.end) for jump in self.jumps),
            self.rules,
            self.players,
            frozenset(self.task_on),
            self.pace.turn_seconds,
            self.pace.task_seconds,
            tuple((square, task.effect) for square, task in sorted(self.action_on.items()) if task.effect),
        )
