"""From games that merely fit to games that look meant: together, in line and the same way up."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from shapely import Geometry

from boardgen._drawing.box import Box
from boardgen._ground.pose import heading
from boardgen._ground.site.arranging.claim import Claim, as_points
from boardgen._ground.site.arranging.floor import Floor, Put, Way
from boardgen._ground.site.arranging.packing import Search, cornered, sizes
from boardgen._ground.site.arranging.rows import ELBOW_ROOM, extent, in_rows
from boardgen._ground.site.arranging.stance import stance
from boardgen._ground.site.site_search import roomiest

#: Costs are in millimetres of distance from the other games.
_OUT_OF_LINE, _TURNED, _CRAMPED = 1200.0, 2500.0, 1500.0
#: How much more a group in rows may sprawl, rather than be turned by so many degrees, or have no elbow room.
_ROWS_TURNED, _ROWS_CRAMPED = {0: 1.0, -90: 1.3, 90: 1.3, 180: 1.35}, 1.3
_MOST_CORNERS = 24
_IN_LINE = 11.0


def _centred(puts: Sequence[Put], moves: Geometry) -> list[Put]:
    """In the middle of the room that they have as one."""
    exact = complex(*roomiest(moves)[1])
    first = puts[0].at + exact
    tidy = complex(round(first.real, -1), round(first.imag, -1)) - puts[0].at
    move = tidy if shapely.intersects_xy(moves, tidy.real, tidy.imag) else exact
    return [put._replace(at=put.at + move) for put in puts]


def _in_rows(floor: Floor, claims: Sequence[Claim]) -> list[Put] | None:
    site, groups = Box(*floor.outline.bounds), []
    for degrees, turned in _ROWS_TURNED.items():
        ways = [
            min((way for way, _ in floor.choices(floor.regions, game)), key=lambda way: _turned(way, degrees))
            for game in floor.games
        ]
        seen, turn = (
            [stance(claims[way.game].layout, way.degrees - degrees) for way in ways],
            heading(degrees),
        )
        across, deep = (site.height, site.width) if degrees % 180 else (site.width, site.height)
        for extra, cramped in ((ELBOW_ROOM, 1.0), (0.0, _ROWS_CRAMPED)):
            for sprawl, origins in in_rows(seen, extra):
                box = extent(seen, origins)
                # A group of the yard's own proportions leaves even margins.
                if (filled := max(box.width / across, box.height / deep)) <= 1:
                    puts = [Put(way, at * turn) for way, at in zip(ways, origins, strict=True)]
                    groups.append((round(sprawl * turned * cramped * (1 + filled / 2)), puts))
    for _, puts in sorted(groups, key=lambda each: each[0]):
        if (moves := floor.common_moves(puts)).area:
            return _centred(puts, moves)
    return None


def _turned(way: Way, degrees: float) -> float:
    """From 0 for the same way up to 1 for upside down."""
    return round(abs(heading(way.degrees) - heading(degrees)) / 2, 6)


def _marks(box: Box) -> np.ndarray:
    """Its edges and its middle."""
    return np.array([complex(box.left, box.bottom), complex(*box.centre), complex(box.right, box.top)])


def _costs(way: Way, spots: np.ndarray, others: Sequence[Put]) -> np.ndarray:
    theirs = np.array([_marks(put.way.stance.box) + put.at for put in others])
    own = spots[:, None] + _marks(way.stance.box)
    off = own[:, None] - theirs
    cost = abs(own[:, 1] - theirs[:, 1].mean()) / 2
    for part in (np.real, np.imag):
        cost += _OUT_OF_LINE * (abs(part(off)).min(axis=(1, 2)) > _IN_LINE)
        # How much it adds to the rectangle round them all.
        cost += np.maximum(part(own[:, 2]) - part(theirs).max(), 0) / 2
        cost += np.maximum(part(theirs).min() - part(own[:, 0]), 0) / 2
    return (cost + _TURNED * np.mean([_turned(way, put.way.degrees) for put in others])).round()


def _beside(choices: list[tuple[Way, Geometry]], others: Sequence[Put]) -> list[tuple[float, Put]]:
    """The best place for each turn, in whole centimetres, the cheapest first."""
    found = []
    for way, region in choices:
        corners = as_points(region)
        corners = corners[:: len(corners) // _MOST_CORNERS + 1]
        lined = np.concatenate(
            [_marks(put.way.stance.box) + put.at - _marks(way.stance.box) for put in others]
        )
        xs, ys = (
            np.unique(
                [*np.floor(part(corners) / 10), *np.ceil(part(corners) / 10), *(part(lined) / 10).round()]
            )
            * 10
            for part in (np.real, np.imag)
        )
        spots = (xs + 1j * ys[:, None])[shapely.intersects_xy(region, xs, ys[:, None])]
        if len(spots):
            costs = _costs(way, spots, others)
            found.append((float(costs.min()), Put(way, complex(spots[costs.argmin()]))))
    return sorted(found, key=lambda each: each[0])


def _neat_moves(choices: list[tuple[Way, Geometry]], others: list[Put]) -> list[Put]:
    return [put for _, put in _beside(choices, others)[:2]]


def _grown(floor: Floor) -> Iterator[list[Put]]:
    """Round the pinned games, or else round the largest, which is tried in the middle and in each corner."""
    size = sizes(floor)
    order = sorted(floor.games, key=lambda game: -size[game])
    way, region = floor.choices(floor.regions, order[0])[0]
    seeds = [Put(way, complex(*roomiest(region)[1].round(3)))]
    seeds += [cornered(way, region, pull)[1] for pull in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)]
    for extra in (ELBOW_ROOM, 0.0):
        for seed in seeds[: 1 if floor.pinned else None]:

            def moves(choices: list[tuple[Way, Geometry]], others: list[Put], seed: Put = seed) -> list[Put]:
                return _neat_moves(choices, others) if others else [seed]

            if found := Search(floor).run(order, moves, len(order) + 2, extra):
                yield found


def _settled(floor: Floor, puts: list[Put]) -> list[Put]:
    """Each game in turn takes the best place that the others leave."""
    for index, put in enumerate(puts):
        others, game = floor.pinned + puts[:index] + puts[index + 1 :], put.way.game
        found = []
        for extra, cost in ((ELBOW_ROOM, 0.0), (0.0, _CRAMPED)):
            regions = floor.regions
            for other in others:
                regions = floor.without(regions, other, [game], extra)
            found += [(cost + own, each) for own, each in _beside(floor.choices(regions, game), others)[:1]]
        found.append((_CRAMPED + float(_costs(put.way, np.array([put.at]), others)[0]) + _IN_LINE, put))
        puts[index] = min(found, key=lambda each: each[0])[1]
    return puts


def _untidiness(floor: Floor, puts: list[Put]) -> float:
    every = floor.pinned + puts
    return sum(
        float(_costs(put.way, np.array([put.at]), [each for each in every if each is not put])[0])
        for put in puts
    )


def tidied(floor: Floor, claims: Sequence[Claim], packed: list[Put]) -> list[Put]:
    if not floor.pinned and (rows := _in_rows(floor, claims)):
        return rows
    if len(claims) == 1:
        return packed
    grown = _grown(floor)
    first = [each for each in (next(grown, packed), next(grown, None)) if each]
    puts = _settled(floor, min(first, key=lambda each: _untidiness(floor, each)))
    if floor.pinned or not (moves := floor.common_moves(puts)).area:
        return puts
    return _centred(puts, moves)
