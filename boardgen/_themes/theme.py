"""Themes: a paper board's colours, pictures and kinds of jump."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import BeforeValidator, Field

from boardgen._common.bundled import TEMPLATES
from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import File, Source
from boardgen._common.format_versions import Text, Versioned, require_known_format
from boardgen._common.messages import Listed, Message
from boardgen._common.model import AnyCase, Model, Number, validated
from boardgen._common.pictures import is_raster
from boardgen._common.settings_files import read_settings
from boardgen._common.templates import template_names
from boardgen._drawing.colour import BLACK, WHITE, Colour, contrast
from boardgen._themes.theme_folder import ThemeFolder, bundled_files, read_theme_folder
from boardgen._themes.theme_pictures import Warn, checked_pictures, laid_over, without

USUAL_THEME = "meadow"
#: Gives the keys that a user's file leaves out.
PLAIN_THEME = "plain"
LEAST_CONTRAST = 4.5

Pattern = Annotated[Literal["spots", "bands", "diamonds", "zigzag", "chevrons", "stripe"], AnyCase]
PATTERNS: tuple[Pattern, ...] = ("spots", "bands", "diamonds", "zigzag", "chevrons", "stripe")
_Colours = Annotated[tuple[Colour, ...], Field(min_length=1, max_length=24)]
_OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
_Shades = Annotated[tuple[Colour, ...], Field(max_length=4), _OneOrMore]
UpKind = Literal["ladder", "vine", "chain", "rocket"]
DownKind = Literal["snake", "eel", "dragon", "worm", "comet", "slide"]


class SnakeLook(Model):
    body: Colour
    markings: Colour
    pattern: Pattern


class DownStyle(Model):
    """The keys of a jump.toml. `body` is the share of the jump's width that the body takes."""

    taper: bool = True
    pattern: Pattern | None = None
    body: Number = Field(1.0, ge=0.2, le=1)


class ThemeSettings(Versioned):
    """The keys of a theme.toml."""

    like: Text = ""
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
    up: Annotated[UpKind, AnyCase] = "ladder"
    down: Annotated[DownKind, AnyCase] = "snake"
    sky: _Shades = ()
    land: _Shades = ()
    soil: Colour | None = None
    letters: Annotated[tuple[Colour, ...], Field(max_length=24), _OneOrMore] = ()
    letter_edge: Colour | None = None


class Theme(ThemeSettings):
    #: By slot, such as "horizon", "walker-fox" or "up/foot".
    pictures: Mapping[str, bytes] = Field(default_factory=dict, repr=False)
    #: The slots among background, start, finish and goal that hold a picture given by an option, or a raster.
    own_pictures: frozenset[str] = frozenset()
    down_style: DownStyle = DownStyle()

    def __hash__(self) -> int:
        return hash((self.squares, self.snake, frozenset(self.pictures.items())))


def _in_black_and_white(theme: Theme) -> Theme:
    """Lines on white paper. Snakes differ by pattern."""
    snakes = tuple(SnakeLook(body=WHITE, markings=WHITE, pattern=pattern) for pattern in PATTERNS)
    whites = dict.fromkeys(("frame", "panel", "start", "finish", "question", "movement", "rungs"), WHITE)
    blacks = dict.fromkeys(("ink", "title", "tongue"), BLACK)
    lists = dict.fromkeys(("ornament_colours", "squares", "rails"), (WHITE,))
    scene: dict[str, object] = dict.fromkeys(("sky", "land", "letters"), (WHITE,))
    scene |= {"soil": WHITE, "letter_edge": BLACK}
    scene = {key: value for key, value in scene.items() if getattr(theme, key)}
    return theme.model_copy(
        update={**whites, **blacks, **lists, **scene, "grid": "#555555", "tiles": "plain", "snake": snakes}
    )


class _Layer(NamedTuple):
    """A theme before its jumps' usual pictures are put under it."""

    settings: ThemeSettings
    pictures: Mapping[str, bytes]
    jump: Mapping[str, object]

    def with_kinds(self, up: UpKind, down: DownKind) -> "_Layer":
        """What was drawn for one kind of jump does not suit another."""
        pictures = self.pictures if up == self.settings.up else without(self.pictures, "up/")
        settings = self.settings.model_copy(update={"up": up, "down": down})
        if down == self.settings.down:
            return _Layer(settings, pictures, self.jump)
        return _Layer(settings, without(pictures, "down/"), {})


def _jump_keys(file: File | None) -> dict[str, object]:
    if file is None:
        return {}
    return validated(DownStyle, read_settings(file, "theme"), file.name, "theme").model_dump(
        exclude_unset=True
    )


def _require_contrast(theme: ThemeSettings, name: str) -> None:
    for ground in (*theme.squares, theme.start, theme.finish, theme.panel):
        if contrast(theme.ink, ground) < LEAST_CONTRAST:
            # Rounded down, so that a contrast just too low is not shown as enough.
            found = math.floor(contrast(theme.ink, ground) * 10) / 10
            message = Message(
                "drawing.low_contrast", ink=theme.ink, ground=ground, found=found, least=LEAST_CONTRAST
            )
            raise BoardgenError(message.at(name), "theme")


def _starting_point(like: object, name: str, warn: Warn) -> _Layer:
    if (chosen := str(like).strip().lower()) not in (names := template_names("themes")):
        unknown = Message("themes.unknown_like", given=shorten(like), choices=Listed(names, "or"))
        raise BoardgenError(unknown.at(name, "like"), "theme")
    return _layer(read_theme_folder(chosen), warn)


def _bundled_jumps(way: str) -> Iterator[tuple[str, bytes]]:
    """Each picture that comes with a jump this way, and the kind of jump that it shows."""
    for kind in get_args(UpKind if way == "up" else DownKind):
        yield from ((kind, file.data) for file in bundled_files(TEMPLATES / "jumps" / kind)[0].values())
    for name in template_names("themes"):
        settings, pictures, _ = _layer(read_theme_folder(name), lambda _: None)
        yield from (
            (getattr(settings, way), data) for slot, data in pictures.items() if slot.startswith(f"{way}/")
        )


def _without_outdated_jumps(folder: ThemeFolder, settings: ThemeSettings, warn: Warn) -> ThemeFolder:
    """A copied theme brings its jumps' pictures. While they are untouched, a changed `up` or `down` wins."""
    for way in ("up", "down"):
        own = {file.data for slot, file in folder.pictures.items() if slot.startswith(f"{way}/")}
        bundled, chosen = list(_bundled_jumps(way)) if own else [], getattr(settings, way)
        fitting = {data for kind, data in bundled if kind == chosen}
        if own <= {data for _, data in bundled} and not own <= fitting:
            warn(Message("themes.other_jump", way=way, kind=chosen).at(folder.name).about("theme"))
            kept = {slot: file for slot, file in folder.pictures.items() if not slot.startswith(f"{way}/")}
            folder = replace(folder, pictures=kept, jump=folder.jump if way == "up" else None)
    return folder


def _layer(folder: ThemeFolder, warn: Warn) -> _Layer:
    name = folder.settings.name if folder.settings else folder.name
    own = read_settings(folder.settings, "theme") if folder.settings else {}
    require_known_format(own, Theme.NEWEST, name, "theme")
    given = {key.strip().lower().replace("-", "_").replace(" ", "_"): value for key, value in own.items()}
    needed = {key for key, field in ThemeSettings.model_fields.items() if field.is_required()}
    under = None
    if "like" in given or needed - given.keys():
        under = _starting_point(given.get("like", PLAIN_THEME), name, warn)
        own = under.settings.model_dump(exclude={*given}) | own
    settings = validated(ThemeSettings, own, name, "theme")
    _require_contrast(settings, name)
    if folder.is_bundled:
        pictures = {slot: file.data for slot, file in folder.pictures.items()}
    else:
        if not given.keys().isdisjoint(("up", "down")):
            folder = _without_outdated_jumps(folder, settings, warn)
        pictures = checked_pictures(folder.pictures, folder.name, warn)
    layer = _Layer(settings, pictures, _jump_keys(folder.jump))
    if under is None:
        return layer
    under = under.with_kinds(settings.up, settings.down)
    return _Layer(settings, laid_over(under.pictures, pictures), {**under.jump, **layer.jump})


def _unseen_scenery(theme: Theme, folder: ThemeFolder) -> list[Message]:
    scenery = [
        file for slot, file in folder.pictures.items() if slot in ("horizon", "canopy", "side", "foot")
    ]
    if not scenery or theme.sky or theme.land or "background" in theme.pictures:
        return []
    return [Message("themes.no_scene", name=PurePosixPath(scenery[0].name).name).at(folder.name)]


def load_theme(
    source: Source = USUAL_THEME,
    mono: bool = False,
    slides: bool = False,
    own: Mapping[str, bytes] | None = None,
    warn: Warn = lambda _: None,
) -> Theme:
    """A user's theme need only give what differs from the plain one, or from the one that it is `like`.

    `own` are checked pictures, by slot, that replace the theme's.
    """
    folder, own = read_theme_folder(source), dict(own or {})
    layer = _layer(folder, warn)
    settings, drawn, jump = layer.with_kinds(layer.settings.up, "slide") if slides else layer
    ups, _ = bundled_files(TEMPLATES / "jumps" / settings.up, "up/")
    downs, usual_jump = bundled_files(TEMPLATES / "jumps" / settings.down, "down/")
    if "finish" in own:
        own["goal"] = own["finish"]
    pictures = laid_over({slot: file.data for slot, file in {**ups, **downs}.items()}, {**drawn, **own})
    theme = Theme.model_construct(
        **dict(settings),
        pictures=pictures,
        own_pictures=frozenset(slot for slot, data in pictures.items() if slot in own or is_raster(data)),
        down_style=DownStyle.model_validate({**_jump_keys(usual_jump), **jump}),
    )
    for warning in (*folder.warnings, *_unseen_scenery(theme, folder)):
        warn(warning.about("theme"))
    return _in_black_and_white(theme) if mono else theme
