"""A snail whose shell winds from 1 to 20, in half circles about two centres."""

from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Sketch, Straight

#: From the mouth inwards, clockwise: the inner radius in track widths, the first angle, a field's sweep, the fields.
_BANDS = ((2.5, 300, 30, 1), (2, 270, 30, 6), (1.5, 90, 30, 6), (1, 270, 45, 4), (0.5, 90, 60, 3))
_COLOURS = (RED, YELLOW, BLUE, WHITE)


def _add_shell(sketch: Sketch, left: complex, right: complex) -> None:
    """`left` and `right` are the centres of the arcs on those sides."""
    side, number = sketch.side, 0
    for radius, first, sweep, count in _BANDS:
        centre, inner = right if radius % 1 else left, radius * side
        for start in range(first - sweep, first - sweep * (count + 1), -sweep):
            number += 1
            shape = aids.ring(centre, inner, inner + side, start, sweep)
            sketch.fields.append(Field(f"square-{number}", shape, _COLOURS[(number - 1) % 4]))
            middle = centre + (inner + side / 2) * heading(start + sweep / 2)
            sketch.letterings.append(aids.number(number, middle, 0.375 * side))
            if start % 180 != 90:
                sketch.guides.append(aids.spoke(centre, inner, inner + side, start))
    sketch.guides += [Arc(left, radius * side, 90, 180) for radius in (1, 2, 3)]
    sketch.guides += [Arc(right, radius * side, 270, 180) for radius in (0.5, 1.5, 2.5)]
    sketch.guides += [Arc(right, 3.5 * side, 270, 30), aids.spoke(right, 2.5 * side, 3.5 * side, 300)]
    sketch.guides.append(Straight(left - 3j * side, left + 3j * side))
    home = aids.area(Arc(left, side, 90, 180), Arc(right, side / 2, 270, 180))
    sketch.fields.append(Field("home", home, GREEN))
    aids.add_stars(sketch, [left + complex(-0.35, 0.3) * side], 0.5 * side, WHITE)


def _add_body(sketch: Sketch, left: complex, right: complex) -> None:
    side = sketch.side
    head, back = right + 3.5 * side, left + 3 * side * heading(225)
    chest = Arc(right, 4 * side, 270, 90)
    body = aids.area(
        back,
        0,
        chest,
        Arc(right, 2.5 * side, 360, -60),
        Arc(right, 3.5 * side, 300, -30),
        Arc(left, 3 * side, 270, -45),
    )
    sketch.fields.append(Field("body", body - aids.disc(head, side), GREEN))
    sketch.guides += [*aids.straights(back, 0, complex(left.real)), chest]
    aids.add_head(sketch, head, side, GREEN, WHITE)
    aids.add_feelers(sketch, head, side, YELLOW)


def _sketch(wish: Wish) -> Sketch:
    side = wish.width / 7.5
    left, right = complex(3, 3.5) * side, complex(3, 4) * side
    sketch = Sketch(wish.width, 6.5 * side, side)
    sketch.start = aids.start_below(complex(3.75, 0.5) * side, side)
    _add_shell(sketch, left, right)
    _add_body(sketch, left, right)
    return aids.hugged(sketch)


_TEXTS = {"en": Texts("Snail")}

MARKING = Marking(_sketch, Widths(2250, 3000, 4500), _TEXTS)
