"""Finds the shapes that designed boards are made of: `python -m scripts.jump_shapes`.

Every number's home is the same corner of its square, so a shape that slips between the numbers in one place does
so anywhere. Such shapes are rare and slow to find, which is why they are found once and kept in a file.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import islice, product

import numpy as np

from boardgen._board.lines import LadderLine, Line, SnakeLine
from boardgen._board.proportions import (
    ARC_RADII,
    HEAD_RADIUS,
    LADDER_WIDTH,
    LEAST_SWEEP,
    MOST_SWEEP,
    NUMBER_GAP,
    PLAIN_ENTRY,
    PLAIN_INSET,
    SHORTEST_SNAKE,
    SNAKE_HALF_WIDTH,
    TAIL_ARC,
    TONGUE_REACH,
)
from boardgen._design.layout.envelope import envelope
from boardgen._design.layout.jump_shapes import BOOK
from boardgen._design.layout.number_spots import ALL_TAKEN, shift_for, spot_box, spots_taken

MOST_ROWS, MOST_ACROSS = 9, 4
#: Shapes kept for each way, by the digits of the numbers that they avoid.
KEPT = {2: 4, 3: 2}
SNAKES_GROWN = 3000
SHORTEST_LADDER = 1.15


def near_a_number(points: np.ndarray, radius: float, digits: int) -> np.ndarray:
    left, bottom, right, top = spot_box(digits, 0)
    across = abs((points.real - (left + right) / 2 + 0.5) % 1 - 0.5) - (right - left) / 2
    up = abs((points.imag - (bottom + top) / 2 + 0.5) % 1 - 0.5) - (top - bottom) / 2
    return np.hypot(np.maximum(across, 0), np.maximum(up, 0)) < radius + NUMBER_GAP + 0.003


def inset_in(points: np.ndarray, cell: complex) -> np.ndarray:
    off = points - cell - (0.5 + 0.5j)
    return 0.5 - np.maximum(abs(off.real), abs(off.imag))


def ends_plainly(line: Line, target: complex) -> bool:
    (first, after, before, last), _ = line.at(
        np.array([0, PLAIN_ENTRY, line.length - PLAIN_ENTRY, line.length])
    )
    insets = (*inset_in(np.array([first, after]), 0), *inset_in(np.array([last, before]), target))
    return min(insets[0], insets[2]) >= PLAIN_INSET - 1e-9 and min(insets) >= 0


def moved_numbers(line: Line, digits: int) -> float:
    masks = [
        mask >> shift_for(10 ** (digits - 1)) & ALL_TAKEN for mask in spots_taken(envelope(line)).values()
    ]
    return np.inf if ALL_TAKEN in masks else sum(mask & 1 for mask in masks)


def ladders(target: complex, digits: int, random: np.random.Generator) -> Iterator[tuple[float, Line]]:
    """Every pair of ends on a fine grid, the most promising first."""
    steps = np.linspace(PLAIN_INSET, 1 - PLAIN_INSET, 9)
    ends = (steps[:, None] + 1j * steps).ravel()
    feet, tops = (each.ravel() for each in np.meshgrid(ends, ends + target))
    points = feet[:, None] + (tops - feet)[:, None] * np.linspace(0, 1, int(abs(target) * 8) + 8)
    near = near_a_number(points, LADDER_WIDTH / 2 + 0.007, digits)
    touches = near[:, 0] + (near[:, 1:] & ~near[:, :-1]).sum(1)
    ugliness = 1 - inset_in(feet, 0) - inset_in(tops, target) + random.uniform(0, 0.1, len(feet))
    for index in np.argsort(touches * 10 + ugliness, kind="stable"):
        line = LadderLine(complex(feet[index].round(3)), complex(tops[index].round(3)))
        if line.length >= SHORTEST_LADDER:
            yield ugliness[index], line


def _arcs(at: np.ndarray, heading: np.ndarray, radius: np.ndarray, sweep: np.ndarray) -> np.ndarray:
    """Twelve points along each."""
    signed = (radius * np.sign(sweep))[:, None]
    headings = np.radians(heading[:, None] + sweep[:, None] * np.linspace(0, 1, 13))
    offsets = -1j * signed * np.exp(1j * headings)
    return at[:, None] + (offsets - offsets[:, :1])[:, 1:]


def _ugliness(line: SnakeLine) -> float:
    """A snake looks alive when it swings evenly, and well to both sides of a straight course."""
    points, _ = line.at(np.linspace(0, line.length, 40))
    aside = ((points - line.start) / (line.end - line.start) * abs(line.end - line.start)).imag
    sweeps = np.abs([sweep for _, sweep in line.bends[:-1]])
    lengths = np.array([arc.length for arc in line.arcs[:-1]])
    return (
        abs(aside.mean()) * 2
        + abs(sweeps.mean() - 92) / 40
        + lengths.std() / lengths.mean()
        + abs(aside).max() / 2
    )


def _grown(target: complex, digits: int, random: np.random.Generator, spare: int) -> list[SnakeLine]:
    """Grown an arc at a time towards the tail's square. Those that touch over `spare` numbers die out."""
    count = SNAKES_GROWN
    heads = (random.uniform(0.3, 0.7, 8 * count) + 1j * random.uniform(0.3, 0.7, 8 * count)).round(3)
    heads = heads[near_a_number(heads, HEAD_RADIUS, digits) <= spare][:count]
    aims = target + random.uniform(0.3, 0.8, count) + 1j * random.uniform(0.2, 0.6, count)
    side = random.choice((-1, 1), count)
    heading = (np.angle(aims - heads, deg=True) - side * random.uniform(-10, 70, count)).round()
    tongues = heads - np.exp(1j * np.radians(heading)) * (TONGUE_REACH - 0.05)
    touches = 1 * (near_a_number(tongues, 0.08, digits) | near_a_number(heads, HEAD_RADIUS, digits))
    alive = touches <= spare
    first, at, bends, found = heading, heads, np.zeros((count, 0, 2)), []
    while alive.any() and bends.shape[1] < 20:
        parents = random.choice(np.flatnonzero(alive), count)
        heads, aims, side, heading, first, at, bends, touches = (
            each[parents] for each in (heads, aims, side, heading, first, at, bends, touches)
        )
        radius = random.choice(ARC_RADII, count, p=(0.5, 0.35, 0.15))
        sweep = side * random.integers(int(LEAST_SWEEP), int(MOST_SWEEP) - 10, count)
        points = _arcs(at, heading, radius, sweep)
        at, heading, side = points[:, -1], heading + sweep, -side
        bends = np.concatenate([bends, np.stack([radius, sweep], 1)[:, None]], 1)
        course = (points - heads[:, None]) / (aims - heads)[:, None]
        swing = abs(np.angle(np.exp(1j * np.radians(heading)) / (aims - heads), deg=True))
        touches = touches + near_a_number(points, SNAKE_HALF_WIDTH, digits).any(1)
        alive = (touches <= spare) & (swing < 85) & (course[:, -1].real < 1)
        alive &= abs(course.imag).max(1) * abs(aims - heads) < min(0.7, 0.45 + 0.05 * abs(target))
        tail = _arcs(at, heading, np.full(count, TAIL_ARC[0]), side * TAIL_ARC[1])
        done = (
            alive
            & (inset_in(tail[:, -1], target) >= PLAIN_INSET)
            & (abs(tail[:, -1] - heads) >= SHORTEST_SNAKE)
        )
        for index in np.flatnonzero(done & (bends.shape[1] > 1))[:40]:
            own = (*map(tuple, bends[index].tolist()), (TAIL_ARC[0], float(side[index] * TAIL_ARC[1])))
            found.append(SnakeLine(complex(heads[index]), float(first[index]) + 0.0, own))
    return found


def snakes(target: complex, digits: int, random: np.random.Generator) -> Iterator[tuple[float, Line]]:
    for spare in (0, 0, 1):
        found = ((_ugliness(line), line) for line in _grown(target, digits, random, spare))
        yield from sorted(found, key=lambda each: each[0])[:25]


def _is_new(line: Line, kept: Sequence[Line]) -> bool:
    def points(each: Line) -> np.ndarray:
        return each.at(np.linspace(0, each.length, 20))[0]

    return all(abs(points(line) - points(other)).mean() > 0.1 for other in kept)


def best_shapes(kind: str, across: int, up: int) -> list[Line]:
    target, kept = complex(across, up), list[Line]()
    for digits, most in KEPT.items():
        random = np.random.default_rng([across + 100, up + 100, digits])
        found = (ladders if kind == "ladder" else snakes)(target, digits, random)
        plain = (each for each in found if ends_plainly(each[1], target))
        tried = ((moved_numbers(line, digits), ugly, line) for ugly, line in islice(plain, 500))
        scored = list(islice((each for each in tried if each[0] < np.inf), 75))
        wanted = len(kept) + most
        for _, _, line in sorted(scored, key=lambda each: each[:2]):
            if len(kept) < wanted and _is_new(line, kept):
                kept.append(line)
    return kept


def _written(line: Line) -> list[float]:
    start = [line.start.real, line.start.imag]
    if isinstance(line, LadderLine):
        return [*start, line.end.real, line.end.imag]
    return [
        *start,
        int(line.heading),
        *(part for radius, sweep in line.bends for part in (radius, int(sweep))),
    ]


if __name__ == "__main__":
    rows = []
    ups, acrosses = range(-MOST_ROWS, MOST_ROWS + 1), range(-MOST_ACROSS, MOST_ACROSS + 1)
    for kind, up, across in product(("ladder", "snake"), ups, acrosses):
        if up and abs(across) <= abs(up) + 1 and (lines := best_shapes(kind, across, up)):
            moved = min(moved_numbers(line, 2) for line in lines)
            entry = [kind, across, up, moved, list(map(_written, lines))]
            rows.append(json.dumps(entry, separators=(",", ":")))
    BOOK.write_text("[\n" + ",\n".join(rows) + "\n]\n")
    print(f"{len(rows)} ways are in {BOOK.name}.")
