"""A request's options as command-line flags."""

from collections.abc import Iterator
from inspect import Parameter
from typing import Any

import typer
from pydantic.fields import FieldInfo

from boardgen._api.options import Request
from boardgen._common.messages import flag


def group_title(request: type[Request], name: str) -> str | None:
    """The help heading of the group that declares an option; None for the request's own options."""
    owner = next(base for base in reversed(request.__mro__) if name in getattr(base, "model_fields", ()))
    return None if owner is request else owner.__doc__


def placeholder_of(field: FieldInfo) -> str:
    extra = field.json_schema_extra
    return str(extra["placeholder"]) if isinstance(extra, dict) else ""


def parameter(name: str, kind: Any, option: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=option, annotation=kind)


def parameters(request: type[Request]) -> Iterator[Parameter]:
    """Values stay text and defaults None, so that the request alone checks and completes them."""
    for name, field in request.model_fields.items():
        placeholder = placeholder_of(field)
        shown: dict[str, Any] = {"help": field.description, "rich_help_panel": group_title(request, name)}
        if placeholder:
            usual = f"{field.default:g}" if isinstance(field.default, float) else str(field.default)
            shown["show_default"] = field.default is not None and usual
            if len(placeholder) > 10:  # A long list of choices would squeeze every other line of help.
                shown["help"], placeholder = f"{placeholder.replace('|', ', ')}. {field.description}", "NAME"
            yield parameter(name, str | None, typer.Option(None, flag(name), metavar=placeholder, **shown))
        else:
            # A switch may come on from a board file, so each one that is saved there can be turned off.
            one_way = name in ("reuse", "blank", "report", "trace")
            opposite = f"with_{name.removeprefix('no_')}" if name.startswith("no_") else f"no_{name}"
            names = flag(name) if one_way else f"{flag(name)}/{flag(opposite)}"
            yield parameter(
                name, bool | None, typer.Option(None, names, metavar="", show_default=False, **shown)
            )
