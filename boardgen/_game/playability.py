"""Whether every pawn can still finish and, if not, why."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

import numpy as np

from boardgen._base.errors import BoardgenError, listed
from boardgen._game.chain import can_finish, reachable, rolls
from boardgen._game.game import Game
from boardgen._game.moves import move_table

_MOST_RUNS_NAMED = 8


@lru_cache(maxsize=8)
def _traps(game: Game) -> tuple[int, ...]:
    moves = move_table(game)
    stuck = ~can_finish(moves)
    if not stuck.any():
        return ()
    return tuple(np.flatnonzero((stuck & reachable(moves))[: moves.last]).tolist())


def traps(game: Game) -> list[int]:
    """The squares that a pawn can reach but never finish from. With 0 among them, nobody can win."""
    return list(_traps(game))


def _named(squares: Iterable[int]) -> str:
    """Rising squares in runs: `3, 5 and 20 to 25`."""
    words: list[str] = []
    for _, pairs in groupby(enumerate(squares), lambda pair: pair[1] - pair[0]):
        run = [str(square) for _, square in pairs]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listed(words if len(words) <= _MOST_RUNS_NAMED else [*words[:_MOST_RUNS_NAMED], "others"])


def _cause(game: Game, furthest: int) -> str:
    """No trapped pawn stands beyond `furthest`, so each square within a roll of it throws the pawn back."""
    wall = range(furthest + 1, min(furthest + game.rules.die, game.squares) + 1)
    return f"the snake heads on {_named(wall)} cannot be passed with a die of {game.rules.die} faces"


def problems(game: Game) -> list[str]:
    """What makes the board unplayable, in plain sentences. Empty when it is playable."""
    if game.rules.die >= game.squares:
        return [
            f"A die of {game.rules.die} faces needs more than {game.squares} squares. "
            f"Use a die of {game.squares - 1} faces or fewer."
        ]
    if not (stuck := traps(game)):
        return []
    cause, way_out = _cause(game, stuck[-1]), "Move or remove one of those snakes"
    if stuck[0] == 0:
        return [f"Nobody can reach square {game.squares}: {cause}. {way_out}, or add a ladder past them."]
    where = f"square {stuck[0]}" if len(stuck) == 1 else f"squares {_named(stuck)}"
    return [f"A pawn on {where} can never finish: {cause}. {way_out}, or add a ladder past them."]


def require_playable(game: Game) -> None:
    if found := problems(game):
        raise BoardgenError(" ".join(found))


def fewest_rolls(game: Game) -> int:
    """The shortest game for one pawn on a playable board, with every roll and answer at its luckiest."""
    moves = move_table(game)
    steps = rolls(moves).steps
    reached = np.arange(moves.places) == 0
    for count in range(1, moves.places + 1):
        reached[steps.end[reached[steps.start]]] = True
        if reached[moves.last]:
            return count
    raise BoardgenError(" ".join(problems(game)))
