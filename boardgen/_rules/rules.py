"""The options of the game and the presets that name common sets of them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.model import AnyCase, Model, Number, Whole

MOST_PLAYERS = 12
USUAL_PLAYERS = 4
TURN_SECONDS = 10.0
TASK_SECONDS = 20.0

Preset = Annotated[Literal["classic", "bounce", "finnish", "exact"], AnyCase]
Entry = Annotated[Literal["free", "six"], AnyCase]
Finish = Annotated[Literal["reach", "bounce", "exact"], AnyCase]
Until = Annotated[Literal["first", "all"], AnyCase]
Wrong = Annotated[Literal["stay", "back", "gate"], AnyCase]
Pawns = Annotated[Whole, Field(ge=1, le=2)]
Teams = Annotated[Whole, Field(ge=2, le=MOST_PLAYERS)]
Players = Annotated[Whole, Field(ge=1, le=MOST_PLAYERS)]
Die = Annotated[Whole, Field(ge=2, le=20)]
PlayFor = Annotated[Whole, Field(ge=1, le=240)]


def _share(value: float) -> float:
    if not 0 < value <= 1:
        raise BoardgenError(Message("game.share", value=value))
    return value


Success = Annotated[Number, AfterValidator(_share)]


class Rules(Model):
    """One variant of the game. The printed rules, the analysis and the simulator all read this."""

    entry: Entry = "free"
    finish: Finish = "reach"
    extra_roll: bool = False
    capture: bool = False
    pawns: Pawns = 1
    teams: Teams | None = None
    until: Until = "first"
    die: Die = 6
    wrong: Wrong = "stay"
    success: Success = 0.8
    #: Minutes until the bell. None plays to the finish.
    play_for: PlayFor | None = None


#: A preset fixes these three options and leaves the rest alone.
PRESETS: dict[str, dict[str, object]] = {
    "classic": {"entry": "free", "finish": "reach", "capture": False},
    "bounce": {"entry": "free", "finish": "bounce", "capture": False},
    "finnish": {"entry": "six", "finish": "bounce", "capture": True},
    "exact": {"entry": "free", "finish": "exact", "capture": False},
}


def with_preset(rules: Rules, preset: str) -> Rules:
    return rules.model_copy(update=PRESETS[preset])
