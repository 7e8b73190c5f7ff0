"""The pieces that a timetable is made of: chores, and stints of them that are each finished on one day."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._drawing.box import Box
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.supplies.speeds import Speeds
from boardgen._ground.timetable.steps import Method, Work

#: For one game.
MOST_STINTS = 2000
#: In minutes by the clock: the longest stint in a band; and the pieces in which other work can be broken off.
_LONGEST_STINT, _PIECE = 120, 30
#: One set of stencils or templates keeps this many busy, and no more are of use on the measuring tapes.
_MOST_TO_A_KIT = 4


class Chore(NamedTuple):
    work: Work
    #: For one painter.
    minutes: float
    parts: tuple[str, ...] = ()
    method: Method | None = None
    colour: PaintColour | None = None
    coat: int | None = None
    #: In square metres.
    area: float = 0
    tape_m: float = 0
    cuts_in: bool = False

    def hands(self, painters: int) -> int:
        shares_a_kit = self.method == "stencil" or self.work in ("base_lines", "set_up", "trace")
        return min(painters, _MOST_TO_A_KIT) if shares_a_kit else painters


class Place(NamedTuple):
    """A game's name, or none for the whole yard; and how many of the crew have room there."""

    plot: str
    painters: int


@dataclass(eq=False)
class Stint:
    place: Place
    chores: list[Chore]
    #: By the clock, without mixing and washing.
    minutes: float
    zone: Box | None = None
    #: Earlier stints, each with the minutes that must pass after its end.
    after: list[tuple["Stint", float]] = field(default_factory=list)
    #: Each part's owner and square metres, and the stints whose paint it goes on.
    covers: list[tuple[str, float, list["Stint"]]] = field(default_factory=list)
    #: Other games that lie where its painters kneel, so that their paint must bear a painter.
    beside: tuple[str, ...] = ()
    #: In minutes from the first morning.
    not_before: int = 0


def too_long() -> BoardgenError:
    return BoardgenError(Message("timetable.too_long"), "prices")


def working_minutes(speeds: Speeds) -> float:
    """Of a day, between unloading and packing."""
    return speeds.hours_a_day * 60 - speeds.unloading_minutes - speeds.packing_minutes


def longest_stint(speeds: Speeds) -> float:
    if (day := working_minutes(speeds)) < _PIECE:
        raise too_long()
    return min(_LONGEST_STINT, day / 3)


def in_pieces(chore: Chore, place: Place, speeds: Speeds, after: list[tuple[Stint, float]]) -> list[Stint]:
    """Work that keeps to no band, and can be broken off."""
    minutes = chore.minutes / chore.hands(place.painters)
    if (count := math.ceil(minutes / min(_PIECE, longest_stint(speeds)))) > MOST_STINTS:
        raise too_long()
    if not count:
        return []
    share = chore._replace(minutes=chore.minutes / count, area=chore.area / count)
    return [Stint(place, [share], minutes / count, after=after) for _ in range(count)]
