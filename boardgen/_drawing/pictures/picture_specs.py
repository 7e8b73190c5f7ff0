"""What a task's picture may be: a PNG, a JPEG, an SVG, or a few words that say what to draw."""

import re
from typing import Literal, NamedTuple

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message
from boardgen._drawing.pictures.emoji_drawings import is_emoji

MOST_COUNTED = 20
MOST_FRACTION_PARTS = 12
FRACTION_SHAPES = ("circle", "bar", "square")
_LONGEST_SPEC = 100


class ClockFace(NamedTuple):
    hour: int
    minute: int

    def __str__(self) -> str:
        return f"clock {self.hour}:{self.minute:02}"


class ShadedShape(NamedTuple):
    shaded: int
    parts: int
    shape: str = "circle"

    def __str__(self) -> str:
        return f"fraction {self.shaded}/{self.parts} {self.shape}".removesuffix(" circle")


class Counted(NamedTuple):
    number: int
    thing: str

    def __str__(self) -> str:
        return f"count {self.number} {self.thing}"


#: A plain string is an emoji.
Spec = ClockFace | ShadedShape | Counted | str


def picture_format(picture: bytes) -> Literal["png", "jpeg", "svg", "spec"]:
    if picture.startswith(b"\x89PNG"):
        return "png"
    if picture.startswith(b"\xff\xd8"):
        return "jpeg"
    is_markup = re.match(rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<|\xfe\xff\0<", picture)
    return "svg" if is_markup else "spec"


def parse_spec(text: str) -> Spec | None:
    """None if the text is no emoji and asks for no drawing. A drawing that cannot be made raises."""
    if len(text) > _LONGEST_SPEC:
        return None
    if is_emoji(text):
        return text
    if not (asked := re.fullmatch(r"(clock|fraction|count)[ :]*([0-9].*)", " ".join(text.lower().split()))):
        return None
    drawing, rest = asked.groups()
    if drawing == "clock":
        time = re.fullmatch("([01]?[0-9]|2[0-4])(?:[:.]([0-5][0-9]))?", rest)
        if not time:
            raise BoardgenError(Message("pictures.bad_clock", given=shorten(text)))
        return ClockFace(int(time[1]) % 12 or 12, int(time[2] or 0))
    if drawing == "fraction":
        share = re.fullmatch(f"([0-9]+) ?/ ?0*([1-9][0-9]*)(?: ({'|'.join(FRACTION_SHAPES)}))?", rest)
        if not (share and int(share[1]) <= int(share[2]) <= MOST_FRACTION_PARTS):
            raise BoardgenError(
                Message("pictures.bad_fraction", given=shorten(text), most=MOST_FRACTION_PARTS)
            )
        return ShadedShape(int(share[1]), int(share[2]), share[3] or "circle")
    number, _, thing = rest.partition(" ")
    if not (re.fullmatch("[0-9]+", number) and 1 <= int(number) <= MOST_COUNTED and is_emoji(thing or "🍎")):
        raise BoardgenError(Message("pictures.bad_count", given=shorten(text), most=MOST_COUNTED))
    return Counted(int(number), thing or "🍎")
