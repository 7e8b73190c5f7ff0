"""Reading a board file, saved or hand-written."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from boardgen._board.board import Lane, Pair
from boardgen._board.board_writer import FORMAT
from boardgen._board.lines import LadderLine, Line, SnakeLine
from boardgen._board.proportions import NUMBER_SPOTS
from boardgen._board.saved_pictures import saved_picture
from boardgen._board.saved_settings import Settings
from boardgen._board.track import FEWEST_COLUMNS, FEWEST_SQUARES, MOST_COLUMNS, MOST_ROWS, MOST_SQUARES, Track
from boardgen._board.track_shapes import make_track, require_two_rows
from boardgen._board.track_shapes.grid import format_1_columns
from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import MEGABYTE, File, Source, read_file
from boardgen._common.format_versions import Text, Versioned, read_versioned
from boardgen._common.messages import Listed, Message
from boardgen._common.model import AnyCase, Model, Whole
from boardgen._common.wording import load_wording
from boardgen._rules.effects import parse_effect
from boardgen._rules.game import Game
from boardgen._rules.pace import USUAL_PACE, Pace, TaskSeconds, TurnSeconds
from boardgen._rules.rules import PRESETS, USUAL_PLAYERS, Players, Rules
from boardgen._tasks.task import LETTERS, LONGEST_TASK, MOST_TASKS, Kind, Task

MOST_BOARD_BYTES = 40 * MEGABYTE
#: How boardgen's other files start: a PDF, a zip, a game file and an SVG.
_OUTPUTS = (b"%pdf-", b"pk\x03\x04", b"<!doctype html", b"<?xml", b"<svg")
_MOST_ARCS = 1000

Squares = Annotated[Whole, Field(ge=FEWEST_SQUARES, le=MOST_SQUARES)]
Columns = Annotated[Whole, Field(ge=FEWEST_COLUMNS, le=MOST_COLUMNS)]


#: What people call a jump's two ends.
_ENDS = (
    ("from", "to"),
    ("start", "end"),
    ("head", "tail"),
    ("foot", "top"),
    ("bottom", "top"),
    ("base", "top"),
)


def _pair(value: object) -> object:
    if isinstance(value, dict):
        named = {str(key).strip().lower(): square for key, square in value.items()}
        if names := next((names for names in _ENDS if {*names} == named.keys() and len(value) == 2), None):
            return [named[name] for name in names]
        if len(value) == 1 and next(iter(named)).isdecimal():
            return next(iter(value.items()))
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BoardgenError(Message("board_file.not_a_pair", value=shorten(value)))
    return value


def _cell(value: object) -> object:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BoardgenError(Message("board_file.not_a_cell", value=shorten(value)))
    return value


def _list_of_pairs(value: object) -> object:
    if isinstance(value, dict):
        is_map = all(str(start).strip().isdecimal() for start in value)
        return list(value.items()) if is_map else [value]
    if not isinstance(value, list | tuple):
        raise BoardgenError(Message("board_file.not_pairs"))
    return value


def _preset_or_options(value: object) -> object:
    if not isinstance(value, str):
        return value
    if value.strip().lower() not in PRESETS:
        raise BoardgenError(
            Message("board_file.no_preset", value=shorten(value), presets=Listed(PRESETS, "or"))
        )
    return PRESETS[value.strip().lower()]


def _as_text(value: object) -> object:
    if isinstance(value, str) and any("\ud800" <= letter <= "\udfff" for letter in value):
        raise BoardgenError(Message("board_file.half_character"))
    return str(value) if type(value) in (int, float) else value


def _spot(name: str) -> str:
    if name not in NUMBER_SPOTS:
        raise BoardgenError(
            Message("board_file.no_spot", value=shorten(name), spots=Listed(NUMBER_SPOTS, "or"))
        )
    return name


def _prompt(name: str) -> str:
    if name not in (known := load_wording("en").table.get("prompts", {})):
        raise BoardgenError(Message("values.not_a_choice", choices=Listed(known, "or"), given=shorten(name)))
    return name


_Spot = Annotated[str, AnyCase, AfterValidator(_spot)]
_Pairs = Annotated[
    tuple[Annotated[tuple[Whole, Whole], BeforeValidator(_pair)], ...],
    Field(max_length=MOST_SQUARES),
    BeforeValidator(_list_of_pairs),
]
_Step = Annotated[Whole, Field(ge=-MOST_ROWS, le=MOST_ROWS)]
_Cells = tuple[Annotated[tuple[_Step, _Step], BeforeValidator(_cell)], ...]
_Measure = Annotated[float, Field(ge=-1000, le=1000)]
_Text = Annotated[str, Field(max_length=LONGEST_TASK), BeforeValidator(_as_text)]


class _Line(Model):
    start: tuple[_Measure, _Measure]
    end: tuple[_Measure, _Measure] | None = None
    heading: _Measure = 0.0
    arcs: tuple[tuple[_Measure, _Measure], ...] = Field((), max_length=_MOST_ARCS)

    def line(self) -> Line:
        if self.end is not None:
            return LadderLine(complex(*self.start), complex(*self.end))
        return SnakeLine(complex(*self.start), self.heading, self.arcs)


class _Task(Model):
    text: _Text = ""
    answer: _Text | None = None
    square: Whole | None = None
    kind: Annotated[Kind, AnyCase] = "question"
    level: _Text | None = None
    picture: str | None = None
    effect: str | None = None
    choices: tuple[_Text, ...] = Field((), max_length=len(LETTERS))
    formulas: bool = False
    prompt: Annotated[str, AfterValidator(_prompt)] | None = None
    lang: Text | None = None


class _Pace(Model):
    turn_seconds: TurnSeconds = USUAL_PACE.turn_seconds
    task_seconds: TaskSeconds = USUAL_PACE.task_seconds


class _BoardFile(Versioned):
    NEWEST = FORMAT

    id: Any = None
    checksum: Any = None
    topic: Text = ""
    squares: Squares | None = None
    columns: Columns | None = None
    cells: Annotated[_Cells, Field(min_length=FEWEST_SQUARES, max_length=MOST_SQUARES)] | None = None
    blocked: Annotated[_Cells, Field(max_length=MOST_COLUMNS * MOST_ROWS)] = ()
    rules: Annotated[Rules, BeforeValidator(_preset_or_options)] = Field(default_factory=Rules)
    players: Players = USUAL_PLAYERS
    seed: Annotated[Whole, Field(ge=0, lt=2**63)] | None = None
    ladders: _Pairs = ()
    snakes: _Pairs = ()
    lines: dict[str, _Line] = Field({}, max_length=MOST_SQUARES)
    layout: Annotated[Literal["plain", "lesson"], AnyCase] = "plain"
    lanes: dict[str, Annotated[_Cells, Field(max_length=MOST_COLUMNS + MOST_ROWS)]] = Field(
        {}, max_length=MOST_SQUARES
    )
    tasks: tuple[_Task, ...] = Field((), max_length=MOST_TASKS)
    numbers: dict[Whole, _Spot] | None = Field(None, max_length=MOST_SQUARES)
    pace: _Pace = Field(default_factory=_Pace)
    default_turn_seconds: TurnSeconds | None = USUAL_PACE.turn_seconds
    settings: dict[str, dict[str, Any]] = Field({}, max_length=20)


@dataclass(frozen=True)
class Draft:
    """What a file says. Its jumps are not yet checked, and its lines may be stale or missing."""

    name: str
    track: Track
    ladders: tuple[Pair, ...]
    snakes: tuple[Pair, ...]
    lines: dict[str, Line]
    rules: Rules
    players: int
    seed: int | None
    tasks: tuple[Task, ...]
    pace: Pace
    #: Empty when the file does not say where the numbers stand.
    spots: tuple[int, ...]
    settings: Settings
    file: File
    #: Such a file is drawn as the first release drew it, since it may be on the ground already.
    is_format_1: bool
    is_lesson: bool
    lanes: dict[str, Lane]
    topic: str

    def game(self) -> Game:
        """For a draft with no faults."""
        placed = sorted((task.square, index) for index, task in enumerate(self.tasks) if task.square)
        tasks = {square: self.tasks[index] for square, index in placed}
        return Game(
            self.track.squares,
            tuple(sorted(self.ladders + self.snakes)),
            self.rules,
            self.players,
            frozenset(square for square, task in tasks.items() if task.is_exercise),
            self.pace.turn_seconds,
            self.pace.task_seconds,
            tuple((square, task.effect) for square, task in tasks.items() if task.effect),
        )


def _task(saved: _Task, place: Message) -> Task:
    picture = None
    if saved.picture:
        try:
            picture = saved_picture(saved.picture)
        except BoardgenError as error:
            raise BoardgenError(error.message.at(place), "board") from None
    try:
        effect = parse_effect(saved.effect) if saved.effect else None
        if bool(effect) != (saved.kind == "action"):
            raise BoardgenError(Message("board_file.effect_and_kind"))
    except BoardgenError as error:
        raise BoardgenError(error.message.at(place), "board") from None
    task = Task(
        saved.text, saved.answer, saved.square, saved.kind, saved.level, picture, effect, saved.choices
    )
    if task.choices and task.answer and not task.right_choices:
        raise BoardgenError(
            Message("board_file.not_a_choice", answer=shorten(task.answer)).at(place), "board"
        )
    task = replace(
        task,
        has_formulas=saved.formulas,
        is_verbatim=not saved.formulas,
        prompt=saved.prompt,
        lang=saved.lang,
    )
    try:
        for text in (task.text, task.answer or "", *task.choices):
            task.as_read(text)
    except BoardgenError as error:
        raise BoardgenError(error.message.at(place), "board") from None
    return replace(task, text_place=place, answer_place=place)


def _track(saved: _BoardFile, name: str, is_format_1: bool) -> Track:
    if saved.cells is None:
        if saved.squares is None or saved.blocked:
            lacking = "squares" if saved.squares is None else "cells"
            raise BoardgenError(Message("values.missing").at(name, lacking), "board")
        require_two_rows(saved.squares, saved.columns, "board", name, "columns")
        return make_track(
            saved.squares, saved.columns or (format_1_columns(saved.squares) if is_format_1 else None)
        )
    width = max(column for column, _ in saved.cells) - min(column for column, _ in saved.cells) + 1
    height = max(row for _, row in saved.cells) - min(row for _, row in saved.cells) + 1
    if width > MOST_COLUMNS or height > MOST_ROWS:
        too_large = Message("board_file.wide_track", columns=MOST_COLUMNS, rows=MOST_ROWS)
        raise BoardgenError(too_large.at(name, "cells"), "board")
    for key, given, counted in (
        ("squares", saved.squares, len(saved.cells)),
        ("columns", saved.columns, width),
    ):
        if given not in (None, counted):
            raise BoardgenError(
                Message("board_file.not_as_cells", given=given, counted=counted).at(name, key), "board"
            )
    if both := sorted({*saved.blocked} & {*saved.cells}):
        column, row = both[0]
        raise BoardgenError(
            Message("board_file.blocked_square", column=column, row=row).at(name, "blocked"), "board"
        )
    return Track.of(saved.cells, saved.blocked)


def _spots(saved: _BoardFile, track: Track) -> tuple[int, ...]:
    if saved.numbers is None:
        return ()
    # A smaller `squares`, typed by hand, leaves spots for numbers that are gone; the rest still hold.
    order = list(NUMBER_SPOTS)
    return tuple(order.index(saved.numbers.get(square, order[0])) for square in track.numbers)


def _pace(saved: _BoardFile) -> Pace:
    """The time of a turn is the user's choice, unless it is the one that boardgen filled in."""
    pace = saved.pace
    is_filled_in = saved.checksum and pace.turn_seconds == saved.default_turn_seconds
    is_chosen = "turn_seconds" in pace.model_fields_set and not is_filled_in
    return Pace(float(pace.turn_seconds), float(pace.task_seconds), is_chosen)


def read_board(source: Source) -> Draft:
    file = read_file(source, MOST_BOARD_BYTES, "board")
    if file.data[:16].lower().startswith(_OUTPUTS):
        raise BoardgenError(Message("board_file.not_a_board_file").at(file.name), "board")
    saved = read_versioned(_BoardFile, file, "board")
    is_format_1 = saved.format == 1 and saved.cells is None
    track = _track(saved, file.name, is_format_1)
    tasks = (
        _task(task, Message("board_file.task", file=file.name, number=number))
        for number, task in enumerate(saved.tasks, 1)
    )
    return Draft(
        file.name,
        track,
        saved.ladders,
        saved.snakes,
        {name: line.line() for name, line in saved.lines.items()},
        saved.rules,
        saved.players,
        saved.seed,
        tuple(tasks),
        _pace(saved),
        _spots(saved, track),
        saved.settings,
        file,
        is_format_1,
        saved.layout == "lesson" or any(task.kind not in ("question", "movement") for task in saved.tasks),
        saved.lanes,
        saved.topic,
    )
