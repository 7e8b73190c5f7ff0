"""The exact tasks and stars of a game that runs until the bell, for pawns that never meet."""

import math
from collections.abc import Iterator
from itertools import count, pairwise

import numpy as np

from boardgen._rules.analysis.markov_chain import rolls, turn
from boardgen._rules.analysis.one_pawn import turn_outcomes
from boardgen._rules.analysis.task_time import MOST_WORK, passes, turn_stepper
from boardgen._rules.game import Game
from boardgen._rules.moves import move_table

_MOST_TURNS = 5_000
#: A turn that is less likely than this to begin before the bell ends the count.
_RARE = 1e-12


def _rounds(game: Game, width: int) -> Iterator[np.ndarray]:
    """For each turn of one pawn, by the timed tasks met before it: their chance, and the turn's tasks and stars."""
    moves = move_table(game)
    finishing, meeting = turn_outcomes(moves, *turn(moves))
    weights, step = np.array([np.ones(moves.states), meeting, finishing]), turn_stepper(moves)
    shares = np.zeros((moves.states, 1))
    shares[0] = 1
    while True:
        yield np.pad(np.einsum("ij,jk", weights, shares), ((0, 0), (0, width - shares.shape[1])))
        shares = step(shares)
        shares = shares[:, :width] if game.milliseconds[2] else shares.sum(1, keepdims=True)
        shares[0] += shares[moves.last]
        shares[moves.last] = 0


def exact_totals(game: Game) -> tuple[float, float] | None:
    """All seats' tasks and stars. None when there are too many turns to count in this way."""
    bell, per_turn, task = game.milliseconds
    width = math.ceil(bell / task) if task and game.has_tasks else 1
    turns = bell / per_turn
    work = turns * width * (len(rolls(move_table(game)).again) * passes(game) / game.seats + width)
    if turns > _MOST_TURNS or work > MOST_WORK:
        return None
    totals, starts = np.zeros(2), count(0, per_turn)
    rounds = pairwise(_rounds(game, width))
    while True:
        now, after = next(rounds)
        # The seats before this one have had their turn. Independent counts of tasks add by convolution.
        earlier, later = [np.ones(1)], [np.ones(1)]
        for _ in range(game.seats - 1):
            earlier.append(np.convolve(earlier[-1], after[0])[:width])
            later.append(np.convolve(later[-1], now[0])[:width])
        for one, other, start in zip(earlier, reversed(later), starts, strict=False):
            others, in_time = np.convolve(one, other)[:width], start + np.arange(width) * task < bell
            chance, *gains = (np.convolve(others, row)[:width].dot(in_time) for row in now)
            if chance < _RARE:
                return float(totals[0]), float(totals[1])
            totals += gains
