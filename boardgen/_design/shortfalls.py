"""Why a brief could not be met. `advice.py` turns each into a refusal whose way out has been tried."""

from dataclasses import dataclass

from boardgen._game.figures import Figures


class Shortfall(Exception):
    pass


@dataclass
class TimeMissed(Shortfall):
    nearest: Figures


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
