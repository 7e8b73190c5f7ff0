"""Bytes into text, for files saved by Notepad, Excel and the like."""

import codecs
import re
from dataclasses import dataclass

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File
from boardgen._common.messages import Message, Option

#: What Excel writes in Central Europe, Western Europe, Cyrillic and Greek. A wider choice misreads short sheets.
CODE_PAGES = ("cp1250", "cp1252", "cp1251", "cp1253")
_UNICODE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
#: Some DOS programs end a text with Ctrl-Z, which chardet takes for a sign of a binary file.
_END_OF_FILE = b"\x1a"


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    #: Code pages can be told apart only by statistics, so the user should see what came out.
    guessed: bool


def _detected_encoding(data: bytes) -> str | None:
    import chardet

    # Cyrillic and Greek come in words. Alone, the byte of × is no Ч.
    choices = (*_UNICODE, *(CODE_PAGES if re.search(rb"[\xc0-\xff]{2}", data) else CODE_PAGES[:2]))
    found = chardet.detect(
        data.rstrip(_END_OF_FILE),
        max_bytes=len(data),
        include_encodings=choices,
        no_match_encoding=None,
        compat_names=False,
    )
    return found["encoding"]


def _refuse_damaged_utf8(file: File, first_fault: int, option: str | None) -> None:
    """One bad byte must not send a UTF-8 file to a code page, which would garble every other accented letter."""
    text = file.data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    is_utf16 = "\x00" in text or file.data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not is_utf16 and (sound > damaged or text.startswith("\ufeff")):
        line = Message("files.line", number=file.data.count(b"\n", 0, first_fault) + 1)
        raise BoardgenError(Message("files.damaged_letter").at(file.name, line), option)


def _as_stated(file: File, encoding: str, option: str | None) -> str:
    try:
        text = file.data.decode(encoding)
    except LookupError:
        unknown = Message("files.unknown_encoding", given=shorten(encoding))
        raise BoardgenError(unknown.at(Option("encoding")), option) from None
    except ValueError:
        text = None
    # A code page would turn UTF-8's byte-order mark into letters, and garble the rest.
    is_marked = file.data.startswith(codecs.BOM_UTF8) and not codecs.lookup(encoding).name.startswith("utf-8")
    if text is None or "\x00" in text or is_marked:
        raise BoardgenError(Message("files.not_in_encoding", encoding=encoding).at(file.name), option)
    return text.removeprefix("\ufeff")


def decode(file: File, encoding: str | None = None, option: str | None = None) -> Decoded:
    """In the user's `encoding`, if any. Otherwise valid UTF-8 is UTF-8, and chardet names anything else."""
    if encoding:
        return Decoded(_as_stated(file, encoding, option), encoding, guessed=False)
    try:
        if "\x00" not in (text := file.data.decode("utf-8")):
            return Decoded(text.removeprefix("\ufeff"), "utf-8", guessed=False)
    except UnicodeDecodeError as error:
        _refuse_damaged_utf8(file, error.start, option)
    if (detected := _detected_encoding(file.data)) is None:
        raise BoardgenError(Message("files.not_text").at(file.name), option)
    return Decoded(_as_stated(file, detected, option), detected, guessed=detected in CODE_PAGES)
