"""Sums with their answers, in each country's school notation."""

import re
from random import Random

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._drawing.text.fonts import BOX
from boardgen._tasks.decks.number_facts import Pair, adding_facts, table_facts

DECK_SIZE = 30
#: A board may have this many fewer task squares than expected, and a pile this many more cards.
_DOUBTFUL, PILE = 3, 16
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


def _adding(name: str, facts: list[Pair], wording: Wording, random: Random) -> list[Sum]:
    sums, spare = [], []
    for turn, pair in enumerate(facts):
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
        sums.append(forms.pop(turn % len(forms)))
        spare += forms
    return sums + random.sample(spare, len(spare))


def _multiplying(name: str, facts: list[Pair], wording: Wording) -> list[Sum]:
    if name == "divide":
        return [(f"{a * b} {wording('decks.divide_sign')} {b}", str(a)) for a, b in facts]
    return [(f"{a} {wording('decks.times_sign')} {b}", str(a * b)) for a, b in facts]


def deal_sums(
    name: str, argument: str, wording: Wording, random: Random, dealt: set[str], count: int, seed: int
) -> list[Sum]:
    """Sums that are in `dealt`, or in the deck already, return only when no others are left."""
    spans = _spans(name, argument or USUAL[name])
    if not spans:
        if name in _TABLES:
            fault = Message("dealing.bad_tables", deck=name, given=shorten(argument), most=LARGEST_TABLE)
        else:
            fault = Message("dealing.bad_range", deck=name, given=shorten(argument), most=LARGEST_SUM)
        raise bad_option("tasks", fault)
    sure = max(count - _DOUBTFUL, min(count, _DOUBTFUL))
    if name in _TABLES:
        tables = sorted({table for span in spans for table in span})
        pool = _multiplying(name, table_facts(tables, sure, seed, random, name == "divide"), wording)
        size = max(DECK_SIZE, 10 * len(tables))
    else:
        facts = adding_facts(spans[0], sure, max(DECK_SIZE, count + PILE) + len(dealt), random)
        pool, size = _adding(name, facts, wording, random), DECK_SIZE
    pool = sorted(dict.fromkeys(pool), key=lambda entry: entry[0] in dealt)
    pool[:sure] = random.sample(pool[:sure], len(pool[:sure]))
    size = max(size, min(len(pool), count + PILE))
    return [pool[at % len(pool)] for at in range(size)]
