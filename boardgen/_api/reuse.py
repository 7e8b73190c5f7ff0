"""A request's settings into a board file, and back again with `--reuse`."""

import base64
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any, TypeVar

from boardgen._api.marking_lists import Chosen, bundled_games, kind_named
from boardgen._api.options import BoardOptions
from boardgen._api.saved_editions import spelled_out, without_usual
from boardgen._api.saved_themes import found_theme, is_copied, places_to_look, pointer_to
from boardgen._board.board_reader import read_board
from boardgen._board.saved_settings import Settings, uploads_inside, without_private_names
from boardgen._common.errors import BoardgenError, nearest, shorten
from boardgen._common.files import MEGABYTE, File, Source, read_file
from boardgen._common.messages import Message, Option
from boardgen._common.templates import TEMPLATE_FOLDERS, template_names
from boardgen._markings.snakes.editions import FIRST_EDITION
from boardgen._rules.pace import USUAL_PACE
from boardgen._themes.theme_folder import read_theme_folder

if TYPE_CHECKING:
    from boardgen._ground.site.site import SiteMarking

#: Saved beside a job's options: the ids of all groups' boards, and of the board that new cards are for.
GROUP_BOARDS, CARDS_FOR = "group_boards", "cards_for"
#: Likewise: the job had no snakes and ladders, and its board was made only to carry the settings.
STAND_IN = "stand_in"
_PICTURES = ("background", "start_picture", "finish_picture")
#: What one job takes from another's settings, when it has none of its own.
_SHARED = ("title", "lang", "theme", "mono", "font", "slides", *_PICTURES)
_COPIED = ("theme", "lang", "paint", "site", "speeds")
#: Board files get passed on, so a firm's rates, a licensed font or profile and pictures are only pointed to.
_POINTED_TO = ("prices", "font", "photo", "logo", "portrait", "icc", *_PICTURES)
_ON_THE_GROUND = (
    *("width", "square", "style", "line_width", "colours", "paint", "stencils", "font", "slides", "lang"),
    *("site", "area", "edition", "method", "own_digits", "markings"),
)
_MOST_BYTES = 50 * MEGABYTE
#: A new one of these makes the saved settings that describe the old one useless.
_DESCRIBED_BY = {"photo": ("photo_points", "photo_size", "photo_places")}

R = TypeVar("R", bound=BoardOptions)


def _is_bundled(name: str, value: object) -> bool:
    if not isinstance(value, str):
        return False
    if name == "font":
        return not Path(value).expanduser().is_file()
    return name in TEMPLATE_FOLDERS and value.strip().lower() in template_names(TEMPLATE_FOLDERS[name])


def _bare_name(file: File) -> str:
    return PureWindowsPath(file.name).name


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _saved_file(name: str, file: File) -> dict[str, str]:
    if name in _POINTED_TO:
        return without_private_names(name, {"name": _bare_name(file), "sha256": _checksum(file.data)})
    try:
        return {"name": _bare_name(file), "text": file.data.decode()}
    except UnicodeDecodeError:
        return {"name": _bare_name(file), "data": base64.b64encode(file.data).decode()}


def _saved_marking(chosen: Chosen, site: Source | None) -> str | dict[str, Any]:
    """A picture is copied, since a fresh coat needs it years later, and the kit shows it to all anyway."""
    if chosen.kind and not chosen.colours:
        return str(chosen)
    own = {name: value for name in ("width", "colours") if (value := getattr(chosen, name))}
    if chosen.kind:
        return {"kind": chosen.kind} | own
    from boardgen._api.jobs.wanted_games import picture_named

    return _saved_file("markings", picture_named(chosen, _site_tables(site))) | own


def _site_tables(site: Source | None) -> "Sequence[SiteMarking]":
    from boardgen._ground.site.site_reader import read_site

    return read_site(site).markings if site else ()


def _pictures_of(site: File) -> dict[str, Any]:
    pictures = (each.picture for each in _site_tables(site) if each.picture)
    found = {_bare_name(each): base64.b64encode(each.data).decode() for each in pictures}
    return {"attachments": found} if found else {}


def settings_of(request: BoardOptions) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The options that differ from the usual and do not decide the board; and the files that have no path."""
    settings: dict[str, Any] = {}
    pathless: dict[str, bytes] = {}
    for name, field in type(request).model_fields.items():
        value = getattr(request, name)
        if value == field.default or (name in BoardOptions.model_fields and name != "lang"):
            continue
        if name == "theme" and not _is_bundled(name, value):
            folder = read_theme_folder(value)
            value, sent = (
                (_saved_file(name, folder.as_file()), {}) if is_copied(folder) else pointer_to(value, folder)
            )
            pathless |= sent
        elif name in _COPIED + _POINTED_TO and not _is_bundled(name, value):
            file = read_file(value, _MOST_BYTES, name)
            value = _saved_file(name, file) | (_pictures_of(file) if name == "site" else {})
            if name in _POINTED_TO and not file.path:
                pathless |= {**file.attachments, _bare_name(file): file.data}
        elif name == "markings":
            value = [_saved_marking(each, getattr(request, "site", None)) for each in value]
        settings[name] = value
    return spelled_out(settings) if request.JOB == "yard" else settings, pathless


def _gone(name: str, saved: Mapping[str, Any], board: File) -> BoardgenError:
    gone = Message("board_file.file_gone", file=shorten(saved["name"], 200), option=Option(name))
    if name == "prices":
        gone = Message("board_file.prices_gone", option=Option(name))
    return BoardgenError(gone.at(board.name), name)


def _pointed_to(name: str, saved: Mapping[str, Any], board: File) -> File:
    """The file that a board file points to. The checksum keeps a stranger's board from reading any other."""
    for attached, data in board.attachments.items():
        if _checksum(data) == saved.get("sha256"):
            return File(attached, data, board.attachments)
    for path in places_to_look(saved, board, by_ending=name in ("prices", "font")):
        with suppress(BoardgenError):
            if _checksum((file := read_file(path, _MOST_BYTES, name)).data) == saved.get("sha256"):
                return file
    raise _gone(name, saved, board)


def _copy(saved: Mapping[str, Any]) -> File:
    data = saved["text"].encode() if "text" in saved else base64.b64decode(saved["data"], validate=True)
    attached = {
        name: base64.b64decode(each, validate=True) for name, each in saved.get("attachments", {}).items()
    }
    return File(shorten(saved["name"], 120), data, attached)


def _restored_markings(saved: Any) -> Iterator[Chosen]:
    """A name is never a path, so that a stranger's board file reads nothing from this disk."""
    for each in [saved] if isinstance(saved, str) else saved:
        if isinstance(each, str):
            yield from bundled_games(each)
        else:
            source = kind_named(each["kind"]) if "kind" in each else _copy(each)
            yield Chosen(
                source, *(str(each[name]) if each.get(name) else None for name in ("width", "colours"))
            )


def restored(name: str, value: Any, board: File, inside: Mapping[str, Any] | None = None) -> object:
    """`inside` is the file itself, where a saved design holds it."""
    if name not in (*_COPIED, *_POINTED_TO, "markings"):
        return value
    if isinstance(value, str) and (name == "font" or _is_bundled(name, value)) and Path(value).stem == value:
        return value
    try:
        if name == "markings":
            return tuple(_restored_markings(value))
        if inside and "sha256" in value:
            return _copy(inside)
        if name in _POINTED_TO:
            return _pointed_to(name, value, board)
        if name == "theme" and "sha256" in value:
            if found := found_theme(value, board):
                return found
            raise _gone(name, value, board)
        return _copy(value)
    except BoardgenError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):
        damaged = Message("board_file.damaged_setting", option=Option(name))
        raise BoardgenError(damaged.at(board.name, "settings", name), name) from None


def reusable(request: BoardOptions, settings: Settings) -> dict[str, Any]:
    """What `--reuse` would add to this request, as it stands in the file."""
    fields = type(request).model_fields
    if (saved := settings.get(request.JOB)) is None:
        others = (each.items() for each in settings.values())
        saved = {name: value for each in others for name, value in each if name in _SHARED and name in fields}
    given = {*request.model_fields_set, GROUP_BOARDS, CARDS_FOR, STAND_IN}
    for name, details in _DESCRIBED_BY.items():
        given |= {*details} if name in given else set()
    saved = without_usual(saved) if request.JOB == "yard" else saved
    return {name: value for name, value in saved.items() if name not in given}


def lacks_edition(request: BoardOptions, settings: Settings) -> bool:
    """Whether a yard is made again from a file that does not say in which edition it was painted."""
    is_again = getattr(request, "repaint", False) or (request.reuse and "yard" in settings)
    return request.JOB == "yard" and is_again and "edition" not in settings.get("yard", {})


def _require_known(request: BoardOptions, saved: Mapping[str, Any], board: File) -> None:
    known = {*type(request).model_fields} - {*BoardOptions.model_fields} | {"lang", *USUAL_PACE.as_options()}
    for name in sorted(saved.keys() - known):
        unknown = Message("board_file.unknown_setting", name=shorten(name), nearest=nearest(name, known))
        raise BoardgenError(unknown.at(board.name, "settings", request.JOB), "board")


def with_reused(request: R) -> R:
    """A saved setting gives way to a flag that it cannot go with, as --width does to --square."""
    if request.board is None or not (request.reuse or getattr(request, "repaint", False)):
        return request
    draft = read_board(request.board)
    saved = reusable(request, draft.settings)
    if not request.reuse:  # A fresh coat must match what is on the ground.
        saved = {name: value for name, value in saved.items() if name in _ON_THE_GROUND}
    if lacks_edition(request, draft.settings) and "edition" not in request.model_fields_set:
        saved["edition"] = FIRST_EDITION
    _require_known(request, saved, draft.file)
    given = {name: getattr(request, name) for name in request.model_fields_set} | {"board": draft.file}
    inside = uploads_inside(draft.settings)
    taken = {name: restored(name, value, draft.file, inside.get(name)) for name, value in saved.items()}
    while True:
        try:
            return type(request)(**taken, **given)
        except BoardgenError as error:
            named = [value.field for value in error.message.values.values() if isinstance(value, Option)]
            if not (beaten := [name for name in named if name in taken]):
                raise BoardgenError(error.message.at(draft.name, "settings")) from None
            del taken[beaten[0]]
