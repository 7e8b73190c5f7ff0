"""The move table: what each roll does to one pawn. The analysis, the simulator and the stepper read it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from boardgen._game.game import Game

RIGHT, WRONG = 0, 1


@dataclass(frozen=True, eq=False)
class Moves:
    """Arrays by `[place, roll - 1]`, or by `[answer, place, roll - 1]` where an answer can matter.

    A place is a square, 0 for off the board, or `ready`: off the board, with the six already thrown.
    """

    last: int
    die: int
    #: Whether the pawn can use the roll at all.
    usable: np.ndarray
    #: The square that the count ends on, before any jump; 0 when the pawn does not move.
    counted: np.ndarray
    #: Whether the player rolls again, unless finished.
    again: np.ndarray
    #: Where the pawn is left.
    ends: np.ndarray
    #: The tasks met on the way.
    tasks: np.ndarray
    #: The chance of each answer; all on the right one where the answer changes nothing.
    odds: np.ndarray

    @property
    def ready(self) -> int:
        return self.last + 1

    @property
    def places(self) -> int:
        return self.last + 2


def _arrivals(game: Game) -> tuple[np.ndarray, np.ndarray]:
    """By answer and by the square that the count ends on: where the pawn goes, and the tasks it meets."""
    ends = np.tile(np.arange(game.squares + 1), (2, 1))
    asks = np.zeros(game.squares + 1, np.intp)
    asks[[square for square in game.task_squares if 0 < square < game.squares]] = 1
    starts, stops = np.array(game.jumps, np.intp).reshape(-1, 2).T
    if game.rules.wrong != "gate":
        ends[:, starts] = stops
        return ends, asks[ends]
    ends[RIGHT, starts], ends[WRONG, starts] = np.maximum(starts, stops), np.minimum(starts, stops)
    asks[starts] = 0  # A gate asks once, whether or not its square is also a task square.
    tasks = asks[ends]
    tasks[:, starts] += 1
    return ends, tasks


@lru_cache(maxsize=8)
def move_table(game: Game) -> Moves:
    rules, last, ready = game.rules, game.squares, game.squares + 1
    stands = np.arange(last + 2)[:, None] % ready
    counted = stands + np.arange(1, rules.die + 1)
    if rules.finish == "reach":
        counted = np.minimum(counted, last)
    elif rules.finish == "bounce":
        counted = last - abs(last - counted)
    counted[counted > last] = 0
    counted[last] = 0
    if rules.entry == "six":
        counted[0] = 0
    usable = counted > 0

    arrives, meets = _arrivals(game)
    ends, tasks = np.where(usable, arrives.take(counted, axis=1), stands), meets.take(counted, axis=1)
    if rules.wrong == "back":
        ends[WRONG] = np.where(tasks[WRONG], stands, ends[WRONG])
    again = np.zeros_like(usable)
    again[:, -1] = usable[:, -1] & rules.extra_roll
    if rules.entry == "six":
        ends[:, 0, -1], usable[0, -1], again[0, -1] = ready, True, True
    right = np.where(ends[RIGHT] == ends[WRONG], 1.0, rules.success)
    return Moves(last, rules.die, usable, counted, again, ends, tasks, np.array([right, 1 - right]))
