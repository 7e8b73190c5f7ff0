"""Games whose place the site file fixes. They are checked by their true outlines."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from shapely import Geometry

from boardgen._ground.pose import heading
from boardgen._ground.site.arranging.claim import Claim, Lie, queue_lack, queue_room
from boardgen._ground.site.arranging.floor import angles, grounds
from boardgen._ground.site.room import ROUNDING, LayoutRoom
from boardgen._ground.site.site import Site, open_ground

#: So many ways to turn the games so far are kept, when the next is added.
_KEPT = 16


class Laid(NamedTuple):
    claim: Claim
    lie: Lie
    paint: Geometry
    queue: Geometry

    @classmethod
    def of(cls, claim: Claim, lie: Lie) -> "Laid":
        return cls(claim, lie, lie(claim.layout.footprint), lie(queue_room(claim.layout)))

    def apart(self, other: "Laid") -> float:
        return max(self.claim.layout.apart, other.claim.layout.apart)

    def clashes(self, other: "Laid") -> bool:
        # The figures of both places are rounded.
        return self.paint.distance(other.paint) < max(self.apart(other) - 3 * ROUNDING, ROUNDING)

    def lack(self, ground: Geometry, others: Sequence["Laid"]) -> float:
        taken = [shape for each in others if each is not self for shape in (each.paint, each.queue)]
        return queue_lack(self.claim.layout, self.lie, ground, filter(self.queue.intersects, taken))


def room_for(site: Site, claim: Claim) -> LayoutRoom:
    return LayoutRoom(replace(site, placing=claim.placing), grounds(site)[0], claim.layout)


def at_its_place(site: Site, claim: Claim, slants: Sequence[float]) -> list[Laid]:
    """Each way in which it keeps clear of the walls and obstacles."""
    assert claim.placing.at
    room, at = room_for(site, claim), complex(*claim.placing.at)
    for slant in slants:
        if turns := [each for each in angles(claim, slant) if not room.spots(each).is_empty]:
            return [Laid.of(claim, Lie(each, at - complex(*room.hub) * heading(each))) for each in turns]
    return []


def pin(site: Site, claims: Sequence[Claim], slants: Sequence[float]) -> list[dict[int, Lie]] | int:
    """Ways to turn them, those with the fullest queues first; or else the first game that cannot lie at its place."""
    games = [game for game, claim in enumerate(claims) if claim.placing.at]
    ground, found = open_ground(site), [(0.0, list[Laid]())]
    for game in games:
        own = [(each.lack(ground, []), each) for each in at_its_place(site, claims[game], slants)]
        longer = [
            (lack + alone + _in_the_way(each, before), [*before, each])
            for lack, before in found
            for alone, each in own
            if not any(map(each.clashes, before))
        ]
        if not (found := sorted(longer, key=lambda each: round(each[0]))[:_KEPT]):
            return game
    best = [laid for lack, laid in found if round(lack) == round(found[0][0])]
    return [{game: each.lie for game, each in zip(games, laid, strict=True)} for laid in best]


def _in_the_way(new: Laid, before: Sequence[Laid]) -> float:
    """The length of the queues that it spoils, its own among them."""
    spoilt = 0.0
    for other in before:
        for one, two in ((new, other), (other, new)):
            if any(
                one.queue.intersects(each) and (one.queue & each).area > 1 for each in (two.paint, two.queue)
            ):
                spoilt += one.claim.layout.queue
    return spoilt
