"""What to buy, from the batches that the timetable mixes."""

from dataclasses import dataclass
from typing import Literal

from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.supplies.tins import packs_for
from boardgen._ground.timetable.effort import tape_length
from boardgen._ground.timetable.steps import CrewBrief, Step

TAPE_ROLL_METRES = 50.0
_TAPE_SPARE = 1.1

Kind = Literal["paint", "hardener", "primer", "grit", "tape"]


@dataclass(frozen=True)
class Material:
    kind: Kind
    unit: Literal["L", "kg", "m"]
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


def _paint(brief: CrewBrief, steps: list[Step], colour: PaintColour) -> Material:
    system, area = brief.system, brief.painting.painted(colour).area / 1e6
    base = sum(step.base_ml for step in steps if step.colour == colour) / 1000
    return Material(
        "paint", "L", base, packs_for(base, system.tins), colour, area, system.litres(area) * brief.coats
    )


def materials(brief: CrewBrief, steps: list[Step]) -> list[Material]:
    painting, system = brief.painting, brief.system
    found = [_paint(brief, steps, colour) for colour in painting.colours]
    if hardener := sum(step.hardener_ml for step in steps) / 1000:
        found.append(Material("hardener", "L", hardener, packs_for(hardener, system.hardener_tins)))
    if primer := sum(step.base_ml for step in steps if step.work == "prime") / 1000:
        area = painting.layout.footprint.area / 1e6
        found.append(Material("primer", "L", primer, packs_for(primer, system.primer_tins), area=area))
    # Where nothing is filled, the shapes are the only paint wide enough to slip on.
    area = painting.painted(stage="fills" if painting.has_fills else "shapes").area / 1e6
    if grit := area * system.grit:
        found.append(Material("grit", "kg", grit, packs_for(grit, (1.0,)), area=area))
    tape = tape_length(painting) / 1000 * _TAPE_SPARE
    return [*found, Material("tape", "m", tape, packs_for(tape, (TAPE_ROLL_METRES,)))]
