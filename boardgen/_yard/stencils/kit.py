"""A painting's stencils: cut, checked, proved and nested."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from boardgen._base.errors import BoardgenError, bad_option
from boardgen._base.messages import Message
from boardgen._yard.painting.painting import Painting
from boardgen._yard.stencils.bridges import bridged, islands
from boardgen._yard.stencils.nesting import Nested, nest
from boardgen._yard.stencils.parts import Part, parts_for
from boardgen._yard.stencils.proof import Proof, prove
from boardgen._yard.stencils.soundness import holds_on_two_bridges, weakness
from boardgen._yard.stencils.stencil import (
    Stencil,
    border_for,
    least_stock,
    longest_opening,
    stencils_for,
)
from boardgen._yard.ways_out import Trial, first_working, in_turn, offering, untried, use_width

LEAST_BRIDGE = 4.0
MOST_STENCILS = 600
#: Sizes that are tried as advice, as multiples of the first guess.
_GROWTHS = (1, 1.1, 1.25, 1.5)


@dataclass(frozen=True)
class Kit:
    parts: list[Part]
    stencils: list[Stencil]
    sheets: list[list[Nested]]
    stock: tuple[float, float]
    bridge: float
    proof: Proof


def usual_bridge(side: float) -> float:
    return max(LEAST_BRIDGE, side / 50)


def _use_sheet(short: float, long: float) -> Message:
    short, long = math.ceil(short), math.ceil(long)
    return Message("stencils.use_sheet", short=short, long=long).advising(sheet=f"{short}x{long}mm")


def _too_many(stock: tuple[float, float], works: Trial | None) -> BoardgenError:
    larger = (_use_sheet(min(stock) * times, max(stock) * times) for times in (2, 4, 8))
    way_out = in_turn(
        first_working(larger, works) or Message("stencils.larger_sheets"),
        first_working([Message("stencils.use_kit").advising(stencils="kit")], works),
    )
    return bad_option("sheet", offering(Message("stencils.too_many", most=MOST_STENCILS, way_out=way_out)))


def _require_room_for_digits(
    parts: list[Part], stock: tuple[float, float], border: float, works: Trial | None
) -> None:
    short, long = least_stock(parts, border)
    if min(stock) < short or max(stock) < long:
        larger = (_use_sheet(short * times, long * times) for times in (1, 1.5, 3))
        message = Message(
            "stencils.small_sheet",
            width=stock[0],
            height=stock[1],
            border=border,
            short=math.ceil(short),
            long=math.ceil(long),
            way_out=first_working(larger, works) or Message("stencils.larger_sheets"),
        )
        raise bad_option("sheet", offering(message))


def _cut(
    painting: Painting,
    parts: list[Part],
    stock: tuple[float, float],
    bridge: float,
    works: Trial | None = None,
) -> tuple[list[Stencil], Proof] | None:
    """None if any stencil would be weak, or if bridges would take too much of the picture."""
    stencils: list[Stencil] = []
    for part in parts:
        opening = bridged(part.opening, bridge, part.name.startswith("ladder"))
        if opening.is_empty:
            return None
        if not all(holds_on_two_bridges(island, part.opening, opening) for island in islands(part.opening)):
            return None
        stencils += stencils_for(part, opening, stock, bridge)
        if len(stencils) > MOST_STENCILS:
            raise _too_many(stock, works)
    if any(weakness(each.sheet, each.opening, bridge, border_for(bridge)) for each in stencils):
        return None
    proof = prove(painting, stencils)
    return (stencils, proof) if proof.holds else None


def _thinner_bridges(widest: float) -> Iterator[Message]:
    for bridge in dict.fromkeys(math.floor(widest / times) for times in _GROWTHS):
        if bridge >= LEAST_BRIDGE:
            yield Message("stencils.use_bridge", bridge=bridge).advising(bridge=f"{bridge}mm")


def _too_small(
    painting: Painting, parts: list[Part], stock: tuple[float, float], bridge: float, works: Trial | None
) -> BoardgenError:
    side, ways = painting.side, None
    if works:
        thinner = min(bridge * 0.92, side / 25)
        while thinner > side / 200 and not _cut(painting, parts, stock, thinner, works):
            thinner *= 0.88
        if thinner <= side / 200:
            return bad_option("font", Message("stencils.unsound_font"))
        sides = (math.ceil(side * bridge / thinner * times / 10) * 10 for times in _GROWTHS)
        ways = in_turn(
            first_working((use_width(each * painting.board.track.columns) for each in sides), works),
            first_working(_thinner_bridges(thinner), works),
        )
    way_out = ways or Message("yard.fewer_are_larger")
    return bad_option(
        "bridge", offering(Message("stencils.small_squares", side=side, bridge=bridge, way_out=way_out))
    )


def make_kit(
    painting: Painting,
    whole_jumps: bool,
    stock: tuple[float, float],
    bridge: float,
    works: Trial | None = untried,
) -> Kit:
    parts = parts_for(painting, whole_jumps, longest_opening(stock, border_for(bridge)))
    _require_room_for_digits(parts, stock, border_for(bridge), works)
    if not (cut := _cut(painting, parts, stock, bridge, works)):
        raise _too_small(painting, parts, stock, bridge, works)
    stencils, proof = cut
    return Kit(parts, stencils, nest(stencils, stock), stock, bridge, proof)
