"""One game, a roll at a time. The caller keeps the position, throws the die and gives the answers."""

import random
from dataclasses import dataclass, replace

from boardgen._rules.game import Game
from boardgen._rules.moves import RIGHT, WRONG, move_table
from boardgen._rules.pawn_choice import claims, preferences


@dataclass(frozen=True)
class Position:
    """Seats and pawns count from 0. A place is a square, 0 off the board, or one past the last square
    for a pawn that has its six and comes on with the next roll."""

    places: tuple[tuple[int, ...], ...]
    seat: int = 0
    round: int = 1
    #: The seats that are home, in the order of their arrival.
    home: tuple[int, ...] = ()
    over: bool = False
    #: The seats whose next turn passes with no roll.
    resting: tuple[int, ...] = ()
    #: Under `play_for`: the seat that earned each star.
    stars: tuple[int, ...] = ()


@dataclass(frozen=True)
class Move:
    seat: int
    #: 0 for a missed turn.
    roll: int
    #: None when no pawn can use the roll.
    pawn: int | None = None
    start: int = 0
    #: The square that the count ends on, before any jump or action; 0 for the six that lets a pawn enter.
    counted: int = 0
    end: int = 0
    bounced: bool = False
    tasks: int = 0
    #: None when no answer changes the move.
    right: bool | None = None
    #: Seat and pawn of each piece that is sent back.
    captured: tuple[tuple[int, int], ...] = ()
    again: bool = False
    finished: bool = False
    #: How far an action square moves the pawn; negative for back.
    moved_by: int = 0
    will_miss: bool = False
    #: Under `play_for` the last square gives a star, ends the turn and sends the pawn back to 0.
    earns_star: bool = False


def roll_off(game: Game, dice: random.Random) -> tuple[list[dict[int, int]], int]:
    """Each round of rolls, by place in the circle, and the place of the one who starts."""
    rounds, rolling = [], list(range(game.seats))
    while len(rolling) > 1:
        rolls = {place: dice.randint(1, game.rules.die) for place in rolling}
        rounds.append(rolls)
        rolling = [place for place, roll in rolls.items() if roll == max(rolls.values())]
    return rounds, rolling[0]


def opening(game: Game) -> Position:
    return Position(((0,) * game.rules.pawns,) * game.seats)


def movable(game: Game, position: Position, roll: int) -> list[int]:
    """The pawns that may take this roll, the best choice first."""
    moves, places = move_table(game), position.places[position.seat]
    claim = claims(moves)[list(places), roll - 1].tolist()
    pawns = [pawn for pawn, own in enumerate(claim) if own and own == max(claim)]
    if len(pawns) > 1:
        pawns.sort(key=lambda pawn: -int(preferences(moves)[places[pawn], roll - 1]))
    return pawns


def pawn_move(game: Game, position: Position, roll: int, pawn: int, right: bool) -> Move:
    moves, seat, last = move_table(game), position.seat, game.squares
    place = position.places[seat][pawn]
    answer, start = RIGHT if right else WRONG, place % moves.ready
    counted, end = int(moves.counted[place, roll - 1]), int(moves.ends[answer, place, roll - 1])
    captured = tuple(
        (other, piece)
        for other, places in enumerate(position.places)
        for piece, stands in enumerate(places)
        if game.rules.capture and other != seat and stands == end and 0 < end < last
    )
    finished = end == last and all(
        stands == last for piece, stands in enumerate(position.places[seat]) if piece != pawn
    )
    return Move(
        seat,
        roll,
        pawn,
        start,
        counted,
        end,
        bounced=game.rules.finish == "bounce" and counted > 0 and start + roll > last,
        tasks=int(moves.tasks[answer, place, roll - 1]),
        right=right if moves.ends[RIGHT, place, roll - 1] != moves.ends[WRONG, place, roll - 1] else None,
        captured=captured,
        again=bool(moves.again[place, roll - 1]) and not finished,
        finished=finished,
        moved_by=next((effect.squares for square, effect in game.actions if square == counted), 0),
        will_miss=bool(moves.misses[place, roll - 1]),
    )


def asked_squares(game: Game, move: Move) -> list[int]:
    """Where the move meets its tasks, in order."""
    gate = game.rules.wrong == "gate" and move.counted in dict(game.jumps)
    return ([move.counted] * gate + [move.end])[: move.tasks]


def _handed_on(game: Game, position: Position) -> Position:
    waiting = [other for other in range(game.seats) if other not in position.home]
    seat = next((other for other in waiting if other > position.seat), waiting[0])
    return replace(position, seat=seat, round=position.round + (seat <= position.seat))


def miss_turn(game: Game, position: Position) -> tuple[Move, Position]:
    """Takes the place of `play` while the seat on turn is among the `resting`."""
    resting = tuple(seat for seat in position.resting if seat != position.seat)
    return Move(position.seat, 0), _handed_on(game, replace(position, resting=resting))


def play(
    game: Game, position: Position, roll: int, pawn: int | None = None, right: bool = True
) -> tuple[Move, Position]:
    """`pawn` must be among `movable`; None takes the best. `right` is the answer, should one be asked for."""
    choices = movable(game, position, roll)
    move = Move(position.seat, roll)
    places = [list(pawns) for pawns in position.places]
    if choices:
        pawn = choices[0] if pawn is None else pawn
        move = pawn_move(game, position, roll, pawn, right)
        if game.rules.play_for and move.end == game.squares:
            move = replace(move, again=False, finished=False, earns_star=True)
        places[move.seat][pawn] = 0 if move.earns_star else move.end
        for seat, piece in move.captured:
            places[seat][piece] = 0
    home = position.home + (move.seat,) * move.finished
    over = len(home) == (game.seats if game.rules.until == "all" else 1)
    resting = position.resting + (move.seat,) * move.will_miss
    stars = position.stars + (move.seat,) * move.earns_star
    after = Position(tuple(map(tuple, places)), position.seat, position.round, home, over, resting, stars)
    return move, after if over or move.again else _handed_on(game, after)
