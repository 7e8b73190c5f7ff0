"""A site that is turned until its walls are level, with every place that each game could have by itself."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Geometry

from boardgen._ground.painting.layout import GroundLayout
from boardgen._ground.pose import heading
from boardgen._ground.site.arranging.claim import Claim, Lie, queue_room
from boardgen._ground.site.arranging.stance import Stance, is_blocky, keep_off, pieces, stance
from boardgen._ground.site.free_ground import Ground, HubPlaces
from boardgen._ground.site.room import LayoutRoom
from boardgen._ground.site.site import Placing, Site
from boardgen._ground.site.site_search import quarter_turns


class Way(NamedTuple):
    """One way to turn one game. `degrees` is on the floor."""

    game: int
    degrees: float
    stance: Stance


class Put(NamedTuple):
    way: Way
    at: complex


def shifted(shapes: Geometry, by: complex) -> Geometry:
    """One shape, or an array of them."""
    return shapely.transform(shapes, lambda points: points + np.array([by.real, by.imag]))


def angles(claim: Claim, slant: float) -> list[float]:
    """Those in the site that are worth trying."""
    placing = claim.placing
    if placing.turn is None:
        return quarter_turns(slant)
    return (
        quarter_turns(placing.turn) if placing.has_start and not claim.layout.faces_north else [placing.turn]
    )


@lru_cache(maxsize=4)
def grounds(site: Site) -> tuple[Ground, Ground]:
    """For paint; and for queues, which need no clearance."""
    # A round obstacle is drawn a little inside its circle, and a queue keeps off the circle itself.
    bare = replace(
        site, clearance=0.0, obstacles=tuple(replace(each, clearance=0.0) for each in site.obstacles)
    )
    return Ground(site), Ground(bare)


@lru_cache(maxsize=256)
def _origins(
    site: Site, layout: GroundLayout, placing: Placing, turns: tuple[float, ...]
) -> tuple[Geometry, ...]:
    """At each angle, where in the site the game's origin can be."""
    for_paint, for_queues = grounds(site)
    cover = layout.footprint if is_blocky(layout.footprint) else pieces(layout.footprint)[0]
    room = LayoutRoom(replace(site, placing=placing), for_paint, layout._replace(footprint=cover))
    queue = HubPlaces(for_queues, queue_room(layout)) if layout.queue else None
    found = []
    for degrees in turns:
        region = shifted(room.spots(degrees), -complex(*room.hub) * heading(degrees))
        if queue and not region.is_empty:
            region &= shifted(queue.places(degrees), -complex(*queue.hub) * heading(degrees))
        found.append(region.buffer(0))
    return tuple(found)


class Floor:
    """`regions` has the origins for each of `ways`, clear of the `pinned` games."""

    def __init__(self, site: Site, claims: Sequence[Claim], slant: float, pinned: dict[int, Lie]) -> None:
        self.turn, self.slant, self._pinned = heading(slant), slant, pinned
        self.games = [game for game in range(len(claims)) if game not in pinned]
        self.ways: list[Way] = []
        regions: list[Geometry] = []
        for game in self.games:
            claim, turns = claims[game], tuple(angles(claims[game], slant))
            regions += _origins(site, claim.layout, claim.placing, turns)
            self.ways += [Way(game, each - slant, stance(claim.layout, each - slant)) for each in turns]
        self.owners = np.array([way.game for way in self.ways])
        level = np.array([[self.turn.real, -self.turn.imag], [self.turn.imag, self.turn.real]])
        self.regions = shapely.transform(np.array(regions, dtype=object), lambda points: points @ level)
        self.outline = shapely.transform(site.outline, lambda points: points @ level)
        self.pinned = [
            Put(
                Way(game, lie.degrees - slant, stance(claims[game].layout, lie.degrees - slant)),
                lie.origin / self.turn,
            )
            for game, lie in pinned.items()
        ]
        for put in self.pinned:
            self.regions = self.without(self.regions, put, self.games, 0.0)

    def without(self, regions: np.ndarray, put: Put, games: Sequence[int], extra: float) -> np.ndarray:
        """What is left to these games, once another is put down."""
        empty, left = shapely.is_empty(regions), regions.copy()
        if live := [index for index, way in enumerate(self.ways) if way.game in games and not empty[index]]:
            taken = np.array([keep_off(put.way.stance, self.ways[index].stance, extra) for index in live])
            left[live] = shapely.difference(regions[live], shifted(taken, put.at))
        return left

    def choices(self, regions: np.ndarray, game: int) -> list[tuple[Way, Geometry]]:
        own = np.flatnonzero((self.owners == game) & ~shapely.is_empty(regions))
        return [(self.ways[index], regions[index]) for index in own]

    def stranded(self, regions: np.ndarray, games: Sequence[int]) -> int | None:
        """The first of them that has no place left."""
        living = set(self.owners[~shapely.is_empty(regions)].tolist())
        return next((game for game in games if game not in living), None)

    def common_moves(self, puts: Sequence[Put]) -> Geometry:
        """The moves that these games could make as one."""
        moves = None
        for put in puts:
            own = shifted(self.regions[self.ways.index(put.way)], -put.at)
            if (moves := own if moves is None else moves & own).is_empty:
                break
        return moves

    def lies(self, puts: Sequence[Put]) -> tuple[Lie, ...]:
        """In the site, and in the order of the claims."""
        found = {put.way.game: Lie(put.way.degrees + self.slant, put.at * self.turn) for put in puts}
        return tuple(lie for _, lie in sorted((found | self._pinned).items()))
