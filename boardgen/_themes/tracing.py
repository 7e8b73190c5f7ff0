"""A theme's SVG traced into shapes, and checked against what the renderer draws."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL.Image import Image
from shapely.geometry.base import BaseGeometry

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.pictures.screen_svg import screen_svg
from boardgen._drawing.pictures.svg_pictures import rendered, svg_picture
from boardgen._drawing.pictures.svg_tracing import svg_on_page
from boardgen._drawing.shapes import placed
from boardgen._themes.traced_art import Traced

#: The finest detail kept, as a share of a picture's shorter side.
_DETAIL = 0.0012
#: Two drawings are compared at this size. They are alike if few pixels differ by more than a few levels of 255.
_COMPARED_PIXELS, _MOST_DIFFERENT, _MOST_LEVELS = 400, 24, 24
#: The share of the page that one silhouette may cover and the other not, as at pointed corners.
_MOST_UNSHARED = 0.01
#: What shows inside an outline, and has no shapes of its own.
_UNTRACED_DETAIL = re.compile(r"<(?:text|image|pattern|mask|marker)\b|clipPathUnits=.object")


class Tracing(NamedTuple):
    traced: Traced
    is_exact: bool
    #: Its shapes are right, even if their shading is not. That is enough for a page to colour in.
    has_true_outlines: bool


def _flattened(items: Sequence[Item], window: BaseGeometry | None = None) -> Iterator[Shape]:
    """A fill and its own outline become one shape."""
    shapes: list[Shape] = []
    for item in items:
        if isinstance(item, Group):
            yield from shapes
            shapes = []
            yield from _flattened(item.items, item.clip if window is None else window & item.clip)
        elif isinstance(item, Shape) and window is not None:
            yield replace(item, geometry=item.geometry & window)
        elif isinstance(item, Shape) and shapes and _outlines(item, shapes[-1]):
            shapes[-1] = replace(shapes[-1], stroke=item.stroke, width=item.width)
        elif isinstance(item, Shape):
            shapes.append(item)
    yield from shapes


def _outlines(line: Shape, area: Shape) -> bool:
    if not line.stroke or area.stroke or math.dist(line.geometry.bounds, area.geometry.bounds) > 1e-6:
        return False
    return bool(abs(line.geometry.length - area.geometry.length) < 1e-6 * area.geometry.length)


def _from_origin(items: Sequence[Item], page: Box, detail: float = _DETAIL) -> Traced:
    tolerance = detail * min(page.width, page.height)
    shapes = [
        replace(each, geometry=placed(each.geometry.simplify(tolerance), -page.left, -page.bottom))
        for each in _flattened(items)
        if not each.geometry.is_empty
    ]
    return Traced(shapes, page.width, page.height)


def traced(data: bytes) -> Traced:
    """Of bundled art, which has only plain shapes."""
    return _from_origin(*svg_on_page(data))


def _strays(one: np.ndarray, other: np.ndarray) -> int:
    """How many pixels of `one` are unlike all those round the same place in `other`. So an edge may move a little."""
    near = sliding_window_view(np.pad(other, ((1, 1), (1, 1), (0, 0)), "edge"), other.shape[:2], (0, 1))
    is_stray = (one < near.min((0, 1)).transpose(1, 2, 0) - _MOST_LEVELS) | (
        one > near.max((0, 1)).transpose(1, 2, 0) + _MOST_LEVELS
    )
    return int(is_stray.any(2).sum())


def _alike(one: np.ndarray, other: np.ndarray) -> bool:
    return max(_strays(one, other), _strays(other, one)) <= _MOST_DIFFERENT


def _levels(image: Image) -> np.ndarray:
    return np.asarray(image.convert("RGBa"), np.int16)


@lru_cache(256)
def checked_tracing(data: bytes) -> Tracing:
    """Of a user's picture. Raises if it cannot be traced at all."""
    picture = svg_picture(data)
    items, page = svg_on_page(picture.element.encode())
    shapes, width, height = _from_origin(items, page, detail=0)
    if not shapes:
        raise BoardgenError(Message("pictures.no_shapes"))
    true = rendered(picture.markup, picture.view, _COMPARED_PIXELS)
    scale = 1000 / max(width, height)
    ours = screen_svg(shapes, Box(0, 0, width, height)).decode()
    ours_drawn = rendered(ours, Box(0, 0, width * scale, height * scale), _COMPARED_PIXELS)
    one, other = _levels(true), _levels(ours_drawn.resize(true.size))
    is_exact = _alike(one, other)
    has_same_edge = ((one[..., 3] > 127) != (other[..., 3] > 127)).mean() < _MOST_UNSHARED
    return Tracing(
        _from_origin(items, page),
        is_exact,
        is_exact or (has_same_edge and not _UNTRACED_DETAIL.search(picture.markup)),
    )
