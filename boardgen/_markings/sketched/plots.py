"""The sketched games of a job, painted and cut."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from boardgen._common.messages import Message
from boardgen._ground.painting.palette import PaintColour
from boardgen._ground.plot import Plot
from boardgen._ground.site.fit import Fit
from boardgen._ground.stencils.kit import KitOrder, make_kit
from boardgen._ground.suggestions import Trial
from boardgen._markings.game import USUAL_PAINTS, Game
from boardgen._markings.sketched.painting import SketchedPainting, paint_sketch
from boardgen._markings.sketched.parts import sketched_parts
from boardgen._markings.snakes.colours.parts import read_colours
from boardgen._themes.look import Look


class Shared(NamedTuple):
    """What all the games of a job have in common."""

    look: Look
    #: As typed.
    colours: str | None = None
    is_primed: bool = False
    #: The height of the firm's own digit stencils.
    own_digits: float | None = None
    #: The board, whose paints and digits the others share.
    board: Plot | None = None

    @property
    def paints(self) -> tuple[PaintColour, ...]:
        if self.colours:
            return read_colours(self.colours).paints
        return tuple(self.board.painting.colours) if self.board else USUAL_PAINTS


def painted(game: Game, shared: Shared) -> SketchedPainting:
    """A game by itself, as for a picture or a mat."""
    look, paints = shared.look, read_colours(game.colours).paints if game.colours else shared.paints
    return paint_sketch(game.name, game.sketch(look.words, paints), paints, look.fonts.bold, shared.is_primed)


def sketched_plots(
    games: Sequence[tuple[Game, Fit | None]], shared: Shared, order: KitOrder, works: Trial | None
) -> tuple[list[Plot], list[Message]]:
    """With warnings."""
    plots = []
    for game, fit in games:
        painting = painted(game, shared)
        kit = make_kit(painting, partial(sketched_parts, painting), order, works)
        plots.append(Plot(game.name, game.kind, game.texts.name, painting, kit, fit))
    return plots, []
