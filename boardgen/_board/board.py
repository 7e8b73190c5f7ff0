"""A board: squares, jumps, rules and tasks. It holds centre lines, never outlines."""

from dataclasses import dataclass
from typing import Literal

from boardgen._board.lines import Line
from boardgen._board.task import Task
from boardgen._board.track import Track
from boardgen._game.game import Game
from boardgen._game.pace import USUAL_PACE, Pace
from boardgen._game.rules import USUAL_PLAYERS, Rules

JumpKind = Literal["ladder", "snake"]
Pair = tuple[int, int]


def jump_name(start: int, end: int) -> str:
    return f"{'ladder' if end > start else 'snake'}-{start}-{end}"


@dataclass(frozen=True)
class Jump:
    start: int
    end: int
    line: Line

    @property
    def kind(self) -> JumpKind:
        return "ladder" if self.end > self.start else "snake"

    @property
    def name(self) -> str:
        return jump_name(self.start, self.end)


@dataclass(frozen=True)
class Board:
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

    @property
    def ladders(self) -> list[Jump]:
        return [jump for jump in self.jumps if jump.kind == "ladder"]

    @property
    def snakes(self) -> list[Jump]:
        return [jump for jump in self.jumps if jump.kind == "snake"]

    @property
    def task_on(self) -> dict[int, Task]:
        return {task.square: task for task in self.tasks if task.square is not None}

    @property
    def pile(self) -> list[Task]:
        return [task for task in self.tasks if task.square is None]

    def game(self) -> Game:
        return Game(
            self.track.squares,
            tuple((jump.start, jump.end) for jump in self.jumps),
            self.rules,
            self.players,
            frozenset(self.task_on),
            self.pace.turn_seconds,
            self.pace.task_seconds,
        )
