"""The bridges that suit a job's sketched games; or why their stencils cannot be cut, and what would do."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.messages import Message
from boardgen._ground.stencils.kit import LEAST_BRIDGE, MOST_STENCILS, Kit, KitOrder, use_sheet
from boardgen._ground.stencils.stencil import least_stock
from boardgen._ground.suggestions import Trial, first_working, in_turn, leave_out, offering
from boardgen._markings.game import Game
from boardgen._markings.marking import NeedsWidth
from boardgen._markings.sketched.painted_games import PaintedGames
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.parts import TooManyStencils, Unsound, sketched_kits
from boardgen._markings.sketched.shared import Shared

#: In millimetres, from the strongest. The board's width comes first if it lies between `_SUITED`.
_BRIDGES, _SUITED = (10.0, 8.0, 6.0, LEAST_BRIDGE), (6.0, 12.0)
#: Widths that are tried as advice, against the one that failed.
_GROWTHS = (1.25, 1.5, 2, 3)


def _bridges(order: KitOrder, shared: Shared) -> list[float]:
    if shared.is_bridge_given:
        return [order.bridge]
    first = order.bridge if _SUITED[0] <= order.bridge <= _SUITED[1] else _BRIDGES[0]
    return [first, *(each for each in _BRIDGES if each < first)]


def strongest(order: KitOrder, shared: Shared) -> KitOrder:
    """With the bridges that are tried first."""
    return order._replace(bridge=_bridges(order, shared)[0])


def _first_sound(paintings: Sequence[SketchedPainting], shared: Shared, order: KitOrder) -> list[Kit]:
    *wider, thinnest = (order._replace(bridge=each) for each in _bridges(order, shared))
    board = shared.board.kit if shared.board else None
    for each in wider:
        try:
            return sketched_kits(paintings, each, board)
        except Unsound:
            continue
    return sketched_kits(paintings, thinnest, board)


@dataclass(frozen=True)
class _Refusals:
    game: Game
    shared: Shared
    order: KitOrder
    works: Trial | None

    def _holds(self, game: Game) -> bool:
        try:
            done = PaintedGames([game], self.shared, order=strongest(self.order, self.shared))
            _first_sound(done.paintings, self.shared, self.order)
        except (Unsound, TooManyStencils, BoardgenError):
            return False
        return True

    def _wider(self) -> float | None:
        assert self.game.marking
        widths = self.game.marking.widths
        now = self.game.width or widths.usual
        tries = dict.fromkeys(min(math.ceil(now * times / 100) * 100, widths.most) for times in _GROWTHS)
        return next(
            (each for each in tries if each > now and self._holds(replace(self.game, width=each))), None
        )

    def _thinner(self) -> Iterator[Message]:
        if self.shared.is_bridge_given:
            for bridge in (int(each) for each in _BRIDGES if each < self.order.bridge):
                yield Message("stencils.use_bridge", bridge=bridge).advising(bridge=f"{bridge}mm")

    def unsound(self, is_text: bool) -> BoardgenError:
        thinner = first_working(self._thinner(), self.works)
        usual_font = first_working([leave_out("font")], self.works) if is_text and not thinner else None
        width = self._wider() if self.works else None
        way_out = in_turn(
            thinner, usual_font, Message("sketched.use_width", width=width / 1000) if width else None
        )
        message = Message(
            "sketched.fine_text" if is_text else "sketched.fine_shapes",
            game=self.game.texts.name,
            bridge=_bridges(self.order, self.shared)[-1],
            way_out=way_out or Message("sketched.no_way"),
        )
        error = bad_option("bridge" if thinner else "font" if usual_font else "markings", offering(message))
        if width:
            error = NeedsWidth(error.message, error.field, width)
            error.game = self.game.name
        return error

    def small_sheet(self) -> BoardgenError:
        short, long = sorted(self.order.stock)
        larger = (use_sheet(short * times, long * times) for times in (1.5, 2, 4, 8, 16))
        message = Message(
            "sketched.small_sheet",
            game=self.game.texts.name,
            width=self.order.stock[0],
            height=self.order.stock[1],
            most=MOST_STENCILS,
            way_out=first_working(larger, self.works) or Message("sketched.larger_sheets"),
        )
        return bad_option("sheet", offering(message))


def cut_kits(
    games: Sequence[Game],
    paintings: Sequence[SketchedPainting],
    shared: Shared,
    order: KitOrder,
    works: Trial | None,
) -> list[Kit]:
    refusals = {game.name: _Refusals(game, shared, order, works) for game in games}
    if min(order.stock) < least_stock([], strongest(order, shared).border)[0]:
        raise refusals[games[0].name].small_sheet()
    try:
        return _first_sound(paintings, shared, order)
    except Unsound as fault:
        raise refusals[fault.game].unsound(fault.is_text) from None
    except TooManyStencils as fault:
        raise refusals[fault.game].small_sheet() from None
