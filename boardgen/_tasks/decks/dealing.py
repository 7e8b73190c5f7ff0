"""What a generated deck is given, and the helpers that such decks share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from random import Random
from typing import TypeVar

from boardgen._common.errors import bad_option, shorten
from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._drawing.pictures.coins import Coins
from boardgen._drawing.pictures.picture_specs import ClockFace, Counted, Painted, Relative, ShadedShape, Spec
from boardgen._tasks.task import Task

DECK_SIZE = 30
#: A deck deals this many more tasks than there are squares for. More cards would never be drawn.
PILE = 16
LEVELS = 3
#: A level has this many different tasks, if that leaves the easiest and the hardest apart.
_LEVEL_SIZE = 36
_PROMPTS = {
    ClockFace: "what_time",
    Coins: "how_much_money",
    Counted: "how_many",
    Painted: "what_colour",
    Relative: "who_is_it",
    ShadedShape: "what_fraction",
}

Card = TypeVar("Card")

#: A drawing with its answer.
PictureCard = tuple[Spec, str]


def picture_prompt(spec: Spec | None) -> str:
    if isinstance(spec, ShadedShape) and spec.shaded > spec.parts:
        return "how_many_wholes"
    return _PROMPTS.get(type(spec), "what_is_it")


@dataclass(frozen=True)
class Dealing:
    """One deck's part of `--tasks`, such as `times:2,5`."""

    name: str
    #: What follows the colon.
    argument: str
    #: The language of the tasks, which need not be that of the rules.
    wording: Wording
    random: Random
    seed: int
    #: About this many tasks get a square, so the most useful come first.
    count: int
    #: The texts that earlier decks on the same board have dealt.
    dealt: frozenset[str]
    #: From 1, the easiest, to `LEVELS`. None deals from them all.
    level: int | None = None

    @property
    def language(self) -> str:
        return self.wording("language.code")

    @property
    def place(self) -> Message:
        return Message("dealing.deck", deck=self.name)

    @property
    def size(self) -> int:
        """How many tasks to deal, if there are that many."""
        return max(DECK_SIZE, self.count + PILE)

    def shuffled(self, cards: Sequence[Card]) -> list[Card]:
        return self.random.sample(cards, len(cards))

    def at_level(self, cards: Sequence[Card], difficulty: Callable[[Card], float]) -> list[Card]:
        """The easiest, middle or hardest third or so, in the order given. Equally hard cards stay together."""
        if not self.level:
            return list(cards)
        scores = sorted(map(difficulty, cards))
        size = max(-(-len(cards) // LEVELS), min(len(cards) // 2, max(self.count, _LEVEL_SIZE)))
        start = (len(cards) - size) * (self.level - 1) // (LEVELS - 1)
        return [card for card in cards if scores[start] <= difficulty(card) <= scores[start + size - 1]]

    def from_levels(self, levels: Sequence[Sequence[Card]]) -> list[Card]:
        """One level's cards shuffled, or with no level, each level's in turn."""
        chosen = [levels[self.level - 1]] if self.level else levels
        return [
            card for turn in zip_longest(*map(self.shuffled, chosen)) for card in turn if card is not None
        ]

    def task(self, text: str, answer: str, picture: bytes | None = None, prompt: str | None = None) -> Task:
        return Task(
            text,
            answer,
            level=str(self.level) if self.level else None,
            picture=picture,
            prompt=prompt,
            lang=self.language,
            text_place=self.place,
            answer_place=self.place,
        )

    def picture_tasks(self, cards: Iterable[PictureCard]) -> list[Task]:
        return [
            self.task("", answer, str(spec).encode(), picture_prompt(spec))
            for spec, answer in islice(cards, self.size)
        ]

    def number(self, most: int) -> int:
        """The argument as one number from 2 to `most`."""
        if self.argument not in map(str, range(2, most + 1)):
            fault = Message("dealing.bad_number", deck=self.name, given=shorten(self.argument), most=most)
            raise bad_option("tasks", fault)
        return int(self.argument)
