"""The refusal of games that do not fit their site, with ways out that have been tried."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from boardgen._api.job_brief import asked_track
from boardgen._api.jobs.list_advice import as_typed, tried_list
from boardgen._api.requests import YardRequest
from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._ground.site.arranging.arrangement import misfit, slants_of, surveyed
from boardgen._ground.site.arranging.claim import Claim
from boardgen._ground.site.arranging.complaints import fixed_fault, nearest_place, with_one
from boardgen._ground.site.arranging.pinned import pin
from boardgen._ground.site.site import Site, SiteMarking
from boardgen._ground.suggestions import Trial, in_turn, offering
from boardgen._markings.game import Game
from boardgen._markings.snakes.site.among_games import AmongGames
from boardgen._markings.snakes.site.size_limits import LEAST_WIDTH, STANDING_SIDE
from boardgen._markings.snakes.wishes import BoardWishes

#: Shares of the way from a game's width down to its least.
_SHRINKS = (0.15, 0.3, 0.45, 0.6, 0.8, 1.0)
_MOST_LEFT_OUT = 2
#: A search is slow with more games than this, so fewer ways out are tried.
_FEW_GAMES = 6


class WantedGame(NamedTuple):
    game: Game
    table: SiteMarking
    claim: Claim
    #: In millimetres.
    width: float

    @property
    def typed(self) -> str:
        return as_typed(self.table)


@dataclass(frozen=True)
class Crowd:
    request: YardRequest
    site: Site
    games: Sequence[WantedGame]
    wishes: BoardWishes
    track: Track
    #: For a side of the squares.
    board_claim: Callable[[float], Claim]
    words: Wording
    works: Trial | None

    @property
    def _claims(self) -> list[Claim]:
        return [each.claim for each in self.games]

    def _fit(self, games: Sequence[WantedGame]) -> bool:
        return misfit(self.site, [each.claim for each in games]) is None

    def _shrunk(self, own: WantedGame, share: float) -> WantedGame:
        if marking := own.game.marking:
            least = marking.widths.least
            width = max(least, (own.width - share * (own.width - least)) // 50 * 50)
            try:
                layout = replace(own.game, width=width).sketch(self.words).layout
            except BoardgenError:
                return own  # A picture's detail may be too fine for this size.
            return own._replace(claim=own.claim._replace(layout=layout), width=width)
        if not self.wishes.has_size:
            return own
        side, least = own.claim.layout.side, math.ceil(LEAST_WIDTH / self.track.columns / 10) * 10
        side = min(side, max(least, (side - share * (side - least)) // 10 * 10))
        return own._replace(claim=self.board_claim(side), width=side * self.track.columns)

    def _tried(self, way: Message, games: Sequence[WantedGame]) -> Message | None:
        """With the options that ask for `games`, if they work."""
        assert self.works
        after = {each.game.name: each.width for each in games}
        widths = {
            index: after.get(each.game.name)
            for index, each in enumerate(self.games)
            if after.get(each.game.name) != each.width
        }
        return tried_list(self.request, [each.table for each in self.games], widths, way, self.works)

    def _new_sizes(self, games: Sequence[WantedGame]) -> Listed:
        return Listed(
            Message("placing.game_width", game=after.claim.name, width=round(after.width) / 1000)
            for before, after in zip(self.games, games, strict=True)
            if after.width != before.width
        )

    def _gone(self, games: Sequence[WantedGame]) -> Listed:
        kept = {each.game.name for each in games}
        return Listed(each.claim.name for each in self.games if each.game.name not in kept)

    def _smaller(self, stuck: int) -> Message | None:
        """The one game alone, if that is enough."""

        def shrunk(which: Sequence[int], share: float) -> list[WantedGame]:
            return [
                self._shrunk(each, share) if index in which else each for index, each in enumerate(self.games)
            ]

        def fits(which: Sequence[int], share: float) -> bool:
            return self._fit(shrunk(which, share))

        every = tuple(range(len(self.games)))
        shares = _SHRINKS[1::2] if every[_FEW_GAMES:] else _SHRINKS
        for which in dict.fromkeys([(stuck,), every]):
            if not fits(which, shares[-1]):
                continue
            games = shrunk(
                which, shares[bisect_left(shares, True, hi=len(shares) - 1, key=partial(fits, which))]
            )
            if way := self._tried(Message("placing.smaller", sizes=self._new_sizes(games)), games):
                return way
        return None

    def _fewer(self, stuck: int) -> Iterator[list[WantedGame]]:
        """One left out, or else as few as will do. The board goes last, since it shapes the whole job."""
        games = self.games
        order = sorted(
            games,
            key=lambda each: (
                not each.game.marking,
                each is not games[stuck],
                -each.claim.layout.footprint.area,
            ),
        )
        # A list is matched to the site's tables in order, so of games of one kind it can only drop the last.
        last = {each.typed: each for each in games}
        for gone in list({each.typed: last[each.typed] for each in order}.values())[:_MOST_LEFT_OUT]:
            yield [each for each in games if each is not gone]
        fitting = [each for each in games if self._fit([each])]
        if count := bisect_left(
            range(1, len(fitting) + 1), True, key=lambda count: not self._fit(fitting[:count])
        ):
            yield fitting[:count]

    def _left_out(self, stuck: int) -> Message | None:
        for games in self._fewer(stuck):
            if (
                games
                and self._fit(games)
                and (way := self._tried(Message("placing.left_out", games=self._gone(games)), games))
            ):
                return way
        return None

    def _unfixed(self, stuck: int) -> Message | None:
        """Moving one fixed game, or freeing one, or freeing them all."""
        claims = self._claims
        fixed = sorted(
            (index for index, each in enumerate(claims) if each != each.freed()),
            key=lambda index: index != stuck,
        )
        if not fixed or misfit(self.site, [each.freed() for each in claims]) is not None:
            return None
        for index in fixed[:_MOST_LEFT_OUT]:
            if misfit(self.site, with_one(claims, index, claims[index].freed())) is None:
                moved = nearest_place(self.site, claims, index) if claims[index].placing.at else None
                return moved or Message("placing.freed", games=claims[index].name)
        return Message("placing.freed", games=Listed(claims[index].name for index in sorted(fixed)))

    def _moved_clear(self, stuck: int) -> Message | None:
        """Where other games are misplaced too, a place that suits the fixed games before it."""
        before = [each for each in self._claims[: stuck + 1] if each.placing.at]
        moved = nearest_place(self.site, before, len(before) - 1)
        return moved and in_turn(moved, Message("placing.more_to_do"))

    def _largest_side(self, games: Sequence[WantedGame]) -> float:
        """What the board gets, which is the first of `games`. A stored board keeps its track."""
        among = AmongGames(self.site, self.wishes, games[0].claim.name, [each.claim for each in games[1:]])
        track = self.track if self.request.board else among.largest_track(asked_track(self.request))
        return among.largest_side(track, STANDING_SIDE) or 0

    def _roomier(self) -> Iterator[tuple[Message, list[WantedGame]]]:
        board, *others = self.games
        least = [board, *(self._shrunk(each, 1) for each in others)]
        if [each.width for each in least] != [each.width for each in self.games]:
            yield Message("placing.with_sizes", sizes=self._new_sizes(least)), least
        for games in islice(self._fewer(0), min(_MOST_LEFT_OUT, len(others))):
            if games[0] is board:
                yield Message("placing.without", games=self._gone(games)), games

    def larger_squares(self) -> Message | None:
        """For games that fit only because the board's squares are too small to stand on."""
        if not self.works or self.games[_FEW_GAMES:]:
            return None
        for change, games in self._roomier():
            if side := self._largest_side(games):
                way = Message("placing.larger_squares", side=round(side), change=change)
                if tried := self._tried(way, games):
                    return tried
        return None

    def refusal(self, stuck: int) -> BoardgenError:
        site, claims, own = self.site, self._claims, self.games[stuck]
        facts = {"game": own.claim.name, "width": round(own.width) / 1000}
        is_misplaced = isinstance(pin(surveyed(site), claims, slants_of(site)), int)
        if is_misplaced:
            fault = fixed_fault(site, claims, stuck, round(own.width) / 1000)
        elif not self._fit([own]):
            fault = Message("placing.no_room", **facts)
        else:
            fault = Message("placing.no_room_left", **facts)
        ways = None
        if self.works:
            moved = nearest_place(site, claims, stuck) if is_misplaced else None
            if is_misplaced and not moved:
                moved = in_turn(self._moved_clear(stuck), self._unfixed(stuck))
            ways = moved or in_turn(self._unfixed(stuck), self._smaller(stuck), self._left_out(stuck))
        message = Message("placing.refused", fault=fault, way_out=ways or Message("placing.check_site"))
        return BoardgenError(offering(message).at(site.source), site.option)
