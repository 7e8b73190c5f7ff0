"""Bands across a painting, which the crew paints one by one as it backs out from the far edge.

The painter is always on the dry lane just short of the band, and leaves along it. Nothing rests on a dry gap among
wet paint, since a small painting has none and would take longer than a large one.
"""

from collections.abc import Sequence

from boardgen._drawing.box import Box

#: In millimetres: the dry patch for a kneeling painter and a tin. Its shorter side is the depth of the lane.
KNEELING_ROOM = (500.0, 800.0)
#: From the edge of the dry ground: with the hand, and with a roller on a long handle.
REACH, ROLLER_REACH = 625.0, 1125.0
#: In millimetres: edges this close are one.
ROUNDING = 0.01


def bands(
    extent: Box, depth: float, rows: Sequence[float], kept_whole: Sequence[tuple[float, float]]
) -> list[Box]:
    """None is deeper than `depth`. They end at `rows` where they can, and cut few of the spans `kept_whole`."""
    edges = {*rows, *(edge for span in kept_whole for edge in span)}

    def harm(edge: float) -> tuple[int, bool, float]:
        cut = sum(low + ROUNDING < edge < high - ROUNDING for low, high in kept_whole)
        return cut, edge not in edges, edge

    found, top = [], extent.top
    while top - depth > extent.bottom:
        near = [edge for edge in edges if top - depth <= edge <= top - depth / 3]
        bottom = min([*near, top - depth], key=harm)
        found.append(extent._replace(bottom=bottom, top=top))
        top = bottom
    return [*found, extent._replace(top=top)]
