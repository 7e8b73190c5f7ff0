"""Exact sums of money."""

import math
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import accumulate, pairwise

from boardgen._common.wording import Wording


def cents(amount: Decimal | float) -> Decimal:
    return Decimal(str(amount)).quantize(Decimal("0.01"), ROUND_HALF_UP)


def money(amount: Decimal, currency: str, words: Wording) -> str:
    """As the language writes it. A sign such as € hugs the number in English; a code such as EUR does not."""
    pattern = "quote.money_code" if currency[-1].isalpha() else "quote.money_sign"
    return words(pattern, amount=words.number(amount, 2, grouped_from=1000), currency=currency)


def shared_out(amount: Decimal, weights: Sequence[Decimal | Fraction]) -> list[Decimal]:
    """Whole cents that add up to `amount`. The running total is what is rounded, which a worksheet can follow."""
    running = (
        list(accumulate(Fraction(each) for each in weights)) if any(weights) else range(1, len(weights) + 1)
    )
    edges = [math.floor(Fraction(amount) * 100 * each / running[-1] + Fraction(1, 2)) for each in running]
    return [Decimal(high - low).scaleb(-2) for low, high in pairwise([0, *edges])]
