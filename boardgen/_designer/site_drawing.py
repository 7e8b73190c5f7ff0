"""The site as the page draws it."""

from typing import Any

import shapely

from boardgen._drawing.shapes import polygons
from boardgen._ground.photo.places import corners_by_side
from boardgen._ground.site.site import MADE_UP, Site


def _rings(area: shapely.Geometry) -> list[list[list[float]]]:
    return [(shapely.get_coordinates(part.exterior) / 1000).round(3).tolist() for part in polygons(area)]


def site_drawing(site: Site) -> dict[str, Any]:
    """In metres, with y up."""
    return {
        "bounds": [side / 1000 for side in site.outline.bounds],
        "is_made_up": site.option == MADE_UP,
        "north": site.north,
        "outline": _rings(site.outline),
        "free": _rings(site.outline.buffer(-site.clearance)),
        "corners": {
            side: [[x / 1000, y / 1000] for x, y in corners]
            for side, corners in corners_by_side(site).items()
        },
        "obstacles": [
            {
                "name": each.name,
                "outline": _rings(each.shape),
                "kept": _rings(each.shape.buffer(each.clearance)),
            }
            for each in site.obstacles
        ],
    }
