"""From a board to its painting. Bare gaps part the colours, so that none waits for its neighbour to dry."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._board.board import Jump
from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._board.proportions import NUMBER_SPOTS
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._design.layout.square_space import SquareSpace, room_on
from boardgen._drawing.shapes import area_of, placed, polygons
from boardgen._ground.painting.legibility import ratio
from boardgen._ground.painting.painting import MotifStamp, Patch, Stage
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.pose import pose, posed
from boardgen._markings.lettering.numerals import merged_outline
from boardgen._markings.snakes.colours.schemes import Skin
from boardgen._markings.snakes.painting import motifs
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.faces import faces
from boardgen._markings.snakes.painting.number_sizes import resized
from boardgen._markings.snakes.painting.numerals import Number
from boardgen._markings.snakes.painting.signs import standard_motifs, start_and_markers
from boardgen._markings.snakes.painting.start_pad import start_pad
from boardgen._paper.board.numbers import number
from boardgen._themes.look import Look

#: In squares: what a gap leaves thinner than this is not worth a brush.
_SLIVER = 0.016
#: Where colours meet, all is painted but the hairs that are left where two outlines all but coincide.
_HAIR = 0.0002
#: More than red has on white, since red pupils look fierce.
_PUPIL_CONTRAST = 6.0


class _Figure(NamedTuple):
    """A patch before gaps are cut in it, and the ground that it keeps bare of all that lies under it."""

    patch: Patch
    halo: BaseGeometry


def _snake_marks(
    painting: BoardPainting, jump: Jump, centre: SnakeLine, skin: Skin, pattern: str
) -> list[MotifStamp]:
    names = list(faces(painting.artwork.edition))
    face = names[painting.board.snakes.index(jump) % len(names)]
    eyes = MotifStamp(face, jump.name, painting.scheme.eyes, motifs.head_pose(centre, painting.side))
    return [
        eyes,
        *(
            MotifStamp(pattern, jump.name, skin.pattern, each)
            for each in motifs.mark_poses(centre, painting.side)
        ),
    ]


@lru_cache(maxsize=64)
def _jump_outlines(centre: LadderLine | SnakeLine, edition: int, side: float) -> tuple[BaseGeometry, ...]:
    """In squares, at true size, and with its halo. They are the same in every style."""
    shape = motifs.ladder(centre) if isinstance(centre, LadderLine) else motifs.snake(centre, edition)
    whole = placed(shape, 0, 0, scale=side)
    solid = whole.convex_hull if isinstance(centre, LadderLine) else whole
    return shape, whole, solid.buffer(motifs.JUMP_GAP * side, 3)


def _jump(painting: BoardPainting, jump: Jump) -> tuple[PaintColour, list[MotifStamp]]:
    scheme, board, centre = painting.scheme, painting.board, jump.line
    if isinstance(centre, LadderLine):
        top = MotifStamp("top", jump.name, scheme.tops, pose(centre.end * painting.side, centre.heading))
        return scheme.ladders, [top] * painting.needs_arrowhead(jump)
    skins, index = painting.skins, board.snakes.index(jump)
    # The patterns slip a step each time round, so that a colour does not always wear the same one.
    pattern = motifs.PATTERNS[(index + index // len(skins) * (len(skins) % 3 == 0)) % 3]
    skin = skins[index % len(skins)]
    return skin.body, _snake_marks(painting, jump, centre, skin, pattern)


def _stamped(
    painting: BoardPainting, stamp: MotifStamp, stage: Stage, halos: dict[str, BaseGeometry]
) -> _Figure:
    painting.stamps.append(stamp)
    patch = Patch(stamp.owner, stage, stamp.colour, posed(painting.motifs[stamp.motif], stamp.pose))
    return _Figure(patch, posed(halos[stamp.motif], stamp.pose))


def _motif_halos(painting: BoardPainting) -> dict[str, BaseGeometry]:
    gap = motifs.MARK_GAP * painting.side
    halos = {name: shape.buffer(gap, 3) for name, shape in painting.motifs.items()}
    for name, face in faces(painting.artwork.edition).items():
        eyes = polygons(painting.motifs[name])
        if painting.artwork.is_first_edition:
            eyes = [eye.convex_hull for eye in eyes]
        bare = painting.sized(face.pupils | face.mouth)
        halos[name] = shapely.union_all([*(eye.buffer(gap, 3) for eye in eyes), bare])
    return halos | {"way": painting.motifs["way"].buffer(1.6 * gap, 3)}


def _whole_face(painting: BoardPainting, stamp: MotifStamp, body: PaintColour) -> Iterator[Patch]:
    """Only the eyes' colour meets the body, since a third that met both would need days of its own."""
    face = faces(painting.artwork.edition)[stamp.motif].ringed()
    painting.stamps.append(stamp)
    white = Patch(
        stamp.owner, "marks", stamp.colour, posed(painting.sized(face.eyes | face.mouth), stamp.pose)
    )
    yield white
    if face.pupils.is_empty:
        return
    dark = max(painting.paints, key=lambda each: ratio(each.hex, stamp.colour.hex))
    colour = painting.pupils[stamp.owner] = (
        dark if ratio(dark.hex, stamp.colour.hex) >= _PUPIL_CONTRAST else body
    )
    if colour != body:
        yield white._replace(colour=colour, geometry=posed(painting.sized(face.pupils), stamp.pose))


def _jump_figures(painting: BoardPainting, halos: dict[str, BaseGeometry]) -> Iterator[_Figure]:
    board, side = painting.board, painting.side
    blocked = area_of(board.track.blocked).buffer(-painting.line_width / 2 / side, join_style="mitre")
    for jump in board.ladders + board.snakes:
        colour, marks = _jump(painting, jump)
        shape, whole, halo = _jump_outlines(jump.line, painting.artwork.edition, side)
        if shape.intersects(blocked):
            raise BoardgenError(Message("painting.over_blocked", start=jump.start, end=jump.end), "board")
        painting.silhouettes[jump.name] = whole
        yield _Figure(Patch(jump.name, "shapes", colour, whole), halo)
        for stamp in marks:
            if painting.is_on_top and stamp.motif in faces(painting.artwork.edition):
                yield from (_Figure(each, each.geometry) for each in _whole_face(painting, stamp, colour))
            else:
                yield _stamped(painting, stamp, "marks", halos)


def _number_patches(painting: BoardPainting, room: SquareSpace) -> Iterator[Patch]:
    for square in painting.board.track.numbers:
        text, colour = number(room, square, painting.font, ""), painting.scheme.inks[painting.fill(square)]
        at = complex(text.x, text.y) * painting.side
        painting.numbers.append(Number(square, colour, at, list(NUMBER_SPOTS)[room.spot(square)]))
        shape = merged_outline(painting.numerals(len(text.text)), text.text, at)
        yield Patch(painting.numbers[-1].owner, "numbers", colour, shape)


def _without(shape: BaseGeometry, halos: list[BaseGeometry], thinnest: float) -> BaseGeometry:
    if not halos:
        return shape
    left = polygons(shape - shapely.union_all(halos))
    return shapely.MultiPolygon([part for part in left if not part.buffer(-thinnest / 2, 1).is_empty])


def _with_gaps(figures: list[_Figure], numbers: list[Patch], side: float, thinnest: float) -> Iterator[Patch]:
    """Each figure gives way to those after it. Only on a hand-written board does one meet a number."""
    halos, numerals = (
        shapely.STRtree([each.halo for each in figures]),
        shapely.STRtree([each.geometry for each in numbers]),
    )
    for index, (patch, _) in enumerate(figures):
        later = [
            figures[other].halo
            for other in sorted(halos.query(patch.geometry, "intersects"))
            if other > index
        ]
        later += [
            numbers[other].geometry.envelope.buffer(motifs.MARK_GAP * side, 3)
            for other in sorted(numerals.query(patch.geometry, "dwithin", motifs.MARK_GAP * side / 4))
        ]
        shape = _without(patch.geometry, later, thinnest)
        yield patch._replace(geometry=shape, brushed_edge=shape.length)


@lru_cache(maxsize=4)
def _band(centres: BaseGeometry, width: float) -> BaseGeometry:
    return centres.buffer(width / 2, cap_style="square", join_style="mitre").simplify(0)


def _bands(painting: BoardPainting) -> tuple[BaseGeometry, BaseGeometry]:
    """The ground that the steps cover, and the walls."""
    steps, walls = painting.sized(painting.step_centres), painting.sized(painting.wall_centres)
    return _band(steps, painting.step_width), _band(walls, painting.line_width)


def _line_patches(painting: BoardPainting, halos: shapely.STRtree) -> Iterator[Patch]:
    """A row at a time, which is how a painter backs out of the board."""
    for whole in painting.whole_lines(*_bands(painting)):
        for row, strip in enumerate(painting.strips, 1):
            part = shapely.MultiPolygon(polygons(whole.geometry & strip.polygon()))
            near = halos.geometries[sorted(halos.query(part, "intersects"))]
            yield whole._replace(
                owner=f"{whole.owner}-{row}", geometry=_without(part, list(near), _SLIVER * painting.side)
            )


def _fill_patches(painting: BoardPainting, halos: shapely.STRtree) -> Iterator[Patch]:
    if not any(painting.scheme.fills):
        return
    track, side, bare_lines = painting.board.track, painting.side, painting.scheme.lines is None
    lines = shapely.union_all(_bands(painting))
    tiles = [(f"fill-{each}", painting.fill(each), painting.cell(each)) for each in track.numbers]
    if painting.scheme.pad and (pad := start_pad(track)):
        tiles.insert(0, ("fill-start", painting.scheme.pad, pad.box.scaled(side)))
    for name, colour, box in tiles:
        if colour:
            tile = box.polygon()
            tile = tile - shapely.clip_by_rect(lines, *box.inset(-1)) if bare_lines else tile
            near = list(halos.geometries[sorted(halos.query(tile, "intersects"))])
            edge = (shapely.union_all(near).boundary & tile).length if near else 0
            yield Patch(name, "fills", colour, _without(tile, near, _SLIVER * side), edge)


def fill_in(painting: BoardPainting, look: Look) -> None:
    """Gives an empty painting its patches, motifs and numbers."""
    room, side = room_on(painting.board), painting.side
    painting.motifs = {
        name: painting.sized(shape)
        for name, shape in standard_motifs(look, side, painting.artwork.edition).items()
    }
    halos = _motif_halos(painting)
    figures, numbers = list(_jump_figures(painting, halos)), list(_number_patches(painting, room))
    taken = [each.geometry.envelope for each in numbers] + [each.patch.geometry for each in figures]
    signs = start_and_markers(painting, room)
    taken += [posed(painting.motifs[stamp.motif], stamp.pose) for stamp in signs]
    signs += painting.way_arrows(room, taken)
    figures += [_stamped(painting, stamp, "signs", halos) for stamp in signs]
    numbers = resized(painting, numbers, [each.halo for each in figures])
    bare = shapely.STRtree([] if painting.is_on_top else [each.halo for each in figures])
    if painting.is_on_top:
        figures = [_Figure(patch, patch.geometry) for patch, _ in figures]
    patches = (
        *_fill_patches(painting, bare),
        *_line_patches(painting, bare),
        *_with_gaps(figures, numbers, side, side * (_HAIR if painting.is_on_top else _SLIVER)),
        *numbers,
    )
    painting.patches = [patch for patch in patches if not patch.geometry.is_empty]
