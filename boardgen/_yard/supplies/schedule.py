"""The order of work: each colour of each stage, its time, and batches that are used up in time."""

import math
from dataclasses import dataclass

from boardgen._yard.painting.painting import STAGES, Painting, Stage
from boardgen._yard.painting.palette import PaintColour
from boardgen._yard.stencils.kit import Kit
from boardgen._yard.supplies.materials import litres
from boardgen._yard.supplies.paint import PaintSystem

# Rough working speeds for one painter. They size the batches and estimate the labour.
_FILL_M2_AN_HOUR, _LINE_METRES_AN_HOUR, _TAPE_METRES_AN_HOUR = 12.0, 90.0, 120.0
_MINUTES_A_LAYING = {"jumps": 2.5, "details": 1.0}
_HOURS_TO_SET_UP, _CLEANING_M2_AN_HOUR = 2.0, 40.0
#: A batch is used within this share of its pot life, since warm days shorten it.
_SAFE_SHARE = 0.6
_MEASURE_ML = 10
_PAINTERS, _DAY_HOURS = 2, 8.0


@dataclass(frozen=True)
class Step:
    """One coat of one colour. The quantities are those of each batch."""

    stage: Stage
    colour: PaintColour
    hours: float
    batches: int
    base_ml: int
    hardener_ml: int


def _hours(painting: Painting, kit: Kit, stage: Stage, colour: PaintColour, area: float) -> float:
    if stage == "fills":
        return area / _FILL_M2_AN_HOUR
    if stage == "lines" or stage == "walls":
        return painting.length_of(stage) / 1000 / _LINE_METRES_AN_HOUR
    if stage == "details":
        layings = sum(stamp.colour == colour for stamp in painting.stamps)
    else:
        owners = {
            patch.owner for patch in painting.patches if patch.stage == stage and patch.colour == colour
        }
        jumps = (each for each in kit.stencils if each.part.name not in painting.motifs)
        layings = sum(use.owner in owners for each in jumps for use in each.part.uses)
    return layings * _MINUTES_A_LAYING[stage] / 60 + area / _FILL_M2_AN_HOUR


def schedule(painting: Painting, kit: Kit, system: PaintSystem) -> list[Step]:
    steps = []
    for stage in STAGES:
        for colour in painting.colours:
            if not (area := painting.painted(colour, stage).area / 1e6):
                continue
            hours = _hours(painting, kit, stage, colour, area)
            batches = math.ceil(hours / (system.pot_life_hours * _SAFE_SHARE)) if system.pot_life_hours else 1
            base = litres(area, system) * 1000 / batches / (1 + system.hardener)
            base_ml = math.ceil(base / _MEASURE_ML) * _MEASURE_ML
            steps.append(Step(stage, colour, hours, batches, base_ml, round(base_ml * system.hardener)))
    return steps


def _hours_to_get_ready(painting: Painting) -> float:
    tape = painting.tape_length / 1000 / _TAPE_METRES_AN_HOUR
    return _HOURS_TO_SET_UP + painting.ground_area / 1e6 / _CLEANING_M2_AN_HOUR + tape


def labour_hours(painting: Painting, steps: list[Step], system: PaintSystem) -> float:
    """Working time without the waits, to the half hour above. A primer counts as one more coat."""
    coats = system.coats + bool(system.primer_coverage)
    return math.ceil(2 * (_hours_to_get_ready(painting) + coats * sum(step.hours for step in steps))) / 2


def working_days(painting: Painting, steps: list[Step], system: PaintSystem) -> int:
    """For two painters, with the wait after each coat. A wait may run through the night."""
    stages = [sum(step.hours for step in steps if step.stage == stage) for stage in STAGES]
    passes = [sum(stages)] * bool(system.primer_coverage) + [
        hours for hours in stages if hours for _ in range(system.coats)
    ]
    worked, wait = _hours_to_get_ready(painting) / _PAINTERS, 0.0
    for hours in passes:
        day, hour = divmod(worked, _DAY_HOURS)
        later_days, hour = divmod(hour + wait, 24)
        worked = (day + later_days) * _DAY_HOURS + min(hour, _DAY_HOURS) + hours / _PAINTERS
        wait = system.recoat_hours
    return math.ceil(worked / _DAY_HOURS)
