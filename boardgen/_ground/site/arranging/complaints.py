"""What is said of games in a site: which way north is, short queues, and fixed places that cannot be kept."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._ground.pose import heading
from boardgen._ground.site.arranging.arrangement import arrange, misfit, queue_lacks, slants_of, surveyed
from boardgen._ground.site.arranging.claim import Claim, Lie, as_points
from boardgen._ground.site.arranging.floor import Floor, shifted
from boardgen._ground.site.arranging.pinned import Laid, at_its_place, room_for
from boardgen._ground.site.misplaced import IN_HAND, broken_clearances, place_message
from boardgen._ground.site.site import Site
from boardgen._ground.site.site_search import SiteSearch

#: Degrees by which a game's turn may miss north.
_NEAR_NORTH = 0.5
_MOST_PLACES = 4


def facing_north(site: Site | None, claims: Sequence[Claim]) -> tuple[list[Claim], list[Message]]:
    """With a turn for those that must face north; and warnings. A game's own turn may stand for north."""
    north = site.north if site else None
    turns = (each.placing.turn for each in claims if each.layout.faces_north)
    north = next((each for each in (north, *turns) if each is not None), None)
    turned, warnings = list(claims), []
    for index, (name, layout, placing) in enumerate(claims):
        if not layout.faces_north:
            continue
        if north is None:
            warnings.append(Message("placing.north_assumed", game=name).about("site"))
        elif (
            site and placing.turn is not None and abs((placing.turn - north + 180) % 360 - 180) > _NEAR_NORTH
        ):
            wrong = Message("placing.not_north", game=name, turn=placing.turn, north=round(north % 360, 4))
            raise BoardgenError(wrong.at(site.source), site.option)
        turned[index] = Claim(name, layout, replace(placing, turn=north or 0.0))
    return turned, warnings


def short_queues(site: Site, claims: Sequence[Claim], lies: Sequence[Lie]) -> Iterator[Message]:
    for claim, lack in zip(claims, queue_lacks(site, claims, lies), strict=True):
        if lack:
            length, needed = (claim.layout.queue - lack) // 10 / 100, claim.layout.queue / 1000
            yield Message("placing.short_queue", game=claim.name, length=length, needed=needed)


def _clash(site: Site, claims: Sequence[Claim], game: int) -> Message | None:
    """With the fixed game that it cannot get away from, however both are turned."""
    own, found = at_its_place(site, claims[game], slants_of(site)), []
    for other in (each for each in claims[:game] if each.placing.at):
        pairs = [(one, two) for one in own for two in at_its_place(site, other, slants_of(site))]
        if clashing := [pair for pair in pairs if Laid.clashes(*pair)]:
            one, two = max(clashing, key=lambda pair: pair[0].paint.distance(pair[1].paint))
            found.append(
                (len(clashing) < len(pairs), one.paint.distance(two.paint), one.apart(two), other.name)
            )
    if not found:
        return None
    _, gap, apart, name = min(found)
    facts = {"game": claims[game].name, "other": name, "apart": apart / 1000}
    return (
        Message("placing.too_near", gap=gap // 1 / 1000, **facts)
        if gap
        else Message("placing.overlap", **facts)
    )


def fixed_fault(site: Site, claims: Sequence[Claim], game: int, width: float) -> Message:
    """Why a game cannot lie at its fixed place. `width` is as the user gives it, in metres."""
    site, claim = surveyed(site), claims[game]
    if clash := _clash(site, claims, game):
        return clash
    room = room_for(site, claim)
    if faults := broken_clearances(SiteSearch(room.site), room):
        return Message("placing.misplaced", game=claim.name, width=width, faults=faults)
    return Message("placing.not_as_fixed", game=claim.name)


def with_one(claims: Sequence[Claim], game: int, claim: Claim) -> list[Claim]:
    return [claim if index == game else each for index, each in enumerate(claims)]


def _near_places(site: Site, claims: Sequence[Claim], game: int, around: Sequence[Claim]) -> list[complex]:
    """For its fixed point, clear of the games `around` it, and with room to queue."""
    claim = claims[game]
    assert claim.placing.at
    pinned = dict(enumerate(arrange(site, around, tidy=False))) if around else {}
    floor = Floor(site, [*around, claim.unpinned()], slants_of(site)[0], pinned)
    hub, asked, found = complex(*room_for(site, claim).hub), complex(*claim.placing.at) / floor.turn, []
    for way, region in floor.choices(floor.regions, len(around)):
        inner = shifted(region, hub * heading(way.degrees)).buffer(-IN_HAND)
        lines = shapely.shortest_line(shapely.get_parts(inner), shapely.Point(asked.real, asked.imag))
        found += [complex(as_points(line)[0]) for line in lines if line]
    found.sort(key=lambda each: round(abs(each - asked)))
    return [complex(round(at.real, -1), round(at.imag, -1)) for at in (each * floor.turn for each in found)]


def nearest_place(site: Site, claims: Sequence[Claim], game: int) -> Message | None:
    """To which a fixed game can move, so that all the games fit."""
    site, claim = surveyed(site), claims[game]
    assert claim.placing.at
    others = [each for index, each in enumerate(claims) if index != game]
    # Its place may leave the free games no room. Then it keeps clear of places that are found for them.
    for around in ([each for each in others if each.placing.at], others):
        if around and misfit(site, around) is not None:
            return None
        for at in list(dict.fromkeys(_near_places(site, claims, game, around)))[:_MOST_PLACES]:
            placing = replace(claim.placing, at=(at.real, at.imag))
            if misfit(site, with_one(claims, game, claim._replace(placing=placing))) is None:
                away = round(abs(at - complex(*claim.placing.at)) / 1000, 2)
                return Message(
                    "placing.nearest_place", game=claim.name, line=place_message(placing), away=away
                )
    return None
