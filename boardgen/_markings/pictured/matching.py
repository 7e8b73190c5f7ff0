"""Which of the job's paints each of a picture's colours gets, and what the user should know of that."""

from itertools import combinations, product

import numpy as np

from boardgen._common.messages import Listed, Message
from boardgen._ground.painting.colour_list import MOST_COLOURS, as_typed, ral_classic
from boardgen._ground.painting.colour_names import hue_of, named_rals
from boardgen._ground.painting.legibility import GREYEST, chroma, distance, lightness
from boardgen._ground.painting.palette import ASPHALT, PaintColour
from boardgen._markings.pictured.hue_words import HUE_WORDS
from boardgen._markings.pictured.inks import Ink, Inks, is_dark

#: By ink. None is bare asphalt.
Match = tuple[PaintColour | None, ...]

#: In CIELAB: how far apart two colours are plainly two, two shades of one hue, and a paint and the asphalt.
_DIFFERENT, _SHADE, _SHOWING = 25.0, 38.0, 30.0
#: Costs, on the same scale: of losing the edge between two colours, and of putting one into a fade.
_LOST_EDGE, _NEW_EDGE = 160.0, 25.0
#: In pixels: a shorter meeting is by chance.
_LEAST_EDGE = 40


def _is_grey(colour: str) -> bool:
    return chroma(colour) < GREYEST


def _family(hue: str) -> str:
    return hue.split("-")[-1]


def _differ(first: str, second: str) -> bool:
    """Plainly, and not as a colour and its shade do."""
    is_kin = _family(hue_of(first)) == _family(hue_of(second))
    return distance(first, second) > (_SHADE if is_kin else _DIFFERENT)


def _cost(ink: Ink, paint: PaintColour | None) -> float:
    if ink.is_exposed:
        if not paint:
            return 400
        is_black = _is_grey(ink.hex)
        fit = (
            (100 - lightness(paint.hex) + chroma(paint.hex)) / 3
            if is_black
            else distance(ink.hex, paint.hex) / 2
        )
        return fit + 100 * (distance(paint.hex, ASPHALT) < _SHOWING)
    if not paint:
        return _DIFFERENT if is_dark(ink.hex) else max(distance(ink.hex, ASPHALT), 40) + 45
    # A paint of the colour's own family is the better match, even where another is a little nearer.
    is_kin = _family(hue_of(ink.hex)) == _family(paint.hue) and not is_dark(ink.hex)
    apart = distance(ink.hex, paint.hex) * (0.5 if is_kin else 1)
    # A wrong hue is worse than none.
    if _is_grey(ink.hex) and not _is_grey(paint.hex):
        return apart + 30
    return min(apart, 50) if paint.hue == "white" and lightness(ink.hex) > 75 else apart


def _edges_to_keep(found: Inks) -> list[tuple[int, int]]:
    """The pairs of inks that differ plainly and meet. An outline may run into the ground round it."""
    inks = found.inks
    return [
        (first, second)
        for first, second in combinations(range(len(inks)), 2)
        if found.edges[first, second] > _LEAST_EDGE
        and not (is_dark(inks[first].hex) and is_dark(inks[second].hex) and not inks[second].is_exposed)
        and (_differ(inks[first].hex, inks[second].hex) if first else not is_dark(inks[second].hex))
    ]


def matched(found: Inks, paints: tuple[PaintColour, ...]) -> Match:
    """Each ink starts with its nearest paint. Then two at a time change, while that lowers the cost."""
    options, count = (None, *paints), len(found.inks)
    weights = np.array([ink.share for ink in found.inks]) ** 0.3
    costs = np.array([[_cost(ink, each) for each in options] for ink in found.inks]) * weights[:, None]
    costs[0] = [0, *[1e9] * len(paints)]
    # What it costs for two inks to get the same.
    shared = -_NEW_EDGE * np.minimum.outer(weights, weights) * np.triu(found.fades > _LEAST_EDGE)
    rims = found.edges.sum(axis=1)
    for pair in _edges_to_keep(found):
        part = found.edges[pair] / rims[list(pair)].min()
        shared[pair] = _LOST_EDGE * weights[list(pair)].min() * part**0.5
    best, is_better = costs.argmin(axis=1), True
    both = np.array(list(product(range(len(options)), repeat=2)))
    while is_better:
        is_better = False
        for pair in combinations(range(count), 2):
            tries = np.tile(best, (len(both) + 1, 1))
            tries[1:, pair] = both
            totals = costs[np.arange(count), tries].sum(axis=1)
            totals += ((tries[:, :, None] == tries[:, None]) * shared).sum(axis=(1, 2))
            if totals.min() < totals[0] - 1e-6:
                best, is_better = tries[totals.argmin()], True
    return tuple(options[each] for each in best)


def _is_far(ink: Ink, paint: PaintColour | None) -> bool:
    return not paint or (hue_of(ink.hex) != paint.hue and distance(ink.hex, paint.hex) > _DIFFERENT)


def _paints_to_add(found: Inks, far: list[int], paints: tuple[PaintColour, ...]) -> list[PaintColour]:
    """Common paints that the far inks would really get, if they were added."""
    common = [
        PaintColour(hue_of(ral_classic()[ral], ral), ral, ral_classic()[ral])
        for ral in sorted({*named_rals().values()})
    ]
    # Black paint would hardly show on asphalt.
    far = [at for at in far if hue_of(found.inks[at].hex) not in ("black", "dark-grey")]
    nearest = (
        min(common, key=lambda each: (_is_grey(each.hex) != _is_grey(colour), distance(each.hex, colour)))
        for colour in (found.inks[at].hex for at in far)
    )
    owned = {each.ral for each in paints}
    more = [each for each in dict.fromkeys(nearest) if each.ral not in owned][: MOST_COLOURS - len(paints)]
    better = matched(found, (*paints, *more))
    return [each for each in more if any(better[at] == each for at in far)]


def match_warnings(found: Inks, match: Match, paints: tuple[PaintColour, ...]) -> list[Message]:
    def named(at: int) -> str:
        colour = HUE_WORDS[hue_of(found.inks[at].hex)]
        return Message("own_picture.exposed", colour=colour) if found.inks[at].is_exposed else colour

    def given(at: int) -> str:
        if not (paint := match[at]):
            return Message("own_picture.bare")
        return HUE_WORDS[paint.hue] if paint.name == paint.hue else as_typed(paint)

    inks, warnings = found.inks, []
    far = [at for at, ink in enumerate(inks) if at and ink.share > 0.0005 and _is_far(ink, match[at])]
    far.sort(key=lambda at: -inks[at].share)
    if far:
        pairs = dict.fromkeys(Message("own_picture.becomes", colour=named(at), paint=given(at)) for at in far)
        warnings.append(Message("own_picture.far_colours", pairs=Listed(pairs, None)))
    if any(ink.sticks_out and not paint for ink, paint in zip(inks, match, strict=True)):
        warnings.append(Message("own_picture.lost_details"))
    merged = [pair for pair in _edges_to_keep(found) if pair[0] and match[pair[0]] == match[pair[1]]]
    if merged:
        joined = dict.fromkeys(Listed(map(named, pair)) for pair in merged)
        warnings.append(Message("own_picture.merged", pairs=Listed(joined, None)))
    if more := _paints_to_add(found, far, paints):
        listed = Listed(Message("own_picture.ral", ral=each.ral, colour=HUE_WORDS[each.hue]) for each in more)
        warnings.append(Message("own_picture.add_paints", paints=listed))
    meeting = (pair for pair in combinations(range(1, len(inks)), 2) if found.edges[pair] > _LEAST_EDGE)
    is_shade_lost = any(match[pair[0]] == match[pair[1]] and pair not in merged for pair in meeting)
    if is_shade_lost or found.fades.max() > _LEAST_EDGE:
        warnings.append(Message("own_picture.shading"))
    return warnings
