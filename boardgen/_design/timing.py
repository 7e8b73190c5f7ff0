"""Designing to a playing time."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from boardgen._base.errors import BoardgenError, flag
from boardgen._board.board import Board
from boardgen._design.brief import Brief
from boardgen._design.first_layout import first_layout, tuning_steps
from boardgen._design.task_squares import with_tasks
from boardgen._game.exact import minutes_mean, minutes_p95
from boardgen._game.figures import Figures, figures, is_exact
from boardgen._game.game import Game
from boardgen._layout.jump_search import JumpSearch
from boardgen._layout.tuning import tune

_CORRECTIONS = 14
#: Simulated figures are a little unsure, so their 95% mark is kept this far under the limit.
_SIMULATION_MARGIN = 0.98
#: Another target takes another path, so the range that is offered stops short of what was reached.
_RANGE_MARGIN = 1.08


def finished(search: JumpSearch, brief: Brief, earlier: Board | None = None) -> Board:
    board = Board(brief.grid, search.surface.jumps(), brief.rules, brief.players, brief.seed)
    return with_tasks(board, brief.tasks, brief.task_squares, earlier.task_on if earlier else ())


def _game(board: Board, brief: Brief) -> Game:
    return board.game(brief.turn_seconds, brief.task_seconds)


@dataclass(frozen=True)
class _Aim:
    minutes: float | None
    within: float | None
    tolerance: float

    def miss(self, mean: Callable[[], float], p95: Callable[[], float]) -> float:
        off = math.log(self.minutes / mean()) if self.minutes else 0
        off = off if abs(off) > self.tolerance else 0
        over = max(0, math.log(p95() / self.within)) if self.within else 0
        return math.copysign(abs(off) + over, off - over)

    def is_met_by(self, found: Figures) -> bool:
        margin = 1 if found.method == "exact" else _SIMULATION_MARGIN
        return not self.miss(lambda: found.minutes_mean, lambda: found.minutes_p95 / margin)


def _pursue(search: JumpSearch, brief: Brief, aim: _Aim) -> tuple[Board, Figures]:
    """Tunes by the quick exact figures, corrected each time round by how far they were from the true ones."""
    board = finished(search, brief)
    found = figures(game := _game(board, brief))
    steps = tuning_steps(game.squares)
    for _ in range(_CORRECTIONS):
        if aim.is_met_by(found) or steps < 50:
            break
        mean_ratio, p95_ratio = found.minutes_mean / minutes_mean(game), found.minutes_p95 / minutes_p95(game)
        p95_ratio /= 1 if is_exact(game) and not game.has_tasks else _SIMULATION_MARGIN * 0.99
        closer = replace(aim, tolerance=min(aim.tolerance * 0.75, 0.015))

        def miss(
            tried: Game, closer: _Aim = closer, mean: float = mean_ratio, p95: float = p95_ratio
        ) -> float:
            return closer.miss(lambda: minutes_mean(tried) * mean, lambda: minutes_p95(tried) * p95)

        if not tune(search, game, miss, steps):
            steps = 0 if is_exact(game) and not game.has_tasks else steps // 4
        board = finished(search, brief, board)
        found = figures(game := _game(board, brief))
    return board, found


def _extreme(brief: Brief, longest: bool) -> Figures:
    search = first_layout(brief)
    board = finished(search, brief)
    game = _game(board, brief)
    far = minutes_mean(game) * (1000 if longest else 0.001)
    tune(search, game, lambda tried: math.log(far / minutes_mean(tried)), tuning_steps(game.squares))
    return figures(_game(finished(search, brief, board), brief))


def _minutes(value: float, up: bool) -> str:
    step = 1 if value >= 10 else 10
    return f"{(math.ceil if up else math.floor)(value * step) / step:g}"


def _unreachable(brief: Brief, nearest: Figures) -> BoardgenError:
    board = f"{brief.grid.squares} squares, {brief.players} players and these rules"
    shorter = "fewer --squares, fewer --snakes, more --ladders or --extra-roll"
    if brief.tasks:
        shorter = f"fewer --task-squares, {shorter}"
    if brief.minutes is None or (brief.within and nearest.minutes_p95 > brief.within):
        least = _minutes(nearest.minutes_p95 * _RANGE_MARGIN, up=True)
        also = f" at a mean of {_minutes(nearest.minutes_mean, up=True)}" if brief.minutes else ""
        return BoardgenError(
            f"--within {brief.within:g} cannot be reached with {board}. The range that can be reached is "
            f"{least} minutes or more{also}. For a shorter game, try {shorter}.",
            "within",
        )
    too_long = brief.minutes > nearest.minutes_mean
    low, high = sorted((nearest.minutes_mean, _extreme(brief, not too_long).minutes_mean))
    if high > low * _RANGE_MARGIN**3:
        low, high = low * _RANGE_MARGIN, high / _RANGE_MARGIN
    advice = "For a longer game, try more --squares, more --snakes, fewer --ladders or --rules bounce"
    if abs(math.log(brief.minutes / nearest.minutes_mean)) < 0.06 and brief.grid.squares < 50:
        advice = (
            f"So small a board has few lengths: try --minutes {nearest.minutes_mean:.2f} or another --seed"
        )
    elif not too_long:
        advice = f"For a shorter game, try {shorter}"
    return BoardgenError(
        f"{flag('minutes')} {brief.minutes:g} cannot be reached with {board}. The range that can be reached "
        f"is about {_minutes(low, up=True)} to {_minutes(high, up=False)} minutes. {advice}.",
        "minutes",
    )


def timed(search: JumpSearch, brief: Brief) -> Board:
    if brief.minutes and brief.within and brief.minutes >= brief.within:
        raise BoardgenError(
            f"--within {brief.within:g} must be well above --minutes {brief.minutes:g}, because about half of "
            "all games last longer than the mean. Give only one of them, or a larger --within.",
            "within",
        )
    aim = _Aim(brief.minutes, brief.within, brief.tolerance)
    board, found = _pursue(search, brief, aim)
    if not aim.is_met_by(found):
        raise _unreachable(brief, found)
    return board
