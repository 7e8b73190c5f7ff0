"""Designing to a playing time."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from boardgen._board.board import Board
from boardgen._design.brief import Brief
from boardgen._design.first_layout import first_layout, tuning_steps
from boardgen._design.shortfalls import TimeMissed
from boardgen._design.task_squares import with_tasks
from boardgen._game.exact import minutes_mean, minutes_p95
from boardgen._game.figures import Figures, figures, is_exact
from boardgen._game.game import Game
from boardgen._layout.jump_search import JumpSearch
from boardgen._layout.room import numbered
from boardgen._layout.tuning import tune

_CORRECTIONS = 14
#: Simulated figures are a little unsure, so their 95% mark is kept this far under the limit.
_SIMULATION_MARGIN = 0.98


def finished(search: JumpSearch, brief: Brief, earlier: Board | None = None) -> Board:
    board = numbered(
        Board(brief.grid, search.surface.jumps(), brief.rules, brief.players, brief.seed, pace=brief.pace)
    )
    return with_tasks(board, brief.tasks, brief.task_squares, earlier.task_on if earlier else ())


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
    found = figures(game := board.game())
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
        found = figures(game := board.game())
    return board, found


def extreme(brief: Brief, longest: bool) -> Figures:
    search = first_layout(brief)
    board = finished(search, brief)
    game = board.game()
    far = minutes_mean(game) * (1000 if longest else 0.001)
    tune(search, game, lambda tried: math.log(far / minutes_mean(tried)), tuning_steps(game.squares))
    return figures(finished(search, brief, board).game())


def timed(search: JumpSearch, brief: Brief) -> Board:
    aim = _Aim(brief.minutes, brief.within, brief.tolerance)
    board, found = _pursue(search, brief, aim)
    if not aim.is_met_by(found):
        raise TimeMissed(found)
    return board
