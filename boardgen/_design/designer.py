"""From a brief to a board."""

import math
from contextlib import suppress
from dataclasses import replace

from boardgen._board.board import GameBoard
from boardgen._common.errors import BoardgenError
from boardgen._design.brief import Brief
from boardgen._design.pins import clashing_pins, has_new_pins, with_pins, without_pins
from boardgen._design.playing_time import Layouts, is_on_time
from boardgen._design.shortfalls import Shortfall, TimeMissed, TooFewBoards
from boardgen._design.task_squares import require_sound_tasks
from boardgen._rules.analysis.playability import require_playable
from boardgen._rules.figures import figures
from boardgen._rules.game import Game

#: Each group's mean is this near to the first group's, so any two are within 3% of each other.
_GROUP_TOLERANCE = 0.012
_SEEDS_PER_GROUP = 6
#: On a small board much hangs on the first layout, so a near miss starts again from others.
_SMALL, _NEAR_MISS, _RESTARTS = 64, 0.3, 4


class Designer:
    """Designs boards. It caches its layouts, so that trying another time for a refusal's advice is quick."""

    def __init__(self) -> None:
        self._layouts: dict[Brief, Layouts] = {}
        #: By seed: the pins for whose sake a board has other jumps than it would have without pins.
        self.moved_for: dict[int, list[int]] = {}

    def _timed(self, brief: Brief) -> GameBoard:
        if (timeless := replace(brief, minutes=None, within=None, tolerance=0)) not in self._layouts:
            self._layouts[timeless] = Layouts(timeless)
        board = self._layouts[timeless].timed(brief)
        require_playable(board.game())
        return board

    def _searched(self, brief: Brief) -> GameBoard:
        try:
            return self._timed(brief)
        except TimeMissed as missed:
            near = missed.nearest
            share = (
                brief.minutes / near.minutes_mean if brief.minutes else (brief.within or 1) / near.minutes_p95
            )
            if brief.track.squares <= _SMALL and abs(math.log(share)) < _NEAR_MISS and near.method == "exact":
                for restart in range(1, _RESTARTS + 1):
                    with suppress(Shortfall):
                        return self._timed(replace(brief, restart=restart))
            raise

    def _allowing_pins(self, brief: Brief) -> GameBoard | None:
        """The board that there would be without the pins, if it allows them."""
        with suppress(BoardgenError, Shortfall):  # The search round the pins has the last word.
            usual = self._searched(without_pins(brief))
            if clashes := clashing_pins(usual, brief):
                self.moved_for[brief.seed] = clashes
                return None
            require_playable((board := with_pins(usual, brief)).game())
            if is_on_time(board, brief):
                return board
        self.moved_for[brief.seed] = sorted(task.square for task in brief.tasks if task.square)
        return None

    def design(self, brief: Brief) -> GameBoard:
        require_playable(Game(brief.track.squares, (), brief.rules))
        require_sound_tasks(brief.track.squares, brief.tasks, ())
        if has_new_pins(brief) and (board := self._allowing_pins(brief)):
            return board
        return self._searched(brief)

    def _sibling(self, brief: Brief, taken: list[GameBoard]) -> GameBoard:
        for attempt in range(_SEEDS_PER_GROUP):
            try:
                board = self.design(replace(brief, seed=brief.seed + 1000 * attempt))
            except Shortfall:
                continue
            if all(board.game().jumps != other.game().jumps for other in taken):
                return board
        raise TooFewBoards(len(taken))

    def design_groups(self, briefs: list[Brief], first: GameBoard | None = None) -> list[GameBoard]:
        """Different boards of one playing time: the time that was asked for, or else the first board's."""
        lead = briefs[0]
        if len(briefs) == 1:
            return [first or self.design(lead)]
        if first is None:
            # A first board that only just meets the limit would be hard to match.
            within = lead.within and lead.within * 0.97
            first = self.design(replace(lead, within=within, tolerance=_GROUP_TOLERANCE))
        minutes = lead.minutes or figures(first.game()).minutes_mean
        boards = [first]
        for number, brief in enumerate(briefs[1:], 1):
            alike = replace(brief, seed=lead.seed + number, minutes=minutes, tolerance=_GROUP_TOLERANCE)
            boards.append(self._sibling(alike, boards))
        return boards
