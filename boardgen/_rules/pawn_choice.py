"""Which of two pawns takes a roll."""

from functools import lru_cache

import numpy as np

from boardgen._rules.analysis.markov_chain import turns_left
from boardgen._rules.moves import Moves


@lru_cache(maxsize=8)
def claims(moves: Moves) -> np.ndarray:
    """By place and roll: 0 if the pawn cannot take the roll, 1 if it may, more if it must."""
    claim = moves.usable.astype(np.intp)
    claim[moves.ends[0] == moves.ready] = 2
    claim[moves.ready] = 3
    return claim


@lru_cache(maxsize=8)
def preferences(moves: Moves) -> np.ndarray:
    """By place and roll: a rank. A simulated player moves the pawn whose rank is higher.

    The best move saves the most expected turns; of equal moves, that of the pawn further ahead.
    Another roll is worth a turn, and a missed turn costs one.
    """
    left = np.minimum(turns_left(moves), 1e15)
    saved = left[: moves.places, None] - (left[moves.ends] * moves.odds).sum(0) + moves.again - moves.misses
    place = np.arange(moves.places).repeat(moves.die)
    # Rounded, so that a tie is a tie on every machine.
    order = np.lexsort((place, saved.round(6).ravel(), claims(moves).ravel()))
    return np.argsort(order).astype(np.uint16).reshape(saved.shape)
