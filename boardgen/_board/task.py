"""A question or a movement command."""

from dataclasses import dataclass, field
from typing import Literal

MOST_TASKS = 5000
LONGEST_TASK = 600

Kind = Literal["question", "movement"]


@dataclass(frozen=True)
class Task:
    """`square` is None for a task that is only on a card. `picture` holds a PNG or JPEG file's bytes.

    A task with neither text nor picture is a blank, to be written in by hand.
    """

    text: str
    answer: str | None = None
    square: int | None = None
    kind: Kind = "question"
    level: str | None = None
    picture: bytes | None = field(default=None, repr=False)
    #: Where each part came from, such as "sheet.xlsx, cell B6", for messages. Never saved.
    text_place: str = field(default="", compare=False)
    answer_place: str = field(default="", compare=False)
    square_place: str = field(default="", compare=False)
