"""Clock faces, in steps of some minutes."""

import math
from random import Random

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Listed, Message
from boardgen._drawing.pictures.picture_specs import ClockFace
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.decks.word_lists import word_list
from boardgen._tasks.task import Task

USUAL = "15"
_STEPS = (60, 30, 15, 10, 5, 1)
#: These languages write 3.30.
_DOTTED_TIMES = ("fi", "sv")


def _faces(step: int, random: Random) -> list[ClockFace]:
    """Any twelve in a row show every hour, and the minutes take turns."""
    hours, minutes = random.sample(range(1, 13), 12), random.sample(range(0, 60, step), 60 // step)
    faces = []
    for turn in range(len(minutes)):
        shift = turn * 12 + turn * math.gcd(12, len(minutes)) // len(minutes)
        dozen = [ClockFace(hour, minutes[(at + shift) % len(minutes)]) for at, hour in enumerate(hours)]
        faces += random.sample(dozen, 12)
    return faces


def _difficulty(face: ClockFace) -> float:
    """Hours, halves, quarters, fives, and then single minutes. Minutes past come before minutes to."""
    return (
        next(rank for rank, step in enumerate((60, 30, 15, 5, 1)) if face.minute % step == 0)
        + face.minute / 60
    )


def _answer(face: ClockFace, language: str) -> str:
    """In digits, and then as it is said, if the language is one of the bundled."""
    digits = f"{face.hour}{'.' if language in _DOTTED_TIMES else ':'}{face.minute:02}"
    if not (words := word_list("clock").get(language)):
        return digits
    fives, odd = divmod(face.minute, 5)
    phrase = words["past" if face.minute < 30 else "to"] if odd else words["fives"][fives]
    hours, inflected = words["hours"], words.get("inflected", words["hours"])
    said = phrase.format(
        minutes=min(face.minute, 60 - face.minute),
        hour=hours[face.hour - 1],
        next=hours[face.hour % 12],
        hour_inflected=inflected[face.hour - 1],
        next_inflected=inflected[face.hour % 12],
    )
    return f"{digits}, {said}"


def deal(dealing: Dealing) -> list[Task]:
    if dealing.argument not in map(str, _STEPS):
        fault = Message("dealing.bad_step", given=shorten(dealing.argument), steps=Listed(_STEPS, "or"))
        raise bad_option("tasks", fault)
    faces = dealing.at_level(_faces(int(dealing.argument), dealing.random), _difficulty)
    return dealing.picture_tasks((face, _answer(face, dealing.language)) for face in faces)
