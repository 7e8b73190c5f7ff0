"""Several pawns that never meet. They are independent, so one pawn's course gives all of their figures."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from boardgen._rules.analysis.length_distribution import Lengths
from boardgen._rules.analysis.one_pawn import Course
from boardgen._rules.game import Game

_MOST_CELLS = 1 << 17
#: The middles of eight equally likely slices of a normal curve, widened to keep its spread.
_SLICES = np.array([-1.663, -0.962, -0.53, -0.17, 0.17, 0.53, 0.962, 1.663])


def summed(one: Lengths, count: int, step: float) -> Lengths:
    """The sum of `count` independent lengths, on a grid of `step` or as fine a one as fits."""
    step *= max(1, math.ceil(one.values[-1] * count / step / _MOST_CELLS))
    cells = np.bincount(np.rint(one.values / step).astype(np.intp), one.chances)
    size = (len(cells) - 1) * count + 1
    padded = 1 << size.bit_length()
    chances = np.fft.irfft(np.fft.rfft(cells, padded) ** count, padded)[:size]
    return Lengths(np.arange(size) * step, np.maximum(chances, 0))


@dataclass(frozen=True, eq=False)
class Race:
    game: Game
    course: Course

    @cached_property
    def _others_out(self) -> np.ndarray:
        """By round and seat: the chance that no other seat is home when this one's turn comes."""
        before = self.course.out
        after = np.maximum(before - self.course.home, 0)
        seats = self.game.seats
        return np.vander(after, seats, increasing=True) * np.vander(before, seats)

    @cached_property
    def wins(self) -> np.ndarray:
        """By round and seat: the chance of being first home."""
        return self._others_out * (self.course.home * self.course.weight)[:, None]

    def _total(self, per_turn: np.ndarray) -> float:
        playing = self.game.seats if self.game.rules.until == "all" else self._others_out.sum(1)
        return float((per_turn * self.course.weight * playing).sum())

    @property
    def turns_mean(self) -> float:
        return self._total(self.course.out)

    @property
    def tasks_mean(self) -> float:
        return self._total(self.course.tasks)

    @property
    def minutes_mean(self) -> float:
        return self.game.minutes(self.turns_mean, self.tasks_mean)

    def rounds(self) -> Lengths:
        course = self.course
        if self.game.rules.until == "first":
            return Lengths(course.round, self.wins.sum(1))
        all_home = (course.home * course.weight).cumsum() ** self.game.seats
        return Lengths(course.round, np.diff(all_home, prepend=0))

    def turns(self) -> Lengths:
        course, seats = self.course, self.game.seats
        if self.game.rules.until == "all":
            return summed(Lengths(course.round, course.home * course.weight), seats, 1)
        taken = (course.round[:, None] - 1) * seats + np.arange(1, seats + 1)
        return Lengths(taken.ravel(), self.wins.ravel())

    def minutes(self) -> Lengths:
        """Exact without tasks. With them, each turn is taken to meet one by the same chance."""
        turns = self.turns()
        rate = self.tasks_mean / self.turns_mean
        if not rate * self.game.task_seconds:
            return Lengths(self.game.minutes(turns.values, 0), turns.chances)
        taken = turns.values[:, None]
        tasks = np.maximum(taken * rate + np.sqrt(taken * rate * max(1 - rate, 0.1)) * _SLICES, 0)
        return Lengths.of(self.game.minutes(taken, tasks), turns.chances.repeat(len(_SLICES)) / len(_SLICES))
