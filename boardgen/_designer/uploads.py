"""Uploads, read once into what the form keeps."""

import base64
import io
from collections.abc import Sequence
from typing import Any

from boardgen._api.job_tasks import asked_tasks
from boardgen._api.options import BoardOptions
from boardgen._board.saved_pictures import picture_text
from boardgen._common.files import File, read_file
from boardgen._common.messages import Message
from boardgen._common.pictures import MOST_PICTURE_BYTES, open_picture
from boardgen._common.wording import load_wording
from boardgen._designer.form import Photo
from boardgen._designer.price_form import price_form
from boardgen._designer.task_rows import row_of
from boardgen._ground.photo.overlay import LONGEST_SIDE
from boardgen._ground.prices.prices import load_prices
from boardgen._http.replies import Replies
from boardgen._tasks.named_pictures import file_picture
from boardgen._tasks.task import Task


def _cells_named(warning: Message, tasks: Sequence[Task]) -> list[dict[str, Any]]:
    """Each task that it is about, by index, and the parts. Empty for a warning about the whole file."""
    named = (
        [
            part
            for part, place in (("text", task.text_place), ("answer", task.answer_place))
            if place in warning.place
        ]
        for task in tasks
    )
    return [{"row": index, "parts": parts} for index, parts in enumerate(named) if parts]


def task_rows(options: BoardOptions, replies: Replies) -> dict[str, Any]:
    tasks, warnings, understood, topic = asked_tasks(options, load_wording(options.lang), 0, 0)
    rows = [row_of(task, number).model_dump() for number, task in enumerate(tasks, 1)]
    notes = [understood] if understood else []
    reply = replies.with_messages({"rows": rows, "topic": topic, "warnings": list(warnings), "notes": notes})
    for entry, warning in zip(reply["messages"][len(notes) :], warnings, strict=True):
        entry["cells"] = _cells_named(warning, tasks)
    return reply


def task_picture(file: File) -> dict[str, Any]:
    picture, warnings = file_picture(read_file(file, MOST_PICTURE_BYTES))
    return {"picture": picture_text(picture), "warnings": warnings}


def photo(file: File) -> dict[str, Any]:
    """Upright and as a JPEG, so that every browser shows just the pixels that the points will count."""
    picture, stream = open_picture(read_file(file, MOST_PICTURE_BYTES), None, LONGEST_SIDE), io.BytesIO()
    picture.convert("RGB").save(stream, "JPEG", quality=92)
    data = base64.b64encode(stream.getvalue()).decode()
    kept = Photo(name=file.name, data=data, width=picture.width, height=picture.height)
    return {"photo": kept.model_dump(), "warnings": []}


def prices(file: File) -> dict[str, Any]:
    found = load_prices(file)
    return {"prices": price_form(found).model_dump(), "warnings": list(found.warnings)}
