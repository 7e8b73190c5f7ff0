"""What the decks of sums share: reading `2,5-7`, and putting the most useful sums first."""

import re
from collections.abc import Callable

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Message
from boardgen._tasks.decks.dealing import DECK_SIZE, PILE, Dealing
from boardgen._tasks.decks.number_facts import adding_facts, table_facts
from boardgen._tasks.task import Task

#: A board may have this many fewer task squares than expected.
_DOUBTFUL = 3
LARGEST_SUM = 1_000_000
LARGEST_TABLE = 25

#: A question with its answer.
Sum = tuple[str, str]


def _spans(argument: str, *, tables: bool) -> list[range]:
    """`2,5-7` as ranges, or none if it cannot be dealt. For sums, `20` stands for `2-20`."""
    least, most = (1, LARGEST_TABLE) if tables else (2, LARGEST_SUM)
    parts = re.split("[,; ]+", re.sub(" ?[-–] ?", "-", " ".join(argument.split())).strip(",; "))
    spans = []
    for part in parts:
        if match := re.fullmatch("(?:([0-9]{1,9})-)?([0-9]{1,9})", part):
            high = int(match[2])
            low = int(match[1] or high) if tables else max(int(match[1] or 0), least)
            if least <= low <= high <= most:
                spans.append(range(low, high + 1))
    return [] if len(spans) < len(parts) or (len(spans) > 1 and not tables) else spans


def _sure_of_a_square(dealing: Dealing) -> int:
    return max(dealing.count - _DOUBTFUL, min(dealing.count, _DOUBTFUL))


def _as_tasks(pool: list[Sum], least: int, dealing: Dealing) -> list[Task]:
    """Sums that another deck has dealt, or that are in this one already, return only when no others are left."""
    sure = _sure_of_a_square(dealing)
    pool = sorted(dict.fromkeys(pool), key=lambda entry: entry[0] in dealing.dealt)
    pool[:sure] = dealing.random.sample(pool[:sure], len(pool[:sure]))
    size = max(least, min(len(pool), dealing.count + PILE))
    return [dealing.task(*pool[at % len(pool)]) for at in range(size)]


def deal_additions(dealing: Dealing, forms_of: Callable[[str, str, str], list[Sum]]) -> list[Task]:
    """`forms_of(a, b, total)` gives the ways to ask about one addition. They take turns."""
    spans = _spans(dealing.argument, tables=False)
    if not spans:
        given = shorten(dealing.argument)
        raise bad_option(
            "tasks", Message("dealing.bad_range", deck=dealing.name, given=given, most=LARGEST_SUM)
        )
    facts = adding_facts(
        spans[0], _sure_of_a_square(dealing), dealing.size + len(dealing.dealt), dealing.random
    )
    sums, spare = [], []
    for turn, pair in enumerate(facts):
        forms = forms_of(*(dealing.wording.number(value) for value in (*pair, sum(pair))))
        sums.append(forms.pop(turn % len(forms)))
        spare += forms
    return _as_tasks(sums + dealing.random.sample(spare, len(spare)), DECK_SIZE, dealing)


def deal_tables(dealing: Dealing, sum_of: Callable[[int, int], Sum], *, is_division: bool) -> list[Task]:
    """`sum_of(a, b)` asks about one fact of the times tables. In a division, `b` is the divisor."""
    spans = _spans(dealing.argument, tables=True)
    if not spans:
        given = shorten(dealing.argument)
        raise bad_option(
            "tasks", Message("dealing.bad_tables", deck=dealing.name, given=given, most=LARGEST_TABLE)
        )
    tables = sorted({table for span in spans for table in span})
    facts = table_facts(tables, _sure_of_a_square(dealing), dealing.seed, dealing.random, is_division)
    return _as_tasks([sum_of(a, b) for a, b in facts], max(DECK_SIZE, 10 * len(tables)), dealing)
