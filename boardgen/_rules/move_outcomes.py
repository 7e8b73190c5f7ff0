"""The move table spelt out, for a player that knows no rules: what each roll does from each place."""

from typing import NamedTuple

from boardgen._rules.game import Game
from boardgen._rules.moves import move_table
from boardgen._rules.pawn_choice import claims
from boardgen._rules.simulator.stepper import Position, asked_squares, pawn_move

#: As an `end`: where the pawn stood. It lets many places share one outcome.
STAYS = -1


class Arrival(NamedTuple):
    end: int
    #: Whether opponents who stand there are sent back.
    captures: bool
    #: The squares whose tasks are met, in order.
    asks: tuple[int, ...]
    #: Whether a jump took the pawn there.
    jumped: bool


class Outcome(NamedTuple):
    #: Of a player's pawns, only those with the highest claim may take the roll.
    claim: int
    counted: int
    bounced: bool
    moved_by: int
    again: bool
    will_miss: bool
    right: Arrival
    wrong: Arrival


def _outcome(game: Game, place: int, roll: int) -> Outcome:
    def arrival(right: bool) -> Arrival:
        end = pawn_move(game, Position(((place,),)), roll, 0, right).end
        move = pawn_move(game, Position(((place,), (end,))), roll, 0, right)
        jumped = not move.moved_by and move.counted != end == moves.leads_to[move.counted]
        asks = tuple(asked_squares(game, move)) if right or game.rules.wrong != "back" else ()
        return Arrival(
            STAYS if end == place else end, bool(move.captured), asks, bool(jumped and move.counted)
        )

    moves, move = move_table(game), pawn_move(game, Position(((place,),)), roll, 0, True)
    right = arrival(True)
    wrong = right if move.right is None else arrival(False)
    claim, again = int(claims(moves)[place, roll - 1]), bool(moves.again[place, roll - 1])
    return Outcome(claim, move.counted, move.bounced, move.moved_by, again, move.will_miss, right, wrong)


def outcome_table(game: Game) -> tuple[list[Outcome | None], list[list[int]]]:
    """The distinct outcomes, and by `[place][roll - 1]` which one holds. None is a roll that cannot be used."""
    moves, known = move_table(game), dict[Outcome | None, int]()
    usable = (claims(moves) > 0).tolist()
    table = [
        [
            known.setdefault(_outcome(game, place, roll) if may else None, len(known))
            for roll, may in enumerate(usable[place], 1)
        ]
        for place in range(moves.places)
    ]
    return list(known), table
