"""A theme's place in a small space: behind a heading, on the back of a card, or round a board."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.shapes import polygons
from boardgen._paper.scenery.characters import on_land
from boardgen._paper.scenery.scene import background, shaded, strip_across
from boardgen._themes.drawings import drawing, names, nth
from boardgen._themes.look import Look

#: In squares. The row of characters under a board.
_LEAST_DEPTH, _MOST_DEPTH = 0.35, 1.5


def has_landscape(look: Look) -> bool:
    return bool(look.theme.sky or look.theme.land)


def land_colour(look: Look) -> str:
    """The land's colour just under the horizon, in a theme that has a landscape."""
    return (look.theme.land or look.theme.sky[::-1])[0]


def walker(look: Look, index: int, box: Box, across: float = 0.5, mirrored: bool = False) -> list[Item]:
    """Standing in `box`. Nothing, if the theme has no walkers."""
    own = nth(look, "walker", index)
    return own.standing(box, across, mirrored) if own else []


def small_foot(box: Box, look: Look) -> list[Item]:
    """The theme's foreground strip. A colouring page has none: a character would be lost among its lines."""
    return [] if look.mono else strip_across(drawing(look, "foot"), box)


def landscape(box: Box, look: Look, corner: float) -> list[Item]:
    """Sky, horizon and land, with no one in it."""
    sky = box._replace(bottom=box.bottom + box.height * (0.2 if look.mono else 0.3))
    hills = sky._replace(top=sky.bottom + sky.height * (0.45 if look.mono else 0.6)).moved(0, -0.1)
    items = [
        *shaded(sky, look.theme.sky or look.theme.land[:1]),
        Shape(box._replace(top=sky.bottom + 0.1).polygon(), land_colour(look)),
        *strip_across(drawing(look, "horizon"), hills),
        *small_foot(box._replace(top=sky.bottom), look),
    ]
    outline = box.polygon(corner)
    return [Group(items, clip=outline), *([Shape(outline, None, look.theme.ink, 0.3)] if look.mono else [])]


def _places_in(row: Box, taken: Sequence[BaseGeometry], most: int) -> list[Box]:
    """Side by side, wherever `row` is free from top to bottom: up to `most` in each such stretch."""
    crossing = (part.bounds for part in shapely.intersection(taken, row.polygon()) if not part.is_empty)
    blocked = [row._replace(left=left, right=right).polygon() for left, _, right, _ in crossing]
    stretches = (Box(*part.bounds) for part in polygons(row.polygon() - shapely.union_all(blocked)))
    return [
        place
        for stretch in stretches
        if (count := min(most, int(stretch.width / (1.15 * row.height))))
        for place in stretch.columns(count)
    ]


def margin(area: Box, bleed: float, taken: Sequence[BaseGeometry], look: Look, side: float) -> list[Item]:
    """The land round a board with squares of `side`. Characters keep inside `area`, and clear of `taken`."""
    whole = area.inset(-bleed)
    if "background" in look.theme.pictures:
        return background(whole, look)
    items: list[Item] = [Shape(whole.polygon(), land_colour(look))]
    # Under the frame, which is the largest thing taken.
    depth = min(max(taken, key=lambda part: part.area).bounds[1] - area.bottom, _MOST_DEPTH * side)
    places = []
    if depth > _LEAST_DEPTH * side:
        # The strip runs a little past the cut, so that no sliver of soil shows.
        foot = whole._replace(bottom=area.bottom - min(bleed, depth / 20), top=area.bottom + depth * 0.4)
        soil = whole._replace(top=foot.bottom + depth / 200)
        items.append(Shape(soil.polygon(), look.theme.soil or land_colour(look)))
        items += strip_across(drawing(look, "foot"), foot)
        row = area._replace(top=area.bottom + depth).inset(side / 4, depth * 0.09)
        places = _places_in(row, taken, len(names(look, "walker")))
    for index, place in enumerate(places):
        items += walker(look, index, place.inset(depth / 12, 0), 0.5, place.centre[0] > area.centre[0])
    return items + on_land(area.inset(side / 8), [*taken, *(each.polygon() for each in places)], look, side)
