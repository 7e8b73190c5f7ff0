"""Precomputed jump shapes that avoid the numbers, by kind and offset. `scripts/jump_shapes.py` finds them."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from boardgen._board.board import JumpKind
from boardgen._board.lines import LadderLine, Line, SnakeLine

BOOK = Path(__file__).with_name("jump_shapes.json")


@dataclass(frozen=True, eq=False)
class Way:
    """From the cell at (0, 0) to another."""

    kind: JumpKind
    across: int
    up: int
    #: The fewest numbers of two digits that one of its shapes moves from their corner.
    moves: int
    written: list[list[float]]

    @cached_property
    def lines(self) -> list[Line]:
        return [self._line(*numbers) for numbers in self.written]

    def _line(self, x: float, y: float, *rest: float) -> Line:
        """A ladder's top follows its foot; a snake's heading and arcs follow its head."""
        if self.kind == "ladder":
            return LadderLine(complex(x, y), complex(*rest))
        return SnakeLine(
            complex(x, y), float(rest[0]), tuple(zip(rest[1::2], map(float, rest[2::2]), strict=True))
        )


@cache
def ways() -> dict[tuple[JumpKind, int, int], Way]:
    return {(entry[0], entry[1], entry[2]): Way(*entry) for entry in json.loads(BOOK.read_bytes())}
