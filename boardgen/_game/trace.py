"""One game, told move by move."""

import random
from collections.abc import Iterator

from boardgen._base.errors import listed
from boardgen._game.game import Game
from boardgen._game.play import Move, movable, opening, play, roll_off

MOST_ROLLS = 20_000


def _roll_off(game: Game, names: list[str], dice: random.Random) -> tuple[list[str], int]:
    rounds, starter = roll_off(game, dice)
    told = [", ".join(f"{names[seat]} rolls {roll}" for seat, roll in rolls.items()) for rolls in rounds]
    lines = [f"{'Tied, so again' if index else 'Roll-off'}: {line}." for index, line in enumerate(told)]
    return [*lines, f"{names[starter]} starts."], starter


def _events(game: Game, move: Move, names: list[str]) -> Iterator[str]:
    two = game.rules.pawns == 2
    if move.pawn is None:
        yield "cannot move"
        return
    pawn = f"pawn {move.pawn + 1} " if two else ""
    if not move.counted:
        yield f"{pawn}may enter"
    elif move.bounced:
        yield f"{pawn}moves from {move.start} to {game.squares} and bounces back to {move.counted}"
    else:
        yield pawn + (
            f"moves from {move.start} to {move.counted}" if move.start else f"enters on {move.counted}"
        )
    leads_to = dict(game.jumps).get(move.counted)
    gate = game.rules.wrong == "gate" and leads_to is not None
    if gate:
        yield f"gives a {'right' if move.right else 'wrong'} answer"
    if leads_to is not None:
        climbs = leads_to > move.counted
        if gate and move.end == move.counted:
            yield "stays at the ladder's foot" if climbs else "escapes the snake"
        else:
            yield f"climbs the ladder to {leads_to}" if climbs else f"slides down the snake to {leads_to}"
    if move.tasks > gate:
        yield (
            "does a task" if gate or move.right is not False else f"fails a task and goes back to {move.end}"
        )
    for seat, piece in move.captured:
        yield f"captures {names[seat]}" + (f"'s pawn {piece + 1}" if two else "")
    if move.end == game.squares:
        yield "finishes" if move.finished else "is home"
    if move.again:
        yield "rolls again"


def trace(game: Game, dice_seed: int) -> list[str]:
    dice, teams = random.Random(dice_seed), game.rules.teams
    names = [f"{'Team' if teams else 'Player'} {chr(ord('A') + seat)}" for seat in range(game.seats)]
    lines, starter = _roll_off(game, names, dice)
    # A team has two members or more, even when --players does not say so.
    members = [max(2, len(range(seat, game.players, game.seats))) for seat in range(game.seats)]
    names, members = names[starter:] + names[:starter], members[starter:] + members[:starter]
    position, told_round = opening(game), 0
    for _ in range(MOST_ROLLS):
        if position.round > told_round:
            told_round = position.round
            lines.append(f"Round {told_round}")
        roll, seat = dice.randint(1, game.rules.die), position.seat
        who = f"{names[seat]}, member {(told_round - 1) % members[seat] + 1}," if teams else names[seat]
        right = not movable(game, position, roll) or not game.has_tasks or dice.random() < game.rules.success
        move, position = play(game, position, roll, right=right)
        lines.append(f"  {who} rolls {roll}: {listed(_events(game, move, names))}.")
        if position.over:
            break
    else:
        lines.append(f"The game is unfinished after {MOST_ROLLS:,} rolls, where a trace stops.")
    if position.home:
        order = ", ".join(f"{place}. {names[seat]}" for place, seat in enumerate(position.home, 1))
        lines.append(f"Finishing order: {order}.")
    behind = sorted(
        (seat for seat in range(game.seats) if seat not in position.home),
        key=lambda seat: -sum(position.places[seat]),
    )
    if behind:
        standing = (f"{names[seat]} on {listed(position.places[seat])}" for seat in behind)
        lines.append(f"Still on the way: {', '.join(standing)}.")
    return lines
