"""What each square and each jump does to a game, as data for a report."""

import math
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from boardgen._common.messages import Message
from boardgen._common.progress import Progress, silent
from boardgen._rules.analysis.markov_chain import rolls
from boardgen._rules.analysis.one_pawn import ROUGH, course
from boardgen._rules.analysis.playability import require_playable
from boardgen._rules.analysis.quick_scores import landings, minutes_mean
from boardgen._rules.effects import Effect
from boardgen._rules.figures import is_exact
from boardgen._rules.game import Game
from boardgen._rules.moves import move_table


@dataclass(frozen=True)
class JumpEffect:
    start: int
    end: int
    #: How often one pawn takes it on its way from start to finish.
    taken: float
    #: The mean game with it less the mean game without it: negative when it saves time.
    #: None for a ladder without which the board would be unplayable.
    minutes: float | None


@dataclass(frozen=True)
class ActionEffect:
    """How much an action square changes the game's length."""

    square: int
    effect: Effect
    taken: float
    minutes: float | None


@dataclass(frozen=True)
class Insight:
    #: By square, from 0: how often one pawn's move ends there, after any jump or action.
    landings: tuple[float, ...]
    jumps: tuple[JumpEffect, ...]
    #: True under capture or two pawns, whose effect on these numbers is left out.
    approximate: bool
    actions: tuple[ActionEffect, ...] = ()


def _times_taken(game: Game) -> np.ndarray:
    """By the square that a jump starts on or an action lies on."""
    moves = move_table(game)
    steps, _, _, counted = rolls(moves)
    times = course(moves, ROUGH).visits[steps.start] * steps.chance
    if game.rules.wrong == "gate":
        times *= (steps.end != counted) | (moves.leads_to[counted] == counted)
    return np.bincount(counted, times, moves.places)


def _cleared(game: Game, square: int) -> Game:
    return replace(
        game,
        jumps=tuple(jump for jump in game.jumps if jump[0] != square),
        actions=tuple(action for action in game.actions if action[0] != square),
    )


def insight(game: Game, *, progress: Progress = silent) -> Insight:
    require_playable(game)
    landed, taken, minutes = landings(game), _times_taken(game), minutes_mean(game)
    weighed = count(1)

    def added(other: Game) -> float | None:
        without = minutes_mean(other)
        progress(Message("game.weighing"), next(weighed) / (len(game.jumps) + len(game.actions)))
        return minutes - without if math.isfinite(without) else None

    jumps = tuple(
        JumpEffect(start, end, float(taken[start]), added(_cleared(game, start))) for start, end in game.jumps
    )
    actions = tuple(
        ActionEffect(square, effect, float(taken[square]), added(_cleared(game, square)))
        for square, effect in game.actions
    )
    return Insight(tuple(landed.tolist()), jumps, not is_exact(game), actions)
