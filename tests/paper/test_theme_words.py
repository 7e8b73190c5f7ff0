"""The title, the rules and the report call the jumps what the theme draws them as."""

import re
from itertools import product
from typing import get_args

import pytest

import boardgen
from boardgen._common.templates import template_names
from boardgen._common.wording import load_wording
from boardgen._themes.theme import DownKind, UpKind
from boardgen._themes.theme_words import themed_words
from tests.support.making import ROOT, as_file, make
from tests.support.pdf_reading import Pdf, squeezed

SNAKES = {
    "en": "snake",
    "pl": "wąż|węż",
    "fi": r"\bkäärme",
    "de": "schlange",
    "es": "serpiente",
    "sv": r"\borm",
}
LADDERS = {
    "en": "ladder",
    "pl": "drabin",
    "fi": "tikapu",
    "de": "leiter",
    "es": "escalera",
    "sv": r"\bsteg(e\b|en|ar)",
}
SNAKES["uk"], LADDERS["uk"] = r"\bзмі[яїйю]", "драбин"
SEA = as_file('up = "chain"\ndown = "eel"', "sea.toml")


def printed(result):
    return squeezed(" ".join(Pdf(file.data).text() for file in result.files if file.name.endswith(".pdf")))


def pupils_texts(words):
    parts = (words.raw(part) for part in ("board", "rules", "picture_rules", "own_game", "pack", "teacher"))
    return str([*(text for part in parts for text in part.values()), words("report.jumps")]).lower()


@pytest.mark.parametrize("lang", template_names("languages"))
def test_each_pair_of_kinds_is_named_and_no_other(lang):
    usual = load_wording(lang)
    for up, down in product(get_args(UpKind), get_args(DownKind)):
        words, warnings = themed_words(usual, up, down)
        texts = pupils_texts(words)
        assert bool(re.search(SNAKES[lang], texts)) == (down == "snake"), (up, down)
        assert bool(re.search(LADDERS[lang], texts)) == (up == "ladder"), (up, down)
        assert (warnings, re.findall("{up}|{down}", texts)) == ([], [])
        assert usual(f"jumps.{down}.title") in words("board.title")
    assert themed_words(usual, "ladder", "snake")[0].table == usual.table


def test_a_pack_a_report_and_an_own_game_use_the_themes_words():
    options = {"squares": 36, "theme": SEA}
    pack = printed(make("pdf", **options, pack=True, rules="finnish", wrong="gate", blank=True))
    report = printed(make("check", **options, report=True).report)
    own = printed(make("pdf", **options, make_your_own=True))
    for text, words in ((pack, "Stop on an anchor"), (report, "Anchor chain"), (own, "An eel’s head")):
        assert squeezed(words) in text and squeezed("Eels and Anchor Chains") in text
        assert not re.search("(?i)snake|ladder", text)


def test_slides_rename_the_game_in_any_language():
    assert squeezed("Zjeżdżalnie i drabiny") in printed(make("pdf", squares=20, slides=True, lang="pl"))


def test_the_yard_keeps_snakes_and_ladders():
    board = make("pdf", squares=16, theme=SEA, slides=True).board
    plan = make("yard", board=board, reuse=True).files[0]
    assert squeezed("Snakes and Ladders") in squeezed(Pdf(plan.data).text())


def test_a_users_own_sentences_stay_with_a_warning():
    french = '[language]\ncode = "fr"\n[board]\ntitle = "Serpents"\n[rules]\nsnake = "Glisse."\n'
    result = make("pdf", squares=20, theme=SEA, lang=as_file(french, "fr.toml"))
    assert all(squeezed(words) in printed(result) for words in ("Serpents", "Glisse.", "Stop on an anchor"))
    assert ["board.title, rules.snake" in each and "[jumps.eel]" in each for each in result.warnings] == [
        True
    ]
    french += '[jumps]\ntitle = "Anguilles"\n[jumps.eel]\nrule = "Plonge."\n'
    result = make("pdf", squares=20, theme=SEA, lang=as_file(french, "fr.toml"))
    assert ("Plonge." in printed(result), "Serpents" in printed(result), result.warnings) == (True, False, ())


def test_an_older_copy_of_a_bundled_language_gets_that_languages_words():
    text = (ROOT / "templates/languages/pl.toml").read_text(encoding="utf-8")
    older = re.sub(r"(?s)\[jumps\].*?(?=\[task_sheet\])", "", text)
    words, warnings = themed_words(load_wording(as_file(older, "pl.toml")), "rocket", "comet")
    assert (older != text, words("board.title"), warnings) == (True, "Komety i rakiety", [])


def test_every_theme_is_described_in_the_language_asked_for():
    english, polish = (boardgen.catalogue(lang)["themes"] for lang in ("en", "pl"))
    assert [offer["name"] for offer in polish] == template_names("themes")
    assert [offer for offer in polish if offer in english] == []
