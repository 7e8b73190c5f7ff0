"""A folder of pictures as tasks, each answered by its file's name."""

import re
from itertools import islice
from pathlib import Path

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import read_file
from boardgen._common.messages import Listed, Message
from boardgen._common.pictures import MOST_PICTURE_BYTES
from boardgen._tasks.named_pictures import MOST_PICTURES, PICTURE_SUFFIXES, check_weight, file_picture
from boardgen._tasks.readers.table import refusal, text_cell
from boardgen._tasks.readers.topics import name_topic
from boardgen._tasks.task import Task
from boardgen._tasks.task_list import TaskList

_MOST_ENTRIES = 5000
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")


def _natural(path: Path) -> tuple[list[int | str], str]:
    """A key for natural sorting: 2 comes before 10."""
    pieces = re.split("([0-9]+)", path.stem.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], path.name


def _entries(folder: Path, name: str) -> list[Path]:
    """The folder's entries, without hidden files."""
    try:
        entries = list(islice(folder.iterdir(), _MOST_ENTRIES + 1))
    except OSError:
        raise refusal(name, Message("files.no_permission")) from None
    if len(entries) > _MOST_ENTRIES:
        raise refusal(name, Message("pictures.full_folder", most=MOST_PICTURES))
    shown = (path for path in entries if path.name[0] != "." and path.name.lower() not in _SYSTEM_FILES)
    return sorted(shown, key=_natural)


def folder_tasks(folder: Path) -> TaskList:
    name = shorten(folder, 200)
    entries = _entries(folder, name)
    paths = [path for path in entries if path.suffix.lower() in PICTURE_SUFFIXES and path.is_file()]
    if not paths:
        raise refusal(name, Message("pictures.empty_folder"))
    if len(paths) > MOST_PICTURES:
        raise refusal(name, Message("pictures.full_folder", most=MOST_PICTURES))
    tasks, warnings, total = [], [], 0
    for path in paths:
        place, answer = shorten(path, 200), text_cell(" ".join(path.stem.replace("_", " ").split()))
        if answer.fault:
            raise refusal(place, answer.fault)
        try:
            picture, doubts = file_picture(read_file(path, MOST_PICTURE_BYTES))
        except BoardgenError as error:
            raise BoardgenError(error.message, "tasks") from None
        check_weight(total := total + len(picture), name)
        tasks.append(Task("", answer.text or None, picture=picture, text_place=place, answer_place=place))
        warnings += doubts
    if others := [shorten(path.name) for path in entries if path not in paths]:
        warnings.append(
            Message("pictures.other_files", count=len(others), names=Listed(others[:8], None)).at(name)
        )
    return TaskList(tuple(tasks), tuple(warnings), topic=name_topic(folder.name, has_suffix=False))
