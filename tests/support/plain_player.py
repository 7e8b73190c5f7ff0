"""A game played in Python, to compare with the one in the browser. It deals cards as the printed rules say."""

from collections import defaultdict

from boardgen._board.board_reader import read_board
from boardgen._rules.simulator.stepper import asked_squares, miss_turn, movable, opening, play


class PlainPlayer:
    def __init__(self, file, missed_come_back=False):
        """Missed tasks come back on a screen only."""
        draft = read_board(file)
        self.game = draft.game()
        self.position = opening(self.game)
        exercises = [task for task in draft.tasks if task.is_exercise]
        self._on_square = {task.square: task.text for task in exercises if task.square}
        self._asked = set()
        self._pile = [task.text for task in exercises if not task.square]
        self._missed_come_back = missed_come_back
        self._owed = defaultdict(list)
        self._last_card = {}

    def has_choice_of_pawn(self, roll):
        places = self.position.places[self.position.seat]
        return len({places[pawn] for pawn in movable(self.game, self.position, roll)}) > 1

    def miss_turn(self):
        self.position = miss_turn(self.game, self.position)[1]

    def move(self, roll, pawn, answers):
        """The texts of the cards that the move brings. `answers` tells for each if it is answered right."""
        seat = self.position.seat
        move, after = play(self.game, self.position, roll, pawn)
        if move.right is not None and not answers[0]:
            failed, after = play(self.game, self.position, roll, pawn, right=False)
            # Under `back` the pawn returns, but the card that it failed is used all the same.
            move = move if self.game.rules.wrong == "back" else failed
        self.position = after
        texts = []
        for square, is_right in zip(asked_squares(self.game, move), answers, strict=False):
            due = None if texts else self._due(seat)
            text = due or self._card(square)
            self._owed[seat] = [each for each in self._owed[seat] if each != text]
            if self._missed_come_back and not is_right:
                self._owed[seat].append(text)
            self._last_card[seat] = text, bool(due)
            texts.append(text)
        return texts

    def _due(self, seat):
        """The oldest missed task, but not straight after itself or after another that came back."""
        last, came_back = self._last_card.get(seat, (None, False))
        return None if came_back else next((each for each in self._owed[seat] if each != last), None)

    def _card(self, square):
        """A square's own task, then each spare once, then its own again. A gate borrows from a square ahead."""
        if self._pile and (square in self._asked or square not in self._on_square):
            if not self._on_square:
                self._pile.append(self._pile[0])
            return self._pile.pop(0)
        square = min((each for each in self._on_square if each >= square), default=max(self._on_square))
        self._asked.add(square)
        return self._on_square[square]
