"""Gives each paint its work. Every choice of squares and ladders is tried, and the best is kept.

No shape ever takes a colour like a square's, so a scheme suits any board. Few paints give few square colours.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from boardgen._ground.painting.colour_list import MOST_COLOURS, ColourList, named_apart
from boardgen._ground.painting.legibility import GREYEST, chroma, differs, lightness, ratio, shows_on, tints
from boardgen._ground.painting.palette import ASPHALT, BLACK, BLUE, PURPLE, WHITE, PaintColour
from boardgen._markings.snakes.colours.paint_sets import Paints, apart, bright, ink_on, inks_on, under
from boardgen._markings.snakes.colours.schemes import USUAL_SCHEMES, Scheme, Skin, StyleName

#: What one to five colours of squares add to the look. A second colour of snakes is worth more than the fifth.
_LIVELINESS = (0, 20, 36, 48, 48.5)
#: The lines across a trail are the narrowest paint of all.
_STEP_CONTRAST = 2.4
#: Of white, yellow and pale paints.
_LIGHT = 70


class Setting(NamedTuple):
    """All that a scheme depends on, but the paints."""

    style: StyleName
    is_grid: bool
    is_on_top: bool

    def meets_asphalt(self, part: str) -> bool:
        """Whether this shape must show on bare ground. With gaps, that lies between a ladder's rungs."""
        if self.style != "full":
            return True
        return part != "signs" and (not self.is_grid or (part == "ladders" and not self.is_on_top))


class _Squares(NamedTuple):
    fills: tuple[PaintColour, ...]
    inks: dict[PaintColour | None, PaintColour]
    lines: PaintColour | None


class _Choice(NamedTuple):
    """The parts that decide the look."""

    squares: _Squares
    ladders: PaintColour
    bodies: list[PaintColour]
    #: The paints of these parts, and all that the user named.
    tins: set[PaintColour]


def _is_lively(paint: PaintColour) -> bool:
    return chroma(paint.hex) > GREYEST or lightness(paint.hex) > _LIGHT


def _least_ratio(paint: PaintColour, squares: _Squares) -> float:
    return min(ratio(paint.hex, under(fill)) for fill in squares.inks)


def _as_mark(paint: PaintColour, body: PaintColour) -> float:
    return ratio(paint.hex, body.hex) + chroma(paint.hex) / 60 + lightness(paint.hex) / 25


def _skins(paints: Paints, bodies: Paints, fills: Paints, used: set[PaintColour]) -> tuple[Skin, ...]:
    """A mark for each body, and more skins for paints that have no work yet, or for variety."""
    skins, used = list[Skin](), set(used)
    for turn in range(len(bodies) * len(paints)):
        body = bodies[turn % len(bodies)]
        fitting = [each for each in paints if shows_on(each.hex, body.hex)] or apart(paints, [body]) or [body]
        fresh = [each for each in fitting if Skin(body, each) not in skins]
        # A mark in a square's colour, or a dark one, looks like a hole in the snake.
        solid = bright(apart(fresh, fills))
        idle = [each for each in fresh if each not in used]
        if turn < len(bodies):
            fresh = apart(idle, fills) or solid or apart(fresh, fills) or fresh
        else:
            fresh = idle or (solid if len(skins) < 3 else [])
        if fresh:
            skins.append(Skin(body, max(fresh, key=lambda each: _as_mark(each, body))))
            used.add(skins[-1].pattern)
    return tuple(skins)


@dataclass(frozen=True)
class _Search:
    setting: Setting
    given: ColourList
    #: Those given and those borrowed, the lightest first.
    paints: Paints

    def _for(self, part: str) -> Paints:
        return self.given.named.get(part) or self.paints

    def _fills(self) -> Iterator[tuple[PaintColour, ...]]:
        if named := self.given.named.get("squares"):
            yield named
        elif self.setting.style == "lines":
            yield ()
        elif self.setting.style == "chequer":
            yield from ((each,) for each in self.paints if tints(each.hex, ASPHALT))
        else:
            borrowed = {each.hex: each for each in self.paints if each not in self.given.spare}
            usual = [borrowed.get(under(each)) for each in USUAL_SCHEMES["full"].fills]
            if all(usual):
                yield tuple(filter(None, usual))
            for count in range(1, len(_LIVELINESS) + 1):
                for fills in combinations(bright(self.paints), count):
                    if all(differs(a.hex, b.hex) for a, b in combinations(fills, 2)):
                        # Light and dark by turns, so that neighbours differ most.
                        half = (count + 1) // 2
                        yield tuple(fills[turn // 2 + turn % 2 * half] for turn in range(count))

    def _inks(self, fills: Paints) -> dict[PaintColour | None, PaintColour]:
        grounds = [*fills] if self.setting.style == "full" else [*fills, None]
        if named := self.given.named.get("numbers"):
            inks = {fill: ink for fill in grounds if (ink := ink_on(named, fill))}
            return inks if len(inks) == len(grounds) else {}
        return inks_on(self.given.spare, *grounds) or inks_on(self.paints, *grounds)

    def _squares(self) -> Iterator[_Squares]:
        is_full, named = self.setting.style == "full", self.given.named.get("lines")
        for fills in self._fills():
            if not (inks := self._inks(fills)):
                continue
            if is_full and not named:
                yield _Squares(fills, inks, None)
                continue
            for lines in apart(self._for("lines") if is_full else bright(self._for("lines")), fills):
                if named or all(shows_on(lines.hex, fill.hex) for fill in fills):
                    yield _Squares(fills, inks, lines)

    def _visible(self, part: str, squares: _Squares) -> list[PaintColour]:
        """The paints that a shape may take. If the user named some, all of those or none."""
        paints = self._for(part)
        seen = apart(bright(paints) if self.setting.meets_asphalt(part) else paints, squares.fills)
        return [] if part in self.given.named and len(seen) < len(paints) else seen

    def _bodies(self, seen: Paints, squares: _Squares, ladders: PaintColour) -> list[PaintColour]:
        if "snakes" in self.given.named:
            return list(seen)
        bodies = apart(seen, [ladders, squares.lines]) or apart(seen, [ladders]) or [ladders]
        bodies = [each for each in bodies if each in self.given.spare] or bodies
        bodies = list(filter(_is_lively, bodies)) or bodies
        # The lightest paint is best kept for the eyes.
        bodies = apart(bodies, self.paints[:1]) or bodies
        usual = {skin.body for skin in USUAL_SCHEMES[self.setting.style].skins}
        return sorted(
            bodies,
            key=lambda each: (
                not shows_on(each.hex, ASPHALT),
                each not in usual and each not in self.given.paints,
                -chroma(each.hex),
            ),
        )

    def choices(self) -> Iterator[_Choice]:
        for squares in self._squares():
            seen = self._visible("snakes", squares)
            if not (seen and self._visible("signs", squares)):
                continue
            base = {
                *self.given.paints,
                *squares.fills,
                *squares.inks.values(),
                *filter(None, [squares.lines]),
            }
            for ladders in self._visible("ladders", squares):
                tins, bodies = base | {ladders}, list[PaintColour]()
                for body in self._bodies(seen, squares, ladders):
                    if body in tins or (len(tins) < MOST_COLOURS and len(bodies) < 2):
                        bodies.append(body)
                        tins.add(body)
                if bodies and len(tins) <= MOST_COLOURS:
                    yield _Choice(squares, ladders, bodies, tins)

    def _as_asked(self, choice: _Choice) -> float:
        """Unnamed parts should take the unnamed paints; or with none, keep their usual ones."""
        squares, usual = choice.squares, USUAL_SCHEMES[self.setting.style]
        parts = {
            "squares": (squares.fills, usual.fills),
            "lines": ([squares.lines] if squares.lines else [], [usual.lines]),
            "ladders": ([choice.ladders], [usual.ladders]),
            "snakes": (choice.bodies[:2], [skin.body for skin in usual.skins]),
        }
        chosen = [each for part, each in parts.items() if part not in self.given.named]
        if self.given.spare:
            return -30 * sum(each not in self.given.spare for paints, _ in chosen for each in paints)
        return 4 * sum(each in wonted for paints, wonted in chosen for each in paints)

    def merit(self, choice: _Choice) -> tuple[bool, bool, bool, bool, float]:
        """What players need comes first, and then the look."""
        squares, ladders, bodies, _ = choice
        fills, inks, lines = squares
        look = (
            self._as_asked(choice)
            + min(4.5, *(ratio(ink.hex, under(fill)) for fill, ink in inks.items()))
            - len(set(inks.values()))
            + min(ratio(ladders.hex, ASPHALT), 5) / 1.5
            + 2 * min(_least_ratio(ladders, squares), 2)
            + 1.5 * min(len(bright(bodies)), 2)
            + min(chroma(each.hex) for each in bodies) / 20
            + min(3, max(ratio(each.hex, ASPHALT) for each in bodies))
        )
        if self.setting.style == "full":
            look += _LIVELINESS[min(len(fills), len(_LIVELINESS)) - 1]
            look += sum(lightness(each.hex) / 25 + chroma(each.hex) / 30 for each in fills) / len(fills)
        elif lines:
            look += ratio(lines.hex, ASPHALT) / 2 + 2 * (lines in inks.values())
            # Light or glaring squares beside bare ones look like a hazard marking.
            look -= sum(
                abs(chroma(each.hex) - 45) / 20 + 3 * (lightness(each.hex) > _LIGHT) for each in fills
            )
        return (
            apart(bodies, [ladders]) == bodies,
            apart(bodies, [lines]) == bodies,
            bool(apart([ladders], [lines])),
            bool(apart(self._visible("signs", squares), [lines])),
            look,
        )

    def _steps(self, choice: _Choice) -> PaintColour | None:
        """A paint that the snakes can spare tells a trail's steps from its walls."""
        squares, _, bodies, _ = choice
        if (
            self.setting.is_grid
            or squares.fills
            or len(bodies) < 3
            or {"lines", "snakes"} & {*self.given.named}
        ):
            return squares.lines
        clear = [each for each in bodies if ratio(each.hex, ASPHALT) >= _STEP_CONTRAST]
        signs = self.given.named.get("signs", ())
        lone = [each for each in apart(clear, signs) if len(apart(bodies, [each])) == len(bodies) - 1]
        return lone[-1] if lone else squares.lines

    def scheme(self, choice: _Choice) -> Scheme | None:
        """With the small parts, which take no new tin but white. None if the snakes could have no faces."""
        squares, ladders, bodies, tins = choice
        fills, inks, lines = squares
        paints = [
            each for each in self.paints if each in tins or (each == WHITE and len(tins) < MOST_COLOURS)
        ]
        steps = self._steps(choice)
        bodies = [each for each in bodies if each != steps or steps == lines]
        eyes = apart(paints, bodies)
        if not eyes and self.setting.is_on_top:
            return None
        signs = max(
            (each for each in self._visible("signs", squares) if each in paints),
            key=lambda each: (
                bool(apart([each], [lines, steps])),
                each in self.given.spare,
                _is_lively(each),
                min(_least_ratio(each, squares), 3.5) + chroma(each.hex) / 100 * (not fills or bool(lines)),
            ),
            default=ladders,
        )
        tops = max(
            apart(bright(paints), [ladders, *fills, lines, steps]) or [ladders],
            key=lambda each: chroma(each.hex),
        )
        used = {*fills, *inks.values(), *filter(None, (lines, steps)), *bodies, *eyes[:1], ladders, signs}
        is_full = self.setting.style == "full"
        return Scheme(
            paints=(*self.given.paints, *(each for each in paints if each not in self.given.paints)),
            fills=fills if is_full else tuple(each for fill in fills for each in (fill, None)) or (None,),
            inks=inks,
            lines=lines,
            walls=lines,
            steps=steps,
            ladders=ladders,
            tops=tops,
            skins=_skins(paints, bodies, fills, used),
            eyes=(eyes or paints)[0],
            signs=signs,
            arrows=signs,
            pad=max(fills, key=lambda each: ratio(each.hex, signs.hex)) if is_full else None,
        )


def _borrowed(style: StyleName, given: ColourList) -> list[PaintColour]:
    """The usual paints, where the user gave some only for parts. One like theirs would be a tin for nothing."""
    if given.spare or len(given.paints) == MOST_COLOURS:
        return []
    usual = dict.fromkeys((*USUAL_SCHEMES[style].paints, BLUE, PURPLE, BLACK))
    new = [each for each in usual if all(tints(each.hex, own.hex) for own in given.paints)]
    return list(named_apart([*given.paints, *new])[len(given.paints) :])


def best_scheme(setting: Setting, given: ColourList) -> Scheme | None:
    """None if numbers, lines or shapes could not be made out. The order of unnamed paints changes only the lists."""
    paints = [*given.paints, *_borrowed(setting.style, given)]
    search = _Search(setting, given, sorted(paints, key=lambda each: (-lightness(each.hex), each.hex)))
    ranked = sorted(search.choices(), key=search.merit, reverse=True)
    return next(filter(None, map(search.scheme, ranked)), None)
