"""The games that a request and its site ask for."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import PureWindowsPath

from boardgen._api.marking_lists import Chosen, kind_named
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.files import File, read_file
from boardgen._common.messages import Listed, Message
from boardgen._common.units import parse_length
from boardgen._common.wording import Wording
from boardgen._ground.site.site import Site, SiteMarking
from boardgen._ground.site.site_reader import MOST_SVG_BYTES
from boardgen._markings.catalogue import BOARD, PICTURE, kinds, marking_of, texts_of
from boardgen._markings.game import Game
from boardgen._markings.marking import Marking, in_language

#: Of a picture's name in ids. With a colour and a part's number it has to fit a column of the stencil list.
_MOST_LETTERS = 14


def _key(table: SiteMarking) -> str:
    """What a table and an entry of the list have in common, if they are one game."""
    return PureWindowsPath(table.kind).name.casefold() if table.picture else table.kind


def _tables(site: Site | None) -> list[SiteMarking]:
    if not site:
        return []
    try:
        return [each if each.picture else replace(each, kind=kind_named(each.kind)) for each in site.markings]
    except BoardgenError as error:
        raise BoardgenError(error.message.at(site.source, "marking"), "site") from None


def picture_named(chosen: Chosen, tables: Sequence[SiteMarking]) -> File:
    """A bare name, or one as a table has it, means that table's picture, which lies beside the site file."""
    if not isinstance(chosen.source, File):
        typed = PureWindowsPath(chosen.source)
        for each in tables:
            if each.picture and typed in (PureWindowsPath(each.kind), PureWindowsPath(_key(each))):
                return each.picture
    return read_file(chosen.source, MOST_SVG_BYTES, "markings")


def _as_table(chosen: Chosen, tables: list[SiteMarking]) -> SiteMarking:
    """With what the site says of it. That table is taken out of `tables`."""
    name = chosen.kind or PureWindowsPath(str(chosen._replace(width=None))).name
    own = next((each for each in tables if _key(each) == name.casefold()), None)
    picture = None if chosen.kind else picture_named(chosen, [own] if own else [])
    if own:
        tables.remove(own)
    own = own or SiteMarking(name)
    own = replace(own, picture=picture, colours=chosen.colours or own.colours)
    return replace(own, width=parse_length(chosen.width)) if chosen.width else own


def listed_games(
    chosen: Sequence[Chosen] | None, site: Site | None
) -> tuple[list[SiteMarking], list[Message]]:
    """With the board first, if there is one; and warnings. The list wins over the site's tables."""
    tables, warnings = _tables(site), []
    if chosen:
        found = [_as_table(each, tables) for each in chosen]
        warnings = [
            Message("markings.table_unused", kind=shorten(each.kind)).about("markings") for each in tables
        ]
    else:
        has_board = any(each.kind == BOARD for each in tables)
        is_implied = not tables or (site and not site.placing.is_free and not has_board)
        found = [SiteMarking(BOARD)] * bool(is_implied) + tables
    if sum(each.kind == BOARD for each in found) > 1:
        raise bad_option("markings" if chosen else "site", Message("markings.two_boards"))
    return sorted(found, key=lambda each: each.kind != BOARD), warnings


def _stem(picture: File) -> str:
    """For ids and files, where it must not pass for a part of another game."""
    plain = unicodedata.normalize("NFKD", PureWindowsPath(picture.name).stem.lower().replace("ł", "l"))
    name = "-".join(re.findall("[a-z0-9]+", plain.encode("ascii", "ignore").decode()))
    name = name[:_MOST_LETTERS].strip("-")
    is_taken = _TAKEN.match(name) or any(f"{name}-".startswith(f"{kind}-") for kind in kinds())
    return name if name[:1].isalpha() and not is_taken else f"picture-{name}"[:_MOST_LETTERS].strip("-")


_TAKEN = re.compile(
    r"(square|number|snake|ladder|fill|way|task|start|finish|line|wall|arrow|ground|grid|digit|letter|tens|units)s?\b"
)


def _marking(table: SiteMarking) -> Marking | None:
    if table.picture:
        from boardgen._markings.own_picture import picture_marking

        return picture_marking(table.picture)
    return None if table.kind == BOARD else marking_of(table.kind)


def games_of(tables: Sequence[SiteMarking], words: Wording) -> Iterator[Game]:
    titles, names = Counter[str](), set[str]()
    for table in tables:
        marking, name = _marking(table), _stem(table.picture) if table.picture else table.kind
        texts = in_language(marking.texts if marking else texts_of(BOARD), words)
        titles[texts.name] += 1
        if (same := titles[texts.name]) > 1:
            texts = texts._replace(name=f"{texts.name} {same}")
        numbered = (f"{name}-{number}" for number in count(2))
        name = next(each for each in chain([name], numbered) if each not in names)
        names.add(name)
        kind = PICTURE if table.picture else table.kind
        yield Game(name, kind, texts, marking, table.width, table.colours, table.placing)


def require_paintable_width(game: Game, option: str) -> None:
    if game.marking and game.width is not None:
        least, _, most = (each / 1000 for each in game.marking.widths)
        if not least <= (width := game.width / 1000) <= most:
            raise bad_option(
                option,
                Message("markings.wrong_width", game=game.texts.name, least=least, most=most, width=width),
            )


def language_warnings(games: Sequence[Game], words: Wording) -> list[Message]:
    """A user's language file has no texts for the games, and may lack its own alphabet."""
    code = words("language.code")
    in_english = [
        each.texts.name
        for each in games
        if each.marking and each.texts.rules and code not in each.marking.texts
    ]
    return [Message("markings.in_english", games=Listed(in_english)).about("lang")] if in_english else []
