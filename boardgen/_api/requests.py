"""One request for each job."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from boardgen._api.options import BoardOptions, LookOptions, SizeOptions
from boardgen._api.request import option
from boardgen._base.model import Whole
from boardgen._drawing.paper import parse_paper

MOST_GROUPS = 16


def _paper(text: str) -> str:
    parse_paper(text)
    return text


_Paper = Annotated[str, AfterValidator(_paper)]
_DiceSeed = Annotated[Whole, Field(ge=0, lt=2**63)]


class NewRequest(BoardOptions):
    """A board file."""


class SvgRequest(SizeOptions, LookOptions, BoardOptions):
    """One picture at true size."""


class PdfRequest(SizeOptions, LookOptions, BoardOptions):
    """Pages to print."""

    size: _Paper = option("A4", "PAPER", "A5 to A0, Letter, Legal, Tabloid, or a size like 50x70cm.")
    tile: _Paper | None = option(None, "PAPER", "Print the page of --size on smaller sheets, to glue together.")
    pack: bool = option(False, "", "Add full rules, task cards, a die or spinner, and pawns.")
    duplex: bool = option(False, "", "Two-sided cards in place of fold-over ones.")
    groups: Annotated[Whole, Field(ge=1, le=MOST_GROUPS)] = option(1, "N", "Different boards of equal playing time.")
    cards_only: bool = option(False, "", "Only cards and their key, for a board that is already made.")

    @model_validator(mode="after")
    def _one_kind_of_print(self) -> Self:
        self._refuse_together("tile", "width", "square", because="a poster is already tiled, on --size paper")
        self._refuse_together("cards_only", "pack", "tile", "width", "square", because="it prints no board")
        return self


class CheckRequest(LookOptions, BoardOptions):
    """A board's faults and figures."""

    report: bool = option(False, "", "Also write a PDF that shows how the board plays.")
    dice_seed: _DiceSeed = option(1, "N", "The dice, for rules that must be simulated.")


class SimulateRequest(BoardOptions):
    """Games played by dice."""

    games: Annotated[Whole, Field(ge=1)] | None = option(None, "N", "Games to play; 100000 if left out.")
    dice_seed: _DiceSeed = option(1, "N", "The same number gives the same games.")
    trace: bool = option(False, "", "Tell one game move by move.")
    workers: Annotated[Whole, Field(ge=1, le=256)] | None = option(
        None, "N", "The most cores to use. It never changes the result."
    )
