"""Writing steps into working days, one after another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from boardgen._ground.timetable import effort
from boardgen._ground.timetable.chores import Kind, rows
from boardgen._ground.timetable.steps import CrewBrief, Step, Work

_DAY = 24 * 60
#: A batch is used within this share of its pot life, since warm days shorten it.
_SAFE_SHARE = 0.6
#: In minutes. The wait for the next coat runs from a step's end, so no step of paint is longer.
_LONGEST_STEP = 75
#: One set of stencils or templates keeps this many busy, and no more are of use on the measuring tapes.
_MOST_TO_A_KIT = 4
#: In minutes: nobody is called over for less.
_LEAST_SHARE = 3
#: Of base. Less than the least cannot be mixed truly, and would stay in the roller.
_MEASURE_ML, _LEAST_ML = 10, 40


def longest_step(brief: CrewBrief) -> int:
    life = brief.system.pot_life_hours
    return max(1, min(_LONGEST_STEP, int(life * 60 * _SAFE_SHARE))) if life else _LONGEST_STEP


def _batch(litres: float, hardener: float) -> tuple[int, int]:
    base = max(_LEAST_ML, math.ceil(litres * 1000 / (1 + hardener) / _MEASURE_ML) * _MEASURE_ML)
    return base, round(base * hardener)


@dataclass
class Diary:
    brief: CrewBrief
    #: In minutes from the first morning, with the nights.
    now: int = 0
    steps: list[Step] = field(default_factory=list)

    @property
    def left_today(self) -> int:
        return round(self.brief.speeds.hours_a_day * 60) - self.now % _DAY

    @property
    def tomorrow(self) -> int:
        return (self.now // _DAY + 1) * _DAY

    def wait_until(self, time: float) -> None:
        self.now = max(self.now, math.ceil(time))
        if self.left_today <= 0:
            self.now = self.tomorrow

    def hands_for(self, kind: Kind) -> int:
        shares_a_kit = kind.method == "stencil" or kind.work in ("set_up", "trace")
        return min(self.brief.painters, _MOST_TO_A_KIT) if shares_a_kit else self.brief.painters

    def mixing(self, kind: Kind) -> float:
        """One painter's minutes. A paint that is only stirred takes a third as long."""
        minutes = self.brief.speeds.mixing_minutes * (1 if self.brief.system.hardener else 1 / 3)
        return min(minutes, longest_step(self.brief) / 2) if kind.work == "paint" else 0

    def write(self, kind: Kind, minutes: float, parts: Sequence[str] = (), area: float = 0) -> int:
        """`minutes` are one painter's. Gives the time at which the step ends."""
        system, minutes, most = self.brief.system, minutes + self.mixing(kind), self.hands_for(kind)
        fewest = math.ceil(minutes / min(self.left_today, longest_step(self.brief)) - 1e-9)
        hands = min(most, max(1, fewest, int(minutes / _LEAST_SHARE)))
        (day, start), length = divmod(self.now, _DAY), max(1, math.ceil(minutes / hands - 1e-9))
        batch = (0, 0)
        if kind.work == "paint":
            batch = _batch(system.litres(area / 1e6), system.hardener)
        elif kind.work == "prime":
            batch = round(system.primer_litres(area / 1e6) * 1000), 0
        listed = tuple(filter(None, dict.fromkeys(parts)))
        self.steps.append(Step(day + 1, start, start + length, hands, kind.work, listed, *kind[1:], *batch))
        end = self.now + length
        self.wait_until(end)
        return end

    def _dry_work(self, work: Work, minutes: float, parts: Sequence[str] = (), area: float = 0) -> int:
        """Broken off at the day's end, and taken up next morning."""
        left, end = minutes, self.now
        while left > 1e-6:
            share = min(left, self.left_today * self.hands_for(Kind(work)))
            end, left = self.write(Kind(work), share, parts, area * share / minutes), left - share
        return end

    def prepare(self) -> None:
        """All that comes before the first colour. Until then there is nothing wet to step round."""
        brief, painting, speeds = self.brief, self.brief.painting, self.brief.speeds
        area, is_filled = sum(row.area for row in rows(painting)), painting.has_fills
        self._dry_work("clean", effort.square_metres(painting.ground_area, speeds.cleaning_m2_per_hour))
        # A repaint has nothing to measure, which is half of setting up.
        self._dry_work("set_up", speeds.set_up_hours * (30 if brief.repaint else 60))
        if brief.primes:
            end = self._dry_work("prime", effort.square_metres(area, speeds.roller_m2_per_hour), area=area)
            self.wait_until(end + brief.system.recoat_hours * 60)
        traced = [
            each for each in painting.patches if each.stage in ("shapes", "signs") and not brief.repaint
        ]
        minutes = effort.tracing_minutes(brief) if traced else 0
        if brief.kit.numbers_are_traced and not is_filled and not brief.repaint:
            numbers = [each for each in painting.patches if each.stage == "numbers"]
            minutes += sum(effort.digit_tracing_minutes(brief, each) for each in numbers)
            traced += numbers
        if not brief.repaint:
            self._dry_work("chalk", effort.metres(painting.line_centres.length, speeds.chalk_line_m_per_hour))
        self._dry_work("trace", minutes, [each.owner for each in traced])
        if not is_filled or painting.has_bare_lines:
            lines = [each.owner for each in painting.patches if each.stage == "lines"]
            self._dry_work("tape", effort.metres(effort.tape_length(painting), speeds.tape_m_per_hour), lines)
