"""One rule in one picture, a few units wide."""

from itertools import pairwise

import numpy as np
import shapely

from boardgen._board.lines import LadderLine, SnakeLine
from boardgen._documents.task_pictures import picture_items
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import arrow_head, as_pairs, ellipse, polygon
from boardgen._drawing.transform import fitted, moved
from boardgen._paper.board.ladder import ladder
from boardgen._paper.board.markers import marker
from boardgen._paper.rules.icons import gold_star, icon, pawn, thrown, verdict, way_down
from boardgen._themes.look import Look

_PEN = 0.07


def _player(x: float, y: float, look: Look, scale: float = 0.8) -> list[Item]:
    return moved(pawn(look.theme.snake[0].body, look), x, y, scale=scale)


def _arrow(points: np.ndarray, look: Look, pen: float = _PEN) -> list[Item]:
    tip, heading = points[-1], float(np.angle(points[-1] - points[-3], deg=True))
    shaft = shapely.LineString(as_pairs(points)).buffer(pen / 2, 3)
    tip += np.exp(1j * np.radians(heading)) * pen * 2
    return [Shape(shaft | arrow_head(tip.real, tip.imag, heading, pen * 3.6, pen * 3.6), look.theme.ink)]


def _hop(start: float, end: float, look: Look, y: float = 0.62, rise: float = 0.55) -> list[Item]:
    turns = np.linspace(np.pi, 0.35, 16)
    across = (start + end) / 2 + (end - start) * 0.42 * np.cos(turns)
    return _arrow(across + 1j * (y + rise * np.sin(turns)), look)


def _squares(count: int, look: Look) -> list[Item]:
    boxes = (Box(-0.5, -0.5, 0.5, 0.5).moved(step, 0).polygon() for step in range(count))
    return [Shape(box, WHITE, look.theme.ink, 0.05) for box in boxes]


def counting(die: int, look: Look) -> list[Item]:
    """The die shows as many pips as the pawn takes hops."""
    steps = min(3, die)
    return [
        *_squares(steps + 1, look),
        *(item for step in range(steps) for item in _hop(step, step + 1, look)),
        *_player(-0.1, 0.32, look, 0.9),
        *moved(thrown(steps, die, look), steps / 2 + 0.2, 2.1, scale=0.95),
    ]


def coming_on(die: int, look: Look) -> list[Item]:
    return [
        *moved(_squares(2, look), 1, 0),
        *_player(-0.1, 0.2, look),
        *_hop(0, 1.1, look),
        *moved(thrown(die, die, look), 1, 2.1),
    ]


def rolling_again(die: int, look: Look) -> list[Item]:
    return [*thrown(die, die, look), *_arrow(1.3 * np.exp(1j * np.linspace(4.2, -1.1, 40)), look, 0.12)]


def saying(picture: bytes | None, look: Look) -> list[Item]:
    """A pawn's speech bubble holds one of the board's own pictures."""
    box = Box(0.55, 0.1, 2.45, 1.7)
    bubble = box.polygon(0.45) | polygon(np.array((0.7 + 0.7j, 0.38 + 0.02j, 1.3 + 0.2j)))
    said = (
        picture_items(picture, box.inset(0.2), look)
        if picture
        else marker("question", *box.centre, 0.55, look)
    )
    return [*_player(0, -0.2, look, 0.9), Shape(bubble, WHITE, look.theme.ink, 0.05), *said]


def _answer_strip(look: Look) -> list[Item]:
    """Folded like a fan."""
    folds = [0.0, 0.12, 0.0, 0.12]
    faces = (
        polygon(
            np.array(
                (
                    left - 0.42j * row,
                    left + 1.1 - 0.42j * row,
                    right + 1.1 - 0.42j * (row + 1),
                    right - 0.42j * (row + 1),
                )
            )
        )
        for row, (left, right) in enumerate(pairwise(folds))
    )
    rows = (Box(0.28, -0.25, 0.92, -0.17).moved(0, -0.42 * row).polygon() for row in range(3))
    ink = look.theme.ink
    return [*(Shape(face, WHITE, ink, 0.05) for face in faces), *(Shape(row, ink) for row in rows)]


def checking(die: int, look: Look) -> list[Item]:
    """The pawn that has handed the die to the player holds the strip, and says right or wrong."""
    box, colours = Box(-0.4, 0.85, 1.6, 1.75), look.theme.snake
    bubble = box.polygon(0.35) | polygon(np.array((-0.1 + 1j, 0.1 + 0.55j, 0.5 + 1j)))
    return [
        *moved(pawn(colours[1 % len(colours)].body, look), 0, -0.2, scale=0.85),
        *moved(_answer_strip(look), 0.4, 0.35, scale=0.75),
        Shape(bubble, WHITE, look.theme.ink, 0.05),
        *verdict(True, 0.15, 1.3, look),
        *verdict(False, 1.05, 1.3, look),
        *moved(_hop(0, 2.2, look, 0, -0.45), 0, -1),
        *moved(thrown(min(3, die), die, look), 1.05, -1.4, scale=0.5),
        *_player(2.1, -0.2, look, 0.85),
    ]


def staying(even_if_wrong: bool, look: Look) -> list[Item]:
    marks = verdict(True, 1 - 0.5 * even_if_wrong, 1.6, look, 1.4)
    return [
        *_squares(3, look),
        *_player(1, 0.3, look),
        *marks,
        *(verdict(False, 1.55, 1.6, look, 1.4) if even_if_wrong else []),
    ]


def taking_a_spare(picture: bytes | None, from_cards: bool, look: Look) -> list[Item]:
    """The same task twice, and an arrow to where a new one is found."""
    card = Box(-0.55, -0.55, 0.55, 0.55)
    blank: list[Item] = [Shape(card.polygon(0.1), WHITE, look.theme.ink, 0.05)]
    asked = marker("question", 0, 0, 0.38, look)
    task = [*blank, *(picture_items(picture, card.inset(0.1), look) if picture else asked)]
    pile = [*moved(blank, 0.24, -0.24), *moved(blank, 0.12, -0.12), *blank, *asked]
    return [
        *moved(task, 0, 0.65),
        *moved(task, 0, -0.65),
        *_arrow(np.linspace(0.8, 1.3, 4) + 0j, look, 0.11),
        *(moved(pile, 2.3, 0.1) if from_cards else moved(_answer_strip(look), 1.75, 0.63)),
    ]


def earning_a_star(look: Look) -> list[Item]:
    """A star for the pawn, and the way back to the start."""
    return [
        *_squares(3, look),
        *_player(2, 0.3, look),
        *gold_star(2, 1.65, 0.6, look),
        *moved(_hop(2, -0.9, look, 0, -0.6), 0, -0.62),
    ]


def ringing(look: Look) -> list[Item]:
    """The bell, and the winner with the most stars."""
    colours = look.theme.snake
    return [
        *moved(icon("bell", look), 0.95, 1.55, scale=0.75),
        *_player(0, 0, look, 0.65),
        *(item for x in (0.7, 1.4, 2.1) for item in gold_star(x, 0, 0.36, look)),
        *moved(pawn(colours[1 % len(colours)].body, look), 0, -1, scale=0.45),
        *gold_star(0.7, -1, 0.3, look),
    ]


def going_back(with_staying: bool, look: Look) -> list[Item]:
    """Back to the pale pawn, where it stood. Dots part the two squares, so that there are no steps to count."""
    square, ink = _squares(1, look), look.theme.ink
    pale = moved(pawn(mix(look.theme.snake[0].body, WHITE, 0.8), look), 0, 0.2, scale=0.7)
    back = [
        *square,
        *pale,
        *(Shape(ellipse(x, -0.1, 0.07, corners=12), ink) for x in (0.8, 1.1, 1.4)),
        *moved(square, 2.2, 0),
        *_player(2.2, 0.2, look, 0.7),
        *_hop(2, 0.25, look, 0.75, 0.4),
        *verdict(False, 3.25, 0.1, look, 1.3),
    ]
    stay = [*moved(square, 2.2, 0), *_player(2.2, 0.2, look, 0.7), *verdict(True, 3.25, 0.1, look, 1.3)]
    return [*back, *(moved(stay, 0, 1.9) if with_staying else [])]


def jumping(kind: str, by_answer: bool, look: Look) -> list[Item]:
    """With `by_answer`, it takes a right answer to climb, and a wrong one to slide."""
    up = 1 if kind == "ladder" else -1
    if up > 0:
        jump = ladder(LadderLine(0j, 0.75 + 1.15j), look.theme.rails[0], look)
    else:
        jump = way_down(SnakeLine(0j, -95, ((0.8, 20), (0.32, 65), (0.36, -85), (0.5, 30))), look)
    return [
        *fitted(jump, Box(-0.85, -1.1, 0.85, 1.1)),
        *_player(-1.2, -0.66 * up, look, 0.55),
        *_arrow(1.15 + 1j * up * np.linspace(-0.8, 0.65, 4), look, 0.13),
        *(verdict(up > 0, -1.2, 0.5 * up, look) if by_answer else []),
    ]


def finishing(bounces: bool, die: int, look: Look) -> list[Item]:
    """A roll of two, with the star one step away if it `bounces`, and else two."""
    last = 1 if bounces else 2
    second = moved(_hop(1, 0, look, 0, -0.55), 0, -0.62) if bounces else _hop(1, 2, look)
    return [
        *_squares(last + 1, look),
        *moved(icon("finish", look), last, 0, scale=0.48),
        *_hop(0, 1, look),
        *second,
        *_player(-0.1, 0.3, look),
        *moved(thrown(2, die, look), 2.4 if bounces else 1, 0 if bounces else 2, scale=0.8),
    ]


def winning(pawns: int, look: Look) -> list[Item]:
    # A pawn fits inside the star, but would hide a theme's own prize.
    if "finish" in look.theme.pictures:
        beside = (item for x in (-1.15, 1.15)[:pawns] for item in _player(x, -0.38, look, 0.6))
        return [*icon("finish", look), *beside]
    places = (-0.2,) if pawns == 1 else (-0.26, 0.26)
    players = (item for x in places for item in _player(x * (pawns - 1), -0.05, look, 0.55))
    return [*moved(icon("finish", look), 0, 0, scale=1.5), *players]
