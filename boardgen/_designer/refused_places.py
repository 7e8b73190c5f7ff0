"""What a refusal points to, for the page to mark or offer: a square, a game or a place."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from boardgen._api.options import BoardOptions
from boardgen._api.requests import YardRequest
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Listed, Message
from boardgen._common.wording import load_wording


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


def squares_named(message: Message) -> list[int]:
    """Where the jumps or tasks of a board are at fault."""
    named = (each.values.get(name) for each in _within(message) for name in ("square", "start"))
    return sorted({square for square in named if isinstance(square, int)})
