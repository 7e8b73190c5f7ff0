"""What a task's picture may be: a PNG, a JPEG, an SVG, or a few words that say what to draw."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Listed, Message
from boardgen._drawing.pictures.coins import Coins, parse_coins
from boardgen._drawing.pictures.emoji_drawings import is_emoji

MOST_COUNTED = 20
MOST_FRACTION_PARTS = 12
FRACTION_SHAPES = ("circle", "bar", "square")
#: Of an improper fraction.
MOST_WHOLES = 3
#: Each colour, with things that are known by it even as line art.
PAINTS = {
    "red": ("#e3201b", "🍓🍅🍒🚒"),
    "yellow": ("#ffe21f", "🍌🍋🧀🐤"),
    "green": ("#35a835", "🐸🥦🐊🌵"),
    "blue": ("#2474e8", "💧🌊"),
    "orange": ("#ff8c14", "🥕🎃🏀"),
    "pink": ("#ffa3cb", "🐷🦩🐖"),
    "purple": ("#9040c0", "🍆🍇"),
    "brown": ("#8f5a2b", "🍫🪵🌰"),
    "grey": ("#a6a6a6", "🐘🦏🐁"),
    "black": ("#303030", "🎩🦇🕷"),
    "white": ("#ffffff", "⛄🦷🦢"),
}
BODY_PARTS = (
    "head", "hair", "forehead", "eyebrow", "eye", "ear", "nose", "mouth", "tongue", "chin", "neck",
    "shoulder", "arm", "elbow", "hand", "finger", "thumb", "tummy", "leg", "knee", "foot", "toe",
)  # fmt: skip
RELATIVES = (
    "mum", "dad", "sister", "brother", "baby", "grandma", "grandpa", "parents", "grandparents", "children", "family",
)  # fmt: skip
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


class Painted(NamedTuple):
    colour: str
    #: An emoji, in place of a patch of paint.
    thing: str = ""

    def __str__(self) -> str:
        return f"colour {self.colour} {self.thing}".strip()


class BodyPart(NamedTuple):
    name: str

    def __str__(self) -> str:
        return f"body {self.name}"


class Relative(NamedTuple):
    name: str

    def __str__(self) -> str:
        return f"family {self.name}"


#: A plain string is an emoji.
Spec = ClockFace | ShadedShape | Counted | Coins | Painted | BodyPart | Relative | str


def picture_format(picture: bytes) -> Literal["png", "jpeg", "svg", "spec"]:
    if picture.startswith(b"\x89PNG"):
        return "png"
    if picture.startswith(b"\xff\xd8"):
        return "jpeg"
    is_markup = re.match(rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<|\xfe\xff\0<", picture)
    return "svg" if is_markup else "spec"


def _one_of(name: str, names: Iterable[str], given: str) -> str:
    if name not in names:
        raise BoardgenError(
            Message("deck_content.not_drawn", given=shorten(given), names=Listed(names, "or"))
        )
    return name


def _named_drawing(words: str, given: str) -> Spec | None:
    if coins := re.fullmatch("coins?[ :]*([0-9€£].*)", words):
        return parse_coins(coins[1], given)
    if not (asked := re.fullmatch("(colou?r|body|family)[ :]+(.+)", words)):
        return None
    drawing, rest = asked.groups()
    if drawing == "body":
        return BodyPart(_one_of(rest, BODY_PARTS, given))
    if drawing == "family":
        return Relative(_one_of(rest, RELATIVES, given))
    colour, _, thing = rest.replace("gray", "grey").replace("\ufe0f", "").partition(" ")
    _, things = PAINTS[_one_of(colour, PAINTS, given)]
    return Painted(colour, thing and _one_of(thing, list(things), given))


def parse_spec(text: str) -> Spec | None:
    """None if the text is no emoji and asks for no drawing. A drawing that cannot be made raises."""
    if len(text) > _LONGEST_SPEC:
        return None
    if is_emoji(text):
        return text
    words = " ".join(text.lower().split())
    if not (asked := re.fullmatch(r"(clock|fraction|count)[ :]*([0-9].*)", words)):
        return _named_drawing(words, text)
    drawing, rest = asked.groups()
    if drawing == "clock":
        time = re.fullmatch("([01]?[0-9]|2[0-4])(?:[:.]([0-5][0-9]))?", rest)
        if not time:
            raise BoardgenError(Message("pictures.bad_clock", given=shorten(text)))
        return ClockFace(int(time[1]) % 12 or 12, int(time[2] or 0))
    if drawing == "fraction":
        share = re.fullmatch(f"([0-9]+) ?/ ?0*([1-9][0-9]*)(?: ({'|'.join(FRACTION_SHAPES)}))?", rest)
        if not (share and int(share[1]) / MOST_WHOLES <= int(share[2]) <= MOST_FRACTION_PARTS):
            raise BoardgenError(
                Message(
                    "pictures.bad_fraction", given=shorten(text), most=MOST_FRACTION_PARTS, wholes=MOST_WHOLES
                )
            )
        return ShadedShape(int(share[1]), int(share[2]), share[3] or "circle")
    number, _, thing = rest.partition(" ")
    if not (re.fullmatch("[0-9]+", number) and 1 <= int(number) <= MOST_COUNTED and is_emoji(thing or "🍎")):
        raise BoardgenError(Message("pictures.bad_count", given=shorten(text), most=MOST_COUNTED))
    return Counted(int(number), thing or "🍎")
