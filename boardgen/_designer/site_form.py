"""The yard's site and photo: from the form to options, and the site back as a drawing."""

import json
import re
from pathlib import PureWindowsPath
from typing import Any

import shapely

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.files import MEGABYTE, File, read_file
from boardgen._common.messages import Message, Option
from boardgen._common.settings_files import read_settings
from boardgen._common.units import LONGEST
from boardgen._designer.form import Faults, Form, ObstacleFields, Photo, SiteFields
from boardgen._designer.lengths import metres_up_to, with_unit
from boardgen._drawing.shapes import polygons
from boardgen._ground.photo.places import corners_by_side
from boardgen._ground.site.site_reader import read_site
from boardgen._http.request_bodies import uploaded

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


def _surveyed(site: SiteFields, faults: Faults) -> dict[str, Any] | None:
    typed = [
        (each, number)
        for number, each in enumerate(site.obstacles, 1)
        if "".join(each.model_dump(exclude={"id"}).values()).strip()
    ]
    if not (typed or "".join(site.model_dump(exclude={"obstacles"}).values()).strip()):
        return None
    width = _metres(site.width, "site-width", faults, least=0.01)
    depth = _metres(site.depth, "site-depth", faults, least=0.01)
    # An obstacle in centimetres would lie far outside the site, and the board be painted over it.
    most = max(width, depth) + _NEARBY if width and depth else _LONGEST_SIDE
    keys: dict[str, Any] = {"width": width, "depth": depth}
    if site.clearance.strip():
        keys["clearance"] = f"{_metres(site.clearance, 'site-clearance', faults, least=0, most=most):.4f}m"
    return keys | {"obstacle": [_obstacle(each, number, faults, most) for each, number in typed]}


def _placing(site: SiteFields, faults: Faults) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    if (site.x + site.y).strip():
        keys["centre"] = [
            _metres(getattr(site, axis), f"site-{axis}", faults, most=LONGEST / 1000) for axis in "xy"
        ]
    if typed := site.turn.strip():
        try:
            keys["turn"] = float(typed.rstrip("° ").replace(",", ".").replace("−", "-")) % 360
        except ValueError:
            not_a_number = Message("values.not_a_number", given=shorten(typed))
            faults.append(BoardgenError(not_a_number.at(_NAMES["site-turn"]), "site-turn"))
    return keys


def _not_replaced(site: dict[str, Any], placing: dict[str, Any]) -> dict[str, Any]:
    """What a site file fixes about the board, less what the form fixes in its place."""
    board: dict[str, Any] = next((value for key, value in site.items() if key.strip().lower() == "board"), {})
    replaced_by = {"centre": "centre", "cornera": "centre", "turn": "turn", "start": "turn"}
    return {
        key: value
        for key, value in board.items()
        if replaced_by.get("".join(filter(str.isalpha, key.lower()))) not in placing
    }


def site_file(form: Form, faults: Faults) -> File | None:
    """An uploaded site takes the place of the typed measures, which the form then hides."""
    placing = _placing(form.site, faults)
    if upload := form.typed.get("site"):
        file = read_file(uploaded("site", upload), MEGABYTE, "site")
        if not placing:
            return file
        read_site(file)
        found = read_settings(file, "site")
        keys = {key: value for key, value in found.items() if key.strip().lower() not in ("board", "format")}
        placing = _not_replaced(found, placing) | placing
        name = PureWindowsPath(file.name).stem
    elif surveyed := _surveyed(form.site, faults):
        keys, name = surveyed, Message("designer.site")
    else:
        return None
    return File(name, json.dumps({"format": 2, **keys, "board": placing}, default=str).encode())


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


def _rings(area: shapely.Geometry) -> list[list[list[float]]]:
    return [(shapely.get_coordinates(part.exterior) / 1000).round(3).tolist() for part in polygons(area)]


def site_drawing(file: File) -> dict[str, Any]:
    """In metres, with y up."""
    site = read_site(file)
    return {
        "bounds": [side / 1000 for side in site.outline.bounds],
        "outline": _rings(site.outline),
        "free": _rings(site.outline.buffer(-site.clearance)),
        "corners": {
            side: [[x / 1000, y / 1000] for x, y in corners]
            for side, corners in corners_by_side(site).items()
        },
        "obstacles": [
            {
                "name": each.name,
                "outline": _rings(each.shape),
                "kept": _rings(each.shape.buffer(each.clearance)),
            }
            for each in site.obstacles
        ],
    }


def nearest_place(message: object) -> dict[str, str] | None:
    """Where a refusal says that the board would fit."""
    if not isinstance(message, Message):
        return None
    if message.key == "site.centre_at":
        return {axis: f"{message.values[axis]:.10g}" for axis in "xy"}
    return next(filter(None, map(nearest_place, message.values.values())), None)


def check_photo_size(size: str, faults: Faults) -> None:
    """Bare numbers are taken as metres, which those of `600x800` are not."""
    if with_unit(size, "m") != size.strip():
        for side in filter(str.strip, re.split("[xX×*]", size)):
            _metres(side, "photo_size", faults, Option("photo_size"))
