"""How large each snake's face and tail can be drawn. On paper there is often more room than the layout reserved."""

from collections.abc import Callable, Sequence

import numpy as np

from boardgen._board.board import GameBoard, Jump
from boardgen._board.proportions import HEAD_RADIUS, NUMBER_GAP, SHORTEST_SNAKE
from boardgen._design.layout.envelope import Discs, gaps, snake_radii
from boardgen._design.layout.square_space import SquareSpace
from boardgen._paper.board.snake import Head

_LARGEST = 0.37
_STEPS = np.linspace(-0.1, 0.1, 9)
_SHIFTS = np.array(
    sorted((shift for shift in (_STEPS[:, None] + 1j * _STEPS).ravel() if abs(shift) < 0.11), key=abs)
)


def _head(face: int, jump: Jump, board: GameBoard, room: SquareSpace, inset: float) -> Head:
    reserved, square = Head(face, jump.line.start, HEAD_RADIUS), jump.start
    if square in board.task_on:
        return reserved
    middles = jump.line.start + _SHIFTS
    off_centre = middles - complex(*board.track.centre(square))
    limits = [
        0.5 - inset - np.maximum(abs(off_centre.real), abs(off_centre.imag)),
        gaps(Discs(middles, np.zeros(len(middles))), np.array([room.number_box(square)]))[:, 0] - NUMBER_GAP,
        np.full(len(middles), _LARGEST),
    ]
    for centres, radii in (room.discs[other] for other in room.visitors[square] if other != jump):
        limits.append((abs(middles[:, None] - centres) - radii).min(1) - NUMBER_GAP)
    radii = np.min(limits, axis=0)
    # A face that moves must grow by enough to hide the end of its neck.
    worth = np.where(abs(_SHIFTS) <= radii - HEAD_RADIUS + 0.03, radii - abs(_SHIFTS) / 5, 0).round(6)
    # Nor may it move so far towards the tail that a stub is left.
    from_tip = abs(middles - jump.line.at(np.array([jump.line.length]))[0])
    worth[from_tip < min(SHORTEST_SNAKE, from_tip[0])] = 0
    best = worth.argmax()
    return Head(face, complex(middles[best]), float(radii[best])) if worth[best] > HEAD_RADIUS else reserved


def first_face(snakes: Sequence[Jump]) -> int:
    """Which of the theme's faces comes first. It varies, so that small boards do not all show the same few."""
    return sum(jump.start for jump in snakes)


def heads(snakes: Sequence[Jump], board: GameBoard, room: SquareSpace, inset: float) -> list[Head]:
    """Each face keeps `inset` inside its square."""
    return [_head(face, jump, board, room, inset) for face, jump in enumerate(snakes, first_face(snakes))]


def tail_room(jump: Jump, board: GameBoard, room: SquareSpace) -> Callable[[np.ndarray], np.ndarray]:
    """From distances along the snake to the half-widths that are free there, for a fin or a star."""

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
