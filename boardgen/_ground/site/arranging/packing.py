"""Putting games down one by one, and taking them up again where another is left with no place."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import numpy as np
from shapely import Geometry

from boardgen._ground.site.arranging.claim import as_points
from boardgen._ground.site.arranging.floor import Floor, Put, Way

#: The places to try for a game, best first, from its regions and the games that are down.
Moves = Callable[[list[tuple[Way, Geometry]], list[Put]], Iterable[Put]]
_CORNERS = (1 + 1j, -1 + 1j, 1 - 1j, -1 - 1j)


class Search:
    """One step puts one game down. `blame` counts how often each game was left with no place."""

    def __init__(self, floor: Floor) -> None:
        self.floor, self.steps, self.blame = floor, 0, Counter[int]()

    def run(self, order: Sequence[int], moves: Moves, steps: int, extra: float = 0.0) -> list[Put] | None:
        floor, last = self.floor, self.steps + steps

        def extend(regions: np.ndarray, puts: list[Put]) -> list[Put] | None:
            if not (rest := order[len(puts) :]):
                return puts
            if (stranded := floor.stranded(regions, rest)) is not None:
                self.blame[stranded] += 1
                return None
            for put in moves(floor.choices(regions, rest[0]), floor.pinned + puts):
                if self.steps >= last:
                    break
                self.steps += 1
                if found := extend(floor.without(regions, put, rest[1:], extra), [*puts, put]):
                    return found
            return None

        regions = floor.regions
        for put in floor.pinned if extra else ():
            regions = floor.without(regions, put, order, extra)
        return extend(regions, [])


def sizes(floor: Floor) -> dict[int, float]:
    """The ground that each game takes from the others."""
    boxes = {way.game: way.stance.reach.inset(-way.stance.apart / 2) for way in floor.ways}
    return {game: box.width * box.height for game, box in boxes.items()}


def cornered(way: Way, region: Geometry, pull: complex) -> tuple[float, Put]:
    """As far against `pull` as it goes, with how far it still reaches."""
    points, box = as_points(region), way.stance.box
    far = complex(box.right if pull.real > 0 else box.left, box.top if pull.imag > 0 else box.bottom)
    reach = ((points + far) * pull.conjugate()).real.round(2)
    return float(reach.min()), Put(way, complex(points[reach.argmin()]))


def _tight_moves(
    pull: complex, chance: random.Random, choices: list[tuple[Way, Geometry]], _: list[Put]
) -> list[Put]:
    """Into a corner. Turns that reach about as far take turns at being first."""
    ranked = [cornered(way, region, pull) for way, region in choices]
    ranked.sort(key=lambda each: each[0] + 1500 * chance.random())
    return [put for _, put in ranked[:3]]


def pack(floor: Floor, steps: int) -> list[Put] | int:
    """Any places that fit, or else the game that most often had none. The same floor gives the same answer.

    Short searches from each corner find more than one long one, which never gets back to its first choices.
    """
    if (stranded := floor.stranded(floor.regions, floor.games)) is not None:
        return stranded
    search, size, chance, attempt = Search(floor), sizes(floor), random.Random(0), 0
    while search.steps < steps:
        worst = max(search.blame.values(), default=1)
        urgency = {
            game: size[game] * (1 + search.blame[game] / worst) * (1 + chance.random() * min(attempt / 3, 2))
            for game in floor.games
        }
        corner, lean = _CORNERS[attempt // 2 % 4], chance.uniform(0.02, 0.5)
        pull = (
            complex(corner.real, corner.imag * lean)
            if attempt % 2
            else complex(corner.real * lean, corner.imag)
        )
        order = sorted(floor.games, key=lambda game: -urgency[game])
        if (found := search.run(order, partial(_tight_moves, pull, chance), len(order) + 3)) is not None:
            return found
        attempt += 1
    return max(floor.games, key=lambda game: (search.blame[game], size[game]))
