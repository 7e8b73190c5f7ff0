"""Designing to a playing time."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from boardgen._board.board import GameBoard, JumpKind
from boardgen._design.brief import Brief
from boardgen._design.first_layout import first_layout, tune_to_usual_length, tuning_steps, usual_minutes
from boardgen._design.layout.jump_search import JumpSearch
from boardgen._design.layout.length_walk import Walk
from boardgen._design.layout.occupancy import Laid, jumps_of
from boardgen._design.layout.square_space import numbered
from boardgen._design.layout.tuning import tune
from boardgen._design.layout.variety import usual_count
from boardgen._design.shortfalls import TimeMissed
from boardgen._design.task_squares import with_tasks
from boardgen._rules.analysis.quick_scores import minutes_mean, minutes_p95
from boardgen._rules.figures import GameFigures, figures, is_exact
from boardgen._rules.game import Game
from boardgen._rules.rules import Rules

_CORRECTIONS = 14
#: Simulated figures are a little unsure, so their 95% mark is kept this far under the limit.
_SIMULATION_MARGIN = 0.98
#: Fine tuning is not tried for a time that lies further than this beyond the end of a walk.
_BEYOND_A_WALK = 1.25
#: Counts that are left to the designer stay within these shares of the usual.
_FEWEST, _MOST = 0.4, 1.75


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

    def is_met_by(self, found: GameFigures) -> bool:
        margin = 1 if found.method == "exact" else _SIMULATION_MARGIN
        return not self.miss(lambda: found.minutes_mean, lambda: found.minutes_p95 / margin)

    def mean_from(self, found: GameFigures) -> float:
        """The mean playing time to aim for, estimated from the figures of a board of another length."""
        return self.minutes or found.minutes_mean * 0.97 * (self.within or math.inf) / found.minutes_p95


def is_on_time(board: GameBoard, brief: Brief) -> bool:
    aim = _Aim(brief.minutes, brief.within, brief.tolerance)
    return not (aim.minutes or aim.within) or aim.is_met_by(figures(board.game()))


def _quick(board: GameBoard) -> Game:
    """The board's game, simplified for quick scoring so that it stays valid wherever its jumps are moved."""
    every = frozenset(board.track.numbers[:-1])
    return replace(
        board.game(), actions=(), task_squares=every if board.is_full else frozenset(board.task_on)
    )


class Layouts:
    """The boards that one brief can give, whatever time it asks for. Asking again costs little."""

    def __init__(self, brief: Brief) -> None:
        self._brief, self._first = brief, first_layout(brief)
        is_tuned = tune_to_usual_length(self._first, brief)
        self._walks: dict[bool, Walk] = {}
        self._figures: dict[Game, GameFigures] = {}
        self.usual = self._board(self._first.occupancy.laid, None)
        if brief.difficulty == "hard" and not is_tuned:
            self._lengthen()

    def _lengthen(self) -> None:
        """On a small board, moving the jumps adds little time, so their numbers may change too."""
        squares, search = self._brief.track.squares, self._search(self._first.occupancy.laid, "hard")
        walk = Walk(search, Game(squares, (), Rules()), True, self._counts, tuning_steps(squares) // 2)
        self._first.go_back_to(list(walk.nearest(usual_minutes(self._brief)).laid))
        self.usual = self._board(self._first.occupancy.laid, None)

    def _board(self, laid: Iterable[Laid], earlier: GameBoard | None) -> GameBoard:
        brief = self._brief
        board = numbered(replace(brief.empty_board(), jumps=jumps_of(laid)))
        return with_tasks(board, brief, earlier.task_on if earlier else ())

    def measured(self, board: GameBoard) -> GameFigures:
        if (game := board.game()) not in self._figures:
            self._figures[game] = figures(game)
        return self._figures[game]

    def _search(self, laid: Iterable[Laid], purpose: str) -> JumpSearch:
        return self._first.restarted(Random(f"{purpose} {self._brief.seed}"), laid)

    @cached_property
    def _counts(self) -> dict[JumpKind, range]:
        usual, board = usual_count(self._brief.track.squares), self.usual

        def allowed(asked: int | None, now: int) -> range:
            if asked is not None:
                return range(asked, asked + 1)
            return range(min(now, max(1, round(usual * _FEWEST))), round(usual * _MOST) + 1)

        return {
            "snake": allowed(self._brief.counts[0], len(board.snakes)),
            "ladder": allowed(self._brief.counts[1], len(board.ladders)),
        }

    def _towards(self, minutes: float) -> tuple[Laid, ...]:
        game, usual = _quick(self.usual), self.measured(self.usual).minutes_mean
        if (longer := minutes > usual) not in self._walks:
            search = self._search(self._first.occupancy.laid, f"walk {longer}")
            self._walks[longer] = Walk(
                search, game, longer, self._counts, tuning_steps(game.squares) * 2 // 3
            )
        return self._walks[longer].nearest(minutes * minutes_mean(game) / usual).laid

    def extreme(self, longest: bool) -> float:
        """About the longest or the shortest mean that can be designed."""
        return self.measured(self._board(self._towards(1e9 if longest else 1e-9), self.usual)).minutes_mean

    def _fine_tuned(self, laid: tuple[Laid, ...], board: GameBoard, aim: _Aim) -> GameBoard:
        """Tunes by the quick scores, correcting them each round by how far they were from the true figures."""
        search, steps = self._search(laid, "tuning"), tuning_steps(board.track.squares)
        for _ in range(_CORRECTIONS):
            game, found = _quick(board), self.measured(board)
            if aim.is_met_by(found) or steps < 12:
                break
            is_quick_exact = is_exact(game) and not game.has_tasks and not board.action_on
            mean_ratio, p95_ratio = (
                found.minutes_mean / minutes_mean(game),
                found.minutes_p95 / minutes_p95(game),
            )
            p95_ratio /= 1 if is_quick_exact else _SIMULATION_MARGIN * 0.99
            closer = replace(aim, tolerance=min(aim.tolerance * 0.75, 0.015))

            def miss(
                tried: Game, closer: _Aim = closer, mean: float = mean_ratio, p95: float = p95_ratio
            ) -> float:
                return closer.miss(lambda: minutes_mean(tried) * mean, lambda: minutes_p95(tried) * p95)

            if not tune(search, game, miss, steps):
                steps = 0 if is_quick_exact else steps // 3
            board = self._board(search.occupancy.laid, board)
        return board

    def timed(self, brief: Brief) -> GameBoard:
        """The board for this playing time. `brief` differs from the constructor's only in its time."""
        aim, board = _Aim(brief.minutes, brief.within, brief.tolerance), self.usual
        if not (aim.minutes or aim.within) or aim.is_met_by(self.measured(board)):
            return board
        # The true figures stray from the quick ones as the board changes, so the first guess is corrected once.
        wanted = guess = aim.mean_from(self.measured(board))
        for _ in range(2):
            board = self._board(laid := self._towards(guess), self.usual)
            if aim.is_met_by(found := self.measured(board)):
                return board
            wanted = aim.mean_from(found)
            guess *= wanted / found.minutes_mean
        if abs(math.log(wanted / found.minutes_mean)) < math.log(_BEYOND_A_WALK) or self._is_between(wanted):
            board = self._fine_tuned(laid, board, aim)
        if not aim.is_met_by(found := self.measured(board)):
            raise TimeMissed(found, self.extreme)
        return board

    def _is_between(self, minutes: float) -> bool:
        longer = minutes > self.measured(self.usual).minutes_mean
        return (self.extreme(longer) > minutes) == longer
