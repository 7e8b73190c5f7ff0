"""What a game's file gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.stencils.kit import KitOrder
from boardgen._markings.sketched.sketch import Sketch


class Texts(NamedTuple):
    name: str
    #: How it is played, a sentence or two to each point; and two or three ideas for lessons.
    rules: tuple[str, ...] = ()
    lessons: tuple[str, ...] = ()


class Widths(NamedTuple):
    """In millimetres."""

    least: float
    usual: float
    most: float


class Wish(NamedTuple):
    width: float
    words: Wording
    #: The job's paints. A game that draws in the five usual colours need not look at them.
    paints: tuple[PaintColour, ...]
    #: What its stencils are cut to. None where only its layout or its looks are wanted.
    order: KitOrder | None = None


class NeedsWidth(BoardgenError):
    """A game that is too fine to paint. Its stencils hold at `width`, which is not yet tried on the site."""

    #: The game's name, once it is known.
    game = ""

    def __init__(self, message: Message, field: str | None, width: float) -> None:
        super().__init__(message, field)
        self.width = width


def in_language(texts: Mapping[str, Texts], words: Wording) -> Texts:
    return texts.get(words("language.code"), texts["en"])


@dataclass(frozen=True)
class Marking:
    sketch: Callable[[Wish], Sketch]
    widths: Widths
    #: By language. English stands in for any other.
    texts: Mapping[str, Texts]
    #: The smallest width that is still a usual one. It is taken where the board's squares need the room.
    snug_width: float | None = None
