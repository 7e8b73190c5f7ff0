"""Wrong answers to offer beside the right one. Each function gives the right one first."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from random import Random

from boardgen._screen.answer_kinds import HALF_DAY, Number, Time, Words, unaccented

OFFERED = 4
#: How many of the board's other answers are looked at.
_TRIED = 40
_STEPS = (-3, -2, -1, 1, 2, 3)
_MINUTE_STEPS = (-120, -60, -30, -15, 15, 30, 60, 120)


def _near(spelling: str) -> Iterator[str]:
    if "/" in spelling:
        whole, space, fraction = spelling.lstrip("-").rpartition(" ")
        top, bottom = map(int, fraction.split("/"))
        sign = "-" if spelling.startswith("-") else ""
        steps = [
            *((step, 0) for step in _STEPS),
            *((0, step) for step in _STEPS),
            (1, 1),
            (1, 2),
            (2, 1),
            (2, 2),
        ]
        for over, under in ((top + up, bottom + down) for up, down in steps):
            if over > 0 and under > 1 and over % under and (over < under) == (top < bottom):
                yield f"{sign}{whole}{space}{over}/{under}"
        return
    number = Decimal(spelling)
    # Beside 300 stand 200 and 400, or its zeros would give it away.
    zeros = len(spelling) - len(spelling.rstrip("0")) if abs(number) > 20 else 0
    unit = Decimal(10) ** (zeros - len(spelling.partition(".")[2]))
    yield from (f"{each:f}" for step in _STEPS if (each := number + step * unit) >= 0 or number < 0)


def _value(spelling: str) -> Fraction:
    size = sum(map(Fraction, spelling.lstrip("-").split()), Fraction())
    return -size if spelling.startswith("-") else size


def near_numbers(answer: Number, random: Random) -> list[str]:
    right = answer.accepted[0]
    taken = {each.value for each in answer.accepted}
    wrong = list({_value(each): each for each in _near(right.spelling) if _value(each) not in taken}.values())
    return [
        right.before + each.replace(".", answer.marks.decimal).replace("-", "−") + right.after
        for each in (right.spelling, *random.sample(wrong, min(len(wrong), OFFERED - 1)))
    ]


def near_times(answer: Time, random: Random) -> list[str]:
    right = answer.minutes[0]
    # A clock face has the hours from 1 to 12.
    first, span = (60, HALF_DAY) if 60 <= right < 60 + HALF_DAY else (0, 2 * HALF_DAY)
    wrong = [(right + step - first) % span + first for step in random.sample(_MINUTE_STEPS, OFFERED - 1)]
    return [f"{each // 60}{answer.separator}{each % 60:02}" for each in (right, *wrong)]


def other_words(answer: Words, others: Sequence[Words], random: Random) -> list[str]:
    """None shares a word with another, so mum and mother are never both offered."""
    offered, taken = [answer.accepted[0]], set(map(unaccented, answer.accepted))
    for other in random.sample(others, min(len(others), _TRIED)):
        if len(offered) < OFFERED and taken.isdisjoint(words := set(map(unaccented, other.accepted))):
            offered.append(other.accepted[0])
            taken |= words
    return offered
