"""The scheme for a list of paints, or the reason why there is none; and what a user should hear of it."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.messages import Listed, Message, Option
from boardgen._ground.painting.colour_list import MOST_COLOURS
from boardgen._ground.painting.legibility import LEAST_NUMBER_CONTRAST, differs, ratio, shows_on
from boardgen._ground.painting.palette import ASPHALT, BLACK, BLUE, RED, WHITE, YELLOW, PaintColour
from boardgen._markings.snakes.colours import first_edition
from boardgen._markings.snakes.colours.first_edition import Paints, best_scheme, ink_on
from boardgen._markings.snakes.colours.schemes import STYLES, USUAL_SCHEMES, Scheme, StyleName
from boardgen._markings.snakes.painting.board_painting import BoardPainting

_REMEDIES = (WHITE, YELLOW, BLUE, RED, BLACK)


def _typed(colour: PaintColour) -> str:
    return colour.typed or colour.ral or colour.hex


def _in_words(colour: PaintColour) -> Message:
    return {
        WHITE: Message("colours.add_white"),
        YELLOW: Message("colours.add_yellow"),
        BLUE: Message("colours.add_blue"),
        RED: Message("colours.add_red"),
        BLACK: Message("colours.add_black"),
    }[colour]


def _additions(colours: Paints) -> Iterator[tuple[list[PaintColour], Sequence[PaintColour]]]:
    """The paints to keep, and one or two to add. A full list gives up its last."""
    new = [each for each in _REMEDIES if all(each.hex != own.hex for own in colours)]
    for count in (1, 2):
        yield from ((list(colours[: MOST_COLOURS - count]), added) for added in combinations(new, count))


def _adding(colours: Paints, kept: Paints, added: Paints) -> Message:
    more, dropped = Listed(map(_in_words, added)), Listed(map(_typed, colours[len(kept) :]))
    message = (
        Message("colours.swap", more=more, dropped=dropped)
        if dropped.items
        else Message("colours.add", more=more)
    )
    return message.advising(colours=", ".join(map(_typed, [*kept, *added])))


def _cause(style: StyleName, colours: Paints) -> Message:
    if style == "full":
        if any(shows_on(each.hex, ASPHALT) for each in colours):
            return Message("colours.no_ink_on_fills", least=LEAST_NUMBER_CONTRAST)
        return Message("colours.no_bright_fill")
    if ink_on(colours, None):
        return Message("colours.no_chequer", least=LEAST_NUMBER_CONTRAST)
    best = max(colours, key=lambda each: ratio(each.hex, ASPHALT))
    found = int(10 * ratio(best.hex, ASPHALT)) / 10
    return Message("colours.too_dark", best=_typed(best), found=found, least=LEAST_NUMBER_CONTRAST)


def _refusal(style: StyleName, colours: Paints, is_grid: bool) -> BoardgenError:
    mended = (
        _adding(colours, kept, added)
        for kept, added in _additions(colours)
        if best_scheme(style, [*kept, *added], is_grid)
    )
    ways = [next(mended, Message("colours.leave_out").advising(colours=None))]
    if other := next((each for each in STYLES if best_scheme(each, colours, is_grid)), None):
        ways.append(Message("colours.other_style", style=Option("style", other)).advising(style=other))
    message = Message("colours.cannot_work", cause=_cause(style, colours), ways=Listed(ways, "or"))
    for way in ways:
        message = message.advising(**way.advice[0])
    return bad_option("colours", message)


def scheme_for(style: StyleName, colours: Paints | None, is_grid: bool, edition: int) -> Scheme:
    """It uses no paint but those given."""
    if colours is None:
        return (USUAL_SCHEMES if edition > 1 else first_edition.USUAL_SCHEMES)[style]
    if scheme := best_scheme(style, colours, is_grid):
        return scheme
    raise _refusal(style, colours, is_grid)


def _like(bodies: Paints, others: Sequence[PaintColour | None]) -> bool:
    return any(not differs(body.hex, other.hex) for body in bodies for other in others if other)


def _mend_for_snakes(painting: BoardPainting) -> Message:
    colours = painting.scheme.paints
    for kept, added in _additions(colours):
        scheme = best_scheme(painting.style, [*kept, *added], painting.is_grid)
        if scheme and not _like([skin.body for skin in scheme.skins], [scheme.ladders, *scheme.fills]):
            return _adding(colours, kept, added)
    return Message("colours.leave_out").advising(colours=None)


def colour_warnings(painting: BoardPainting) -> list[Message]:
    """About paints that look alike or go unused. That depends on the board: few snakes need few colours."""
    scheme, board, warnings = painting.scheme, painting.board, []
    if scheme is USUAL_SCHEMES[painting.style]:
        return []
    bodies = [skin.body for skin in scheme.skins] if board.snakes else []
    on_fills = _like(bodies, scheme.fills)
    if on_fills or (board.ladders and _like(bodies, [scheme.ladders])):
        way = _mend_for_snakes(painting)
        alike = Message("colours.snakes_like_squares" if on_fills else "colours.snakes_like_ladders", way=way)
        warnings.append(alike.advising(**way.advice[0]))
    unused = [each for each in scheme.paints if each not in painting.colours]
    if waiting := [each for each in unused if any(each in skin for skin in scheme.skins)]:
        warnings.append(
            Message("colours.few_snakes", colours=Listed(map(_typed, waiting)), count=len(waiting))
        )
    if idle := [_typed(each) for each in unused if each not in waiting]:
        warnings.append(Message("colours.unused", colours=Listed(idle), count=len(idle)))
    return [each.at(Option("colours")).about("colours") for each in warnings]
