"""The order of a painting's parts: layers, in each of which all the parts can be wet together."""

from collections import defaultdict
from dataclasses import dataclass, field

import shapely

from boardgen._drawing.shapes import together
from boardgen._ground.painting.painting import Painting, Patch, Stage
from boardgen._ground.painting.palette import PaintColour

#: In millimetres: colours nearer than this run together. An overlap of less than its square is only rounding.
_MEETING = 0.5
_GROUND: tuple[Stage, ...] = ("fills", "lines")
FIGURES: tuple[Stage, ...] = ("shapes", "marks", "signs")


@dataclass(eq=False)
class Part:
    """All that one owner has in one colour."""

    patch: Patch
    lies_on: list["Part"] = field(default_factory=list)
    #: Those of another colour, earlier in the painting, that it touches.
    meets: list["Part"] = field(default_factory=list)


def _parts(painting: Painting) -> list[Part]:
    found: dict[tuple[str, PaintColour], list[Patch]] = defaultdict(list)
    for patch in painting.patches:
        found[patch.owner, patch.colour].append(patch)
    parts = [
        Part(
            own[0]._replace(
                geometry=together(each.geometry for each in own) if own[1:] else own[0].geometry,
                brushed_edge=sum(each.brushed_edge for each in own),
            )
        )
        for own in found.values()
    ]
    shapes = [each.patch.geometry for each in parts]
    for later, earlier in sorted(shapely.STRtree(shapes).query(shapes).T.tolist()):
        if earlier < later:
            _relate(parts[later], parts[earlier])
    return parts


def _laps_over(over: Patch, under: Patch) -> bool:
    """Whether one figure hides some of another, so that their order shows."""
    are_figures = over.owner != under.owner and under.stage in FIGURES
    return are_figures and not (over.geometry & under.geometry).buffer(-_MEETING).is_empty


def _relate(later: Part, earlier: Part) -> None:
    over, under = later.patch, earlier.patch
    if under.stage in _GROUND and under.stage != over.stage:
        shapely.prepare(under.geometry)
        if under.geometry.intersects(over.geometry):
            later.lies_on.append(earlier)
    elif over.colour != under.colour:
        shapely.prepare(under.geometry)
        if shapely.dwithin(under.geometry, over.geometry, _MEETING):
            later.meets.append(earlier)
            if under.geometry.contains(over.geometry.representative_point()) or _laps_over(over, under):
                later.lies_on.append(earlier)


def _stages(painting: Painting) -> list[tuple[Stage, ...]]:
    """Tape would lift a chalk outline, so what is traced comes wholly before the taped work or wholly after it."""
    if painting.is_on_top:
        return [("fills",), ("lines",), (*FIGURES, "numbers")]
    if not painting.has_fills:
        return [(*FIGURES, "numbers"), ("lines",)]
    if painting.has_bare_lines:
        return [FIGURES, ("fills",), ("lines",), ("numbers",)]
    return [(*FIGURES, "fills"), ("lines",), ("numbers",)]


def layers(painting: Painting) -> list[list[Part]]:
    """From the first to be painted to the last. Colours that meet are in different layers."""
    parts, found = _parts(painting), []
    for stages in _stages(painting):
        level: dict[Part, int] = {}
        top = 0
        for part in (each for each in parts if each.patch.stage in stages):
            own = 1 + max((level.get(each, -1) for each in part.lies_on), default=-1)
            # Numbers could go in any layer. They fill out the last, whose details are too few for a day's work.
            if part.patch.stage == "numbers":
                own = max(own, top)
            while any(level.get(each) == own for each in part.meets):
                own += 1
            level[part], top = own, max(top, own)
        found += [[part for part in level if level[part] == own] for own in sorted({*level.values()})]
    return found
