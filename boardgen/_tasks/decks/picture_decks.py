"""Decks of drawn pictures: things to count, clocks and fractions."""

import math
from collections.abc import Sequence
from itertools import zip_longest
from random import Random

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._drawing.pictures.picture_specs import (
    FRACTION_SHAPES,
    MOST_COUNTED,
    MOST_FRACTION_PARTS,
    ClockFace,
    Counted,
    ShadedShape,
    Spec,
)

#: Each deck's example, which is also what its bare name means.
DRAWN = {"count": "10", "clock": "15", "fractions": "8"}
_NUMBERS: dict[str, Sequence[int]] = {
    "count": range(2, MOST_COUNTED + 1),
    "clock": (60, 30, 15, 10, 5, 1),
    "fractions": range(2, MOST_FRACTION_PARTS + 1),
}
#: Each is plainly one thing, even as small line art.
_THINGS = "🍎⭐🐟🎈🍐🍓🍄❤🐞🌳🍋🐸🦆🔔🍦🦋"
#: These languages write 3.30.
_DOTTED_TIMES = ("fi", "sv")

Card = tuple[Spec, str]


def can_draw(name: str, argument: str) -> bool:
    return argument in map(str, _NUMBERS.get(name, ()))


def _counts(most: int, random: Random) -> list[Card]:
    """Each number comes once before any comes again, with something else to count."""
    things = random.sample(_THINGS, len(_THINGS))
    return [
        (Counted(number, things[(number + 5 * turn) % len(things)]), str(number))
        for turn in range(len(things))
        for number in random.sample(range(1, most + 1), most)
    ]


def _times(step: int, wording: Wording, random: Random) -> list[Card]:
    """Any twelve in a row show every hour, and the minutes take turns."""
    hours, minutes = random.sample(range(1, 13), 12), random.sample(range(0, 60, step), 60 // step)
    mark = "." if wording("language.code") in _DOTTED_TIMES else ":"
    cards: list[Card] = []
    for turn in range(len(minutes)):
        shift = turn * 12 + turn * math.gcd(12, len(minutes)) // len(minutes)
        faces = [ClockFace(hour, minutes[(at + shift) % len(minutes)]) for at, hour in enumerate(hours)]
        cards += [(face, f"{face.hour}{mark}{face.minute:02}") for face in random.sample(faces, 12)]
    return cards


def _fractions(most: int, random: Random) -> list[Card]:
    """Each fraction comes once before any comes again in another shape. The denominators take turns."""
    families = [
        [(top, parts) for top in random.sample(range(1, parts), parts - 1)] for parts in range(2, most + 1)
    ]
    ranks = [[each for each in rank if each] for rank in zip_longest(*families)]
    fractions = [each for rank in ranks for each in random.sample(rank, len(rank))]
    cards: list[Card] = []
    for turn in range(len(FRACTION_SHAPES)):
        for at, (top, parts) in enumerate(fractions):
            shape, common = FRACTION_SHAPES[(at + turn) % len(FRACTION_SHAPES)], math.gcd(top, parts)
            lowest = f" = {top // common}/{parts // common}" if common > 1 else ""
            cards.append((ShadedShape(top, parts, shape), f"{top}/{parts}{lowest}"))
    return cards


def deal_drawings(name: str, argument: str, wording: Wording, random: Random) -> list[Card]:
    """All a deck's different cards."""
    argument, numbers = argument or DRAWN[name], _NUMBERS[name]
    if not can_draw(name, argument):
        if name == "clock":
            fault = Message("dealing.bad_step", given=shorten(argument), steps=Listed(numbers, "or"))
        else:
            fault = Message("dealing.bad_number", deck=name, given=shorten(argument), most=numbers[-1])
        raise bad_option("tasks", fault)
    number = int(argument)
    if name == "count":
        return _counts(number, random)
    return _times(number, wording, random) if name == "clock" else _fractions(number, random)
