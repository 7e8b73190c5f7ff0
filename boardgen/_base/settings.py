"""JSON and TOML files, read forgivingly but never guessed at."""

import json
import re
import tomllib
from typing import Any

from boardgen._base.decoding import decode
from boardgen._base.errors import BoardgenError, shorten
from boardgen._base.files import File

DEEPEST = 20

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_BRACKETS = re.compile(rf"{_STRING}|'[^'\n]*+'|#[^\n]*+|([\[{{])|([\]}}])")
_JSON_NOISE = re.compile(rf"({_STRING})|//[^\n]*+|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")


def _too_deep(text: str) -> bool:
    depth = 0
    for match in _BRACKETS.finditer(text):
        depth += bool(match[1]) - bool(match[2])
        if depth > DEEPEST:
            return True
    return bool(re.search(rf"^\[*+(?:[\w \"'-]++\.){{{DEEPEST}}}", text, re.MULTILINE))


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"'{shorten(key)}' is given twice; keep one")
        table[key] = value
    return table


def _parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_once_each)
    except json.JSONDecodeError:
        # Comments and a comma after the last item are not JSON, but they mean only one thing.
        text = _JSON_NOISE.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
        return json.loads(_LAST_COMMA.sub(lambda match: match[1] or " ", text), object_pairs_hook=_once_each)


def read_settings(file: File, option: str | None = None) -> dict[str, Any]:
    """The keys and values in a file. Its content, not its name, tells JSON from TOML."""
    text = re.sub(r"\r\n?", "\n", decode(file, option=option).text).rstrip("\x1a")
    if not text.strip():
        raise BoardgenError(f"{file.name}: the file is empty.", option)
    if _too_deep(text):
        raise BoardgenError(f"{file.name}: it is nested more than {DEEPEST} deep, the limit.", option)
    is_json = re.match(r'\s*+(?:[{/]|\[\s*+[\[\]{"0-9](?![\w-]++\]))', text) is not None
    try:
        data = _parse_json(text) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = str(error)
        if isinstance(error, json.JSONDecodeError):
            cause = f"{error.msg} (at line {error.lineno}, column {error.colno})"
        if re.search("[“”„‘’]", text):
            cause += '. It has curly quotes; keys and values need straight ones (")'
        elif "\xa0" in text:
            cause += ". It has non-breaking spaces; type ordinary ones"
        kind = "JSON" if is_json else "TOML"
        raise BoardgenError(
            f"{file.name}: it cannot be read as {kind}: {shorten(cause, 300)}.", option
        ) from None
    if not isinstance(data, dict):
        raise BoardgenError(f"{file.name}: it must hold keys and values inside {{braces}}.", option)
    return data
