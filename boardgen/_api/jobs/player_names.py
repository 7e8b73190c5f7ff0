"""The players' names of a print."""

import re

from boardgen._api.requests import PdfRequest
from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Message, Option
from boardgen._rules.rules import MOST_PLAYERS

LONGEST_NAME = 40
#: Commas and semicolons, with those of Arabic, Chinese and Japanese.
_BETWEEN_NAMES = "[,;\n\u060c\u061b\u3001\uff0c\uff1b]"


def player_names(request: PdfRequest) -> tuple[str, ...]:
    if request.names is None:
        return ()
    names = tuple(" ".join(name.split()) for name in re.split(_BETWEEN_NAMES, request.names) if name.strip())
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise bad_option("names", Message("party.name_count", most=MOST_PLAYERS, count=len(names)))
    if len(longest := max(names, key=len)) > LONGEST_NAME:
        raise bad_option("names", Message("party.long_name", name=shorten(longest), most=LONGEST_NAME))
    if request.players not in (None, len(names)):
        other = Message(
            "party.other_players", count=len(names), players=request.players, option=Option("players")
        )
        raise bad_option("names", other.advising(players=len(names)))
    if request.teams and request.teams > len(names):
        raise bad_option("teams", Message("requests.teams", teams=request.teams, players=len(names)))
    return names
