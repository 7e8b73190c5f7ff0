"""Finding a free place for one more jump."""

from collections.abc import Callable, Iterable
from random import Random

import numpy as np

from boardgen._board.board import JumpKind, Lane
from boardgen._board.track import Cell, Track
from boardgen._design.layout.footprint import footprint
from boardgen._design.layout.jump_candidates import Openings, openings
from boardgen._design.layout.lane_costs import lane_costs
from boardgen._design.layout.lanes import cells_beside, inner_corners, lanes_for
from boardgen._design.layout.occupancy import OFF_THE_BOARD, TOUCHES_NUMBER, Laid, Occupancy

#: A cost for each opening; infinite rules it out.
Dislike = Callable[[Openings], np.ndarray]

KINDS: tuple[JumpKind, ...] = ("ladder", "snake")
_CROWD_WEIGHT, _NUMBER_WEIGHT, _NOISE = 3.2, 0.55, 1.2
_CROWD_REACH, _OWN_KIND = 1.3, 0.7
#: So many of the likeliest openings are tried, and the best of the first few that fit is taken.
_USUAL_TRIES, _COMPARED = 40, 2
_LANES_TRIED = 3


class JumpSearch:
    """Lays jumps one by one. It never puts more snake heads in a row than `die` can step over."""

    def __init__(self, track: Track, keep_clear: frozenset[int], random: Random, die: int) -> None:
        self.track, self.random, self.die = track, random, die
        self.keep_clear = keep_clear
        self.occupancy = Occupancy(track, self._uncrossed())
        self._openings = {kind: openings(track, kind) for kind in KINDS}
        self._crossings = {kind: np.zeros(len(self._openings[kind].way), np.int16) for kind in KINDS}
        rows, columns = np.divmod(np.arange(track.rows * track.columns), track.columns)
        self._cells = columns + 1j * rows
        self._crowd = {kind: np.zeros(len(self._cells)) for kind in KINDS}
        self._is_end = np.zeros(track.squares + 1, bool)
        self._is_end[sorted(keep_clear)] = True
        self._marks: dict[Laid, tuple[np.ndarray, dict[JumpKind, np.ndarray]]] = {}

    def restarted(self, random: Random, laid: Iterable[Laid]) -> "JumpSearch":
        """A search of the same kind on the same track, starting from these jumps."""
        search = type(self)(self.track, self.keep_clear, random, self.die)
        for each in laid:
            search.add(each)
        return search

    def _mark(self, laid: Laid, count: int) -> None:
        if laid not in self._marks:
            start, end = (complex(*self.track.cell(square)) for square in (laid.start, laid.end))
            along = np.clip(((self._cells - start) / (end - start)).real, 0, 1)
            distance = abs(self._cells - start - along * (end - start))
            # In 1024ths, so that adding and removing cancel exactly and every machine agrees.
            nearness = np.round(np.exp(-((distance / _CROWD_REACH) ** 2)) * 1024) / 1024
            self._marks[laid] = (
                nearness,
                {kind: self._openings[kind].crossed_by(start, end) for kind in KINDS},
            )
        nearness, crossed = self._marks[laid]
        self._crowd[laid.kind] += count * nearness
        for kind in KINDS:
            (np.add if count > 0 else np.subtract)(
                self._crossings[kind], crossed[kind], out=self._crossings[kind]
            )
        self._is_end[[laid.start, laid.end]] = count > 0

    def add(self, laid: Laid) -> None:
        self.occupancy.add(laid)
        self._mark(laid, 1)

    def remove(self, laid: Laid) -> None:
        self.occupancy.remove(laid)
        self._mark(laid, -1)

    def go_back_to(self, earlier: list[Laid]) -> None:
        for laid in [laid for laid in self.occupancy.laid if laid not in earlier]:
            self.remove(laid)
        for laid in [laid for laid in earlier if laid not in self.occupancy.laid]:
            self.add(laid)

    def _walls_off(self, head: int) -> bool:
        heads, below, above = self.occupancy.heads, head - 1, head + 1
        while below in heads:
            below -= 1
        while above in heads:
            above += 1
        return above - below > min(self.die, 3)

    def _uncrossed(self) -> frozenset[int]:
        """The squares that no jump may pass over."""
        return self.keep_clear

    def _lane(self, start: int, end: int) -> Lane | None:
        """None if the jump needs a lane and none is free."""
        return ()

    def _style_costs(self, kind: JumpKind, table: Openings) -> np.ndarray | float:
        """For each opening: how badly it suits this kind of board. Infinite rules it out."""
        return 0

    def _fitted(self, table: Openings, index: int) -> tuple[float, Laid] | None:
        """The cost in moved numbers and the jump, in the opening's cheapest shape; None if no shape is free."""
        occupancy, start, way = self.occupancy, int(table.start[index]), table.ways[table.way[index]]
        if way.kind == "snake" and self._walls_off(start):
            return None
        end = int(table.end[index])
        if (lane := self._lane(start, end)) is None:
            return None
        (column, row), best = self.track.cell(start), None
        first = self.random.randrange(len(way.lines))
        for line in way.lines[first:] + way.lines[:first]:
            shape = footprint(line, self.track.columns)
            squares = occupancy.squares_under(shape, column, row)
            if OFF_THE_BOARD in squares or occupancy.overlap(shape, column, row):
                continue
            cost = occupancy.number_cost(shape, squares)
            if cost >= (best[0] if best else TOUCHES_NUMBER) or not occupancy.keep_clear.isdisjoint(squares):
                continue
            if occupancy.keeps_numbers_apart(shape, squares):
                best = cost, Laid(start, end, shape, column, row, lane)
                if cost < way.moves + 1:
                    break
        return best

    def best_place(self, kind: JumpKind, dislike: Dislike, tries: int = _USUAL_TRIES) -> Laid | None:
        table = self._openings[kind]
        if not len(table.way):
            return None
        crowd = sum(self._crowd.values()) + _OWN_KIND * self._crowd[kind]
        noise = np.roll(table.noise, self.random.randrange(len(table.way)))
        free = ~(self._is_end[table.start] | self._is_end[table.end]) & (self._crossings[kind] == 0)
        crowding = np.zeros(len(free))
        crowding[free] = crowd[table.passes[free]].mean(1)
        costs = _CROWD_WEIGHT * crowding + _NOISE * noise + dislike(table)
        costs += self._style_costs(kind, table)
        likely = np.flatnonzero(free & np.isfinite(costs))
        guesses = (costs[likely] + _NUMBER_WEIGHT * table.moves[likely]).round(6)
        found = []
        for index in likely[np.argsort(guesses, kind="stable")[:tries]].tolist():
            if fitted := self._fitted(table, index):
                found.append((round(costs[index] + _NUMBER_WEIGHT * fitted[0], 6), fitted[1]))
                if len(found) == _COMPARED:
                    break
        return min(found, key=lambda each: each[0])[1] if found else None


class LessonJumpSearch(JumpSearch):
    """Each jump also needs a lane of its own between the squares, so `keep_clear` only bars its two ends."""

    def __init__(self, track: Track, keep_clear: frozenset[int], random: Random, die: int) -> None:
        super().__init__(track, keep_clear, random, die)
        self._lane_corners: set[Cell] = set()
        self._inner = inner_corners(track)
        #: By column and row: how many jumps run along the cell or end in it. One spare column serves both edges.
        self._passed = np.zeros((track.columns + 1, track.rows), int)

    def _pass(self, laid: Laid, count: int) -> None:
        for cell in cells_beside(laid.lane) | {self.track.cell(laid.end)}:
            self._passed[cell] += count

    def add(self, laid: Laid) -> None:
        super().add(laid)
        self._lane_corners.update(laid.lane)
        self._pass(laid, 1)

    def remove(self, laid: Laid) -> None:
        super().remove(laid)
        self._lane_corners.difference_update(laid.lane)
        self._pass(laid, -1)

    def _uncrossed(self) -> frozenset[int]:
        return frozenset([self.track.squares])

    def _lane(self, start: int, end: int) -> Lane | None:
        lanes = lanes_for(self.track, start, end)[:_LANES_TRIED]
        may_turn = abs(self.track.cell(start)[0] - self.track.cell(end)[0]) > 1
        free = (
            lane
            for lane in lanes
            if (may_turn or lane[0][0] == lane[-1][0])
            and self._lane_corners.isdisjoint(lane)
            and self._inner.issuperset(lane)
        )
        return min(
            free, key=lambda lane: sum(self._passed[cell] for cell in cells_beside(lane)), default=None
        )

    def _style_costs(self, kind: JumpKind, table: Openings) -> np.ndarray:
        return lane_costs(self.track, kind).given(self._passed)
