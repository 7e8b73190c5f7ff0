"""A target for beanbags, whose rings score 1, 2, 5 and 10."""

from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Lettering, Sketch

_RINGS = ((5, RED), (2, WHITE), (1, BLUE))
_SIDES = {"": -1j, "-right": 1, "-top": 1j, "-left": -1}


def _sketch(wish: Wish) -> Sketch:
    side, middle = wish.width / 9, complex(1, 1) * wish.width / 2
    sketch = Sketch(wish.width, wish.width, side, apart=2000)
    sketch.start = aids.start_below(complex(middle.real), 2 * side)
    aids.add_disc(sketch, "ring-10", middle, side, YELLOW)
    sketch.letterings.append(aids.number(10, middle, side * 2 / 3))
    for index, (score, colour) in enumerate(_RINGS, 1):
        sketch.fields.append(Field(f"ring-{score}", aids.ring(middle, index * side, (index + 1) * side), colour))
        sketch.guides.append(Arc(middle, (index + 1) * side))
        for name, way in _SIDES.items():
            at = middle + (index + 0.5) * side * way
            sketch.letterings.append(Lettering(f"number-{score}{name}", str(score), at, side / 2))
    places = [middle + 3.5 * side * heading(angle) for angle in range(0, 360, 30) if angle % 90]
    aids.add_stars(sketch, places, 0.4 * side, YELLOW)
    sketch.guides.append(Arc(middle, 4.5 * side))
    sketch.guides += [aids.spoke(middle, -4.5 * side, 4.5 * side, angle) for angle in range(15, 180, 30)]
    for index in range(12):
        piece = aids.ring(middle, 4 * side, 4.5 * side, 15 + 30 * index, 30)
        sketch.fields.append(Field(f"rim-{index + 1}", piece, (GREEN, YELLOW)[index % 2]))
    return aids.hugged(sketch)


_TEXTS = {"en": Texts("Target")}

MARKING = Marking(_sketch, Widths(1800, 2700, 4500), _TEXTS)
