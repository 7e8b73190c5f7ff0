"""The numbers to 100. Odd and even ones differ in colour, and the fives and tens are filled."""

from boardgen._drawing.box import Box
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Field, Sketch


def _sketch(wish: Wish) -> Sketch:
    side = wish.width / 10
    sketch = Sketch(wish.width, wish.width, side, lines=aids.grid(side, 10, GREEN))
    for name, column, colour in (("fives", 4, BLUE), ("tens", 9, RED)):
        strip = Box(column, 0, column + 1, 10).scaled(side)
        sketch.fields.append(Field(name, strip.polygon(), colour, is_under_lines=True))
    for number in range(1, 101):
        row, column = divmod(number - 1, 10)
        at = complex(column + 0.5, 9.5 - row) * side
        sketch.letterings.append(aids.number(number, at, 0.3 * side, WHITE if number % 2 else YELLOW))
    return sketch


_TEXTS = {"en": Texts("Hundred square")}

MARKING = Marking(_sketch, Widths(3000, 4000, 6000), _TEXTS)
