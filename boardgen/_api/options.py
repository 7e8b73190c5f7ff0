"""Options, in the groups that several jobs take. The flags, the routes and the reference follow from them."""

import os
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, ValidationError, WithJsonSchema, model_validator

from boardgen._board.board_reader import Columns, Squares
from boardgen._board.track import MOST_SQUARES
from boardgen._board.track_shapes import SHAPE_NAMES, ShapeName
from boardgen._common.errors import BoardgenError, bad_option, shorten
from boardgen._common.files import File, Source
from boardgen._common.messages import Message, Option
from boardgen._common.model import AnyCase, Model, Number, Whole, explain
from boardgen._common.units import LengthText
from boardgen._design.brief import Difficulty, TaskSquares
from boardgen._rules import rules as game
from boardgen._rules.pace import TaskSeconds, TurnSeconds

USUAL_SEED = 1
LONGEST_TITLE = 120


def _source(value: object) -> Source:
    if isinstance(own_file := getattr(value, "file", None), File):  # The public `Board`.
        return own_file
    if isinstance(value, os.PathLike):
        return Path(value)
    if not isinstance(value, File | str):
        raise BoardgenError(Message("requests.not_a_source", value=shorten(value)))
    if isinstance(value, str) and not value.strip():
        raise BoardgenError(Message("requests.no_name"))
    return value


#: An option that takes a file: its content, its path, or the name of a bundled template.
Given = Annotated[Source, PlainValidator(_source), WithJsonSchema({"type": "string", "format": "file"})]


def option(default: Any, placeholder: str, description: str) -> Any:
    """`placeholder` stands for the value in help; a switch has none."""
    return Field(default, description=description, json_schema_extra={"placeholder": placeholder})


class Request(Model):
    """Building one raises `BoardgenError` for a bad option."""

    #: The job's name, under which a board file keeps its settings.
    JOB: ClassVar[str] = ""

    def __init__(self, /, **options: Any) -> None:
        try:
            super().__init__(**options)
        except ValidationError as error:
            fault = error.errors()[0]
            cause = fault.get("ctx", {}).get("error")
            if not fault["loc"] and isinstance(cause, BoardgenError):
                raise cause from None
            field = str(fault["loc"][0]) if fault["loc"] else None
            raise explain(error, lambda _: (Option(field),) if field else (), field) from None

    def _refuse_together(self, first: str, *others: str, because: Message) -> None:
        for other in others:
            if all(
                getattr(self, name) is not None and getattr(self, name) is not False
                for name in (first, other)
            ):
                clash = Message(
                    "requests.together", first=Option(first), other=Option(other), because=because
                )
                raise BoardgenError(clash.advising(**{other: None}), other)

    def _refuse_without(self, needed: str, *others: str) -> None:
        for other in others:
            if not getattr(self, needed) and getattr(self, other) != type(self).model_fields[other].default:
                lack = Message("requests.needs", option=Option(other), needed=Option(needed))
                raise BoardgenError(lack.advising(**{other: None}), other)


def _seed(value: object) -> object:
    text = str(value).strip().lower()
    if text != "random" and not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise BoardgenError(Message("requests.bad_seed", value=shorten(value)))
    return text if text == "random" else int(text)


def _task_squares(value: object) -> object:
    text = str(value).strip().lower().removesuffix(".0")
    if text != "all" and not (text.isascii() and text.isdigit() and int(text[:9]) <= MOST_SQUARES):
        raise BoardgenError(Message("requests.bad_task_squares", most=MOST_SQUARES, value=shorten(value)))
    return text if text == "all" else int(text)


_Seed = Annotated[int | Literal["random"], BeforeValidator(_seed)]
_Count = Annotated[Whole, Field(ge=0, le=1000)]
_Minutes = Annotated[Number, Field(gt=0, le=10_000)]


class DesignOptions(Request):
    """The board"""

    board: Given | None = option(None, "FILE", "A board file, JSON or TOML, in place of a new design.")
    reuse: bool = option(False, "", "Take the settings that were saved with --board. Flags still win.")
    squares: Squares | None = option(
        None, "N", "Squares, from 12 to 1000. If left out, 100, or as many as suit your tasks."
    )
    shape: Annotated[ShapeName, AnyCase] | None = option(
        None,
        "|".join(SHAPE_NAMES),
        "The track: a full grid if left out, rows with open ground between, or a spiral.",
    )
    columns: Columns | None = option(None, "N", "Squares in a row; chosen to suit if left out.")
    snakes: _Count | None = option(
        None, "N", "Snakes; if left out, 8 for each 100 squares, or what the time needs."
    )
    ladders: _Count | None = option(None, "N", "Ladders; likewise.")
    seed: _Seed = option(USUAL_SEED, "N|random", "Another number gives another board.")
    minutes: _Minutes | None = option(None, "M", "Design for this mean playing time.")
    within: _Minutes | None = option(None, "M", "Design so that 19 games in 20 end within this many minutes.")
    difficulty: Annotated[Difficulty, AnyCase] | None = option(
        None, "easy|normal|hard", "A shorter, usual or longer game, in place of --minutes."
    )

    @model_validator(mode="after")
    def _one_design(self) -> Self:
        shaping = ("squares", "shape", "columns", "snakes", "ladders", "minutes", "within", "difficulty")
        self._refuse_together("board", *shaping, because=Message("requests.finished_board"))
        self._refuse_without("board", "reuse")
        self._refuse_together("minutes", "difficulty", because=Message("requests.both_time"))
        return self


class RuleOptions(Request):
    """The rules"""

    rules: game.Preset | None = option(
        None, "classic|bounce|finnish|exact", "A set of entry, finish and capture."
    )
    players: game.Players | None = option(None, "N", "Players, from 1 to 12; 4 if left out.")
    entry: game.Entry | None = option(None, "free|six", "What brings a pawn on.")
    finish: game.Finish | None = option(None, "reach|bounce|exact", "What a roll past the last square does.")
    extra_roll: bool | None = option(None, "", "A six gives another roll.")
    capture: bool | None = option(None, "", "Landing on an opponent sends that pawn back to the start.")
    pawns: game.Pawns | None = option(None, "1|2", "Pawns for each player.")
    teams: game.Teams | None = option(None, "N", "Play in this many teams.")
    until: game.Until | None = option(None, "first|all", "Stop at the first finisher, or when all are home.")
    die: game.Die | None = option(None, "N", "Faces of the die or spinner, from 2 to 20.")
    play_for: game.PlayFor | None = option(
        None,
        "N",
        "Play until the bell, for this many minutes. A pawn that finishes earns a star and starts again.",
    )
    turn_seconds: TurnSeconds = option(
        game.TURN_SECONDS, "S", "The time of one turn, unless you chose one for the board file."
    )

    @model_validator(mode="after")
    def _enough_players(self) -> Self:
        if self.teams and self.players and self.players < self.teams:
            too_few = Message("requests.teams", teams=self.teams, players=self.players)
            raise bad_option("teams", too_few.advising(players=self.teams))
        return self


class TaskOptions(Request):
    """Tasks and language"""

    tasks: Given | None = option(
        None,
        "FILE|DECK",
        "A sheet, document, quiz or word list, a folder of pictures, or a deck such as times:2,5.",
    )
    task_squares: Annotated[TaskSquares, BeforeValidator(_task_squares)] | None = option(
        None,
        "N|all",
        "Squares that hold a task; 'all' makes a lesson board. If left out, all, or a fifth with --squares.",
    )
    in_order: bool = option(
        False, "", "Lay your tasks along the track as typed. Otherwise the seed shuffles them."
    )
    task_lang: Given | None = option(
        None, "NAME|FILE", "The language of the tasks, where it is not that of the rules."
    )
    blank: bool = option(False, "", "Empty task squares, to write in by hand.")
    wrong: game.Wrong | None = option(
        None, "stay|back|gate", "What a wrong answer does. If left out, back where tasks have answers."
    )
    success: game.Success | None = option(None, "SHARE", "The share of right answers; 0.8 if left out.")
    task_seconds: TaskSeconds = option(
        game.TASK_SECONDS, "S", "The time of one task, unless the board file has it."
    )
    encoding: str | None = option(None, "NAME", "The sheet's encoding, should boardgen ask for it.")
    separator: str | None = option(None, "SIGN", "The sheet's separator, should boardgen ask for it.")
    read_as: Annotated[str, Field(max_length=400)] | None = option(
        None, "NAMES", "Your answers, should boardgen ask how to read the tasks."
    )
    lang: Given = option(
        "en", "NAME|FILE", "The printed language: en, pl or fi; or for pupils' pages de, es, sv or uk."
    )

    @model_validator(mode="after")
    def _one_source_of_tasks(self) -> Self:
        self._refuse_together("tasks", "blank", because=Message("requests.blank"))
        self._refuse_without("tasks", "encoding", "separator", "read_as")
        return self


class BoardOptions(TaskOptions, RuleOptions, DesignOptions):
    """Everything that decides a board. The same options give the same board in every job."""


class TypeOptions(Request):
    """Title and font"""

    title: Annotated[str, Field(max_length=LONGEST_TITLE)] | None = option(
        None, "TEXT", "The title to print."
    )
    maths: bool = option(False, "", "Set 1/2, 2 1/2, x^2 and sqrt(9) as in a schoolbook.")
    font: Given | None = option(None, "FILE", "A font (TTF, OTF or TTC) in place of Fira Sans.")


class LookOptions(TypeOptions):
    """The look"""

    theme: Given = option(
        "meadow", "NAME|FILE", "One that `boardgen list` shows, or your own: a TOML file, a folder or a zip."
    )
    mono: bool = option(False, "", "Black lines on white, to save ink.")
    slides: bool = option(False, "", "Slides in place of the theme's snakes, eels or the like.")
    background: Given | None = option(None, "FILE", "Your own picture in place of the theme's scenery.")
    start_picture: Given | None = option(None, "FILE", "Your own picture for the place where pawns wait.")
    finish_picture: Given | None = option(None, "FILE", "Your own picture for the last square and the goal.")


class SizeOptions(Request):
    """True size"""

    width: LengthText | None = option(
        None, "LENGTH", "The grid's width between the centres of its outer lines."
    )
    square: LengthText | None = option(None, "LENGTH", "One square's side, in place of --width.")

    @model_validator(mode="after")
    def _one_size(self) -> Self:
        self._refuse_together("width", "square", because=Message("requests.both_size"))
        return self
