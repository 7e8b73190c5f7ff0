"""Pictures of things to count."""

from random import Random

from boardgen._drawing.pictures.picture_specs import MOST_COUNTED, Counted
from boardgen._tasks.decks.dealing import Dealing, PictureCard
from boardgen._tasks.task import Task

USUAL = "10"
#: Each is plainly one thing, even as small line art.
_THINGS = "🍎⭐🐟🎈🍐🍓🍄❤🐞🌳🍋🐸🦆🔔🍦🦋"


def _counts(most: int, random: Random) -> list[PictureCard]:
    """Each number comes once before any comes again, with something else to count."""
    things = random.sample(_THINGS, len(_THINGS))
    return [
        (Counted(number, things[(number + 5 * turn) % len(things)]), str(number))
        for turn in range(len(things))
        for number in random.sample(range(1, most + 1), most)
    ]


def deal(dealing: Dealing) -> list[Task]:
    cards = _counts(dealing.number(MOST_COUNTED), dealing.random)
    return dealing.picture_tasks(dealing.at_level(cards, lambda card: int(card[1])))
