"""A yard's games as the search for places sees them."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen._board.track import Track
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import Wording
from boardgen._ground.site.arranging.claim import Claim
from boardgen._ground.site.arranging.complaints import facing_north
from boardgen._ground.site.site import Site
from boardgen._markings.game import Game
from boardgen._markings.snakes.site.among_games import AmongGames
from boardgen._markings.snakes.wishes import BoardWishes


def sketched_claims(
    games: Sequence[Game], site: Site | None, words: Wording
) -> tuple[list[Claim], list[Message]]:
    """Of all but the board; and warnings."""
    sketched = (game for game in games if game.marking)
    return facing_north(
        site, [Claim(game.texts.name, game.sketch(words).layout, game.placing) for game in sketched]
    )


def among(games: Sequence[Game], wishes: BoardWishes, words: Wording) -> AmongGames:
    """For a site, and games of which the board is the first."""
    assert wishes.site
    return AmongGames(wishes.site, wishes, games[0].texts.name, sketched_claims(games, wishes.site, words)[0])


def snug(games: Sequence[Game]) -> list[Game]:
    """Those with no width of their own are as small as is usual."""
    return [
        replace(each, width=each.width or each.marking.snug_width) if each.marking else each for each in games
    ]


def with_room_to_stand(
    games: Sequence[Game], wishes: BoardWishes, track: Track, words: Wording
) -> tuple[Sequence[Game], list[Message]]:
    """The other games give way, if only then can a board with no size be stood on. With a warning."""
    if games[0].marking or wishes.has_size or not wishes.site or (smaller := snug(games)) == list(games):
        return games, []
    usual, tight = (among(each, wishes, words) for each in (games, smaller))
    if usual.can_be_stood_on(track) or not tight.can_be_stood_on(track):
        return games, []
    sizes = Listed(
        Message("placing.game_width", game=after.texts.name, width=after.width / 1000)
        for before, after in zip(games, smaller, strict=True)
        if after.width and not before.width
    )
    return smaller, [Message("placing.made_smaller", sizes=sizes).about("markings")]
