"""Snakes and ladders as an ordinary Python loop, written from docs/rules.md.

It shares no code with boardgen: the tests use it as a second opinion, and the benchmark as its baseline.
"""

import random
from dataclasses import dataclass, field


@dataclass
class Result:
    rounds: int
    turns: int
    tasks: int
    #: Seats from 0, in the order in which they came home.
    order: list


@dataclass
class PlainGame:
    squares: int
    jumps: dict
    players: int = 4
    entry: str = "free"
    finish: str = "reach"
    extra_roll: bool = False
    capture: bool = False
    pawns: int = 1
    teams: int | None = None
    until: str = "first"
    die: int = 6
    wrong: str = "stay"
    success: float = 0.8
    task_squares: frozenset = frozenset()
    #: By square, as a board file spells them: "forward 2", "back 3", "roll again" or "miss a turn".
    actions: dict = field(default_factory=dict)

    def __post_init__(self):
        self.jumps, self.actions = dict(self.jumps), dict(self.actions)
        self.task_squares = set(self.task_squares) - {self.squares}
        if self.pawns == 2:
            self.left = self.turns_left()

    def count(self, square, roll):
        """The square that the count ends on, or None if the roll is lost."""
        target = square + roll
        if target <= self.squares:
            return target
        if square == self.squares or self.finish == "exact":
            return None
        return self.squares if self.finish == "reach" else 2 * self.squares - target

    def arrive(self, square, target, answer):
        """Where the pawn is left, and the tasks it meets. `answer()` says whether an answer is right."""
        tasks = 0
        if target in self.jumps:
            if self.wrong == "gate":
                tasks = 1
                if answer() != (self.jumps[target] > target):
                    return target, tasks
            target = self.jumps[target]
        elif target in self.actions:
            word, *rest = self.actions[target].split()
            if word == "forward":
                target += int(rest[0])
            elif word == "back":
                target -= int(rest[0])
        if target in self.task_squares:
            tasks += 1
            if self.wrong == "back" and not answer():
                return square, tasks
        return target, tasks

    def turns_spent(self, target, roll):
        """None of a turn if the player rolls on, two turns if the next is missed, and otherwise one."""
        action = self.actions.get(target)
        if action == "miss a turn":
            return 2
        return 0 if action == "roll again" or (self.extra_roll and roll == self.die) else 1

    def left_after(self, left, square, target):
        right, _ = self.arrive(square, target, lambda: True)
        wrong, _ = self.arrive(square, target, lambda: False)
        return self.success * left[right] + (1 - self.success) * left[wrong]

    def mean_roll(self, left, square):
        total = 0
        for roll in range(1, self.die + 1):
            target = self.count(square, roll)
            if target is None:
                total += 1 + left[square]
            elif self.turns_spent(target, roll) == 0:
                # The turn goes on, so it is not counted here, unless the pawn is home.
                counted_at_home = [*left[:-1], 1]
                total += self.left_after(counted_at_home, square, target)
            else:
                total += self.turns_spent(target, roll) + self.left_after(left, square, target)
        return total / self.die

    def turns_left(self):
        """The expected turns from each square for one pawn alone, improved until they stop changing."""
        left = [0.0] * (self.squares + 1)
        while True:
            before = left[:]
            for square in reversed(range(self.squares)):
                left[square] = self.mean_roll(left, square)
            if self.entry == "six":
                left[0] = before[0]
                left[0] = (self.mean_roll(left, 0) + (self.die - 1) * (1 + left[0])) / self.die
            if max(abs(old - new) for old, new in zip(before, left, strict=True)) < 1e-11:
                return left

    def choose(self, own, roll):
        """The pawn whose move saves the most turns; of equals, the one ahead."""
        best, best_worth = 0, None
        for pawn, square in enumerate(own):
            target = self.count(square, roll)
            if target is None or (square == 0 and self.entry == "six"):
                continue
            after = self.turns_spent(target, roll) + self.left_after(self.left, square, target)
            worth = (round(self.left[square] - after, 6), square)
            if best_worth is None or worth > best_worth:
                best, best_worth = pawn, worth
        return best

    def answering(self, dice):
        return lambda: dice.random() < self.success

    def take_turn(self, dice, answer, places, seat, must_miss, starts_again=False):
        """Moves the seat's pawns, and gives its tasks and stars. A pawn that `starts_again` earns a star at home."""
        if seat in must_miss:
            must_miss.remove(seat)
            return 0, 0
        own, tasks = places[seat], 0
        while True:
            roll = dice.randint(1, self.die)
            if self.entry == "six" and roll == self.die and 0 in own:
                pawn = own.index(0)
                roll = dice.randint(1, self.die)
            else:
                pawn = self.choose(own, roll) if self.pawns == 2 else 0
                if self.entry == "six" and own[pawn] == 0:
                    break
            target = self.count(own[pawn], roll)
            if target is None:
                break
            square, met = self.arrive(own[pawn], target, answer)
            tasks += met
            if starts_again and square == self.squares:
                own[pawn] = 0
                return tasks, 1
            own[pawn] = square
            if self.capture and 0 < square < self.squares:
                for other in places:
                    while other is not own and square in other:
                        other[other.index(square)] = 0
            action = self.actions.get(target) if self.actions else None
            if action == "miss a turn":
                must_miss.add(seat)
                break
            is_again = action == "roll again" or (self.extra_roll and roll == self.die)
            if not is_again or own == [self.squares] * self.pawns:
                break
        return tasks, 0

    def play(self, dice, round_cap=1_000_000):
        """One game. `dice` is a `random.Random`."""
        seats = self.teams or self.players
        home = [self.squares] * self.pawns
        places = [[0] * self.pawns for _ in range(seats)]
        rounds = turns = tasks = 0
        order, must_miss, answer = [], set(), self.answering(dice)
        while rounds < round_cap:
            rounds += 1
            for seat, own in enumerate(places):
                if own == home:
                    continue
                turns += 1
                tasks += self.take_turn(dice, answer, places, seat, must_miss)[0]
                if own == home:
                    order.append(seat)
                    if self.until == "first" or len(order) == seats:
                        return Result(rounds, turns, tasks, order)
        return Result(rounds, turns, tasks, order)

    def play_until_bell(self, dice, seconds, turn_seconds=10, task_seconds=20):
        """All seats' tasks and stars. A turn that begins before the bell is played out."""
        places = [[0] * self.pawns for _ in range(self.teams or self.players)]
        turns = tasks = stars = 0
        must_miss, answer = set(), self.answering(dice)
        while turns * turn_seconds + tasks * task_seconds < seconds:
            met, earned = self.take_turn(
                dice, answer, places, turns % len(places), must_miss, starts_again=True
            )
            turns, tasks, stars = turns + 1, tasks + met, stars + earned
        return tasks, stars

    def play_many(self, games, seed=1):
        dice = random.Random(seed)
        return [self.play(dice) for _ in range(games)]
