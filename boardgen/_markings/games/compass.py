"""A compass rose of eight points, in a ring with a disc to stand on for each."""

import shapely

from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Lettering, Sketch

_POINTS = {"north": 1j, "east": 1, "south": -1j, "west": -1}


def _add_rose(sketch: Sketch, middle: complex, step: float) -> None:
    for name, way in _POINTS.items():
        # As for the east point; `way` turns them.
        tip, valley, foot, short_tip = 10, 2 + 2j, 4 + 1.5j, 6.5 + 6.5j
        for half, is_left in (("left", True), ("right", False)):
            tip_at, valley_at, foot_at, short_at = (
                middle + step * way * (each if is_left else each.conjugate()) for each in (tip, valley, foot, short_tip)
            )
            colour = WHITE if is_left else RED if name == "north" else BLUE
            sketch.fields.append(Field(f"{name}-{half}", aids.area(middle, tip_at, valley_at), colour))
            short = aids.area(valley_at, foot_at, short_at)
            sketch.fields.append(Field(f"{name}-short-{half}", short, GREEN if is_left else YELLOW))
            sketch.guides += aids.straights(tip_at, valley_at) + aids.straights(foot_at, short_at)
    for end in (10, 10j, 6.5 + 6.5j, -6.5 + 6.5j):
        sketch.guides += aids.straights(middle - end * step, middle + end * step)


def _sketch(wish: Wish) -> Sketch:
    step, middle = wish.width / 30, complex(1, 1) * wish.width / 2
    sketch = Sketch(wish.width, wish.width, 5 * step, faces_north=True)
    letters = wish.words("language.compass").split()
    for (name, way), letter in zip(_POINTS.items(), letters, strict=True):
        at = middle + 12.5 * step * way
        aids.add_disc(sketch, name, at, 2.5 * step, RED if name == "north" else BLUE)
        aids.add_disc(sketch, f"after-{name}", middle + (9 - 9j) * step * way, 1.5 * step, YELLOW)
        sketch.letterings.append(Lettering(f"letter-{name}", letter, at, 2 * step))
    band = aids.ring(middle, 12 * step, 13 * step) - shapely.union_all([each.shape for each in sketch.fields])
    sketch.fields.append(Field("ring", band, WHITE))
    sketch.guides += [Arc(middle, 12 * step), Arc(middle, 13 * step)]
    _add_rose(sketch, middle, step)
    return aids.hugged(sketch)


_TEXTS = {"en": Texts("Compass")}

MARKING = Marking(_sketch, Widths(2000, 3000, 6000), _TEXTS)
