"""The work in one band of a game: how each part is painted, with its tape and grit, and how long that takes."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._ground.painting.painting import Patch
from boardgen._ground.pose import posed
from boardgen._ground.timetable import effort
from boardgen._ground.timetable.bands import REACH, ROLLER_REACH, ROUNDING, bands
from boardgen._ground.timetable.layers import FIGURES, Part
from boardgen._ground.timetable.steps import CrewBrief, Method
from boardgen._ground.timetable.stints import (
    MOST_STINTS,
    Chore,
    Place,
    longest_stint,
    too_long,
)

#: In millimetres: the narrowest stint.
_NARROWEST = 100.0
#: In square millimetres: less of a part than this in a band is only rounding.
_SPECK = 1e-3
#: A stencil needs dry ground round it, and grit needs the squares or shapes still wet.
_ORDER: tuple[Method, ...] = ("stencil", "brush", "lines", "fills")


class Piece(NamedTuple):
    """As much of a part as lies in one band."""

    part: Part
    share: float


def overlaps(zone: Box, bottom: float, top: float) -> bool:
    return zone.bottom < top - 1e-6 and zone.top > bottom + 1e-6


def _pieces(parts: list[Part], zone: Box) -> Iterator[Piece]:
    shapes = [part.patch.geometry for part in parts]
    for part, (left, bottom, right, top) in zip(parts, shapely.bounds(shapes).tolist(), strict=True):
        if not overlaps(zone, bottom, top):
            continue
        if zone.left <= left and right <= zone.right and zone.bottom <= bottom and top <= zone.top:
            yield Piece(part, 1)
        elif (area := shapely.clip_by_rect(part.patch.geometry, *zone).area) > _SPECK:
            yield Piece(part, area / part.patch.geometry.area)


def _owners(pieces: list[Piece]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.part.patch.owner for each in pieces))


def _area(pieces: list[Piece]) -> float:
    return sum(part.patch.geometry.area * share for part, share in pieces) / 1e6


class Chores:
    """A game's layers cut into bands, and what there is to do in each."""

    def __init__(self, brief: CrewBrief, place: Place) -> None:
        self.brief, self.painting, self.speeds = brief, brief.painting, brief.speeds
        self.place, self.longest = place, longest_stint(brief.speeds)
        self.methods: dict[Part, Method] = {}
        self.minutes: dict[Part, float] = {}
        self.tape: dict[Part, float] = {}
        #: In millimetres: the edges of the old shapes on a part, which its paint must leave showing.
        self.spared: dict[Part, float] = defaultdict(float)
        self.sheets: dict[str, list[BaseGeometry]] = defaultdict(list)
        for stencil in brief.kit.painted_through:
            outline = stencil.sheet.envelope
            for use in stencil.uses:
                self.sheets[use.owner].append(posed(outline, use.pose))

    def _bands(self, layer: list[Part]) -> list[Box]:
        patches, side = [part.patch for part in layer], self.painting.side
        is_rolled = all(each.stage == "fills" and not each.brushed_edge for each in patches)
        # Tape is laid by hand, so taped squares are no farther off than brushwork.
        depth = ROLLER_REACH if is_rolled and not self.painting.has_bare_lines else REACH
        edges = shapely.bounds([each.geometry for each in patches])
        extent = Box(*edges[:, :2].min(0).tolist(), *edges[:, 2:].max(0).tolist())
        spans = {
            (low, max([high, *(sheet.bounds[3] for sheet in self.sheets.get(each.owner, ()))]))
            for each, (_, low, _, high) in zip(patches, edges.tolist(), strict=True)
            if each.stage in ("fills", "lines", "numbers")
        }
        rows = [row * side for row in range(math.ceil(extent.bottom / side), math.ceil(extent.top / side))]
        return bands(extent, depth, rows, [span for span in spans if span[1] - span[0] <= depth])

    def _assign(self, part: Part, method: Method) -> None:
        self.methods[part] = method
        going_round = effort.metres(self.spared[part], self.speeds.brush_edge_m_per_hour)
        self.minutes[part] = effort.painting_minutes(self.brief, part.patch, method) + going_round

    def _usual_method(self, patch: Patch) -> Method:
        if patch.stage == "fills" or patch.stage == "lines":
            return patch.stage
        return "stencil" if patch.stage == "numbers" and not self.brief.kit.numbers_are_traced else "brush"

    def _spare_wet_paint(self, layer: list[Part], shares: list[tuple[Box, list[Piece]]]) -> None:
        """A number whose stencil would lie on wet paint is traced through it beforehand, and brushed."""
        tree = shapely.STRtree([part.patch.geometry for part in layer])
        zones = [zone.inset(ROUNDING).polygon() for zone, _ in shares]
        turns = {piece.part: turn for turn, (_, pieces) in enumerate(shares) for piece in pieces}
        # Off a grid, no edge between bands may miss every number, and half a stencil cannot be rolled.
        cut = {part for _, pieces in shares for part, share in pieces if share < 1 - _SPECK}
        for part, turn in turns.items():
            if self.methods[part] == "stencil" and self.brief.has_guides and part in cut:
                self._assign(part, "brush")
            if self.methods[part] == "stencil" and any(
                other.patch.stage == "numbers"
                or shapely.intersects(other.patch.geometry & sheet, zones[:turn]).any()
                for sheet in self.sheets.get(part.patch.owner, ())
                for other in (layer[index] for index in tree.query(sheet, "intersects"))
                if other is not part
            ):
                self._assign(part, "brush")

    def _share_tape(self, parts: list[Part]) -> None:
        """In millimetres for each coat."""
        stage = "fills" if self.painting.has_bare_lines else "lines"
        edges = {part: part.patch.geometry.length for part in parts if part.patch.stage == stage}
        whole = sum(edges.values())
        self.tape = {part: effort.tape_length(self.painting) * edge / whole for part, edge in edges.items()}

    def _note_old_shapes(self, parts: list[Part]) -> None:
        for figure in (each for each in parts if each.patch.stage in FIGURES):
            for under in figure.lies_on:
                self.spared[under] += (figure.patch.geometry.boundary & under.patch.geometry).length

    def _grit(self, pieces: list[Piece]) -> list[Chore]:
        own = [each for each in pieces if each.part.patch.stage == self.brief.gritted_stage]
        return [Chore("grit", _area(own) / self.speeds.grit_m2_per_hour * 60, _owners(own))] if own else []

    def _dries_on_the_way(self, chores: list[Chore]) -> bool:
        """Whether a band's first colour might be too dry for grit after its last, with mixing and washing."""
        speeds, system = self.speeds, self.brief.system
        between = speeds.mixing_minutes + speeds.washing_minutes * bool(system.pot_life_hours)
        minutes = self.clock_minutes(chores) + len(chores) * between / self.place.painters
        return minutes > system.touch_dry_hours * 60 * 2 / 3

    def of(self, pieces: list[Piece], coat: int) -> list[Chore]:
        speeds, by_kind = self.speeds, defaultdict(list)
        for piece in pieces:
            by_kind[self.methods[piece.part], piece.part.patch.colour].append(piece)

        chores, kinds = [], sorted(by_kind.items(), key=lambda each: _ORDER.index(each[0][0]))
        for (method, colour), own in kinds:
            minutes = sum(self.minutes[part] * share for part, share in own)
            has_edge = method == "fills" and any(part.patch.brushed_edge for part, _ in own)
            chore = Chore("paint", minutes, _owners(own), method, colour, coat, _area(own))
            chores.append(chore._replace(cuts_in=has_edge and self.brief.has_guides))
        if self.brief.system.grit and coat == self.brief.coats:
            if self.brief.has_guides and self._dries_on_the_way(chores):
                pairs = zip(chores, kinds, strict=True)
                chores = [each for chore, (_, own) in pairs for each in (chore, *self._grit(own))]
            else:
                chores += self._grit(pieces)
        taped = [each for each in pieces if self.tape.get(each.part)]
        if length := sum(self.tape[part] * share for part, share in taped):
            laying, pulling = speeds.tape_m_per_hour, speeds.pulling_tape_m_per_hour
            chores.insert(
                0, Chore("tape", effort.metres(length, laying), _owners(taped), tape_m=length / 1000)
            )
            chores.append(Chore("untape", effort.metres(length, pulling), _owners(taped)))
        return chores

    def clock_minutes(self, chores: list[Chore]) -> float:
        return sum(each.minutes / each.hands(self.place.painters) for each in chores)

    def _shares(self, layer: list[Part], zone: Box) -> Iterator[tuple[Box, list[Piece]]]:
        """A band, in lengths that are short enough for a day, and for grit to fall on wet paint."""
        pieces = list(_pieces(layer, zone))
        chores, longest = self.of(pieces, self.brief.coats), self.longest
        if any(each.work == "grit" for each in chores) and zone.right - zone.left > 2 * REACH:
            wet = [each for each in chores if each.work == "grit" or each.method in ("brush", "fills")]
            if self.clock_minutes(wet) > self.brief.system.touch_dry_hours * 60 / 2:
                longest = 0
        if self.clock_minutes(chores) > longest and zone.right - zone.left > 2 * _NARROWEST:
            middle, side = (zone.left + zone.right) / 2, self.painting.side
            if abs(round(middle / side) * side - middle) < (zone.right - zone.left) / 3:
                middle = round(middle / side) * side
            parts = [each.part for each in pieces]
            yield from self._shares(parts, zone._replace(right=middle))
            yield from self._shares(parts, zone._replace(left=middle))
        elif pieces:
            yield zone, pieces

    def shared_out(self, found: list[list[Part]]) -> Iterator[list[tuple[Box, list[Piece]]]]:
        """For each layer, its stints' zones and pieces. Each part gets its method on the way."""
        parts = [part for layer in found for part in layer]
        self._share_tape(parts)
        if self.brief.goes_round_shapes:
            self._note_old_shapes(parts)
        stints = 0
        for layer in found:
            for part in layer:
                self._assign(part, self._usual_method(part.patch))
            shares: list[tuple[Box, list[Piece]]] = []
            for zone in self._bands(layer):
                shares += self._shares(layer, zone)
                if stints + len(shares) * self.brief.coats > MOST_STINTS:
                    raise too_long()
            self._spare_wet_paint(layer, shares)
            stints += len(shares) * self.brief.coats
            yield shares
