"""Several games in one site. The same site and claims always give the same places."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import shapely

from boardgen._ground.site.arranging.claim import Claim, Lie
from boardgen._ground.site.arranging.floor import Floor, Put, grounds
from boardgen._ground.site.arranging.packing import pack
from boardgen._ground.site.arranging.pinned import Laid, pin
from boardgen._ground.site.arranging.rows import ELBOW_ROOM, extent, in_rows
from boardgen._ground.site.arranging.stance import stance
from boardgen._ground.site.arranging.tidying import tidied
from boardgen._ground.site.site import MADE_UP, Placing, Site, open_ground
from boardgen._ground.site.site_search import wall_slants

#: Games put down in one search: at the main walls' slant, and for each other slant or way to turn the pinned games.
_STEPS, _FEWER_STEPS = 120, 30
_MOST_SLANTS, _MOST_PINNINGS = 3, 4
#: Round the games in a made-up rectangle, so that the base lines and the setting-out corners lie inside it.
_MARGIN = 700.0


class _Packing(NamedTuple):
    claims: tuple[Claim, ...]
    slant: float
    pinned: dict[int, Lie]
    puts: list[Put]


def surveyed(site: Site) -> Site:
    """Without what it says of games."""
    return replace(site, placing=Placing(), markings=())


def slants_of(site: Site) -> list[float]:
    return wall_slants(site)[:_MOST_SLANTS]


def _packed(site: Site, claims: tuple[Claim, ...]) -> _Packing | int:
    slants, stuck = slants_of(site), list[int]()
    if isinstance(pinnings := pin(site, claims, slants), int):
        return pinnings
    # Each game takes half of the least gap round it, which may reach past the free ground.
    half = min(each.layout.apart for each in claims) / 2
    too_much = (
        sum(each.layout.footprint.buffer(half).area for each in claims)
        > grounds(site)[0].free.buffer(1.01 * half).area
    )
    tries = [(slants[0], each) for each in pinnings[:_MOST_PINNINGS]] + [
        (each, pinnings[0]) for each in slants[1:]
    ]
    for slant, pinned in tries:
        if len(pinned) == len(claims):
            return _Packing(claims, slant, pinned, [])
        found = pack(Floor(site, claims, slant, pinned), 1 if too_much else _FEWER_STEPS if stuck else _STEPS)
        if not isinstance(found, int):
            return _Packing(claims, slant, pinned, found)
        stuck.append(found)
    return stuck[0]


@lru_cache(maxsize=64)
def _packing(site: Site, claims: tuple[Claim, ...]) -> _Packing | int:
    """A game that the user has placed or turned gives up its queue, if nothing else will do."""
    if not isinstance(found := _packed(site, claims), int):
        return found
    bare = tuple(
        each
        if each.placing == each.freed().placing
        else each._replace(layout=each.layout._replace(queue=0.0))
        for each in claims
    )
    return found if bare == claims else _packed(site, bare)


def misfit(site: Site, claims: Sequence[Claim]) -> int | None:
    """The index of a game that is left with no place, or None if they all fit."""
    found = _packing(surveyed(site), tuple(claims))
    return found if isinstance(found, int) else None


def arrange(site: Site, claims: Sequence[Claim], tidy: bool = True) -> tuple[Lie, ...]:
    """For claims that have no `misfit`, in their order."""
    site = surveyed(site)
    found = _packing(site, tuple(claims))
    assert not isinstance(found, int)
    if not found.puts:
        return tuple(found.pinned.values())
    floor = Floor(site, found.claims, found.slant, found.pinned)
    # The packing may be from an earlier floor, whose ways are equal to this one's but not the same.
    ways = {way[:2]: way for way in floor.ways}
    puts = [Put(ways[put.way[:2]], put.at) for put in found.puts]
    return floor.lies(tidied(floor, found.claims, puts) if tidy else puts)


def queue_lacks(site: Site, claims: Sequence[Claim], lies: Sequence[Lie]) -> list[float]:
    """By how much each game's queue is too short."""
    laid, ground = list(map(Laid.of, claims, lies)), open_ground(site)
    return [each.lack(ground, laid) for each in laid]


def on_open_ground(claims: Sequence[Claim]) -> tuple[Site, tuple[Lie, ...]]:
    """With no site: in rows, in a rectangle that is just large enough."""
    turns = [each.placing.turn or 0.0 for each in claims]
    stances = [stance(each.layout, turn) for each, turn in zip(claims, turns, strict=True)]
    origins = min(in_rows(stances, ELBOW_ROOM), key=lambda each: round(each[0]))[1]
    box = extent(stances, origins)
    width, depth = (math.ceil((each + 2 * _MARGIN) / 100) * 100 for each in (box.width, box.height))
    move = complex(width, depth) / 2 - complex(*box.centre)
    move = complex(round(move.real, -1), round(move.imag, -1))
    site = Site(shapely.box(0, 0, width, depth), 0.0, option=MADE_UP)
    return site, tuple(Lie(turn, origin + move) for turn, origin in zip(turns, origins, strict=True))
