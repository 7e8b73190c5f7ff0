"""The board as a screen shows it, and where its squares and jumps lie there."""

from typing import Any

from boardgen._board.board import GameBoard
from boardgen._board.track import Track
from boardgen._common.files import data_url
from boardgen._drawing.box import Box
from boardgen._drawing.items import Picture, leaves
from boardgen._drawing.paper_sizes import A4
from boardgen._drawing.pictures.credit import shows_emoji
from boardgen._drawing.pictures.screen_svg import screen_svg
from boardgen._paper.board.paper_board import BoardDrawing, layout_of
from boardgen._paper.board.start_place import start_place
from boardgen._paper.board_page import square_size
from boardgen._paper.board_picture import picture_page, signed_board
from boardgen._screen.pixels import as_pixels
from boardgen._themes.look import Look

#: With no tasks to fit, every size looks the same.
_ANY_SIDE = 30.0
#: With the player, the cards' pictures and the table of moves, this keeps a game file under 2 MB.
_BOARD_BYTES = 600_000
_BOARD_PIXELS = 2200
#: A themed board of more is too heavy as a vector, so no time goes into trying.
_MOST_VECTOR_SQUARES = 300


def on_screen(box: Box) -> list[float]:
    """On a screen, lengths are squares, and y runs down from the grid's bottom left corner."""
    return [box.left, -box.top, box.width, box.height]


def square_centres(track: Track) -> list[tuple[float, float]]:
    return [(column + 0.5, -row - 0.5) for column, row in track.cells]


def jump_ends(board: GameBoard, on_ground: bool = False) -> dict[str, list[list[float]]]:
    lines = {jump: jump.line for jump in board.jumps} if on_ground else layout_of(board).jump_lines()
    return {
        jump.name: [[end.real, -end.imag] for end in (line.start, line.end)] for jump, line in lines.items()
    }


def _picture_url(art: BoardDrawing, squares: int) -> str:
    """A vector is sharp on any screen and quick to make. Photos and crowded boards are smaller as pixels."""
    if squares <= _MOST_VECTOR_SQUARES and not any(isinstance(item, Picture) for item in leaves(art.items)):
        vector = screen_svg(art.items, art.extent)
        if len(vector) <= _BOARD_BYTES:
            return data_url("image/svg+xml", vector)
    return as_pixels([picture_page(art)], _BOARD_BYTES, _BOARD_PIXELS)[0]


def screen_art(board: GameBoard, look: Look) -> dict[str, Any]:
    """The board's picture, and where on it the squares are and pawns wait."""
    side = square_size(board, look, A4) if board.tasks else _ANY_SIDE
    art = signed_board(board, look, side)
    return {
        "board": _picture_url(art, len(board.track.cells)),
        "has_credit": shows_emoji(art.items),
        "box": on_screen(art.extent.scaled(1 / side)),
        "waiting": on_screen(start_place(board.track).box),
        "centres": square_centres(board.track),
    }
