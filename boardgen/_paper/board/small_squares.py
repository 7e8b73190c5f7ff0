"""A board with small squares: its numbers are set larger, to stay readable."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardgen._board.proportions import NUMBER_GAP
from boardgen._board.track import Track
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Shape, Text, leaves
from boardgen._drawing.text.fitting import SMALLEST_SIZE, is_too_small
from boardgen._drawing.text.fonts import Font
from boardgen._paper.board.paper_board import BoardDrawing
from boardgen._paper.board.start_place import SHORTEST
from boardgen._themes.look import Look

#: Digits are condensed no further than this.
_NARROWEST = 0.8
#: In squares: a number stays this far inside its own, so that neighbours never read as one.
_INSET = 0.07
#: In millimetres, beside the word for the start or the finish.
_TAB_EDGE = 0.9


def least_side(track: Track, font: Font) -> float:
    """The smallest square that holds each of the board's numbers."""
    widest = max(font.width(str(square)) for square in track.numbers)
    return SMALLEST_SIZE * max(widest * _NARROWEST, 2 * font.cap_height) / (1 - 2 * _INSET)


def _ink(text: Text) -> Box:
    width = text.font.width(text.text) * text.size * text.stretch
    return Box(text.x, text.y, text.x + width, text.y + text.size * text.font.cap_height)


def _enlarged(text: Text, stretch: float, room: Box) -> Text:
    """The number at the smallest readable size, about its own middle and then moved into `room`."""
    (x, y), larger = _ink(text).centre, replace(text, size=SMALLEST_SIZE, stretch=stretch)
    width, height = _ink(larger).width, _ink(larger).height
    return replace(
        larger,
        x=min(max(x - width / 2, room.left), room.right - width),
        y=min(max(y - height / 2, room.bottom), room.top - height),
    )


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


def _numbers(items: Sequence[Item], track: Track, side: float, colours: dict[int, str]) -> Iterator[Item]:
    for item in items:
        if not (isinstance(item, Text) and is_too_small(item)):
            yield item
            continue
        square, clear = int(item.text), _ink(item).inset(-NUMBER_GAP * side)
        room = Box(0, 0, 1, 1).inset(_INSET).moved(*track.cell(square)).scaled(side)
        stretch = clear.width / (item.font.width(item.text) * SMALLEST_SIZE)
        larger = _enlarged(item, min(1, max(_NARROWEST, stretch)), room)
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
    return next((word for word in words if look.fonts.bold.width(word) * SMALLEST_SIZE > room), None)


def holds_lettering(track: Track, look: Look, side: float) -> bool:
    return side >= least_side(track, look.fonts.bold) and not overlong_tab(track, look, side)


def with_readable_lettering(art: BoardDrawing, track: Track, side: float) -> BoardDrawing:
    """The drawing with too small numbers enlarged. `holds_lettering` must be true for `side`."""
    if not any(isinstance(item, Text) and is_too_small(item) for item in leaves(art.items)):
        return art
    layers = {item.id: item for item in art.items if isinstance(item, Group)}
    numbers = layers["numbers"]
    colours = _square_colours(layers["squares"].items)
    layers["numbers"] = replace(numbers, items=list(_numbers(numbers.items, track, side, colours)))
    return replace(art, items=list(layers.values()))
