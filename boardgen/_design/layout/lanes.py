"""Ways for a lesson's jumps along the lines between squares, so that the squares are left to the tasks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, product

from boardgen._board.board import Jump, Lane
from boardgen._board.track import Cell, Track

_TURN, _AT_THE_NUMBER, _ON_THE_EDGE = 0.6, 0.9, 20
_MOST_LANES, _MOST_STEPS = 40, 20_000


def corners(cell: Cell) -> list[Cell]:
    return [(cell[0] + across, cell[1] + up) for across, up in product((1, 0), (0, 1))]


def _joined(*points: Cell) -> Lane:
    lane = [points[0]]
    for x, y in points[1:]:
        while (at := lane[-1]) != (x, y):
            lane.append((at[0] + (x > at[0]) - (x < at[0]), at[1] + (y > at[1]) - (y < at[1])))
    return tuple(lane)


def _between(first: Cell, last: Cell) -> Iterator[Lane]:
    """The lanes between two corners that have two turns at most."""
    for y in range(min(first[1], last[1]), max(first[1], last[1]) + 1):
        yield _joined(first, (first[0], y), (last[0], y), last)
    for x in range(min(first[0], last[0]) + 1, max(first[0], last[0])):
        yield _joined(first, (x, first[1]), (x, last[1]), last)


@lru_cache(maxsize=4096)
def cells_beside(lane: Lane) -> frozenset[Cell]:
    """Those that have a whole side on the lane."""
    cells = set()
    for (x, y), (next_x, _) in map(sorted, pairwise(lane)):
        cells |= {(x, y), (x - 1, y) if x == next_x else (x, y - 1)}
    return frozenset(cells)


@lru_cache(maxsize=16)
def inner_corners(track: Track) -> frozenset[Cell]:
    """Those with a square or open ground on every side."""
    cells = track.square_at.keys() | track.open_ground
    return frozenset((x, y) for x, y in cells if {(x - 1, y), (x, y - 1), (x - 1, y - 1)} <= cells)


@lru_cache(maxsize=4096)
def lanes_for(track: Track, start: int, end: int) -> tuple[Lane, ...]:
    """The possible lanes, best first. Those on the board's edge come last, and serve only a board from a file."""
    ends, inner = (track.cell(start), track.cell(end)), inner_corners(track)

    def facing(cell: Cell, other: Cell) -> list[Cell]:
        return [
            at for at in corners(cell) if cell[1] == other[1] or (at[1] > cell[1]) == (other[1] > cell[1])
        ]

    def cost(lane: Lane) -> float:
        steps = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(lane)]
        at_numbers = sum(
            at == (cell[0], cell[1] + 1) for at, cell in zip((lane[0], lane[-1]), ends, strict=True)
        )
        # A bend just inside either end would make a hook of it.
        hooks = sum(step[1] == 0 for step in steps[:1] + steps[-1:])
        turns = sum(before != after for before, after in pairwise(steps)) + 1.5 * hooks
        outer = sum(at not in inner for at in lane)
        return len(lane) + _TURN * turns + _AT_THE_NUMBER * at_numbers + _ON_THE_EDGE * outer

    pairs = product(facing(*ends), facing(*ends[::-1]))
    return tuple(
        sorted(dict.fromkeys(lane for pair in pairs for lane in _between(*pair)), key=cost)[:_MOST_LANES]
    )


def _still_fits(track: Track, jump: Jump, lane: Lane) -> bool:
    if (
        not lane
        or lane[0] not in corners(track.cell(jump.start))
        or lane[-1] not in corners(track.cell(jump.end))
    ):
        return False
    on_the_board = all(0 <= x <= track.columns and 0 <= y <= track.rows for x, y in lane)
    steps = {abs(after[0] - before[0]) + abs(after[1] - before[1]) for before, after in pairwise(lane)}
    return on_the_board and steps <= {1} and len(set(lane)) == len(lane)


def _apart(choices: Sequence[Sequence[Lane]]) -> list[Lane]:
    """One lane from each list of choices, sharing as few corners as a bounded search can manage."""
    chosen = [lanes[0] for lanes in choices]
    users: dict[Cell, int] = {}

    def count(lane: Lane, change: int) -> None:
        for corner in lane:
            users[corner] = users.get(corner, 0) + change

    for lane in chosen:
        count(lane, 1)
    # A corner that is fought over grows dearer, until all but one find another way.
    fought: dict[Cell, int] = {}
    best, fewest = list(chosen), len(users)
    for _ in range(min(60, 1 + _MOST_STEPS // max(1, sum(map(len, choices))))):
        shared = [corner for corner, number in users.items() if number > 1]
        if len(shared) < fewest:
            best, fewest = list(chosen), len(shared)
        if not shared:
            break
        for corner in shared:
            fought[corner] = fought.get(corner, 0) + 1
        for index, lanes in enumerate(choices):
            if any(users[corner] > 1 for corner in chosen[index]):
                count(chosen[index], -1)
                chosen[index] = min(
                    lanes, key=lambda lane: sum(users.get(at, 0) * (1 + fought.get(at, 0)) for at in lane)
                )
                count(chosen[index], 1)
    return best


def in_lanes(track: Track, jumps: Sequence[Jump], saved: Mapping[str, Lane]) -> tuple[Jump, ...]:
    """A saved lane is kept while it still joins its two squares; the other jumps go round those."""

    def choices(jump: Jump) -> Sequence[Lane]:
        if _still_fits(track, jump, lane := saved.get(jump.name, ())):
            return [lane]
        lanes = lanes_for(track, jump.start, jump.end)
        return [lane for lane in lanes if inner_corners(track).issuperset(lane)] or lanes

    chosen = _apart(list(map(choices, jumps)))
    return tuple(replace(jump, lane=lane) for jump, lane in zip(jumps, chosen, strict=True))
