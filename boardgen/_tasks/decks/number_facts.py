"""Which number facts a deck deals, the most useful first."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

Pair = tuple[int, int]

_HARD = range(6, 10)
_HARD_SHARE = 0.4
#: How hard each table is. A larger one counts as its own number.
_EFFORT = {1: 1.5, 2: 1, 3: 3, 4: 3.5, 5: 2, 6: 5, 7: 6, 8: 6, 9: 5, 10: 1.5, 11: 4, 12: 7}


def product_difficulty(pair: Pair) -> float:
    return sum(_EFFORT.get(factor, factor) for factor in pair) + math.prod(pair) / 1000


def sum_difficulty(pair: Pair, most: int) -> float:
    """Crossing a ten or a hundred counts for more than the size of the numbers."""
    a, b = pair
    crossings = sum(a % 10**place + b % 10**place > 10**place for place in range(1, len(str(most))))
    return crossings + (a + b + min(pair)) / (1.5 * most)


def _taking_turns(pairs: Sequence[Pair], tables: Sequence[int]) -> list[Pair]:
    """In a fixed order, in any stretch of which each table has its share."""
    waiting, order, used = list(pairs), [], Counter[int]()
    totals = Counter(number for pair in pairs for number in set(pair))

    def served(pair: Pair) -> float:
        shares = [(used[number] + 0.5) / totals[number] for number in pair]
        return sum(shares) + sum(
            share for share, number in zip(shares, pair, strict=True) if number in tables
        )

    while waiting:
        order.append(min(waiting, key=served))
        waiting.remove(order[-1])
        used.update(set(order[-1]))
    return order


def _from(pairs: list[Pair], start: int) -> list[Pair]:
    start %= len(pairs) or 1
    return pairs[start:] + pairs[:start]


def table_facts(
    tables: Sequence[int], end: int, sure: int, seed: int, random: Random, is_division: bool
) -> list[Pair]:
    """Factors, or quotients with their divisors, with each table up to `end`. The first `sure` hold the hard facts.

    The next seed carries on where this one's share ends, so that groups meet every fact between them.
    """
    pairs = sorted({(min(a, b), max(a, b)) for a in tables for b in (*range(1, end + 1), *tables)})
    easy = [(a, b) for a, b in pairs if a == 1 or (10 in (a, b) and (10 not in tables or a == b))]
    hard = _taking_turns([(a, b) for a, b in pairs if a in _HARD and b in _HARD], tables)
    rest = _taking_turns([pair for pair in pairs if pair not in easy and pair not in hard], tables)
    share = min(len(hard), math.ceil(sure * _HARD_SHARE))
    hard, rest = _from(hard, seed * share), _from(rest, seed * (sure - share))
    others = [*rest[: sure - share], *hard[share:], *rest[sure - share :]]
    random.shuffle(easy)
    divisors, facts = Counter[int](), []
    for tier in ([*hard[:share], *others], sorted(easy, key=lambda pair: pair[0] == 1)):
        turned = []
        for pair in tier:
            ways = random.sample([pair, pair[::-1]], 2)
            if is_division:
                ways = sorted((way for way in ways if way[1] in tables), key=lambda way: divisors[way[1]])
            divisors[ways[0][1]] += 1
            facts.append(ways[0])
            turned += ways[1:]
        facts += turned
    return list(dict.fromkeys(facts))


def any_parts(totals: range, random: Random, most: int) -> Iterator[Pair]:
    """Different pairs that add up to one of `totals`, drawn by their rank so that none need be listed."""
    ranks = range(math.comb(totals[0] - 1, 2), math.comb(totals[-1], 2))
    for rank in random.sample(ranks, min(len(ranks), most)):
        total = (1 + math.isqrt(1 + 8 * rank)) // 2 + 1
        first = rank - math.comb(total - 1, 2) + 1
        yield first, total - first


def adding_facts(totals: range, sure: int, most: int, random: Random) -> list[Pair]:
    """The totals of the first `sure` are spread over the range. Adding 1 comes last."""
    span, spread = range(max(totals[0], 4, totals[-1] // 4), totals[-1] + 1), dict[Pair, None]()
    for step in range(sure if span else 0):
        total = span[-1 - int((step + random.random() * bool(step)) * len(span) / sure)]
        firsts = random.sample(range(2, total - 1), min(total - 3, 8))
        spread[
            min(((a, total - a) for a in firsts), key=lambda pair: (pair in spread, pair[::-1] in spread))
        ] = None
    spare = sorted(any_parts(totals, random, 3 * most), key=lambda pair: 1 in pair)
    return list(dict.fromkeys((*spread, *spare)))[:most]
