"""The move table: what each roll does to one pawn. The analysis, the simulator and the stepper read it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from boardgen._rules.effects import MISS_A_TURN, ROLL_AGAIN, Effect
from boardgen._rules.game import Game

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
    #: The square that the count ends on, before any jump or action; 0 when the pawn does not move.
    counted: np.ndarray
    #: Whether the player rolls again, unless finished.
    again: np.ndarray
    #: Whether the player's next turn passes with no roll.
    misses: np.ndarray
    #: Where the pawn is left.
    ends: np.ndarray
    #: The tasks met on the way.
    tasks: np.ndarray
    #: The chance of each answer; all on the right one where the answer changes nothing.
    odds: np.ndarray
    #: By square: where its jump or action leads, if no answer interferes.
    leads_to: np.ndarray
    #: The squares that cost a turn, in rising order.
    rests: np.ndarray

    @property
    def ready(self) -> int:
        return self.last + 1

    @property
    def places(self) -> int:
        return self.last + 2

    @property
    def states(self) -> int:
        """What a lone pawn can be in: each place, and then each of `rests` with the turn still to be missed."""
        return self.places + len(self.rests)

    @property
    def place_of(self) -> np.ndarray:
        """By state."""
        return np.concatenate([np.arange(self.places), self.rests])


def _leads_to(game: Game) -> np.ndarray:
    ends = np.arange(game.squares + 1)
    for square, effect in game.actions:
        ends[square] += effect.squares
    for start, stop in game.jumps:
        ends[start] = stop
    return ends


def _has(game: Game, effect: Effect) -> np.ndarray:
    """By square."""
    marked = np.zeros(game.squares + 1, bool)
    for square, own in game.actions:
        marked[square] = own == effect
    return marked


def _arrivals(game: Game, leads_to: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """By answer and by the square that the count ends on: where the pawn goes, and the tasks it meets."""
    ends = np.array([leads_to, leads_to])
    asks = np.zeros(game.squares + 1, np.intp)
    asks[[square for square in game.task_squares if 0 < square < game.squares]] = 1
    if game.rules.wrong != "gate":
        return ends, asks[ends]
    starts, stops = np.array(game.jumps, np.intp).reshape(-1, 2).T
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

    leads_to, costs_a_turn = _leads_to(game), _has(game, MISS_A_TURN)
    arrives, meets = _arrivals(game, leads_to)
    ends, tasks = np.where(usable, arrives.take(counted, axis=1), stands), meets.take(counted, axis=1)
    if rules.wrong == "back":
        ends[WRONG] = np.where(tasks[WRONG], stands, ends[WRONG])
    # Only the count sets an action off: not a lost roll, and not a return after a wrong answer.
    again, misses = _has(game, ROLL_AGAIN).take(counted), costs_a_turn.take(counted)
    again[:, -1] |= usable[:, -1] & ~misses[:, -1] & rules.extra_roll
    if rules.entry == "six":
        ends[:, 0, -1], usable[0, -1], again[0, -1] = ready, True, True
    right = np.where(ends[RIGHT] == ends[WRONG], 1.0, rules.success)
    odds, rests = np.array([right, 1 - right]), costs_a_turn.nonzero()[0]
    return Moves(last, rules.die, usable, counted, again, misses, ends, tasks, odds, leads_to, rests)
