"""Several paintings as one, for what is drawn, bought and counted for the whole yard."""

from collections.abc import Callable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.box import Box
from boardgen._drawing.shapes import together
from boardgen._ground.painting.painting import Painting
from boardgen._ground.pose import Pose, posed


def joined_painting(paintings: Sequence[Painting], poses: Sequence[Pose]) -> Painting:
    """It keeps the first one's frame and setting-out points. Methods of work stay with each own painting."""
    first, laid = paintings[0], list(zip(paintings, poses, strict=True))
    if len(paintings) == 1:
        return first

    def of_all(shape_of: Callable[[Painting], BaseGeometry]) -> list[BaseGeometry]:
        return [posed(shape_of(each), where) for each, where in laid]

    footprint = shapely.union_all(of_all(lambda each: each.layout.footprint))
    extent = Box(*footprint.bounds)
    return Painting(
        first.layout._replace(footprint=footprint, width=extent.width, height=extent.height),
        extent,
        tuple(dict.fromkeys(colour for each in paintings for colour in each.colours)),
        ground_area=sum(each.ground_area for each in paintings),
        priced_area=sum(each.priced_area for each in paintings),
        patches=[
            patch._replace(geometry=posed(patch.geometry, where))
            for each, where in laid
            for patch in each.patches
        ],
        line_centres=together(of_all(lambda each: each.line_centres)),
        line_width=max(each.line_width for each in paintings),
        is_on_top=any(each.is_on_top for each in paintings),
        is_primed=first.is_primed,
    )
