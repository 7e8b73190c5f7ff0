"""Many games played side by side, one array operation for all of them.

Each game runs in a lane, a column of the arrays. When it ends the next one takes its lane, so the
arrays stay full. Every game that starts is played out, so long ones are not under-counted.
"""

from collections.abc import Callable

import numpy as np

from boardgen._rules.game import Game
from boardgen._rules.simulator.dice import Dice, throw_table
from boardgen._rules.simulator.tally import Tally

#: Enough to hide Python's cost per operation, and few enough to stay in the processor's cache.
_LANES = 65_536
_BIRTH, _TASKS, _TURNS, _WON = range(4)


class Batch:
    def __init__(self, game: Game, games: int, seed: tuple[int, int], round_cap: int) -> None:
        self._game, self._cap, self._table = game, round_cap, throw_table(game)
        lanes = min(games, _LANES)
        self._dice = Dice(self._table, seed, block=min(8 * lanes + 1024, 2 * _LANES))
        self._waiting = games - lanes
        self._round = self._oldest = self._unfinished = 0
        #: By pawn and lane; a seat's pawns are neighbours.
        self._places = np.zeros((game.seats * game.rules.pawns, lanes), self._table.ends.dtype)
        #: By lane: the round before its game began, and the sums that the rules need kept.
        kept = _WON if game.rules.until == "all" else _BIRTH if self._table.tasks is None else _TASKS
        self._sums = np.zeros((kept + 1, lanes), np.int32)
        #: By seat and lane: whether the next turn is missed. It has no rows where none can be.
        self._resting = np.zeros((0 if self._table.misses is None else game.seats, lanes), bool)
        self._wins = np.zeros(game.seats, np.int64)
        self._ended: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []

    def _roll(self, places: np.ndarray, own: slice) -> np.ndarray:
        """Play one roll for these pawns in every lane of `places`, and give its index in the table."""
        table, lanes = self._table, places.shape[1]
        pawns, thrown = places[own], self._dice.throw(lanes)
        index = thrown + pawns[0]
        if table.ranks is not None:
            other = thrown + pawns[1]
            # Sums and masks stand in for np.where, which is slow when its choices are random.
            second = (table.ranks.take(other, mode="wrap") > table.ranks.take(index, mode="wrap")).view(
                np.uint8
            )
            swap = (pawns[0] ^ pawns[1]) * second
            pawns ^= swap
            index = thrown + pawns[0]
        if table.success < 1:
            index += self._dice.answer(lanes)
        index = index.astype(np.intp)
        moved = table.ends.take(index, out=pawns[0], mode="wrap")
        if self._game.rules.capture:
            safe = places != moved
            safe |= moved == self._game.squares
            safe[own] = True
            places *= safe.view(np.uint8)
        return index

    def _roll_in(self, lanes: np.ndarray, own: slice) -> np.ndarray:
        places = self._places.take(lanes, axis=1)
        index = self._roll(places, own)
        for row in range(len(places))[slice(None) if self._game.rules.capture else own]:
            self._places[row][lanes] = places[row]
        return index

    def _turn(self, seat: int) -> np.ndarray | None:
        """Play one seat's turn in every lane, and give the tasks met."""
        table = self._table
        own = slice(seat, seat + 1) if table.ranks is None else slice(2 * seat, 2 * seat + 2)
        if table.misses is None:
            index = self._roll(self._places, own)
            met = None if table.tasks is None else table.tasks.take(index, mode="wrap").astype(np.int32)
            if table.again is None:
                return met
            rolling = table.again.take(index, mode="wrap").nonzero()[0]
        else:
            met = None if table.tasks is None else np.zeros(self._places.shape[1], np.int32)
            rolling = (~self._resting[seat]).nonzero()[0]
            self._resting[seat] = False
        while len(rolling):
            index = self._roll_in(rolling, own)
            if met is not None and table.tasks is not None:
                met[rolling] += table.tasks.take(index, mode="wrap")
            if table.misses is not None:
                self._resting[seat][rolling] = table.misses.take(index, mode="wrap")
            if table.again is None:
                break
            rolling = rolling.compress(table.again.take(index, mode="wrap"))
        return met

    def _home(self) -> np.ndarray:
        home = self._places == self._game.squares
        return home if self._game.rules.pawns == 1 else home[0::2] & home[1::2]

    def _count_winners(self, home: np.ndarray) -> np.ndarray:
        """By seat and game: whether an earlier seat came home in this round."""
        beaten = np.zeros_like(home)
        for seat in range(1, len(home)):
            np.logical_or(beaten[seat - 1], home[seat - 1], out=beaten[seat])
        self._wins += [np.count_nonzero(row) for row in home > beaten]
        return beaten

    def _capped(self, over: np.ndarray) -> np.ndarray:
        """The lanes whose games are over or have reached the cap."""
        if self._round - self._oldest >= self._cap:
            late = self._sums[_BIRTH] <= self._round - self._cap
            self._unfinished += int(np.count_nonzero(late > over))
            over |= late
            self._oldest = int(self._sums[_BIRTH].min())
        return over.nonzero()[0]

    def _play_round(self) -> np.ndarray:
        """Record the games that end in this round, and give their lanes.

        All seats play before anyone looks for a winner. Pawns at home are safe, so the turns after
        the winner's change nothing, and they are taken off the count.
        """
        seats, sums, to_the_last = self._game.seats, self._sums, self._game.rules.until == "all"
        self._round += 1
        if to_the_last:
            sums[_TURNS] += (~self._home()).sum(0, np.uint8)
        met = [tasks for seat in range(seats) if (tasks := self._turn(seat)) is not None]
        for tasks in met:
            sums[_TASKS] += tasks
        home = self._home()
        ended = self._capped(np.asarray(home.all(0) if to_the_last else home.any(0)))
        rounds = self._round - sums[_BIRTH].take(ended)
        tasks = sums[_TASKS].take(ended) if met else np.zeros_like(rounds)
        if to_the_last:
            won = (home.any(0) > sums[_WON]).nonzero()[0]
            sums[_WON][won] = 1
            self._count_winners(home.take(won, axis=1))
            turns = sums[_TURNS].take(ended)
        else:
            beaten = self._count_winners(home.take(ended, axis=1))
            turns = rounds * seats - beaten.sum(0, np.uint8)
            for seat in range(1, len(met)):
                tasks -= met[seat].take(ended) * beaten[seat]
        self._ended.append((rounds, turns, tasks))
        return ended

    def _clear(self, ended: np.ndarray) -> None:
        """Start waiting games in these lanes, and close those that are left over."""
        fresh, spare = ended[: self._waiting], ended[self._waiting :]
        if len(fresh):
            self._waiting -= len(fresh)
            for row in (*self._places, *self._resting, *self._sums[_TASKS:]):
                row[fresh] = 0
            self._sums[_BIRTH][fresh] = self._round
        if len(spare):
            in_use = np.ones(self._places.shape[1], bool)
            in_use[spare] = False
            lanes = in_use.nonzero()[0]
            self._places = self._places.take(lanes, axis=1, mode="wrap")
            self._resting = self._resting.take(lanes, axis=1, mode="wrap")
            self._sums = self._sums.take(lanes, axis=1, mode="wrap")

    def play(self, step_minutes: float, carry_on: Callable[[int], bool]) -> Tally:
        """`carry_on` hears how many games each round has ended, and may call the rest off."""
        while self._places.size:
            ended = self._play_round()
            self._clear(ended)
            if not carry_on(len(ended)):
                return Tally()
        rounds, turns, tasks = map(np.concatenate, zip(*self._ended, strict=True))
        steps = np.rint(self._game.minutes(turns, tasks) / step_minutes).astype(np.intp)
        return Tally(
            int(turns.sum(dtype=np.int64)),
            int(tasks.sum(dtype=np.int64)),
            self._unfinished,
            self._wins,
            np.bincount(rounds),
            np.bincount(steps),
        )
