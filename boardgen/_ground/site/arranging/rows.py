"""Games in centred rows, with their near edges in line: the arrangement that a designer would try first."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from boardgen._drawing.box import Box
from boardgen._ground.site.arranging.stance import Stance

#: More than games need between them, where there is room for it.
ELBOW_ROOM = 500.0
_MOST_ROWS = 4
#: A group looks best when it is this much wider than deep.
_WIDER = 1.5
#: A short row is spread towards the width of the longest, by at most this much at each gap.
_MOST_SPREAD = 1000.0


def _up(length: float) -> float:
    """To whole centimetres, which are kinder to a tape."""
    return math.ceil(round(length, 3) / 10) * 10.0


def _split(stances: Sequence[Stance], count: int) -> list[list[int]]:
    """From front to back: rows of like width, each of games of like depth, with the deepest at the back."""
    order = sorted(range(len(stances)), key=lambda game: round(stances[game].box.height))
    widths = [stances[game].reach.width + stances[game].apart for game in order]
    spans = min(
        (list(pairwise([0, *cuts, len(order)])) for cuts in combinations(range(1, len(order)), count - 1)),
        key=lambda spans: round(sum(sum(widths[first:end]) ** 2 for first, end in spans)),
    )
    return [sorted(order[first:end]) for first, end in spans]


def _along(row: Sequence[Stance], extra: float) -> tuple[list[float], float]:
    """The origins from the row's left end, and its width."""
    places = [_up(-row[0].reach.left)]
    for before, after in pairwise(row):
        gap = max(before.apart, after.apart) + extra
        step = max(before.box.right + gap - after.box.left, before.reach.right + extra - after.reach.left)
        places.append(places[-1] + _up(step))
    return places, places[-1] + row[-1].reach.right


def _laid(stances: Sequence[Stance], rows: list[list[int]], extra: float) -> list[complex]:
    widest = max(_along([stances[game] for game in row], extra)[1] for row in rows)
    origins: dict[int, complex] = {}
    for row in rows:
        own = [stances[game] for game in row]
        spread = min((widest - _along(own, extra)[1]) / max(len(row) - 1, 1), _MOST_SPREAD) // 10 * 10
        places, width = _along(own, extra + spread)
        near = max(
            (
                origin.imag
                + max(
                    stances[before].box.top + max(stances[before].apart, each.apart),
                    stances[before].reach.top + each.box.bottom - each.reach.bottom,
                )
                + extra
                for before, origin in origins.items()
                for each in own
            ),
            default=0.0,
        )
        for game, place in zip(row, places, strict=True):
            origins[game] = complex(place + _up((widest - width) / 2), _up(near - stances[game].box.bottom))
    return [origins[game] for game in range(len(stances))]


def extent(stances: Sequence[Stance], origins: Sequence[complex]) -> Box:
    """With the queues."""
    boxes = [each.reach.moved(at.real, at.imag) for each, at in zip(stances, origins, strict=True)]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


def in_rows(stances: Sequence[Stance], extra: float) -> Iterator[tuple[float, list[complex]]]:
    """Ways to lay them out, each with how far it sprawls."""
    for count in range(1, min(len(stances), _MOST_ROWS) + 1):
        rows = _split(stances, count)
        # The other orders may pass an obstacle that the first meets.
        orders = [rows, [row[::-1] for row in rows], rows[::-1], [row[1:] + row[:1] for row in rows]]
        for rank, order in enumerate(orders):
            if order not in orders[:rank]:
                box = extent(stances, origins := _laid(stances, order, extra))
                yield (box.width + _WIDER * box.height) * (1 + rank / 100), origins
