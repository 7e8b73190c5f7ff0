"""Snakes-and-ladders boards for the table, the lesson, the floor and the school yard.

    boardgen.pdf(boardgen.PdfRequest(size="A3", minutes=15)).save("output")

The names below are the whole public API. Modules that start with an underscore are private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from boardgen._base.errors import BoardgenError
from boardgen._base.files import File
from boardgen._version import __version__

if TYPE_CHECKING:
    from boardgen._api.analysis import Analysis, check, simulate
    from boardgen._api.catalogue import catalogue, template
    from boardgen._api.mats import mat
    from boardgen._api.pictures import new, svg
    from boardgen._api.printing import pdf
    from boardgen._api.requests import (
        CheckRequest,
        MatRequest,
        NewRequest,
        PdfRequest,
        SimulateRequest,
        SvgRequest,
        YardRequest,
    )
    from boardgen._api.result import Result
    from boardgen._api.saving import Saved
    from boardgen._api.yards import yard

__all__ = [
    "Analysis",
    "BoardgenError",
    "CheckRequest",
    "File",
    "MatRequest",
    "NewRequest",
    "PdfRequest",
    "Result",
    "Saved",
    "SimulateRequest",
    "SvgRequest",
    "YardRequest",
    "__version__",
    "catalogue",
    "check",
    "mat",
    "new",
    "pdf",
    "simulate",
    "svg",
    "template",
    "yard",
]

# Each job is imported on first use, so that no command waits for another's libraries.
_HOMES = {
    **dict.fromkeys(("Analysis", "check", "simulate"), "analysis"),
    **dict.fromkeys(("catalogue", "template"), "catalogue"),
    **dict.fromkeys(("new", "svg"), "pictures"),
    **dict.fromkeys((name for name in __all__ if name.endswith("Request")), "requests"),
    "pdf": "printing",
    "yard": "yards",
    "mat": "mats",
    "Result": "result",
    "Saved": "saving",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'boardgen' has no attribute '{name}'")
        return getattr(import_module(f"boardgen._api.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
