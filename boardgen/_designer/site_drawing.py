"""The site as the page draws it, and the places that a refusal offers."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import shapely

from boardgen._api.options import BoardOptions
from boardgen._api.requests import YardRequest
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import load_wording
from boardgen._drawing.shapes import polygons
from boardgen._ground.photo.places import corners_by_side
from boardgen._ground.site.site import MADE_UP, Site


def _rings(area: shapely.Geometry) -> list[list[list[float]]]:
    return [(shapely.get_coordinates(part.exterior) / 1000).round(3).tolist() for part in polygons(area)]


def site_drawing(site: Site) -> dict[str, Any]:
    """In metres, with y up."""
    return {
        "bounds": [side / 1000 for side in site.outline.bounds],
        "is_made_up": site.option == MADE_UP,
        "north": site.north,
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


def _within(message: object) -> Iterator[Message]:
    if isinstance(message, Message):
        yield message
    parts = (
        message.values.values()
        if isinstance(message, Message)
        else message.items
        if isinstance(message, Listed)
        else ()
    )
    for part in parts:
        yield from _within(part)


def game_named(message: Message, request: BoardOptions | None) -> int | None:
    """The first game that it names, by its place in `Form.games_in_view`."""
    named = next((each.values["game"] for each in _within(message) if "game" in each.values), None)
    if named and isinstance(request, YardRequest):
        from boardgen._api.jobs.yard_options import yard_games

        with suppress(BoardgenError):
            games = yard_games(request, load_wording(request.lang))[0]
            return next((index for index, game in enumerate(games) if game.texts.name == named), None)
    return None


def nearest_place(message: Message, request: BoardOptions | None) -> dict[str, Any] | None:
    """Where a refusal says that a game would fit. It need not be the game at fault."""
    for each in _within(message):
        if isinstance(line := each.values.get("line"), Message) and line.key == "site.centre_at":
            return {axis: f"{line.values[axis]:.10g}" for axis in "xy"} | {"game": game_named(each, request)}
    return None
