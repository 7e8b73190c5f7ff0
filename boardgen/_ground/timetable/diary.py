"""Writing stints into working days, with the unloading, mixing, washing, meals and packing that they bring."""

import math
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from boardgen._drawing.box import Box
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.timetable.steps import CrewBrief, Step, Work
from boardgen._ground.timetable.stints import Chore, Stint, too_long

WET_WORK = ("prime", "paint")
DAY = 24 * 60
#: A batch is used within this share of its pot life, since warm days shorten it.
_SAFE_SHARE = 0.6
#: In minutes: the longest day without a meal; and the most waiting in a day, beyond which the crew goes home.
_LONGEST_FAST, _MOST_WAITING = 300, 120
#: In minutes: the longest that any paint is left in idle tools; and the least that anybody is called over for.
LONGEST_PAUSE, _LEAST_SHARE = 30, 1
#: Of base. Less than the least cannot be mixed truly, and would stay in the roller.
_MEASURE_ML, _LEAST_ML = 10, 40
#: The share of the time for unloading that it takes to carry tins and tools to another game.
_MOVE_SHARE = 0.2

#: None is the primer.
_Paints = Collection[PaintColour | None]


class _Entry(NamedTuple):
    start: int
    end: int
    painters: int
    chore: Chore
    zone: Box | None
    plot: str
    #: For paint: when its batch was mixed.
    mixed: int | None


def _whole(minutes: float) -> int:
    return math.ceil(minutes - 1e-9)


def _batch(litres: float, hardener: float) -> tuple[int, int]:
    base = max(_LEAST_ML, math.ceil(litres * 1000 / (1 + hardener) / _MEASURE_ML) * _MEASURE_ML)
    return base, round(base * hardener)


class _Habits:
    """The figures of a brief that every day uses, in minutes."""

    def __init__(self, brief: CrewBrief) -> None:
        speeds, system = brief.speeds, brief.system
        self.brief, self.painters, self.day = brief, brief.painters, round(speeds.hours_a_day * 60)
        self.unloading, self.packing = _whole(speeds.unloading_minutes), _whole(speeds.packing_minutes)
        self.moving = speeds.unloading_minutes * _MOVE_SHARE
        self.meal = _whole(speeds.meal_minutes)
        self.washers = min(self.painters, max(1, int(speeds.washing_minutes / _LEAST_SHARE)))
        self.washing = _whole(speeds.washing_minutes / self.washers)
        self.pot_life = (system.pot_life_hours or math.inf) * 60
        self.batch_life = max(2, int(min(self.day, self.pot_life * _SAFE_SHARE)))
        #: One painter's. A paint that is only stirred takes a third as long.
        self.mixing = min(speeds.mixing_minutes * (1 if system.hardener else 1 / 3), self.batch_life / 2)
        self.tread = max(system.tread_hours, system.touch_dry_hours) * 60
        self.longest_recoat = (system.longest_recoat_hours or math.inf) * 60


@dataclass
class Diary:
    """Times are in minutes from the first morning, with the nights."""

    habits: _Habits
    now: int = 0
    #: None while the crew is away.
    arrived: int | None = None
    has_eaten: bool = False
    waited: int = 0
    site_days: int = 0
    _earlier_minutes: int = 0
    entries: list[_Entry] = field(default_factory=list)
    #: By colour, or None for primer: when the batch in its tools was mixed.
    dirty: dict[PaintColour | None, int] = field(default_factory=dict)
    spans: dict[Stint, tuple[int, int]] = field(default_factory=dict)
    #: By game: when its newest paint or primer went on.
    last_wet: dict[str, int] = field(default_factory=dict)
    #: The game where the tins and tools stand. Empty until the day's first paint, for which they are unloaded.
    tins_at: str = ""

    @classmethod
    def of(cls, brief: CrewBrief) -> "Diary":
        return cls(_Habits(brief))

    def copy(self) -> "Diary":
        return replace(self, entries=[*self.entries], dirty={**self.dirty}, spans={**self.spans})

    @property
    def site_minutes(self) -> int:
        return self._earlier_minutes + (0 if self.arrived is None else self.now - self.arrived)

    def ready(self, stint: Stint) -> int:
        own = [self.spans[each][1] + wait for each, wait in stint.after]
        others = [self.last_wet[each] + self.habits.tread for each in stint.beside if each in self.last_wet]
        return _whole(max([stint.not_before, *own, *others]))

    def _note(
        self, chore: Chore, length: int, hands: int, stint: Stint | None = None, mixed: int | None = None
    ) -> None:
        if length:
            zone, plot = (stint.zone, stint.place.plot) if stint else (None, "")
            self.entries.append(_Entry(self.now, self.now + length, hands, chore, zone, plot, mixed))
            self.now += length

    def _together(self, work: Work, length: int) -> None:
        self._note(Chore(work, 0), length, self.habits.painters)

    def wash(self, before: float = math.inf, in_use: PaintColour | None = None) -> None:
        """The tools in which paint would set, if they were left until `before`."""
        habits, queue = self.habits, self.habits.washing * len(self.dirty)
        for colour, mixed in sorted(self.dirty.items(), key=lambda each: each[1]):
            if mixed + habits.pot_life <= (self.now if in_use and colour is in_use else before) + queue:
                self._wash(colour)

    def _wash(self, colour: PaintColour | None) -> None:
        self._note(Chore("wash", 0, colour=colour), self.habits.washing, self.habits.washers)
        del self.dirty[colour]

    def go_home(self) -> None:
        if self.arrived is not None:
            self.wash()
            self._together("pack", self.habits.packing)
            self._earlier_minutes, self.now = self.site_minutes, (self.arrived // DAY + 1) * DAY
            self.arrived = None

    def _arrive(self, time: int) -> None:
        """No sooner than it takes to be ready at `time`."""
        self.arrived = self.now = max(self.now, time - self.habits.unloading, time // DAY * DAY)
        self.has_eaten, self.waited, self.site_days = False, 0, self.site_days + 1
        self.tins_at = ""
        self._together("unload", self.habits.unloading)

    def _paint(self, chore: Chore, stint: Stint) -> None:
        """A batch serves its colour from band to band, and from game to game, for as long as it lasts."""
        habits, colour, most = self.habits, chore.colour, chore.hands(stint.place.painters)
        shares = max(1, _whole(chore.minutes / (habits.batch_life * most - habits.mixing)))
        if shares > 1:
            chore = chore._replace(minutes=chore.minutes / shares, area=chore.area / shares)
        for _ in range(shares):
            self.wash(self.now + _whole((chore.minutes + habits.mixing) / most), colour)
            minutes, mixed = chore.minutes, self.dirty.get(colour)
            if mixed is None or self.now + _whole(minutes / most) > mixed + habits.batch_life:
                minutes, mixed = minutes + habits.mixing, self.now
                self.dirty[colour] = mixed
            length = max(1, _whole(minutes / most))
            self._note(chore, length, max(1, _whole(minutes / length)), stint, mixed)

    def _do(self, chore: Chore, stint: Stint) -> None:
        if chore.work == "paint":
            return self._paint(chore, stint)
        length = max(1, _whole(chore.minutes / chore.hands(stint.place.painters)))
        self.wash(self.now + length)
        if chore.work == "prime":
            self.dirty[None] = self.now
        return self._note(chore, length, max(1, _whole(chore.minutes / length)), stint)

    def _with_move(self, chores: list[Chore], stint: Stint) -> list[Chore]:
        """The first chore at another game takes longer by the carrying. Chalk and tapes go in a pocket."""
        if stint.place.plot == self.tins_at or not any(each.work in WET_WORK for each in chores):
            return chores
        first, has_moved, self.tins_at = chores[0], bool(self.tins_at), stint.place.plot
        carrying = self.habits.moving * first.hands(stint.place.painters) * has_moved
        return [first._replace(minutes=first.minutes + carrying), *chores[1:]]

    def _work(self, stint: Stint) -> None:
        start, longest = self.now, self.habits.longest_recoat
        # The margin is for the mixing and washing on the way.
        oldest = start + 2 * stint.minutes + LONGEST_PAUSE - longest
        chores = stint.chores
        if stale := [each for each in stint.covers if any(self.spans[at][0] < oldest for at in each[2])]:
            minutes = sum(area for _, area, _ in stale) / self.habits.brief.speeds.scuffing_m2_per_hour * 60
            parts = tuple(dict.fromkeys(each[0] for each in stale))
            chores = [Chore("scuff", minutes, parts), *chores]
        for chore in self._with_move(chores, stint):
            self._do(chore, stint)
            if chore.work in WET_WORK:
                self.last_wet = self.last_wet | {stint.place.plot: self.now}
        self.spans[stint] = start, self.now

    def _try(self, stint: Stint, time: int, kept: _Paints | None = None, with_meal: bool = False) -> bool:
        """Whether it fits the day. If not, nothing is written."""
        habits, before, count = self.habits, vars(self) | {"dirty": {**self.dirty}}, len(self.entries)
        if self.arrived is None:
            self._arrive(time)
        for colour in [each for each in self.dirty if kept is not None and each not in kept]:
            self._wash(colour)
        if with_meal:
            self.wash(self.now + habits.meal)
            self._together("meal", habits.meal)
            self.has_eaten = True
        if time > self.now:
            self.wash(time if time - self.now <= LONGEST_PAUSE else math.inf)
            self.waited, self.now = self.waited + max(0, time - self.now), max(time, self.now)
        self._work(stint)
        arrived, leaving = self.arrived or 0, self.now + habits.washing * len(self.dirty) + habits.packing
        fits = leaving <= arrived // DAY * DAY + habits.day and self.waited <= _MOST_WAITING
        if fits and (self.has_eaten or leaving - arrived <= _LONGEST_FAST):
            return True
        vars(self).update(before)
        del self.entries[count:]
        return fits and self._try(stint, time, kept, with_meal=True)

    def write_today(self, stint: Stint, kept: _Paints | None) -> bool:
        """Whether it fits the day. If `kept` is given, the tools of all other paints are washed first."""
        time = self.ready(stint)
        if self.arrived is not None and time - self.now > _MOST_WAITING + self.habits.meal + LONGEST_PAUSE:
            return False
        return self._try(stint, time, kept)

    def write(self, stint: Stint, not_before: int = 0) -> None:
        time = max(self.ready(stint), not_before)
        if self.arrived is not None and self._try(stint, time):
            return
        self.go_home()
        if not self._try(stint, time) and not self._try(stint, (max(time, self.now) // DAY + 1) * DAY):
            raise too_long()

    def _joined(self) -> list[_Entry]:
        """Work that was cut in pieces is one step where nothing came between them."""
        joined: list[_Entry] = []
        for entry in self.entries:
            last = joined[-1] if joined else None
            is_piece = entry.zone is None and entry.chore.minutes
            is_same = last and (last.chore[:3:2], last.plot) == (entry.chore[:3:2], entry.plot)
            if last and is_piece and is_same and last.end == entry.start:
                chore = last.chore._replace(area=last.chore.area + entry.chore.area)
                joined[-1] = last._replace(end=entry.end, chore=chore)
            else:
                joined.append(entry)
        return joined

    def steps(self) -> list[Step]:
        system, entries, steps = self.habits.brief.system, self._joined(), []
        areas: dict[int | None, float] = defaultdict(float)
        for entry in entries:
            areas[entry.mixed] += entry.chore.area
        for start, end, painters, chore, zone, plot, mixed in entries:
            batch = _batch(system.litres(areas[mixed]), system.hardener) if mixed == start else (0, 0)
            if chore.work == "prime":
                batch = round(system.primer_litres(chore.area) * 1000), 0
            day, minute = divmod(start, DAY)
            step = Step(
                day + 1, minute, minute + end - start, painters, chore.work, chore.parts, chore.method
            )
            steps.append(
                step._replace(
                    colour=chore.colour,
                    coat=chore.coat,
                    base_ml=batch[0],
                    hardener_ml=batch[1],
                    tape_m=chore.tape_m,
                    zone=zone,
                    plot=plot,
                    cuts_in=chore.cuts_in,
                    area=chore.area,
                )
            )
        return steps
