"""A picture's pixels, sorted into a few flat colours."""

from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter

from boardgen._ground.painting.colour_names import hue_of
from boardgen._ground.painting.legibility import chroma, distance, lightness
from boardgen._markings.pictured.outlines import too_busy, traced

_MOST_INKS = 12
#: In CIELAB: colours nearer than this are one ink.
_ALIKE = 12.0
#: Sums of the channels' differences between neighbours: a step of a soft edge, and a hard edge.
_STEP, _EDGE = 12, 24
#: In pixels: the least that makes an ink, and the widest soft edge.
_LEAST_INK, _WIDEST_BLEND = 12, 16
#: A rarer colour of an embedded image is taken for noise.
_LEAST_OF_AN_IMAGE = 0.002
#: A dark rim is an outline if colour lies within this share of the picture's size.
_OUTLINE = 0.04
#: A smaller share of the picture is a detail of the outlines, and no field.
_LEAST_FIELD = 0.04
_COARSE = 10
#: In pixels, along the edge of a dark piece.
_PROBE_STEP = 4


class Ink(NamedTuple):
    hex: str
    #: Of all the inked pixels.
    share: float
    #: Dark, and with nothing but the ground to show against: left bare, its shape would be lost.
    is_exposed: bool = False
    #: Dark, with details that reach from an outline out over the ground. Left bare, they would not show.
    sticks_out: bool = False


class Inks(NamedTuple):
    #: Each pixel's place in `inks`. The first is no ink at all.
    labels: np.ndarray
    inks: list[Ink]
    #: By pair of inks: the length over which they meet at an edge, and over which one fades into the other.
    edges: np.ndarray
    fades: np.ndarray


def is_dark(colour: str) -> bool:
    """Black, dark grey or navy, which asphalt can stand for."""
    light = lightness(colour)
    return (light < 40 and chroma(colour) < 18) or (light < 28 and hue_of(colour).endswith("blue"))


def _apart(pixels: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    apart: np.ndarray = abs(pixels[first].astype(np.int16) - pixels[second]).sum(axis=1)
    return apart


def _blends(pixels: np.ndarray, row: int, has_image: bool) -> np.ndarray:
    """Whether each is a mere mixture of its neighbours, as along the edges in an embedded image."""
    whole, found = pixels.view(np.uint32).ravel(), np.zeros(len(pixels), bool)
    for step in (1, row):
        changes = whole[step:] != whole[:-step]
        at = np.flatnonzero(changes[step:] & changes[:-step]) + step
        before, after = _apart(pixels, at, at - step), _apart(pixels, at, at + step)
        is_between = _apart(pixels, at - step, at + step) > 0.9 * (before + after)
        is_steep = (before + after > 2 * _STEP) & (np.minimum(before, after) > 2)
        found[at[before + after > _STEP if has_image else is_between & is_steep]] = True
    return found & (pixels[:, 3] > 0)


def _sorted_colours(pixels: np.ndarray, counts_for: np.ndarray, least: float) -> tuple[np.ndarray, list[str]]:
    """Labels from 1 up, and their colours. The commonest colours gather those that are like them."""
    bins = np.zeros(len(pixels), np.uint16)
    for channel in range(3):
        bins = bins << 4 | pixels[:, channel] >> 4
    counts = np.bincount(bins[counts_for], minlength=4096)
    examples = np.zeros(4096, np.uint32)
    whole = pixels.view(np.uint32).ravel()
    examples[bins] = whole
    examples[bins[counts_for]] = whole[counts_for]
    present = np.flatnonzero(examples).tolist()
    present.sort(key=lambda each: -counts[each])
    hexes = {each: "#" + examples[each].tobytes()[:3].hex() for each in present}
    common = [hexes[each] for each in present if counts[each] >= least] or [hexes[present[0]]]
    alike = _ALIKE
    while True:
        chosen: list[str] = []
        for colour in common:
            if len(chosen) <= _MOST_INKS and all(distance(colour, other) > alike for other in chosen):
                chosen.append(colour)
        if len(chosen) <= _MOST_INKS:
            break
        alike *= 1.25
    table = np.zeros(4096, np.uint8)
    for each, colour in hexes.items():
        table[each] = 1 + np.argmin([distance(colour, other) for other in chosen])
    return table[bins] * (pixels[:, 3] > 0), chosen


def _settle(labels: np.ndarray, is_blend: np.ndarray, row: int) -> None:
    """Each blend takes the ink of the nearest pixel that is none."""
    is_open, waiting = is_blend.copy(), np.flatnonzero(is_blend)
    for step in (1, -1, row, -row) * (_WIDEST_BLEND // 2):
        beside = (waiting + step).clip(0, len(labels) - 1)
        is_ready = ~is_open[beside]
        labels[waiting[is_ready]] = labels[beside[is_ready]]
        is_open[waiting[is_ready]] = False
        waiting = waiting[~is_ready]


def _exposed(labels: np.ndarray, own: int, is_coloured: np.ndarray) -> tuple[np.ndarray, bool]:
    """The pixels of a dark ink that stand alone, as a motto under a shield does, or that give the picture its rim.

    And whether any of the rest sticks out.
    """
    height, width = labels.shape
    reach = 2 * round(_OUTLINE * max(height, width) / _COARSE) + 1
    coarse = Image.fromarray(is_coloured[labels[::_COARSE, ::_COARSE]] * np.uint8(255))
    is_backed = np.asarray(coarse.filter(ImageFilter.BoxBlur(reach // 2))) > 0
    found, fields = Image.new("1", (width, height)), list[shapely.Polygon]()
    sticks_out = False
    for piece in sorted(traced(labels == own), key=lambda each: -each.envelope.area):
        grown = piece.buffer(2, 2)
        x, y = shapely.get_coordinates(grown.boundary.segmentize(_PROBE_STEP)).astype(int).T
        x, y = x.clip(0, width - 1), (height - 1 - y).clip(0, height - 1)
        is_open = labels[y, x] == 0
        is_lost = is_open & ~is_backed[y // _COARSE, x // _COARSE]
        stands_alone = is_open.mean() > 0.9
        is_large = piece.area > _LEAST_FIELD * labels.size
        is_rim = is_large and is_open.mean() > 0.1 and is_lost.sum() > 0.75 * is_open.sum()
        if is_rim and not stands_alone and piece.area > (whole := shapely.Polygon(grown.exterior)).area / 2:
            fields.append(whole)
        # A field shows again through the letters on it.
        is_exposed = stands_alone or is_rim or any(each.contains(piece) for each in fields)
        sticks_out |= not is_exposed and is_lost.sum() * _PROBE_STEP > _OUTLINE * max(height, width)
        rim = [(across, height - up) for across, up in grown.exterior.coords]
        ImageDraw.Draw(found).polygon(rim, fill=int(is_exposed))
    exposed: np.ndarray = np.asarray(found) & (labels == own)
    return exposed, bool(sticks_out)


def _meetings(
    pixels: np.ndarray, labels: np.ndarray, is_blend: np.ndarray, row: int, count: int
) -> np.ndarray:
    """Edges, and fades."""
    found = np.zeros((2, count, count))
    for step in (1, row):
        at = np.flatnonzero(labels[step:] != labels[:-step])
        is_soft = (_apart(pixels, at, at + step) < _EDGE) & ~is_blend[at] & ~is_blend[at + step]
        np.add.at(found, (is_soft.astype(int), labels[at], labels[at + step]), 1)
    return found + found.transpose(0, 2, 1)


def inks_of(picture: np.ndarray, has_image: bool) -> Inks:
    # A clear frame keeps each row's end from the next one's start, and puts ground round the picture.
    framed = np.pad(picture, ((3, 3), (3, 3), (0, 0)))
    shape, pixels = framed.shape[:2], framed.reshape(-1, 4)
    is_blend, is_ink = _blends(pixels, shape[1], has_image), pixels[:, 3] > 0
    if np.count_nonzero(is_blend) > np.count_nonzero(is_ink) / 2:
        raise too_busy()
    least = _LEAST_OF_AN_IMAGE * np.count_nonzero(is_ink) if has_image else _LEAST_INK
    flat, colours = _sorted_colours(pixels, is_ink & ~is_blend, float(least))
    _settle(flat, is_blend, shape[1])
    labels, found = flat.reshape(shape), [("#ffffff", False), *((each, False) for each in colours)]
    is_coloured = np.zeros(2 * len(found), bool)
    is_coloured[1 : len(found)] = [not is_dark(each) for each in colours]
    sticks_out = dict[int, bool]()
    for own, colour in enumerate(colours, 1):
        if is_dark(colour):
            exposed, sticks_out[own] = _exposed(labels, own, is_coloured)
            labels[exposed] = len(found)
            found.append((colour, True))
    counts = np.array(Image.fromarray(labels).histogram()[: len(found)])
    shares = (counts / max(1, counts[1:].sum())).tolist()
    inks = [
        Ink(colour, shares[at], is_exposed, sticks_out.get(at, False))
        for at, (colour, is_exposed) in enumerate(found)
    ]
    edges, fades = _meetings(pixels, flat, is_blend, shape[1], len(found))
    return Inks(labels[3:-3, 3:-3], inks, edges, fades)
