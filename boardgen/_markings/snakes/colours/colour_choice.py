"""The scheme for a list of paints, or the reason why there is none; and what a user should hear of it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from boardgen._common.errors import BoardgenError, bad_option
from boardgen._common.messages import Listed, Message, Option
from boardgen._ground.painting.colour_list import MOST_COLOURS, ColourList, as_typed
from boardgen._ground.painting.legibility import LEAST_NUMBER_CONTRAST, ratio
from boardgen._ground.painting.palette import ASPHALT, BLACK, BLUE, RED, WHITE, YELLOW, PaintColour
from boardgen._markings.snakes.colours import first_edition
from boardgen._markings.snakes.colours.paint_sets import Paints, apart, bright, ink_on
from boardgen._markings.snakes.colours.part_faults import part_faults, part_in_words
from boardgen._markings.snakes.colours.parts import read_colours
from boardgen._markings.snakes.colours.scheme_search import Setting, best_scheme
from boardgen._markings.snakes.colours.schemes import STYLES, USUAL_SCHEMES, Scheme
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.wishes import Artwork

REMEDIES = (WHITE, YELLOW, BLUE, RED, BLACK)

#: Another list to try, and the words for it.
_Way = tuple[ColourList, Message]


def _setting(artwork: Artwork, is_grid: bool) -> Setting:
    return Setting(artwork.style, is_grid, artwork.is_on_top)


def _found(artwork: Artwork, given: ColourList, is_grid: bool) -> Scheme | None:
    if artwork.is_first_edition and not given.named:
        return first_edition.best_scheme(artwork.style, given.paints, is_grid)
    setting = _setting(artwork, is_grid)
    return None if any(part_faults(setting, given)) else best_scheme(setting, given)


def in_words(colour: PaintColour) -> Message:
    return {
        WHITE: Message("colours.add_white"),
        YELLOW: Message("colours.add_yellow"),
        BLUE: Message("colours.add_blue"),
        RED: Message("colours.add_red"),
        BLACK: Message("colours.add_black"),
    }[colour]


def _additions(given: ColourList) -> Iterator[_Way]:
    """One or two more unnamed paints. A full list gives up its last."""
    new = [each for each in REMEDIES if all(each.hex != own.hex for own in given.paints)]
    for count in (1, 2):
        keep = len(given.spare) - max(0, len(given.paints) + count - MOST_COLOURS)
        for added in combinations(new, count) if keep >= 0 else ():
            more, dropped = Listed(map(in_words, added)), Listed(map(as_typed, given.spare[keep:]))
            words = (
                Message("colours.swap", more=more, dropped=dropped)
                if dropped.items
                else Message("colours.add", more=more)
            )
            if len((other := replace(given, spare=(*given.spare[:keep], *added))).paints) <= MOST_COLOURS:
                yield other, words


def _omissions(given: ColourList, first: str | None) -> Iterator[_Way]:
    """Without the paints of one part, beginning with this one."""
    for part in sorted(given.named, key=lambda each: each != first):
        other = replace(given, named={each: own for each, own in given.named.items() if each != part})
        if other.paints:
            yield other, Message("colour_parts.leave_out", part=part_in_words(part))


def _advice(way: _Way | None) -> Message:
    return (
        way[1].advising(colours=way[0].text) if way else Message("colours.leave_out").advising(colours=None)
    )


def _cause(artwork: Artwork, given: ColourList) -> Message:
    colours = given.paints
    if given.named:
        return Message("colour_parts.nothing_left", least=LEAST_NUMBER_CONTRAST)
    if artwork.style == "full":
        if bright(colours):
            if any(ink_on(colours, fill) for fill in bright(colours)):
                return Message("colour_parts.no_shapes")
            return Message("colours.no_ink_on_fills", least=LEAST_NUMBER_CONTRAST)
        return Message("colours.no_bright_fill")
    if ink_on(colours, None):
        if artwork.style == "lines":
            return Message("colour_parts.no_faces")
        return Message("colours.no_chequer", least=LEAST_NUMBER_CONTRAST)
    best = max(colours, key=lambda each: ratio(each.hex, ASPHALT))
    found = int(10 * ratio(best.hex, ASPHALT)) / 10
    return Message("colours.too_dark", best=as_typed(best), found=found, least=LEAST_NUMBER_CONTRAST)


def _refusal(artwork: Artwork, given: ColourList, is_grid: bool) -> BoardgenError:
    part, cause = next(part_faults(_setting(artwork, is_grid), given), (None, _cause(artwork, given)))
    tried = [*([] if part else _additions(given)), *_omissions(given, part)]
    ways = [_advice(next((way for way in tried if _found(artwork, way[0], is_grid)), None))]
    styles = STYLES[::-1] if given.named else STYLES
    if other := next((each for each in styles if _found(replace(artwork, style=each), given, is_grid)), None):
        ways.append(Message("colours.other_style", style=Option("style", other)).advising(style=other))
    message = Message("colours.cannot_work", cause=cause, ways=Listed(ways, "or"))
    for way in ways:
        message = message.advising(**way.advice[0])
    return bad_option("colours", message)


def _usual(artwork: Artwork, is_grid: bool) -> Scheme:
    if artwork.is_first_edition:
        return first_edition.USUAL_SCHEMES[artwork.style]
    usual = USUAL_SCHEMES[artwork.style]
    if is_grid:
        return usual
    return replace(usual, skins=tuple(skin for skin in usual.skins if skin.body != usual.steps))


def scheme_for(artwork: Artwork, is_grid: bool) -> Scheme:
    """It uses no paint but those given, unless every one of them was given for a part."""
    if not artwork.colours:
        return _usual(artwork, is_grid)
    given = read_colours(artwork.colours)
    if scheme := _found(artwork, given, is_grid):
        return scheme
    raise _refusal(artwork, given, is_grid)


def _like(scheme: Scheme, others: list[PaintColour | None]) -> bool:
    bodies = [skin.body for skin in scheme.skins]
    return apart(bodies, others) != bodies


def _alike_warnings(painting: BoardPainting, given: ColourList) -> Iterator[Message]:
    scheme, board = painting.scheme, painting.board
    if not board.snakes or {"snakes", "ladders"} <= given.named.keys():
        return
    on_fills = _like(scheme, [*scheme.fills])
    if on_fills or (board.ladders and _like(scheme, [scheme.ladders])):
        mends = (
            way
            for way in (*_additions(given), *_omissions(given, None))
            if (other := _found(painting.artwork, way[0], painting.is_grid))
            and not _like(other, [other.ladders, *other.fills])
        )
        way = _advice(next(mends, None))
        alike = Message("colours.snakes_like_squares" if on_fills else "colours.snakes_like_ladders", way=way)
        yield alike.advising(**way.advice[0])


def _unused_warnings(painting: BoardPainting, given: ColourList) -> Iterator[Message]:
    unused = [each for each in given.spare if each not in painting.colours]
    if waiting := [each for each in unused if any(each in skin for skin in painting.scheme.skins)]:
        yield Message("colours.few_snakes", colours=Listed(map(as_typed, waiting)), count=len(waiting))
    if idle := [as_typed(each) for each in unused if each not in waiting]:
        yield Message("colours.unused", colours=Listed(idle), count=len(idle))
    board = painting.board
    painted: dict[str, Paints] = {
        "squares": [each.colour for each in painting.patches if each.stage == "fills"],
        "numbers": [each.colour for each in painting.patches if each.stage == "numbers"],
        "snakes": [painting.colour_of(each) for each in board.snakes],
        "ladders": [painting.colour_of(each) for each in board.ladders],
    }
    for part, paints in painted.items():
        if left := [as_typed(each) for each in given.named.get(part, ()) if each not in paints]:
            if part == "numbers":
                yield Message("colour_parts.unused_ink", colours=Listed(left))
            else:
                yield Message("colour_parts.too_few", part=part_in_words(part), colours=Listed(left))


def colour_warnings(painting: BoardPainting) -> list[Message]:
    """About paints that look alike or go unused. That depends on the board: few snakes need few colours."""
    if not painting.artwork.colours:
        return []
    given = read_colours(painting.artwork.colours)
    warnings = (*_alike_warnings(painting, given), *_unused_warnings(painting, given))
    return [each.at(Option("colours")).about("colours") for each in warnings]


def still_true(warnings: list[Message], elsewhere: Paints) -> Iterator[Message]:
    """A paint that the board leaves is not idle if another game takes it."""
    taken = set(map(as_typed, elsewhere))
    for warning in warnings:
        listed = warning.values.get("colours")
        if warning.key not in ("colours.unused", "colours.few_snakes") or not isinstance(listed, Listed):
            yield warning
        elif idle := [each for each in listed.items if each not in taken]:
            told = Message(
                "colours.unused" if warning.key == "colours.unused" else "colours.few_snakes",
                colours=Listed(idle),
                count=len(idle),
            )
            yield told.at(*warning.place).about(warning.field)
