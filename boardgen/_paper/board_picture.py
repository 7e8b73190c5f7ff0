"""The board alone, at true size."""

from dataclasses import replace

from boardgen._board.board import GameBoard
from boardgen._common.pictures import pixels_for
from boardgen._common.units import POINT
from boardgen._drawing.colour import legible_on
from boardgen._drawing.items import Group, Page
from boardgen._drawing.text.fitting import (
    as_picture,
    readable,
)
from boardgen._drawing.text.typeset import label
from boardgen._drawing.transform import moved, page_of
from boardgen._paper.board.frame import FRAME, signature_strip
from boardgen._paper.board.paper_board import BoardDrawing, paper_board
from boardgen._paper.board.road import ground_colour
from boardgen._paper.board.small_squares import holds_lettering, with_readable_lettering
from boardgen._paper.board.start_place import waiting_box
from boardgen._paper.board.track_style import track_style
from boardgen._paper.board_facts import print_name
from boardgen._themes.look import Look


def signed_board(
    board: GameBoard, look: Look, side: float, markers_only: bool = False, standing_room: float = 0
) -> BoardDrawing:
    """The board's drawing, with its id printed on the frame."""
    look = replace(look, square_pixels=pixels_for(side))
    art, name = (
        paper_board(board, look, side, markers_only, standing_room=standing_room),
        print_name(board, look),
    )
    if holds_lettering(board.track, look, side):
        art = with_readable_lettering(art, board.track, side, look)
    under = ground_colour(look) if board.track.open_ground else look.theme.frame
    style = look.regular(side * 0.11 / POINT, legible_on(under, look.theme.ink))
    waiting = waiting_box(board, look, side, standing_room / side)
    strip = signature_strip(board.track, waiting, track_style(board.track).free_frame_height).scaled(side)
    room = max(strip.width, strip.height)
    style = style.within(name, room)
    if readable(style).width(name) <= room and readable(style).size <= FRAME * side:
        style = readable(style)
    signature = label(name, room / 2, 0, style, "right", middle=True)
    placed = moved([signature], *strip.centre, 90 if strip.height > strip.width else 0)
    return replace(art, items=as_picture([*art.items, Group(placed, "board-id", layer=True)]))


def picture_page(art: BoardDrawing) -> Page:
    return page_of(art.items, art.extent)
