"""Where a board is unclear: jumps that cross, share a square, touch a number or leave the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from boardgen._board.board import GameBoard, Jump
from boardgen._board.track import Cell
from boardgen._common.messages import Listed, Message
from boardgen._design.layout.lanes import inner_corners
from boardgen._design.layout.square_space import SquareSpace, room_on

_MOST_CONFLICTS = 200
_MOST_NAMED = 4


@dataclass(frozen=True)
class Conflict:
    reason: Message
    #: Where on the board, in squares.
    at: complex


def _named(jump: Jump) -> Message:
    if jump.kind == "ladder":
        return Message("conflicts.ladder", start=jump.start, end=jump.end)
    return Message("conflicts.snake", start=jump.start, end=jump.end)


def _crossings(room: SquareSpace) -> Iterator[Conflict]:
    seen = set()
    for square, visitors in room.visitors.items():
        for one, other in combinations(visitors, 2):
            if (one.start, other.start) in seen:
                continue
            seen.add((one.start, other.start))
            (centres, radii), (other_centres, other_radii) = room.discs[one], room.discs[other]
            gap = abs(centres[:, None] - other_centres) - radii[:, None] - other_radii
            if one.end == other.end:
                at = complex(*room.track.centre(one.end))
                yield Conflict(Message("conflicts.same_end", one=_named(one), other=_named(other)), at)
            elif gap.min() < 0:
                at = complex(centres[gap.min(1).argmin()])
                near = room.track.square_at.get((int(at.real), int(at.imag)), square)
                yield Conflict(
                    Message("conflicts.crossing", one=_named(one), other=_named(other), square=near), at
                )


def _lane_conflicts(board: GameBoard) -> Iterator[Conflict]:
    users: dict[Cell, Jump] = {}
    for jump in board.jumps:
        met = {users[corner]: corner for corner in jump.lane if corner in users}
        for other, corner in met.items():
            near = board.track.square_at.get(corner, jump.start)
            yield Conflict(
                Message("conflicts.lanes", one=_named(other), other=_named(jump), square=near),
                complex(*corner),
            )
        if outer := [corner for corner in jump.lane if corner not in inner_corners(board.track)]:
            yield Conflict(Message("conflicts.edge", jump=_named(jump)), complex(*outer[0]))
        users |= dict.fromkeys(jump.lane, jump)


def _all_conflicts(board: GameBoard) -> Iterator[Conflict]:
    yield from _lane_conflicts(board)
    track, room = board.track, room_on(board)
    yield from _crossings(room)
    for jump in board.jumps:
        middle = (jump.line.start + jump.line.end) / 2
        low, high = sorted((jump.start, jump.end))
        if len({track.row(square) for square in range(low, high + 1)}) == 1:
            yield Conflict(Message("conflicts.one_row", jump=_named(jump)), middle)
        if jump in room.off_the_board:
            yield Conflict(Message("conflicts.edge", jump=_named(jump)), middle)
    for square in filter(room.is_touched, track.numbers):
        reason = Message("conflicts.number", jump=_named(room.visitors[square][0]), square=square)
        yield Conflict(reason, complex(*room.number_box(square).centre))


def conflicts(board: GameBoard) -> list[Conflict]:
    return [conflict for _, conflict in zip(range(_MOST_CONFLICTS), _all_conflicts(board), strict=False)]


def conflict_warnings(found: list[Conflict]) -> list[Message]:
    if not (reasons := [conflict.reason for conflict in found]):
        return []
    if len(reasons) >= _MOST_CONFLICTS:
        reasons[_MOST_NAMED:] = [Message("conflicts.many_more")]
    elif len(reasons) > _MOST_NAMED + 1:
        reasons[_MOST_NAMED:] = [Message("conflicts.more", count=len(reasons) - _MOST_NAMED)]
    return [Message("conflicts.warning", reasons=Listed(reasons)).about("board")]
