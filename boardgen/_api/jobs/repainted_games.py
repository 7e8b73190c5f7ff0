"""A fresh coat for some of a yard's games. Their places, sizes and paints follow from the whole yard."""

from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

from boardgen._api.jobs.list_advice import as_typed
from boardgen._api.jobs.wanted_games import listed_games
from boardgen._api.jobs.yard_options import site_of
from boardgen._api.jobs.yard_track import changed
from boardgen._api.marking_lists import Chosen
from boardgen._api.requests import YardRequest
from boardgen._api.reuse import restored
from boardgen._board.board_reader import read_board
from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Listed, Message
from boardgen._common.units import parse_length
from boardgen._ground.site.site import SiteMarking
from boardgen._markings.catalogue import BOARD


class Repainted(NamedTuple):
    #: For the whole yard, as it was painted.
    request: YardRequest
    #: The places in its list of the games that get paint. None is all.
    only: list[int] | None = None
    warnings: Sequence[Message] = ()


def _bare(name: str) -> str:
    return PureWindowsPath(name).name.casefold()


def _is_meant(asked: Chosen, table: SiteMarking) -> bool:
    is_as_wide = not asked.width or parse_length(asked.width) == table.width
    return is_as_wide and _bare(str(asked._replace(width=None))) == _bare(as_typed(table))


def repainted(request: YardRequest) -> Repainted:
    if not (request.repaint and request.board and request.markings):
        return Repainted(request)
    draft = read_board(request.board)
    if (saved := draft.settings.get("yard")) is None:
        return Repainted(request)
    listed = restored("markings", saved["markings"], draft.file) if "markings" in saved else None
    if listed == request.markings:
        return Repainted(request)
    whole = changed(request, markings=listed)
    tables = listed_games(whole.markings, site_of(whole))[0]
    left = dict(enumerate(tables))
    for asked in sorted(request.markings, key=lambda each: not each.width):
        index = next((index for index, table in left.items() if _is_meant(asked, table)), None)
        if index is None:
            painted = Listed(shorten(as_typed(each)) for each in tables)
            told = Message("repainting.not_painted", game=shorten(str(asked)), painted=painted)
            return Repainted(request, warnings=[told.about("markings")])
        del left[index]
    only = [index for index in range(len(tables)) if index not in left]
    if left and tables[only[0]].kind != BOARD:
        for name in ("width", "square"):
            if getattr(request, name) != saved.get(name):
                raise bad_option(name, Message("repainting.size_is_kept").advising(**{name: None}))
    return Repainted(whole, only if left else None)
