"""Clock faces, in steps of some minutes."""

import math
from random import Random

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._drawing.pictures.picture_specs import ClockFace
from boardgen._tasks.decks.dealing import Dealing, PictureCard
from boardgen._tasks.task import Task

USUAL = "15"
_STEPS = (60, 30, 15, 10, 5, 1)
#: These languages write 3.30.
_DOTTED_TIMES = ("fi", "sv")


def _times(step: int, wording: Wording, random: Random) -> list[PictureCard]:
    """Any twelve in a row show every hour, and the minutes take turns."""
    hours, minutes = random.sample(range(1, 13), 12), random.sample(range(0, 60, step), 60 // step)
    mark = "." if wording("language.code") in _DOTTED_TIMES else ":"
    cards: list[PictureCard] = []
    for turn in range(len(minutes)):
        shift = turn * 12 + turn * math.gcd(12, len(minutes)) // len(minutes)
        faces = [ClockFace(hour, minutes[(at + shift) % len(minutes)]) for at, hour in enumerate(hours)]
        cards += [(face, f"{face.hour}{mark}{face.minute:02}") for face in random.sample(faces, 12)]
    return cards


def deal(dealing: Dealing) -> list[Task]:
    if dealing.argument not in map(str, _STEPS):
        fault = Message("dealing.bad_step", given=shorten(dealing.argument), steps=Listed(_STEPS, "or"))
        raise bad_option("tasks", fault)
    return dealing.picture_tasks(_times(int(dealing.argument), dealing.wording, dealing.random))
