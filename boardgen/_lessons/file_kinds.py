"""Tells a workbook from text by content, and names the formats that cannot be read."""

import io
import re
import zipfile

from boardgen._base.files import MEGABYTE, File
from boardgen._lessons.table import refusal

MOST_UNPACKED_BYTES = 20 * MEGABYTE
DAMAGED = "this is not a whole .xlsx workbook. Open it and save it again as .xlsx or CSV."

_RESAVE = "Save it as .xlsx or CSV."
_COPY = "Copy the tasks into a spreadsheet, or into a text file with one task a line."
_BY_START = {
    rb"\xd0\xcf\x11\xe0": "this is an old Office file (.xls, .doc) or one with a password. "
    "Save it as .xlsx or CSV, without a password.",
    rb"%PDF-": f"this is a PDF. {_COPY}",
    rb"\{\\rtf": f"this is a rich text document (.rtf). {_COPY}",
    rb"\x89PNG|\xff\xd8\xff": "this is a picture. Name it in the 'picture' column of a task sheet.",
    rb"(?i)(\xef\xbb\xbf)?\s*+<(\?xml|!doctype|html|table)": f"this is a web page or XML. {_COPY}",
    rb'(\xef\xbb\xbf)?\s*+(\[\s*+)?\{\s*+"[^"]*+"\s*+:': f"this is JSON, not a task sheet. {_COPY}",
}
_BY_PART = {
    "word/document.xml": f"this is a Word document (.docx). {_COPY}",
    "ppt/presentation.xml": f"this is a PowerPoint presentation. {_COPY}",
    "content.xml": f"this is an OpenDocument file (.ods, .odt). {_RESAVE}",
    "xl/workbook.bin": f"this is a binary workbook (.xlsb). {_RESAVE}",
    "Index/Document.iwa": "this is a Numbers or Pages file. Export it as .xlsx or CSV.",
}


def packed_sizes(file: File) -> dict[str, int]:
    """The unpacked size of each part. zipfile never unpacks more than is declared here."""
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            return {part.filename: part.file_size for part in archive.infolist()}
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise refusal(file.name, DAMAGED) from None


def is_workbook(file: File) -> bool:
    """True for xlsx and false for what may be text; any other known format is refused."""
    for start, cause in _BY_START.items():
        if re.match(start, file.data[:1000]):
            raise refusal(file.name, cause)
    if not file.data.startswith(b"PK\x03\x04"):
        return False
    sizes = packed_sizes(file)
    for part, cause in _BY_PART.items():
        if part in sizes:
            raise refusal(file.name, cause)
    if "[Content_Types].xml" not in sizes:
        raise refusal(file.name, "this is a zip archive. Unpack it and name the sheet that is in it.")
    if sum(sizes.values()) > MOST_UNPACKED_BYTES:
        raise refusal(
            file.name,
            f"it unpacks to more than {MOST_UNPACKED_BYTES // MEGABYTE} MB, the limit. "
            "Copy the tasks into a new workbook.",
        )
    return True
