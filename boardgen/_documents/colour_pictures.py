"""A colour to name. Without colour, it is a thing that every child knows to have that colour."""

from dataclasses import replace

import numpy as np

from boardgen._drawing.colour import BLACK, WHITE
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.pictures.emoji_drawings import emoji_drawing
from boardgen._drawing.pictures.picture_specs import PAINTS, Painted
from boardgen._drawing.shapes import polygon


def colour_picture(painted: Painted, mono: bool) -> list[Item]:
    paint, things = PAINTS[painted.colour]
    if not (mono or painted.thing):
        turns = np.linspace(0, 2 * np.pi, 120, endpoint=False)
        splash = (0.42 + 0.055 * np.sin(7 * turns) + 0.025 * np.sin(3 * turns + 1)) * np.exp(1j * turns)
        return [Shape(polygon(splash), paint, BLACK, 0.025)]
    fill = WHITE if mono and painted.colour not in ("black", "grey") else paint
    return [
        replace(shape, fill=fill) if isinstance(shape, Shape) and shape.fill != BLACK else shape
        for shape in emoji_drawing(painted.thing or things[0], True)
    ]
