"""A yard's games: placed, painted and cut."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from boardgen._api.jobs.list_advice import tried_list
from boardgen._api.jobs.wanted_games import listed_games
from boardgen._api.jobs.yard_claims import with_room_to_stand
from boardgen._api.jobs.yard_options import kit_order
from boardgen._api.jobs.yard_places import place_games
from boardgen._api.requests import YardRequest
from boardgen._board.board import GameBoard
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._ground.plot import Plot
from boardgen._ground.quote.whole_yard import needed_ground
from boardgen._ground.site.fit import Fit
from boardgen._ground.stencils.kit import KitOrder, make_kit
from boardgen._ground.suggestions import Trial, offering
from boardgen._markings.game import Game
from boardgen._markings.marking import NeedsWidth
from boardgen._markings.sketched.cutting import cut_kits
from boardgen._markings.sketched.painted_games import in_site_table
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.plots import Shared, sketched_plots
from boardgen._markings.snakes.colours.colour_choice import still_true
from boardgen._markings.snakes.marking import paint_in_place, place_alone
from boardgen._markings.snakes.site.size_limits import USUAL_SIDE
from boardgen._markings.snakes.stencils.board_parts import board_parts
from boardgen._markings.snakes.wishes import BoardWishes
from boardgen._themes.look import Look


def is_board_alone(games: Sequence[Game]) -> bool:
    return len(games) == 1 and not games[0].marking


def _with_list(
    error: NeedsWidth, request: YardRequest, games: Sequence[Game], wishes: BoardWishes, works: Trial
) -> BoardgenError:
    """With the list that asks for the larger size, or a word of warning if the whole job fails at it."""
    tables, index = (
        listed_games(request.markings, wishes.site)[0],
        [each.name for each in games].index(error.game),
    )
    way = tried_list(request, tables, {index: error.width}, Message("markings.works_wider"), works)
    told = Message("markings.too_fine", fault=error.message, way_out=way or Message("markings.fails_wider"))
    return BoardgenError(offering(told), error.field)


def _by_themselves(
    wanted: Sequence[tuple[Game, Plot]], shared: Shared, order: KitOrder, works: Trial | None
) -> list[Plot]:
    """Cut again, so that none counts on the stencils of a game that is left out."""
    board = [plot for game, plot in wanted if not game.marking]
    others = wanted[len(board) :]
    paintings = [cast(SketchedPainting, plot.painting) for _, plot in others]
    shared = shared if board else shared._replace(board=None)
    kits = cut_kits([game for game, _ in others], paintings, shared, order, works) if others else []
    plots = [*board, *(replace(plot, kit=kit) for (_, plot), kit in zip(others, kits, strict=True))]
    is_anywhere = len(plots) == 1 and needed_ground(plots[0].fit)
    return [replace(plots[0], fit=None)] if is_anywhere else plots


def make_plots(
    request: YardRequest,
    games: Sequence[Game],
    wishes: BoardWishes,
    board: GameBoard,
    look: Look,
    works: Trial | None,
    other_ways: Callable[[], Iterable[Message]] = tuple,
    only: Sequence[int] | None = None,
) -> tuple[list[Plot], list[Message]]:
    """With warnings. `other_ways` gives more advice where the board alone does not fit.

    `only` are the places in `games` of those that are wanted. The rest still take their ground and paints.
    """
    fits: Sequence[Fit | None]
    if is_board_alone(games):
        fit = place_alone(wishes, board.track, works, other_ways)
        fits, warnings = [fit], list(fit.warnings if fit else ())
    else:
        games, of_sizes = with_room_to_stand(games, wishes, board.track, look.words)
        fits, warnings = place_games(request, games, wishes, board.track, look.words, works)
        warnings += of_sizes
    others, own = list(zip(games, fits, strict=True)), None
    if not games[0].marking:
        game, fit = others.pop(0)
        try:
            painting, of_board = paint_in_place(wishes, board, look, fit, works)
        except BoardgenError as error:
            if error.field == "colours" and game.colours and wishes.site:
                raise BoardgenError(in_site_table(error.message, game, wishes.site.source)) from None
            raise
        order = kit_order(request, painting.side, works)
        kit = make_kit(painting, partial(board_parts, painting), order, works)
        own, warnings = Plot(game.name, game.kind, game.texts.name, painting, kit, fit), warnings + of_board
    artwork = wishes.artwork
    shared = Shared(look, request.colours, artwork.is_primed, artwork.own_digits, own, bool(request.bridge))
    order = own.kit.order if own else kit_order(request, USUAL_SIDE, works)
    try:
        plots, of_others = sketched_plots(others, shared, order, works)
    except NeedsWidth as error:
        raise _with_list(error, request, games, wishes, works) if works else error from None
    taken = [colour for each in plots for colour in each.painting.colours]
    plots = [own, *plots] if own else plots
    if only:
        plots = _by_themselves([(games[at], plots[at]) for at in only], shared, order, works)
    return plots, [*still_true(warnings, taken), *of_others]
