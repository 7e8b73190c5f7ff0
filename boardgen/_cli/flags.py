"""A request's options as command-line flags."""

from collections.abc import Iterator
from inspect import Parameter
from typing import Any

import typer

from boardgen._api.request import Request
from boardgen._base.errors import flag


def _panel(request: type[Request], name: str) -> str:
    """The title of the group that declares an option."""
    owner = next(base for base in request.__mro__ if name in vars(base).get("__annotations__", {}))
    return "Options" if owner is request else str(owner.__doc__)


def parameter(name: str, kind: Any, option: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=option, annotation=kind)


def parameters(request: type[Request]) -> Iterator[Parameter]:
    """Values stay text and defaults None, so that the request alone checks and completes them."""
    for name, field in request.model_fields.items():
        extra = field.json_schema_extra
        placeholder = str(extra["placeholder"]) if isinstance(extra, dict) else ""
        shown: dict[str, Any] = {"help": field.description, "rich_help_panel": _panel(request, name)}
        if placeholder:
            usual = f"{field.default:g}" if isinstance(field.default, float) else str(field.default)
            shown["show_default"] = field.default is not None and usual
            if len(placeholder) > 10:  # A long list of choices would squeeze every other line of help.
                shown["help"], placeholder = f"{placeholder.replace('|', ', ')}. {field.description}", "NAME"
            yield parameter(name, str | None, typer.Option(None, flag(name), metavar=placeholder, **shown))
        else:
            names = flag(name) if field.default is False else f"{flag(name)}/{flag('no_' + name)}"
            yield parameter(name, bool | None, typer.Option(None, names, show_default=False, **shown))
