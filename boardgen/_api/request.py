"""What all requests share. Each option is declared once; the flags, the routes and the reference follow."""

import os
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PlainValidator, ValidationError, WithJsonSchema

from boardgen._base.errors import BoardgenError, flag, shorten
from boardgen._base.files import File, Source
from boardgen._base.model import Model, explain


def _source(value: object) -> Source:
    if isinstance(value, os.PathLike):
        return Path(value)
    if not isinstance(value, File | str):
        raise ValueError(f"must be a name, a path or a File, not {shorten(value)}.")
    if isinstance(value, str) and not value.strip():
        raise ValueError("is empty. Give a name.")
    return value


#: An option that takes a file: its content, its path, or the name of a bundled template.
Given = Annotated[Source, PlainValidator(_source), WithJsonSchema({"type": "string", "format": "file"})]


def option(default: Any, placeholder: str, description: str) -> Any:
    """`placeholder` stands for the value in help; a switch has none."""
    return Field(default, description=description, json_schema_extra={"placeholder": placeholder})


class Request(Model):
    """Building one raises `BoardgenError` for a bad option."""

    def __init__(self, /, **options: Any) -> None:
        try:
            super().__init__(**options)
        except ValidationError as error:
            fault = error.errors()[0]
            cause = fault.get("ctx", {}).get("error")
            if not fault["loc"] and isinstance(cause, BoardgenError):
                raise cause from None
            field = str(fault["loc"][0]) if fault["loc"] else None
            raise explain(error, lambda _: flag(field) if field else "", field) from None

    def _refuse_together(self, first: str, *others: str, because: str) -> None:
        for other in others:
            if all(
                getattr(self, name) is not None and getattr(self, name) is not False
                for name in (first, other)
            ):
                raise BoardgenError(
                    f"{flag(other)} cannot go with {flag(first)}: {because}. Drop one.", other
                )

    def _refuse_without(self, needed: str, *others: str) -> None:
        for other in others:
            if not getattr(self, needed) and getattr(self, other) != type(self).model_fields[other].default:
                raise BoardgenError(
                    f"{flag(other)} needs {flag(needed)}. Add that, or drop {flag(other)}.", other
                )
