"""The games on offer."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from boardgen._markings import games

if TYPE_CHECKING:
    from collections.abc import Mapping

    from boardgen._markings.marking import Marking, Texts

#: The one game that is designed for each job. The others are sketched.
BOARD = "snakes"
#: The kind of a user's own picture.
PICTURE = "svg"


def kinds() -> tuple[str, ...]:
    return BOARD, *sorted(each.name.replace("_", "-") for each in iter_modules(games.__path__))


def marking_of(kind: str) -> "Marking":
    found: Marking = import_module(f"{games.__name__}.{kind.replace('-', '_')}").MARKING
    return found


def texts_of(kind: str) -> "Mapping[str, Texts]":
    from boardgen._markings.snakes.texts import TEXTS

    return TEXTS if kind == BOARD else marking_of(kind).texts
