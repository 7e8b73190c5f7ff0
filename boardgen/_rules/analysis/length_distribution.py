"""How long games last, as a distribution."""

import math
from dataclasses import dataclass
from itertools import count

import numpy as np

_MOST_BARS = 60
_SHARE_CHARTED = 0.995


@dataclass(frozen=True)
class Bars:
    """A histogram: `shares[i]` of games last more than `i * width` and at most `(i + 1) * width`."""

    width: float
    shares: tuple[float, ...]
    #: The share of games that outlast the last bar.
    beyond: float


@dataclass(frozen=True, eq=False)
class Lengths:
    """Lengths in rising order, each with its chance."""

    values: np.ndarray
    chances: np.ndarray

    @classmethod
    def of(cls, values: np.ndarray, chances: np.ndarray) -> "Lengths":
        order = np.argsort(values, axis=None, kind="stable")
        return cls(values.take(order), chances.take(order))

    @property
    def mean(self) -> float:
        return float((self.values * self.chances).sum())

    @property
    def deviation(self) -> float:
        return math.sqrt(((self.values - self.mean) ** 2 * self.chances).sum())

    def quantile(self, share: float) -> float:
        """The first length by which that share of games is over."""
        index = np.searchsorted(self.chances.cumsum(), share - 1e-10)
        return float(self.values[min(int(index), len(self.values) - 1)])

    def bars(self, step: float) -> Bars:
        """Bars of a round width that holds a whole number of steps, so that none is favoured."""
        longest = max(self.quantile(_SHARE_CHARTED), step)
        widths = (digit * 10.0**power for power in count() for digit in (1, 2, 5))
        width = next(step * steps for steps in widths if longest <= step * steps * _MOST_BARS)
        bars = math.ceil(longest / width - 1e-9)
        index = np.clip(np.ceil(self.values / width - 1e-9) - 1, 0, bars).astype(np.intp)
        shares = np.bincount(index, self.chances, bars + 1).tolist()
        return Bars(width, tuple(shares[:bars]), shares[bars])
