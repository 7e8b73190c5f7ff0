"""Where a yard's games lie, when there is more to it than the board alone."""

from collections.abc import Sequence

from boardgen._api.requests import YardRequest
from boardgen._board.track import Track
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._ground.site.arrangement import Claim, arrange
from boardgen._ground.site.fit import Fit
from boardgen._ground.site.site_reader import area_site
from boardgen._ground.suggestions import Trial
from boardgen._markings.game import Game
from boardgen._markings.snakes.marking import asked_side
from boardgen._markings.snakes.painting.board_layout import board_layout
from boardgen._markings.snakes.site.size_limits import usual_side
from boardgen._markings.snakes.wishes import BoardWishes


def place_games(
    request: YardRequest,
    games: Sequence[Game],
    wishes: BoardWishes,
    track: Track,
    words: Wording,
    works: Trial | None,
) -> tuple[Sequence[Fit | None], list[Message]]:
    """A place for each game, and warnings. Only a lone game with no site has none. The board's `side` is its size."""
    if len(games) == 1 and not wishes.site:
        return [None], []
    site, claims = wishes.site or area_site("24x16m"), []
    for game in games:
        if game.marking:
            claims.append(Claim(game.name, game.sketch(words).layout, game.placing))
        else:
            side = asked_side(wishes, track, works) or usual_side(track)
            claims.append(
                Claim(game.name, board_layout(wishes.footprint(track, side), track, side), site.placing)
            )
    if not (fits := arrange(site, claims)):
        raise BoardgenError(Message("site.none_fits", least=0), site.option)
    return fits, []
