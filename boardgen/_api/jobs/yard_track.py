"""The track that suits a yard's site. It is chosen before the board is designed."""

import math
from dataclasses import dataclass

from boardgen._api.job_brief import asked_track
from boardgen._api.jobs.yard_options import board_wishes
from boardgen._api.requests import YardRequest
from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._ground.site.site_search import SiteSearch
from boardgen._markings.snakes.site.size_limits import LEAST_WIDTH, MOST_WIDTH
from boardgen._markings.snakes.site.track_choice import largest_track, track_for_side, track_note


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
    if request.around_obstacles and site.placing.by_corner:
        raise BoardgenError(Message("site.corner_unknown").at(site.source, "board"), "site")
    usual, search = asked_track(request), SiteSearch(site)
    if wishes.square is not None:
        track = track_for_side(wishes, search, usual, wishes.square)
    elif (width := wishes.width) is not None:
        side = width / usual.columns
        track = track_for_side(wishes, search, usual, side) if LEAST_WIDTH <= width <= MOST_WIDTH else None
        if track and track.columns != usual.columns:
            # The board file then keeps the squares' size, which means the same on either track.
            side = math.floor(side * 1000) / 1000
            told = Message(
                "site.other_width", asked=width / 1000, side=side, width=round(side * track.columns) / 1000
            )
            sized = changed(request, width=None, square=f"{side:.10g}mm")
            return TrackChoice(sized, track, (track_note(wishes, usual, track),), (told.about("width"),))
    else:
        track = largest_track(wishes, search, usual)[0]
    if track is None or track == usual:
        kept = (Message("site.plain_kept").about("around_obstacles"),) if request.around_obstacles else ()
        return TrackChoice(request, notes=kept)
    return TrackChoice(request, track, (track_note(wishes, usual, track),))
