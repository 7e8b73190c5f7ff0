"""The sketched games of a job, painted and cut."""

from collections.abc import Sequence

from boardgen._common.messages import Message
from boardgen._ground.plot import Plot
from boardgen._ground.site.fit import Fit
from boardgen._ground.stencils.kit import KitOrder
from boardgen._ground.suggestions import Trial
from boardgen._markings.game import Game
from boardgen._markings.sketched.cutting import cut_kits, strongest
from boardgen._markings.sketched.painted_games import PaintedGames
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.shared import Shared

__all__ = ["Shared", "painted", "sketched_plots"]


def painted(game: Game, shared: Shared) -> SketchedPainting:
    """A game by itself, as for a picture or a mat."""
    return PaintedGames([game], shared).paintings[0]


def sketched_plots(
    games: Sequence[tuple[Game, Fit | None]], shared: Shared, order: KitOrder, works: Trial | None
) -> tuple[list[Plot], list[Message]]:
    """With warnings."""
    if not games:
        return [], []
    own, site = [game for game, _ in games], next((fit.site.source for _, fit in games if fit), "")
    done = PaintedGames(own, shared, site, strongest(order, shared), works)
    kits = cut_kits(own, done.paintings, shared, order, works)
    plots = [
        Plot(game.name, game.kind, game.texts.name, painting, kit, fit)
        for (game, fit), painting, kit in zip(games, done.paintings, kits, strict=True)
    ]
    return plots, done.warnings
