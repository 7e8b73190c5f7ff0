"""What to buy, from the batches that the timetable mixes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.supplies.tins import packs_for
from boardgen._ground.timetable.steps import CrewBrief, Step

TAPE_ROLL_METRES = 50.0
_TAPE_SPARE = 1.1
_THINNER_LITRES_A_WASH, _THINNER_TINS = 0.5, (1.0, 5.0)
#: A narrow one and a wide one.
_BRUSHES_EACH = 2

Kind = Literal["paint", "hardener", "primer", "grit", "tape", "thinner", "rollers", "brushes"]


@dataclass(frozen=True)
class Material:
    kind: Kind
    unit: Literal["L", "kg", "m", "pc"]
    needed: float
    #: By the size of a tin, bag or roll: how many to buy.
    packs: dict[float, int]
    colour: PaintColour | None = None
    area: float | None = None
    #: For paint: the litres that its area takes, with the hardener in, before batches are rounded.
    mixed: float | None = None

    @property
    def bought(self) -> float:
        return round(sum(size * count for size, count in self.packs.items()), 3)


def _paint(brief: CrewBrief, steps: list[Step], colour: PaintColour, games: Sequence[CrewBrief]) -> Material:
    system, area = brief.system, sum(each.painting.coated_area(colour) for each in games) / 1e6
    base = sum(step.base_ml for step in steps if step.colour == colour) / 1000
    return Material(
        "paint", "L", base, packs_for(base, system.tins), colour, area, system.litres(area) * brief.coats
    )


def _tools(brief: CrewBrief, steps: list[Step]) -> Iterator[Material]:
    """A painter has a sleeve for each colour, and a set of brushes. Two-part paint hardens in both overnight."""
    system, wet = brief.system, [step for step in steps if step.work in ("prime", "paint")]
    if system.hardener or system.solvent:
        washes = sum(step.work == "wash" for step in steps)
        litres = washes * _THINNER_LITRES_A_WASH
        yield Material("thinner", "L", litres, packs_for(litres, _THINNER_TINS))
    sleeves: dict[object, int] = {}
    sets: dict[object, int] = {}
    for step in wet:
        day = step.day if system.hardener else None
        in_use, key = (sets, day) if step.method == "brush" else (sleeves, (day, step.colour))
        in_use[key] = max(in_use.get(key, 0), step.painters)
        if step.cuts_in:
            sets[day] = max(sets.get(day, 0), step.painters)
    if count := sum(sleeves.values()):
        yield Material("rollers", "pc", count, {1.0: count})
    if count := sum(sets.values()) * _BRUSHES_EACH:
        yield Material("brushes", "pc", count, {1.0: count})


def materials(brief: CrewBrief, steps: list[Step], games: Sequence[CrewBrief]) -> list[Material]:
    """One list for the whole yard, in which each of its games counts by its own rules."""
    system = brief.system
    found = [_paint(brief, steps, colour, games) for colour in brief.painting.colours]
    if hardener := sum(step.hardener_ml for step in steps) / 1000:
        found.append(Material("hardener", "L", hardener, packs_for(hardener, system.hardener_tins)))
    if primer := sum(step.base_ml for step in steps if step.work == "prime") / 1000:
        area = sum(each.painting.layout.footprint.area for each in games) / 1e6
        found.append(Material("primer", "L", primer, packs_for(primer, system.primer_tins), area=area))
    area = sum(each.painting.painted(stage=each.gritted_stage).area for each in games) / 1e6
    if grit := area * system.grit:
        found.append(Material("grit", "kg", grit, packs_for(grit, (1.0,)), area=area))
    if tape := sum(step.tape_m for step in steps) * _TAPE_SPARE:
        found.append(Material("tape", "m", tape, packs_for(tape, (TAPE_ROLL_METRES,))))
    return [*found, *_tools(brief, steps)]
