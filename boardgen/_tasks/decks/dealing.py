"""What a generated deck is given, and the helpers that such decks share."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from random import Random

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._drawing.pictures.picture_specs import Spec
from boardgen._tasks.task import Task

DECK_SIZE = 30
#: A deck deals this many more tasks than there are squares for, to make a pile of cards.
PILE = 16

#: A drawing with its answer.
PictureCard = tuple[Spec, str]


@dataclass(frozen=True)
class Dealing:
    """One deck's part of `--tasks`, such as `times:2,5`."""

    name: str
    #: What follows the colon.
    argument: str
    wording: Wording
    random: Random
    seed: int
    #: About this many tasks get a square, so the most useful come first.
    count: int
    #: The texts that earlier decks on the same board have dealt.
    dealt: frozenset[str]

    @property
    def place(self) -> Message:
        return Message("dealing.deck", deck=self.name)

    @property
    def size(self) -> int:
        """How many tasks to deal, if there are that many."""
        return max(DECK_SIZE, self.count + PILE)

    def task(self, text: str, answer: str, picture: bytes | None = None) -> Task:
        return Task(text, answer, picture=picture, text_place=self.place, answer_place=self.place)

    def picture_tasks(self, cards: Iterable[PictureCard]) -> list[Task]:
        return [self.task("", answer, str(spec).encode()) for spec, answer in islice(cards, self.size)]

    def number(self, most: int) -> int:
        """The argument as one number from 2 to `most`."""
        if self.argument not in map(str, range(2, most + 1)):
            fault = Message("dealing.bad_number", deck=self.name, given=shorten(self.argument), most=most)
            raise bad_option("tasks", fault)
        return int(self.argument)
