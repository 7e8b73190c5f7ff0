"""One kit for paintings that differ only in how it is used."""

from collections.abc import Iterable
from dataclasses import replace

from boardgen._ground.stencils.kit import Kit
from boardgen._ground.stencils.parts import Part, PartList


def _as_cut(parts: list[Part]) -> list[tuple[Part, bool]]:
    return [(replace(part, uses=[]), bool(part.uses)) for part in parts]


def same_kit(kits: Iterable[Kit], listed: PartList) -> Kit | None:
    """One of `kits` with the uses in `listed`, if it has these very parts. It saves cutting and nesting again.

    Its sheets and its proof stay the first painting's, so it is for reckoning time and cost, not for a plan.
    """
    wanted, by_name = _as_cut(listed.parts), {part.name: part for part in listed.parts}
    for kit in kits:
        if _as_cut(kit.parts) == wanted:
            stencils = [replace(each, part=by_name[each.part.name]) for each in kit.stencils]
            return replace(kit, part_list=listed, stencils=stencils)
    return None
