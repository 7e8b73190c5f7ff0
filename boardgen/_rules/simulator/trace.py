"""One game, told move by move."""

import random
from collections.abc import Iterator
from functools import cache

from boardgen._common.messages import Listed, Message
from boardgen._rules.game import Game
from boardgen._rules.simulator.stepper import Move, Position, miss_turn, movable, opening, play, roll_off

MOST_ROLLS = 20_000


def _name(game: Game, place: int) -> Message:
    letter = chr(ord("A") + place)
    return (
        Message("trace.team", letter=letter) if game.rules.teams else Message("trace.player", letter=letter)
    )


def _roll_off(rounds: list[dict[int, int]], names: list[Message]) -> Iterator[Message]:
    for index, thrown in enumerate(rounds):
        rolls = Listed(
            (Message("trace.rolls", name=names[at], roll=roll) for at, roll in thrown.items()), None
        )
        yield Message("trace.tied", rolls=rolls) if index else Message("trace.roll_off", rolls=rolls)


def _walk(game: Game, move: Move) -> Message:
    if not move.counted:
        return Message("trace.may_enter")
    if move.bounced:
        return Message("trace.bounces", start=move.start, last=game.squares, end=move.counted)
    if move.start:
        return Message("trace.moves", start=move.start, end=move.counted)
    return Message("trace.enters", end=move.counted)


def _jump(move: Move, leads_to: int, gate: bool) -> Iterator[Message]:
    climbs = leads_to > move.counted
    if gate:
        yield Message("trace.right") if move.right else Message("trace.wrong")
    if gate and move.end == move.counted:
        yield Message("trace.stays") if climbs else Message("trace.escapes")
    else:
        yield Message("trace.climbs", end=leads_to) if climbs else Message("trace.slides", end=leads_to)


def _action(move: Move) -> Iterator[Message]:
    arrives = move.counted + move.moved_by
    if move.moved_by > 0:
        yield Message("trace_actions.forward", end=arrives)
    elif move.moved_by < 0:
        yield Message("trace_actions.back", end=arrives)
    elif move.will_miss:
        yield Message("trace_actions.will_miss")


def _events(game: Game, move: Move, names: list[Message]) -> Iterator[Message]:
    if move.pawn is None:
        yield Message("trace.stuck")
        return
    two, walk = game.rules.pawns == 2, _walk(game, move)
    yield Message("trace.pawn", number=move.pawn + 1, event=walk) if two else walk
    leads_to = dict(game.jumps).get(move.counted)
    gate = game.rules.wrong == "gate" and leads_to is not None
    if leads_to is not None:
        yield from _jump(move, leads_to, gate)
    yield from _action(move)
    if move.tasks > gate:
        yield (
            Message("trace.task") if gate or move.right is not False else Message("trace.fails", end=move.end)
        )
    for seat, piece in move.captured:
        if two:
            yield Message("trace.captures_pawn", name=names[seat], number=piece + 1)
        else:
            yield Message("trace.captures", name=names[seat])
    if move.earns_star:
        yield Message("bell.star")
    elif move.end == game.squares:
        yield Message("trace.finishes") if move.finished else Message("trace.home")
    if move.again:
        yield Message("trace.again")


def _outcome(position: Position, names: list[Message]) -> Iterator[Message]:
    if position.home:
        ranks = (Message("trace.rank", number=n, name=names[seat]) for n, seat in enumerate(position.home, 1))
        yield Message("trace.order", ranks=Listed(ranks, None))
    standings = [
        Message("trace.standing", name=names[seat], count=len(places), squares=Listed(places))
        for seat, places in sorted(enumerate(position.places), key=lambda pair: -sum(pair[1]))
        if seat not in position.home
    ]
    if standings:
        yield Message("trace.behind", standings=Listed(standings, None))


def _scores(position: Position, names: list[Message]) -> Iterator[Message]:
    """By stars, then by the highest square, then by the other pawn's. Equals share the win."""
    scores = {
        seat: (position.stars.count(seat), sorted(places, reverse=True))
        for seat, places in enumerate(position.places)
    }
    for seat, (stars, places) in sorted(scores.items(), key=lambda pair: pair[1], reverse=True):
        standing = Message("trace.standing", name=names[seat], count=len(places), squares=Listed(places))
        yield Message("bell.score", standing=standing, stars=stars)
    winners = [names[seat] for seat, score in scores.items() if score == max(scores.values())]
    yield Message("bell.winners", names=Listed(winners), count=len(winners))


def trace(game: Game, dice_seed: int) -> list[Message]:
    dice, names = random.Random(dice_seed), [_name(game, place) for place in range(game.seats)]
    rounds, starter = roll_off(game, dice)
    lines = [*_roll_off(rounds, names), Message("trace.starts", name=names[starter])]
    # A team has two members or more, even when --players does not say so.
    members = [max(2, len(range(seat, game.players, game.seats))) for seat in range(game.seats)]
    names, members = names[starter:] + names[:starter], members[starter:] + members[:starter]

    @cache  # A long game makes the same moves over and over.
    def told(move: Move, member: int | None) -> Message:
        name = Message("trace.member", team=names[move.seat], number=member) if member else names[move.seat]
        if not move.roll:
            return Message("trace_actions.misses", name=name)
        return Message("trace.turn", name=name, roll=move.roll, events=Listed(_events(game, move, names)))

    position, told_round, thrown = opening(game), 0, 0
    time_left, per_turn, per_task = game.milliseconds
    while thrown < MOST_ROLLS:
        if position.round > told_round:
            told_round = position.round
            lines.append(Message("trace.round", number=told_round))
        if position.seat in position.resting:
            move, position = miss_turn(game, position)
        else:
            roll, thrown = dice.randint(1, game.rules.die), thrown + 1
            asks = game.has_tasks and movable(game, position, roll)
            move, position = play(game, position, roll, right=not asks or dice.random() < game.rules.success)
        lines.append(told(move, game.rules.teams and (told_round - 1) % members[move.seat] + 1))
        if position.over:
            break
        time_left -= per_task * move.tasks + per_turn * (not move.again)
        if game.rules.play_for and time_left <= 0 and not move.again:
            return [*lines, Message("bell.rings", minutes=game.rules.play_for), *_scores(position, names)]
    else:
        lines.append(Message("trace.stopped", rolls=MOST_ROLLS))
    return [*lines, *_outcome(position, names)]
