"""What a sheet or a deck gives."""

from dataclasses import dataclass

from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.task import Task


@dataclass(frozen=True)
class TaskList:
    tasks: tuple[Task, ...]
    warnings: tuple[Message, ...] = ()
    #: The kind of file, such as "an Anki export", where that is worth saying.
    read_as: Message | None = None
    #: Whether the format's own player shuffles choices, so that their typed order may give the answer away.
    shuffles_choices: bool = False
    #: What the tasks are about, for the title.
    topic: str = ""


@dataclass(frozen=True)
class ReadTasks(File):
    """Tasks that need no reading, such as the designer's table, where a request takes a file."""

    tasks: tuple[Task, ...] = ()
    topic: str = ""
