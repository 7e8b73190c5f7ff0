"""Paper sizes."""

from dataclasses import dataclass, replace
from typing import Literal

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Listed, Message
from boardgen._common.units import parse_size

#: Office printers lose up to 6 mm at the edges; no ink comes nearer than this.
MARGIN = 10.5
#: PDF readers need not open a longer page.
LONGEST_PAGE = 5080.0
SHORTEST_PAGE = 100.0

Orientation = Literal["portrait", "landscape"]


@dataclass(frozen=True)
class Paper:
    """`width` is the shorter side. With no `orientation`, a page lies whichever way suits it."""

    name: str
    width: float
    height: float
    orientation: Orientation | None = None

    def turned(self, orientation: Orientation | None) -> "Paper":
        return replace(self, orientation=orientation or self.orientation)


PAPERS = {
    paper.name.lower(): paper
    for paper in (
        Paper("A5", 148, 210),
        Paper("A4", 210, 297),
        Paper("A3", 297, 420),
        Paper("A2", 420, 594),
        Paper("A1", 594, 841),
        Paper("A0", 841, 1189),
        Paper("Letter", 215.9, 279.4),
        Paper("Legal", 215.9, 355.6),
        Paper("Tabloid", 279.4, 431.8),
    )
}
A4 = PAPERS["a4"]


def parse_paper(text: str) -> Paper:
    if paper := PAPERS.get("".join(text.lower().split())):
        return paper
    if not any(sign in text.lower() for sign in "x×*"):
        names = Listed([paper.name for paper in PAPERS.values()], "or")
        raise BoardgenError(Message("drawing.no_such_paper", text=shorten(text), names=names))
    across, down = parse_size(text)
    width, height = sorted((across, down))
    if width < SHORTEST_PAGE or height > LONGEST_PAGE or height > 4 * width:
        raise BoardgenError(
            Message("drawing.page_sides", least=SHORTEST_PAGE, most=LONGEST_PAGE, width=width, height=height)
        )
    return Paper(f"{across:g}x{down:g}mm", width, height, "landscape" if across > down else "portrait")
