"""The groups of options that several jobs take."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from boardgen._api.request import Given, Request, option
from boardgen._base.errors import BoardgenError, shorten
from boardgen._base.model import AnyCase, Number, Whole
from boardgen._base.units import LengthText
from boardgen._board.reading import Columns, Squares
from boardgen._design.brief import Difficulty
from boardgen._game import rules as game

USUAL_SEED = 1
LONGEST_TITLE = 120


def _seed(value: object) -> object:
    text = str(value).strip().lower()
    if text != "random" and not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise ValueError(f"must be 'random' or a whole number of up to 18 digits, not '{shorten(value)}'.")
    return text if text == "random" else int(text)


_Seed = Annotated[int | Literal["random"], BeforeValidator(_seed)]
_Count = Annotated[Whole, Field(ge=0, le=1000)]
_Minutes = Annotated[Number, Field(gt=0, le=10_000)]


class DesignOptions(Request):
    """The board"""

    board: Given | None = option(None, "FILE", "A board file, JSON or TOML, in place of a new design.")
    squares: Squares | None = option(None, "N", "Squares, from 12 to 1000; 100 if left out.")
    columns: Columns | None = option(None, "N", "Squares in a row; chosen to suit if left out.")
    snakes: _Count | None = option(None, "N", "Snakes; 8 for each 100 squares if left out.")
    ladders: _Count | None = option(None, "N", "Ladders; 8 for each 100 squares if left out.")
    seed: _Seed = option(USUAL_SEED, "N|random", "Another number gives another board.")
    minutes: _Minutes | None = option(None, "M", "Design for this mean playing time.")
    within: _Minutes | None = option(None, "M", "Design so that 19 games in 20 end within this many minutes.")
    difficulty: Annotated[Difficulty, AnyCase] | None = option(
        None, "easy|normal|hard", "A shorter, usual or longer game, in place of --minutes."
    )

    @model_validator(mode="after")
    def _one_design(self) -> Self:
        shaping = ("squares", "columns", "snakes", "ladders", "minutes", "within", "difficulty")
        self._refuse_together("board", *shaping, because="the file already holds a finished board")
        self._refuse_together("minutes", "difficulty", because="both set the playing time")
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
    turn_seconds: Annotated[Number, Field(ge=0.1, le=3600)] = option(
        game.TURN_SECONDS, "S", "The time of one turn. About 20 suits a board on the ground."
    )

    @model_validator(mode="after")
    def _enough_players(self) -> Self:
        if self.teams and self.players and self.players < self.teams:
            raise BoardgenError(
                f"--teams: {self.teams} teams need at least {self.teams} players, not {self.players}.",
                "teams",
            )
        return self


class TaskOptions(Request):
    """Tasks and language"""

    tasks: Given | None = option(
        None, "FILE|DECK", "A sheet (xlsx, CSV, TSV, text) or a deck such as times:2,5."
    )
    task_squares: _Count | None = option(None, "N", "Squares that hold a task; a fifth of them if left out.")
    blank: bool = option(False, "", "Empty task squares, to write in by hand.")
    wrong: game.Wrong | None = option(None, "stay|back|gate", "What a wrong answer does.")
    success: game.Success | None = option(None, "SHARE", "The share of right answers; 0.8 if left out.")
    task_seconds: Annotated[Number, Field(ge=0, le=3600)] = option(
        game.TASK_SECONDS, "S", "The time of one task."
    )
    encoding: str | None = option(None, "NAME", "The sheet's encoding, should boardgen ask for it.")
    separator: str | None = option(None, "SIGN", "The sheet's separator, should boardgen ask for it.")
    lang: Given = option("en", "en|pl|fi|FILE", "The language of decks and of all printed wording.")

    @model_validator(mode="after")
    def _one_source_of_tasks(self) -> Self:
        self._refuse_together("tasks", "blank", because="blank squares hold no tasks")
        self._refuse_without("tasks", "encoding", "separator")
        return self


class BoardOptions(TaskOptions, RuleOptions, DesignOptions):
    """Everything that decides a board. The same options give the same board in every job."""


class TypeOptions(Request):
    """Title and font"""

    title: Annotated[str, Field(max_length=LONGEST_TITLE)] | None = option(
        None, "TEXT", "The title to print."
    )
    font: Given | None = option(None, "FILE", "A TrueType font in place of Fira Sans.")


class LookOptions(TypeOptions):
    """Colours"""

    theme: Given = option("meadow", "NAME|FILE", "meadow, carnival, night, or your own theme file.")
    mono: bool = option(False, "", "Black lines on white, to save ink.")


class SizeOptions(Request):
    """True size"""

    width: LengthText | None = option(
        None, "LENGTH", "The grid's width between the centres of its outer lines."
    )
    square: LengthText | None = option(None, "LENGTH", "One square's side, in place of --width.")

    @model_validator(mode="after")
    def _one_size(self) -> Self:
        self._refuse_together("width", "square", because="both set the size")
        return self
