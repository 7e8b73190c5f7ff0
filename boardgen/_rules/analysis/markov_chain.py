"""The move table as chances: one pawn's rolls and turns, as sparse matrices."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from boardgen._rules.moves import Moves

#: A run of extra rolls is followed until it is rarer than this.
_RARE = 1e-14


class Steps(NamedTuple):
    """Each entry is one way to get from a place to another."""

    start: np.ndarray
    end: np.ndarray
    chance: np.ndarray

    def where(self, wanted: np.ndarray) -> "Steps":
        return Steps(self.start[wanted], self.end[wanted], self.chance[wanted])

    def carry(self, share: np.ndarray) -> np.ndarray:
        """Where pawns spread over the places by `share` are after one step."""
        return np.bincount(self.end, share.take(self.start) * self.chance, len(share))

    def matrix(self, places: int) -> np.ndarray:
        return np.bincount(self.start * places + self.end, self.chance, places**2).reshape(places, places)

    def then(self, after: "Steps", places: int) -> "Steps":
        """These steps followed by those, which must be in order of their start."""
        ways = np.bincount(after.start, minlength=places)
        counts = ways[self.end]
        own = np.repeat(np.arange(len(counts)), counts)
        other = np.arange(len(own)) + (ways.cumsum()[self.end] - counts.cumsum())[own]
        return Steps(self.start[own], after.end[other], self.chance[own] * after.chance[other])


class Rolls(NamedTuple):
    """Every outcome of one roll from every place but the last square, in order of place.

    After them comes the missing of each turn, as one sure step that counts no square.
    """

    steps: Steps
    again: np.ndarray
    tasks: np.ndarray
    counted: np.ndarray


def _with_rests(thrown: Rolls, misses: np.ndarray, moves: Moves) -> Rolls:
    """A roll that costs a turn leads to a state of its own, which the next turn only leaves."""
    start, end, chance = thrown.steps
    count = len(moves.rests)
    steps = Steps(
        np.concatenate([start, np.arange(moves.places, moves.states)]),
        np.concatenate([np.where(misses, moves.places + moves.rests.searchsorted(end), end), moves.rests]),
        np.concatenate([chance, np.ones(count)]),
    )
    return Rolls(steps, *(np.concatenate([column, np.zeros(count, column.dtype)]) for column in thrown[1:]))


@lru_cache(maxsize=8)
def rolls(moves: Moves) -> Rolls:
    possible = moves.odds.transpose(1, 2, 0) > 0
    possible[moves.last] = False
    way = np.flatnonzero(possible)
    move = way >> 1
    outcome = (way & 1) * moves.again.size + move
    end = moves.ends.take(outcome)
    thrown = Rolls(
        Steps(move // moves.die, end, moves.odds.take(outcome) / moves.die),
        moves.again.take(move) & (end != moves.last),
        moves.tasks.take(outcome),
        moves.counted.take(move),
    )
    return _with_rests(thrown, moves.misses.take(move), moves) if len(moves.rests) else thrown


def _merged(steps: Steps, places: int) -> Steps:
    pairs, pair = np.unique(steps.start * places + steps.end, return_inverse=True)
    return Steps(pairs // places, pairs % places, np.bincount(pair, steps.chance))


def turn(moves: Moves) -> tuple[Steps, Steps]:
    """A turn in two parts: from its start to each place that it rolls from, and the roll that ends it.

    No turn is endless: a run of ones always passes the last `roll again`, so long runs grow rare.
    """
    steps, again, *_ = rolls(moves)
    onward = steps.where(again)
    forks = bool((np.diff(onward.start) == 0).any())
    everywhere = np.arange(moves.states)
    runs = [Steps(everywhere, everywhere, np.ones(moves.states))]
    while len(runs[-1].start):
        longer = runs[-1].then(onward, moves.states)
        longer = _merged(longer, moves.states) if forks else longer
        runs.append(longer.where(longer.chance > _RARE))
    lead = Steps(*map(np.concatenate, zip(*runs, strict=True)))
    return _merged(lead, moves.states) if forks else lead, steps.where(~again)


def turns_left(moves: Moves) -> np.ndarray:
    """The expected turns from each state for one pawn alone, this turn included; infinite in a trap."""
    steps, again, *_ = rolls(moves)
    doomed = spread(steps.end, steps.start, ~can_finish(moves))
    live = np.flatnonzero(~doomed)
    system = (np.eye(moves.states) - steps.matrix(moves.states))[np.ix_(live, live)]
    left = np.full(moves.states, np.inf)
    left[live] = np.linalg.solve(system, np.bincount(steps.start, steps.chance * ~again, moves.states)[live])
    return left


def spread(start: np.ndarray, end: np.ndarray, marked: np.ndarray) -> np.ndarray:
    """The marked places, and all that steps from `start` to `end` lead to from them."""
    targets = end[np.argsort(start, kind="stable")].tolist()
    bounds = [0, *np.bincount(start, minlength=len(marked)).cumsum().tolist()]
    seen, queue = marked.tolist(), np.flatnonzero(marked).tolist()
    for place in queue:
        for target in targets[bounds[place] : bounds[place + 1]]:
            if not seen[target]:
                seen[target] = True
                queue.append(target)
    return np.array(seen)


def can_finish(moves: Moves) -> np.ndarray:
    steps = rolls(moves).steps
    return spread(steps.end, steps.start, np.arange(moves.states) == moves.last)


def reachable(moves: Moves) -> np.ndarray:
    steps = rolls(moves).steps
    return spread(steps.start, steps.end, np.arange(moves.states) == 0)
