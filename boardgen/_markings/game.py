"""One game that a job is asked for."""

from dataclasses import dataclass, field

from boardgen._common.wording import Wording
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW, PaintColour
from boardgen._ground.site.site import Placing
from boardgen._ground.stencils.kit import KitOrder
from boardgen._markings.marking import Marking, Texts, Wish
from boardgen._markings.sketched.sketch import Sketch

USUAL_PAINTS = (WHITE, YELLOW, GREEN, BLUE, RED)


@dataclass(frozen=True)
class Game:
    #: Its kind, or its picture's name; with a count from the second on, as in `hopscotch-2`. Safe in an id.
    name: str
    #: `svg` for a user's picture.
    kind: str
    #: In the job's language. A second game of one kind has a count in its name.
    texts: Texts
    #: None for the board, whose size and colours are among its own wishes.
    marking: Marking | None
    #: In millimetres, and within the marking's range. None is the usual one.
    width: float | None = None
    #: As typed.
    colours: str | None = None
    placing: Placing = field(default_factory=Placing)

    def sketch(
        self, words: Wording, paints: tuple[PaintColour, ...] = USUAL_PAINTS, order: KitOrder | None = None
    ) -> Sketch:
        """Its layout is the same in any paints."""
        assert self.marking
        return self.marking.sketch(Wish(self.width or self.marking.widths.usual, words, paints, order))
