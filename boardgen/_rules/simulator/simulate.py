"""Real games by dice, in batches, on every core."""

import math
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

import numpy as np

from boardgen._common.cores import usable_cores
from boardgen._common.errors import bad_option
from boardgen._common.messages import Listed, Message
from boardgen._common.progress import Progress, silent
from boardgen._rules.analysis.length_distribution import Lengths
from boardgen._rules.analysis.one_pawn import FINE, course
from boardgen._rules.analysis.playability import require_playable
from boardgen._rules.bell import until_the_bell
from boardgen._rules.game import Game
from boardgen._rules.moves import move_table
from boardgen._rules.simulator.batch import Batch
from boardgen._rules.simulator.tally import Tally
from boardgen._rules.summary import DICE_SEED, GameFigures, summarise

MOST_GAMES = 10**10

_BATCH_GAMES = 400_000
#: Each holds a batch in memory.
_MOST_WORKERS = 6
_MOST_TIME_STEPS = 1 << 18


def round_cap(game: Game) -> int:
    """Twenty times one pawn's mean game, in whole thousands of rounds, and at most 60,000 turns."""
    thousands = math.ceil(course(move_table(game), FINE).turns * 20 / 1000)
    return 1000 * min(thousands, 60 // game.seats)


def _play(game: Game, games: int, dice_seed: int, step: float, progress: Progress, workers: int) -> Tally:
    """Each batch has dice of its own, so it does not matter which worker plays it."""
    batches, cap = math.ceil(games / _BATCH_GAMES), round_cap(game)
    numbers, lock, stop = iter(range(batches)), threading.Lock(), threading.Event()
    ended, tally = 0, Tally()

    def carry_on(count: int) -> bool:
        nonlocal ended
        with lock:
            ended += count
        return not stop.is_set()

    def work() -> None:
        nonlocal tally
        while not stop.is_set():
            with lock:
                number = next(numbers, None)
            if number is None:
                return
            size = (games + number) // batches
            played = Batch(game, size, (number, dice_seed), cap).play(step, carry_on)
            with lock:
                tally += played

    # Threads are enough: numpy lets go of the interpreter's lock for work on arrays this long.
    with ThreadPoolExecutor(workers) as pool:
        try:
            running = {pool.submit(work) for _ in range(min(workers, batches))}
            while running:
                done, running = wait(running, timeout=0.1)
                for job in done:
                    job.result()
                progress(Message("game.playing"), ended / games)
        finally:
            stop.set()
    return tally


def _ways_to_shorten(game: Game) -> list[Message]:
    """The rule changes that would shorten this game."""
    capture = game.rules.capture and game.seats > 1
    penalty = game.has_tasks and game.rules.wrong != "stay" and game.rules.success < 1
    ways = (
        (capture and not game.rules.teams, Message("game.fewer_players")),
        (any(end < start for start, end in game.jumps), Message("game.fewer_snakes")),
        (capture, Message("game.no_capture")),
        (penalty, Message("game.easier_tasks")),
    )
    return [way for applies, way in ways if applies] or [Message("game.fewer_squares")]


def _cap_warning(game: Game, unfinished: int, games: int, cap: int) -> Message:
    return Message(
        "game.unfinished",
        unfinished=unfinished,
        games=games,
        percent=100 * unfinished / games,
        cap=cap,
        ways=Listed(_ways_to_shorten(game), "or"),
    )


def simulate(
    game: Game,
    games: int,
    dice_seed: int = DICE_SEED,
    *,
    progress: Progress = silent,
    workers: int | None = None,
) -> GameFigures:
    """The same `dice_seed` gives the same figures, whatever the number of workers."""
    if not 1 <= games <= MOST_GAMES:
        raise bad_option("games", Message("game.games_range", most=MOST_GAMES, games=games))
    if dice_seed < 0:
        raise bad_option("dice_seed", Message("game.negative_seed", seed=dice_seed))
    require_playable(game)
    cap = round_cap(game)
    turns = cap * game.seats
    step = game.time_step(game.minutes(turns, turns * game.has_tasks) / _MOST_TIME_STEPS)
    tally = _play(
        game, games, dice_seed, step, progress, max(1, min(workers or usable_cores(), _MOST_WORKERS))
    )
    rounds = Lengths(np.arange(len(tally.rounds)), tally.rounds / games)
    minutes = Lengths(np.arange(len(tally.times)) * step, tally.times / games)
    root = math.sqrt(max(games - 1, 1))
    lap = replace(
        summarise(game, rounds, minutes, tally.turns / games, tally.tasks / games, tally.wins.tolist()),
        method="simulated",
        games=games,
        rounds_se=rounds.deviation / root,
        minutes_se=minutes.deviation / root,
        round_cap=cap,
        unfinished_share=tally.unfinished / games,
        warnings=(_cap_warning(game, tally.unfinished, games, cap),) if tally.unfinished else (),
    )
    return until_the_bell(game, lap, dice_seed, progress)
