"""Tells the kinds of workbook apart by content, whatever the file is called."""

import io
import zipfile
from typing import Literal

from boardgen._common.files import File

WorkbookKind = Literal["xlsx", "strict xlsx", "ODS", "xls"]

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OPEN_SPREADSHEET = b"application/vnd.oasis.opendocument.spreadsheet"
STRICT_NAMESPACE = b"http://purl.oclc.org/ooxml/"


def holds_stream(file: File, name: str) -> bool:
    """Whether a file of old Office, or a locked one of new Office, lists a stream of this name."""
    entry = f"{name}\0".encode("utf-16-le")
    data = file.data
    return data.startswith(_OLD_OFFICE) and any(
        data.startswith(entry, at) and data[at + 64 : at + 67] == bytes([len(entry), 0, 2])
        for at in range(512, len(data), 128)
    )


def _packed_kind(archive: zipfile.ZipFile) -> WorkbookKind | None:
    parts = set(archive.namelist())

    def start(part: str) -> bytes:
        if part not in parts:
            return b""
        with archive.open(part) as opened:
            return opened.read(4000)

    if start("mimetype").startswith(_OPEN_SPREADSHEET):
        return "ODS"
    if "xl/workbook.xml" in parts or any(
        part.startswith("xl/worksheets/") and part.endswith(".xml") for part in parts
    ):
        return (
            "strict xlsx" if STRICT_NAMESPACE in start("_rels/.rels") + start("xl/workbook.xml") else "xlsx"
        )
    return None


def workbook_kind(file: File) -> WorkbookKind | None:
    """None for any other file, and for one too damaged to tell. `read_workbook` checks the sizes."""
    if file.data.startswith(_OLD_OFFICE):
        # A document or a slide show may have a workbook embedded in it.
        if holds_stream(file, "WordDocument") or holds_stream(file, "PowerPoint Document"):
            return None
        return "xls" if holds_stream(file, "Workbook") or holds_stream(file, "Book") else None
    if not file.data.startswith(b"PK\x03\x04"):
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            return _packed_kind(archive)
    except Exception:  # zipfile and its unpackers raise many types on a damaged file.
        return None
