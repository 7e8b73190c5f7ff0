"""What the pawns share with their places at the start: size, colours and names."""

from boardgen._board.board import GameBoard
from boardgen._common.units import POINT
from boardgen._themes.look import Look

# Okabe and Ito's colours come first. Every pawn also carries a letter or a name.
PAWN_COLOURS = (
    *("#d55e00", "#0072b2", "#f0e442", "#009e73", "#cc79a7", "#56b4e9"),
    *("#e69f00", "#555555", "#7b4fa3", "#8c5a2b", "#a6d854", "#ffffff"),
)


def pawn_width(side: float, look: Look) -> float:
    """In millimetres, for squares of `side`. The least is a bought pawn's foot, and large print needs more."""
    return max(13, min(side * 0.8, 15), min(side / 2, 20), look.min_text * POINT * 1.3 + 1)


def seat_count(board: GameBoard) -> int:
    return board.rules.teams or board.players


def seat_names(board: GameBoard, look: Look) -> list[str]:
    """Empty if the players have no names. Teams take theirs in turn."""
    seats = seat_count(board) if look.player_names else 0
    return [", ".join(look.player_names[seat::seats]) for seat in range(seats)]
