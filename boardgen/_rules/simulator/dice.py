"""The move table laid out flat for speed, and fair dice to look it up with."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from boardgen._rules.game import Game
from boardgen._rules.moves import move_table
from boardgen._rules.pawn_choice import preferences


@dataclass(frozen=True, eq=False)
class Throws:
    """Arrays by `(answer * faces + face) * places + place`; None where the rules make no use of one.

    Under `entry = six` a face is a pair of rolls, and only a pawn that enters uses the second.
    That saves a second pass over the few games in which a pawn enters.
    """

    faces: int
    places: int
    index_type: np.dtype
    ends: np.ndarray
    again: np.ndarray | None
    misses: np.ndarray | None
    tasks: np.ndarray | None
    ranks: np.ndarray | None
    #: The chance of a right answer; 1 where answers change nothing.
    success: float


@lru_cache(maxsize=8)
def throw_table(game: Game) -> Throws:
    moves = move_table(game)
    seconds = moves.die if game.rules.entry == "six" else 1
    faces = moves.die * seconds
    face, place = np.divmod(np.arange(faces * moves.places), moves.places)
    first, second = np.divmod(face, seconds)
    enters = moves.ends[0, place, first] == moves.ready
    source, roll = np.where(enters, moves.ready, place), np.where(enters, second, first)
    again, tasks = moves.again[source, roll], moves.tasks[:, source, roll].astype(np.uint8).ravel()
    return Throws(
        faces,
        moves.places,
        np.promote_types(np.uint16, np.min_scalar_type(len(tasks))),
        moves.ends[:, source, roll].astype(np.min_scalar_type(moves.places)).ravel(),
        np.tile(again, 2) if again.any() else None,
        np.tile(moves.misses[source, roll], 2) if len(moves.rests) else None,
        tasks if tasks.any() else None,
        preferences(moves)[place, first] if game.rules.pawns == 2 else None,
        float(moves.odds[0].min()),
    )


class Dice:
    """Throws drawn in blocks of at least `block`, four from every 64 random bits."""

    def __init__(self, table: Throws, seed: tuple[int, int], block: int) -> None:
        self._table, self._block = table, block
        self._random = np.random.Generator(np.random.SFC64(seed))
        self._stock = np.empty(0, table.index_type)

    def _draw(self, count: int) -> np.ndarray:
        faces = self._table.faces
        drawn = self._random.bit_generator.random_raw(count // 4 + 1).view(np.uint16)
        drawn //= 65536 // faces
        # 65,536 seldom divides evenly. The few values left over are thrown again, to keep the die fair.
        spoilt = np.flatnonzero(drawn >= faces)
        drawn[spoilt] = self._random.integers(faces, size=len(spoilt))
        offsets = drawn.astype(self._table.index_type, copy=False)
        offsets *= self._table.places
        return offsets

    def throw(self, count: int) -> np.ndarray:
        """Each face's offset in the table."""
        if len(self._stock) < count:
            self._stock = self._draw(max(count, self._block))
        thrown, self._stock = self._stock[:count], self._stock[count:]
        return thrown

    def answer(self, count: int) -> np.ndarray:
        """Each answer's offset in the table."""
        table = self._table
        bits = self._random.bit_generator.random_raw(count // 2 + 1).view(np.uint32)[:count]
        wrong = bits > int(table.success * 0xFFFFFFFF)
        return wrong * table.index_type.type(table.faces * table.places)
