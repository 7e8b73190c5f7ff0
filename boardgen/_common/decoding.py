"""Bytes into text, for files saved by Notepad, Excel and the like."""

import codecs
import re
from dataclasses import dataclass
from itertools import islice

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message, Option

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_POLISH, _WESTERN = "ąćęłńóśźż", "äöåéèàçñüõšžßáíóúâêôû"
#: Legacy encodings, likeliest first, with the letters that their users write and what each letter counts.
_LEGACY = {
    "cp1252": (_WESTERN, 1.0),
    "cp1250": (_POLISH + "äöü", 1.0),
    "iso8859-2": (_POLISH, 1.0),
    "mac-roman": ("äöåéü", 0.7),
    "cp852": (_POLISH, 0.7),
    "cp850": ("äöåéü", 0.7),
}
CYRILLIC = ("cp1251", "koi8-u", "cp866")
#: What a Cyrillic letter counts. The code pages hold the same letters, so only their frequency tells them apart.
_CYRILLIC_LETTERS = {
    **dict.fromkeys("оаеиінтсрвл", 0.95),
    **dict.fromkeys("кмдпуяьз", 0.7),
    **dict.fromkeys("ыбгчйжшї", 0.4),
    **dict.fromkeys("хюцщэфъёєґў", 0.1),
}
_SIGNS = "×÷·°²³½¼¾€£–—„“”‘’…§µ±\xa0"
#: Polish ę and ń read as Western letters: `siê`, `koñ`.
_UNLIKELY = re.compile("(?i)ê|ñ(?![aeiouáéíóú])")
_SPANISH_QUESTION = re.compile("¿(?:qu|c[óou]|d[óo]nde|por |y |verdad)")
#: A power follows a unit or a variable. After anything else, ³ is a misread ł, as in `z³`.
_BASE = re.compile(r"(?<![^\W\d])(?:[cdkm]?m|[abcnrxy])$")
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\xbf]{2}")
_SAMPLE = 200_000
_MOST_WEIGHED = 2000


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    guessed: bool


def _plausibility(text: str, letters: str, weight: float) -> float:
    """Letters count inside words and signs outside them: `ż_łć` against `¿_³æ`, but `m³` against `mł`."""
    score = 0.0
    for match in islice(re.finditer(r"[^\x00-\x7f]", text), _MOST_WEIGHED):
        at, letter = match.start(), match[0]
        before, after = text[max(0, at - 1) : at], text[at + 1 : at + 2]
        if letter.lower() in letters:
            if letter.isupper() and before.islower():
                score -= 1
            elif before.isalpha() or after.isalpha():
                score += weight / 2 if _UNLIKELY.match(text, at) else weight
        elif letter in "¿¡" and (after.isupper() or (letter == "¿" and _SPANISH_QUESTION.match(text, at))):
            score += 1.5
        elif letter not in _SIGNS:
            score -= 2
        elif after.isalpha() and letter not in "„“‘’–—\xa0":
            score -= 1
        else:
            score += 1.5 if letter in "²³" and _BASE.search(text[max(0, at - 3) : at]) else 0.75
    # No Latin word has so many accented letters in a row.
    return score - sum(len(run) for run in re.findall(r"[À-ÖØ-öø-ž]{5,}", text[:_MOST_WEIGHED]))


def _cyrillic_plausibility(text: str) -> float:
    """Cyrillic letters keep to words of their own, where misread accents stand among Latin letters."""
    score = 0.0
    for match in islice(re.finditer(r"[^\x00-\x7f]", text), _MOST_WEIGHED):
        at, letter = match.start(), match[0]
        before, after = text[max(0, at - 1) : at], text[at + 1 : at + 2]
        if letter.lower() not in _CYRILLIC_LETTERS:
            score += 0.5 if letter in _SIGNS + "«»№" else -2
        elif re.search("[A-HJ-Za-hj-z]", before + after) or (letter.isupper() and before.islower()):
            score -= 2
        elif re.search("[Ѐ-ӿ]", before + after):
            score += _CYRILLIC_LETTERS[letter.lower()] * (
                0.85 if letter.isupper() and before.isalpha() else 1
            )
    return score


def _unmarked_utf16(data: bytes) -> str | None:
    head = data[:400]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) <= len(head) / 40:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _guess(data: bytes) -> Decoded | None:
    readings = []
    for encoding in (*_LEGACY, *CYRILLIC):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        score = (
            _plausibility(text, *_LEGACY[encoding]) if encoding in _LEGACY else _cyrillic_plausibility(text)
        )
        readings.append((score, Decoded(text, encoding, guessed=True)))
    return max(readings, key=lambda reading: reading[0])[1] if readings else None


def _is_damaged_utf8(data: bytes) -> bool:
    """Mostly sound UTF-8: any legacy encoding would garble every accented letter."""
    sound = len(_UTF8_LETTER.findall(data[:_SAMPLE]))
    return sound > data[:_SAMPLE].decode(errors="replace").count("\ufffd")


def decode(file: File, encoding: str | None = None, option: str | None = None) -> Decoded:
    """A byte-order mark decides; then `encoding`; then UTF-8; then the letters that result."""
    data = file.data
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    stated = marked or encoding or _unmarked_utf16(data)
    decoded: Decoded | None
    try:
        decoded = Decoded(data.decode(stated or "utf-8"), stated or "utf-8", guessed=False)
    except LookupError:
        unknown = Message("files.unknown_encoding", given=shorten(encoding))
        raise BoardgenError(unknown.at(Option("encoding")), option) from None
    except ValueError as error:
        if not stated and isinstance(error, UnicodeDecodeError) and _is_damaged_utf8(data):
            line = data.count(b"\n", 0, error.start) + 1
            if b"\x00" not in data:
                place = Message("files.line", number=line)
                raise BoardgenError(Message("files.damaged_letter").at(file.name, place), option) from None
        decoded = None if stated else _guess(data)
    if decoded is None or "\x00" in decoded.text:
        cause = Message("files.not_in_encoding", encoding=stated) if stated else Message("files.not_text")
        raise BoardgenError(cause.at(file.name), option)
    return decoded
