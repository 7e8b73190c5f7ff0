"""A yard's games as the search for places sees them."""

from collections.abc import Sequence

from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._ground.site.arranging.claim import Claim
from boardgen._ground.site.arranging.complaints import facing_north
from boardgen._ground.site.site import Site
from boardgen._markings.game import Game


def sketched_claims(
    games: Sequence[Game], site: Site | None, words: Wording
) -> tuple[list[Claim], list[Message]]:
    """Of all but the board; and warnings."""
    sketched = (game for game in games if game.marking)
    return facing_north(
        site, [Claim(game.texts.name, game.sketch(words).layout, game.placing) for game in sketched]
    )
