"""Times tables."""

from boardgen._tasks.decks.arithmetic import deal_tables
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.task import Task

USUAL = "2,5,10"


def deal(dealing: Dealing) -> list[Task]:
    sign = dealing.wording("decks.times_sign")
    return deal_tables(dealing, lambda a, b: (f"{a} {sign} {b}", str(a * b)), is_division=False)
