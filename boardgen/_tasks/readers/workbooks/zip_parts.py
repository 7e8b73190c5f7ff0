"""The parts of a workbook that is a zip archive, read within limits."""

import io
import posixpath
import zipfile
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from boardgen._common.files import MEGABYTE, File
from boardgen._common.messages import Message
from boardgen._tasks.readers.file_kinds import MOST_UNPACKED_BYTES
from boardgen._tasks.readers.table import refusal

Parts = Mapping[str, bytes]
MOST_PARTS = 5000
_ENTITY = tuple("<!ENTITY".encode(encoding) for encoding in ("ascii", "utf-16-le", "utf-16-be"))


def unpacked_parts(file: File) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        listed = archive.infolist()
        if sum(part.file_size for part in listed) > MOST_UNPACKED_BYTES:
            raise refusal(file.name, Message("formats.unpacks_large", most=MOST_UNPACKED_BYTES // MEGABYTE))
        if len(listed) > MOST_PARTS:
            raise refusal(file.name, Message("workbooks.too_many_parts", most=MOST_PARTS))
        if any(part.flag_bits & 1 for part in listed):
            raise refusal(file.name, Message("workbooks.password"))
        parts = {}
        for part in listed:
            with archive.open(part) as opened:
                parts[part.filename] = opened.read(part.file_size)
    if any(mark in data for name, data in parts.items() if is_markup(name) for mark in _ENTITY):
        raise zipfile.BadZipFile  # No spreadsheet program declares entities.
    return parts


def is_markup(name: str) -> bool:
    return name.endswith((".xml", ".rels"))


def part_tree(parts: Parts, name: str) -> Element:
    """The parsed XML of one part, or an empty element if the part is missing."""
    return fromstring(parts[name]) if name in parts else Element("missing")


def part_file(parts: Parts, name: str | None) -> File | None:
    return File(name=posixpath.basename(name), data=parts[name]) if name and name in parts else None
