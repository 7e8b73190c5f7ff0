"""A clock as a smiling sun. It has no hands: children are the hands."""

from boardgen._ground.painting.palette import BLUE, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Figure, Sketch


def _sketch(wish: Wish) -> Sketch:
    step, middle = wish.width / 30, complex(1, 1) * wish.width / 2
    inner, outer = 7.5 * step, 11.5 * step
    sketch = Sketch(wish.width, wish.width, outer - inner)
    sketch.guides += [Arc(middle, inner), Arc(middle, outer)]
    sketch.guides += [aids.spoke(middle, -outer, outer, angle) for angle in range(15, 180, 30)]
    ray = aids.blunt(aids.area(-2 * step, 2 * step, 3.4j * step))
    spark = aids.stroke((0, 1.4j * step), 0.6 * step)
    tick = aids.stroke((0, 0.7j * step), 0.4 * step)
    for hour in range(1, 13):
        angle = (90 - 30 * hour) % 360
        out, between = heading(angle), heading(angle + 15)
        colour = BLUE if hour % 3 else RED
        sketch.fields.append(Field(f"hour-{hour}", aids.ring(middle, inner, outer, angle - 15, 30), colour))
        sketch.letterings.append(aids.number(hour, middle + 9.5 * step * out, 1.8 * step))
        sketch.figures += [
            Figure(f"ray-{hour}", "ray", ray, middle + 11.7 * step * out, YELLOW, angle - 90),
            Figure(f"spark-{hour}", "spark", spark, middle + 12.2 * step * between, RED, angle - 75),
            Figure(f"tick-{hour}", "tick", tick, middle + 6.2 * step * out, WHITE, angle - 90),
        ]
    aids.add_head(sketch, middle, 4 * step, YELLOW, RED)
    return aids.hugged(sketch)


_TEXTS = {"en": Texts("Clock")}

MARKING = Marking(_sketch, Widths(2000, 3000, 4500), _TEXTS)
