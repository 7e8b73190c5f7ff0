"""The track that suits a yard's site. It is chosen before the board is designed."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from boardgen._api.job_brief import asked_track
from boardgen._api.jobs.yard_claims import among, snug
from boardgen._api.jobs.yard_options import board_wishes, yard_games
from boardgen._api.requests import YardRequest
from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.messages import Message
from boardgen._common.wording import Wording, load_wording
from boardgen._ground.site.site_search import SiteSearch
from boardgen._markings.game import Game
from boardgen._markings.snakes.site.size_limits import LEAST_WIDTH, MOST_WIDTH
from boardgen._markings.snakes.site.track_choice import largest_track, track_for_side, track_note
from boardgen._markings.snakes.wishes import BoardWishes


@dataclass(frozen=True)
class TrackChoice:
    """`track` is None where the options' own stays. `request` has the size in terms that suit the track."""

    request: YardRequest
    track: Track | None = None
    notes: tuple[Message, ...] = ()
    warnings: tuple[Message, ...] = ()


def changed(request: YardRequest, **changes: object) -> YardRequest:
    """None drops an option."""
    options = {name: getattr(request, name) for name in request.model_fields_set} | changes
    return YardRequest(**{name: value for name, value in options.items() if value is not None})


def _among_games(games: list[Game], wishes: BoardWishes, usual: Track, words: Wording) -> Track:
    """The track with the largest squares. The others give way only for squares that can be stood on."""
    roomy = among(games, wishes, words)
    track = roomy.largest_track(usual)
    if roomy.can_be_stood_on(track) or snug(games) == games:
        return track
    tight = among(snug(games), wishes, words)
    other = tight.largest_track(usual)
    return other if tight.can_be_stood_on(other) else track


def choose_track(request: YardRequest) -> TrackChoice:
    if request.board:
        unused = request.around_obstacles and not request.reuse
        fixed = (Message("site.track_fixed").about("around_obstacles"),) if unused else ()
        return TrackChoice(request, warnings=fixed)
    if request.columns and not request.around_obstacles:
        return TrackChoice(request)
    wishes = board_wishes(request)
    if not (site := wishes.site):
        return TrackChoice(request)
    words = load_wording(request.lang)
    games = yard_games(request, words)[0]
    if games[0].marking:
        if request.around_obstacles:
            raise bad_option("around_obstacles", Message("placing.no_track").advising(around_obstacles=None))
        return TrackChoice(request)
    if request.around_obstacles and site.placing.by_corner:
        raise BoardgenError(Message("site.corner_unknown").at(site.source, "board"), "site")
    usual, search = asked_track(request), SiteSearch(site)
    for_side: Callable[[Track, float], Track | None] = partial(track_for_side, wishes, search)
    if games[1:]:
        for_side = among(games, wishes, words).track_for_side
    if wishes.square is not None:
        track = for_side(usual, wishes.square)
    elif (width := wishes.width) is not None:
        side = width / usual.columns
        track = for_side(usual, side) if LEAST_WIDTH <= width <= MOST_WIDTH else None
        if track and track.columns != usual.columns:
            # The board file then keeps the squares' size, which means the same on either track.
            side = math.floor(side * 1000) / 1000
            told = Message(
                "site.other_width", asked=width / 1000, side=side, width=round(side * track.columns) / 1000
            )
            sized = changed(request, width=None, square=f"{side:.10g}mm")
            return TrackChoice(sized, track, (track_note(wishes, usual, track),), (told.about("width"),))
    elif games[1:]:
        track = _among_games(games, wishes, usual, words)
    else:
        track = largest_track(wishes, search, usual)[0]
    if track is None or track == usual:
        kept = (Message("site.plain_kept").about("around_obstacles"),) if request.around_obstacles else ()
        return TrackChoice(request, notes=kept)
    return TrackChoice(request, track, (track_note(wishes, usual, track),))
