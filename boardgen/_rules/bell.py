"""The figures of a game that runs until the bell."""

from dataclasses import replace

from boardgen._common.progress import Progress
from boardgen._rules.analysis.timed_game import exact_totals
from boardgen._rules.game import Game
from boardgen._rules.summary import GameFigures

_USUAL_GAMES = 10_000


def until_the_bell(game: Game, lap: GameFigures, dice_seed: int, progress: Progress) -> GameFigures:
    """One lap's figures, with the tasks and stars of the whole time. They are exact if the lap's are, and can be."""
    if not game.rules.play_for:
        return lap
    games, totals = None, exact_totals(game) if lap.method == "exact" else None
    if totals is None:
        from boardgen._rules.simulator.timed_batch import affordable_games, simulated_totals

        games = affordable_games(game, lap.games or _USUAL_GAMES)
        totals = simulated_totals(game, games, dice_seed, progress)
    tasks, stars = (total / game.seats for total in totals)
    return replace(lap, tasks_per_player=tasks, stars_per_player=stars, bell_games=games)
