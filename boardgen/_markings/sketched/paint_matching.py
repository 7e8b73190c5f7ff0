"""Which of the job's paints stands in for each colour that a game wishes for."""

from collections.abc import Sequence
from colorsys import rgb_to_hsv

from boardgen._drawing.colour import rgb
from boardgen._ground.painting.legibility import (
    GREYEST,
    chroma,
    differs,
    distance,
    lightness,
    ratio,
    reads_on,
    shows_on,
    tints,
)
from boardgen._ground.painting.palette import ASPHALT, PaintColour
from boardgen._markings.sketched.stacking import Coat

Paints = Sequence[PaintColour]

#: What each fault costs. A paint that is quite unlike its wish costs 2 to 4.
_UNSEEN, _UNREAD, _LOST, _SAME, _FAINT, _ALIKE = 60.0, 14.0, 10.0, 5.0, 1.0, 0.4
_UNIT_DISTANCE, _OPPOSITE_HUE = 45.0, 1.8
#: How many part-made matches are carried on at each step of the search.
_KEPT = 150
#: An ink that reads this well, or nearly as well as the best one, is as good as any.
_AMPLE_CONTRAST, _NEARLY = 4.5, 0.8
#: On a ground below this lightness, a light ink looks clearer than a dark one of the same contrast.
_DARKISH = 55.0


def hex_of(ground: Coat | None) -> str:
    return ground.colour.hex if ground and ground.colour else ASPHALT


def is_seen(paint: str, ground: str) -> bool:
    return differs(paint, ground) or (
        shows_on(paint, ASPHALT) if ground == ASPHALT else ratio(paint, ground) >= 1.5
    )


def _unlikeness(wish: str, paint: str) -> float:
    """Hue counts for more than lightness: turquoise makes a better blue than brown does."""
    turn = abs(rgb_to_hsv(*rgb(wish))[0] - rgb_to_hsv(*rgb(paint))[0])
    have_hues = min(chroma(wish), chroma(paint)) >= GREYEST
    return distance(wish, paint) / _UNIT_DISTANCE + 2 * min(turn, 1 - turn) * _OPPOSITE_HUE * have_hues


class _Needs:
    """What a game asks of the paint for each wish."""

    def __init__(self, coats: Sequence[Coat], grounds: Sequence[list[Coat | None]], paints: Paints) -> None:
        self.paints = paints
        self.wishes = list(dict.fromkeys(c.colour for c in coats if c.colour and c.stage != "numbers"))
        self.fields = {each.colour for each in coats if each.stage == "fills"}
        self.on_bare: set[PaintColour | None] = set()
        self.under_text: set[PaintColour | None] = set()
        self.stacked: set[frozenset[PaintColour | None]] = set()
        for coat, own in zip(coats, grounds, strict=True):
            if coat.stage == "numbers":
                self.under_text |= {each.colour for each in own if each}
            elif coat.stage != "fills":
                self.on_bare |= {coat.colour for each in own if not each}
                self.stacked |= {frozenset((coat.colour, each.colour)) for each in own if each}

    def is_unread(self, wish: PaintColour, paint: PaintColour) -> bool:
        return wish in self.under_text and not any(reads_on(ink.hex, paint.hex) for ink in self.paints)

    def cost(self, wish: PaintColour, paint: PaintColour) -> float:
        cost = _unlikeness(wish.hex, paint.hex) + _UNREAD * self.is_unread(wish, paint)
        if (wish in self.on_bare or wish in self.fields) and not shows_on(paint.hex, ASPHALT):
            is_made_out = (
                wish not in self.on_bare and tints(paint.hex, ASPHALT) and differs(paint.hex, ASPHALT)
            )
            cost += _FAINT if is_made_out else _UNSEEN
        return cost

    def pair_cost(self, wishes: frozenset[PaintColour | None], paint: str, other: str) -> float:
        cost = _SAME if paint == other else _ALIKE * (not differs(paint, other))
        if wishes in self.stacked and not shows_on(paint, other):
            cost += _FAINT if is_seen(paint, other) else _LOST
        return cost


def matched(
    coats: Sequence[Coat], grounds: Sequence[list[Coat | None]], paints: Paints
) -> dict[PaintColour, PaintColour]:
    """By wish. A game that is drawn in the job's own paints keeps them, if its text can be read on them."""
    needs, by_hex = _Needs(coats, grounds, paints), {each.hex: each for each in paints}
    wishes = needs.wishes
    if all(each.hex in by_hex and not needs.is_unread(each, each) for each in wishes):
        return {each: by_hex[each.hex] for each in wishes}
    best: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    for count, wish in enumerate(wishes):
        own = [needs.cost(wish, paint) for paint in paints]
        beside = [
            [[needs.pair_cost(frozenset((wish, other)), a.hex, b.hex) for b in paints] for a in paints]
            for other in wishes[:count]
        ]
        best = sorted(
            (
                cost + own[at] + sum(beside[index][at][other] for index, other in enumerate(taken)),
                (*taken, at),
            )
            for cost, taken in best
            for at in range(len(paints))
        )[:_KEPT]
    return {wish: paints[at] for wish, at in zip(wishes, best[0][1], strict=True)}


def _contrast(ink: PaintColour, grounds: frozenset[str]) -> float:
    return min(ratio(ink.hex, each) for each in grounds)


def inks_for(grounds: frozenset[str], paints: Paints) -> list[PaintColour]:
    """Those that read well on all these grounds."""
    reading = [ink for ink in paints if all(reads_on(ink.hex, each) for each in grounds)]
    if all(lightness(each) < _DARKISH for each in grounds):
        reading = [ink for ink in reading if lightness(ink.hex) > _DARKISH] or reading
    best = max((_contrast(ink, grounds) for ink in reading), default=0)
    return [ink for ink in reading if _contrast(ink, grounds) >= min(_AMPLE_CONTRAST, _NEARLY * best)]


def few_inks(grounds: Sequence[frozenset[str]], paints: Paints) -> dict[frozenset[str], PaintColour]:
    """Each colour of text is a round of the game. Grounds on which nothing reads are left out."""
    waiting = {each: inks for each in grounds if (inks := inks_for(each, paints))}
    found: dict[frozenset[str], PaintColour] = {}
    while waiting:
        served = {ink: [each for each in waiting if ink in waiting[each]] for ink in paints}
        ink = max(paints, key=lambda p: (len(served[p]), sum(_contrast(p, each) for each in served[p])))
        found |= dict.fromkeys(served[ink], ink)
        waiting = {each: inks for each, inks in waiting.items() if each not in found}
    return found
