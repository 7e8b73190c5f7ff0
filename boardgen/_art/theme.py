"""Themes: a paper board's colours and ornament."""

import math
from typing import Annotated, Literal

from pydantic import Field

from boardgen._base.errors import BoardgenError
from boardgen._base.files import Source
from boardgen._base.messages import Message
from boardgen._base.model import AnyCase, Model, validated
from boardgen._base.settings import read_settings
from boardgen._base.templates import read_template
from boardgen._base.versions import Text, Versioned, require_known_format
from boardgen._drawing.colour import BLACK, WHITE, Colour, contrast

USUAL_THEME = "meadow"
LEAST_CONTRAST = 4.5

Pattern = Annotated[Literal["spots", "bands", "diamonds", "zigzag", "chevrons", "stripe"], AnyCase]
PATTERNS: tuple[Pattern, ...] = ("spots", "bands", "diamonds", "zigzag", "chevrons", "stripe")
_Colours = Annotated[tuple[Colour, ...], Field(min_length=1, max_length=24)]


class SnakeLook(Model):
    body: Colour
    markings: Colour
    pattern: Pattern


class Theme(Versioned):
    description: Text = ""
    ink: Colour
    title: Colour
    frame: Colour
    panel: Colour
    ornament: Annotated[Literal["leaves", "bunting", "stars", "none"], AnyCase]
    ornament_colours: _Colours
    tiles: Annotated[Literal["plain", "rounded", "framed"], AnyCase]
    arrangement: Annotated[Literal["chequer", "rows", "path"], AnyCase]
    squares: _Colours
    grid: Colour
    start: Colour
    finish: Colour
    question: Colour
    movement: Colour
    rails: _Colours
    rungs: Colour
    tongue: Colour
    snake: Annotated[tuple[SnakeLook, ...], Field(min_length=1, max_length=24)]


def _in_black_and_white(theme: Theme) -> Theme:
    """Lines on white paper. Snakes differ by pattern."""
    snakes = tuple(SnakeLook(body=WHITE, markings="#333333", pattern=pattern) for pattern in PATTERNS)
    whites = dict.fromkeys(("frame", "panel", "start", "finish", "question", "movement", "rungs"), WHITE)
    blacks = dict.fromkeys(("ink", "title", "tongue"), BLACK)
    lists = dict.fromkeys(("ornament_colours", "squares", "rails"), (WHITE,))
    return theme.model_copy(
        update={**whites, **blacks, **lists, "grid": "#555555", "tiles": "plain", "snake": snakes}
    )


def load_theme(source: Source = USUAL_THEME, mono: bool = False) -> Theme:
    """A user's theme need only give what differs from the usual one."""
    file = read_template("themes", source, "theme")
    own = read_settings(file, "theme")
    require_known_format(own, Theme.NEWEST, file.name, "theme")
    given = {key.strip().lower().replace("-", "_").replace(" ", "_") for key in own}
    if Theme.model_fields.keys() - given - {"format"}:
        usual = read_settings(read_template("themes", USUAL_THEME, "theme"))
        own = {key: value for key, value in usual.items() if key not in given} | own
    theme = validated(Theme, own, file.name, "theme")
    for ground in (*theme.squares, theme.start, theme.finish, theme.panel):
        if contrast(theme.ink, ground) < LEAST_CONTRAST:
            # Rounded down, so that a contrast just too low is not shown as enough.
            found = math.floor(contrast(theme.ink, ground) * 10) / 10
            message = Message(
                "drawing.low_contrast", ink=theme.ink, ground=ground, found=found, least=LEAST_CONTRAST
            )
            raise BoardgenError(message.at(file.name), "theme")
    return _in_black_and_white(theme) if mono else theme
