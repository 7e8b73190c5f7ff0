"""The timetable. The order of the work is fixed, so all that is chosen is when each pass over the painting starts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from boardgen._ground.timetable.chores import Stint, passes
from boardgen._ground.timetable.diary import DAY, Diary
from boardgen._ground.timetable.steps import CrewBrief, Step

#: How many counts of days are followed at once.
_MOST_KEPT = 3
#: In minutes: a delay that is not worth a plan of its own.
_LEAST_DELAY = 15


def _starts(diary: Diary, stints: list[Stint]) -> Iterator[int]:
    """At once; late enough not to catch up with the wet paint ahead; and on a fresh morning."""
    first = unhindered = max(diary.now, diary.ready(stints[0]))
    elapsed = 0.0
    for stint in stints:
        unhindered, elapsed = max(unhindered, round(diary.ready(stint) - elapsed)), elapsed + stint.minutes
    yield 0
    if unhindered > first + _LEAST_DELAY:
        yield unhindered
    if first % DAY + elapsed > diary.habits.day / 2 and first % DAY < diary.habits.day:
        yield (first // DAY + 1) * DAY


def _continued(diary: Diary, stints: list[Stint], start: int) -> Diary:
    diary = diary.copy()
    for stint in stints:
        diary.write(stint, start)
    diary.wash()
    return diary


def _promising(diaries: list[Diary]) -> list[Diary]:
    """For each of the lowest counts of days: the plan that is furthest on, and the one with least time on site."""
    by_days: dict[tuple[int, int], list[Diary]] = defaultdict(list)
    for diary in diaries:
        by_days[diary.site_days + diary.now // DAY, diary.site_days].append(diary)
    kept = []
    shortest_span = min(by_days, key=lambda days: (days[0] - days[1], days[1]))
    for days in sorted(by_days, key=lambda days: (days != shortest_span, days))[:_MOST_KEPT]:
        soonest = min(by_days[days], key=lambda each: (each.now, each.site_minutes))
        shortest = min(by_days[days], key=lambda each: (each.site_minutes, each.now))
        kept += [soonest] if soonest is shortest else [soonest, shortest]
    return kept


def timetable(whole: CrewBrief, games: Mapping[str, CrewBrief]) -> list[Step]:
    diaries = [Diary.of(whole)]
    in_turn = zip_longest(*(passes(brief, name) for name, brief in games.items()))
    for stints in (each for turn in in_turn for each in turn if each):
        diaries = _promising(
            [_continued(diary, stints, start) for diary in diaries for start in _starts(diary, stints)]
        )
    for diary in diaries:
        diary.go_home()
    # The span comes first: if it were traded for a day at home, a small painting could outlast a large one.
    return min(diaries, key=lambda each: (each.now, each.site_days, each.site_minutes)).steps()
