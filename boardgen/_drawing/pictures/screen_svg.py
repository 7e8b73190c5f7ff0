"""Items as a small SVG, for a web page."""

import io
from collections.abc import Sequence

import numpy as np

from boardgen._common.files import data_url
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Picture, Shape, Text
from boardgen._drawing.outlines import bounds, outlined, paths

_SIDE, _IMAGE_PIXELS = 1000, 700
#: Points are whole numbers of steps, this many to a pixel, since those are short and quick to write.
_STEPS = 10


class _ScreenWriter:
    def __init__(self, extent: Box) -> None:
        self._scale = _SIDE * _STEPS / max(extent.width, extent.height)
        self._corner = np.array((extent.left, extent.top))
        self._axes = np.array((self._scale, -self._scale))
        self._clips = 0
        self.outlines: dict[str, int] = {}

    def element(self, item: Item) -> str:
        if isinstance(item, Text):
            return self.element(outlined(item))
        if isinstance(item, Picture):
            return self._picture(item)
        return self._shape(item) if isinstance(item, Shape) else self._group(item)

    def _length(self, length: float) -> str:
        return f"{length * self._scale:.1f}"

    def _place(self, point: Sequence[float] | np.ndarray) -> str:
        x, y = (point - self._corner) * self._axes
        return f'x="{x:.0f}" y="{y:.0f}"'

    def _path_data(self, runs: Sequence[np.ndarray], origin: np.ndarray, ending: str) -> str:
        """Each point from the one before. They are rounded first, so that errors do not add up."""
        parts = []
        for points in runs:
            steps = np.rint((points - origin) * self._axes).astype(int)
            steps[1:] = steps[1:] - steps[:-1]
            parts.append(
                ("M%d %dl%d %d" + " %d %d" * (len(steps) - 2) + ending) % tuple(steps.ravel().tolist())
            )
        return "".join(parts).replace(" -", "-")

    def _used(self, runs: Sequence[np.ndarray], ending: str) -> str:
        """The attributes that show an outline. Those that differ only in place are stored once."""
        origin = runs[0][0]
        number = self.outlines.setdefault(self._path_data(runs, origin, ending), len(self.outlines))
        return f'href="#o{number}" {self._place(origin)}'

    def _shape(self, shape: Shape) -> str:
        rings, lines = paths(shape.geometry)
        pen = f' stroke="{shape.stroke}" stroke-width="{self._length(shape.width)}"' if shape.stroke else ""
        if pen and shape.dash:
            pen += f' stroke-dasharray="{" ".join(map(self._length, shape.dash))}" stroke-linecap="butt"'
        return "".join(
            f'<use {self._used(runs, ending)} fill="{fill or "none"}"{pen}/>'
            for runs, ending, fill in ((rings, "z", shape.fill), (lines, "", None))
            if runs and (fill or pen)
        )

    def _picture(self, picture: Picture) -> str:
        """An upright SVG picture, as pixels: none of a user's markup reaches a screen."""
        from boardgen._drawing.pictures.svg_pictures import svg_image

        stream = io.BytesIO()
        image = svg_image(picture.data, _IMAGE_PIXELS, picture.grey, picture.mirrored)
        image.save(stream, "WEBP", quality=90)
        return (
            f"<image {self._place((picture.x, picture.y + picture.height))} "
            f'width="{self._length(picture.width)}" height="{self._length(picture.height)}" '
            f'href="{data_url("image/webp", stream.getvalue())}"/>'
        )

    def _group(self, group: Group) -> str:
        inside = "".join(map(self.element, group.items))
        if group.clip is None:
            return inside
        self._clips += 1
        edge = self._path_data(paths(group.clip)[0], self._corner, "z")
        window = f'<clipPath id="clip-{self._clips}"><path d="{edge}"/></clipPath>'
        return f'{window}<g clip-path="url(#clip-{self._clips})">{inside}</g>'


def screen_svg(items: Sequence[Item], extent: Box | None = None) -> bytes:
    """It shows `extent`, or else all the items. Text is outlined, so it needs no font."""
    extent = extent or bounds(items)
    aspect = extent.width / extent.height
    width, height = _SIDE * min(1, aspect), _SIDE * min(1, 1 / aspect)
    size = f'width="{width:.1f}" height="{height:.1f}" viewBox="0 0 {width:.1f} {height:.1f}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-linecap="round" stroke-linejoin="round">'
    writer = _ScreenWriter(extent)
    drawn = writer.element(Group(items))
    outlines = "".join(f'<path id="o{number}" d="{data}"/>' for data, number in writer.outlines.items())
    return f'{start}<defs>{outlines}</defs><g transform="scale({1 / _STEPS})">{drawn}</g></svg>'.encode()
