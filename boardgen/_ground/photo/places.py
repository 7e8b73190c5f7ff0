"""Where in the site the four points of a photo are."""

import math

import numpy as np
import shapely

from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Listed, Message
from boardgen._ground.photo.perspective import Pixel, four_pairs, points_error, winding
from boardgen._ground.site.site import Site, Spot

Places = tuple[Spot, ...]
Size = tuple[float, float]

OPTION = "photo_places"
#: Seen from each side, this is the direction from near left to near right.
_ACROSS = {"front": 1, "right": 1j, "back": -1, "left": -1j}
#: As a site file names its sides.
_SAME_SIDE = {
    "bottom": "front",
    "south": "front",
    "top": "back",
    "north": "back",
    "west": "left",
    "east": "right",
}
#: A wall that is more askew could be taken for either of two sides.
_MOST_SLANT = math.radians(40)
#: Two measures of one length may differ by this share, or by these millimetres.
_SLACK_SHARE, _SLACK = 0.02, 50


def _error(cause: Message) -> BoardgenError:
    return bad_option(OPTION, cause)


def corners_by_side(site: Site) -> dict[str, Places]:
    """Near left, near right, far right and far left, seen from each side. Only a four-cornered site has any."""
    corners = shapely.get_coordinates(shapely.orient_polygons(site.outline.simplify(1)).exterior)[:-1]
    if len(corners) != 4 or not winding(corners):
        return {}
    walls = (np.roll(corners, -1, axis=0) - corners) @ (1, 1j)
    facing = {side: np.flatnonzero(abs(np.angle(walls / way)) < _MOST_SLANT) for side, way in _ACROSS.items()}
    return {
        side: tuple((x, y) for x, y in np.roll(corners, -near[0], axis=0).tolist())
        for side, near in facing.items()
        if len(near) == 1
    }


def _has_size(places: Places, size: Size) -> bool:
    """Whether they make this rectangle. Its diagonals tell it from a parallelogram."""
    width, depth = size
    lengths = {(0, 1): width, (2, 3): width, (1, 2): depth, (0, 3): depth}
    lengths |= dict.fromkeys(((0, 2), (1, 3)), math.hypot(width, depth))
    return all(
        math.isclose(math.dist(places[one], places[other]), length, rel_tol=_SLACK_SHARE, abs_tol=_SLACK)
        for (one, other), length in lengths.items()
    )


def _sides_of_size(site: Site, size: Size | None) -> list[str]:
    return [side for side, corners in corners_by_side(site).items() if not size or _has_size(corners, size)]


def evident_side(site: Site, size: Size | None) -> str | None:
    """The side to see the site's corners from, if `size` is the site's and nothing tells its ends apart."""
    is_bare = not (site.obstacles or site.fixed_points) and site.placing.is_free
    return next(iter(_sides_of_size(site, size)), None) if size and is_bare else None


def how_to_tie(site: Site, size: Size | None) -> Message:
    sides = _sides_of_size(site, size)
    return Message("photo.give_side", sides=Listed(sides, "or")) if sides else Message("photo.give_places")


def _seen_from(side: str, site: Site, points: tuple[Pixel, ...]) -> Places:
    if not (corners := corners_by_side(site).get(side)):
        raise _error(Message("photo.no_such_corners", way_out=Message("photo.give_places")))
    (_, near_left), (_, near_right), (_, far_right), (_, far_left) = points
    if near_left + near_right < far_right + far_left:
        raise points_error(Message("photo.far_side_first"))
    return corners


def _measured(text: str, site: Site) -> Places:
    if not (metres := four_pairs(text.replace("−", "-"))):
        raise _error(Message("photo.not_four_places", text=shorten(text), way_out=how_to_tie(site, None)))
    places = tuple((x * 1000, y * 1000) for x, y in metres)
    # A mark may lie beyond the edge, but one this far off is in other units.
    reach = 2 * shapely.minimum_bounding_radius(site.outline)
    for (x, y), place in zip(metres, places, strict=True):
        if site.outline.distance(shapely.Point(place)) > reach:
            raise _error(Message("photo.place_far_off", x=x, y=y))
    if not winding(np.array(places)):
        raise _error(Message("photo.places_not_convex"))
    return places


def places_in(site: Site, text: str, points: tuple[Pixel, ...], size: Size | None) -> Places:
    """The place of each point. `text` holds four places in metres, or the side that the corners are seen from."""
    word = text.strip().lower()
    side = _SAME_SIDE.get(word, word)
    places = _seen_from(side, site, points) if side in _ACROSS else _measured(text, site)
    # A photo's y runs down and the site's up, so the same way round has the opposite sign.
    if winding(np.array(points)) == winding(np.array(places)):
        raise points_error(Message("photo.mirrored"))
    if size and not _has_size(places, size):
        raise bad_option(
            "photo_size", Message("photo.other_size", width=size[0] / 1000, depth=size[1] / 1000)
        )
    return places
