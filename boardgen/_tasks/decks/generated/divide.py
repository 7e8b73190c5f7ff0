"""Divisions without remainders."""

from boardgen._tasks.decks.arithmetic import deal_tables
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.task import Task

USUAL = "2-5"


def deal(dealing: Dealing) -> list[Task]:
    sign = dealing.wording("decks.divide_sign")
    return deal_tables(dealing, lambda a, b: (f"{a * b} {sign} {b}", str(a)), is_division=True)
