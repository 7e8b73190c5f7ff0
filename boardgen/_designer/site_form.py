"""The yard's site and photo, from the form to options."""

import json
import math
import re
from pathlib import PureWindowsPath
from typing import Any

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import MEGABYTE, File, read_file
from boardgen._common.messages import Message, Option
from boardgen._common.settings_files import read_settings
from boardgen._common.units import LONGEST
from boardgen._designer.form import Faults, Form, GameRow, ObstacleFields, Photo, SiteFields
from boardgen._designer.game_rows import picture_name, picture_of, row_name
from boardgen._designer.lengths import metres_up_to, with_unit
from boardgen._ground.site.place_words import north_written
from boardgen._ground.site.site_reader import read_site
from boardgen._http.request_bodies import uploaded
from boardgen._markings.catalogue import BOARD

#: In metres: of a yard, and how far beyond it something may lie and still matter.
_LONGEST_SIDE, _NEARBY = 200.0, 5.0
#: Each of the site's controls in messages.
_NAMES = {
    "site-width": Option("site_width"),
    "site-depth": Option("site_depth"),
    "site-clearance": Option("site_clearance"),
    "site-x": Option("site_x"),
    "site-y": Option("site_y"),
    "site-turn": Option("site_turn"),
}
_OBSTACLE_NAMES = {
    "x": Option("obstacle_x"),
    "y": Option("obstacle_y"),
    "width": Option("site_width"),
    "depth": Option("site_depth"),
    "clearance": Option("site_clearance"),
}


def _metres(
    typed: str, control: str, faults: Faults, *place: object, least: float = -1e6, most: float = _LONGEST_SIDE
) -> float:
    text = typed.strip()
    try:
        if not text:
            raise BoardgenError(Message("designer.needed"))
        sign = -1 if text[0] in "-−" else 1
        if (metres := sign * metres_up_to(text.lstrip("-−"), most)) < least:
            raise BoardgenError(Message("values.at_least", limit=least, given=shorten(text)))
    except BoardgenError as error:
        faults.append(BoardgenError(error.message.at(*place or (_NAMES[control],)), control))
        return 0
    return metres


def _obstacle(typed: ObstacleFields, number: int, faults: Faults, most: float) -> dict[str, Any]:
    """With a width alone it is round. `x` and `y` are measured to its nearest edges either way."""

    def metres(part: str, least: float = -1e6) -> float:
        place = Message("designer.obstacle", number=number), _OBSTACLE_NAMES[part]
        control = f"obstacle-{typed.id}-{part}"
        return _metres(getattr(typed, part), control, faults, *place, least=least, most=most)

    x, y, width = metres("x"), metres("y"), metres("width", 0.01)
    shape: dict[str, Any] = {"centre": [x + width / 2, y + width / 2], "radius": f"{width / 2:.4f}m"}
    if typed.depth.strip():
        depth = metres("depth", 0.01)
        shape = {"outline": [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]]}
    clearance = {"clearance": f"{metres('clearance', 0):.4f}m"} if typed.clearance.strip() else {}
    return {"name": typed.name, **shape, **clearance}


def _surveyed(site: SiteFields, has_places: bool, faults: Faults) -> dict[str, Any] | None:
    typed = [
        (each, number)
        for number, each in enumerate(site.obstacles, 1)
        if "".join(each.model_dump(exclude={"id"}).values()).strip()
    ]
    if not (typed or has_places or "".join(site.model_dump(exclude={"obstacles"}).values()).strip()):
        return None
    width = _metres(site.width, "site-width", faults, least=0.01)
    depth = _metres(site.depth, "site-depth", faults, least=0.01)
    # An obstacle in centimetres would lie far outside the site, and the board be painted over it.
    most = max(width, depth) + _NEARBY if width and depth else _LONGEST_SIDE
    keys: dict[str, Any] = {"width": width, "depth": depth}
    if site.clearance.strip():
        keys["clearance"] = f"{_metres(site.clearance, 'site-clearance', faults, least=0, most=most):.4f}m"
    return keys | {"obstacle": [_obstacle(each, number, faults, most) for each, number in typed]}


def _degrees(typed: str, control: str, faults: Faults, *place: object) -> float:
    try:
        if math.isfinite(degrees := float(typed.strip().rstrip("° ").replace(",", ".").replace("−", "-"))):
            return degrees % 360
    except ValueError:
        pass
    faults.append(BoardgenError(Message("values.not_a_number", given=shorten(typed)).at(*place), control))
    return 0


def _placing(typed: SiteFields | GameRow, faults: Faults, *names: str) -> dict[str, Any]:
    """The board's, or another game's."""
    owner = f"game-{typed.id}" if isinstance(typed, GameRow) else "site"
    keys: dict[str, Any] = {}
    if (typed.x + typed.y).strip():
        keys["centre"] = [
            _metres(
                getattr(typed, axis),
                f"{owner}-{axis}",
                faults,
                *names,
                _NAMES[f"site-{axis}"],
                most=LONGEST / 1000,
            )
            for axis in "xy"
        ]
    if typed.turn.strip():
        keys["turn"] = _degrees(typed.turn, f"{owner}-turn", faults, *names, _NAMES["site-turn"])
    return keys


def tidy_keys(table: dict[str, Any]) -> dict[str, Any]:
    """A site file forgives case, spaces and dashes in a key, and takes `markings` for `marking`."""
    tidy = {re.sub("[- ]", "_", key.strip().lower()): value for key, value in table.items()}
    return {"marking" if key == "markings" else key: value for key, value in tidy.items()}


def _over(table: dict[str, Any], placing: dict[str, Any]) -> dict[str, Any]:
    """What a site file fixes about a game, with what the form fixes in its place."""
    replaced_by = {"centre": "centre", "corner_a": "centre", "turn": "turn", "start": "turn"}
    return {
        key: value for key, value in tidy_keys(table).items() if replaced_by.get(key) not in placing
    } | placing


def _game_tables(rows: list[GameRow], form: Form, faults: Faults) -> list[dict[str, Any]]:
    """They hold only places. Each row has one, since two of a kind are told apart by their order."""
    places = [_over(row.placing, _placing(row, faults, row_name(row, form))) for row in rows]
    kinds = [picture_name(row) if row.is_picture else row.kind for row in rows]
    return [place | {"kind": kind} for place, kind in zip(places, kinds, strict=True)] if any(places) else []


def _pictures(rows: list[GameRow]) -> dict[str, bytes]:
    """A row that lacks its picture says so itself."""
    return {picture_name(row): picture_of(row).data if row.data else b"" for row in rows if row.is_picture}


def site_file(form: Form, faults: Faults) -> File | None:
    """An uploaded site takes the place of the typed measures, and the rows take the place of its tables."""
    others = [row for row in form.games if row.kind != BOARD]
    from_table = next((row.placing for row in form.games if row.kind == BOARD), {})
    placing, tables = _over(from_table, _placing(form.site, faults)), _game_tables(others, form, faults)
    north = form.site.north.strip()
    typed: dict[str, Any] = {}
    if north:
        typed["north"] = north_written(_degrees(north, "site-north", faults, Option("site_north")))
    if upload := form.typed.get("site"):
        file = read_file(uploaded("site", upload), MEGABYTE, "site")
        try:
            found = tidy_keys(read_settings(file, "site"))
        except BoardgenError:
            return file  # The job says best what is wrong with it.
        if not (
            placing or tables or typed or "marking" in found or ("board" in found and not form.has_board)
        ):
            return file
        if "marking" not in found:  # One with tables was checked when they became rows.
            read_site(file)
        keys = {key: value for key, value in found.items() if key not in ("board", "format", "marking")}
        placing = _over(found.get("board", {}), placing) if form.has_board else {}
        name = PureWindowsPath(file.name).stem
    elif surveyed := _surveyed(form.site, bool(tables), faults):
        keys, name = surveyed, Message("designer.site")
    else:
        return None
    typed |= {"marking": tables} if tables else {}
    content = {"format": 3 if typed or "north" in keys else 2, **keys, "board": placing, **typed}
    return File(name, json.dumps(content, default=str).encode(), _pictures(others) if tables else {})


def _photo_places(photo: Photo, faults: Faults) -> str:
    if not photo.tie:
        faults.append(BoardgenError(Message("photo.choose_places"), "photo_places"))
    if photo.tie != "measured":
        return photo.tie

    def metres(typed: str, number: int, axis: str) -> str:
        place = Message("photo.point", number=number), _OBSTACLE_NAMES[axis]
        return f"{_metres(typed, f'photo-{number}-{axis}', faults, *place):.4f}"

    pairs = enumerate([*photo.places, *[("", "")] * 4][:4], 1)
    return " ".join(f"{metres(x, number, 'x')},{metres(y, number, 'y')}" for number, (x, y) in pairs)


def photo_options(photo: Photo | None, has_site: bool, faults: Faults) -> dict[str, Any]:
    """A photo that is not yet fully marked is a fault, though the yard can be shown without it."""
    if photo is None:
        return {}
    lacking, places = Faults(), None
    if len(photo.points) < 4:
        lacking.append(
            BoardgenError(Message("designer.photo_corners", count=len(photo.points)), "photo_points")
        )
    elif has_site:
        places = _photo_places(photo, lacking)
    elif not photo.size.strip():
        lacking.append(BoardgenError(Message("designer.needed").at(Option("photo_size")), "photo_size"))
    faults += lacking
    if lacking:
        return {}
    return {
        "photo": uploaded("photo", {"name": photo.name, "data": photo.data}),
        "photo_points": " ".join(f"{x},{y}" for x, y in photo.points),
        "photo_size": with_unit(photo.size, "m") or None,
        "photo_places": places,
    }


def check_photo_size(size: str, faults: Faults) -> None:
    """Bare numbers are taken as metres, which those of `600x800` are not."""
    if with_unit(size, "m") != size.strip():
        for side in filter(str.strip, re.split("[xX×*]", size)):
            _metres(side, "photo_size", faults, Option("photo_size"))
