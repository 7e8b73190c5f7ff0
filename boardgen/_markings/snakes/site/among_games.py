"""The track and the size of squares that leave room for a yard's other games."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from boardgen._board.track import Track
from boardgen._ground.site.arranging.arrangement import arrange, misfit, queue_lacks, slants_of, surveyed
from boardgen._ground.site.arranging.claim import Claim
from boardgen._ground.site.arranging.pinned import at_its_place
from boardgen._ground.site.site import Obstacle, Site
from boardgen._ground.site.site_search import SiteSearch
from boardgen._markings.snakes.painting.board_layout import board_layout
from boardgen._markings.snakes.site.around_obstacles import Detour
from boardgen._markings.snakes.site.site_columns import OVER_USUAL, other_columns
from boardgen._markings.snakes.site.size_limits import (
    LEAST_SOUGHT_SIDE,
    LEAST_WIDTH,
    STANDING_SIDE,
    USUAL_SIDE,
    is_allowed,
    usual_side,
)
from boardgen._markings.snakes.wishes import BoardWishes

#: Other counts of columns that are tried, times the other games: each trial costs more in a fuller yard.
_TRACK_TRIALS, _MOST_TRACKS = 12, 5
#: Squares of this size are no reason to give up the usual track.
_AMPLE_SIDE = 380
_DETOUR_STRIDE = 50


@dataclass(frozen=True)
class AmongGames:
    site: Site
    wishes: BoardWishes
    #: The board's, as the user is told it.
    name: str
    others: Sequence[Claim]

    def claims(self, track: Track, side: float) -> list[Claim]:
        """With the board first."""
        layout = board_layout(self.wishes.footprint(track, side), track, side)
        return [Claim(self.name, layout, self.site.placing), *self.others]

    def fits(self, track: Track, side: float) -> bool:
        return is_allowed(track, side) and misfit(self.site, self.claims(track, side)) is None

    def _has_queues(self, track: Track, side: float) -> bool:
        claims = self.claims(track, side)
        return self.fits(track, side) and not any(
            queue_lacks(self.site, claims, arrange(self.site, claims, False))
        )

    def sides(self, track: Track, least: float = 0) -> list[float]:
        """Those that may be chosen, the largest first."""
        step, least = self.wishes.side_step(track), max(least, min(LEAST_WIDTH / track.columns, USUAL_SIDE))
        most = math.floor(min(USUAL_SIDE, usual_side(track)) / step) * step
        return [float(side) for side in range(most, math.ceil(least) - 1, -step)]

    def _largest(self, track: Track, least: float, works: Callable[[Track, float], bool]) -> float | None:
        sides = self.sides(track, least)
        if track.blocked:
            # Smaller squares leave a smaller gap for the obstacle, so each size is tried.
            alone = replace(self, others=())
            return next((side for side in sides if alone.fits(track, side) and works(track, side)), None)
        if not sides or not works(track, sides[-1]):
            return None
        if works(track, sides[0]):
            return sides[0]
        return sides[bisect_left(sides, True, 1, len(sides) - 1, key=lambda side: works(track, side))]

    def largest_side(self, track: Track, least: float = 0) -> float | None:
        """Squares give way to the queues of fixed games, as long as they can be stood on."""
        side = self._largest(track, least, self.fits)
        if side is None or self._has_queues(track, side):
            return side
        return self._largest(track, max(least, STANDING_SIDE), self._has_queues) or side

    def can_be_stood_on(self, track: Track) -> bool:
        """Whether any size that fits has squares large enough."""
        sides = self.sides(track, STANDING_SIDE)
        return any(self.fits(track, side) for side in (sides if track.blocked else sides[-1:]))

    def _with_fixed_games(self) -> Site:
        """In which they are obstacles."""
        bare, fixed = surveyed(self.site), (each for each in self.others if each.placing.at)
        laid = (laid for each in fixed for laid in at_its_place(bare, each, slants_of(bare))[:1])
        taken = (Obstacle("", each.paint.convex_hull, 0, each.claim.layout.apart) for each in laid)
        return replace(self.site, obstacles=(*self.site.obstacles, *taken))

    def _other_columns(self, usual: Track, side: float) -> Iterator[Track]:
        count = 0 if self.wishes.columns else min(_MOST_TRACKS, _TRACK_TRIALS // max(len(self.others), 1))
        # Most tracks of a narrow yard fail by themselves, which is quick to see.
        alone, tracks = replace(self, others=()), other_columns(usual, self.wishes.shape)
        return islice(
            (each for each in tracks if alone.fits(each, max(side, LEAST_WIDTH / each.columns))), count
        )

    def _detour(self, usual: Track, side: float) -> Track | None:
        if not self.wishes.around_obstacles:
            return None
        search = SiteSearch(self._with_fixed_games())
        track = Detour(search, usual.squares, self.wishes.columns, self.wishes.line_width).with_side(side)
        return track if track and self.fits(track, side) else None

    def track_for_side(self, usual: Track, side: float) -> Track | None:
        if self.fits(usual, side):
            return usual
        # A place that breaks a clearance is refused, and not met by a board of another shape.
        others = () if self.site.placing.at else self._other_columns(usual, side)
        return next((each for each in others if self.fits(each, side)), None) or self._detour(usual, side)

    def largest_track(self, usual: Track) -> Track:
        if self.others and misfit(self.site, self.others) is not None:
            return usual
        best, side = usual, self.largest_side(usual) or 0.0
        for track in (
            self._other_columns(usual, max(side * OVER_USUAL, LEAST_SOUGHT_SIDE))
            if side < _AMPLE_SIDE
            else ()
        ):
            if larger := self.largest_side(track, max(side * OVER_USUAL, LEAST_SOUGHT_SIDE)):
                best, side = track, larger
        tried = range(int(USUAL_SIDE), max(int(side), LEAST_SOUGHT_SIDE - 1), -_DETOUR_STRIDE)
        return next(filter(None, (self._detour(usual, float(each)) for each in tried)), best)
