"""Tells workbooks, documents and text apart by content, and names the formats that cannot be read."""

import io
import re
import zipfile
from typing import Literal

from boardgen._common.files import MEGABYTE, File
from boardgen._common.messages import Message
from boardgen._tasks.readers.quizzes.moodle_xml import is_moodle_xml
from boardgen._tasks.readers.table import refusal
from boardgen._tasks.readers.workbooks.kinds import workbook_kind

MOST_UNPACKED_BYTES = 20 * MEGABYTE
DAMAGED = Message("formats.damaged_workbook")

_BY_START = {
    rb"\xd0\xcf\x11\xe0": Message("formats.old_office"),
    rb"%PDF-": Message("formats.pdf"),
    rb"\{\\rtf": Message("formats.rich_text"),
    rb"\x89PNG|\xff\xd8\xff": Message("formats.picture"),
    rb"(?i)(\xef\xbb\xbf)?\s*+<(\?xml|!doctype|html|table)": Message("formats.web_page"),
    rb'(\xef\xbb\xbf)?\s*+(\[\s*+)?\{\s*+"[^"]*+"\s*+:': Message("formats.json"),
}
_BY_PART = {
    "ppt/presentation.xml": Message("formats.powerpoint"),
    "content.xml": Message("formats.open_document"),
    "xl/workbook.bin": Message("formats.binary_workbook"),
    "Index/Document.iwa": Message("formats.numbers"),
    "collection.anki2": Message("formats.anki_package"),
    "collection.anki21": Message("formats.anki_package"),
    "collection.anki21b": Message("formats.anki_package"),
    "imsmanifest.xml": Message("formats.course_package"),
}
_BLACKBOARD_ROW = re.compile(
    r'(?i)"?(?:(?:MC|MA|TF|ORD|MAT|FIB|FIB_PLUS|NUM|SR|OP|JUMBLED_SENTENCE|QUIZ_BOWL)"?[\t,;].+[\t,;]\S'
    r'|(?:ESS|FIL|SR|OP)"?\t\S)'
)
_D2L_ROW = re.compile(r'(?im)^"?NewQuestion"?[,;\t]"?(?:WR|LA|SA|M|MC|TF|MS|O|FIB)\b')


def refuse_upload_files(text: str, name: str) -> None:
    """These look like tables, but their first column holds codes and no tasks."""
    if _D2L_ROW.search(text):
        raise refusal(name, Message("formats.d2l"))
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if 2 * sum(bool(_BLACKBOARD_ROW.match(line[:2000])) for line in lines) > len(lines):
        raise refusal(name, Message("formats.blackboard"))


def packed_sizes(file: File) -> dict[str, int]:
    """The unpacked size of each part. zipfile never unpacks more than is declared here."""
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            return {part.filename: part.file_size for part in archive.infolist()}
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        is_word = file.name.lower().endswith(".docx")
        raise refusal(file.name, Message("formats.damaged_document") if is_word else DAMAGED) from None


def file_kind(file: File) -> Literal["workbook", "Word", "text"]:
    """Which reader the file needs. A known format that none reads is refused by name."""
    if workbook_kind(file):
        return "workbook"
    if is_moodle_xml(file.data[:5000].decode("utf-8-sig", "replace")):
        return "text"
    for start, cause in _BY_START.items():
        if re.match(start, file.data[:1000]):
            raise refusal(file.name, cause)
    if not file.data.startswith(b"PK\x03\x04"):
        return "text"
    sizes = packed_sizes(file)
    if "word/document.xml" in sizes:
        if sum(size for part, size in sizes.items() if part.endswith(".xml")) > MOST_UNPACKED_BYTES:
            raise refusal(file.name, Message("formats.unpacks_large", most=MOST_UNPACKED_BYTES // MEGABYTE))
        return "Word"
    for part, cause in _BY_PART.items():
        if part in sizes:
            raise refusal(file.name, cause)
    if "[Content_Types].xml" not in sizes:
        raise refusal(file.name, Message("formats.zip"))
    return "workbook"
