"""The forms that hold nothing of a user's: the opening board and the gallery, as `starting.js` fills them in."""

from functools import cache
from typing import Any

from boardgen._designer.form import Form, read_form
from boardgen._designer.form_options import gallery
from boardgen._http.replies import page_languages


def _filled_in(entry: dict[str, Any], language: str) -> Form:
    values = entry.get("values", {})
    shared = {"lang": language, "every_square": True} | values.get("shared", {})
    return read_form(entry | {"values": values | {"shared": shared}})


@cache
def _ready_forms() -> list[Form]:
    return [_filled_in(entry, code) for entry in ({}, *gallery().values()) for code in page_languages()]


def _options(form: Form) -> list[tuple[str, str, object]]:
    return [(scope, *each) for scope, given in form.values.items() for each in given.items() if each[1] != ""]


def is_ready_made(form: Form) -> bool:
    """It may also hold what an earlier board of the gallery has left, such as its number of players."""
    options, ours = _options(form), [option for ready in _ready_forms() for option in _options(ready)]
    return all(option in ours for option in options) and any(
        all(option in options for option in _options(ready))
        and form.model_copy(update={"values": ready.values}) == ready
        for ready in _ready_forms()
    )
