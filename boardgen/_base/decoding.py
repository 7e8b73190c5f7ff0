"""Bytes into text, for files saved by Notepad, Excel and the like."""

import codecs
import re
from dataclasses import dataclass

from boardgen._base.errors import BoardgenError
from boardgen._base.files import File

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_POLISH, _WESTERN = "ąćęłńóśźż", "äöåéèàçñüõšžßáíóúâêôû"
#: Legacy encodings, likeliest first, with the letters that each one's users write.
_LEGACY = {"cp1252": _WESTERN, "cp1250": _POLISH + "äöü", "iso8859-2": _POLISH, "mac-roman": "äöåéü"}
_SIGNS = "×÷·°²³½¼¾€£–—„“”‘’…§µ±\xa0"


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    guessed: bool


def _plausibility(text: str, letters: str) -> float:
    """Letters count inside words and signs outside them: `ż_łć` against `¿_³æ`, but `m³` against `mł`."""
    score = 0.0
    for match in re.finditer(r"[^\x00-\x7f]", text):
        at = match.start()
        before, after = text[max(0, at - 1) : at], text[at + 1 : at + 2]
        if match[0].lower() in letters:
            miscased = match[0].isupper() and before.islower()
            score += -1 if miscased else 1 if before.isalpha() or after.isalpha() else 0
        elif match[0] in _SIGNS:
            unit = match[0] in "²³" and re.search(r"(?<![^\W\d])[cdkm]?[a-z]$", text[max(0, at - 3) : at])
            opens_word = match[0] in "„“‘’–—\xa0"
            score += -1 if after.isalpha() and not opens_word else 1.5 if unit else 0.75
        else:
            score -= 2
    return score


def _unmarked_utf16(data: bytes) -> str | None:
    head = data[:400]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) <= len(head) / 40:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _guess(data: bytes) -> Decoded | None:
    readings = []
    for encoding, letters in _LEGACY.items():
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        readings.append((_plausibility(text[:200_000], letters), Decoded(text, encoding, guessed=True)))
    return max(readings, key=lambda reading: reading[0])[1] if readings else None


def decode(file: File, encoding: str | None = None, option: str | None = None) -> Decoded:
    """A byte-order mark decides; then `encoding`; then UTF-8; then the letters that result."""
    data = file.data
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    stated = marked or encoding or _unmarked_utf16(data)
    decoded: Decoded | None
    try:
        decoded = Decoded(data.decode(stated or "utf-8"), stated or "utf-8", guessed=False)
    except LookupError:
        raise BoardgenError(
            f"'{encoding}' is not an encoding. Try utf-8, cp1250 or cp1252.", option
        ) from None
    except ValueError:
        decoded = None if stated else _guess(data)
    if decoded is None or "\x00" in decoded.text:
        raise BoardgenError(
            f"{file.name}: this is not {stated or 'plain'} text. Save it again as UTF-8 text.", option
        )
    return decoded
