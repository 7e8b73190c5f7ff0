"""Additions and subtractions with a box in place of one number."""

from boardgen._drawing.text.fonts import BOX
from boardgen._tasks.decks.arithmetic import Sum, deal_additions
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.task import Task

USUAL = "20"


def _forms(a: str, b: str, total: str) -> list[Sum]:
    return [
        (f"{a} + {BOX} = {total}", b),
        (f"{BOX} + {b} = {total}", a),
        (f"{total} − {BOX} = {b}", a),
        (f"{BOX} − {a} = {b}", total),
    ]


def deal(dealing: Dealing) -> list[Task]:
    return deal_additions(dealing, _forms, "missing_number")
