"""Several games in one site."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgen._ground.painting.layout import GroundLayout
from boardgen._ground.site.fit import Fit, fit_layout
from boardgen._ground.site.site import Obstacle, Placing, Site
from boardgen._ground.site.site_search import SiteSearch


class Claim(NamedTuple):
    """The ground that one game asks for."""

    name: str
    layout: GroundLayout
    placing: Placing


def arrange(site: Site, claims: Sequence[Claim]) -> list[Fit] | None:
    """In the order of `claims`. None if they do not all fit."""
    fits, obstacles = [], site.obstacles
    for claim in claims:
        search = SiteSearch(replace(site, obstacles=obstacles, placing=claim.placing))
        if not (fit := fit_layout(search, claim.layout)):
            return None
        fits.append(replace(fit, site=site))
        obstacles += (Obstacle("", fit.footprint.convex_hull, 0, claim.layout.apart),)
    return fits
