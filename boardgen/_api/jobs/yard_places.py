"""Where a yard's games lie, when there is more to it than the board alone."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen._api.jobs.wanted_games import listed_games
from boardgen._api.jobs.yard_advice import Crowd, WantedGame
from boardgen._api.jobs.yard_claims import sketched_claims
from boardgen._api.requests import YardRequest
from boardgen._board.track import Track
from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._ground.site.arranging.arrangement import arrange, misfit, on_open_ground
from boardgen._ground.site.arranging.base_lines import base_lines, tapes_are_good
from boardgen._ground.site.arranging.claim import Claim
from boardgen._ground.site.arranging.complaints import short_queues
from boardgen._ground.site.fit import Fit, fit_at, stray_obstacles
from boardgen._ground.site.site import MADE_UP, Site
from boardgen._ground.suggestions import Trial, offering
from boardgen._markings.game import Game
from boardgen._markings.snakes.marking import asked_side
from boardgen._markings.snakes.painting.board_layout import board_layout
from boardgen._markings.snakes.site.among_games import AmongGames
from boardgen._markings.snakes.site.size_limits import STANDING_SIDE, usual_side
from boardgen._markings.snakes.wishes import BoardWishes


def _board_side(
    wishes: BoardWishes, track: Track, name: str, others: Sequence[Claim], works: Trial | None
) -> float:
    """Where none fits, the least: that is the board that the refusal speaks of."""
    if (side := asked_side(wishes, track, works)) or not wishes.site:
        return side or usual_side(track)
    among = AmongGames(wishes.site, wishes, name, others)
    return among.largest_side(track) or min(among.sides(track), default=usual_side(track))


def _is_hard_to_find(site: Site, fits: Sequence[Fit]) -> bool:
    if len(fits) == 1:
        taped = [(fits[0].tapes, fits[0].corners)]
    else:
        taped = [(each.tapes, each.ends) for each in base_lines(fits).lines]
    return site.option != MADE_UP and not all(tapes_are_good(tapes, points) for tapes, points in taped)


def place_games(
    request: YardRequest,
    games: Sequence[Game],
    wishes: BoardWishes,
    track: Track,
    words: Wording,
    works: Trial | None,
) -> tuple[Sequence[Fit | None], list[Message]]:
    """A place for each game, and warnings. Only a lone game with no site has none. The board's `side` is its size."""
    site, told = wishes.site, list[Message]()
    claims, warnings = sketched_claims(games, site, words)
    if len(games) == 1 and not site:
        return [None], warnings

    def board_claim(side: float) -> Claim:
        layout = board_layout(wishes.footprint(track, side), track, side)
        return Claim(games[0].texts.name, layout, wishes.site.placing if wishes.site else games[0].placing)

    if not games[0].marking:
        claims.insert(0, board_claim(_board_side(wishes, track, games[0].texts.name, claims, works)))
    elif site and not site.placing.is_free:
        told.append(Message("placing.board_table_unused"))
    tables = listed_games(request.markings, site)[0]
    wanted = [
        WantedGame(
            game,
            table,
            claim,
            (game.width or game.marking.widths.usual) if game.marking else claim.layout.width,
        )
        for game, table, claim in zip(games, tables, claims, strict=True)
    ]
    if not site:
        site, lies = on_open_ground(claims)
    else:
        crowd = Crowd(request, site, wanted, wishes, track, board_claim, words, works)
        if (stuck := misfit(site, claims)) is not None:
            raise crowd.refusal(stuck)
        lies = arrange(site, claims)
        if not (games[0].marking or wishes.has_size) and (side := claims[0].layout.side) < STANDING_SIDE:
            way_out = (not request.repaint and crowd.larger_squares()) or Message("placing.room_for_squares")
            told.append(offering(Message("site.small_squares", side=side, way_out=way_out)))
    fits = [
        fit_at(site, each.claim.layout, lie.transform, replace(each.table, kind=each.typed, width=each.width))
        for each, lie in zip(wanted, lies, strict=True)
    ]
    told += [*stray_obstacles(site), *short_queues(site, claims, lies)]
    told += [Message("placing.hard_to_find")] * bool(works and _is_hard_to_find(site, fits))
    return fits, warnings + [each.at(site.source).about(site.option) for each in told]
