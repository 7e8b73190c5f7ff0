"""What all the games of a job have in common."""

from typing import NamedTuple

from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.plot import Plot
from boardgen._markings.game import USUAL_PAINTS
from boardgen._markings.lettering.digit_sets import LentDigits
from boardgen._markings.snakes.colours.parts import read_colours
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.stencils.number_parts import lent_digits
from boardgen._themes.look import Look


class Shared(NamedTuple):
    look: Look
    #: As typed.
    colours: str | None = None
    is_primed: bool = False
    #: The height of the firm's own digit stencils.
    own_digits: float | None = None
    #: The board, whose paints and digits the others share.
    board: Plot | None = None
    #: Whether the user gave the bridges' width.
    is_bridge_given: bool = False

    @property
    def board_paints(self) -> tuple[PaintColour, ...]:
        return tuple(self.board.painting.colours) if self.board else ()

    @property
    def paints(self) -> tuple[PaintColour, ...]:
        """For a game with no list of its own. A list by parts may leave the board to add paints."""
        painting = self.board.painting if self.board else None
        if not self.colours:
            if not isinstance(painting, BoardPainting) or painting.artwork.colours:
                return self.board_paints or USUAL_PAINTS
            # A small board leaves some of its style's paints unused, and the rest may be too few for a bright game.
            main = painting.paints[: len(USUAL_PAINTS)]
            return tuple(each for each in painting.paints if each in (*main, *self.board_paints))
        is_the_boards = isinstance(painting, BoardPainting) and painting.artwork.colours == self.colours
        return tuple(dict.fromkeys((*read_colours(self.colours).paints, *self.board_paints * is_the_boards)))

    @property
    def lent_digits(self) -> list[LentDigits]:
        if self.board and isinstance(self.board.painting, BoardPainting):
            return lent_digits(self.board.painting, self.board.kit.parts)
        return []
