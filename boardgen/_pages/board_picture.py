"""The board alone, at true size."""

from boardgen._art.frame import FRAME
from boardgen._art.look import Look
from boardgen._art.paper_board import Artwork, paper_board
from boardgen._base.units import POINT
from boardgen._board.board import Board
from boardgen._drawing.colour import legible_on
from boardgen._drawing.fitting import (
    as_picture,
    readable,
)
from boardgen._drawing.items import Group, Page
from boardgen._drawing.transform import page_of
from boardgen._drawing.typeset import label
from boardgen._pages.captions import print_name
from boardgen._pages.small_board import holds_lettering, with_readable_lettering


def signed_board(board: Board, look: Look, side: float, markers_only: bool = False) -> Artwork:
    """With the board's id on its frame."""
    art, name = paper_board(board, look, side, markers_only), print_name(board, look)
    if holds_lettering(board.track, look, side):
        art = with_readable_lettering(art, board.track, side)
    style = look.regular(side * 0.11 / POINT, legible_on(look.theme.frame, look.theme.ink))
    room = side * (board.track.columns - 1.4)
    style = style.within(name, room)
    if readable(style).width(name) <= room and readable(style).size <= FRAME * side:
        style = readable(style)
    signature = label(name, board.track.columns * side, -0.135 * side, style, "right", middle=True)
    return Artwork(
        as_picture([*art.items, Group([signature], "board-id", layer=True)]), art.extent, art.on_cards
    )


def picture_page(art: Artwork) -> Page:
    return page_of(art.items, art.extent)
