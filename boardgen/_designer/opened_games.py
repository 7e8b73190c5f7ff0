"""The form's rows of games, from a site file's tables and from a kit's list."""

import base64
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from boardgen._api.jobs.wanted_games import listed_games
from boardgen._api.marking_lists import Chosen, kind_named
from boardgen._common.errors import BoardgenError
from boardgen._common.files import MEGABYTE, File, read_file
from boardgen._common.messages import Message
from boardgen._common.settings_files import read_settings
from boardgen._designer.form import BOARD_ROW, Form, GameRow
from boardgen._designer.site_form import tidy_keys
from boardgen._ground.site.site import Site, SiteMarking
from boardgen._ground.site.site_reader import read_site
from boardgen._http.request_bodies import as_upload
from boardgen._markings.catalogue import BOARD, PICTURE

_NO_PLACE = {"x": "", "y": "", "turn": ""}


def _tables(file: File) -> list[dict[str, Any]]:
    """As they are written. A file that cannot be read has none, and the preview says what is wrong with it."""
    try:
        found = tidy_keys(read_settings(read_file(file, MEGABYTE))).get("marking", [])
    except BoardgenError:
        return []
    return [
        tidy_keys(each) if isinstance(each, dict) else {}
        for each in (found if isinstance(found, list) else [found])
    ]


def _site(file: File, tables: Sequence[dict[str, Any]]) -> Site:
    """A picture that was not sent is empty, so that its row can ask for it."""
    lacking = {" ".join(str(each.get("kind")).split()): b"" for each in tables}
    sent = {PureWindowsPath(name).name.casefold() for name in file.attachments}
    empty = {
        name: data for name, data in lacking.items() if PureWindowsPath(name).name.casefold() not in sent
    }
    return read_site(replace(file, attachments={**file.attachments, **empty}))


def _source(source: object) -> dict[str, Any]:
    if not isinstance(source, File):
        return {"kind": kind_named(str(source))}
    name = PureWindowsPath(source.name).name
    return {"kind": PICTURE, "file_name": name, "data": base64.b64encode(source.data).decode()}


def _metres(length: float) -> str:
    return f"{length / 1000:.10g}"


def _row(table: SiteMarking, written: dict[str, Any]) -> GameRow:
    place, fields, kept = table.placing, {}, dict[str, Any]()
    if place.at and place.by_corner:
        kept["corner_a"] = [each / 1000 for each in place.at]
    elif place.at:
        fields["x"], fields["y"] = map(_metres, place.at)
    if place.has_start:
        # A turn then holds only up to quarter turns, which no field can say.
        kept |= {"start": written["start"]} | ({} if place.turn is None else {"turn": place.turn})
    elif place.turn is not None:
        fields["turn"] = f"{place.turn:.10g}"
    width = "" if table.width is None else _metres(table.width)
    source = _source(table.picture or table.kind)
    return GameRow(id=0, **source, width=width, colours=table.colours or "", **fields, placing=kept)


def _rows_in(file: File) -> list[GameRow]:
    if not (tables := _tables(file)):
        return []
    site = _site(file, tables)
    games = listed_games(None, site)[0]
    rows = [_row(*each) for each in zip(site.markings, tables, strict=True)]
    return [BOARD_ROW] * (len(games) - len(rows)) + rows


def _listed(chosen: Chosen, rows: list[GameRow]) -> GameRow:
    """With what the site's row for it says. That row is taken out of `rows`."""
    own = GameRow(id=0, **_source(chosen.source))
    key = own.kind, own.file_name.casefold()
    if same := next((each for each in rows if (each.kind, each.file_name.casefold()) == key), None):
        rows.remove(same)
    given = {"width": chosen.width, "colours": chosen.colours, "data": own.data}
    return (same or own).model_copy(update={name: value for name, value in given.items() if value})


def with_games(form: Form, chosen: Sequence[Chosen] | None, site: File | None) -> Form:
    """The yard has the games of this list and site. The list wins, as it does in a job."""
    rows = _rows_in(site) if site else []
    rows = [_listed(each, rows) for each in chosen] if chosen else rows or [BOARD_ROW]
    options, place = dict(form.values.get("yard", {})), {}
    # The board's size and place have fields of their own.
    if board := next((each for each in rows if each.kind == BOARD), None):
        place = board.model_dump(include={*_NO_PLACE})
        if board.width and not (options.get("width") or options.get("square")):
            options["width"] = board.width
        rows[rows.index(board)] = board.model_copy(update=_NO_PLACE | {"width": ""})
    elif len(rows) == 1 and options.get("width"):
        rows = [rows[0].model_copy(update={"width": options.pop("width")})]
    return form.model_copy(
        update={
            "games": tuple(row.model_copy(update={"id": number}) for number, row in enumerate(rows)),
            "site": form.site.model_copy(update=place),
            "values": form.values | {"yard": options},
        }
    )


def mat_row(chosen: Sequence[Chosen] | None) -> GameRow:
    return _listed(chosen[0], []) if chosen else BOARD_ROW


def with_site(form: Form, file: File) -> tuple[Form, list[Message]]:
    """A file with tables brings its own games. Otherwise the form's stay, and are placed anew."""
    free = tuple(row.model_copy(update=_NO_PLACE | {"placing": {}}) for row in form.games)
    options = form.values.get("yard", {}) | {"site": as_upload(file)}
    rows, warnings = _rows_in(file), []
    if any(row.kind == BOARD and row.width for row in rows) or (
        rows and all(row.kind != BOARD for row in rows)
    ):
        options |= {"width": "", "square": ""}
    site = form.site.model_copy(update=_NO_PLACE | {"north": ""})
    form = form.model_copy(update={"games": free, "site": site, "values": form.values | {"yard": options}})
    if rows and any(row.kind != BOARD or row.colours for row in free):
        warnings.append(Message("designer.games_replaced"))
    return with_games(form, None, file) if rows else form, warnings
