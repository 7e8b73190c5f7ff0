"""Screen colours as cyan, magenta, yellow and black, each from 0 to 1."""

import json
from collections.abc import Callable
from functools import cached_property
from itertools import combinations_with_replacement
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from boardgen._drawing.colour import BLACK, rgb

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFilter import Color3DLUT

#: Of all four together. More dries slowly and smears.
MOST_INK = 3.0
#: `python -m scripts.press_inks` fits these.
USUAL_WEIGHTS = Path(__file__).with_name("press_inks.json")
#: On a usual press, black ink alone darkens the paper by this share of its own level.
_BLACK_STRENGTH = 0.83
_PICTURE_STEPS = 33

Conversion = Callable[[np.ndarray], np.ndarray]


class Inks:
    """`separate` turns rows of sRGB into rows of CMYK, and `black_for` turns grey levels into black ink."""

    def __init__(self, separate: Conversion, black_for: Conversion) -> None:
        self._separate, self._black_for = separate, black_for
        self._known: dict[str, list[float]] = {BLACK: [0, 0, 0, 1]}

    def _within_limit(self, colours: np.ndarray) -> np.ndarray:
        inks = self._separate(colours).clip(0, 1)
        coloured = inks[:, :3].sum(1, keepdims=True).clip(1e-9)
        inks[:, :3] *= np.minimum(1, (MOST_INK - inks[:, 3:]) / coloured)
        return inks

    def of(self, colour: str) -> list[float]:
        """A grey is black ink alone, so it takes no tint."""
        if colour not in self._known:
            levels = np.array(rgb(colour))
            if levels.min() == levels.max():
                self._known[colour] = [0, 0, 0, *self._black_for(levels[:1]).clip(0, 1).tolist()]
            else:
                self._known[colour] = self._within_limit(levels[None])[0].tolist()
        return self._known[colour]

    @cached_property
    def _table(self) -> "Color3DLUT":
        from PIL.ImageFilter import Color3DLUT

        blue_green_red = np.indices((_PICTURE_STEPS,) * 3).reshape(3, -1).T / (_PICTURE_STEPS - 1)
        inks = self._within_limit(blue_green_red[:, ::-1])
        return Color3DLUT(_PICTURE_STEPS, inks.ravel().tolist(), channels=4, target_mode="CMYK")

    def of_picture(self, picture: "Image") -> "Image":
        """From RGB to CMYK. A picture with no colour in it is black ink alone."""
        from PIL.Image import merge, new
        from PIL.ImageChops import difference

        red = picture.getchannel("R")
        if any(difference(red, picture.getchannel(other)).getbbox() for other in "GB"):
            return picture.filter(self._table)
        black = np.rint(255 * self._black_for(np.linspace(0, 1, 256)).clip(0, 1)).astype(int)
        return merge("CMYK", [*[new("L", picture.size)] * 3, red.point(black.tolist())])


def cubic_terms(colours: np.ndarray) -> np.ndarray:
    """The monomials, of degree 1 to 3, in 1 - R, 1 - G, 1 - B and the least of those.

    There is no constant term, so white takes no ink.
    """
    lacks = np.column_stack([1 - colours, 1 - colours.max(1)])
    products = (each for count in (1, 2, 3) for each in combinations_with_replacement(range(4), count))
    return np.column_stack([lacks[:, each].prod(1) for each in products])


def usual_inks() -> Inks:
    """For a shop that gave no profile: a cubic fitted to a SWOP press."""
    weights = np.array(json.loads(USUAL_WEIGHTS.read_text(encoding="utf-8")))
    return Inks(lambda colours: cubic_terms(colours) @ weights, lambda greys: (1 - greys) / _BLACK_STRENGTH)
