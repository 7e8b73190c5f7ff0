"""The colours of edition 1. Boards on the ground are repainted from these, so no result here may change."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from boardgen._ground.painting.legibility import (
    GREYEST,
    chroma,
    differs,
    lightness,
    ratio,
    shows_on,
    tints,
)
from boardgen._ground.painting.palette import ASPHALT, BLACK, BLUE, GREEN, RED, WHITE, YELLOW, PaintColour
from boardgen._markings.snakes.colours.paint_sets import Paints, apart, bright, ink_on, inks_on, under
from boardgen._markings.snakes.colours.schemes import Scheme, Skin, StyleName

_MOST_FILLS = 3
#: The lines across a trail are the narrowest paint of all.
_STEP_CONTRAST = 2.4
#: Of white, yellow and pale paints.
_LIGHT = 70

_USUAL = (WHITE, YELLOW, GREEN, BLUE, RED, BLACK)
_GREEN, _RED, _BLUE = Skin(GREEN, YELLOW), Skin(RED, WHITE), Skin(BLUE, WHITE)

USUAL_SCHEMES: dict[StyleName, Scheme] = {
    "lines": Scheme(
        paints=_USUAL,
        fills=(None,),
        inks={None: WHITE},
        lines=WHITE,
        walls=WHITE,
        steps=BLUE,
        ladders=YELLOW,
        tops=RED,
        skins=(_GREEN, Skin(RED, YELLOW), _BLUE),
        eyes=WHITE,
        signs=YELLOW,
        arrows=YELLOW,
    ),
    "chequer": Scheme(
        paints=_USUAL,
        fills=(BLUE, None),
        inks={BLUE: WHITE, None: WHITE},
        lines=WHITE,
        walls=WHITE,
        steps=YELLOW,
        ladders=YELLOW,
        tops=RED,
        skins=(_GREEN, _RED, Skin(RED, YELLOW), Skin(GREEN, WHITE)),
        eyes=WHITE,
        signs=YELLOW,
        arrows=YELLOW,
    ),
    "full": Scheme(
        paints=_USUAL,
        fills=(YELLOW, WHITE, GREEN),
        inks=dict.fromkeys((YELLOW, WHITE, GREEN), BLACK),
        lines=None,
        walls=None,
        steps=None,
        ladders=YELLOW,
        tops=RED,
        skins=(_RED, Skin(BLUE, YELLOW), Skin(RED, YELLOW), _BLUE),
        eyes=WHITE,
        signs=RED,
        arrows=RED,
        pad=WHITE,
    ),
}


class _Squares(NamedTuple):
    """The squares and what is painted with them. With no `lines`, every square is filled."""

    fills: tuple[PaintColour, ...]
    inks: dict[PaintColour | None, PaintColour]
    lines: PaintColour | None


def _square_choices(style: StyleName, paints: Paints) -> Iterator[_Squares]:
    if style == "full":
        # The lines are bare asphalt, so each fill must show against it.
        for count in range(1, _MOST_FILLS + 1):
            for fills in combinations(bright(paints), count):
                if all(differs(a.hex, b.hex) for a, b in combinations(fills, 2)) and (
                    inks := inks_on(paints, *fills)
                ):
                    yield _Squares(fills, inks, None)
    elif style == "chequer":
        for fill in paints:
            lines = [each for each in bright(paints) if shows_on(each.hex, fill.hex)]
            if lines and tints(fill.hex, ASPHALT) and (inks := inks_on(paints, fill, None)):
                yield _Squares((fill,), inks, lines[0])
    elif ink := ink_on(paints, None):
        yield _Squares((), {None: ink}, ink)


def _bodies(paints: Paints, squares: _Squares, ladders: PaintColour, is_grid: bool) -> list[PaintColour]:
    """Unlike the fills and the ladders if that can be, and best unlike the lines too."""
    # On a filled grid a snake is seen against fills alone, so it may be dark.
    seen = paints if is_grid and not squares.lines else bright(paints)
    lines = [squares.lines] if squares.lines else []
    for others in ([*squares.fills, ladders, *lines], [*squares.fills, ladders], squares.fills):
        if bodies := apart(seen, others):
            lively = [each for each in bodies if chroma(each.hex) > GREYEST or lightness(each.hex) > _LIGHT]
            return sorted(
                lively or bodies, key=lambda each: (not shows_on(each.hex, ASPHALT), -chroma(each.hex))
            )
    return [ladders]


def _as_pattern(paint: PaintColour, body: PaintColour) -> float:
    return ratio(paint.hex, body.hex) + chroma(paint.hex) / 60 + lightness(paint.hex) / 25


def _skins(paints: Paints, bodies: Paints, used: set[PaintColour]) -> tuple[Skin, ...]:
    """Paints with no other work come first, so that a board with few snakes still shows them."""
    bodies, skins, used = sorted(bodies, key=lambda each: each in used), [], {*used, *bodies}
    for turn in range(2 * len(paints)):
        body = bodies[turn % len(bodies)]
        fitting = [each for each in paints if shows_on(each.hex, body.hex)] or apart(paints, [body]) or [body]
        # A dark mark looks like a hole in the snake, so it serves only where it is needed.
        fitting = [each for each in fitting if each not in used] or bright(fitting) or fitting
        fresh = [each for each in fitting if Skin(body, each) not in skins]
        if fresh and (turn < max(len(bodies), 3) or not used.issuperset(fresh)):
            pattern = max(fresh, key=lambda each: _as_pattern(each, body))
            skins.append(Skin(body, pattern))
            used.add(pattern)
    return tuple(skins)


def _eyes(paints: Paints, bodies: Paints) -> PaintColour:
    """The pupils are bare asphalt, so the lightest paint does best, unless the heads have it."""
    clear = apart(paints, bodies)
    return clear[0] if clear and (lightness(clear[0].hex) > _LIGHT or paints[0] in bodies) else paints[0]


def _signs(paints: Paints, squares: _Squares) -> PaintColour:
    seen = bright(paints) if squares.lines else paints

    def merit(paint: PaintColour) -> tuple[bool, float]:
        least = min(ratio(paint.hex, under(fill)) for fill in squares.inks)
        return bool(apart([paint], squares.fills)), min(least, 3.5) + chroma(paint.hex) / 100

    return max(seen, key=merit)


def _scheme(paints: Paints, squares: _Squares, ladders: PaintColour, is_grid: bool) -> Scheme:
    bodies, steps = _bodies(paints, squares, ladders, is_grid), squares.lines
    clear = [each for each in bodies if ratio(each.hex, ASPHALT) >= _STEP_CONTRAST]
    if clear and len(bodies) > 2 and not (is_grid or squares.fills):
        bodies.remove(steps := clear[-1])
    signs, eyes = _signs(paints, squares), _eyes(paints, bodies)
    tops = max(
        bright(paints),
        key=lambda each: (differs(each.hex, ladders.hex), each != squares.lines, chroma(each.hex)),
    )
    used = {
        *squares.fills,
        *squares.inks.values(),
        *filter(None, (squares.lines, steps)),
        ladders,
        signs,
        eyes,
    }
    return Scheme(
        paints=(),
        fills=(*squares.fills, None) if squares.lines else squares.fills,
        inks=squares.inks,
        lines=squares.lines,
        walls=squares.lines,
        steps=steps,
        ladders=ladders,
        tops=tops,
        skins=_skins(paints, bodies, used),
        eyes=eyes,
        signs=signs,
        arrows=signs,
        pad=None if squares.lines else max(squares.fills, key=lambda each: ratio(each.hex, signs.hex)),
    )


def _merit(scheme: Scheme) -> tuple[bool, bool, int, float]:
    """What players need comes first, then using every paint, and then the look."""
    fills, bodies = [each for each in scheme.fills if each], list({skin.body for skin in scheme.skins})
    inks = set(scheme.inks.values())
    used = {*fills, *inks, scheme.lines, scheme.steps, scheme.ladders, scheme.signs, scheme.eyes}
    used.update(*scheme.skins)
    numbers = min(ratio(ink.hex, under(fill)) for fill, ink in scheme.inks.items())
    look = (
        min(numbers, 4.5)
        - len(inks)
        + min(ratio(scheme.ladders.hex, ASPHALT), 5) / 1.5
        + chroma(scheme.ladders.hex) / 80
        + 2 * bool(scheme.lines and differs(scheme.ladders.hex, scheme.lines.hex))
        + 4 * bool(scheme.lines and apart(bodies, [scheme.lines]))
        + 1.5 * min(len(bright(bodies)), 2)
        + min(chroma(each.hex) for each in bodies) / 40
        + min(3, max(ratio(each.hex, ASPHALT) for each in bodies))
        + 2 * all(shows_on(scheme.signs.hex, each.hex) for each in fills)
    )
    if scheme.lines:
        # Light or glaring squares beside bare ones look like a hazard marking.
        look -= sum(abs(chroma(each.hex) - 45) / 20 + 3 * (lightness(each.hex) > _LIGHT) for each in fills)
    else:
        look += (0, 3, 4)[len(fills) - 1] + sum(lightness(each.hex) for each in fills) / len(fills) / 25
    return bool(apart(bodies, fills)), bool(apart(bodies, [scheme.ladders])), len(used - {None}), look


def best_scheme(style: StyleName, colours: Paints, is_grid: bool) -> Scheme | None:
    """None if numbers or lines could not be made out. The order of `colours` changes only the lists."""
    paints = sorted(colours, key=lambda each: (-lightness(each.hex), each.hex))
    schemes = (
        _scheme(paints, squares, ladders, is_grid)
        for squares in _square_choices(style, paints)
        for ladders in apart(bright(paints), squares.fills if squares.lines else ())
    )
    best = max(schemes, key=_merit, default=None)
    return replace(best, paints=tuple(colours)) if best else None
