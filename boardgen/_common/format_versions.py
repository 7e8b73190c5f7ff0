"""What users' settings files share: a format number, and text that will be printed."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, ClassVar, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.model import Model, Whole, validated
from boardgen._common.settings_files import read_settings


def _as_text(value: object) -> object:
    return str(value) if type(value) is int else value


def _one_line(text: str) -> str:
    words = unicodedata.normalize("NFC", text).split()
    return " ".join("".join(c for c in word if unicodedata.category(c)[0] != "C") for word in words).strip()


#: One printable line of a user's text.
Text = Annotated[str, Field(max_length=200), BeforeValidator(_as_text), AfterValidator(_one_line)]


def _split_lines(value: object) -> object:
    return [line for line in value.splitlines() if line.strip()] if isinstance(value, str) else value


#: A list of lines, or one text with line breaks in it.
Lines = Annotated[tuple[Text, ...], Field(max_length=8), BeforeValidator(_split_lines)]
_Paragraph = Annotated[str, Field(max_length=1000), BeforeValidator(_as_text), AfterValidator(_one_line)]
Paragraphs = Annotated[tuple[_Paragraph, ...], Field(max_length=20), BeforeValidator(_split_lines)]


class Versioned(Model):
    """Each kind of file counts its own formats. A file that names none is in format 1."""

    NEWEST: ClassVar[int] = 1

    format: Whole = Field(1, ge=1)


V = TypeVar("V", bound=Versioned)


def require_known_format(data: Mapping[str, object], newest: int, name: str, option: str) -> None:
    """A newer file may have keys that are unknown here, so its number is looked at first."""
    for key, value in data.items():
        if key.strip().lower() != "format":
            continue
        if (number := validated(Versioned, {"format": value}, name, option).format) > newest:
            raise BoardgenError(Message("board_file.newer", format=number, newest=newest).at(name), option)


def read_versioned(model: type[V], file: File, option: str) -> V:
    data = read_settings(file, option)
    require_known_format(data, model.NEWEST, file.name, option)
    return validated(model, data, file.name, option)
