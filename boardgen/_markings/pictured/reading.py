"""A user's SVG as pixels, without its paper and its empty margins."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._drawing.box import Box
from boardgen._drawing.pictures.picture_specs import picture_format
from boardgen._drawing.pictures.svg_pictures import SvgPicture, rendered, svg_warnings, unkept_svg_picture

#: Along the longer side: a millimetre each at the usual width.
_PIXELS, _PROBE_PIXELS = 2000, 200
#: Levels of a channel: paper is lighter in all three, and a shadow is darker and lets the ground through.
_WHITEST_INK, _WHITEST_IN_AN_IMAGE, _SHADOW = 240, 215, 50
#: Some editors put a second sheet on the first.
_MOST_SHEETS = 3
_SHAPES = ("rect", "path", "polygon")
_DRAWN = (*_SHAPES, "circle", "ellipse", "line", "polyline", "text", "image", "use")
#: Hard edges give each pixel one of the picture's own colours.
_HARD_EDGES = "shape-rendering:crispEdges;text-rendering:optimizeSpeed"


class Reading(NamedTuple):
    #: Rows of RGBA from the top down, as seen on white. Alpha is 0 or 255, and ink touches all four sides.
    pixels: np.ndarray
    #: A whole SVG file that shows the same part, unchanged.
    svg: bytes
    warnings: list[Message]
    #: Whether it embeds pixels, whose edges are soft and may be noisy.
    has_image: bool


def _lies_on_paper(pixels: np.ndarray) -> bool:
    """Whether all four corners and most of the rim are white, and nothing is see-through."""
    inner = pixels[2:-2, 2:-2]
    if not inner.size or not inner[..., 3].all():
        return False
    is_white = inner.min(axis=2) > _WHITEST_INK
    rim = np.concatenate((is_white[0], is_white[-1], is_white[:, 0], is_white[:, -1]))
    return bool(is_white[[0, 0, -1, -1], [0, -1, 0, -1]].all() and rim.mean() > 0.6)


def _probe(picture: SvgPicture, window: Box) -> np.ndarray:
    return np.asarray(rendered(picture.markup, window, _PROBE_PIXELS).convert("RGBA"))


def _drawn(node: Element) -> Iterator[tuple[Element, Element]]:
    """From the bottom up, each with its parent."""
    for child in node:
        if "display:none" in child.get("style", "") or child.get("display") == "none":
            continue
        if child.tag in _DRAWN:
            yield node, child
        elif child.tag in ("g", "a", "svg", "switch"):
            yield from _drawn(child)


def _without_paper(picture: SvgPicture) -> SvgPicture:
    """The sheet itself is taken out, so that white shapes on it stay paint and the holes in letters do not."""
    window, root = picture.window, ElementTree.fromstring(picture.element)
    if not _lies_on_paper(_probe(picture, window)):
        return picture
    peeled, lowest = replace(picture, backdrop=""), list(_drawn(root))[:_MOST_SHEETS]
    while _lies_on_paper(_probe(peeled, window)):
        if not lowest or lowest[0][1].tag not in _SHAPES:
            return picture
        parent, sheet = lowest.pop(0)
        parent.remove(sheet)
        peeled = replace(peeled, element=ElementTree.tostring(root, "unicode"))
    # A white shape with a coloured rim, or with more in it than paper, is part of the drawing.
    before, after = (_on_white(_probe(each, window)).astype(int) for each in (picture, peeled))
    return peeled if (abs(before - after)[..., :3].max(axis=2) > 60).mean() < 0.001 else picture


def _on_white(pixels: np.ndarray) -> np.ndarray:
    seen, is_clear = pixels.copy(), pixels[..., 3] < 255
    part = pixels[is_clear].astype(np.uint16)
    part[:, :3] = 255 - (255 - part[:, :3]) * part[:, 3:] // 255
    seen[is_clear] = part
    return seen


def _pixels(picture: SvgPicture) -> tuple[np.ndarray, list[Message]]:
    markup = re.sub(r"\b(shape|text)-rendering(?=[:=])", r"unused-\1", picture.markup)
    image = rendered(f'<g style="{_HARD_EDGES}">{markup}</g>', picture.window, _PIXELS).convert("RGBA")
    pixels, warnings = np.array(image), []
    alpha = pixels[..., 3].copy()
    is_ink = alpha > max(alpha.max() // 2, 12)
    is_ink &= (alpha > alpha.max() * 0.9) | (
        np.maximum.reduce([pixels[..., at] for at in range(3)]) > _SHADOW
    )
    if np.count_nonzero(alpha[~is_ink] > 12) > 0.02 * np.count_nonzero(is_ink):
        warnings.append(Message("own_picture.faint"))
    if _has_image(picture):
        warnings.append(Message("own_picture.pixels"))
        if _lies_on_paper(pixels[::8, ::8]):
            is_ink &= pixels[..., :3].min(axis=2) <= _WHITEST_IN_AN_IMAGE
            warnings.append(Message("own_picture.all_white_is_paper"))
    pixels[~is_ink] = 255
    pixels = _on_white(pixels)
    pixels[..., 3] = is_ink * np.uint8(255)
    return pixels, warnings


def _has_image(picture: SvgPicture) -> bool:
    return "<image" in picture.element


def read_picture(data: bytes) -> Reading:
    if picture_format(data) != "svg":
        raise BoardgenError(Message("own_picture.not_svg"))
    whole = unkept_svg_picture(data)
    picture = _without_paper(whole) if whole.ink else whole
    if not (window := picture.ink):
        raise BoardgenError(Message("own_picture.blank"))
    pixels, warnings = _pixels(picture)
    if picture is not whole:
        warnings.append(Message("own_picture.paper"))
    rows, columns = (np.flatnonzero(pixels[..., 3].any(axis=axis)) for axis in (1, 0))
    if not rows.size:
        raise BoardgenError(Message("own_picture.blank"))
    across, down = window.width / pixels.shape[1], window.height / pixels.shape[0]
    pixels = pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    height, width = pixels.shape[:2]
    view = f"{window.left + columns[0] * across} {window.bottom + rows[0] * down} {width * across} {height * down}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{picture.markup}</svg>'
    return Reading(
        np.ascontiguousarray(pixels), svg.encode(), svg_warnings(data, whole) + warnings, _has_image(picture)
    )
