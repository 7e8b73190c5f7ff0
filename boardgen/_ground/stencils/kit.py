"""A painting's stencils: cut, checked, proved and nested."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.messages import Message
from boardgen._ground.painting.painting import Painting
from boardgen._ground.stencils.bridges import bridged, islands
from boardgen._ground.stencils.jump_parts import arc_sweeps, head_part, standard_templates, whole_jumps
from boardgen._ground.stencils.nesting import Nested, nest
from boardgen._ground.stencils.number_parts import digit_templates, number_stencils
from boardgen._ground.stencils.parts import Part, motif_parts
from boardgen._ground.stencils.proof import Proof, prove
from boardgen._ground.stencils.soundness import holds_on_two_bridges, weakness
from boardgen._ground.stencils.stencil import (
    Stencil,
    border_for,
    least_stock,
    room_in,
    stencils_for,
)
from boardgen._ground.suggestions import Trial, first_working, in_turn, offering, untried, use_width

LEAST_BRIDGE = 4.0
MOST_STENCILS = 600
#: Sizes that are tried as advice, as multiples of the first guess.
_GROWTHS = (1, 1.1, 1.25, 1.5)


#: The standard kit; a template of its own for each snake and ladder; or card and string.
KitKind = Literal["kit", "full", "none"]


@dataclass(frozen=True)
class Kit:
    kind: KitKind
    parts: list[Part]
    stencils: list[Stencil]
    #: None are needed where the templates are cut from card.
    sheets: list[list[Nested[Stencil]]]
    stock: tuple[float, float]
    bridge: float
    proof: Proof
    #: By radius: the sweep of its template. Empty where snakes' bodies have no standard templates.
    sweeps: dict[float, float]

    @property
    def numbers_are_traced(self) -> bool:
        return all(part.is_template for part in self.parts)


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


def _holds(stock: tuple[float, float], least: tuple[float, float]) -> bool:
    return min(stock) >= least[0] and max(stock) >= least[1]


def _require_room_for_digits(
    digits: list[Part], stock: tuple[float, float], border: float, works: Trial | None
) -> None:
    short, long = least_stock(digits, border)
    if not _holds(stock, (short, long)):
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


class _Order(NamedTuple):
    painting: Painting
    kind: KitKind
    stock: tuple[float, float]
    #: For a repaint, where the old paint shows all the rest.
    numbers_only: bool


def _parts(order: _Order, bridge: float, works: Trial | None) -> list[Part]:
    painting, kind, stock, numbers_only = order
    border = border_for(bridge)
    numbers = [] if kind == "none" else number_stencils(painting, bridge, border)
    if not numbers or not _holds(stock, least_stock(numbers, border)):
        _require_room_for_digits(numbers := digit_templates(painting), stock, border, works)
    if numbers_only:
        return numbers
    if kind == "none":
        return [*numbers, *(part for part in (head_part(painting), *motif_parts(painting)) if part.uses)]
    if kind == "full":
        return [*numbers, *whole_jumps(painting), *motif_parts(painting)]
    return [*numbers, *standard_templates(painting, room_in(stock, border), bridge), *motif_parts(painting)]


def _cut(order: _Order, bridge: float, works: Trial | None) -> tuple[list[Part], list[Stencil], Proof] | None:
    """None if any stencil would be weak, or if bridges would take too much of the picture."""
    parts, stock, stencils = _parts(order, bridge, works), order.stock, list[Stencil]()
    for part in parts:
        opening = bridged(part.opening, bridge, part.name.startswith("ladder"))
        if opening.is_empty:
            return None
        if not all(holds_on_two_bridges(island, part.opening, opening) for island in islands(part.opening)):
            return None
        stencils += stencils_for(part, opening, stock, bridge)
        if len(stencils) > MOST_STENCILS:
            raise _too_many(stock, works)
    if any(
        weakness(each.sheet.envelope, each.opening | each.window, bridge, border_for(bridge))
        for each in stencils
    ):
        return None
    proof = prove(order.painting, stencils, order.kind != "none", order.numbers_only)
    return (parts, stencils, proof) if proof.holds else None


def _thinner_bridges(widest: float) -> Iterator[Message]:
    for bridge in dict.fromkeys(math.floor(widest / times) for times in _GROWTHS):
        if bridge >= LEAST_BRIDGE:
            yield Message("stencils.use_bridge", bridge=bridge).advising(bridge=f"{bridge}mm")


def _too_small(order: _Order, bridge: float, works: Trial | None) -> BoardgenError:
    painting = order.painting
    side, ways = painting.side, None
    if works:
        thinner = min(bridge * 0.92, side / 25)
        while thinner > side / 200 and not _cut(order, thinner, works):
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
    kind: KitKind,
    stock: tuple[float, float],
    bridge: float,
    works: Trial | None = untried,
    numbers_only: bool = False,
) -> Kit:
    order = _Order(painting, kind, stock, numbers_only)
    if not (cut := _cut(order, bridge, works)):
        raise _too_small(order, bridge, works)
    parts, stencils, proof = cut
    has_arcs = kind == "kit" and not numbers_only
    sweeps = arc_sweeps(painting.side, room_in(stock, border_for(bridge))) if has_arcs else {}
    return Kit(
        kind, parts, stencils, [] if kind == "none" else nest(stencils, stock), stock, bridge, proof, sweeps
    )
