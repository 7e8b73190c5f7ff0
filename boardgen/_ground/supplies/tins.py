"""Which tins to buy."""

import math
from collections import Counter
from collections.abc import Sequence

#: One tin fewer is worth this share of the need, or of the largest tin if that is less, in paint left over.
TIN_WORTH = 1 / 8
#: All but this many of the largest tins are taken without a search.
_SEARCHED = 12


def _best_packs(need: int, sizes: Sequence[int]) -> list[int]:
    """Bit n of `totals[count]` tells whether that many tins can hold exactly n."""
    worth = min(need, max(sizes)) * TIN_WORTH
    totals, short, best = [1], (1 << need) - 1, (math.inf, 0, 0)
    while totals[-1] & short and need + worth * len(totals) < best[0]:
        reached = 0
        for size in sizes:
            reached |= (totals[-1] & short) << size
        if enough := reached >> need:
            total = need + (enough & -enough).bit_length() - 1
            best = min(best, (total + worth * len(totals), len(totals), total))
        totals.append(reached)
    _, count, total = best
    packs = []
    for before in reversed(totals[:count]):
        packs.append(max(size for size in sizes if size <= total and before >> (total - size) & 1))
        total -= packs[-1]
    return packs


def packs_for(needed: float, sizes: Sequence[float]) -> dict[float, int]:
    """By size, largest first: how many to buy. They cover the need, with few tins and little left over."""
    by_thousandths = {math.floor(size * 1000 + 1e-6): size for size in sizes}
    need, largest = math.ceil(needed * 1000 - 1e-6), max(by_thousandths)
    bulk = max(0, need // largest - _SEARCHED)
    packs = Counter({largest: bulk}) + Counter(_best_packs(need - bulk * largest, list(by_thousandths)))
    return {by_thousandths[size]: packs[size] for size in sorted(packs, reverse=True)}
