"""One pawn alone, followed turn by turn until the rest of its game is a plain geometric decay."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from boardgen._rules.analysis.markov_chain import Steps, rolls, turn, turns_left
from boardgen._rules.moves import Moves

#: How much the chance of finishing may still drift when the decay takes over.
ROUGH, FINE = 1e-3, 1e-11

_STRIDE = 8
_MOST_TURNS = {ROUGH: 3_000, FINE: 20_000}
#: Up to here a full matrix is faster than a sparse one, and too small for BLAS to start threads.
_DENSE_PLACES = 210
_MOST_TAIL_ROUNDS = 50_000


@dataclass(frozen=True, eq=False)
class Course:
    """By round: the chance that the pawn is out when it starts, that it comes home, and the tasks it meets.

    Each entry stands for `weight` rounds: 1, except far into a game of many thousands of rounds.
    """

    round: np.ndarray
    weight: np.ndarray
    out: np.ndarray
    home: np.ndarray
    tasks: np.ndarray
    #: By state: the expected rolls made, or turns missed, in the whole game.
    visits: np.ndarray
    #: False when the decay had to be assumed before it had set in.
    settled: bool

    @property
    def turns(self) -> float:
        return float((self.out * self.weight).sum())


def _stepper(lead: Steps, ending: Steps, places: int) -> Callable[[np.ndarray], np.ndarray]:
    if len(lead.start) > places * 2 and places > _DENSE_PLACES:
        return lambda share: ending.carry(lead.carry(share))
    whole = lead.then(ending, places)
    return whole.carry if places > _DENSE_PLACES else whole.matrix(places).T.dot


def _per_turn(lead: Steps, per_roll: np.ndarray) -> np.ndarray:
    return np.bincount(lead.start, lead.chance * per_roll[lead.end], len(per_roll))


def turn_outcomes(moves: Moves, lead: Steps, ending: Steps) -> tuple[np.ndarray, np.ndarray]:
    """By the state that a turn begins in: the chance of finishing, and the expected tasks."""
    steps, _, tasks, _ = rolls(moves)
    finishing = np.bincount(ending.start, ending.chance * (ending.end == moves.last), moves.states)
    meeting = np.bincount(steps.start, steps.chance * tasks, moves.states)
    return _per_turn(lead, finishing), _per_turn(lead, meeting)


def _follow(
    step: Callable[[np.ndarray], np.ndarray], finishing: np.ndarray, moves: Moves, drift: float
) -> tuple[np.ndarray, bool]:
    """Where the pawn may be as each turn starts, and whether its chance of finishing has settled."""
    share, last = np.zeros(len(finishing)), moves.last
    share[0] = 1
    shares, hazard, calm = [share], 0.0, 0
    while len(shares) < _MOST_TURNS[drift] and calm < 2:
        for _ in range(_STRIDE):
            share = step(share)
            shares.append(share)
        share[last] = 0
        if (out := share.sum()) < drift**2:
            calm = 2
        else:
            before, hazard = hazard, share.dot(finishing) / out
            change = abs(hazard - before)
            if len(moves.rests):
                # Missed turns can make the chance swing from turn to turn, which an even stride would hide.
                previous = shares[-2]
                change = max(change, abs(hazard - previous.dot(finishing) / np.delete(previous, last).sum()))
            # Scaled by the decay's length, since a slow drift adds up over a long game.
            calm = calm + 1 if change * out < drift * hazard**2 * _STRIDE else 0
    table = np.array(shares)
    table[:, last] = 0
    return table, calm >= 2


@lru_cache(maxsize=8)
def course(moves: Moves, drift: float) -> Course:
    """One pawn's chances by round, on a playable board."""
    lead, ending = turn(moves)
    finishing, meeting = turn_outcomes(moves, lead, ending)
    shares, settled = _follow(_stepper(lead, ending, moves.states), finishing, moves, drift)
    out, home, met = shares.sum(1), np.einsum("ij,j", shares, finishing), np.einsum("ij,j", shares, meeting)

    hazard = home[-1] / out[-1] if out[-1] >= drift**2 else 1.0
    if not settled:
        left = turns_left(moves)
        # Past about 10**15 turns the solution drowns in rounding, and the latest chance is the better guide.
        rest = shares[-1].dot(np.where(np.isfinite(left), left, 0)) / out[-1]
        hazard = 1 / rest if 1 <= rest < 1e14 else max(hazard, 1e-100)
    rate = -math.log1p(-min(hazard, 1 - 1e-12))
    length = max(0.0, math.log(max(out[-1], 1e-300) / (drift / 1000))) / rate
    stride = float(max(1, math.ceil(length / _MOST_TAIL_ROUNDS)))
    later = np.arange(math.ceil(length / stride)) * stride + (stride - 1) / 2
    decay = np.exp(-rate * later)
    return Course(
        np.concatenate([np.arange(1, len(out)), len(out) + later]),
        np.concatenate([np.ones(len(out) - 1), np.full(len(later), stride)]),
        np.concatenate([out[:-1], out[-1] * decay]),
        np.concatenate([home[:-1], out[-1] * hazard * decay]),
        np.concatenate([met[:-1], met[-1] * decay]),
        lead.carry(shares[:-1].sum(0) + shares[-1] / hazard),
        settled,
    )
