"""A series of layouts, each a little longer or shorter to play than the one before.

It does not depend on the time that is asked for. So every time within its range has a layout close by, and one
walk serves a refusal and the trying of its advice.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from boardgen._board.board import JumpKind
from boardgen._design.layout.jump_search import KINDS, JumpSearch
from boardgen._design.layout.occupancy import Laid
from boardgen._design.layout.tuning import Effect, new_jump, swap, swaps_in_a_step, worst_of_a_few
from boardgen._design.layout.variety import shortfall
from boardgen._rules.analysis.quick_scores import leverage, minutes_mean
from boardgen._rules.game import Game

_STEP = 0.2
#: A step that gains less than this counts as none, and so many of those in a row end the walk.
_WORTH_A_STOP, _PATIENCE = 0.004, 20
#: The counts of jumps change only this far from the first layout's time, or when swapping has stalled.
_FAR, _STALLED = 0.35, 3
#: After so many steps with no gain, a few jumps are taken up together, and some variety may go.
_STUCK = 6
#: Nobody plays for so many times the usual.
_FURTHEST = 6


@dataclass(frozen=True)
class Stop:
    laid: tuple[Laid, ...]
    #: By the quick figures.
    minutes: float


class Walk:
    """`counts` are the fewest and the most of each kind of jump."""

    def __init__(
        self, search: JumpSearch, game: Game, longer: bool, counts: Mapping[JumpKind, range], steps: int
    ) -> None:
        self._search, self._sign, self._counts, self._steps = search, 1 if longer else -1, counts, steps
        self._game = replace(game, jumps=search.occupancy.pairs)
        self._effect: Effect | None = None
        self._stalled = 0
        self._stops = [Stop(tuple(search.occupancy.laid), minutes_mean(self._game))]

    def _gone(self) -> float:
        return abs(math.log(self._stops[-1].minutes / self._stops[0].minutes))

    def _change_a_count(self, effect: Effect, step: float) -> bool:
        search = self._search
        helping, hindering = KINDS[:: -self._sign]
        of_kind = {
            kind: [laid for laid in search.occupancy.laid if laid.kind == kind] for kind in self._counts
        }
        changed = False
        if len(of_kind[hindering]) - 1 in self._counts[hindering] and search.random.random() < 0.6:
            search.remove(worst_of_a_few(search, of_kind[hindering], effect, step))
            changed = True
        if len(of_kind[helping]) + 1 in self._counts[helping] and (
            new := new_jump(search, helping, effect, step, None)
        ):
            search.add(new)
            changed = True
        return changed

    def _lay_again(self, effect: Effect, step: float) -> bool:
        """Removes several neighbouring jumps and lays them anew, which makes room that no single swap does."""
        search, track = self._search, self._search.track
        middle = complex(*track.cell(search.random.choice(search.occupancy.laid).start))
        near = sorted(search.occupancy.laid, key=lambda laid: abs(complex(*track.cell(laid.start)) - middle))[
            :3
        ]
        for laid in near:
            search.remove(laid)
        for laid in sorted(near, key=lambda laid: laid.kind != KINDS[self._sign > 0]):
            if not (new := new_jump(search, laid.kind, effect, step, laid)):
                return False
            search.add(new)
        return True

    def _step(self) -> None:
        search, occupancy = self._search, self._search.occupancy
        effect = self._effect = self._effect or leverage(self._game)
        before, lacking = list(occupancy.laid), shortfall(search.track, occupancy.pairs)
        count = swaps_in_a_step(search, _STEP)
        step, may_recount = (
            self._sign * _STEP / math.sqrt(count),
            self._stalled >= _STALLED or self._gone() > _FAR,
        )
        is_whole = True
        if self._stalled >= _STUCK and occupancy.laid and search.random.random() < 0.6:
            is_whole, count = self._lay_again(effect, step), 0
        for _ in range(count):
            recounted = may_recount and search.random.random() < 0.4 and self._change_a_count(effect, step)
            if occupancy.laid and not recounted:
                swap(search, effect, step)
        lacking += 3 * (self._stalled >= 2 * _STUCK) + (self._stalled >= _STUCK)
        self._steps, self._stalled = self._steps - 1, self._stalled + 1
        if (
            is_whole
            and occupancy.pairs != self._game.jumps
            and shortfall(search.track, occupancy.pairs) <= lacking
        ):
            game = replace(self._game, jumps=occupancy.pairs)
            minutes = minutes_mean(game)
            if 0 < (gain := round(self._sign * math.log(minutes / self._stops[-1].minutes), 7)) < math.inf:
                self._game, self._effect = game, None
                self._stalled *= gain < _WORTH_A_STOP
                self._stops.append(Stop(tuple(occupancy.laid), minutes))
                return
        search.go_back_to(before)

    def _goes_on(self) -> bool:
        return self._steps > 0 and self._stalled < _PATIENCE and self._gone() < math.log(_FURTHEST)

    def nearest(self, minutes: float) -> Stop:
        """The layout nearest to that playing time. The series is extended as far as needed, or as it can be."""
        while self._goes_on() and self._sign * (minutes - self._stops[-1].minutes) > 0:
            self._step()
        return min(self._stops, key=lambda stop: abs(math.log(stop.minutes / minutes)))
