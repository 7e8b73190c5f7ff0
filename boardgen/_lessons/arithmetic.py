"""Sums with their answers, in each country's school notation."""

import math
import re
from collections.abc import Iterator
from random import Random

from boardgen._base.errors import bad_option, shorten
from boardgen._base.messages import Message
from boardgen._base.wording import Wording
from boardgen._drawing.fonts import BOX

DECK_SIZE = 30
LARGEST_SUM = 1_000_000
LARGEST_TABLE = 25
#: Each deck's example, which is also what its bare name means.
USUAL = {"add": "20", "subtract": "20", "times": "2,5,10", "divide": "2-5", "missing": "20"}
_TABLES = ("times", "divide")

Sum = tuple[str, str]


def _spans(name: str, argument: str) -> list[range]:
    """`2,5-7` as ranges, or none if it cannot be dealt. For sums, `20` stands for `2-20`."""
    tables = name in _TABLES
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


def can_deal(name: str, argument: str) -> bool:
    return name in USUAL and bool(_spans(name, argument))


def _parts(totals: range, random: Random, most: int) -> Iterator[tuple[int, int]]:
    """Different pairs that add up to one of `totals`, drawn by their rank so that none need be listed."""
    ranks = range(math.comb(totals[0] - 1, 2), math.comb(totals[-1], 2))
    for rank in random.sample(ranks, min(len(ranks), most)):
        total = (1 + math.isqrt(1 + 8 * rank)) // 2 + 1
        first = rank - math.comb(total - 1, 2) + 1
        yield first, total - first


def _adding(name: str, totals: range, wording: Wording, random: Random, most: int) -> list[Sum]:
    sums, spare = [], []
    for pair in _parts(totals, random, most):
        a, b, total = (wording.number(value) for value in (*pair, sum(pair)))
        forms = {
            "add": [(f"{a} + {b}", total)],
            "subtract": [(f"{total} − {a}", b)],
            "missing": [
                (f"{a} + {BOX} = {total}", b),
                (f"{BOX} + {b} = {total}", a),
                (f"{total} − {BOX} = {b}", a),
                (f"{BOX} − {a} = {b}", total),
            ],
        }[name]
        random.shuffle(forms)
        sums += forms[:1]
        spare += forms[1:]
    return sums + spare


def _multiplying(name: str, tables: list[int], wording: Wording, random: Random) -> list[Sum]:
    """Every fact of the tables comes first; the same facts turned round only fill a short deck."""
    facts = [(factor, table) for table in tables for factor in range(1, 11)]
    random.shuffle(facts)
    if name == "divide":
        return [(f"{a * b} {wording('decks.divide_sign')} {b}", str(a)) for a, b in facts]
    facts += [(b, a) for a, b in facts]
    return [(f"{a} {wording('decks.times_sign')} {b}", str(a * b)) for a, b in facts]


def deal_sums(
    name: str, argument: str, wording: Wording, random: Random, dealt: set[str]
) -> tuple[str, list[Sum]]:
    """A deck's title and sums. Those in `dealt`, or in the deck already, return only when no others are left."""
    spans = _spans(name, argument or USUAL[name])
    if not spans:
        if name in _TABLES:
            fault = Message("dealing.bad_tables", deck=name, given=shorten(argument), most=LARGEST_TABLE)
        else:
            fault = Message("dealing.bad_range", deck=name, given=shorten(argument), most=LARGEST_SUM)
        raise bad_option("tasks", fault)
    if name in _TABLES:
        tables = sorted({table for span in spans for table in span})
        pool, size = _multiplying(name, tables, wording, random), max(DECK_SIZE, 10 * len(tables))
        unbroken = len(tables) > 2 and tables[-1] - tables[0] == len(tables) - 1
        numbers = f"{tables[0]}–{tables[-1]}" if unbroken else ", ".join(map(str, tables))
    else:
        pool, size = _adding(name, spans[0], wording, random, DECK_SIZE + len(dealt)), DECK_SIZE
        numbers = wording.number(spans[0][-1])
    pool = sorted(dict.fromkeys(pool), key=lambda entry: entry[0] in dealt)
    return wording(f"decks.{name}.title", numbers=numbers), [pool[at % len(pool)] for at in range(size)]
