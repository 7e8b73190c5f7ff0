"""Hopscotch from 1 to 10, as a rocket whose nose is home."""

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import ellipse
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Figure, Sketch, Straight

_ROWS = ((1,), (2, 3), (4,), (5, 6), (7,), (8, 9), (10,))
_COLOURS = (BLUE, RED, YELLOW, BLUE, YELLOW, RED, BLUE, RED, YELLOW, BLUE)


def _add_hull(sketch: Sketch, base: float) -> None:
    side, middle = sketch.side, sketch.width / 2
    for row, numbers in enumerate(_ROWS):
        bottom, top = base + row * side, base + (row + 1) * side
        left = middle - len(numbers) * side / 2
        whole = Box(left, bottom, 2 * middle - left, top)
        for number, box in zip(numbers, whole.columns(len(numbers)), strict=True):
            sketch.fields.append(Field(f"square-{number}", box.polygon(), _COLOURS[number - 1]))
            sketch.letterings.append(aids.number(number, complex(*box.centre), side * 4 / 9))
        for x in (middle,) if len(numbers) == 2 else (whole.left, whole.right):
            sketch.guides.append(Straight(complex(x, bottom), complex(x, top)))
        sketch.guides.append(Straight(complex(middle - side, top), complex(middle + side, top)))
        if row and len(numbers) == 1:
            for name, x in (("left", middle - side), ("right", whole.right)):
                panel = Box(x, bottom, x + side / 2, top)
                sketch.fields.append(Field(f"panel-{name}-{row // 2}", panel.polygon(), WHITE))
    for x in (middle - side, middle + side):
        sketch.guides.append(Straight(complex(x, base + side), complex(x, base + len(_ROWS) * side)))


def _add_tail(sketch: Sketch, base: float) -> None:
    side, middle = sketch.side, sketch.width / 2
    for name, way in (("left", -1), ("right", 1)):
        root, hull, tip = (middle + way * each for each in (side / 2, side, middle))
        edge = (complex(hull, base + 2 * side), complex(tip, base + side), complex(tip), complex(root, base))
        fin = aids.area(*edge, complex(root, base + side), complex(hull, base + side))
        sketch.fields.append(Field(f"fin-{name}", fin, GREEN))
        sketch.guides += aids.straights(*edge)
    sketch.guides.append(Straight(complex(middle - side / 2, base), complex(middle + side / 2, base)))
    tongues = (0.4, 0.46 - 0.36j, 0.2 - 0.24j, -0.6j, -0.2 - 0.24j, -0.46 - 0.36j, -0.4)
    flame = aids.blunt(aids.area(*(each * side for each in tongues)))
    sketch.figures.append(Figure("flame", "flame", flame, complex(middle, base - 10), YELLOW))


def _add_nose(sketch: Sketch, bottom: float) -> None:
    side, foot = sketch.side, complex(sketch.width / 2, bottom)
    arcs = Arc(foot - side, 2 * side, 0, 60), Arc(foot + side, 2 * side, 120, 60)
    sketch.guides += arcs
    sketch.fields.append(Field("home", aids.area(*arcs), RED))
    aids.add_stars(sketch, [foot + 0.68j * side], 0.55 * side, YELLOW)


def _sketch(wish: Wish) -> Sketch:
    side = wish.width * 3 / 8
    base = side * 5 / 9
    sketch = Sketch(wish.width, 3.5 * wish.width, side)
    sketch.start = aids.start_below(complex(wish.width / 2, base), side)
    _add_hull(sketch, base)
    _add_tail(sketch, base)
    _add_nose(sketch, base + len(_ROWS) * side)
    return aids.hugged(sketch)


_TEXTS = {"en": Texts("Hopscotch")}

MARKING = Marking(_sketch, Widths(900, 1200, 1600), _TEXTS)
