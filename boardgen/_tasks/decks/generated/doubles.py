"""Doubles up to a number, and their halves."""

from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.task import Task

USUAL = "20"
_LARGEST = 1000


def _forms(half: int, dealing: Dealing) -> list[tuple[str, int]]:
    """From the easiest."""
    whole = 2 * half
    return [
        (f"{half} + {half}", whole),
        (dealing.wording("decks.doubles.double", number=half), whole),
        (f"{whole} − {half}", half),
        (dealing.wording("decks.doubles.half", number=whole), half),
    ]


def deal(dealing: Dealing) -> list[Task]:
    halves = range(1, dealing.number(_LARGEST) // 2 + 1)

    def difficulty(fact: tuple[int, int]) -> float:
        half, form = fact
        return half / len(halves) + (half % 10 > 5) / 4 + form / 5

    # Each number comes once before any comes again in another form.
    facts = [(half, (half + turn) % 4) for turn in range(4) for half in dealing.shuffled(halves)]
    sums = (_forms(half, dealing)[form] for half, form in dealing.at_level(facts, difficulty)[: dealing.size])
    return [dealing.task(text, str(answer), prompt="work_it_out") for text, answer in sums]
