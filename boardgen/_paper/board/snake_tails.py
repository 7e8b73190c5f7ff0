"""How wide each tail can be drawn. A fin or a star is wider than the tip that the layout reserved."""

from collections.abc import Callable

import numpy as np

from boardgen._board.board import Board, Jump
from boardgen._board.proportions import NUMBER_GAP
from boardgen._design.layout.envelope import Discs, gaps, snake_radii
from boardgen._design.layout.square_space import Room


def tail_room(jump: Jump, board: Board, room: Room) -> Callable[[np.ndarray], np.ndarray]:
    """From distances along the snake to the half-widths that are free there."""

    def free(along: np.ndarray) -> np.ndarray:
        reserved, square = snake_radii(jump.line.length - along), jump.end
        # A task, or square 1's arrow, may take all that is not reserved.
        if square in board.task_on or square == 1:
            return reserved
        points = jump.line.at(along.ravel())[0]
        limits = [gaps(Discs(points, np.zeros(len(points))), np.array([room.number_box(square)]))[:, 0]]
        for centres, radii in (room.discs[other] for other in room.visitors[square] if other != jump):
            limits.append((abs(points[:, None] - centres) - radii).min(1))
        return np.maximum(reserved, np.min(limits, axis=0).reshape(along.shape) - NUMBER_GAP)

    return free
