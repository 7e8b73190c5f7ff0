"""The form's rows of games as the option `markings`."""

import unicodedata
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from boardgen._api.marking_lists import Chosen, kind_named
from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.units import parse_length
from boardgen._designer.form import Faults, Form, GameRow
from boardgen._designer.lengths import with_unit
from boardgen._http.request_bodies import uploaded
from boardgen._markings.catalogue import BOARD, kinds, marking_of, texts_of

_LONGEST_STEM = 100


def picture_name(row: GameRow) -> str:
    """One that a site's table can hold unchanged, and by which it knows a picture."""
    stem = unicodedata.normalize("NFC", PureWindowsPath(row.file_name).stem)[:_LONGEST_STEM]
    return " ".join("".join(filter(str.isprintable, stem)).split() or ["picture"]) + ".svg"


def picture_of(row: GameRow) -> File:
    if not row.data:
        raise BoardgenError(Message("designer.picture_needed", name=picture_name(row)))
    return replace(uploaded("markings", {"name": "", "data": row.data}), name=picture_name(row))


def row_name(row: GameRow, form: Form) -> str:
    """In the printed language, as a job's own messages name it."""
    if row.kind not in kinds():
        return picture_name(row) if row.is_picture else shorten(row.kind)
    texts = texts_of(row.kind)
    return texts.get(str(form.typed.get("lang")), texts["en"]).name


def _width(row: GameRow) -> str | None:
    if not (typed := with_unit(row.width, "m")):
        return None
    width = parse_length(typed)
    if row.kind in kinds()[1:]:
        least, _, most = marking_of(row.kind).widths
        if not least <= width <= most:
            raise BoardgenError(Message("designer.game_width", least=least / 1000, most=most / 1000))
    return typed


def _colours(row: GameRow) -> str | None:
    from boardgen._markings.snakes.colours.parts import read_colours

    if typed := row.colours.strip():
        read_colours(typed)
    return typed or None


def _source(row: GameRow) -> File | str:
    """Never a path: a kind is one of the catalogue's, and a picture comes with its content."""
    return picture_of(row) if row.is_picture else kind_named(row.kind)


def _chosen(row: GameRow, name: str, faults: Faults) -> Chosen | None:
    parts: list[Any] = []
    for control, read in (("file", _source), ("width", _width), ("colours", _colours)):
        try:
            parts.append(read(row))
        except BoardgenError as error:
            message = error.message if control == "file" else error.message.at(name)
            faults.append(BoardgenError(message, f"game-{row.id}-{control}"))
    return Chosen(*parts) if len(parts) == len(Chosen._fields) else None


def markings_of(form: Form, faults: Faults) -> list[Chosen] | None:
    """None for the board alone, which needs no list."""
    rows = form.games_in_view
    if not rows:
        faults.append(BoardgenError(Message("designer.no_game"), "markings"))
    chosen = [each for row in rows if (each := _chosen(row, row_name(row, form), faults))]
    return None if chosen in ([], [Chosen(BOARD)]) else chosen
