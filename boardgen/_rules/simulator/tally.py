"""Simulated games, counted in whole numbers so that the order of adding cannot matter."""

from dataclasses import dataclass, field

import numpy as np


def _none() -> np.ndarray:
    return np.zeros(0, np.int64)


def _added(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    longer, shorter = (one, other) if len(one) > len(other) else (other, one)
    total = longer.copy()
    total[: len(shorter)] += shorter
    return total


@dataclass(frozen=True, eq=False)
class Tally:
    turns: int = 0
    tasks: int = 0
    unfinished: int = 0
    #: Numbers of games: by the seat first home, by last round, and by steps of time.
    wins: np.ndarray = field(default_factory=_none)
    rounds: np.ndarray = field(default_factory=_none)
    times: np.ndarray = field(default_factory=_none)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.turns + other.turns,
            self.tasks + other.tasks,
            self.unfinished + other.unfinished,
            _added(self.wins, other.wins),
            _added(self.rounds, other.rounds),
            _added(self.times, other.times),
        )
