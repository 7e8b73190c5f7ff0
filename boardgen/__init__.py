"""Snakes-and-ladders boards for the table, the lesson, the floor and the school yard.

    boardgen.pdf(boardgen.PdfRequest(size="A3", minutes=15)).save("output")

The names below are the whole public API. Modules that start with an underscore are private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._version import __version__

if TYPE_CHECKING:
    from boardgen._api.analysis import Analysis
    from boardgen._api.jobs.catalogue import catalogue, template
    from boardgen._api.jobs.check import check
    from boardgen._api.jobs.html import html
    from boardgen._api.jobs.mat import mat
    from boardgen._api.jobs.new import new
    from boardgen._api.jobs.pdf import pdf
    from boardgen._api.jobs.simulate import simulate
    from boardgen._api.jobs.svg import svg
    from boardgen._api.jobs.yard import yard
    from boardgen._api.public_types import Board, Figures
    from boardgen._api.requests import (
        CheckRequest,
        HtmlRequest,
        MatRequest,
        NewRequest,
        PdfRequest,
        SimulateRequest,
        SvgRequest,
        YardRequest,
    )
    from boardgen._api.result import Result
    from boardgen._api.saving import Saved

__all__ = [
    "Analysis",
    "Board",
    "BoardgenError",
    "CheckRequest",
    "Figures",
    "File",
    "HtmlRequest",
    "MatRequest",
    "Message",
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
    "html",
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
    **{job: f"_api.jobs.{job}" for job in ("new", "pdf", "svg", "yard", "mat", "html", "check", "simulate")},
    "catalogue": "_api.jobs.catalogue",
    **{name: "_api.requests" for name in __all__ if name.endswith("Request")},
    "template": "_api.jobs.catalogue",
    "Analysis": "_api.analysis",
    "Board": "_api.public_types",
    "Figures": "_api.public_types",
    "Result": "_api.result",
    "Saved": "_api.saving",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'boardgen' has no attribute '{name}'")
        return getattr(import_module(f"boardgen.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
