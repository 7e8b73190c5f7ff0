"""JSON and TOML files, read forgivingly but never guessed at."""

import json
import re
import tomllib
from typing import Any

from boardgen._common.decoding import decode
from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message

DEEPEST = 20

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_BRACKETS = re.compile(rf"{_STRING}|'[^'\n]*+'|#[^\n]*+|([\[{{])|([\]}}])")
_JSON_NOISE = re.compile(rf"({_STRING})|//[^\n]*+|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")

_TOML_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
#: The parsers give no codes, so their usual complaints are known by how they start.
_CAUSES = {
    ("Expecting ',' delimiter", "Unclosed array", "Unclosed inline table"): Message("syntax.comma"),
    ("Unterminated string", "Invalid control character", "Illegal character '\\n'"): Message(
        "syntax.open_quote"
    ),
    ("Expecting property name",): Message("syntax.bare_key"),
    ("Expecting value", "Invalid value"): Message("syntax.value"),
    ("Expecting ':' delimiter",): Message("syntax.colon"),
    ("Expected '=' after a key",): Message("syntax.equals"),
    ("Expected newline or end of document",): Message("syntax.after_value"),
    ("Cannot overwrite a value", "Cannot declare", "Duplicate inline table key"): Message("syntax.repeated"),
    ("Invalid \\escape", "Unescaped '\\'", "Invalid hex value"): Message("syntax.backslash"),
}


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
            raise BoardgenError(Message("values.key_twice", name=shorten(key)))
        table[key] = value
    return table


def _parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_once_each)
    except json.JSONDecodeError:
        # Comments and a comma after the last item are not JSON, but they mean only one thing.
        text = _JSON_NOISE.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
        return json.loads(_LAST_COMMA.sub(lambda match: match[1] or " ", text), object_pairs_hook=_once_each)


def _syntax_fault(error: Exception, text: str, kind: str) -> Message:
    detail, place = str(error), None
    if isinstance(error, json.JSONDecodeError):
        detail, place = error.msg, Message("syntax.position", line=error.lineno, column=error.colno)
    elif found := _TOML_PLACE.fullmatch(detail):
        detail, place = found[1], Message("syntax.end")
        if found[2]:
            place = Message("syntax.position", line=int(found[2]), column=int(found[3]))
    known = (cause for starts, cause in _CAUSES.items() if detail.startswith(starts))
    cause = next(known, Message("syntax.other", detail=shorten(detail, 200)))
    if re.search("[“”„‘’]", text):
        cause = Message("syntax.curly_quotes", cause=cause)
    elif "\xa0" in text:
        cause = Message("syntax.hard_spaces", cause=cause)
    return Message("syntax.unreadable", format=kind, cause=cause).at(place)


def refuse_pdf(file: File, option: str | None) -> None:
    if file.data.startswith(b"%PDF-"):
        raise BoardgenError(Message("files.pdf").at(file.name), option)


def read_settings(file: File, option: str | None = None) -> dict[str, Any]:
    """The keys and values in a file. Its content, not its name, tells JSON from TOML."""
    refuse_pdf(file, option)
    text = re.sub(r"\r\n?", "\n", decode(file, option=option).text).rstrip("\x1a")
    if not text.strip():
        raise BoardgenError(Message("files.empty").at(file.name), option)
    if _too_deep(text):
        raise BoardgenError(Message("syntax.too_deep", most=DEEPEST).at(file.name), option)
    is_json = re.match(r'\s*+(?:[{/]|\[\s*+[\[\]{"0-9](?![\w-]++\]))', text) is not None
    try:
        data = _parse_json(text) if is_json else tomllib.loads(text)
    except BoardgenError as error:
        raise BoardgenError(error.message.at(file.name), option) from None
    except (ValueError, RecursionError) as error:
        fault = _syntax_fault(error, text, "JSON" if is_json else "TOML")
        raise BoardgenError(fault.at(file.name), option) from None
    if not isinstance(data, dict):
        raise BoardgenError(Message("syntax.not_a_table").at(file.name), option)
    return data
