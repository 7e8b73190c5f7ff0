"""Why a brief could not be met. `suggestions.py` turns each into a refusal whose way out has been tried."""

from collections.abc import Callable
from dataclasses import dataclass

from boardgen._rules.figures import GameFigures


class Shortfall(Exception):
    pass


@dataclass
class TimeMissed(Shortfall):
    nearest: GameFigures
    #: About the longest mean that can be designed, or given False, the shortest.
    extreme: Callable[[bool], float]


@dataclass
class TooManyJumps(Shortfall):
    asked: tuple[int, int]
    #: Snakes and ladders that fit.
    fitting: tuple[int, int]


@dataclass
class TooManyTasks(Shortfall):
    room: int


@dataclass
class TooFewBoards(Shortfall):
    made: int
