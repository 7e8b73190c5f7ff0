"""The pictures of the bundled decks, by their words in each language."""

from functools import cache

from boardgen._common.settings_files import read_settings
from boardgen._common.templates import read_template, template_names
from boardgen._tasks.decks.word_lists import GappedWord, word_list

#: Parts the words of an answer where each is right.
OR_ELSE = " / "


def folded(word: str) -> str:
    return " ".join(word.replace("’", "'").casefold().split())


@cache
def pictures_by_word() -> dict[str, dict[str, str]]:
    """By language. Of two meanings an emoji's wins, as `orange` is the fruit, and then a picture's first word."""
    entries = [
        (not picture[0].isalpha(), -rank, code, folded(word), picture)
        for deck in template_names("decks")
        for code, edition in read_settings(read_template("decks", deck, "tasks")).items()
        for picture, answer in edition.get("pictures", {}).items()
        for rank, word in enumerate(answer.split(OR_ELSE))
    ]
    found: dict[str, dict[str, str]] = {}
    for *_, code, word, picture in sorted(entries, key=lambda entry: entry[:2], reverse=True):
        found.setdefault(code, {}).setdefault(word, picture)
    for code, phonics in word_list("phonics").items():
        for gapped in map(GappedWord.parse, " ".join(phonics["levels"]).split()):
            found[code].setdefault(gapped.word, gapped.picture)
    return found
