"""A die or a spinner, and pawns, to cut out."""

import cmath
import math
from dataclasses import replace

import numpy as np
import shapely

from boardgen._board.board import GameBoard
from boardgen._documents.captions import least_points
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, legible_on, mix
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.paper_sizes import Paper
from boardgen._drawing.shapes import ellipse, line, placed, polygon, together
from boardgen._drawing.text.fitting import style_for
from boardgen._drawing.text.typeset import centred, label, largest_style
from boardgen._drawing.transform import fitted, moved
from boardgen._paper.pawns import PAWN_COLOURS, pawn_width, seat_count, seat_names
from boardgen._paper.rules.icons import pawn, pips
from boardgen._paper.scenery.small_scenes import has_landscape, land_colour, small_foot, walker
from boardgen._themes.drawings import names
from boardgen._themes.look import Look

_FEWEST_PAWNS, _MOST_PICTURED_FACES = 6, 12
#: Column and row of each face in the net; opposite faces add up to seven.
_FACES = {1: (0, 1), 2: (1, 1), 6: (2, 1), 5: (3, 1), 3: (1, 2), 4: (1, 0)}
#: One tab for each of the cube's seven open edges: the middle of its base, and the way it points.
_TABS = ((0.5, 2, 90), (0.5, 1, -90), (2.5, 2, 90), (2.5, 1, -90), (3.5, 2, 90), (3.5, 1, -90), (4, 1.5, 0))
_FOLD = (1.5, 1.2)
#: In widths of a pawn: each of its feet, a face, and the length that a name may add to a face.
_FOOT, _FACE, _MOST_FOR_NAME = 0.63, 1.47, 2.0
#: A name that would be smaller than this across its pawn runs up it.
_LEAST_NAME_POINTS = 10.0


def _die_face(count: int, face: Box, look: Look) -> list[Item]:
    """In a landscape, the pips have a panel to themselves, so that no picture is counted among them."""
    theme, side = look.theme, face.width
    if not has_landscape(look):
        return [Shape(face.polygon(), theme.panel), Shape(pips(count, *face.centre, side), theme.ink)]
    panel = face.inset(side * 0.15).moved(0, side * 0.08)
    stage = face._replace(top=panel.bottom + side * 0.04).inset(side * 0.02)
    return [
        Shape(face.polygon(), land_colour(look)),
        *small_foot(face._replace(top=face.bottom + side * 0.17), look),
        Shape(panel.polygon(side * 0.12), theme.panel, theme.ink if look.mono else theme.frame, side * 0.012),
        *walker(look, count - 1, stage),
        Shape(pips(count, *panel.centre, panel.width * 1.06), theme.ink),
    ]


def _die_net(box: Box, look: Look) -> list[Item]:
    side = min(box.width / 4.3, box.height / 3, 36)
    x, y = box.centre[0] - 2.12 * side, box.centre[1] - 1.5 * side
    faces = {
        count: Box(column, row, column + 1, row + 1).scaled(side) for count, (column, row) in _FACES.items()
    }
    tab = shapely.Polygon([(-0.001, -0.5), (0.24, -0.24), (0.24, 0.24), (-0.001, 0.5)])
    tabs = [placed(tab, across * side, up * side, angle, side) for across, up, angle in _TABS]
    squares = [face.polygon() for face in faces.values()]
    edges = shapely.line_merge(shapely.union_all(shapely.boundary(squares)))
    items: list[Item] = [
        Shape(together(tabs), "#e4e4e4"),
        *(item for count, face in faces.items() for item in _die_face(count, face, look)),
        Shape(edges, None, look.theme.ink if has_landscape(look) else look.quiet, 0.2, _FOLD),
        Shape(shapely.union_all(squares + tabs), None, look.theme.ink, 0.4),
    ]
    return moved(items, x, y)


def _spinner(faces: int, box: Box, look: Look) -> list[Item]:
    radius, sector, ink = min(box.width, box.height, 120) / 2, math.tau / faces, look.theme.ink
    colours = [own.body for own in look.theme.snake] if has_landscape(look) else PAWN_COLOURS[:7]
    items: list[Item] = []
    for face in range(faces):
        middle = math.pi / 2 - face * sector
        rim = radius * np.exp(1j * np.linspace(middle - sector / 2, middle + sector / 2, 240 // faces))
        colour = WHITE if look.mono else mix(colours[face % len(colours)], WHITE, 0.62)
        at, text = cmath.rect(radius * 0.76, middle), f"{face + 1}{'.' * (faces > 8 and face in (5, 8))}"
        items.append(Shape(polygon(np.append(rim, 0)), colour, ink, 0.4))
        if faces <= _MOST_PICTURED_FACES:
            half = radius * min(0.16, 0.33 * math.sin(sector / 2))
            figure = walker(look, face, Box(0, 0, 0, 0).inset(-half).moved(0, radius * 0.45))
            items += moved(figure, 0, 0, math.degrees(middle) - 90)
        style = look.bold(radius * min(0.75, 1.3 * sector))
        items.append(label(text, at.real, at.imag, style, "centre", math.degrees(middle) - 90, middle=True))
    return moved([*items, Shape(ellipse(0, 0, 1.6), WHITE, ink, 0.5)], *box.centre)


def _name_length(name: str, width: float, look: Look) -> float:
    """The height that a name takes when it runs up a pawn; 0 if it can be read across one."""
    style = look.bold(max(_LEAST_NAME_POINTS, least_points(look)))
    if style.width(name) <= width - 2:
        return 0
    needed = style.width(name) + 3
    return max(min(needed * 1.1, width * _MOST_FOR_NAME), min(needed, 4 * width) * bool(look.min_text))


def _name(name: str, box: Box, is_upright: bool, ink: str, look: Look) -> list[Item]:
    across, up = (box.height, box.width) if is_upright else (box.width, box.height)
    room = Box(0, 0, 0, 0).inset(1 - across / 2, 0.5 - up / 2)
    style = replace(look.bold(max(box.width * 1.1, least_points(look)), ink), leading=1.05)
    style = largest_style(name, room, style, least_points(look)) or style_for(name, room, style, "names")
    return moved(centred(name, room, style), *box.centre, 90 * is_upright)


def _pawn_face(seat: int, name: str, face: Box, is_upright: bool, look: Look) -> list[Item]:
    """A theme may have fewer walkers than there are seats, so each keeps its colour and its letter or name."""
    colour, ink = WHITE if look.mono else PAWN_COLOURS[seat], look.theme.ink
    above = face._replace(bottom=face.top - face.width * 0.98)
    if names(look, "walker"):
        ink = legible_on(colour, ink)
        figure = [
            Shape(face.polygon(), colour),
            Shape(above.polygon(), mix(colour, WHITE, 0.72)),
            *fitted(walker(look, seat, above), above.inset(face.width * 0.05)),
        ]
    else:
        figure = fitted(pawn(colour, look), above.inset(1.3))
    below = face._replace(top=above.bottom)
    if name:
        return [*figure, *_name(name, below, is_upright, ink, look)]
    style = look.bold(max(face.width * 1.25, least_points(look)), ink)
    return [*figure, label(chr(ord("A") + seat), *below.centre, style, "centre", middle=True)]


def _stand_up_pawn(seat: int, name: str, box: Box, is_upright: bool, look: Look) -> list[Item]:
    """A strip that folds into a tent: a foot, two faces, a foot."""
    foot, (x, middle) = box.width * _FOOT, box.centre
    face = Box(box.left, box.bottom + foot, box.right, middle)
    figure = _pawn_face(seat, name, face, is_upright, look)
    folds = (line((box.left, y), (box.right, y)) for y in (face.bottom, middle, box.top - foot))
    return [
        *figure,
        *moved(figure, 2 * x, 2 * middle, 180),
        Shape(together(folds), None, look.quiet, 0.2, _FOLD),
        Shape(box.polygon(), None, look.theme.ink, 0.3),
    ]


def _flow(look: Look, paper: Paper, name: str) -> Flow:
    return Flow(
        look, look.words("pack.lines"), name, paper, max(min(11, paper.width / 17), least_points(look))
    )


def _add_pawns(flow: Flow, board: GameBoard, side: float) -> None:
    """With no names, there are spare pawns for whoever joins in."""
    look, width = flow.look, pawn_width(side, flow.look)
    players = seat_names(board, look) or [""] * max(_FEWEST_PAWNS, seat_count(board))
    seats = [seat for seat in range(len(players)) for _ in range(board.rules.pawns)]
    for_name = max(_name_length(name, width, look) for name in players)
    height = min(2 * (width * (_FOOT + _FACE) + max(0, for_name - width / 2)), flow.box.height)
    across = int(flow.box.width // (width + 2))
    across = math.ceil(len(seats) / math.ceil(len(seats) / across))
    flow.heading(look.words("pack.pawns"), keep=height + 12)
    flow.text(look.words("pack.pawns_how"), gap=4)
    for first in range(0, len(seats), across):
        for seat, cell in zip(
            seats[first : first + across], flow.figure(height).columns(across), strict=False
        ):
            strip = cell.inset((cell.width - width) / 2, 0)
            flow.add(_stand_up_pawn(seat, players[seat], strip, for_name > 0, look))


def pawn_pages(board: GameBoard, look: Look, paper: Paper, name: str, side: float) -> list[Page]:
    """`side` is a square of the printed board, which the pawns must stand on."""
    flow = _flow(look, paper, name)
    _add_pawns(flow, board, side)
    return flow.pages()


def pieces_pages(board: GameBoard, look: Look, paper: Paper, name: str, side: float) -> list[Page]:
    """The die or the spinner, and then the pawns."""
    flow, die = _flow(look, paper, name), board.rules.die
    kind = "die" if die == 6 else "spinner"
    flow.heading(look.words(f"pack.{kind}"))
    flow.text(look.words(f"pack.{kind}_how"))
    box = flow.figure(flow.box.height * 0.43, 6)
    flow.add(_die_net(box, look) if kind == "die" else _spinner(die, box, look))
    _add_pawns(flow, board, side)
    return flow.pages()
