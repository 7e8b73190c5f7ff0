"""A painting's stencils: cut, checked, proved and nested."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.messages import Message
from boardgen._common.units import parse_length
from boardgen._ground.painting.painting import Painting
from boardgen._ground.stencils.bridges import bridged, islands
from boardgen._ground.stencils.nesting import Nested, nest
from boardgen._ground.stencils.parts import Part, PartList
from boardgen._ground.stencils.proof import Proof, prove
from boardgen._ground.stencils.soundness import holds_on_two_bridges, weakness
from boardgen._ground.stencils.stencil import (
    Stencil,
    border_for,
    least_stock,
    stencils_for,
)
from boardgen._ground.suggestions import (
    Trial,
    first_working,
    in_turn,
    leave_out,
    offering,
    untried,
    use_width,
)

LEAST_BRIDGE, _WIDEST_BRIDGE = 4.0, 200.0
MOST_STENCILS = 600
#: Sizes that are tried as advice, as multiples of the first guess.
_GROWTHS = (1, 1.1, 1.25, 1.5)


#: The standard kit; a template of its own for each shape; or card and string.
KitKind = Literal["kit", "full", "none"]


class KitOrder(NamedTuple):
    kind: KitKind
    #: The size of a sheet of the material.
    stock: tuple[float, float]
    bridge: float
    #: For a repaint, where the old paint shows all the rest.
    numbers_only: bool = False

    @property
    def border(self) -> float:
        return border_for(self.bridge)

    @property
    def is_standard(self) -> bool:
        """Whether shapes are pieced together from templates that serve every job of this size."""
        return self.kind == "kit" and not self.numbers_only

    def holds(self, parts: list[Part]) -> bool:
        short, long = least_stock(parts, self.border)
        return min(self.stock) >= short and max(self.stock) >= long


#: A marking's parts for an order. It is asked again, with other bridges, when a refusal needs advice.
PartsFor = Callable[[KitOrder], PartList]


@dataclass(frozen=True)
class Kit:
    order: KitOrder
    part_list: PartList
    stencils: list[Stencil]
    #: None are needed where the templates are cut from card, or until a game's kit is joined to the others'.
    sheets: list[list[Nested[Stencil]]]
    proof: Proof
    #: Of several games' kit: the width of each one's bridges, and by part the titles of the games that it serves.
    bridges: tuple[float, ...] = ()
    games: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: Whether the firm has the kept parts, so that only the others are bought.
    has_kept_parts: bool = False

    @property
    def widest_bridge(self) -> float:
        return max(self.bridges, default=self.order.bridge)

    @property
    def parts(self) -> list[Part]:
        return self.part_list.parts

    @property
    def numbers_are_traced(self) -> bool:
        listed = self.part_list
        return listed.traces_numbers or all(part.is_template for part in (*listed.parts, *listed.owned))

    @cached_property
    def painted_through(self) -> list[Stencil]:
        """The sheets that meet wet paint, the firm's own among them."""
        cut = [each for each in self.stencils if not each.part.is_template]
        return cut + owned_stencils(self.part_list.owned, self.order)

    @cached_property
    def job_sheets(self) -> list[list[Nested[Stencil]]]:
        """The sheets to buy: only what this job lays, where that takes fewer than the whole kit."""
        used = [each for each in self.stencils if each.part.uses]
        if self.has_kept_parts:
            return nest([each for each in used if not each.part.is_kept], self.order.stock)
        return min(self.sheets, nest(used, self.order.stock), key=len) if self.sheets else []

    def placements(self, owner: str) -> int:
        """For one coat of a number: the kit's sheets are laid as one, and a firm's own digits one by one."""
        return self._own_layings[owner] or 1

    @cached_property
    def _own_layings(self) -> Counter[str]:
        return Counter(use.owner for part in self.part_list.owned for use in part.uses)

    @cached_property
    def layings(self) -> Counter[str]:
        """By owner: how often a part is laid for it."""
        return Counter(use.owner for part in (*self.parts, *self.part_list.owned) for use in part.uses)


def owned_stencils(owned: Iterable[Part], order: KitOrder) -> list[Stencil]:
    """Each is taken to be one sheet with the usual border."""
    any_stock = math.inf, math.inf
    return [each for part in owned for each in stencils_for(part, part.opening, any_stock, order.bridge)]


def bridge_width(typed: str | None, side: float, works: Trial | None) -> float:
    bridge = parse_length(typed) if typed else max(LEAST_BRIDGE, side / 50)
    if not LEAST_BRIDGE <= bridge <= _WIDEST_BRIDGE:
        message = Message(
            "yard.wrong_bridge",
            least=LEAST_BRIDGE,
            most=_WIDEST_BRIDGE,
            given=shorten(typed),
            way_out=first_working([leave_out("bridge")], works) or Message("yard.change_it"),
        )
        raise bad_option("bridge", offering(message))
    return bridge


def use_sheet(short: float, long: float) -> Message:
    short, long = math.ceil(short), math.ceil(long)
    return Message("stencils.use_sheet", short=short, long=long).advising(sheet=f"{short}x{long}mm")


def _too_many(stock: tuple[float, float], works: Trial | None) -> BoardgenError:
    larger = (use_sheet(min(stock) * times, max(stock) * times) for times in (2, 4, 8))
    way_out = in_turn(
        first_working(larger, works) or Message("stencils.larger_sheets"),
        first_working([Message("stencils.use_kit").advising(stencils="kit")], works),
    )
    return bad_option("sheet", offering(Message("stencils.too_many", most=MOST_STENCILS, way_out=way_out)))


def _thinner_bridges(widest: float) -> Iterator[Message]:
    for bridge in dict.fromkeys(math.floor(widest / times) for times in _GROWTHS):
        if bridge >= LEAST_BRIDGE:
            yield Message("stencils.use_bridge", bridge=bridge).advising(bridge=f"{bridge}mm")


def _small_sheet(order: KitOrder, parts: list[Part], works: Trial | None) -> BoardgenError:
    short, long = least_stock(parts, order.border)
    larger = (use_sheet(short * times, long * times) for times in (1, 1.5, 3))
    message = Message(
        "stencils.small_sheet",
        width=order.stock[0],
        height=order.stock[1],
        border=order.border,
        short=math.ceil(short),
        long=math.ceil(long),
        way_out=first_working(larger, works) or Message("stencils.larger_sheets"),
    )
    return bad_option("sheet", offering(message))


def bridged_stencils(part: Part, order: KitOrder) -> list[Stencil] | None:
    """None if bridges leave nothing of it, or cannot hold an island."""
    opening = bridged(part.opening, order.bridge, part.has_island_row)
    if opening.is_empty:
        return None
    if not all(holds_on_two_bridges(island, part.opening, opening) for island in islands(part.opening)):
        return None
    return stencils_for(part, opening, order.stock, order.bridge)


def are_sound(stencils: list[Stencil], order: KitOrder) -> bool:
    return not any(
        weakness(each.sheet.envelope, each.opening | each.window, order.bridge, order.border)
        for each in stencils
    )


def _cut(
    painting: Painting, parts_for: PartsFor, order: KitOrder, works: Trial | None
) -> tuple[PartList, list[Stencil], Proof] | None:
    """None if any stencil would be weak, or if bridges would take too much of the picture."""
    listed, stencils = parts_for(order), list[Stencil]()
    if not order.holds(listed.parts):
        raise _small_sheet(order, listed.parts, works)
    for part in listed.parts:
        if (own := bridged_stencils(part, order)) is None:
            return None
        stencils += own
        if len(stencils) > MOST_STENCILS:
            raise _too_many(order.stock, works)
    if not are_sound(stencils, order):
        return None
    laid = stencils + owned_stencils(listed.owned, order)
    proof = prove(painting, laid, order.kind != "none", order.numbers_only)
    return (listed, stencils, proof) if proof.holds else None


def _too_small(
    painting: Painting, parts_for: PartsFor, order: KitOrder, works: Trial | None
) -> BoardgenError:
    side, bridge, ways = painting.side, order.bridge, None
    if works:
        thinner = min(bridge * 0.92, side / 25)
        while thinner > side / 200 and not _cut(painting, parts_for, order._replace(bridge=thinner), works):
            thinner *= 0.88
        if thinner <= side / 200:
            return bad_option("font", Message("stencils.unsound_font"))
        sides = (math.ceil(side * bridge / thinner * times / 10) * 10 for times in _GROWTHS)
        ways = in_turn(
            first_working((use_width(painting.width * each / side) for each in sides), works),
            first_working(_thinner_bridges(thinner), works),
        )
    way_out = ways or Message("yard.fewer_are_larger")
    return bad_option(
        "bridge", offering(Message("stencils.small_squares", side=side, bridge=bridge, way_out=way_out))
    )


def make_kit(painting: Painting, parts_for: PartsFor, order: KitOrder, works: Trial | None = untried) -> Kit:
    if not (cut := _cut(painting, parts_for, order, works)):
        raise _too_small(painting, parts_for, order, works)
    listed, stencils, proof = cut
    return Kit(order, listed, stencils, [] if order.kind == "none" else nest(stencils, order.stock), proof)
