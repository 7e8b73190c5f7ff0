"""A page's outlines as DXF: millimetres, closed polylines, one layer for each top group, in the page's order."""

import math
from functools import cache

import numpy as np

from boardgen._common.bundled import TEMPLATES
from boardgen._drawing.box import Box
from boardgen._drawing.colour import BLACK, rgb
from boardgen._drawing.items import Group, Page, Shape, leaves
from boardgen._drawing.outlines import outlined, paths

#: An empty drawing with slots, made by scripts/dxf_frame.py.
FRAME = TEMPLATES / "dxf_frame.txt"
#: The numbered colours that every program knows, from 1.
_BASIC_COLOURS = ("#ff0000", "#ffff00", "#00ff00", "#00ffff", "#0000ff", "#ff00ff", BLACK)
_VIEW_MARGIN, VIEW_ASPECT = 1.05, 1.34
#: The frame's own handles stay below these.
_FIRST_LAYER, _FIRST_OUTLINE = 0x100, 0x1000
#: Handles in the frame.
_LAYER_TABLE, _PLOT_STYLE, _MODEL_SPACE, _MATERIAL = "1", "13", "17", "21"
#: The frame has the layers 0 and Defpoints.
_STANDARD_LAYERS = 2


@cache
def _frame() -> str:
    return FRAME.read_text(encoding="utf-8")


def _layer(name: str, colour: str, handle: int) -> str:
    nearest = min(_BASIC_COLOURS, key=lambda basic: math.dist(rgb(basic), rgb(colour)))
    return (
        f"  0\nLAYER\n  5\n{handle:X}\n330\n{_LAYER_TABLE}\n100\nAcDbSymbolTableRecord\n"
        f"100\nAcDbLayerTableRecord\n  2\n{name}\n 70\n0\n"
        f" 62\n{_BASIC_COLOURS.index(nearest) + 1}\n420\n{int(colour[1:], 16)}\n"
        f"  6\nContinuous\n370\n-3\n390\n{_PLOT_STYLE}\n347\n{_MATERIAL}\n"
    )


def _figures(page: Page, rings: list[np.ndarray]) -> dict[str, float]:
    """The extents are what is drawn, the limits are the page, and the first view shows the drawing."""
    corners = np.concatenate(rings).round(3) if rings else np.array([(0, 0), (page.width, page.height)])
    drawn = Box(*corners.min(0).tolist(), *corners.max(0).tolist())
    (x, y), view = drawn.centre, max(drawn.height, drawn.width / VIEW_ASPECT) * _VIEW_MARGIN
    return {**drawn._asdict(), "width": page.width, "height": page.height, "x": x, "y": y, "view": view}


def _polyline(corners: np.ndarray, layer: str, handle: int) -> str:
    head = f"  0\nLWPOLYLINE\n  5\n{handle:X}\n330\n{_MODEL_SPACE}\n100\nAcDbEntity\n  8\n{layer}\n"
    points = (" 10\n%.3f\n 20\n%.3f\n" * len(corners)) % tuple(corners.ravel().tolist())
    return f"{head}100\nAcDbPolyline\n 90\n{len(corners)}\n 70\n1\n{points}"


def write_dxf(page: Page) -> bytes:
    layers, rings = [], list[tuple[np.ndarray, str]]()
    for group in (item for item in page.items if isinstance(item, Group) and item.id):
        shapes = [leaf for leaf in leaves([outlined(group)]) if isinstance(leaf, Shape)]
        layers.append((str(group.id), next((each.stroke for each in shapes if each.stroke), BLACK)))
        # Backwards, so that a piece's holes are cut before it comes loose.
        rings += [(ring, str(group.id)) for shape in shapes for ring in reversed(paths(shape.geometry)[0])]
    return (
        _frame()
        .format(
            layer_count=_STANDARD_LAYERS + len(layers),
            layers="".join(_layer(*layer, handle) for handle, layer in enumerate(layers, _FIRST_LAYER)),
            outlines="".join(_polyline(*ring, handle) for handle, ring in enumerate(rings, _FIRST_OUTLINE)),
            **{name: float(figure) for name, figure in _figures(page, [ring for ring, _ in rings]).items()},
        )
        .encode()
    )
