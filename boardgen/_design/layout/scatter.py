"""A first layout: the asked number of jumps, long ones first, each in the emptiest place that it fits."""

from random import Random

import numpy as np

from boardgen._board.board import JumpKind
from boardgen._board.track import Track
from boardgen._design.layout.jump_candidates import Openings
from boardgen._design.layout.jump_search import JumpSearch
from boardgen._design.layout.occupancy import Laid
from boardgen._design.layout.variety import shortfall, span_mix, usual_count

#: Each try makes the jumps so much shorter than the usual mix.
_SHRINKS = (1, 1, 1, 0.8, 0.8, 0.6, 0.6, 0.4, 0.4, 0.2, 0.2, 0.2)
#: Once a try has held every jump, so many in all are made for the sake of variety.
_TRIES_FOR_VARIETY = 5
_TRIES_WHEN_FULL = 400
#: Tries on large boards are slow, but vary little.
_SQUARES_TRIED = 3000
_SPAN_WEIGHT, _LEAN_WEIGHT, _NOT_LATE = 3.5, 0.6, 50


def _place(search: JumpSearch, kind: JumpKind, rows: int, is_late: bool, is_tight: bool) -> Laid | None:
    most = 1 if is_tight else min(4, 1 + (rows + 1) // 2)
    # Slanting jumps look livelier than upright ones, so an upright draw is drawn again.
    lean = search.random.randint(-most, most) or search.random.randint(-most, most)
    earliest = search.track.last_stretch.start * is_late

    def dislike(table: Openings) -> np.ndarray:
        cost = _SPAN_WEIGHT * abs(table.span - rows) + _LEAN_WEIGHT * abs(table.across - lean)
        return (
            cost + _NOT_LATE * (table.start < earliest) + (kind == "ladder") * (table.across == 0) * rows / 2
        )

    return search.best_place(kind, dislike, _TRIES_WHEN_FULL)


def _fill(search: JumpSearch, snakes: int, ladders: int, shrink: float) -> bool:
    counts: dict[JumpKind, int] = {"snake": snakes, "ladder": ladders}
    late_snake = search.random.randrange(min(snakes, 5)) if snakes else None
    wanted = [
        (kind, rows, kind == "snake" and index == late_snake, index)
        for kind, count in counts.items()
        for index, rows in enumerate(span_mix(search.track, kind, count, shrink))
    ]
    wanted.sort(key=lambda jump: (-jump[2], -jump[1], jump[3]))
    for kind, rows, is_late, _ in wanted:
        if (laid := _place(search, kind, rows, is_late, shrink < 0.5)) is None:
            return False
        search.add(laid)
    return True


def scatter(
    search_type: type[JumpSearch],
    track: Track,
    snakes: int,
    ladders: int,
    seed: str,
    die: int,
    keep_clear: frozenset[int],
) -> tuple[JumpSearch, bool]:
    """The best try, and whether it holds every jump. The search goes on from there to tune the board."""
    crowded = snakes + ladders > 3 * usual_count(track.squares)
    shrinks = _SHRINKS[5 * crowded :]
    if len(shrinks) * track.squares > _SQUARES_TRIED:
        shrinks = (shrinks[0], shrinks[len(shrinks) // 2], shrinks[-1])
    tries = []
    for number, shrink in enumerate(shrinks):
        # The finish holds a star, and the first square is where everyone looks first.
        clear = keep_clear | {track.squares} | ({1} if number < 2 else set())
        search = search_type(track, clear, Random(f"layout {seed} {number}"), die)
        whole = _fill(search, snakes, ladders, shrink)
        lacking = shortfall(track, search.occupancy.pairs)
        tries.append(((-len(search.occupancy.laid), lacking), search, whole))
        if whole and (not lacking or len(tries) >= _TRIES_FOR_VARIETY):
            break
    return min(tries, key=lambda attempt: attempt[0])[1:]
