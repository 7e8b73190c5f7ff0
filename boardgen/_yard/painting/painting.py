"""A board as patches of paint, in millimetres from the grid's bottom left corner at the lines' centres."""

import cmath
import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from boardgen._art.look import Look
from boardgen._art.markers import symbol
from boardgen._art.numbers import number
from boardgen._base.errors import BoardgenError
from boardgen._base.messages import Message
from boardgen._board.board import Board
from boardgen._board.lines import LadderLine
from boardgen._board.track import Track
from boardgen._drawing.box import Box
from boardgen._drawing.fonts import Font
from boardgen._drawing.shapes import placed, star
from boardgen._layout.room import Room, room_on
from boardgen._yard.painting import motifs
from boardgen._yard.painting.ground_lines import area_of, step_lines, wall_lines
from boardgen._yard.painting.palette import (
    BLACK,
    BLUE,
    PALETTE,
    RED,
    STYLES,
    WHITE,
    YELLOW,
    PaintColour,
    StyleName,
)
from boardgen._yard.painting.setting_out_corners import setting_out_corners
from boardgen._yard.painting.start_pad import PAD_DEPTH, PAD_WIDTH, start_pad
from boardgen._yard.pose import Pose, pose, posed

#: In the order of work; each is painted over those before it.
Stage = Literal["fills", "lines", "walls", "jumps", "details"]
STAGES: tuple[Stage, ...] = ("fills", "lines", "walls", "jumps", "details")
#: The arrows on the way, against the start pad's; and the most squares from one to the next.
_WAY_ARROW, _ARROWS_APART = 0.75, 5


class Patch(NamedTuple):
    """`owner` is the id of the thing that it is part of, such as `number-7` or `snake-87-24`."""

    owner: str
    stage: Stage
    colour: PaintColour
    geometry: BaseGeometry


class Stamp(NamedTuple):
    """One laying of a motif's stencil."""

    motif: str
    owner: str
    colour: PaintColour
    pose: Pose


@dataclass
class Painting:
    board: Board
    side: float
    style: StyleName
    line_width: float
    patches: list[Patch] = field(default_factory=list)
    #: The small shapes that are the same wherever they stand, each in its own frame.
    motifs: dict[str, BaseGeometry] = field(default_factory=dict)
    stamps: list[Stamp] = field(default_factory=list)
    _painted: dict[tuple[PaintColour | None, Stage | None], BaseGeometry] = field(default_factory=dict)

    @property
    def width(self) -> float:
        return self.board.track.columns * self.side

    @property
    def height(self) -> float:
        return self.board.track.rows * self.side

    @property
    def diagonal(self) -> float:
        return abs(complex(self.width, self.height))

    @property
    def extent(self) -> Box:
        """All the paint, with the start pad."""
        return Box(*self.sized(_paintable(self.board.track).envelope).bounds).inset(-self.line_width / 2)

    @property
    def origin(self) -> complex:
        """Corner A, from which the plan measures."""
        return complex(*setting_out_corners(self.board.track)[0]) * self.side

    @property
    def step_width(self) -> float:
        """Of the lines that a pawn crosses. Where there are walls, these are half as wide."""
        return self.line_width if self.board.track.is_plain else math.ceil(self.line_width / 2)

    @property
    def ground_area(self) -> float:
        """What must be cleaned: the track's rectangle, less its blocked cells."""
        return self.width * self.height - len(self.board.track.blocked) * self.side**2

    @property
    def line_length(self) -> float:
        return self.length_of("lines") + self.length_of("walls")

    def length_of(self, stage: Literal["lines", "walls"]) -> float:
        return (wall_lines if stage == "walls" else step_lines)(self.board.track).length * self.side

    @property
    def tape_length(self) -> float:
        """Along both edges of every line, and round the filled squares."""
        return 2 * self.line_length + self.painted(stage="fills").length

    @property
    def colours(self) -> list[PaintColour]:
        used = {patch.colour for patch in self.patches}
        return [colour for colour in PALETTE if colour in used]

    def painted(self, colour: PaintColour | None = None, stage: Stage | None = None) -> BaseGeometry:
        """Everything that gets this colour in this stage, whatever is painted over it later."""
        if (colour, stage) not in self._painted:
            chosen = (p for p in self.patches if colour in (None, p.colour) and stage in (None, p.stage))
            self._painted[colour, stage] = shapely.union_all([patch.geometry for patch in chosen])
        return self._painted[colour, stage]

    def fill(self, square: int) -> PaintColour | None:
        return STYLES[self.style].fills[sum(self.board.track.cell(square)) % 2]

    def cell(self, square: int) -> Box:
        return Box(0, 0, 1, 1).moved(*self.board.track.cell(square)).scaled(self.side)

    def sized(self, shape: BaseGeometry) -> BaseGeometry:
        return placed(shape, 0, 0, scale=self.side)

    def stamp(self, motif: str, shape: BaseGeometry, owner: str, colour: PaintColour, where: Pose) -> None:
        """`shape` is in squares."""
        if motif not in self.motifs:
            self.motifs[motif] = self.sized(shape)
        self.stamps.append(Stamp(motif, owner, colour, where))
        self.patches.append(Patch(owner, "details", colour, posed(self.motifs[motif], where)))


def _paintable(track: Track) -> BaseGeometry:
    ground, pad = shapely.box(0, 0, track.columns, track.rows), start_pad(track)
    if track.blocked:
        ground -= area_of(track.blocked)
    return ground | pad.box.polygon() if pad else ground


def footprint(track: Track, side: float, line_width: float) -> BaseGeometry:
    """The ground that must be free: the squares, the open ground and the pad, with half a line round them."""
    return placed(_paintable(track), 0, 0, scale=side).buffer(line_width / 2, join_style="mitre")


def _paint_lines(painting: Painting) -> None:
    track, style = painting.board.track, STYLES[painting.style]

    def band(centres: BaseGeometry, width: float) -> BaseGeometry:
        return painting.sized(centres).buffer(width / 2, cap_style="square", join_style="mitre").simplify(0)

    colour = style.lines if track.is_plain else style.steps
    painting.patches.append(
        Patch("grid-lines", "lines", colour, band(step_lines(track), painting.step_width))
    )
    if not track.is_plain:
        walls = band(wall_lines(track), painting.line_width)
        painting.patches.append(Patch("walls", "walls", style.walls, walls))


def _paint_jumps(painting: Painting) -> None:
    style, board = STYLES[painting.style], painting.board
    snakes = [each for each in style.snakes if board.track.is_plain or each != style.steps]
    bare = area_of(board.track.blocked).buffer(-painting.line_width / 2 / painting.side, join_style="mitre")
    for jump in board.ladders + board.snakes:
        if isinstance(jump.line, LadderLine):
            colour, shape = style.ladders, motifs.ladder(jump.line)
            if not board.track.is_plain:
                tip = pose(jump.line.end * painting.side, jump.line.heading)
                painting.stamp("top", motifs.ladder_top(), jump.name, RED, tip)
        else:
            colour, shape = snakes[board.snakes.index(jump) % len(snakes)], motifs.snake(jump.line)
            painting.stamp(
                "eyes", motifs.eyes(), jump.name, WHITE, motifs.head_pose(jump.line, painting.side)
            )
        if shape.intersects(bare):
            raise BoardgenError(Message("painting.over_blocked", start=jump.start, end=jump.end), "board")
        painting.patches.append(Patch(jump.name, "jumps", colour, painting.sized(shape)))


def _upright_to(step: complex) -> float:
    """The turn that makes what points up point this way."""
    return round(math.degrees(cmath.phase(step / 1j)))


def _paint_start(painting: Painting, look: Look) -> None:
    if not (pad := start_pad(painting.board.track)):
        return
    side, is_wide = painting.side, pad.width == PAD_WIDTH
    arrow = pose(pad.at(0.35 if is_wide else 0.5, PAD_DEPTH / 2) * side, _upright_to(-pad.out))
    painting.stamp("arrow", motifs.arrow(), "start", YELLOW, arrow)
    if is_wide:
        word = motifs.word(look.words("board.start").strip() or "START", look.fonts.bold, 1.22, 0.28)
        turn = _upright_to(-pad.out) if pad.out.real else 0
        painting.stamp("start", word, "start", YELLOW, pose(pad.at(1.24, PAD_DEPTH / 2) * side, turn))


def _paint_way(painting: Painting, room: Room) -> None:
    """An arrow at each turn and now and then on a straight. One that finds no room goes on the next square."""
    board, track, due = painting.board, painting.board.track, 1
    arrow = placed(motifs.arrow(), 0, 0, scale=_WAY_ARROW)
    _, _, half_width, half_length = arrow.bounds
    for square in () if track.is_plain else track.numbers[:-1]:
        step = track.step_after(square)
        if square > 1 and step != track.step_after(square - 1):
            due = square
        if square < due or square in board.marked:
            continue
        box, clear = room.marker_box(square)
        along, across = (box.width, box.height) if step[0] else (box.height, box.width)
        if clear and along >= 2 * half_length and across >= 2 * half_width:
            where = pose(complex(*box.centre) * painting.side, _upright_to(complex(*step)))
            painting.stamp("way", arrow, f"way-{square}", BLACK if painting.fill(square) else WHITE, where)
            due = square + _ARROWS_APART


def _paint_numbers(painting: Painting, room: Room, font: Font) -> None:
    """Longer numbers are set smaller, so they get digits of their own."""
    sets: dict[tuple[float, float], str] = {}
    for square in painting.board.track.numbers:
        text = number(room, square, font, "")
        key = round(text.size, 4), round(text.stretch, 4)
        suffix = sets.setdefault(key, f"-{'abc'[len(sets) - 1]}" if sets and len(sets) < 4 else "")
        x = text.x
        for digit in text.text:
            shape = scale(font.outline(digit), text.size * text.stretch, text.size, origin=(0, 0))
            colour = BLACK if painting.fill(square) else WHITE
            painting.stamp(
                f"digit-{digit}{suffix}",
                shape,
                f"number-{square}",
                colour,
                pose(complex(x, text.y) * painting.side),
            )
            x += font.advance(digit) * text.size * text.stretch


def _paint_signs(painting: Painting, room: Room) -> None:
    board, side = painting.board, painting.side
    last = board.track.squares
    box = room.marker_box(last)[0]
    radius = max(0.15, min(box.width, box.height) * 0.5)
    painting.stamp(
        "star",
        star(0, -0.08 * radius, radius),
        "finish",
        RED if painting.fill(last) else YELLOW,
        pose(complex(*box.centre) * side),
    )
    boxes = {square: room.marker_box(square)[0] for square in sorted(board.marked)}
    size = min([0.42, *(max(0.26, min(box.width, box.height)) for box in boxes.values())]) / 1.26
    for square, box in boxes.items():
        kind = board.marked[square].kind
        colour = (BLUE if kind == "question" else RED) if painting.fill(square) else YELLOW
        painting.stamp(
            kind,
            placed(symbol(kind), 0, 0, scale=size),
            f"task-{square}",
            colour,
            pose(complex(*box.centre) * side),
        )


def paint(board: Board, look: Look, side: float, style: StyleName, line_width: float) -> Painting:
    painting, room = Painting(board, side, style, line_width), room_on(board)
    for square in board.track.numbers:
        if fill := painting.fill(square):
            painting.patches.append(Patch(f"square-{square}", "fills", fill, painting.cell(square).polygon()))
    _paint_lines(painting)
    _paint_jumps(painting)
    _paint_numbers(painting, room, look.fonts.bold)
    _paint_start(painting, look)
    _paint_signs(painting, room)
    _paint_way(painting, room)
    return painting
