"""The track that suits a site, and other tracks to suggest. `usual` is the one that the options alone give."""

from collections.abc import Iterator

from boardgen._board.track import Track
from boardgen._common.messages import Message
from boardgen._ground.site.site import Site
from boardgen._ground.site.site_search import SiteSearch
from boardgen._ground.suggestions import Trial, first_working
from boardgen._markings.snakes.site.around_obstacles import Detour
from boardgen._markings.snakes.site.site_columns import largest_side, roomiest_track, takes, track_with_side
from boardgen._markings.snakes.site.size_limits import STANDING_SIDE
from boardgen._markings.snakes.wishes import BoardWishes

_FEWER_SQUARES = (100, 81, 64, 49, 36, 25, 16)


def _detour(wishes: BoardWishes, search: SiteSearch, usual: Track) -> Detour:
    return Detour(search, usual.squares, wishes.columns, wishes.line_width)


def largest_track(wishes: BoardWishes, search: SiteSearch, usual: Track) -> tuple[Track, float]:
    ground, step = wishes.footprint, wishes.side_step(usual)
    plain = (
        (usual, largest_side(search, usual, ground, 0, step))
        if wishes.columns
        else roomiest_track(search, usual, wishes.shape, ground, step)
    )
    return (wishes.around_obstacles and _detour(wishes, search, usual).largest(plain[1])) or plain


def track_for_side(wishes: BoardWishes, search: SiteSearch, usual: Track, side: float) -> Track | None:
    ground, shape = wishes.footprint, wishes.shape
    if takes(search, usual, ground, side):
        return usual
    # A place that breaks a clearance is refused, and not met by a board of another shape.
    keeps_columns = wishes.columns or (
        search.site.placing.at and takes(search.unfixed(), usual, ground, side)
    )
    plain = None if keeps_columns else track_with_side(search, usual, shape, ground, side)
    return plain or (_detour(wishes, search, usual).with_side(side) if wishes.around_obstacles else None)


def track_note(wishes: BoardWishes, usual: Track, track: Track) -> Message:
    if wishes.around_obstacles and not track.is_plain:
        return Message("site.track_around", columns=track.columns, rows=track.rows).about("around_obstacles")
    return Message("site.other_columns", columns=track.columns, usual=usual.columns).about("columns")


def _could_go_round(wishes: BoardWishes, site: Site) -> bool:
    in_the_way = bool(site.obstacles) or site.outline.convex_hull.area > 1.01 * site.outline.area
    ruled_out = wishes.around_obstacles or site.placing.by_corner
    return in_the_way and not ruled_out and wishes.shape == "grid"


def other_tracks(wishes: BoardWishes, usual: Track, works: Trial) -> Iterator[Message]:
    """Ways out for a board that does not fit, each of which has been tried."""
    if not (site := wishes.site):
        return
    ways = [[Message("site.go_round").advising(around_obstacles=True)]] * _could_go_round(wishes, site)
    track, side = usual, 0.0
    if wishes.has_size and (wishes.around_obstacles or not wishes.columns):
        track, side = largest_track(wishes, SiteSearch(site), usual)
    if track != usual:
        ways.append([Message("site.other_track", side=side).advising(square=f"{side:g}mm", width=None)])
    elif wishes.around_obstacles and not side:
        ways.append(
            [
                Message("site.fewer_fit", squares=count).advising(squares=count, width=None, square=None)
                for count in _FEWER_SQUARES
                if count < usual.squares
            ]
        )
    yield from filter(None, (first_working(each, works) for each in ways))


def larger_round_obstacles(
    wishes: BoardWishes, usual: Track, site: Site, side: float, works: Trial
) -> Message | None:
    """For squares that came out too small to stand on."""
    if side >= STANDING_SIDE or wishes.has_size or not _could_go_round(wishes, site):
        return None
    found = _detour(wishes, SiteSearch(site), usual).largest(STANDING_SIDE - 1)
    ways = [Message("site.larger_round", side=found[1]).advising(around_obstacles=True)] if found else []
    return first_working(ways, works)
