"""One timetable for several games. Each keeps its own order of work, and the crew turns to one while others dry.

Each day is tried in a few ways, and only the plans that promise to end soonest are carried on to the next.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.timetable.diary import DAY, LONGEST_PAUSE, WET_WORK, Diary
from boardgen._ground.timetable.stints import Stint, too_long, working_minutes

#: In minutes: a wait that is not worth carrying the tools to another game; and by how much another game must be
#: more urgent for a pass to be broken off.
_SHORT_WAIT, _MUCH_MORE_URGENT = 10, 90
#: The share of a day's working minutes that is left after meals, mixing and washing. It only ranks plans.
_USEFUL_SHARE = 0.8
#: Of stints times days: up to the first, several plans are carried on; past the second, a day is tried in one way.
_WIDE_SEARCH, _ANY_SEARCH = 6000, 60_000
#: What plans are ranked by: the weights of the slowest game's end, of the games' mean end, and of the work left.
_RANKINGS = ((0.3, 0.3, 0.6), (1.0, 0.2, 0.05), (0.0, 0.1, 2.0), (0.2, 1.5, 0.2))


class _Manner(NamedTuple):
    """How the next game is chosen. Urgency is in minutes."""

    breaks_off: bool = False
    #: The urgency that a pass gains if it uses all the paints that are in the tools.
    for_sharing: float = 0
    #: The urgency that it loses for each of its minutes, so that many games are soon left to dry.
    for_length: float = 0
    #: How long it waits for a more urgent game, rather than begin on another.
    patience: float = _SHORT_WAIT


_MANNERS = (
    _Manner(for_sharing=240),
    _Manner(breaks_off=True),
    _Manner(breaks_off=True, patience=45),
    _Manner(for_sharing=120, for_length=6),
)


class _Task(NamedTuple):
    stint: Stint
    #: Of the rest of its pass: the paints, with None for primer, and the minutes.
    paints: frozenset[PaintColour | None]
    pass_minutes: float
    ends_pass: bool
    #: In working minutes from its start to its game's end: with the drying, and without.
    urgency: float
    work_left: float


class _Plan(NamedTuple):
    diary: Diary
    #: For each game, how many of its stints are written.
    done: tuple[int, ...]


def _tasks(passes: list[list[Stint]], day: float) -> list[_Task]:
    tasks: list[_Task] = []
    following: dict[Stint, float] = {}
    urgency = work = 0.0
    for stints in reversed(passes):
        # Tools may stay unwashed through a little chalking, if the pass after it needs them.
        is_short = sum(each.minutes for each in stints) <= LONGEST_PAUSE
        is_dry = not any(chore.work in WET_WORK for each in stints for chore in each.chores)
        paints, minutes = tasks[-1].paints if tasks and is_short and is_dry else frozenset(), 0.0
        for stint in reversed(stints):
            paints |= {each.colour for each in stint.chores if each.work in WET_WORK}
            minutes, work = minutes + stint.minutes, work + stint.minutes
            urgency = stint.minutes + max(urgency, following.get(stint, 0))
            for earlier, wait in stint.after:
                # A night does much of the drying.
                lost = max(min(wait, 0.75 * day), wait / DAY * day)
                following[earlier] = max(following.get(earlier, 0), lost + urgency)
            tasks.append(_Task(stint, paints, minutes, stint is stints[-1], urgency, work))
    return tasks[::-1]


class _Search:
    def __init__(self, diary: Diary, games: Sequence[list[list[Stint]]]) -> None:
        self.habits, self.working = diary.habits, working_minutes(diary.habits.brief.speeds)
        self.games = [_tasks(passes, self.working) for passes in games]
        self.all_done = tuple(map(len, self.games))
        minutes = max(sum(own[0].work_left for own in self.games), *(own[0].urgency for own in self.games))
        self.size = sum(self.all_done) * minutes / self.working

    def _next(self, done: Sequence[int]) -> dict[int, _Task]:
        return {game: own[done[game]] for game, own in enumerate(self.games) if done[game] < len(own)}

    def _choices(
        self, diary: Diary, tasks: dict[int, _Task], current: int | None, manner: _Manner
    ) -> list[int]:
        """The games, from the best to turn to. Those that must be waited for come last, the soonest first."""
        ready = {game: max(diary.ready(task.stint), diary.now) for game, task in tasks.items()}
        soonest = min(ready.values())

        def rank(game: int) -> tuple[int, float]:
            task, wait = tasks[game], ready[game] - soonest
            shared = len(task.paints & diary.dirty.keys()) / max(1, len(diary.dirty))
            urgency = task.urgency + manner.for_sharing * shared - manner.for_length * task.pass_minutes
            if game == current:
                # Only work in bands has an edge to stop at. Primer goes on in one go.
                urgency += _MUCH_MORE_URGENT if manner.breaks_off and task.stint.zone else float("inf")
            return wait * (wait > manner.patience), -urgency

        return sorted(tasks, key=rank)

    def _day(self, plan: _Plan, manner: _Manner, not_before: int) -> tuple[_Plan, bool]:
        """With the next day on site, and whether that was full."""
        diary, done, current = plan.diary.copy(), list(plan.done), None
        if diary.arrived is None:
            diary.now = max(diary.now, not_before - self.habits.unloading)
        while tasks := self._next(done):
            for game in self._choices(diary, tasks, current, manner):
                task = tasks[game]
                if diary.write_today(task.stint, None if game == current else task.paints):
                    done[game], current = done[game] + 1, None if task.ends_pass else game
                    break
            else:
                if diary.arrived is not None:
                    break
                # Even what is ready soonest comes too late in its day.
                soonest = min(diary.ready(each.stint) for each in tasks.values())
                if soonest <= diary.now and not diary.now % DAY:
                    raise too_long()
                diary.now = (max(soonest, diary.now) // DAY + 1) * DAY
        is_full = diary.now - (diary.arrived or 0) - diary.waited > self.working * _USEFUL_SHARE
        diary.go_home()
        return _Plan(diary, tuple(done)), is_full

    def _days(self, plan: _Plan) -> Iterator[_Plan]:
        """A crew that would run out of dry work may do better to come later."""
        ready = [max(plan.diary.now, plan.diary.ready(each.stint)) for each in self._next(plan.done).values()]
        first, day = min(ready), self.habits.day
        evening = first // DAY * DAY + day
        times = {*ready, first + day // 4, first + day // 2}
        later = sorted({each // 30: each for each in sorted(times) if first + 30 < each < evening}.values())
        for manner in _MANNERS:
            early, is_full = self._day(plan, manner, 0)
            yield early
            if not is_full and plan.diary.arrived is None:
                yield from (self._day(plan, manner, each)[0] for each in later[:4])

    def _end_alone(self, diary: Diary, tasks: list[_Task]) -> float:
        """In days: the soonest that a game could end if it had the crew to itself."""
        habits, ends, now = self.habits, dict[Stint, float](), float(diary.now)
        for task in tasks:
            stint, minutes = task.stint, task.stint.minutes
            now = max(now, stint.not_before)
            for earlier, wait in stint.after:
                now = max(now, (ends.get(earlier) or diary.spans[earlier][1]) + wait)
            if now % DAY + minutes > habits.day - habits.packing:
                now += DAY - now % DAY
            ends[stint] = now = max(now, now - now % DAY + habits.unloading) + minutes
        return now // DAY + now % DAY / habits.day

    def _promising(self, plans: list[_Plan]) -> list[_Plan]:
        scored = []
        for plan in plans:
            diary, left = plan.diary, [own[done:] for own, done in zip(self.games, plan.done, strict=True)]
            ends = [self._end_alone(diary, own) for own in left]
            work = sum(own[0].work_left for own in left if own) / self.working / _USEFUL_SHARE
            measures = max(ends), sum(ends) / len(ends), diary.now / DAY + work
            scored.append((measures, max(measures) + diary.site_minutes / self.working / 5, plan))
        kept: list[_Plan] = []
        for weights in _RANKINGS[: len(_RANKINGS) if self.size < _WIDE_SEARCH else 1]:
            if scored:
                scored.sort(key=lambda each: each[1] + sum(map(float.__mul__, weights, each[0])))
                kept.append(scored.pop(0)[2])
        return kept

    def run(self, diary: Diary) -> Diary:
        plans = [_Plan(diary, (0,) * len(self.games))]
        if self.size > _ANY_SEARCH:
            while plans[0].done != self.all_done:
                plans[0] = self._day(plans[0], _MANNERS[0], 0)[0]
            return plans[0].diary
        finished: list[Diary] = []
        while plans:
            found = [each for plan in plans for each in self._days(plan)]
            finished += (each.diary for each in found if each.done == self.all_done)
            end = min((each.now for each in finished), default=float("inf"))
            distinct = {
                (each.done, *each.diary.last_wet.values(), each.diary.site_minutes): each for each in found
            }
            plans = self._promising(
                [each for each in distinct.values() if each.done != self.all_done and each.diary.now < end]
            )
        return min(finished, key=lambda each: (each.now, each.site_days, each.site_minutes))


def interleaved(diary: Diary, games: Sequence[list[list[Stint]]]) -> Diary:
    """`diary` with every game's passes written in, and the crew gone home."""
    return _Search(diary, games).run(diary)
