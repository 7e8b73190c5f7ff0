"""The edition and the method among a yard's saved settings."""

from collections.abc import Mapping
from typing import Any

from boardgen._markings.snakes.editions import EDITION, usual_method


def _usual_method(settings: Mapping[str, Any]) -> str:
    return usual_method(settings.get("style", "lines"), settings.get("edition", EDITION))


def spelled_out(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Both are saved even where they are the usual ones, which a later release may change."""
    return {"edition": EDITION, "method": _usual_method(settings), **settings}


def without_usual(settings: Mapping[str, Any]) -> dict[str, Any]:
    """So a method that nobody chose follows a new style or edition."""
    usual = {"edition": EDITION, "method": _usual_method(settings)}
    return {name: value for name, value in settings.items() if name not in usual or value != usual[name]}
