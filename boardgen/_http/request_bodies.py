"""From a request's JSON to the API's options. Nothing in it can name a path on this machine."""

import base64
import json
from pathlib import PureWindowsPath
from typing import Any, TypeVar, get_args

from boardgen._api.marking_lists import Chosen, bundled_games, require_few
from boardgen._api.options import Given, Request
from boardgen._common.errors import BoardgenError, bad_option, nearest, shorten
from boardgen._common.files import MEGABYTE, File
from boardgen._common.messages import Listed, Message
from boardgen._common.templates import TEMPLATE_FOLDERS, template_names
from boardgen._tasks.decks.ready_decks import deck_names, is_deck

MOST_BODY_BYTES = 60 * MEGABYTE
MOST_GAMES = 2_000_000
_MOST_ATTACHMENTS = 500

R = TypeVar("R", bound=Request)

UPLOAD_SCHEMA = {
    "anyOf": [
        {"type": "string", "description": "The name of a bundled template or deck."},
        {
            "type": "object",
            "description": "An uploaded file.",
            "required": ["name", "data"],
            "properties": {
                "name": {"type": "string"},
                "data": {"type": "string", "contentEncoding": "base64"},
                "attachments": {"type": "object", "description": "Files that it names, in base64 by name."},
            },
        },
        {"type": "object", "description": "For a board: the board file's own JSON."},
    ]
}


def takes_a_file(model: type[Request], name: str) -> bool:
    field = model.model_fields[name]
    return Given in get_args(field.annotation) or field.annotation == get_args(Given)[0]


def _name(option: str, value: str) -> str:
    names = (
        deck_names()
        if option == "tasks"
        else template_names(TEMPLATE_FOLDERS[option])
        if option in TEMPLATE_FOLDERS
        else []
    )
    if is_deck(value) if option == "tasks" else value.strip().lower() in names:
        return value
    if names:
        raise bad_option(
            option, Message("web.choose_or_upload", name=shorten(value), names=Listed(names, "or"))
        )
    raise bad_option(option, Message("web.upload", name=shorten(value)))


def uploaded(option: str, value: object) -> File:
    if option == "board" and isinstance(value, dict) and "data" not in value:
        return File(Message("web.board"), json.dumps(value).encode())
    try:
        assert isinstance(value, dict)
        attachments = value.get("attachments") or {}
        if len(attachments) > _MOST_ATTACHMENTS:
            raise bad_option(option, Message("web.many_attachments", most=_MOST_ATTACHMENTS))
        return File(
            shorten(PureWindowsPath(value["name"]).name, 120),
            base64.b64decode(value["data"], validate=True),
            {name: base64.b64decode(data, validate=True) for name, data in attachments.items()},
        )
    except BoardgenError:
        raise
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError):
        raise bad_option(option, Message("web.not_a_file")) from None


def as_upload(file: File) -> dict[str, str]:
    return {"name": file.name, "data": base64.b64encode(file.data).decode()}


def _games(value: object) -> list[Chosen]:
    entries, found = value if isinstance(value, list) else [value], list[Chosen]()
    try:
        require_few(len(entries))
        for each in entries:
            if isinstance(each, dict):
                found.append(Chosen(uploaded("markings", each), each.get("width")))
            else:
                found += bundled_games(str(each))
    except BoardgenError as error:
        raise error if error.field else bad_option("markings", error.message) from None
    return found


def as_option(model: type[Request], name: str, value: object) -> object:
    if name == "markings" and value is not None:
        return _games(value)
    if value is None or not takes_a_file(model, name):
        return value
    return _name(name, value) if isinstance(value, str) else uploaded(name, value)


def read_json(body: bytes) -> dict[str, Any]:
    try:
        given = json.loads(body or b"{}")
        json.dumps(given, ensure_ascii=False).encode()  # Half characters could not be written back.
    except (ValueError, RecursionError):
        raise BoardgenError(Message("web.not_json")) from None
    if not isinstance(given, dict):
        raise BoardgenError(Message("web.not_options"))
    return given


def parse(model: type[R], body: bytes) -> R:
    options = {}
    for name, value in read_json(body).items():
        # The model forgives case and dashes in a key. Here that would let a path slip past the check below.
        if name not in model.model_fields:
            raise BoardgenError(
                Message("web.unknown_key", name=shorten(name), nearest=nearest(name, model.model_fields))
            )
        if value is not None:
            options[name] = as_option(model, name, value)
    request = model(**options)
    if (getattr(request, "games", None) or 0) > MOST_GAMES:
        raise bad_option("games", Message("web.many_games", most=MOST_GAMES).advising(games=MOST_GAMES))
    return request
