"""A painting's stencils: cut, checked, proved and nested."""

import math
from dataclasses import dataclass

from boardgen._base.errors import BoardgenError
from boardgen._yard.painting.painting import Painting
from boardgen._yard.stencils.bridges import bridged, islands
from boardgen._yard.stencils.nesting import Nested, nest
from boardgen._yard.stencils.parts import Part, parts_for
from boardgen._yard.stencils.proof import Proof, prove
from boardgen._yard.stencils.soundness import holds_on_two_bridges, weakness
from boardgen._yard.stencils.stencil import (
    Stencil,
    border_for,
    longest_opening,
    require_room_for_digits,
    stencils_for,
)

LEAST_BRIDGE = 4.0
MOST_STENCILS = 600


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


def _cut(
    painting: Painting, parts: list[Part], stock: tuple[float, float], bridge: float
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
            raise BoardgenError(
                f"--sheet: on this stock the kit would need over {MOST_STENCILS} stencils. Use larger sheets, "
                "a smaller board, or --stencils kit.",
                "sheet",
            )
    if any(weakness(each.sheet, each.opening, bridge, border_for(bridge)) for each in stencils):
        return None
    proof = prove(painting, stencils)
    return (stencils, proof) if proof.holds else None


def _too_small(
    painting: Painting, parts: list[Part], stock: tuple[float, float], bridge: float
) -> BoardgenError:
    side, thinner = painting.side, min(bridge * 0.92, painting.side / 25)
    while thinner > side / 200 and not _cut(painting, parts, stock, thinner):
        thinner *= 0.88
    if thinner <= side / 200:
        return BoardgenError(
            "--font: this font's digits cannot be made into sound stencils. Use a bold, plain one.", "font"
        )
    needed = math.ceil(side * bridge / thinner / 10) * 10
    way_out = f", or --bridge {math.floor(thinner)}mm" if thinner >= LEAST_BRIDGE else ", or fewer squares"
    return BoardgenError(
        f"--bridge: squares of {side:.0f} mm are too small for bridges of {bridge:g} mm. They need squares of "
        f"{needed} mm or more: use --width {needed * painting.board.grid.columns / 1000:g}m{way_out}.",
        "bridge",
    )


def make_kit(painting: Painting, whole_jumps: bool, stock: tuple[float, float], bridge: float) -> Kit:
    parts = parts_for(painting, whole_jumps, longest_opening(stock, border_for(bridge)))
    require_room_for_digits(parts, stock, border_for(bridge))
    if not (cut := _cut(painting, parts, stock, bridge)):
        raise _too_small(painting, parts, stock, bridge)
    stencils, proof = cut
    return Kit(parts, stencils, nest(stencils, stock), stock, bridge, proof)
