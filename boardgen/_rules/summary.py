"""The figures of a game, however they were found."""

from dataclasses import dataclass
from typing import Literal

from boardgen._common.messages import Message
from boardgen._rules.analysis.length_distribution import Bars, Lengths
from boardgen._rules.analysis.one_pawn import FINE, course
from boardgen._rules.analysis.playability import fewest_rolls
from boardgen._rules.game import Game
from boardgen._rules.moves import move_table

DICE_SEED = 1


@dataclass(frozen=True)
class GameFigures:
    """`solo_turns` and `fewest_rolls` concern one pawn alone, and are exact by either method.

    Under `play_for`, the tasks and stars are those of that time. The rest describe one lap: the game with no bell.
    """

    method: Literal["exact", "simulated"]
    solo_turns: float
    fewest_rolls: int
    rounds_mean: float
    rounds_median: int
    rounds_p95: int
    turns_mean: float
    minutes_mean: float
    minutes_median: float
    minutes_p95: float
    #: By seat: the chance of being first home.
    win_chance: tuple[float, ...]
    tasks_per_player: float
    by_minutes: Bars
    #: These four are None when the method is exact.
    games: int | None = None
    rounds_se: float | None = None
    minutes_se: float | None = None
    round_cap: int | None = None
    #: The games stopped at the cap. They count at the length that they had reached.
    unfinished_share: float = 0.0
    #: None where no bell ends the game.
    stars_per_player: float | None = None
    #: The games behind the tasks and stars until the bell, if these are simulated.
    bell_games: int | None = None
    warnings: tuple[Message, ...] = ()


def summarise(
    game: Game, rounds: Lengths, minutes: Lengths, turns_mean: float, tasks_mean: float, wins: list[float]
) -> GameFigures:
    decided = sum(wins) or 1
    return GameFigures(
        method="exact",
        solo_turns=course(move_table(game), FINE).turns,
        fewest_rolls=fewest_rolls(game),
        rounds_mean=rounds.mean,
        rounds_median=round(rounds.quantile(0.5)),
        rounds_p95=round(rounds.quantile(0.95)),
        turns_mean=turns_mean,
        minutes_mean=game.minutes(turns_mean, tasks_mean),
        minutes_median=minutes.quantile(0.5),
        minutes_p95=minutes.quantile(0.95),
        win_chance=tuple(share / decided for share in wins),
        tasks_per_player=tasks_mean / game.seats,
        by_minutes=minutes.bars(game.minutes(1, 0) or 1),
    )
