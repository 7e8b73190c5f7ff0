"""Several games seen as one yard."""

from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import placed
from boardgen._drawing.transform import moved
from boardgen._ground.painting.ground_picture import SEALED
from boardgen._ground.painting.palette import ASPHALT
from boardgen._ground.project import Project
from boardgen._ground.quote.proposal import Illustration
from boardgen._ground.site.fit import Fit
from boardgen._ground.site.site import MADE_UP

#: The ground shown round the games, as a share of their longer side.
_MARGIN = 0.03


def needed_ground(fit: Fit | None) -> tuple[float, float] | None:
    """The width and depth of a site that was made up for the games. None for the user's own site."""
    if not fit or fit.site.option != MADE_UP:
        return None
    box = Box(*fit.site.outline.bounds)
    return box.width, box.height


def site_turn(project: Project) -> float:
    """The degrees that bring the whole painting the way up of the site plan. A lone game stays upright."""
    return project.fit.degrees if project.fit and len(project.plots) > 1 else 0


def from_above(project: Project, paint: list[Item]) -> Illustration:
    """`paint` is in the whole painting's frame, and has no ground of its own."""
    painting, turn = project.painting, site_turn(project)
    footprint = painting.layout.footprint
    extent = Box(*placed(footprint, 0, 0, turn).bounds)
    items = moved([*[Shape(footprint, SEALED)] * painting.is_primed, *paint], 0, 0, turn)
    return Illustration(items, extent.inset(-_MARGIN * max(extent.width, extent.height)), ASPHALT)
