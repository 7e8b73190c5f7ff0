"""A board with small squares: its numbers are set larger, to stay readable."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardgen._board.proportions import NUMBER_GAP
from boardgen._board.track import Track
from boardgen._common.units import POINT
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Shape, Text
from boardgen._drawing.text.fitting import SMALLEST_SIZE
from boardgen._paper.board.number_sizes import INSET, NARROWEST, grown_number, least_lettering, least_number
from boardgen._paper.board.paper_board import BoardDrawing
from boardgen._paper.board.start_place import SHORTEST
from boardgen._themes.look import Look

#: In squares. Taller numbers in large print would hide the jumps and the markers.
_TALLEST = 0.28
#: In millimetres, beside the word for the start or the finish.
_TAB_EDGE = 0.9


def least_side(track: Track, look: Look) -> float:
    """The smallest square that holds each of the board's numbers."""
    font = look.fonts.bold
    widest = max(font.width(str(square)) for square in track.numbers) * NARROWEST
    return max(
        least_lettering(look) * max(widest, 2 * font.cap_height) / (1 - 2 * INSET),
        look.min_text * POINT * font.cap_height / _TALLEST,
    )


def _ink(text: Text) -> Box:
    width = text.font.width(text.text) * text.size * text.stretch
    return Box(text.x, text.y, text.x + width, text.y + text.size * text.font.cap_height)


def _square_colours(items: Sequence[Item]) -> dict[int, str]:
    """Each square's top fill."""
    colours, square = dict[int, str](), 0
    for item in items:
        if isinstance(item, Group) and item.id != "tile-patterns":
            colours |= _square_colours(item.items)
        elif isinstance(item, Shape) and item.fill:
            if item.id:
                square = int(item.id.removeprefix("square-")) if item.id.startswith("square-") else 0
            colours[square] = item.fill
    return colours


def _is_under(item: Item, size: float) -> bool:
    return isinstance(item, Text) and item.size < size - 1e-9


def _numbers(
    items: Sequence[Item], track: Track, side: float, size: float, colours: dict[int, str]
) -> Iterator[Item]:
    for item in items:
        if not (isinstance(item, Text) and _is_under(item, size)):
            yield item
            continue
        square, clear = int(item.text), _ink(item).inset(-NUMBER_GAP * side)
        box = grown_number(track, square, _ink(item).scaled(1 / side), item.font, size / side).scaled(side)
        stretch = box.width / (item.font.width(item.text) * size)
        larger = replace(item, x=box.left, y=box.bottom, size=size, stretch=stretch)
        if not clear.inset(-1e-6).polygon().contains(_ink(larger).polygon()):
            # It has outgrown the ground that the jumps leave clear, so a plate keeps them off it.
            yield Shape(_ink(larger).inset(-0.03 * side).polygon(0.06 * side), colours[square])
        yield larger


def overlong_tab(track: Track, look: Look, side: float) -> str | None:
    """A word for the start or the finish that would be wider than the board."""
    words, room = (
        (look.words("board.start"), look.words("board.finish")),
        max(track.columns, SHORTEST) * side - 2 * _TAB_EDGE,
    )
    return next((word for word in words if look.fonts.bold.width(word) * least_lettering(look) > room), None)


def holds_lettering(track: Track, look: Look, side: float) -> bool:
    return side >= least_side(track, look) and not overlong_tab(track, look, side)


def with_readable_lettering(
    art: BoardDrawing, track: Track, side: float, look: Look | None = None
) -> BoardDrawing:
    """The drawing with too small numbers enlarged. `holds_lettering` must be true for `side`.

    A board that is played on has a `look`, which may ask for more than a picture of a board needs.
    """
    size = least_number(look, side) if look else SMALLEST_SIZE
    layers = {item.id: item for item in art.items if isinstance(item, Group)}
    numbers = layers["numbers"]
    if not any(_is_under(item, size) for item in numbers.items):
        return art
    colours = _square_colours(layers["squares"].items)
    layers["numbers"] = replace(numbers, items=list(_numbers(numbers.items, track, side, size, colours)))
    return replace(art, items=list(layers.values()))
