"""Finding a free place for one more jump."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

from boardgen._board.board import JumpKind
from boardgen._layout.footprint import Footprint, footprint
from boardgen._layout.routes import USUAL_VARIANTS, route
from boardgen._layout.spots import ALL_TAKEN, shift_for
from boardgen._layout.surface import TOUCHES_NUMBER, Laid, Surface

_MOST_STARTS = 100
_LEAST_MOVE = 3
_CROWD_WEIGHT = 5.0
_NUMBER_WEIGHT = 2.6
#: Up to this many squares, hardly any number has three digits.
_ALL_NARROW = 100
_SLIM_SHAPES, _SLIM_TRIES = 10, 160


class JumpSearch:
    """`die` keeps the board playable: a pawn can always step over the snake heads that stand in a row."""

    def __init__(self, surface: Surface, random: Random, die: int) -> None:
        self.surface, self.random = surface, random
        self._most_heads_running = min(die, 3) - 1
        self._slim: dict[int, list[tuple[int, Footprint]]] = {}
        self._slim_tries: Counter[int] = Counter()

    def _walls_off(self, head: int) -> bool:
        heads, below, above = self.surface.heads, head - 1, head + 1
        while below in heads:
            below -= 1
        while above in heads:
            above += 1
        return above - below - 1 > self._most_heads_running

    def _sideways(self, span: int, tight: bool) -> int:
        most = min(self.surface.grid.columns - 1, 1 if tight else min(4, 1 + (span + 1) // 2))
        # Slanting jumps look livelier than upright ones, so an upright draw is drawn again.
        return self.random.randint(-most, most) or self.random.randint(-most, most)

    def _any_shape(
        self, kind: JumpKind, up: int, tight: bool, variants: int = 0
    ) -> tuple[int, Footprint] | None:
        across = self._sideways(abs(up), tight)
        line = route(kind, across, up, self.random.randrange(variants or USUAL_VARIANTS[kind]))
        return None if line is None else (across, footprint(line, self.surface.grid.columns))

    def _slim_shape(self, kind: JumpKind, up: int) -> tuple[int, Footprint] | None:
        """Few long shapes leave room for three digits in every square, so those that do are kept for reuse."""
        kept = self._slim.setdefault(up, [])
        while len(kept) < _SLIM_SHAPES and self._slim_tries[up] < _SLIM_TRIES:
            self._slim_tries[up] += 1
            drawn = self._any_shape(kind, up, tight=False, variants=_SLIM_TRIES)
            if drawn and all(
                mask >> shift_for(100) & ALL_TAKEN != ALL_TAKEN for _, _, mask in drawn[1].cells
            ):
                kept.append(drawn)
                return drawn
        return self.random.choice(kept) if kept else None

    def _free_places(
        self, kind: JumpKind, span: int, starts: Sequence[int], tight: bool
    ) -> Iterator[tuple[Laid, list[int], float]]:
        """Everywhere that one shape, drawn at random, can go; with the squares and the numbers it disturbs."""
        surface, grid = self.surface, self.surface.grid
        up = span if kind == "ladder" else -span
        among_wide_numbers = grid.squares > _ALL_NARROW and self.random.random() > _ALL_NARROW / grid.squares
        if (
            drawn := self._slim_shape(kind, up) if among_wide_numbers else self._any_shape(kind, up, tight)
        ) is None:
            return
        across, shape = drawn
        columns, rows = (
            range(-shape.left, grid.columns - shape.right),
            range(-shape.bottom, grid.rows - shape.top),
        )
        for start in starts:
            column, row = grid.cell(start)
            if column not in columns or row not in rows:
                continue
            end = grid.square_at.get((column + across, row + up), 1)
            if end in surface.ends or end in (1, grid.squares) or abs(end - start) < _LEAST_MOVE:
                continue
            if surface.overlap(shape, column, row) or (kind == "snake" and self._walls_off(start)):
                continue
            squares = surface.squares_under(shape, column, row)
            if 0 in squares or not surface.keep_clear.isdisjoint(squares):
                continue
            if (cost := surface.number_cost(shape, squares)) < TOUCHES_NUMBER:
                yield Laid(start, end, shape, column, row), squares, cost

    def best_place(
        self,
        kind: JumpKind,
        spans: Sequence[int],
        starts: Sequence[int] | None = None,
        dislike: Callable[[int, int], float] = lambda start, end: 0,
        tight: bool = False,
    ) -> Laid | None:
        """Tries one shape for each of `spans`. `dislike` adds a cost for a jump's two squares."""
        surface = self.surface
        free = [start for start in starts or surface.grid.numbers[1:-1] if start not in surface.ends]
        crowding = surface.crowding(kind)
        if len(free) > _MOST_STARTS and not tight:
            free = sorted(
                self.random.sample(free, min(len(free), 3 * _MOST_STARTS)), key=crowding.__getitem__
            )
            del free[_MOST_STARTS:]
        best, least = None, float("inf")
        for span in spans:
            for laid, squares, numbers in self._free_places(kind, span, free, tight):
                crowd = sum(map(crowding.__getitem__, squares))
                cost = (_CROWD_WEIGHT * crowd + _NUMBER_WEIGHT * numbers) / len(squares)
                cost += dislike(laid.start, laid.end) + self.random.random()
                if cost < least:
                    best, least = laid, cost
        return best
