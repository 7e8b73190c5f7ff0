"""The timetable: at each moment the crew takes the most pressing work that is dry enough and can be reached."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

from boardgen._ground.timetable.chores import Chore, Kind, chores
from boardgen._ground.timetable.diary import Diary, longest_step
from boardgen._ground.timetable.footing import Footing
from boardgen._ground.timetable.steps import CrewBrief, Method, Step

#: In minutes. Short steps of numbers dry in turn, so the next coat can follow sooner; long ones need fewer batches.
_SHORT_STEP = 30
#: With more chores than this, only the first habit is tried.
_MOST_TO_COMPARE = 1500


class _Habit(NamedTuple):
    """One strategy for choosing the next step."""

    #: Whether the work that has most waits still to come goes before all else, or first coats do.
    by_waits: bool
    #: Whether to stand idle rather than mix a batch for a few parts.
    is_patient: bool
    has_short_steps: bool


#: Stencils need dry ground round them, and each later method leaves less to stand on.
_ORDER: tuple[Method | None, ...] = (None, "stencil", "brush", "lines", "fills")
_HABITS = [
    _Habit(by_waits, is_patient, is_short)
    for is_patient in (True, False)
    for is_short in (False, True)
    for by_waits in (True, False)
]


def _waits_to_come(all_chores: list[Chore]) -> dict[Kind, int]:
    own: dict[Chore, int] = defaultdict(int)
    by_kind: dict[Kind, int] = defaultdict(int)
    for chore in reversed(all_chores):
        by_kind[chore.kind] = max(by_kind[chore.kind], own[chore])
        for earlier in chore.after:
            own[earlier] = max(own[earlier], own[chore] + (earlier.kind.work == "paint"))
    return by_kind


class _Plan:
    def __init__(self, diary: Diary, footing: Footing, all_chores: list[Chore], habit: _Habit) -> None:
        self.diary, self.footing, self.habit = replace(diary, steps=list(diary.steps)), footing, habit
        self.recoat, self.touch_dry = (
            diary.brief.system.recoat_hours * 60,
            diary.brief.system.touch_dry_hours * 60,
        )
        self.recoat = max(self.recoat, self.touch_dry)
        self.ended: dict[Chore, int] = {}
        #: Each step of paint that does not yet bear a painter: when it ended, and its cells.
        self.wet: list[tuple[int, int]] = []
        waits = _waits_to_come(all_chores)

        def urgency(kind: Kind) -> tuple[bool, int, int]:
            goes_first = not habit.by_waits and (kind.coat or 1) == 1
            return not goes_first, 0 if goes_first else -waits[kind], _ORDER.index(kind.method)

        self.waiting: dict[Kind, list[Chore]] = {kind: [] for kind in sorted(waits, key=urgency)}
        for chore in sorted(all_chores, key=lambda chore: chore.place):
            self.waiting[chore.kind].append(chore)

    def _is_ready(self, chore: Chore) -> bool:
        now, ended = self.diary.now, self.ended
        return all(
            ended.get(each, math.inf) + self.recoat * (each.kind.work == "paint") <= now
            for each in chore.after
        ) and not any(ended.get(each, -math.inf) + self.touch_dry > now for each in chore.lies_on)

    def _room(self, kind: Kind, work: list[Chore]) -> float:
        """One painter's minutes in the next step. Work for several steps is shared evenly among them."""
        diary, total, largest = (
            self.diary,
            sum(each.minutes for each in work),
            max(each.minutes for each in work),
        )
        hands, mixing = diary.hands_for(kind), diary.mixing(kind)
        most = longest_step(diary.brief) * hands - mixing
        usual = (
            min(most, _SHORT_STEP * hands)
            if self.habit.has_short_steps and kind.method == "stencil"
            else most
        )
        return min(total / math.ceil(total / usual or 1) + largest, most, diary.left_today * hands - mixing)

    def _take(self, kind: Kind, ready: list[Chore], wet: int) -> tuple[list[Chore], bool]:
        """What fits one step, and whether none was passed over. Each leaves its painter a way out."""
        taken, room, is_whole = dict[Chore, None](), self._room(kind, ready), True
        reach = partial(self.footing.within_reach, by_roller=kind.method == "fills")
        for chore in ready:
            if chore.minutes > room + 1e-9:
                break
            painted = wet | chore.cells if kind.work == "paint" else wet
            if (
                chore.cells & ~reach(wet)
                or any(each in taken for each in chore.lies_on)
                or not chore.cells & reach(painted)
            ):
                is_whole = False
                continue
            taken[chore], room, wet = None, room - chore.minutes, painted
        return list(taken), is_whole

    def _next_change(self) -> float:
        times = (end + wait for end, _ in self.wet for wait in (self.touch_dry, self.recoat))
        return min([self.diary.tomorrow, *(time for time in times if time > self.diary.now)])

    def _choose(self) -> list[Chore]:
        wet = reduce(or_, (cells for _, cells in self.wet), 0)
        scraps = list[Chore]()
        for kind, waiting in self.waiting.items():
            beyond = ~self.footing.within_reach(wet, kind.method == "fills")
            ready = [chore for chore in waiting if self._is_ready(chore) and not chore.cells & beyond]
            is_all = len(ready) == len(waiting)
            is_enough = sum(chore.minutes for chore in ready) >= self.diary.hands_for(kind) * _SHORT_STEP / 2
            if ready and (is_all or not self.wet or (is_enough and not self.habit.is_patient)):
                taken, is_whole = self._take(kind, ready, wet)
                if taken and is_whole and (is_all or not self.habit.is_patient):
                    return taken
                scraps = max(scraps, taken, key=len)
        return [] if self.wet and self.habit.is_patient else scraps

    def steps(self) -> list[Step]:
        diary = self.diary
        while any(self.waiting.values()):
            self.wet = [(end, cells) for end, cells in self.wet if end + self.recoat > diary.now]
            if not (taken := self._choose()):
                diary.wait_until(self._next_change())
                continue
            kind, parts = taken[0].kind, [chore.part for chore in taken]
            end = diary.write(
                kind, sum(each.minutes for each in taken), parts, sum(each.area for each in taken)
            )
            self.ended |= dict.fromkeys(taken, end)
            self.waiting[kind] = [chore for chore in self.waiting[kind] if chore not in self.ended]
            if kind.work == "paint":
                self.wet.append((end, reduce(or_, (chore.cells for chore in taken))))
        return diary.steps


def timetable(brief: CrewBrief) -> list[Step]:
    """Tries a few strategies, and keeps the one that takes fewest days, and then fewest steps."""
    footing, diary = Footing(brief.painting.extent, brief.painting.side), Diary(brief)
    all_chores = chores(brief, footing, longest_step(brief) / 2)
    diary.prepare()
    habits = _HABITS if len(all_chores) <= _MOST_TO_COMPARE else _HABITS[:1]
    plans = (_Plan(diary, footing, all_chores, habit).steps() for habit in habits)
    return min(plans, key=lambda steps: (steps[-1].day, len(steps), steps[-1].end))
