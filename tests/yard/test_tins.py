import itertools
import math
import random

import pytest

from boardgen._ground.supplies.tins import TIN_WORTH, packs_for

SIZES = (0.25, 0.5, 0.75, 0.946, 1, 2.5, 2.7, 3.785, 5, 10, 20)


def held(packs):
    return sum(size * count for size, count in packs.items())


@pytest.mark.parametrize(
    ("needed", "sizes", "packs"),
    [
        (3.3, (0.5, 5), {5: 1}),
        (2.89, (0.5, 2.5), {2.5: 1, 0.5: 1}),
        (1.2, (1, 5), {1: 2}),
        (6, (3, 5), {3: 2}),
        (0.1 + 0.2, (0.3,), {0.3: 1}),
        (0.0001, (1, 5), {1: 1}),
        (0, (1, 5), {}),
        (20_000.01, (0.05, 10), {10: 2000, 0.05: 1}),
    ],
)
def test_tins_are_those_that_a_buyer_would_take(needed, sizes, packs):
    assert packs_for(needed, sizes) == packs


def test_no_choice_of_a_plain_search_is_better():
    dice = random.Random(1)
    for _ in range(300):
        sizes = dice.sample(SIZES, dice.randint(1, 3))
        needed = round(dice.uniform(0.01, min(40 * min(sizes), 12 * max(sizes))), 3)
        worth = min(needed, max(sizes)) * TIN_WORTH
        counts = itertools.product(*(range(math.ceil(needed / size) + 1) for size in sizes))
        choices = (dict(zip(sizes, each, strict=True)) for each in counts)
        best = min(held(each) + worth * sum(each.values()) for each in choices if held(each) > needed - 1e-9)
        packs = packs_for(needed, sizes)
        assert held(packs) + worth * sum(packs.values()) == pytest.approx(best), (needed, sizes)


def test_tins_cover_any_need_and_none_is_spare():
    dice = random.Random(2)
    for _ in range(500):
        sizes, needed = dice.sample(SIZES, dice.randint(1, 10)), 10 ** dice.uniform(-2, 3.5)
        packs = packs_for(needed, sizes)
        assert held(packs) - min(packs) < needed <= held(packs) + 1e-9, (needed, sizes)
