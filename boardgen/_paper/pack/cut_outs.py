"""Snakes and ladders to colour and cut out, for a game of the pupils' own."""

import math
from dataclasses import replace
from itertools import cycle, islice

import numpy as np
import shapely

from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._board.track import Track
from boardgen._documents.flow import Flow
from boardgen._drawing.colour import WHITE
from boardgen._drawing.items import Item, Page, Shape, leaves
from boardgen._drawing.outlines import bounds
from boardgen._drawing.paper_sizes import Paper
from boardgen._drawing.shapes import simple_parts
from boardgen._drawing.transform import moved
from boardgen._paper.board.ladder import ladder
from boardgen._paper.board.snake import Head, snake
from boardgen._paper.pack.headings import light_heading
from boardgen._paper.scenery.small_scenes import has_landscape
from boardgen._themes.look import Look
from boardgen._themes.theme import PATTERNS, PLAIN_THEME, SnakeLook, load_theme

#: Columns across and rows up, between the middles of the two squares that a piece can join.
_REACHES = ((1, 1), (0, 2), (1, 2), (1, 3), (2, 2), (2, 3), (1, 1), (2, 4))
_BEND, _GAP = 84.0, 3.0
#: In squares: the paper that is left round a piece, so that a child's scissors have an easy line.
_BORDER = 0.07
#: In squares, the radius of a face: large enough to colour.
_FACE = 0.36


def piece_lengths(track: Track, longest: float) -> list[float]:
    """In squares, longest first. Each joins the middles of two squares of this track."""
    cells = set(track.cells)

    def joins(across: int, up: int) -> bool:
        return any((column + way * across, row + up) in cells for column, row in cells for way in (1, -1))

    lengths = [math.hypot(*reach) for reach in _REACHES if joins(*reach) and math.hypot(*reach) <= longest]
    count = min(12, max(8, round(track.squares / 8)))
    return sorted(islice(cycle(lengths or [1.0]), count), reverse=True)


def snake_line(length: float, heading: float = 0) -> SnakeLine:
    """From the origin, with `length` between the head and the tip of the tail."""
    bends = max(2, round(length / 0.75))
    radius = length / bends / (2 * math.sin(math.radians(_BEND / 2)))
    return SnakeLine(
        0j, heading + _BEND / 2, tuple((radius, _BEND if bend % 2 else -_BEND) for bend in range(bends))
    )


def _to_colour(items: list[Item], side: float, look: Look) -> list[Item]:
    shapes = [item for item in leaves(items) if isinstance(item, Shape)]
    parts = np.concatenate([simple_parts(shape.geometry) for shape in shapes])
    ground = shapely.union_all(shapely.buffer(shapely.simplify(parts, 0.01), 0.02, quad_segs=1))
    border = ground.buffer(0.6, 6).buffer(_BORDER - 0.6, 6)
    cut = Shape(shapely.multipolygons(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(border)))))
    cut = replace(cut, stroke=look.quiet, width=0.2 / side, dash=(1.5 / side, 1.2 / side))
    return moved([cut, *items], 0, 0, scale=side)


def _pieces(lengths: list[float], side: float, look: Look) -> list[list[Item]]:
    jumps = {"pictures": look.theme.pictures, "down_style": look.theme.down_style}
    plain = replace(look, theme=load_theme(PLAIN_THEME, mono=True).model_copy(update=jumps), mono=True)
    pieces = []
    for face, (length, pattern) in enumerate(zip(lengths, cycle(PATTERNS))):
        colours = SnakeLook(body=WHITE, markings=WHITE, pattern=pattern)
        pieces += [
            # Drawn hanging, so that its face is upright on the board.
            moved(snake(snake_line(length, -90), colours, plain, Head(face, 0j, _FACE)), 0, 0, 90),
            ladder(LadderLine(0j, complex(length)), WHITE, plain),
        ]
    return [_to_colour(piece, side, plain) for piece in pieces]


def cut_out_pages(track: Track, look: Look, paper: Paper, side: float) -> list[Page]:
    """`side` is a square of the printed track."""
    words = look.words
    flow = Flow(look, words("own_game.cut"), look.title, paper, min(11, paper.width / 17))
    if has_landscape(look):
        flow.add(
            light_heading(words("own_game.title"), flow.figure(flow.points * 1.4), look, flow.points * 2.2)
        )
    else:
        flow.title(words("own_game.title"))
    flow.steps(words.lines("own_game.steps"))
    flow.top -= 2
    waiting = [
        (piece, bounds(piece))
        for piece in _pieces(piece_lengths(track, flow.box.width / side - 0.8), side, look)
    ]
    while waiting:
        row, used = list[int](), -_GAP
        for index, (_, box) in enumerate(waiting):
            if not row or used + _GAP + box.width <= flow.box.width:
                row.append(index)
                used += _GAP + box.width
        room = flow.figure(max(waiting[index][1].height for index in row), _GAP)
        spare = (room.width - used) / (len(row) + 1)
        left = room.left + spare
        for piece, box in (waiting[index] for index in row):
            flow.add(moved(piece, left - box.left, room.centre[1] - box.centre[1]))
            left += box.width + _GAP + spare
        waiting = [each for index, each in enumerate(waiting) if index not in row]
    return flow.pages()
