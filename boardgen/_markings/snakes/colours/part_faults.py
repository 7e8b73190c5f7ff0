"""What is wrong with the paints that a user named for parts, whatever the other parts are given."""

from collections.abc import Iterator
from itertools import product

from boardgen._common.messages import Message, Option
from boardgen._ground.painting.colour_list import ColourList
from boardgen._ground.painting.legibility import LEAST_NUMBER_CONTRAST, differs, shows_on, tints
from boardgen._ground.painting.palette import ASPHALT
from boardgen._markings.snakes.colours.paint_sets import ink_on
from boardgen._markings.snakes.colours.scheme_search import Setting

_IN_ONE_COLOUR = ("lines", "ladders", "signs")


def part_in_words(part: str) -> Message:
    return {
        "squares": Message("colour_parts.squares"),
        "lines": Message("colour_parts.lines"),
        "numbers": Message("colour_parts.numbers"),
        "snakes": Message("colour_parts.snakes"),
        "ladders": Message("colour_parts.ladders"),
        "signs": Message("colour_parts.signs"),
    }[part]


def part_faults(setting: Setting, given: ColourList) -> Iterator[tuple[str, Message]]:
    """Each with the part at fault."""
    named, is_full = given.named, setting.style == "full"
    fills = named.get("squares", ())
    if fills and setting.style == "lines":
        yield "squares", Message("colour_parts.no_squares", style=Option("style", "lines"))
    for part in _IN_ONE_COLOUR:
        if len(named.get(part, ())) > 1:
            yield part, Message("colour_parts.one_colour", part=part_in_words(part))
    for fill in fills:
        if not tints(fill.hex, ASPHALT) and not (is_full and "lines" in named):
            yield (
                "squares",
                Message("colour_parts.like_asphalt", part=part_in_words("squares"), colour=fill.typed),
            )
    if inks := named.get("numbers"):
        for fill in fills:
            if not ink_on(inks, fill):
                yield (
                    "numbers",
                    Message("colour_parts.unreadable", fill=fill.typed, least=LEAST_NUMBER_CONTRAST),
                )
        if not is_full and not ink_on(inks, None):
            yield "numbers", Message("colour_parts.unreadable_on_asphalt", least=LEAST_NUMBER_CONTRAST)
    for part in ("lines", "snakes", "ladders", "signs"):
        paints, words = named.get(part, ()), part_in_words(part)
        for paint, fill in product(paints, fills):
            if not differs(paint.hex, fill.hex):
                yield (
                    part,
                    Message("colour_parts.like_squares", part=words, colour=paint.typed, fill=fill.typed),
                )
        on_asphalt = not is_full if part == "lines" else setting.meets_asphalt(part)
        for paint in paints:
            if on_asphalt and not shows_on(paint.hex, ASPHALT):
                yield part, Message("colour_parts.like_asphalt", part=words, colour=paint.typed)
