"""A board as patches of paint, in millimetres from the grid's bottom left corner at the lines' centres."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from boardgen._art.frame import grid_outline
from boardgen._art.look import Look
from boardgen._art.markers import symbol
from boardgen._art.numbers import number
from boardgen._board.board import Board
from boardgen._board.lines import LadderLine
from boardgen._board.track import Track
from boardgen._drawing.box import Box
from boardgen._drawing.fonts import Font
from boardgen._drawing.shapes import line, placed, star
from boardgen._layout.room import Room, room_on
from boardgen._yard.painting import motifs
from boardgen._yard.painting.motifs import PAD_DEPTH, PAD_WIDTH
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
from boardgen._yard.pose import Pose, pose, posed

#: In the order of work; each is painted over those before it.
Stage = Literal["fills", "lines", "jumps", "details"]
STAGES: tuple[Stage, ...] = ("fills", "lines", "jumps", "details")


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
        return Box(0, -PAD_DEPTH * self.side, self.width, self.height).inset(-self.line_width / 2)

    @property
    def line_length(self) -> float:
        return centre_lines(self.board.track).length * self.side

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


def centre_lines(track: Track) -> BaseGeometry:
    """Of the grid and the start pad, in squares."""
    across = [line((0, row), (track.columns, row)) for row in range(track.rows + 1)]
    up = [line((column, 0), (column, track.rows)) for column in range(track.columns + 1)]
    pad = line((0, 0), (0, -PAD_DEPTH), (PAD_WIDTH, -PAD_DEPTH), (PAD_WIDTH, 0))
    return shapely.union_all(across + up) & grid_outline(track) | pad


def footprint(track: Track, side: float, line_width: float) -> BaseGeometry:
    """The ground that must be free: the whole rectangle, since its corners are set out, and the pad."""
    ground = shapely.box(0, 0, track.columns, track.rows) | shapely.box(0, -PAD_DEPTH, PAD_WIDTH, 0)
    return placed(ground, 0, 0, scale=side).buffer(line_width / 2, join_style="mitre")


def _paint_jumps(painting: Painting) -> None:
    style, board = STYLES[painting.style], painting.board
    for jump in board.ladders + board.snakes:
        if isinstance(jump.line, LadderLine):
            colour, shape = style.ladders, motifs.ladder(jump.line)
        else:
            colour, shape = (
                style.snakes[board.snakes.index(jump) % len(style.snakes)],
                motifs.snake(jump.line),
            )
            painting.stamp(
                "eyes", motifs.eyes(), jump.name, WHITE, motifs.head_pose(jump.line, painting.side)
            )
        painting.patches.append(Patch(jump.name, "jumps", colour, painting.sized(shape)))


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


def _paint_signs(painting: Painting, room: Room, look: Look) -> None:
    board, side, middle = painting.board, painting.side, -0.5j * PAD_DEPTH
    painting.stamp("arrow", motifs.arrow(), "start", YELLOW, pose((0.35 + middle) * side))
    start = motifs.word(look.words("board.start").strip() or "START", look.fonts.bold, 1.22, 0.28)
    painting.stamp("start", start, "start", YELLOW, pose((1.24 + middle) * side))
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
    boxes = {square: room.marker_box(square)[0] for square in sorted(board.task_on)}
    size = min([0.42, *(max(0.26, min(box.width, box.height)) for box in boxes.values())]) / 1.26
    for square, box in boxes.items():
        kind = board.task_on[square].kind
        colour = {"question": BLUE, "movement": RED}[kind] if painting.fill(square) else YELLOW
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
    lines = painting.sized(centre_lines(board.track)).buffer(
        line_width / 2, cap_style="square", join_style="mitre"
    )
    painting.patches.append(Patch("grid-lines", "lines", STYLES[style].lines, lines.simplify(0)))
    _paint_jumps(painting)
    _paint_numbers(painting, room, look.fonts.bold)
    _paint_signs(painting, room, look)
    return painting
