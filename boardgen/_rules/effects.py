"""What an action square does to a pawn whose move ends on it."""

import re
from typing import Literal, NamedTuple

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message


class Effect(NamedTuple):
    kind: Literal["move", "roll again", "miss a turn"]
    #: For a move: how far, and negative for back.
    squares: int = 0

    def __str__(self) -> str:
        """As a board file spells it."""
        if self.kind != "move":
            return self.kind
        return f"{'forward' if self.squares > 0 else 'back'} {abs(self.squares)}"


ROLL_AGAIN, MISS_A_TURN = Effect("roll again"), Effect("miss a turn")


def parse_effect(text: str) -> Effect:
    words = " ".join(text[:100].lower().split())
    if move := re.fullmatch("(forward|back) ([1-9][0-9]{0,2})", words):
        return Effect("move", int(move[2]) * (1 if move[1] == "forward" else -1))
    if words not in (ROLL_AGAIN.kind, MISS_A_TURN.kind):
        raise BoardgenError(Message("board_file.no_effect", value=shorten(text)))
    return ROLL_AGAIN if words == ROLL_AGAIN.kind else MISS_A_TURN
