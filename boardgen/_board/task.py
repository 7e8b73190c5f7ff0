"""A row of a lesson: a question, a movement, a jump's label or an action square."""

from dataclasses import dataclass, field
from typing import Literal

from boardgen._game.effects import Effect

MOST_TASKS = 5000
LONGEST_TASK = 600

Kind = Literal["question", "movement", "ladder", "snake", "action"]


@dataclass(frozen=True)
class Task:
    """`square` is None for a task that is only on a card. `picture` holds a picture file's bytes.

    A task with neither text nor picture is a blank, to be written in by hand. A label stands where its jump
    starts: its `text` is the deed, and its `answer` what comes of it.
    """

    text: str
    answer: str | None = None
    square: int | None = None
    kind: Kind = "question"
    level: str | None = None
    picture: bytes | None = field(default=None, repr=False)
    effect: Effect | None = None
    #: Where each part came from, such as "sheet.xlsx, cell B6", for messages. Never saved.
    text_place: str = field(default="", compare=False)
    answer_place: str = field(default="", compare=False)
    square_place: str = field(default="", compare=False)

    @property
    def is_label(self) -> bool:
        return self.kind in ("ladder", "snake")

    @property
    def is_exercise(self) -> bool:
        """Whether a child does it. Labels and actions take no time, and have no right answer."""
        return self.kind in ("question", "movement")
