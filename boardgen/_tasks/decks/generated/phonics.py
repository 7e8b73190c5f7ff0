"""A picture, and its word with a sound or a syllable left out."""

from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.decks.word_lists import GappedWord, deal_words
from boardgen._tasks.task import Task

USUAL = ""


def deal(dealing: Dealing) -> list[Task]:
    def task_of(entry: str) -> Task:
        gapped = GappedWord.parse(entry)
        shown, answer = f"{gapped.before}__{gapped.after}", f"{gapped.gap}, {gapped.word}"
        return dealing.task(shown, answer, gapped.picture.encode(), "missing_sound")

    return deal_words(dealing, task_of)
