"""Subtractions within a number, never below zero."""

from boardgen._tasks.decks.arithmetic import deal_additions
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.task import Task

USUAL = "20"


def deal(dealing: Dealing) -> list[Task]:
    return deal_additions(dealing, lambda a, b, total: [(f"{total} − {a}", b)])
