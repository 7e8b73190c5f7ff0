"""How long a turn and a task take."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from pydantic import Field

from boardgen._common.model import Number
from boardgen._rules.rules import TASK_SECONDS, TURN_SECONDS

TurnSeconds = Annotated[Number, Field(ge=0.1, le=3600)]
TaskSeconds = Annotated[Number, Field(ge=0, le=3600)]
GROUND_TURN_SECONDS = 20.0
#: Where the user chose none. The other jobs make nothing to play on, and keep the board file's time.
_TURN_SECONDS_BY_JOB = {
    "pdf": TURN_SECONDS,
    "html": TURN_SECONDS,
    "yard": GROUND_TURN_SECONDS,
    "mat": GROUND_TURN_SECONDS,
}


@dataclass(frozen=True)
class Pace:
    turn_seconds: float = TURN_SECONDS
    task_seconds: float = TASK_SECONDS
    #: Whether `turn_seconds` is the user's choice, which holds at the table and on the ground alike.
    is_chosen: bool = False

    def for_job(self, job: str) -> Self:
        if self.is_chosen:
            return self
        return replace(self, turn_seconds=_TURN_SECONDS_BY_JOB.get(job, self.turn_seconds))

    def as_options(self) -> dict[str, float]:
        return {"turn_seconds": self.turn_seconds, "task_seconds": self.task_seconds}


USUAL_PACE = Pace()
