"""Saving a board as JSON."""

import hashlib
import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from boardgen._board.board import GameBoard
from boardgen._board.lines import LadderLine, Line
from boardgen._board.proportions import NUMBER_SPOTS
from boardgen._board.saved_pictures import picture_text
from boardgen._board.saved_settings import Settings, carried_over
from boardgen._board.saved_theme_copies import with_clean_themes
from boardgen._common.files import File
from boardgen._rules.pace import USUAL_PACE, Pace
from boardgen._tasks.task import Task

FORMAT = 3
#: Format 3 adds formulas, the topic, prompts, languages and the bell. A board with none opens in earlier releases.
_EARLIER_FORMAT = 2


def _line(line: Line) -> dict[str, Any]:
    start = [line.start.real, line.start.imag]
    if isinstance(line, LadderLine):
        return {"start": start, "end": [line.end.real, line.end.imag]}
    return {"start": start, "heading": line.heading, "arcs": [list(bend) for bend in line.bends]}


def _task(task: Task) -> dict[str, Any]:
    extras = {
        "kind": None if task.kind == "question" else task.kind,
        "effect": task.effect and str(task.effect),
        "choices": list(task.choices),
        "formulas": task.has_formulas,
        "level": task.level,
        "picture": task.picture and picture_text(task.picture),
    }
    usual = {"text": task.text, "answer": task.answer, "square": task.square}
    return usual | {key: value for key, value in extras.items() if value}


def _captions(task: Task) -> dict[str, str]:
    """Like the topic, these do not change the game, so they are no part of the id."""
    return {key: value for key, value in (("prompt", task.prompt), ("lang", task.lang)) if value}


def _format(board: GameBoard) -> int:
    has_new_tasks = any(task.has_formulas or _captions(task) for task in board.tasks)
    return FORMAT if has_new_tasks or board.topic or board.rules.play_for else _EARLIER_FORMAT


def _content(board: GameBoard) -> dict[str, Any]:
    """What the id is made from. A key that a later format adds stays out until it is used, so that ids last."""
    track, lanes = board.track, {jump.name: list(map(list, jump.lane)) for jump in board.jumps}
    return {
        "squares": track.squares,
        "columns": track.columns,
        **({} if track.is_plain else {"cells": [list(cell) for cell in track.cells]}),
        **({"blocked": [list(cell) for cell in sorted(track.blocked)]} if track.blocked else {}),
        "rules": board.rules.model_dump(exclude=None if board.rules.play_for else {"play_for"}),
        "players": board.players,
        "seed": board.seed,
        "ladders": [[jump.start, jump.end] for jump in board.ladders],
        "snakes": [[jump.start, jump.end] for jump in board.snakes],
        "lines": {jump.name: _line(jump.line) for jump in board.jumps},
        **({"layout": "lesson", "lanes": lanes} if board.is_lesson else {}),
        "tasks": [_task(task) for task in board.tasks],
    }


def _hash(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:6]


@lru_cache(maxsize=32)
def board_id(board: GameBoard) -> str:
    return _hash(_content(board))


def _laid_out(value: Any) -> str:
    """One jump's line or one task to a row, so that the file is easy to edit by hand."""

    def flat(item: Any) -> str:
        return json.dumps(item, ensure_ascii=False)

    if isinstance(value, dict) and any(isinstance(item, dict) for item in value.values()):
        return "{\n" + ",\n".join(f"    {flat(key)}: {flat(item)}" for key, item in value.items()) + "\n  }"
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return "[\n" + ",\n".join(f"    {flat(item)}" for item in value) + "\n  ]"
    return flat(value)


def _text(keys: dict[str, Any]) -> bytes:
    keys = keys | {"settings": with_clean_themes(keys["settings"])}
    sealed = {**keys, "checksum": _hash(keys)}
    rows = (f'  "{key}": {_laid_out(value)}' for key, value in sealed.items())
    # A path that is not in the system's encoding holds lone surrogates, which JSON can carry only as escapes.
    return ("{\n" + ",\n".join(rows) + "\n}\n").encode(errors="backslashreplace")


def _pace_keys(pace: Pace) -> dict[str, Any]:
    """The pace's keys. `default_turn_seconds` is left out when the reader would assume the same value."""
    if pace.is_chosen != (pace.turn_seconds == USUAL_PACE.turn_seconds):
        return {"pace": pace.as_options()}
    return {"pace": pace.as_options(), "default_turn_seconds": None if pace.is_chosen else pace.turn_seconds}


def _saved_pace(keys: dict[str, Any]) -> Pace:
    pace = Pace(**keys.get("pace", {}))
    return replace(
        pace, is_chosen=pace.turn_seconds != keys.get("default_turn_seconds", USUAL_PACE.turn_seconds)
    )


def board_file(board: GameBoard, settings: Settings | None = None) -> File:
    names = list(NUMBER_SPOTS)
    keys = {
        "format": _format(board),
        "id": board_id(board),
        **({"topic": board.topic} if board.topic else {}),
        **_content(board),
        "tasks": [_task(task) | _captions(task) for task in board.tasks],
        "numbers": {str(square): names[spot] for square, spot in enumerate(board.spots, 1) if spot},
        **_pace_keys(board.pace),
        "settings": dict(settings or {}),
    }
    return File(f"board-{board_id(board)}.json", _text(keys))


def _as_saved(data: bytes) -> dict[str, Any] | None:
    try:
        keys: dict[str, Any] = json.loads(data)
        if keys["format"] == 1:
            content = {key: value for key, value in keys.items() if key not in ("format", "id")}
            return keys if keys["id"] == _hash(content) else None
        return (
            keys
            if keys["format"] in (_EARLIER_FORMAT, FORMAT) and keys.pop("checksum") == _hash(keys)
            else None
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def is_as_saved(data: bytes) -> bool:
    """Whether these are the bytes of a saved board that nobody has edited since."""
    return _as_saved(data) is not None


def with_earlier_settings(data: bytes, earlier_data: bytes) -> bytes:
    """A board file that also keeps what other jobs saved in the file that it will replace."""
    keys, earlier = _as_saved(data), _as_saved(earlier_data)
    if not keys or not earlier or earlier["id"] != keys["id"] or not earlier.get("settings"):
        return data
    kept = carried_over(earlier["settings"], _saved_pace(earlier), _saved_pace(keys))
    return _text(keys | {"settings": {**kept, **keys["settings"]}})


def covers(data: bytes, other_data: bytes) -> bool:
    """Whether a saved board says all that another does, which may be of an earlier format."""
    keys, other = _as_saved(data), _as_saved(other_data)
    if not keys or not other or keys["id"] != other["id"]:
        return False
    if other.get("topic") not in (None, keys.get("topic")) or not all(
        task.items() >= other_task.items()
        for task, other_task in zip(keys.get("tasks", ()), other.get("tasks", ()), strict=False)
    ):
        return False
    pace, other_pace = _saved_pace(keys), _saved_pace(other)
    if any(pace.for_job(job) != other_pace.for_job(job) for job in ("pdf", "yard")):
        return False
    return all(keys.get("settings", {}).get(job) == each for job, each in other.get("settings", {}).items())
