"""The first layout, before a playing time is aimed for: long jumps first, each in the emptiest place that fits."""

import math
from dataclasses import replace
from random import Random

import numpy as np

from boardgen._board.board import JumpKind
from boardgen._design.brief import Brief
from boardgen._design.layout.jump_candidates import Openings
from boardgen._design.layout.jump_search import JumpSearch, LessonJumpSearch
from boardgen._design.layout.occupancy import Laid
from boardgen._design.layout.tuning import tune
from boardgen._design.layout.variety import shortfall, span_mix, usual_count
from boardgen._design.shortfalls import TooManyJumps
from boardgen._rules.analysis.quick_scores import minutes_mean
from boardgen._rules.game import Game
from boardgen._rules.rules import Rules

#: Four players on the well-known board of 100 squares.
_WELL_KNOWN_MINUTES = 11.5
_DIFFICULTY = {None: 1.0, "normal": 1.0, "easy": 0.7, "hard": 1.6}
_TOLERANCE = 0.06
#: No layout comes near this many jumps to a square, so larger requests start their search from it.
_DENSEST = 0.4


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


def _scatter(brief: Brief, snakes: int, ladders: int) -> tuple[JumpSearch, bool]:
    """The best try, and whether it holds every jump. The search goes on from there to tune the board."""
    search_type = LessonJumpSearch if brief.is_lesson else JumpSearch
    track, seed = brief.track, f"{brief.seed}{'+' * brief.restart}"
    crowded = snakes + ladders > 3 * usual_count(track.squares)
    shrinks = _SHRINKS[5 * crowded :]
    if len(shrinks) * track.squares > _SQUARES_TRIED:
        shrinks = (shrinks[0], shrinks[len(shrinks) // 2], shrinks[-1])
    tries = []
    for number, shrink in enumerate(shrinks):
        # The finish holds a star, and the first square is where everyone looks first.
        clear = brief.named_squares | {track.squares} | ({1} if number < 2 else set())
        search = search_type(track, clear, Random(f"layout {seed} {number}"), brief.rules.die)
        whole = _fill(search, snakes, ladders, shrink)
        lacking = shortfall(track, search.occupancy.pairs)
        tries.append(((-len(search.occupancy.laid), lacking), search, whole))
        if whole and (not lacking or len(tries) >= _TRIES_FOR_VARIETY):
            break
    return min(tries, key=lambda attempt: attempt[0])[1:]


def tuning_steps(squares: int) -> int:
    """The step limit for tuning. It is lower on a large board, where a step is slower but has more choice."""
    return 240 if squares <= 50 else 120 if squares <= 200 else max(30, 24_000 // squares)


def _fewer(brief: Brief, snakes: int, ladders: int, total: int) -> tuple[JumpSearch, int, int]:
    """The layout for at most `total` jumps in about the same proportion, and its counts."""
    while True:
        fewer_snakes = min(snakes, max(round(total * snakes / (snakes + ladders)), min(1, total - 1)))
        fewer_ladders = min(ladders, total - fewer_snakes)
        search, whole = _scatter(brief, fewer_snakes, fewer_ladders)
        if whole:
            return search, fewer_snakes, fewer_ladders
        total = max(0, min(total - 1, max(int(len(search.occupancy.laid) * 0.95), total // 2)))


def first_layout(brief: Brief) -> JumpSearch:
    squares, usual = brief.track.squares, usual_count(brief.track.squares)
    snakes, ladders = (usual if count is None else count for count in brief.counts)
    total = int(squares * _DENSEST)
    if snakes + ladders <= total:
        search, whole = _scatter(brief, snakes, ladders)
        if whole:
            return search
        total = max(len(search.occupancy.laid), (snakes + ladders) // 2)
    search, fewer_snakes, fewer_ladders = _fewer(brief, snakes, ladders, total)
    if brief.counts[0] in (None, fewer_snakes) and brief.counts[1] in (None, fewer_ladders):
        return search
    raise TooManyJumps((snakes, ladders), (fewer_snakes, fewer_ladders))


def usual_minutes(brief: Brief) -> float:
    """For four under the classic rules, so that other rules and players do not move the snakes."""
    bare = minutes_mean(Game(brief.track.squares, (), Rules()))
    return min(max(_WELL_KNOWN_MINUTES, 0.55 * bare), 0.95 * bare) * _DIFFICULTY[brief.difficulty]


def tune_to_usual_length(search: JumpSearch, brief: Brief) -> bool:
    """Swaps jumps until a game is of the usual length, and says whether it is."""
    empty, aim = Game(brief.track.squares, (), Rules()), usual_minutes(brief)

    def miss(game: Game) -> float:
        off = math.log(aim / minutes_mean(replace(game, rules=empty.rules)))
        return off if abs(off) > _TOLERANCE else 0

    # Whoever sets the counts means them to tell, so their board gets only a nudge.
    own_counts = brief.difficulty is None and brief.counts != (None, None)
    return tune(search, empty, miss, tuning_steps(empty.squares) // (6 if own_counts else 2))
