"""A timetable's steps, and the brief that it is made from."""

import math
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from boardgen._drawing.box import Box
from boardgen._ground.painting.painting import Painting, Stage
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.stencils.kit import Kit
from boardgen._ground.supplies.paint import PaintSystem
from boardgen._ground.supplies.speeds import Speeds

#: `clean` is for the ground and `wash` for tools. `scuff` roughens a coat that is too old to take the next.
#: Several games share `fence` and `base_lines`. For one game, `set_up` is all of that.
Work = Literal[
    "unload",
    "clean",
    "fence",
    "base_lines",
    "set_up",
    "prime",
    "chalk",
    "trace",
    "tape",
    "scuff",
    "paint",
    "grit",
    "untape",
    "wash",
    "meal",
    "pack",
]
#: Rolled squares; lines between tapes; inside chalk outlines; through a stencil.
Method = Literal["fills", "lines", "brush", "stencil"]

#: Each painter needs this many square metres to work in, on the painting or within half a metre of it.
_ROOM_M2 = 3.0


@dataclass(frozen=True)
class CrewBrief:
    painting: Painting
    kit: Kit
    system: PaintSystem
    speeds: Speeds
    crew: int
    repaint: bool

    @property
    def coats(self) -> int:
        return 1 if self.repaint else self.system.coats

    @property
    def primes(self) -> bool:
        return bool(self.system.primer_coverage) and not self.repaint

    @property
    def has_guides(self) -> bool:
        """Whether it has outlines that are chalked and not taped, unlike a plain grid."""
        return not self.painting.guides.is_empty

    @property
    def goes_round_shapes(self) -> bool:
        """Whether old shapes are cut round like its outlines, since a repaint has no templates to find them by."""
        return self.repaint and self.has_guides

    @property
    def gritted_stage(self) -> Stage:
        """Where nothing is filled, the shapes are the only paint wide enough to slip on."""
        return "fills" if self.painting.has_fills else "shapes"

    @property
    def painters(self) -> int:
        """Those of the crew who have room to work at once."""
        room = self.painting.ground_area + (self.painting.width + self.painting.height + 1000) * 1000
        return min(self.crew, max(2, int(room / 1e6 / _ROOM_M2)))


class Step(NamedTuple):
    day: int
    #: In minutes from the start of that day's work.
    start: int
    end: int
    painters: int
    work: Work
    #: Owners of patches, in the order of work.
    parts: tuple[str, ...] = ()
    method: Method | None = None
    colour: PaintColour | None = None
    coat: int | None = None
    #: The batch that is mixed at its start, or its primer. Paint without one goes on with its colour's last batch.
    base_ml: int = 0
    hardener_ml: int = 0
    #: The tape that it lays.
    tape_m: float = 0
    #: The band that it keeps to: only as much of its parts as lies in here. None is the whole painting.
    zone: Box | None = None
    #: The name of the game that it works on, in whose frame `zone` is. Empty for what serves them all.
    plot: str = ""
    #: Whether its fields' edges are cut in with a brush, kneeling, before the rest is rolled.
    cuts_in: bool = False
    #: The square metres that it paints or primes.
    area: float = 0


def labour_hours(steps: list[Step]) -> float:
    """Working time without the waits and meals, to the half hour above."""
    minutes = sum((step.end - step.start) * step.painters for step in steps if step.work != "meal")
    return math.ceil(minutes / 30) / 2


def minutes_on_site(steps: list[Step]) -> dict[int, int]:
    """By day, from arriving to leaving. A day on which paint only dries is not among them."""
    days = (list(own) for _, own in groupby(steps, lambda step: step.day))
    return {own[0].day: own[-1].end - own[0].start for own in days}


def wet_placements(steps: list[Step]) -> int:
    return len({(part, step.coat) for step in steps if step.method == "stencil" for part in step.parts})
