"""The coins of each currency, and a handful of them as a sheet names it: `coins 2€ 50c`."""

import re
from typing import NamedTuple

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message

MOST_COINS = 6
HUNDRED = 100


class Currency(NamedTuple):
    sign: str
    small_sign: str
    #: In hundredths, as every value here is.
    coins: tuple[int, ...]


CURRENCIES = {
    "eur": Currency("€", "c", (1, 2, 5, 10, 20, 50, 100, 200)),
    "pln": Currency("zł", "gr", (1, 2, 5, 10, 20, 50, 100, 200, 500)),
    "gbp": Currency("£", "p", (1, 2, 5, 10, 20, 50, 100, 200)),
}
#: Each way to type a unit, with its currency and its worth.
_UNITS = {
    **dict.fromkeys(("€", "eur", "e"), ("eur", HUNDRED)),
    **dict.fromkeys(("c", "ct", "snt"), ("eur", 1)),
    **dict.fromkeys(("zł", "zl", "pln"), ("pln", HUNDRED)),
    **dict.fromkeys(("£", "gbp"), ("gbp", HUNDRED)),
    "gr": ("pln", 1),
    "p": ("gbp", 1),
}
_COIN = re.compile(r"(?:([€£]) ?([0-9]+)|([0-9]+) ?([a-zł]+|[€£]))(?:, |[ +]+|$)")


def coin_face(currency: str, value: int) -> tuple[str, str]:
    """The number and the unit that a coin shows."""
    sign, small_sign, _ = CURRENCIES[currency]
    return (str(value), small_sign) if value < HUNDRED else (str(value // HUNDRED), sign)


class Coins(NamedTuple):
    currency: str
    values: tuple[int, ...]

    def __str__(self) -> str:
        faces = (coin_face(self.currency, value) for value in self.values)
        return " ".join(
            ("coins", *(unit + number if unit == "£" else number + unit for number, unit in faces))
        )


def parse_coins(listed: str, given: str) -> Coins:
    """`listed` is what follows the word `coins` in `given`, in lower case."""
    coins = []
    for before, first, second, after in _COIN.findall(listed):
        currency, worth = _UNITS.get(before or after, ("", 0))
        coins.append((currency, int(first or second) * worth))
    currency = coins[0][0] if coins else ""
    real = [(currency, value) for value in CURRENCIES[currency].coins] if currency else []
    if _COIN.sub("", listed) or not 1 <= len(coins) <= MOST_COINS or any(coin not in real for coin in coins):
        raise BoardgenError(Message("deck_content.bad_coins", given=shorten(given), most=MOST_COINS))
    return Coins(currency, tuple(value for _, value in coins))
