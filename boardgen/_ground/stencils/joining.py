"""One set of stencils for several paintings."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from boardgen._ground.pose import Pose
from boardgen._ground.stencils.kit import Kit
from boardgen._ground.stencils.nesting import nest
from boardgen._ground.stencils.parts import Part, PartList
from boardgen._ground.stencils.proof import worst


def _merged(lists: Iterable[Sequence[Part]], poses: Sequence[Pose]) -> dict[str, Part]:
    parts: dict[str, Part] = {}
    for listed, where in zip(lists, poses, strict=True):
        for part in listed:
            shared = parts.setdefault(part.name, replace(part, uses=[]))
            assert shared.opening == part.opening, f"{part.name} stands for two shapes"
            shared.uses += [use._replace(pose=where @ use.pose) for use in part.uses]
    return parts


def joined_kit(
    kits: Sequence[Kit], poses: Sequence[Pose], titles: Sequence[str], has_kept_parts: bool = False
) -> Kit:
    """Parts of one name are cut once. Their uses are in the frame that `poses` lead to."""
    first = kits[0]
    if len(kits) == 1 and not first.part_list.is_one_off:
        return first
    parts = _merged((each.parts for each in kits), poses)
    listed = PartList(
        list(parts.values()),
        sum(each.part_list.points for each in kits),
        sum(each.part_list.by_hand for each in kits),
        list(_merged((each.part_list.owned for each in kits), poses).values()),
        all(each.numbers_are_traced for each in kits),
        first.part_list.is_one_off,
    )
    distinct = {each.name: each for kit in kits for each in kit.stencils}
    stencils = [replace(each, part=parts[each.part.name]) for each in distinct.values()]
    games: dict[str, tuple[str, ...]] = {}
    for kit, title in zip(kits, titles, strict=True):
        games |= {part.name: (*games.get(part.name, ()), title) for part in kit.parts}
    # A game that only borrows stencils has no bridges of its own.
    cutting = [kit for kit in kits if kit is first or not all(part.is_kept for part in kit.parts)]
    bridges = tuple(each.order.bridge for each in cutting)
    order = first.order._replace(bridge=min(bridges))
    sheets = [] if order.kind == "none" else nest(stencils, order.stock)
    proof = worst([each.proof for each in kits])
    return Kit(order, listed, stencils, sheets, proof, bridges, games, has_kept_parts)
