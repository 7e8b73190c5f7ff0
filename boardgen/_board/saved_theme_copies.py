"""The zip of a user's theme that a board file carries, without the metadata of its pictures."""

import base64
import io
import zipfile
from contextlib import suppress
from functools import lru_cache
from typing import Any

from boardgen._board.saved_settings import Settings
from boardgen._common.files import MEGABYTE, File

#: Unpacked. No release copies a theme nearly as heavy.
_MOST_BYTES = 10 * MEGABYTE


@lru_cache(4)
def _clean_zip(text: str) -> str:
    from boardgen._drawing.pictures.clean_pictures import clean_picture

    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(text))) as given, zipfile.ZipFile(stream, "w") as clean:
        entries = given.infolist()
        is_usual = all(entry.compress_type == zipfile.ZIP_DEFLATED for entry in entries)
        if not is_usual or sum(entry.file_size for entry in entries) > _MOST_BYTES:
            return text
        for entry in entries:
            with given.open(entry) as opened:
                data = opened.read(entry.file_size)
            is_picture = entry.filename.endswith(".svg")
            clean.writestr(entry, clean_picture(File(entry.filename, data)) if is_picture else data)
    return base64.b64encode(stream.getvalue()).decode()


def _with_clean_theme(options: Any) -> Any:
    # Most jobs have no copy, and a damaged one, which raises many types, is for `--reuse` to report.
    with suppress(Exception):
        return {**options, "theme": {**options["theme"], "data": _clean_zip(options["theme"]["data"])}}
    return options


def with_clean_themes(settings: Settings) -> Settings:
    return {job: _with_clean_theme(options) for job, options in settings.items()}
