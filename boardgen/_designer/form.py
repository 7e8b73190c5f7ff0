"""The form: everything that the user has typed, chosen and uploaded, as it was typed."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from boardgen._board.track import MOST_SQUARES
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.model import Model, validated
from boardgen._ground import MOST_MARKINGS
from boardgen._ground.prices.price_list import MOST_EXTRAS
from boardgen._ground.site.site_reader import MOST_OBSTACLES
from boardgen._markings.catalogue import BOARD, PICTURE
from boardgen._rules.rules import Rules
from boardgen._tasks.task import LETTERS, MOST_TASKS, Kind

View = Literal["table", "lesson", "yard", "mat"]
Pair = tuple[int, int]

#: What decides where the jumps lie. A board that is opened or edited by hand has no use for them.
SHAPING = ("squares", "shape", "columns", "snakes", "ladders", "seed", "minutes", "within", "difficulty")
LOOK = ("theme", "mono", "slides", "background", "start_picture", "finish_picture", "title", "font", "lang")
#: These hold in every view. Any other option belongs to the view in which it was given.
SHARED = (
    *SHAPING,
    *Rules.model_fields,
    *LOOK,
    *(
        "players",
        "turn_seconds",
        "task_seconds",
        "task_squares",
        "every_square",
        "maths",
        "in_order",
        "task_lang",
    ),
)
#: In a yard or on a mat, these are about snakes and ladders alone.
_OF_THE_BOARD = {*SHARED, "square", "style", "method", "edition", "line_width", "around_obstacles"} - {
    "title",
    "font",
    "lang",
}


class Choice(Model):
    text: str = ""
    right: bool = False


class Dealt(Model):
    """Where a ready deck dealt a task, so that it can be dealt again in another language."""

    deck: str
    seed: int
    squares: Annotated[int, Field(ge=0, le=MOST_SQUARES)]
    level: Literal[1, 2, 3] | None
    index: Annotated[int, Field(ge=0)]


class TaskRow(Model):
    """A row of the task table. Without a `pin`, the design chooses its square."""

    id: int
    text: str = ""
    answer: str = ""
    kind: Kind = "question"
    level: str = ""
    #: As in a board file.
    picture: str = ""
    effect: Literal["forward", "back", "roll again", "miss a turn"] = "forward"
    by: str = "2"
    choices: Annotated[tuple[Choice, ...], Field(max_length=len(LETTERS))] = ()
    #: Its choices need no right one.
    is_poll: bool = False
    #: Put by while the row is of another kind.
    spare_choices: Annotated[tuple[Choice, ...], Field(max_length=len(LETTERS))] = ()
    pin: str = ""
    #: Its pin when the jumps were last laid out round the pins.
    cleared_square: Annotated[int, Field(ge=1, le=MOST_SQUARES)] | None = None
    #: Kept although it is empty, to be written in by hand.
    blank: bool = False
    #: What the row said in a stored board. Until it is changed, no formulas are looked for in it.
    verbatim: str = ""
    #: As a ready deck gave them.
    prompt: str = ""
    lang: str = ""
    #: Until its wording is changed, a deck's task follows the language.
    dealt: Dealt | None = None


class Layout(Model):
    """A board that no search may change: one from a file, or one that was edited by hand."""

    #: The board file's keys for the track, the lines and the numbers.
    track: dict[str, Any]
    jumps: Annotated[tuple[Pair, ...], Field(max_length=MOST_SQUARES)]
    #: Each task's row and square when the layout was fixed, and the two options that had placed them.
    places: Annotated[tuple[tuple[int, int | None], ...], Field(max_length=MOST_TASKS + MOST_SQUARES)] = ()
    dealt: tuple[bool, str] = (False, "")


class ObstacleFields(Model):
    id: int
    name: str = ""
    x: str = ""
    y: str = ""
    width: str = ""
    depth: str = ""
    clearance: str = ""


class SiteFields(Model):
    width: str = ""
    depth: str = ""
    clearance: str = ""
    obstacles: Annotated[tuple[ObstacleFields, ...], Field(max_length=MOST_OBSTACLES)] = ()
    #: The board's middle and its turn.
    x: str = ""
    y: str = ""
    turn: str = ""
    north: str = ""


class GameRow(Model):
    """One game of a yard or a mat. The board's width is an option, and its place is among the site's fields."""

    id: int
    kind: str
    #: A picture's file, in base64. It has a name alone while a site file's picture is yet to be sent.
    file_name: str = ""
    data: str = ""
    width: str = ""
    colours: str = ""
    x: str = ""
    y: str = ""
    turn: str = ""
    #: A place from a site's table that the fields cannot hold, such as one by a corner.
    placing: dict[str, Any] = {}  # noqa: RUF012

    @property
    def is_picture(self) -> bool:
        return self.kind == PICTURE


BOARD_ROW = GameRow(id=0, kind=BOARD)


class Photo(Model):
    """Upright, and a JPEG whatever was uploaded. `points` count its pixels."""

    name: str
    data: str
    width: int
    height: int
    points: Annotated[tuple[Pair, ...], Field(max_length=4)] = ()
    size: str = ""
    #: With a site: the side from which the points are its corners, or else each point's measured place.
    tie: Literal["", "front", "back", "left", "right", "measured"] = ""
    places: Annotated[tuple[tuple[str, str], ...], Field(max_length=4)] = ()


class PriceForm(Model):
    #: By each setting's dotted key in a price file.
    settings: dict[str, str | bool] = {}  # noqa: RUF012
    extras: Annotated[tuple[dict[str, str], ...], Field(max_length=MOST_EXTRAS)] = ()
    logo: dict[str, Any] | None = None


def _earlier_row(given: object) -> TaskRow:
    row = validated(TaskRow, given, Message("designer.form"))
    is_poll = bool(row.choices) and not any(each.right and each.text.strip() for each in row.choices)
    # The jumps were always laid out round the pins.
    cleared = int(pin) if re.fullmatch("0*[1-9][0-9]{0,2}", pin := row.pin.strip()) else None
    return row.model_copy(update={"is_poll": is_poll, "cleared_square": cleared})


class Form(Model):
    """A saved design holds this, so a change needs a new `version` and a way up from the old."""

    version: Literal[3] = 3
    view: View = "table"
    values: dict[Literal["shared", View], dict[str, Any]] = {}  # noqa: RUF012
    #: Ready decks, as `--tasks` takes them, or "blank". The rows count only if there is none.
    deck: str = ""
    rows: Annotated[tuple[TaskRow, ...], Field(max_length=MOST_TASKS)] = ()
    #: What the rows are about, from their file or deck.
    topic: str = ""
    layout: Layout | None = None
    site: SiteFields = SiteFields()
    games: Annotated[tuple[GameRow, ...], Field(max_length=MOST_MARKINGS)] = (BOARD_ROW,)
    mat_game: GameRow = BOARD_ROW
    photo: Photo | None = None
    #: None for the example prices.
    prices: PriceForm | None = None
    #: When a form from a file that names no edition takes the first, unless one is typed.
    first_edition: Literal["never", "repaint", "always"] = "never"

    @model_validator(mode="before")
    @classmethod
    def _from_earlier_version(cls, given: Any) -> Any:
        """Spells out what an empty field meant in earlier versions, so that a stored lesson stays the same game."""
        if not (isinstance(given, dict) and given.get("version") in (1, 2)):
            return given
        values = given.get("values", {})
        shared = values.get("shared", {}) if isinstance(values, dict) else None
        if given["version"] == 1 and isinstance(shared, dict) and (given.get("deck") or given.get("rows")):
            usual = {"wrong": "stay", "in_order": True, "squares": "100"}
            values = values | {"shared": shared | {name: shared.get(name) or usual[name] for name in usual}}
        if isinstance(rows := given.get("rows"), list):
            given = given | {"rows": [_earlier_row(row) for row in rows]}
        return given | {"version": 3, "values": values}

    @property
    def typed(self) -> dict[str, Any]:
        """The options in force in this view. An empty field or an unticked box gives none."""
        given = self.values.get("shared", {}) | self.values.get(self.view, {})
        tidy = ((name, value.strip() if isinstance(value, str) else value) for name, value in given.items())
        return {name: value for name, value in tidy if value not in ("", None)}

    @property
    def games_in_view(self) -> list[GameRow]:
        """With the board first, as a job has them."""
        rows = {"yard": self.games, "mat": (self.mat_game,)}.get(self.view, (BOARD_ROW,))
        return sorted(rows, key=lambda row: row.kind != BOARD)

    @property
    def has_board(self) -> bool:
        return any(row.kind == BOARD for row in self.games_in_view)

    def as_shown(self) -> "Form":
        """Without the board, its controls are hidden. What they hold is kept for its return, but does not count."""
        if self.has_board:
            return self
        hidden = _OF_THE_BOARD | ({"width"} if self.view == "yard" else set())
        values = {
            scope: {name: value for name, value in given.items() if name not in hidden}
            for scope, given in self.values.items()
        }
        site = self.site.model_copy(update={"x": "", "y": "", "turn": ""})
        return self.model_copy(
            update={"values": values, "site": site, "deck": "", "rows": (), "layout": None}
        )

    def with_shared(self, **changes: object) -> "Form":
        shared = self.values.get("shared", {}) | changes
        return self.model_copy(update={"values": self.values | {"shared": shared}})


#: Refusals. Each one's `field` is the id of the control that holds the value.
Faults = list[BoardgenError]


def read_form(given: object) -> Form:
    return validated(Form, given, Message("designer.form"))
