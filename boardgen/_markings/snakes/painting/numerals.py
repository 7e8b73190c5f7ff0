"""The squares' numbers on the ground, in millimetres."""

from typing import NamedTuple

from boardgen._ground.painting.palette import PaintColour

#: Longer numbers stay small: two large ones side by side would read as one.
MOST_LARGE = 99


class Number(NamedTuple):
    square: int
    colour: PaintColour
    #: The left end of its baseline.
    at: complex
    #: One of `NUMBER_SPOTS`, or None where its place must be measured.
    spot: str | None
    is_large: bool = False

    @property
    def owner(self) -> str:
        return f"number-{self.square}"
