"""A court for four square. Players rise clockwise, by one, two and three stars, to the crown."""

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import ellipse
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Figure, Sketch

#: Each square's colour, and the angle at which it begins, seen from the middle of the court.
_SQUARES = ((GREEN, 180), (BLUE, 90), (RED, 0), (YELLOW, 270))
_STARS = ((0,), (-0.7 - 0.7j, 0.7 + 0.7j), (-1.1 + 0.75j, 0.9 + 0.6j, 0.2 - 1.2j))


def _crown(width: float) -> BaseGeometry:
    tips = (0.43 + 0.2j, 0.34j, -0.43 + 0.2j)
    outline = (-0.34 - 0.2j, 0.34 - 0.2j, tips[0], 0.18 + 0.02j, tips[1], -0.18 + 0.02j, tips[2])
    pearls = [ellipse(each.real * width, each.imag * width, 0.075 * width, corners=20) for each in tips]
    band = aids.stroke(((-0.3 - 0.3j) * width, (0.3 - 0.3j) * width), 0.09 * width)
    return shapely.union_all([aids.area(*(each * width for each in outline)), *pearls, band])


def _sketch(wish: Wish) -> Sketch:
    step, middle = wish.width / 24, complex(1, 1) * wish.width / 2
    sketch = Sketch(wish.width, wish.width, 4 * step, apart=2000, lines=aids.grid(12 * step, 2, WHITE))
    sketch.start = aids.start_below(6 * step, 4 * step)
    sketch.guides.append(Arc(middle, 7 * step))
    for number, (colour, start) in enumerate(_SQUARES, 1):
        out, facing = complex(1, 1) * heading(start), (start + 180) % 360
        corner, badge = middle + 12 * step * out, middle + 3 * step * out
        sketch.fields.append(Field(f"square-{number}", aids.ring(middle, 0, 7 * step, start, 90), colour))
        sketch.fields.append(
            Field(f"corner-{number}", aids.ring(corner, 4 * step, 5.5 * step, facing, 90), colour)
        )
        sketch.guides += [Arc(corner, radius * step, facing, 90) for radius in (4, 5.5)]
        sketch.letterings.append(aids.number(number, corner - 1.75 * step * out, step * 4 / 3))
        if number <= len(_STARS):
            aids.add_stars(sketch, [badge + each * step * 1.2 for each in _STARS[number - 1]], 1.15 * step, WHITE)
        else:
            sketch.figures.append(Figure("crown", "crown", _crown(min(4 * step, 680)), badge, RED))
    return sketch


_TEXTS = {"en": Texts("Four square")}

MARKING = Marking(_sketch, Widths(2400, 3600, 6000), _TEXTS)
