"""A form whose pictures have lost their metadata, as it goes into a saved design."""

import base64
from contextlib import suppress
from typing import Any

from boardgen._board.saved_pictures import picture_text, saved_picture
from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._designer.form import Form, TaskRow
from boardgen._drawing.pictures.clean_pictures import clean_picture
from boardgen._http.request_bodies import uploaded
from boardgen._themes.theme_folder import read_theme_folder

_PICTURES = ("background", "start_picture", "finish_picture", "logo", "portrait", "photo")


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _clean_upload(option: str, value: Any) -> Any:
    if not (isinstance(value, dict) and "data" in value):
        return value
    file, attachments = uploaded(option, value), {}
    if option == "theme":
        file = read_theme_folder(file).cleaned().as_file()
    elif option in _PICTURES:
        file = File(file.name, clean_picture(file, option))
    for name, data in file.attachments.items():
        with suppress(BoardgenError):  # Only a picture can be of use beside a file.
            attachments[name] = _text(clean_picture(File(name, data)))
    return {"name": file.name, "data": _text(file.data)} | (
        {"attachments": attachments} if attachments else {}
    )


def _clean_row(row: TaskRow) -> TaskRow:
    return row.model_copy(update={"picture": row.picture and picture_text(saved_picture(row.picture))})


def without_metadata(form: Form) -> Form:
    values = {
        scope: {name: _clean_upload(name, value) for name, value in given.items()}
        for scope, given in form.values.items()
    }
    changes: dict[str, Any] = {"values": values, "rows": tuple(map(_clean_row, form.rows))}
    if form.photo:
        changes["photo"] = form.photo.model_copy(update=_clean_upload("photo", form.photo.model_dump()))
    return form.model_copy(update=changes)
