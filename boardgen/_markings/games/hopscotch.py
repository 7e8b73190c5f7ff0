"""Hopscotch, from 1 to 10."""

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import star
from boardgen._ground.painting.layout import Start
from boardgen._ground.painting.palette import BLUE, RED, YELLOW
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched.sketch import Field, Figure, Lettering, Sketch, Straight

_ROWS = ((1,), (2, 3), (4,), (5, 6), (7,), (8, 9), (10,))


def _sketch(wish: Wish) -> Sketch:
    side = wish.width / 2
    sketch = Sketch(wish.width, 8 * side, side)
    sketch.start = Start(Box(side / 2, 0, 1.5 * side, side), side, side, -1j, side)
    for row, numbers in enumerate(_ROWS):
        for place, number in enumerate(numbers):
            box = Box(0, 0, 1, 1).moved(place + 1 - len(numbers) / 2, row).scaled(side)
            corners = [complex(*each) for each in box.polygon().exterior.coords]
            sketch.guides += map(Straight, corners, corners[1:])
            sketch.fields.append(Field(f"square-{number}", box.polygon(), (RED, YELLOW, BLUE)[number % 3]))
            sketch.letterings.append(
                Lettering(f"number-{number}", str(number), complex(*box.centre), 0.4 * side)
            )
    sketch.figures.append(Figure("home", "star", star(0, 0, 0.4 * side), complex(1, 7.5) * side, YELLOW))
    return sketch


MARKING = Marking(_sketch, Widths(700, 1000, 1600), {"en": Texts("Hopscotch")})
