"""Whether every pawn can still finish and, if not, why."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

import numpy as np

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message
from boardgen._rules.analysis.markov_chain import can_finish, reachable, rolls
from boardgen._rules.game import Game
from boardgen._rules.moves import move_table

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


def is_playable(game: Game) -> bool:
    return game.rules.die < game.squares and not _traps(game)


def _runs(squares: Iterable[int]) -> list[list[int]]:
    groups = groupby(enumerate(squares), lambda pair: pair[1] - pair[0])
    return [[square for _, square in pairs] for _, pairs in groups]


def _named(squares: Iterable[int]) -> Listed:
    """Rising squares in runs: `3, 5 and 20 to 25`."""
    parts: list[object] = []
    for run in _runs(squares):
        parts += [Message("game.run", first=run[0], last=run[-1])] if len(run) > 2 else run
    if len(parts) > _MOST_RUNS_NAMED:
        parts[_MOST_RUNS_NAMED:] = [Message("game.others")]
    return Listed(parts)


def _setbacks(game: Game) -> set[int]:
    return {square for square, effect in game.actions if effect.squares < 0}


def _cause(game: Game, furthest: int) -> Message:
    """No trapped pawn stands beyond `furthest`, so each square within a roll of it throws the pawn back."""
    wall = range(furthest + 1, min(furthest + game.rules.die, game.squares) + 1)
    if _setbacks(game).intersection(wall):
        return Message("game.wall_of_setbacks", squares=_named(wall), die=game.rules.die)
    return Message("game.wall", heads=_named(wall), die=game.rules.die)


def _way_out(game: Game) -> Message:
    """A board is playable once no row of squares that throw a pawn back is as long as the highest roll."""
    die, setbacks = game.rules.die, _setbacks(game)
    heads = {start for start, end in game.jumps if end < start and game.rules.wrong != "gate"}
    walls = [run for run in _runs(sorted(heads | setbacks)) if len(run) >= die]
    gaps = [head for wall in walls for head in wall[die - 1 :: die]]
    if any(setbacks.intersection(wall) for wall in walls):
        return Message("game.clear_the_squares", count=len(gaps), squares=Listed(gaps))
    if [len(wall) for wall in walls] == [die]:
        return Message("game.open_the_wall")
    return Message("game.open_the_walls", count=len(gaps), heads=Listed(gaps))


def problems(game: Game) -> list[Message]:
    """What makes the board unplayable. Empty when it is playable."""
    die, last = game.rules.die, game.squares
    if die >= last:
        return [Message("game.die_too_large", die=die, squares=last, most=last - 1).advising(die=last - 1)]
    if not (stuck := traps(game)):
        return []
    cause, way_out = _cause(game, stuck[-1]), _way_out(game)
    if stuck[0] == 0:
        return [Message("game.unreachable", last=last, cause=cause, way_out=way_out)]
    return [Message("game.trapped", count=len(stuck), squares=_named(stuck), cause=cause, way_out=way_out)]


def require_playable(game: Game) -> None:
    if found := problems(game):
        raise BoardgenError(found[0])


def fewest_rolls(game: Game) -> int:
    """The shortest game for one pawn on a playable board, with every roll and answer at its luckiest."""
    moves = move_table(game)
    steps = rolls(moves).steps
    start, end = moves.place_of[steps.start], moves.place_of[steps.end]  # A missed turn takes no roll.
    reached = np.arange(moves.places) == 0
    for count in range(1, moves.places + 1):
        reached[end[reached[start]]] = True
        if reached[moves.last]:
            return count
    raise BoardgenError(problems(game)[0])
