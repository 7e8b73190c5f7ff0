"""The exact length of a game with tasks, found by following turns and tasks together."""

from collections.abc import Callable

import numpy as np

from boardgen._rules.analysis.independent_pawns import Race, summed
from boardgen._rules.analysis.length_distribution import Lengths
from boardgen._rules.analysis.markov_chain import rolls, turn
from boardgen._rules.effects import ROLL_AGAIN
from boardgen._rules.game import Game
from boardgen._rules.moves import Moves, move_table

#: Games rarer than this are left out; they cannot move a quantile or a bar of the chart.
_RARE = 1e-7
#: About a second of arithmetic, and about 100 MB.
MOST_WORK, _MOST_CELLS = 2e8, 1.5e6


def _trimmed(shares: np.ndarray) -> np.ndarray:
    likely = np.flatnonzero(shares.sum(0) > _RARE**2)
    return shares[:, : likely[-1] + 1 if len(likely) else 0]


def _roller(moves: Moves, again: bool) -> Callable[[np.ndarray], np.ndarray]:
    """Applies the rolls that go on, or those that end a turn, to shares by place and tasks met."""
    outcomes, groups = rolls(moves), []
    for met in range(3):
        chosen = np.flatnonzero((outcomes.again == again) & (outcomes.tasks == met))
        if len(chosen):
            steps = outcomes.steps.where(chosen[np.argsort(outcomes.steps.end[chosen], kind="stable")])
            groups.append((met, steps, *np.unique(steps.end, return_index=True)))

    def roll(shares: np.ndarray) -> np.ndarray:
        width = shares.shape[1]
        after = np.zeros((moves.states, width + 2))
        for met, steps, ends, firsts in groups:
            after[ends, met : met + width] += np.add.reduceat(
                shares[steps.start] * steps.chance[:, None], firsts
            )
        return _trimmed(after)

    return roll


def _stacked(arrays: list[np.ndarray]) -> np.ndarray:
    table = np.zeros((len(arrays), *arrays[0].shape[:-1], max(array.shape[-1] for array in arrays)))
    for row, array in zip(table, arrays, strict=True):
        row[..., : array.shape[-1]] = array
    return table


def turn_stepper(moves: Moves) -> Callable[[np.ndarray], np.ndarray]:
    """Applies a whole turn to shares by place and tasks met."""
    onward, ending = _roller(moves, again=True), _roller(moves, again=False)

    def step(shares: np.ndarray) -> np.ndarray:
        rolling = [shares]
        while rolling[-1].size:
            rolling.append(onward(rolling[-1]))
        return ending(_stacked(rolling).sum(0))

    return step


def _one_pawn(moves: Moves, rounds: int) -> tuple[np.ndarray, np.ndarray]:
    """By turns taken and tasks met: the chance of being still out, and of having just come home."""
    step = turn_stepper(moves)
    shares = np.zeros((moves.states, 1))
    shares[0] = 1
    rows = [np.array([[1.0], [0.0]])]
    for _ in range(rounds):
        shares = step(shares)
        home = shares[moves.last].copy()
        shares[moves.last] = 0
        rows.append(np.array([shares.sum(0), home]))
    table = _stacked(rows)
    return table[:, 0], table[1:, 1]


def _first_home(out: np.ndarray, home: np.ndarray, seats: int) -> np.ndarray:
    """By all seats' turns and tasks: the chance that the game ends so. Task counts add by convolution."""
    width = out.shape[1] * seats
    still_out, winner = np.fft.rfft(out, width), np.fft.rfft(home, width)
    by_seat = [
        np.fft.irfft(winner * still_out[1:] ** seat * still_out[:-1] ** (seats - 1 - seat), width)
        for seat in range(seats)
    ]
    return np.stack(by_seat, axis=1).reshape(-1, width)


def passes(game: Game) -> float:
    """The work of following one turn, against that of a turn of one roll."""
    if all(effect != ROLL_AGAIN for _, effect in game.actions):
        return 4 if game.rules.extra_roll else 1
    lead, _ = turn(move_table(game))
    return 4 * float(np.bincount(lead.start, lead.chance).max())


def minutes_with_tasks(race: Race) -> Lengths | None:
    """None when the game is too long to count in this way."""
    game, course, moves = race.game, race.course, move_table(race.game)
    together = game.seats if game.rules.until == "first" else 1
    last = np.count_nonzero(course.out**together > _RARE) - 1
    rounds = course.round[last]
    width = 10 + 1.3 * rounds * course.tasks[last] / course.out[last]
    work = rounds * width / 2 * len(rolls(moves).again) * passes(game)
    if work > MOST_WORK or rounds * width * together**2 > _MOST_CELLS:
        return None
    chances = _first_home(*_one_pawn(moves, int(rounds)), together)
    turns, tasks = np.nonzero(chances > _RARE**2)
    minutes = Lengths.of(game.minutes(turns + 1, tasks), chances[turns, tasks])
    return minutes if together == game.seats else summed(minutes, game.seats, game.time_step())
