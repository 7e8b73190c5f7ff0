"""The small shapes on the ground, and where the start, the finish, the markers and the arrows stand."""

import cmath
import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._design.layout.square_space import LEAST_MARKER, SquareSpace
from boardgen._drawing.shapes import placed, star
from boardgen._ground.painting.painting import MotifStamp
from boardgen._ground.pose import pose, posed
from boardgen._markings.snakes.editions import FIRST_EDITION
from boardgen._markings.snakes.painting import motifs
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.faces import faces
from boardgen._markings.snakes.painting.finish import finish, finish_motifs
from boardgen._markings.snakes.painting.start_pad import PAD_DEPTH, PAD_WIDTH, start_pad
from boardgen._paper.board.markers import symbol
from boardgen._tasks.task import Kind
from boardgen._themes.look import Look

#: The arrows on the way, against the start pad's; and the most squares from one to the next.
_WAY_ARROW, _ARROWS_APART = 0.75, 5
_STAR_RADII = {"star": 0.25, "star-small": 0.15}
_MARKERS: tuple[Kind, ...] = ("question", "movement", "action")
#: Along the line between two rows, from the left; best first.
_DOORS = (0.75, 0.5, 0.25)


def standard_motifs(look: Look, side: float, edition: int) -> dict[str, BaseGeometry]:
    """In squares. No board changes their sizes, so one set of templates serves for years."""
    found: dict[str, BaseGeometry] = {
        **{name: face.eyes for name, face in faces(edition).items()},
        **{pattern: motifs.mark(pattern, edition) for pattern in motifs.PATTERNS},
        "top": motifs.ladder_top(),
        "start": motifs.word(look.words("board.start").strip() or "START", look.fonts.bold, 1.22, 0.28),
        "arrow": motifs.arrow(),
        "way": placed(motifs.arrow(), 0, 0, scale=_WAY_ARROW),
        **{name: star(0, -0.08 * radius, radius) for name, radius in _STAR_RADII.items()},
        **{kind: placed(symbol(kind), 0, 0, scale=LEAST_MARKER / 1.26) for kind in _MARKERS},
    }
    if edition == FIRST_EDITION:
        return found
    del found["star"]
    return found | finish_motifs(look, side)


def _upright_to(step: complex) -> float:
    """The turn that makes what points up point this way."""
    return round(math.degrees(cmath.phase(step / 1j)))


def _start(painting: BoardPainting) -> Iterator[MotifStamp]:
    if not (pad := start_pad(painting.board.track)):
        return
    side, is_wide, colour = painting.side, pad.width == PAD_WIDTH, painting.scheme.signs
    arrow = pose(pad.at(0.35 if is_wide else 0.5, PAD_DEPTH / 2) * side, _upright_to(-pad.out))
    yield MotifStamp("arrow", "start", colour, arrow)
    if is_wide:
        turn = _upright_to(-pad.out) if pad.out.real else 0
        yield MotifStamp("start", "start", colour, pose(pad.at(1.24, PAD_DEPTH / 2) * side, turn))


def _finish(painting: BoardPainting, room: SquareSpace) -> list[MotifStamp]:
    is_first = painting.artwork.is_first_edition
    if not is_first and (stamps := list(finish(painting, room))):
        return stamps
    box = room.marker_box(painting.board.track.squares)[0]
    name = "star" if is_first and min(box.width, box.height) >= 2 * _STAR_RADII["star"] else "star-small"
    return [MotifStamp(name, "finish", painting.scheme.signs, pose(complex(*box.centre) * painting.side))]


def _markers(painting: BoardPainting, room: SquareSpace) -> Iterator[MotifStamp]:
    board, side, colour = painting.board, painting.side, painting.scheme.signs
    for square, task in sorted(board.marked.items()):
        centre = complex(*room.marker_box(square)[0].centre)
        yield MotifStamp(task.kind, f"task-{square}", colour, pose(centre * side))


def _arrow_in(painting: BoardPainting, room: SquareSpace, square: int) -> MotifStamp | None:
    board, arrow = painting.board, painting.motifs["way"]
    if square in board.marked:
        return None
    step, (box, clear) = board.track.step_after(square), room.marker_box(square)
    along, across = (box.width, box.height) if step[0] else (box.height, box.width)
    _, _, half_width, half_length = (edge / painting.side for edge in arrow.bounds)
    if not (clear and along >= 2 * half_length and across >= 2 * half_width):
        return None
    where = pose(complex(*box.centre) * painting.side, _upright_to(complex(*step)))
    return MotifStamp("way", f"way-{square}", painting.scheme.arrows, where)


def arrows_along_the_way(painting: BoardPainting, room: SquareSpace) -> Iterator[MotifStamp]:
    """An arrow at each turn and now and then on a straight. One that finds no room goes on the next square."""
    track, due = painting.board.track, 1
    for square in track.numbers[:-1]:
        if square > 1 and track.step_after(square) != track.step_after(square - 1):
            due = square
        if square >= due and (arrow := _arrow_in(painting, room, square)):
            yield arrow
            due = square + _ARROWS_APART


def arrows_at_the_turns(
    painting: BoardPainting, room: SquareSpace, taken: list[BaseGeometry]
) -> Iterator[MotifStamp]:
    """On the plain grid: across the line to the next row, or else in a square on either side of it."""
    track, side, others = painting.board.track, painting.side, shapely.STRtree(taken)
    for square in track.numbers[track.columns - 1 : -1 : track.columns]:
        cell = painting.cell(square)
        doors = (pose(complex(cell.left + share * side, cell.top)) for share in _DOORS)
        free = (
            MotifStamp("way", f"way-{square}", painting.scheme.arrows, door)
            for door in doors
            if not others.query(posed(painting.motifs["way"], door), "dwithin", motifs.JUMP_GAP * side).size
        )
        nearby = (each for each in (square, square + 1, square - 1, square + 2) if 0 < each < track.squares)
        inside = filter(None, (_arrow_in(painting, room, each) for each in nearby if track.columns > 3))
        if arrow := next(free, None) or next(inside, None):
            yield arrow


def start_and_markers(painting: BoardPainting, room: SquareSpace) -> list[MotifStamp]:
    return [*_start(painting), *_finish(painting, room), *_markers(painting, room)]
