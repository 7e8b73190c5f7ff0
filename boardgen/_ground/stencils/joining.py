"""One set of stencils for several paintings."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen._ground.pose import Pose
from boardgen._ground.stencils.kit import Kit
from boardgen._ground.stencils.nesting import nest
from boardgen._ground.stencils.parts import Part, PartList
from boardgen._ground.stencils.stencil import Stencil


def joined_kit(kits: Sequence[Kit], poses: Sequence[Pose]) -> Kit:
    """Parts of one name are cut once. Their uses are in the frame that `poses` lead to."""
    if len(kits) == 1:
        return kits[0]
    parts: dict[str, Part] = {}
    stencils: dict[str, Stencil] = {}
    for kit, where in zip(kits, poses, strict=True):
        for part in kit.parts:
            shared = parts.setdefault(part.name, replace(part, uses=[]))
            shared.uses += [use._replace(pose=where @ use.pose) for use in part.uses]
        for stencil in kit.stencils:
            stencils.setdefault(stencil.name, replace(stencil, part=parts[stencil.part.name]))
    order, cut = kits[0].order, list(stencils.values())
    sheets = [] if order.kind == "none" else nest(cut, order.stock)
    return Kit(order, PartList(list(parts.values())), cut, sheets, kits[0].proof)
