"""Everything that decides how a game goes."""

import math
from dataclasses import dataclass
from typing import Any

from boardgen._common.errors import bad_option
from boardgen._common.messages import Message
from boardgen._rules.effects import Effect
from boardgen._rules.rules import TASK_SECONDS, TURN_SECONDS, USUAL_PLAYERS, Rules


@dataclass(frozen=True)
class Game:
    squares: int
    jumps: tuple[tuple[int, int], ...]
    rules: Rules
    players: int = USUAL_PLAYERS
    task_squares: frozenset[int] = frozenset()
    turn_seconds: float = TURN_SECONDS
    task_seconds: float = TASK_SECONDS
    #: Each action square and its effect, in the order of the squares.
    actions: tuple[tuple[int, Effect], ...] = ()

    def __post_init__(self) -> None:
        # Here the options and a board file's rules have come together.
        if self.rules.play_for and self.rules.until == "all":
            raise bad_option("play_for", Message("bell.until_all").advising(until="first"))

    @property
    def seats(self) -> int:
        """Those who take turns: the teams if there are any, else the players."""
        return self.rules.teams or self.players

    @property
    def has_tasks(self) -> bool:
        return bool(self.task_squares) or self.rules.wrong == "gate"

    @property
    def milliseconds(self) -> tuple[int, int, int]:
        """Until the bell, of a turn and of a task. Whole numbers leave no doubt whether a turn begins in time."""
        bell = (self.rules.play_for or 0) * 60_000
        return bell, round(self.turn_seconds * 1000), round(self.task_seconds * 1000)

    def minutes(self, turns: Any, tasks: Any) -> Any:
        """The time that so many turns and tasks take; for numbers or arrays of them."""
        return (turns * self.turn_seconds + tasks * self.task_seconds) / 60

    def time_step(self, least: float = 0) -> float:
        """The minutes that every game's length is a multiple of, or their first multiple from `least` on."""
        milliseconds = math.gcd(
            round(self.turn_seconds * 1000), round(self.task_seconds * 1000 * self.has_tasks)
        )
        step = max(milliseconds, 1) / 60_000
        return step * max(1, math.ceil(least / step))
