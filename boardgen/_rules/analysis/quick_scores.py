"""Quick figures without dice, for scoring many boards. An unplayable board scores infinity.

They are right to about a thousandth. They ignore capture, and for two pawns they are only a guide.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from boardgen._rules.analysis.independent_pawns import Race
from boardgen._rules.analysis.markov_chain import rolls, turns_left
from boardgen._rules.analysis.one_pawn import ROUGH, course
from boardgen._rules.analysis.playability import is_playable
from boardgen._rules.game import Game
from boardgen._rules.moves import move_table

#: Two pawns have twice as far to go, but the choice between them dodges snakes and finds ladders.
_TWO_PAWNS = 1.4


def _race(game: Game) -> Race:
    return Race(game, course(move_table(game), ROUGH))


def _pawn_factor(game: Game) -> float:
    return _TWO_PAWNS if game.rules.pawns == 2 else 1.0


def minutes_mean(game: Game) -> float:
    return math.inf if not is_playable(game) else _race(game).minutes_mean * _pawn_factor(game)


def minutes_p95(game: Game) -> float:
    """With tasks this is an estimate; `figures` counts them exactly."""
    return math.inf if not is_playable(game) else _race(game).minutes().quantile(0.95) * _pawn_factor(game)


def landings(game: Game) -> np.ndarray:
    """By square: how often one pawn's move ends there, after any jump or action.

    All zero on an unplayable board.
    A pawn that a wrong answer sends back has landed on the task square, not on the one it returns to.
    """
    if not is_playable(game):
        return np.zeros(game.squares + 1)
    moves = move_table(game)
    steps, _, _, counted = rolls(moves)
    ends = moves.place_of[steps.end] if game.rules.wrong == "gate" else moves.leads_to[counted]
    times = _race(game).course.visits[steps.start] * steps.chance * (counted > 0)
    return np.bincount(ends, times, moves.places)[: game.squares + 1]


def leverage(game: Game) -> Callable[[Any, Any], Any]:
    """A first-order guess at the share of the game's length that a jump would add; for squares or arrays of them."""
    moves, die = move_table(game), game.rules.die
    left = turns_left(moves)
    passing = np.convolve(course(moves, ROUGH).visits[: moves.places], np.r_[0, np.full(die, 1 / die)])
    # Rounded, so that every machine makes the same choices.
    arrivals, shares = passing.round(6), np.nan_to_num(left / left[0], posinf=1000).round(6)
    return lambda start, end: arrivals[start] * (shares[end] - shares[start])
