"""The timetable. A game's order of work is fixed, so for one game all that is chosen is when each pass starts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import shapely

from boardgen._ground.pose import Pose, posed
from boardgen._ground.timetable.bands import KNEELING_ROOM
from boardgen._ground.timetable.diary import DAY, Diary
from boardgen._ground.timetable.interleaving import interleaved
from boardgen._ground.timetable.passes import painting_passes
from boardgen._ground.timetable.preparation import (
    FENCING,
    MEASURING,
    common_set_up,
    further_measuring,
    prepare,
)
from boardgen._ground.timetable.steps import CrewBrief, Step
from boardgen._ground.timetable.stints import Place, Stint

#: How many counts of days are followed at once.
_MOST_KEPT = 3
#: In minutes: a delay that is not worth a plan of its own.
_LEAST_DELAY = 15
#: In minutes: a pass that is not worth two visits.
_SHORT_PASS = 120


class Laid(NamedTuple):
    """A game, and where it lies in any frame that the yard's games share."""

    brief: CrewBrief
    pose: Pose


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


def _alone(name: str, brief: CrewBrief) -> Diary:
    place, diaries = Place(name, brief.painters), [Diary.of(brief)]
    start = prepare(brief, place, FENCING + MEASURING * (not brief.repaint))
    passes = [start.cleaning + start.setting_out, *start.later, *painting_passes(brief, place, start.ground)]
    for stints in filter(None, passes):
        diaries = _promising(
            [_continued(diary, stints, start) for diary in diaries for start in _starts(diary, stints)]
        )
    for diary in diaries:
        diary.go_home()
    # The span comes first: if it were traded for a day at home, a small painting could outlast a large one.
    return min(diaries, key=lambda each: (each.now, each.site_days, each.site_minutes))


def _note_neighbours(name: str, stints: list[Stint], games: Mapping[str, Laid]) -> None:
    """Games mostly lie too far apart for this to hold anything up."""
    (brief, where), depth = games[name], KNEELING_ROOM[0]
    own, extent = brief.painting.layout.footprint, brief.painting.extent
    around = posed(extent.inset(-depth).polygon(), where)
    grounds = {
        other: posed(each.brief.painting.layout.footprint, each.pose)
        for other, each in games.items()
        if other != name
    }
    near = {other: ground for other, ground in grounds.items() if ground.intersects(around)}
    for stint in stints if near else ():
        zone = stint.zone or extent
        left, bottom, right, top = (own & zone.polygon()).bounds if stint.zone else extent
        lane = posed(shapely.box(left, bottom - depth, right, top), where)
        stint.beside = tuple(other for other, ground in near.items() if ground.intersects(lane))


def _keep_slowest_pace(games: Mapping[str, Laid], queues: list[list[list[Stint]]]) -> None:
    """The slowest game ends no sooner than it would alone, so that more work is never promised in fewer days.

    Otherwise other games could fill a wait for which a crew with one game goes home.
    """
    ends = [_alone(name, each.brief).now for name, each in games.items()]
    last_pass = queues[ends.index(max(ends))][-1]
    last_pass[-1].not_before = max(ends) - DAY
    if sum(each.minutes for each in last_pass) < _SHORT_PASS:
        last_pass[0].not_before = max(ends) - DAY


def _together(whole: CrewBrief, games: Mapping[str, Laid]) -> Diary:
    """All the ground is washed first, since water and dirt would spoil a neighbour's chalk and paint."""
    diary, queues = Diary.of(whole), []
    cleaning: list[list[Stint]] = []
    for index, (name, (brief, _)) in enumerate(games.items()):
        place, measuring = Place(name, brief.painters), further_measuring(brief) if index else MEASURING
        start = prepare(brief, place, measuring * (not brief.repaint))
        later = [*start.later, *painting_passes(brief, place, start.ground)]
        _note_neighbours(name, [stint for each in (start.setting_out, *later) for stint in each], games)
        cleaning.append(start.cleaning)
        queues.append([each for each in (start.setting_out, *later) if each])
    _keep_slowest_pace(games, queues)
    for stints in (*cleaning, common_set_up(whole)):
        for stint in stints:
            diary.write(stint)
    return interleaved(diary, queues)


def timetable(whole: CrewBrief, games: Mapping[str, Laid]) -> list[Step]:
    (name, first), *others = games.items()
    return (_together(whole, games) if others else _alone(name, first.brief)).steps()
