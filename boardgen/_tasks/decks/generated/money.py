"""Coins to add up."""

from itertools import combinations_with_replacement

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._drawing.pictures.coins import CURRENCIES, HUNDRED, Coins
from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.decks.deck_words import OR_ELSE
from boardgen._tasks.task import Task

USUAL = ""
#: For each level, the totals and the numbers of coins. Five coins would be too small in a square.
_LEVELS = ((range(2, 21), (2, 3, 4)), (range(21, 100), (2, 3)), (range(101, 1001), (3, 4)))


def _written(total: int, currency: str, wording: Wording) -> str:
    """Less than one whole is right either way: `70p / £0.70`."""
    sign, small_sign, _ = CURRENCIES[currency]
    number = wording.number(total / HUNDRED, 2 if total % HUNDRED else 0)
    amount = f"{number} {sign}" if sign.isalpha() else wording("decks.money.amount", number=number, sign=sign)
    if total >= HUNDRED:
        return amount
    small = {"eur": wording("decks.money.cents", number=total), "gbp": f"{total}{small_sign}"}
    return small.get(currency, f"{total} {small_sign}") + OR_ELSE + amount


def deal(dealing: Dealing) -> list[Task]:
    currency = dealing.argument or dealing.wording("decks.money.currency")
    if currency not in CURRENCIES:
        choices = Listed((f"money:{code}" for code in CURRENCIES), "or")
        fault = Message("deck_content.bad_currency", given=shorten(currency), choices=choices)
        raise bad_option("tasks" if dealing.argument else "lang", fault)
    largest_first = CURRENCIES[currency].coins[::-1]
    levels = [
        [
            values
            for count in counts
            for values in combinations_with_replacement(largest_first, count)
            if sum(values) in totals
        ]
        for totals, counts in _LEVELS
    ]
    return dealing.picture_tasks(
        (Coins(currency, values), _written(sum(values), currency, dealing.wording))
        for values in dealing.from_levels(levels)
    )
