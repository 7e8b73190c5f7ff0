"""A game's painting in its order: passes over it, band by band, and the tracing between them."""

from boardgen._drawing.box import Box
from boardgen._ground.timetable import effort
from boardgen._ground.timetable.bands import KNEELING_ROOM
from boardgen._ground.timetable.chores import Chores, Piece, overlaps
from boardgen._ground.timetable.layers import FIGURES, Part, layers
from boardgen._ground.timetable.steps import CrewBrief
from boardgen._ground.timetable.stints import (
    Chore,
    Place,
    Stint,
    in_pieces,
)

#: In millimetres: how far tape or a stencil's border may stand out of its band.
_OVERHANG = 100.0


def _is_on_a_figure(part: Part) -> bool:
    """Another's, whose paint would hide an outline that was traced before it."""
    under = (each.patch for each in part.lies_on)
    return any(each.stage in FIGURES and each.owner != part.patch.owner for each in under)


class _Passes:
    def __init__(self, brief: CrewBrief, place: Place, ground: list[tuple[Stint, float]]) -> None:
        self.brief, self.painting, self.speeds, system = brief, brief.painting, brief.speeds, brief.system
        self.all: list[list[Stint]] = []
        self.tread = max(system.tread_hours, system.touch_dry_hours) * 60
        self.recoat = max(system.recoat_hours, system.touch_dry_hours) * 60
        self.place, self.ground, self.chores = place, ground, Chores(brief, place)
        self.painted: list[list[Stint]] = []
        #: By part: the stints of its newest coat.
        self.newest: dict[Part, list[Stint]] = {}

    def _all_over(self, chore: Chore) -> list[Stint]:
        """Work for which the whole painting must bear a painter."""
        after = self.ground + [(own[-1], self.tread) for own in self.painted]
        return in_pieces(chore, self.place, self.speeds, after)

    def _trace_figures(self, figures: list[Part], among: list[Part]) -> None:
        """A repaint follows the old outlines, unless fresh paint has hidden them."""
        brief, painting = self.brief, self.painting
        is_hidden = (painting.has_fills and painting.is_on_top) or any(map(_is_on_a_figure, figures))
        if figures and (is_hidden or not brief.repaint) and not brief.goes_round_shapes:
            owners = tuple(dict.fromkeys(part.patch.owner for part in figures))
            own, whole = (sum(part.patch.geometry.length for part in parts) for parts in (figures, among))
            minutes = effort.tracing_minutes(brief) * (own / whole)
            self.all.append(self._all_over(Chore("trace", minutes, owners)))

    def _trace_numbers(self, numbers: list[Part]) -> None:
        is_hidden = self.painting.has_fills or any(map(_is_on_a_figure, numbers))
        if numbers and (is_hidden or not self.brief.repaint):
            minutes = sum(effort.digit_tracing_minutes(self.brief, each.patch) for each in numbers)
            owners = tuple(each.patch.owner for each in numbers)
            self.all.append(self._all_over(Chore("trace", minutes, owners)))

    def _stint(self, zone: Box, pieces: list[Piece], coat: int) -> Stint:
        chores = self.chores.of(pieces, coat)
        stint = Stint(self.place, chores, self.chores.clock_minutes(chores), zone, list(self.ground))
        on_it = max(self.recoat, self.tread) if chores[0].work == "tape" else self.recoat
        for earlier in self.painted:
            for bottom, top, wait in (
                (zone.bottom - KNEELING_ROOM[0], zone.bottom, self.tread),
                (zone.bottom - _OVERHANG, zone.top + _OVERHANG, on_it),
            ):
                near = (each for each in reversed(earlier) if each.zone and overlaps(each.zone, bottom, top))
                if last := next(near, None):
                    stint.after.append((last, wait))
        for part, share in pieces:
            under = [
                each
                for other in (part.lies_on if coat == 1 else [part])
                for each in self.newest.get(other, ())
                if each.zone and overlaps(each.zone, zone.bottom, zone.top)
            ]
            if under:
                stint.covers.append((part.patch.owner, part.patch.geometry.area * share / 1e6, under))
        return stint

    def paint(self) -> None:
        found = layers(self.painting)
        parts = [part for layer in found for part in layer]
        figures = [part for part in parts if part.patch.stage in FIGURES]
        on_figures = {part.patch.owner for part in figures if _is_on_a_figure(part)}
        waiting = figures
        shared = list(self.chores.shared_out(found))
        untraced = [
            part for part in parts if (part.patch.stage, self.chores.methods[part]) == ("numbers", "brush")
        ]
        for layer, shares in zip(found, shared, strict=True):
            # All figures are traced in one go, but for those that go on another, once that is dry.
            starting = {part.patch.owner for part in waiting if part in layer}
            traced = [
                part
                for part in waiting
                if starting and (part.patch.owner in starting or part.patch.owner not in on_figures)
            ]
            self._trace_figures(traced, figures)
            waiting = [part for part in waiting if part not in traced]
            # Numbers of later layers are traced with the figures if they can be, which may spare a visit.
            due = [
                part
                for part in untraced
                if part in layer or (traced and all(each in self.newest for each in part.lies_on))
            ]
            self._trace_numbers(due)
            untraced = [part for part in untraced if part not in due]
            for coat in range(1, self.brief.coats + 1):
                stints = [self._stint(zone, pieces, coat) for zone, pieces in shares]
                self.newest |= {part: [] for part in layer}
                for stint, (_, pieces) in zip(stints, shares, strict=True):
                    for piece in pieces:
                        self.newest[piece.part].append(stint)
                self.all.append(stints)
                self.painted.append(stints)


def painting_passes(brief: CrewBrief, place: Place, ground: list[tuple[Stint, float]]) -> list[list[Stint]]:
    """`ground` is what all of them wait for."""
    found = _Passes(brief, place, ground)
    found.paint()
    return found.all
