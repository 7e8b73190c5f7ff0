"""The commonest words, to be read at a glance. The answer helps a checker who is still learning them too."""

from boardgen._tasks.decks.dealing import Dealing
from boardgen._tasks.decks.word_lists import deal_words, word_list
from boardgen._tasks.task import Task

USUAL = ""


def deal(dealing: Dealing) -> list[Task]:
    def task_of(entry: str) -> Task:
        syllables, _, rhyme = entry.partition("~")
        word = syllables.replace("-", "")
        hint = f"{word_list(dealing.name)[dealing.language]['rhyme']} {rhyme}" if rhyme else syllables
        return dealing.task(word, word if hint == word else f"{word}, {hint}", prompt="read_the_word")

    return deal_words(dealing, task_of)
