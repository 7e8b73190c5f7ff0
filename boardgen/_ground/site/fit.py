"""The painting in its site, or the reason why it cannot be."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import shapely
from shapely import Geometry
from shapely.affinity import affine_transform

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message
from boardgen._ground.painting.layout import GroundLayout
from boardgen._ground.site.misplaced import broken_clearances, covers_target, nearest_place
from boardgen._ground.site.room import LayoutRoom, Transform
from boardgen._ground.site.site import Site, SiteMarking, Spot, marking_lines, placing_lines, written
from boardgen._ground.site.site_search import SiteSearch
from boardgen._ground.site.tapes import Tape, choose_tapes, crossing_sines
from boardgen._ground.suggestions import in_turn, offering

_LEAST_CROSSING_DEGREES = 15
_SHORTEST_QUEUE = 1000.0


def _degrees(transform: Transform) -> float:
    return math.degrees(math.atan2(transform[2], transform[0]))


@dataclass(frozen=True)
class Fit:
    """Everything is in the site's millimetres.

    `transform` takes the painting there, by `shapely.affinity.affine_transform`; it never mirrors.
    `corners` are the four points that the crew sets out: A, B, C and D.
    """

    site: Site
    side: float
    transform: Transform
    corners: tuple[Spot, ...]
    footprint: Geometry
    tapes: tuple[Tape, Tape]
    warnings: tuple[Message, ...]
    #: What a `[[marking]]` table must say of the game. None where a `[board]` table places it.
    marking: SiteMarking | None = None

    @property
    def degrees(self) -> float:
        """How far the painting is turned anticlockwise from the site's x axis."""
        return _degrees(self.transform)

    @property
    def lines(self) -> list[str]:
        """What a site file needs to give this place again."""
        if self.marking:
            return marking_lines(self.marking, self.corners[0], self.degrees)
        return placing_lines(self.site, self.corners[0], self.degrees)

    @property
    def to_walls(self) -> float:
        return self.footprint.distance(self.site.outline.exterior)


def _misplaced(
    search: SiteSearch, room: LayoutRoom, smaller: Message | None, least: float, advise: bool
) -> Message:
    """For a painting that the site file's `[board]` table leaves no room for."""
    site, free, width = room.site, search.unfixed(), round(room.layout.width) / 1000
    if site.placing.at and site.placing.start_point and covers_target(search, room):
        return Message("site.start_under_board", point=written(site.placing.start_point))
    moved = nearest_place(search, room) if advise and site.placing.at else None
    if advise and not moved and free.fits(free.room(room.layout)):
        moved = Message("site.fits_unfixed")
    way_out = in_turn(moved, smaller) or Message("site.none_fits_clear", least=least / 1000)
    if advise and site.placing.at and (faults := broken_clearances(search, room)):
        return Message("site.misplaced", width=width, faults=faults, way_out=way_out)
    return Message("site.no_room_as_fixed", width=width, way_out=way_out)


def tapes_are_flat(tapes: tuple[Tape, Tape], corners: tuple[Spot, ...]) -> bool:
    sines = crossing_sines(tapes[0].at, tapes[1].at, corners)
    return min(map(abs, sines)) < math.sin(math.radians(_LEAST_CROSSING_DEGREES))


def _tape_warnings(tapes: tuple[Tape, Tape], corners: tuple[Spot, ...]) -> Iterator[Message]:
    if not all(tapes[0].clear + tapes[1].clear):
        yield Message("site.tape_blocked")
    if tapes_are_flat(tapes, corners):
        yield Message("site.tapes_flat")


def stray_obstacles(site: Site) -> list[Message]:
    return [
        Message("site.obstacle_outside", name=obstacle.name or number)
        for number, obstacle in enumerate(site.obstacles, 1)
        if obstacle.shape.distance(site.outline) > obstacle.clearance
    ]


def _corners(layout: GroundLayout, transform: Transform) -> tuple[Spot, ...]:
    ring = shapely.LineString([(corner.real, corner.imag) for corner in layout.corners])
    return tuple((round(x, 3), round(y, 3)) for x, y in affine_transform(ring, transform).coords)


def fit_at(site: Site, layout: GroundLayout, transform: Transform, marking: SiteMarking | None = None) -> Fit:
    corners, footprint = _corners(layout, transform), affine_transform(layout.footprint, transform)
    return Fit(site, layout.side, transform, corners, footprint, choose_tapes(site, corners), (), marking)


def _start_warnings(
    search: SiteSearch, room: LayoutRoom, transform: Transform, again: bool
) -> Iterator[Message]:
    site = room.site
    if not site.placing.is_free:
        if (length := search.queue(room, transform).length) < _SHORTEST_QUEUE:
            yield Message("site.short_queue", length=round(length / 1000, 1))
    elif again and (earlier := search.place_by_room(room)) and earlier != transform:
        lines = placing_lines(site, _corners(room.layout, earlier)[0], _degrees(earlier))
        yield Message("site.placed_otherwise", lines=Listed(lines, "line"))


def no_room(
    search: SiteSearch, layout: GroundLayout, smaller: Message | None, least_width: float, advise: bool = True
) -> BoardgenError:
    """The refusal of a layout that does not fit. `smaller` is the marking's advice, if any size of it would."""
    site = search.site
    if not site.placing.is_free:
        message = _misplaced(search, search.room(layout), smaller, least_width, advise)
        return BoardgenError(offering(message).at(site.source), site.option)
    width, least = round(layout.width) / 1000, least_width / 1000
    limits = [
        *([Message("site.from_walls", clearance=site.clearance / 1000)] if site.clearance else []),
        *([Message("site.clear_of_obstacles")] if site.obstacles else []),
    ]
    if limits:
        way_out = smaller or Message("site.none_fits_clear", least=least)
        message = Message("site.no_room_clear", width=width, limits=Listed(limits), way_out=way_out)
    else:
        message = Message(
            "site.no_room", width=width, way_out=smaller or Message("site.none_fits", least=least)
        )
    return BoardgenError(offering(message).at(site.source), site.option)


def fit_layout(
    search: SiteSearch, layout: GroundLayout, again: bool = False, size_warnings: Iterable[Message] = ()
) -> Fit | None:
    """None if there is no room. With `again`, the painting may be on the ground already."""
    site, room = search.site, search.room(layout)
    if (transform := search.place(room)) is None:
        return None
    fit = fit_at(site, layout, transform)
    warnings = [
        *stray_obstacles(site),
        *size_warnings,
        *_tape_warnings(fit.tapes, fit.corners),
        *_start_warnings(search, room, transform, again),
    ]
    return replace(fit, warnings=tuple(warning.at(site.source).about(site.option) for warning in warnings))
