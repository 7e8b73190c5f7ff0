"""The board before any playing time is asked of it."""

import math
from dataclasses import replace

from boardgen._design.brief import Brief
from boardgen._design.layout.jump_search import JumpSearch, LessonJumpSearch
from boardgen._design.layout.scatter import scatter
from boardgen._design.layout.tuning import tune
from boardgen._design.layout.variety import usual_count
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


def tuning_steps(squares: int) -> int:
    """Steps cost more on a large board, but each has more to choose from."""
    return 240 if squares <= 50 else 120 if squares <= 200 else max(30, 24_000 // squares)


def _scatter(brief: Brief, snakes: int, ladders: int) -> tuple[JumpSearch, bool]:
    return scatter(
        LessonJumpSearch if brief.is_lesson else JumpSearch,
        brief.track,
        snakes,
        ladders,
        f"{brief.seed}{'+' * brief.restart}",
        brief.rules.die,
        brief.named_squares,
    )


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


def tune_to_usual_length(search: JumpSearch, brief: Brief) -> bool:
    """Judged under the classic rules for four, so that other rules and players leave the snakes alone."""
    empty = Game(brief.track.squares, (), Rules())
    bare = minutes_mean(empty)
    usual = min(max(_WELL_KNOWN_MINUTES, 0.55 * bare), 0.95 * bare)
    aim = usual * _DIFFICULTY[brief.difficulty]

    def miss(game: Game) -> float:
        off = math.log(aim / minutes_mean(replace(game, rules=empty.rules)))
        return off if abs(off) > _TOLERANCE else 0

    # Whoever sets the counts means them to tell, so their board gets only a nudge.
    own_counts = brief.difficulty is None and brief.counts != (None, None)
    return tune(search, empty, miss, tuning_steps(empty.squares) // (6 if own_counts else 2))
