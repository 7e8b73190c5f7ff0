"""Which parts each kind of kit has for a board, and how much is chalked without them."""

from boardgen._board.lines import SnakeLine
from boardgen._ground.stencils.kit import KitOrder
from boardgen._ground.stencils.parts import Part, PartList
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.stencils.jump_parts import (
    arc_sweeps,
    head_part,
    small_templates,
    standard_templates,
    stretches,
    whole_jumps,
)
from boardgen._markings.snakes.stencils.number_parts import (
    digit_templates,
    number_stencils,
    own_digits,
    splitting_large,
)


def _number_parts(painting: BoardPainting, order: KitOrder) -> list[Part]:
    whole = [] if order.kind == "none" else number_stencils(painting, order.bridge, order.border)
    if whole and order.holds(whole):
        return whole
    templates = digit_templates(painting)
    return templates if order.holds(templates) else splitting_large(templates)


def _other_parts(painting: BoardPainting, order: KitOrder) -> list[Part]:
    small = small_templates(painting)
    if order.kind == "none":
        return [part for part in (head_part(painting), *small) if part.uses]
    return [*(whole_jumps(painting) if order.kind == "full" else standard_templates(painting, order)), *small]


def board_parts(painting: BoardPainting, order: KitOrder) -> PartList:
    owned = own_digits(painting) if painting.artwork.own_digits else []
    numbers = [] if owned else _number_parts(painting, order)
    if order.numbers_only:
        return PartList(numbers, owned=owned)
    sweeps, by_hand = arc_sweeps(painting.side, order), 0
    points = sum(stamp.owner.startswith(("way", "task")) for stamp in painting.stamps)
    for jump in painting.board.jumps:
        arcs = len(stretches(jump.line, sweeps)) if isinstance(jump.line, SnakeLine) else 1
        points += (arcs + 1) * (order.kind != "full")
        # A ladder with no template is ruled by hand, which takes about as long as an arc for each square.
        by_hand += (arcs if jump.kind == "snake" else round(jump.line.length + 1)) * (order.kind == "none")
    return PartList([*numbers, *_other_parts(painting, order)], points, by_hand, owned)
