"""The alphabet as a caterpillar, a disc to each letter, from its tail up to its head."""

from boardgen._common.wording import Wording
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Figure, Lettering, Sketch

_COLOURS = (RED, YELLOW, BLUE, WHITE)
#: Lengths are in discs: the game's width, the step from row to row, and the head's radius.
_ACROSS, _RISE, _HEAD = 8, 1.75, 0.875


def _letters(words: Wording) -> list[str]:
    text = words("language.alphabet")
    letters = text.split()
    return letters if len(letters) > 1 else list(text.strip())


def _spine(count: int) -> list[complex]:
    """The centres of the head and of each disc behind it: rows of seven, with one disc in each bend."""
    places, row = [1.625 + 0.25j], 0
    while len(places) <= count:
        columns = range(7, 0, -1) if row % 2 else range(1 if row else 3, 8)
        places += [complex(x, (0 if x % 2 else 0.125) - row * _RISE) for x in columns]
        places.append(complex(0.5 if row % 2 else 7.5, -(row + 0.5) * _RISE))
        row += 1
    places = places[: count + 1]
    # The first letters are to read from left to right.
    is_mirrored = row % 2
    floor = min(each.imag for each in places) - 0.75
    return [complex(_ACROSS - each.real if is_mirrored else each.real, each.imag - floor) for each in places]


def _sketch(wish: Wish) -> Sketch:
    side, letters = wish.width / _ACROSS, _letters(wish.words)
    head, *discs = (each * side for each in _spine(len(letters)))
    discs.reverse()
    sketch = Sketch(wish.width, head.imag + 1.875 * side, side)
    sketch.start = aids.start_below(discs[0] - 0.5j * side, side)
    leg = (-0.52j * side, -0.68j * side, (0.1 - 0.68j) * side)
    legs = aids.stroke([each - 0.16 * side for each in leg], 0.09 * side) | aids.stroke([each + 0.1 * side for each in leg], 0.09 * side)
    for index, (letter, at) in enumerate(zip(letters, discs, strict=True), 1):
        aids.add_disc(sketch, f"disc-{index}", at, side / 2, _COLOURS[(index - 1) % 4])
        sketch.letterings.append(Lettering(f"letter-{index}", letter, at, 0.45 * side))
        if all(abs(at - 0.75j * side - other) > 0.75 * side for other in discs if other != at):
            sketch.figures.append(Figure(f"legs-{index}", "legs", legs, at, GREEN))
    aids.add_head(sketch, head, _HEAD * side, GREEN, WHITE)
    aids.add_feelers(sketch, head, _HEAD * side, YELLOW)
    return aids.hugged(sketch)


_TEXTS = {"en": Texts("Alphabet caterpillar")}

MARKING = Marking(_sketch, Widths(2400, 3200, 4800), _TEXTS)
