"""The languages that have only the pupils' and the teacher's pages."""

import io
import re
import tomllib
from collections import defaultdict

import openpyxl
import pytest

import boardgen
from boardgen._common.wording import load_wording
from boardgen._rules.effects import MISS_A_TURN, ROLL_AGAIN, Effect
from boardgen._tasks.readers.headers import fold, folded_words, vocabulary
from boardgen._tasks.readers.tables.effects import typed_effect
from tests.support.making import ROOT, as_file, make, saved_board
from tests.support.pdf_reading import Pdf
from tests.support.sweeps import sweep

LANGUAGES = ["de", "es", "sv", "uk"]
LEFT_IN_ENGLISH = {
    "spots",
    "work",
    "parts",
    "web",
    "plan",
    "yard_plan",
    "game_plan",
    "quote",
    "materials",
    "colours",
    "styles",
    "mat",
    "report",
    "paper_stencils",
    "stencil_names",
}
SYNONYMS = ("task_sheet.columns.", "task_sheet.kinds.", "task_sheet.effects.")
DECKS = sorted(path.stem for path in (ROOT / "templates/decks").glob("*.toml"))


def template(folder, name):
    return tomllib.loads((ROOT / "templates" / folder / f"{name}.toml").read_text(encoding="utf-8"))


def flat(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict) and not {"one", "other"} <= value.keys() and "many" not in value:
            yield from flat(value, f"{prefix}{key}.")
        elif prefix.partition(".")[0] not in LEFT_IN_ENGLISH:
            yield prefix + key, value


TEXTS = {lang: dict(flat(template("languages", lang))) for lang in ["en", "pl", "fi", *LANGUAGES]}


def slots(text):
    return set(re.findall(r"\{\w+\}", text))


def texts_of(value):
    if isinstance(value, str):
        return [value]
    return [
        text for each in (value.values() if isinstance(value, dict) else value) for text in texts_of(each)
    ]


def words_in(texts):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+\}|\b[0-9a-f]{6}\b", " ", " ".join(texts)).lower()))


def tasks_of(text):
    return saved_board(tasks=as_file(text, "sheet.csv"), squares=36)["tasks"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_text_is_there_with_the_same_slots_and_all_plural_forms(lang):
    assert TEXTS[lang].keys() == TEXTS["en"].keys()
    for key, english in TEXTS["en"].items():
        own = TEXTS[lang][key]
        if isinstance(english, dict):
            assert own.keys() == ({"one", "few", "many"} if lang == "uk" else {"one", "other"}), key
            assert all(slots(form) == slots(english["other"]) for form in own.values()), key
        elif isinstance(english, str):
            assert own and slots(own) == slots(english), key
        elif key.startswith((*SYNONYMS, "task_sheet.cues.", "task_sheet.languages.")):
            assert own, key
        else:
            assert list(map(slots, own)) == list(map(slots, english)), key


@pytest.mark.parametrize(
    ("count", "noun"), [(21, "клітинка"), (24, "клітинки"), (36, "клітинок"), (111, "клітинок")]
)
def test_ukrainian_counts_take_their_own_form(count, noun):
    assert load_wording("uk").counted("board.squares", count) == f"{count} {noun}"


@pytest.mark.parametrize("group", SYNONYMS)
def test_no_word_of_a_sheet_has_two_meanings(group):
    meanings = defaultdict(set)
    for texts in TEXTS.values():
        for key in filter(lambda key: key.startswith(group), texts):
            for word in texts[key]:
                meanings["".join(folded_words(word))].add(key)
    assert {word: keys for word, keys in meanings.items() if len(keys) > 1} == {}


def test_no_word_to_learn_is_taken_for_a_header():
    everyday = ["art", "sort", "no", "foto", "dibujo", "texto", "problema", "orden", "ord", "Wort", "слово"]
    pictured = [
        word
        for deck in DECKS
        for edition in template("decks", deck).values()
        for word in edition.get("pictures", {}).values()
    ]
    columns = vocabulary(load_wording()).columns
    assert len(pictured) > 500
    assert [word for word in everyday + pictured if fold(word) in columns] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_sheet_with_these_headers_reads_as_an_english_one(lang):
    def sheet(lang):
        def first(key):
            return TEXTS[lang][f"task_sheet.{key}"][0]

        header = ";".join(first(f"columns.{role}").upper() for role in ("answer", "kind", "square", "task"))
        return f"{header}\n4;{first('kinds.question')};7;2 + 2\n;{first('kinds.movement')};9;Hop\n"

    assert tasks_of(sheet(lang)) == tasks_of(sheet("en"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_effects_are_understood_as_printed_and_as_the_hint_gives_them(lang):
    words = load_wording(lang)
    phrases = vocabulary(words).effects
    for count in (1, 2, 5):
        assert typed_effect(words.counted("actions.forward", count), phrases) == Effect("move", count)
        assert typed_effect(words.counted("actions.back", count), phrases) == Effect("move", -count)
    assert typed_effect(words("actions.again"), phrases) == ROLL_AGAIN
    assert typed_effect(words("actions.miss"), phrases) == MISS_A_TURN
    hinted = re.split(", | (?:oder|o|eller|або) ", words("task_sheet.hints.effect").partition(": ")[2])
    expected = [Effect("move", 2), Effect("move", -3), ROLL_AGAIN, MISS_A_TURN]
    assert [typed_effect(text, phrases) for text in hinted] == expected


@pytest.mark.parametrize(
    "text",
    ["zurück auf Feld 3", "retrocede a la casilla 3", "gå tillbaka till ruta 3", "назад на клітинку 3"],
)
def test_going_back_to_a_square_is_not_read_as_so_many_steps(text):
    assert typed_effect(text, vocabulary(load_wording()).effects) is None


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_starter_sheet_is_in_the_language_and_reads_back(lang):
    starter = boardgen.template("tasks", lang=lang)
    sheet = openpyxl.load_workbook(io.BytesIO(starter.data)).active
    assert sheet.title == TEXTS[lang]["task_sheet.name"]
    assert sheet["A1"].value.lower() == TEXTS[lang]["task_sheet.columns.task"][0].lower()
    read = saved_board(tasks=boardgen.File(starter.name, starter.data), squares=36)["tasks"]
    assert {task["text"] for task in read} == set(TEXTS[lang]["task_sheet.examples.task"])


@pytest.mark.parametrize("deck", DECKS)
def test_every_deck_is_whole_in_every_language(deck):
    editions = template("decks", deck)
    english = editions["en"]
    for own in map(editions.__getitem__, LANGUAGES):
        assert own.keys() == english.keys()
        assert len(set(own.get("tasks", []))) == len(english.get("tasks", []))
        assert own.get("pictures", {}).keys() == english.get("pictures", {}).keys()


@pytest.mark.parametrize(
    ("lang", "times", "divided"), [("de", "·", ":"), ("es", "×", ":"), ("sv", "·", "/"), ("uk", "·", ":")]
)
def test_sums_have_the_signs_of_the_country(lang, times, divided):
    tasks = saved_board(tasks="times:7+divide:7", squares=36, lang=lang)["tasks"]
    assert {re.sub(r"[\d\s]", "", task["text"]) for task in tasks} == {times, divided}


@sweep("lang", LANGUAGES, quick=[0])
@pytest.mark.parametrize(
    "options",
    [
        {"tasks": "indoors+times:3", "pack": True, "rules": "finnish", "wrong": "gate", "duplex": True},
        {"tasks": "yard", "task_squares": "all", "picture_rules": True, "size": "A3", "tile": "A4"},
        {"make_your_own": True},
        {"tasks": "times:3", "groups": 2, "one_file": True, "pack": True},
    ],
    ids=["pack", "poster", "kit", "teacher"],
)
def test_no_english_is_left_in_print(lang, options):
    files = make("pdf", lang=lang, squares=36, **options).files
    # pypdf joins the texts of neighbouring squares that share a baseline; pdfium parts them.
    pages = (page for file in files if file.name.endswith(".pdf") for page in Pdf(file.data).document)
    text = "\n".join(page.get_textpage().get_text_range() for page in pages)
    own = words_in([*texts_of(TEXTS[lang]), *texts_of([template("decks", deck)[lang] for deck in DECKS])])
    assert len(words_in([text])) > 50
    assert words_in([text]) - own == set()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_sentence_is_copied_from_english(lang):
    def sentences(lang):
        texts = texts_of([TEXTS[lang], *(template("decks", deck)[lang] for deck in DECKS)])
        return {text for text in texts if " " in text and len(words_in([text])) > 1}

    assert sentences(lang) & sentences("en") == set()
