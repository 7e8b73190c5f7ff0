"""How long a turn and a task take."""

from typing import Annotated

from pydantic import Field

from boardgen._base.model import Model, Number
from boardgen._game.rules import TASK_SECONDS, TURN_SECONDS

TurnSeconds = Annotated[Number, Field(ge=0.1, le=3600)]
TaskSeconds = Annotated[Number, Field(ge=0, le=3600)]


class Pace(Model):
    turn_seconds: TurnSeconds = TURN_SECONDS
    task_seconds: TaskSeconds = TASK_SECONDS


USUAL_PACE = Pace.model_construct()
