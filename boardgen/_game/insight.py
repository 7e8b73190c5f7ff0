"""What each square and each jump does to a game, as data for a report."""

import math
from dataclasses import dataclass, replace

import numpy as np

from boardgen._base.messages import Message
from boardgen._base.progress import Progress, silent
from boardgen._game.chain import rolls
from boardgen._game.course import ROUGH, course
from boardgen._game.exact import landings, minutes_mean
from boardgen._game.figures import is_exact
from boardgen._game.game import Game
from boardgen._game.moves import move_table
from boardgen._game.playability import require_playable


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
class Insight:
    #: By square, from 0: how often one pawn's move ends there, after any jump.
    landings: tuple[float, ...]
    jumps: tuple[JumpEffect, ...]
    #: True under capture or two pawns, whose effect on these numbers is left out.
    approximate: bool


def _times_taken(game: Game) -> np.ndarray:
    """By the square that a jump starts on."""
    moves = move_table(game)
    steps, _, _, counted = rolls(moves)
    times = course(moves, ROUGH).visits[steps.start] * steps.chance
    if game.rules.wrong == "gate":
        times *= steps.end != counted
    return np.bincount(counted, times, moves.places)


def insight(game: Game, *, progress: Progress = silent) -> Insight:
    require_playable(game)
    landed, taken, minutes = landings(game), _times_taken(game), minutes_mean(game)
    effects = []
    for done, (start, end) in enumerate(game.jumps, 1):
        without = minutes_mean(replace(game, jumps=tuple(jump for jump in game.jumps if jump[0] != start)))
        added = minutes - without if math.isfinite(without) else None
        effects.append(JumpEffect(start, end, float(taken[start]), added))
        progress(Message("game.weighing"), done / len(game.jumps))
    return Insight(tuple(landed.tolist()), tuple(effects), approximate=not is_exact(game))
