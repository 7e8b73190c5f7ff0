"""The option that lists games: `snakes,hopscotch:1.2m,crest.svg`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import PlainValidator, WithJsonSchema

from boardgen._common.errors import BoardgenError, nearest, shorten
from boardgen._common.files import File, Source
from boardgen._common.messages import Listed, Message
from boardgen._common.units import parse_length
from boardgen._ground import MOST_MARKINGS
from boardgen._markings.catalogue import kinds

_LONGEST = 4000
#: A comma between two digits is a decimal mark.
_BETWEEN = re.compile(r"[;\n]|(?<![0-9]),|,(?![0-9])")
_WITH_WIDTH = re.compile(r"(.+?)\s*[:=]\s*([0-9][^:=/\\]*)")


class Chosen(NamedTuple):
    #: A bundled game's kind, or an SVG file.
    source: Source
    #: With its unit.
    width: str | None = None
    #: Its own paints, as `--colours` takes them.
    colours: str | None = None

    @property
    def kind(self) -> str | None:
        return self.source if isinstance(self.source, str) else None

    def __str__(self) -> str:
        """As it is typed."""
        name = self.source.name if isinstance(self.source, File) else str(self.source)
        return f"{name}:{self.width}" if self.width else name


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


def kind_named(typed: str) -> str:
    if kind := next((each for each in kinds() if _plain(each) == _plain(typed)), None):
        return kind
    likely = nearest(typed.lower(), kinds())
    raise BoardgenError(
        Message("markings.unknown", name=shorten(typed), nearest=likely, kinds=Listed(kinds(), None))
    )


def _source(value: object) -> Source:
    if isinstance(value, File):
        return value
    if isinstance(value, os.PathLike) or (isinstance(value, str) and value.lower().endswith(".svg")):
        return Path(value)
    if not isinstance(value, str):
        raise BoardgenError(Message("requests.not_a_source", value=shorten(value)))
    return kind_named(value)


def _chosen(value: object) -> Iterator[Chosen]:
    if isinstance(value, str):
        if len(value) > _LONGEST:
            raise BoardgenError(Message("values.text_too_long", most=_LONGEST))
        for piece in filter(None, map(str.strip, _BETWEEN.split(value))):
            sized = None if piece.lower().endswith(".svg") else _WITH_WIDTH.fullmatch(piece)
            yield from _chosen(sized.groups()) if sized else [Chosen(_source(piece))]
    elif isinstance(value, Chosen) or (isinstance(value, tuple) and len(value) == 2):
        if value[1] is not None:
            parse_length(value[1])
        yield Chosen(_source(value[0]), *value[1:])
    else:
        yield Chosen(_source(value))


def _is_sized(value: object) -> bool:
    """A game and its width, and not two games."""
    return isinstance(value, Chosen) or (
        isinstance(value, tuple)
        and len(value) == 2
        and isinstance(value[1], str)
        and value[1][:1].isdigit()
        and not value[1].lower().endswith(".svg")
    )


def require_few(count: int) -> None:
    if count > MOST_MARKINGS:
        raise BoardgenError(Message("markings.too_many", count=count, most=MOST_MARKINGS))


def _list(value: object) -> tuple[Chosen, ...]:
    entries = value if isinstance(value, list | tuple) and not _is_sized(value) else [value]
    require_few(len(entries))
    if not (found := tuple(each for entry in entries for each in _chosen(entry))):
        raise BoardgenError(Message("markings.none", kinds=Listed(kinds(), None)))
    require_few(len(found))
    return found


def bundled_games(text: str) -> tuple[Chosen, ...]:
    """For a text from a stranger, which may name no file."""
    found = _list(text)
    if named := next((each for each in found if not each.kind), None):
        raise BoardgenError(Message("web.upload", name=shorten(str(named.source))))
    return found


#: A text as on the command line, or a list of kinds, files, and pairs of either with a width.
MarkingList = Annotated[tuple[Chosen, ...], PlainValidator(_list), WithJsonSchema({"type": "string"})]
