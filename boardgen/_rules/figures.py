"""A game's figures: exact wherever pawns never meet and nobody chooses, otherwise simulated."""

from dataclasses import replace

from boardgen._common.messages import Message
from boardgen._common.progress import Progress, silent
from boardgen._rules.analysis.independent_pawns import Race
from boardgen._rules.analysis.one_pawn import FINE, course
from boardgen._rules.analysis.playability import require_playable
from boardgen._rules.analysis.task_time import minutes_with_tasks
from boardgen._rules.bell import until_the_bell
from boardgen._rules.game import Game
from boardgen._rules.moves import move_table
from boardgen._rules.summary import DICE_SEED, GameFigures, summarise

__all__ = ["DICE_SEED", "GameFigures", "figures", "is_exact"]

_FEWEST_GAMES, _MOST_GAMES = 1_000, 100_000
_MOST_TURNS = 20_000_000


def is_exact(game: Game) -> bool:
    return game.rules.pawns == 1 and not (game.rules.capture and game.seats > 1)


def _exact(game: Game) -> GameFigures:
    race = Race(game, course(move_table(game), FINE))
    timed_tasks = race.tasks_mean * game.task_seconds > 0
    minutes = minutes_with_tasks(race) if timed_tasks else race.minutes()
    wins = race.wins.sum(0).tolist()
    found = summarise(game, race.rounds(), minutes or race.minutes(), race.turns_mean, race.tasks_mean, wins)
    if not race.course.settled:
        warning = Message("game.mostly_estimates")
    elif minutes is None:
        warning = Message("game.spread_estimated")
    else:
        return found
    return replace(found, warnings=(warning,))


def _simulated(game: Game, dice_seed: int, progress: Progress) -> GameFigures:
    from boardgen._rules.simulator.simulate import simulate

    trial = simulate(game, _FEWEST_GAMES, dice_seed)
    games = min(_MOST_GAMES, int(_MOST_TURNS / (trial.rounds_mean * game.seats)) // 1000 * 1000)
    return simulate(game, games, dice_seed, progress=progress) if games > 2 * _FEWEST_GAMES else trial


def figures(game: Game, *, dice_seed: int = DICE_SEED, progress: Progress = silent) -> GameFigures:
    """Raises `BoardgenError` for an unplayable board."""
    require_playable(game)
    if is_exact(game):
        return until_the_bell(game, _exact(game), dice_seed, progress)
    return _simulated(game, dice_seed, progress)
