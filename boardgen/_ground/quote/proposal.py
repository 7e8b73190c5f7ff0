"""What an offer shows beside its price, whatever is sold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

import shapely

from boardgen._drawing.box import Box
from boardgen._drawing.items import Item, Shape
from boardgen._drawing.shapes import together
from boardgen._drawing.transform import fitted
from boardgen._ground.painting.painting import STAGES, Painting
from boardgen._ground.painting.palette import PaintColour

#: A small picture leaves out what is finer than this share of its size.
_FINEST = 1 / 2000


class Illustration(NamedTuple):
    """A picture at true size."""

    items: Sequence[Item]
    extent: Box
    #: The colour of what it lies on. None is the paper's.
    ground: str | None = None


@dataclass(frozen=True)
class Alternative:
    """One way to have the job done."""

    name: str
    picture: Illustration
    #: With VAT. None while the firm has set no price.
    total: Decimal | None
    site_days: int
    closed_days: int
    is_chosen: bool


@dataclass(frozen=True)
class Proposal:
    """Texts are in the job's language."""

    picture: Illustration
    included: Sequence[str]
    #: Rows of a name and a value: those that stand beside the price, and those for the second page.
    facts: Sequence[tuple[str, str]]
    details: Sequence[tuple[str, str]] = ()
    #: Each game by itself, if there are several.
    games: Sequence[Illustration] = ()
    colours: Sequence[PaintColour] = ()
    photo: bytes | None = None
    alternatives: Sequence[Alternative] = ()
    #: Draws where it will lie.
    site: Callable[[Box], list[Item]] | None = None


def on_its_ground(picture: Illustration, box: Box) -> list[Item]:
    ground = [Shape(box.polygon(2), picture.ground)] if picture.ground else []
    return [*ground, *fitted(picture.items, box.inset(1), picture.extent)]


def sketch(painting: Painting) -> list[Item]:
    """The paint alone, in few points, for a small picture."""
    patches = sorted(painting.patches, key=lambda patch: STAGES.index(patch.stage))
    finest = max(painting.extent.width, painting.extent.height) * _FINEST
    return [
        Shape(
            together(shapely.simplify([each.geometry for each in own], finest, preserve_topology=False)),
            colour.hex,
        )
        for colour, own in groupby(patches, lambda patch: patch.colour)
    ]
