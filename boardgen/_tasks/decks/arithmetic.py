"""What the decks of sums share: reading `2,5-7`, and putting the most useful sums first."""

import re
from collections.abc import Callable

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Message
from boardgen._tasks.decks.dealing import DECK_SIZE, LEVELS, PILE, Dealing
from boardgen._tasks.decks.number_facts import (
    adding_facts,
    any_parts,
    product_difficulty,
    sum_difficulty,
    table_facts,
)
from boardgen._tasks.task import Task

#: A board may have this many fewer task squares than expected.
_DOUBTFUL = 3
LARGEST_SUM = 1_000_000
LARGEST_TABLE = 25
#: How many additions are drawn, to be sorted into levels.
_SAMPLE = 600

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


def named_tables(argument: str) -> list[int]:
    return sorted({table for span in _spans(argument, tables=True) for table in span})


def _table_end(dealing: Dealing) -> int:
    end = dealing.wording("decks.table_end")
    if end not in map(str, range(2, LARGEST_TABLE + 1)):
        raise bad_option(
            "lang", Message("deck_content.bad_table_end", given=shorten(end), most=LARGEST_TABLE)
        )
    return int(end)


def _sure_of_a_square(dealing: Dealing) -> int:
    return max(dealing.count - _DOUBTFUL, min(dealing.count, _DOUBTFUL))


def _as_tasks(pool: list[Sum], least: int, dealing: Dealing, prompt: str = "work_it_out") -> list[Task]:
    """Sums that another deck has dealt, or that are in this one already, return only when no others are left."""
    sure = _sure_of_a_square(dealing)
    pool = sorted(dict.fromkeys(pool), key=lambda entry: entry[0] in dealing.dealt)
    pool[:sure] = dealing.random.sample(pool[:sure], len(pool[:sure]))
    size = max(least, min(len(pool), dealing.count + PILE))
    return [dealing.task(*pool[at % len(pool)], prompt=prompt) for at in range(size)]


def deal_additions(
    dealing: Dealing, forms_of: Callable[[str, str, str], list[Sum]], prompt: str = "work_it_out"
) -> list[Task]:
    """`forms_of(a, b, total)` gives the ways to ask about one addition. They take turns."""
    spans = _spans(dealing.argument, tables=False)
    if not spans:
        given = shorten(dealing.argument)
        raise bad_option(
            "tasks", Message("dealing.bad_range", deck=dealing.name, given=given, most=LARGEST_SUM)
        )
    totals, wanted = spans[0], dealing.size + len(dealing.dealt)
    if dealing.level:
        drawn = list(any_parts(totals, dealing.random, max(_SAMPLE, LEVELS * wanted)))
        facts = dealing.at_level(drawn, lambda pair: sum_difficulty(pair, totals[-1]))[:wanted]
    else:
        facts = adding_facts(totals, _sure_of_a_square(dealing), wanted, dealing.random)
    sums, spare = [], []
    for turn, pair in enumerate(facts):
        forms = forms_of(*(dealing.wording.number(value) for value in (*pair, sum(pair))))
        sums.append(forms.pop(turn % len(forms)))
        spare += forms
    return _as_tasks(sums + dealing.random.sample(spare, len(spare)), DECK_SIZE, dealing, prompt)


def deal_tables(dealing: Dealing, sum_of: Callable[[int, int], Sum], *, is_division: bool) -> list[Task]:
    """`sum_of(a, b)` asks about one fact of the times tables. In a division, `b` is the divisor."""
    tables = named_tables(dealing.argument)
    if not tables:
        given = shorten(dealing.argument)
        raise bad_option(
            "tasks", Message("dealing.bad_tables", deck=dealing.name, given=given, most=LARGEST_TABLE)
        )
    sure = _sure_of_a_square(dealing)
    facts = table_facts(tables, _table_end(dealing), sure, dealing.seed, dealing.random, is_division)
    least = DECK_SIZE if dealing.level else max(DECK_SIZE, 10 * len(tables))
    return _as_tasks([sum_of(a, b) for a, b in dealing.at_level(facts, product_difficulty)], least, dealing)
