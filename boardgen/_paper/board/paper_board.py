"""The board as it is printed: on paper, a poster or a mat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from shapely.geometry.base import BaseGeometry

from boardgen._board.board import GameBoard
from boardgen._board.track import Track
from boardgen._design.layout.square_space import room_on
from boardgen._drawing.box import Box
from boardgen._drawing.items import Group, Item, Shape
from boardgen._drawing.outlines import bounds
from boardgen._drawing.shapes import area_of, placed
from boardgen._drawing.text.fitting import SMALLEST_SIZE
from boardgen._drawing.transform import moved
from boardgen._paper.board.finish_sign import finish_sign
from boardgen._paper.board.frame import extent
from boardgen._paper.board.number_sizes import least_lettering
from boardgen._paper.board.plain_layout import Layers, PlainLayout
from boardgen._paper.board.road import ground, obstacles
from boardgen._paper.board.squares import squares
from boardgen._paper.board.start_place import OUTLINE, waiting_place
from boardgen._paper.lesson.lesson_layout import LessonLayout
from boardgen._paper.scenery.characters import jump_grounds, on_land
from boardgen._paper.scenery.scene import background, has_scene
from boardgen._themes.look import Look


@dataclass(frozen=True)
class BoardDrawing:
    """In millimetres, from the grid's bottom left corner."""

    items: list[Item]
    extent: Box
    #: The task squares that show only a marker.
    on_cards: frozenset[int]
    #: What scenery must keep off.
    ground: tuple[BaseGeometry, ...] = ()


def layout_of(board: GameBoard) -> PlainLayout:
    """The one place where print chooses between a lesson and a plain board."""
    return LessonLayout(board) if board.is_lesson else PlainLayout(board)


def _scenic_ground(track: Track, taken: Sequence[BaseGeometry], look: Look) -> list[Item]:
    """The scenery inside the frame of a track with open ground."""
    if not (field := ground(track, look)):
        return []
    if "background" in look.theme.pictures and isinstance(field[0], Shape):
        return [*field, Group(background(bounds(field), look, in_squares=True), clip=field[0].geometry)]
    # The rim is left for the board's id.
    return field + on_land(bounds(field).inset(0.2), taken, look, max(1, min(track.columns, track.rows) / 10))


def _signs(layout: PlainLayout, look: Look, side: float, standing_room: float) -> list[Item]:
    # Squares smaller than the smallest readable letters make only a picture of a board.
    least_letters = least_lettering(look) / side if side > SMALLEST_SIZE else 0
    return [
        *waiting_place(layout.board, look, side, standing_room / side),
        *finish_sign(room_on(layout.board), look, least_letters),
        *layout.start_arrow(look),
    ]


def paper_board(
    board: GameBoard,
    look: Look,
    side: float,
    markers_only: bool = False,
    colours: Mapping[int, str] | None = None,
    standing_room: float = 0,
    on_land: bool = False,
) -> BoardDrawing:
    """`side` is a square's size. `colours` replaces the theme's for some squares, to make a plain map.

    The place for waiting players is at least `standing_room` deep. A lesson shows its tasks even if
    `markers_only`, since they are all that it has. `on_land` lays a track with open ground straight on a
    page's scene, with no frame.
    """
    layout, track = layout_of(board), board.track
    signs = _signs(layout, look, side, standing_room)
    own, on_cards = layout.map_layers(look) if colours else layout.layers(look, side, markers_only)
    is_bare = on_land and bool(track.open_ground)
    border = [] if is_bare else layout.style.frame(look)
    taken = [
        area_of((*track.cells, *track.blocked)).buffer(0.07, 1),
        *jump_grounds(layout.jump_discs(), track),
        *(item.geometry for item in signs if isinstance(item, Shape) and item.id),
    ]
    is_scenic = has_scene(look) and not colours
    layers: Layers = {
        "frame": border,
        "ground": [] if is_bare else _scenic_ground(track, taken, look) if is_scenic else ground(track, look),
        "obstacles": obstacles(track, look),
        "squares": squares(board, layout.style, look, colours) if colours else layout.squares(look),
        "arrows": own.pop("arrows"),
        "start-and-finish": signs,
        **own,
    }
    groups: list[Item] = [Group(items, name, layer=True) for name, items in layers.items() if items]
    # On small squares the signs grow, to stay readable.
    reach = bounds(replace(item, width=0) for item in signs if isinstance(item, Shape)).inset(-OUTLINE / 2)
    whole = Box(*(extent(track).polygon() | reach.polygon()).bounds)
    taken += [item.geometry for item in border[:1] if isinstance(item, Shape)]
    under = tuple(placed(part, 0, 0, scale=side) for part in taken)
    return BoardDrawing(moved(groups, 0, 0, scale=side), whole.scaled(side), on_cards, under)
