"""Games that run until the bell, played side by side."""

import numpy as np

from boardgen._common.messages import Message
from boardgen._common.progress import Progress
from boardgen._rules.game import Game
from boardgen._rules.moves import WRONG, move_table
from boardgen._rules.pawn_choice import preferences

#: Enough for a standard error well under the tenth of a task that is printed.
_MOST_GAMES, _MOST_TURNS = 20_000, 5_000_000


def affordable_games(game: Game, wanted: int) -> int:
    bell, turn, _ = game.milliseconds
    return max(1, min(wanted, _MOST_GAMES, _MOST_TURNS * turn // bell))


def simulated_totals(game: Game, games: int, dice_seed: int, progress: Progress) -> tuple[float, float]:
    """All seats' tasks and stars in the average game."""
    moves, rules, dice = move_table(game), game.rules, np.random.default_rng(dice_seed)
    bell, turn, task = game.milliseconds
    places = np.zeros((game.seats, rules.pawns, games), np.intp)
    resting, clock = np.zeros((game.seats, games), bool), np.zeros(games, np.int64)
    seat = tasks = stars = 0
    while (playing := clock < bell).any():
        progress(Message("game.playing"), int(clock.min()) / bell)
        clock += turn
        lanes = np.flatnonzero(playing & ~resting[seat])
        resting[seat] = False
        while len(lanes):
            own, roll = places[seat][:, lanes], dice.integers(rules.die, size=len(lanes))
            pawn = preferences(moves)[own, roll].argmax(0) if rules.pawns == 2 else 0
            start, answer = places[seat, pawn, lanes], WRONG * (dice.random(len(lanes)) >= rules.success)
            end, met = moves.ends[answer, start, roll], moves.tasks[answer, start, roll]
            is_home = end == moves.last
            if rules.capture:
                standing = places[:, :, lanes]
                standing[standing == end] = 0
                standing[seat] = own
                places[:, :, lanes] = standing
            places[seat, pawn, lanes] = np.where(is_home, 0, end)
            resting[seat, lanes] = moves.misses[start, roll]
            clock[lanes] += met * task
            tasks, stars = tasks + int(met.sum()), stars + int(is_home.sum())
            lanes = lanes[moves.again[start, roll] & ~is_home]
        seat = (seat + 1) % game.seats
    return tasks / games, stars / games
