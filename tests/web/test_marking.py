"""What the player makes of a typed answer: Python says what is right, and the player's script compares."""

import re

import pytest

from boardgen._common.wording import load_wording
from boardgen._screen.game_file import PLAYER
from boardgen._screen.marking import markings
from boardgen._tasks.decks.ready_decks import deal, deck_names
from boardgen._tasks.decks.word_lists import word_list
from boardgen._tasks.task import Task

LANGUAGES = ("en", "pl", "fi", "de", "es", "sv", "uk")
#: Question, answer, and what is right, wrong, nearly right and not yet an answer. "|" parts the tries.
CASES = {
    "en": [
        ("7 × 8", "56", "56|056| 56 |56.0", "65|5.6|-56", "", "|-|5.|3/|1/0|5 6|1..2"),
        ("25 × 50", "1,250", "1250|1,250|1 250", "1.250|125"),
        ("9 ÷ 8", "1.125", "1.125|1,125", "1125|9/8"),
        ("3 − 8", "−5", "-5|−5", "5"),
        ("0.1 + 0.2", "0.3", "0.3|.3|0.30|3/10", "0.30000000000000004|3"),
        ("12 ÷ 4", "3", "3", "12/4"),
        ("1/2 + 1/4", "3/4", "3/4|6/8|0.75", "2/6|4/3"),
        ("3/4 + 3/4", "1½", "1 1/2|3/2|6/4|1.5", "11/2"),
        ("Simplify 8/12", "2/3", "2/3", "8/12|4/6"),
        (r"Simplify \(\frac{6}{4}\)", r"\(1\frac{1}{2}\)", "1 1/2", "6/4|1 2/4|1.5"),
        ("Write 7/4 as a mixed number", "1 3/4", "1 3/4", "7/4|1.75|0 7/4"),
        ("Write the mixed number 1 3/4 as an improper fraction", "7/4", "7/4", "1 3/4"),
        ("Write 3/4 as a decimal", "0.75", "0.75", "3/4|75/100"),
        ("Write 1/4 as a percent", "0.25 = 25%", "25", "0.25|1/4"),
        ("0.5 = ?", "1/2", "1/2|5/10", "0.5|0.50"),
        ("1/2 = ?/8", "4/8", "4/8", "2/4|1/2"),
        ("Which is larger, 3/4 or 2/3?", "3/4", "3/4", "2/3"),
        ("Tom ate 2/4 of a cake. How much is left?", "1/2", "1/2|2/4", "1/4"),
        ("7 ÷ 2", "3.5", "3.5", "7/2"),
        ("2x = 8", "x = 4", "4", "8"),
        ("The area of a 3 cm square", "9 cm²", "9", "92"),
        ("Tom has 5 apples and eats 2.", "3 apples", "3", "5"),
        ("£5 − £1.50", "£3.50", "3.5|3.50", "350"),
        ("Half past three", "3:30", "3:30|15:30|3.30|330|03:30", "3:03|2:90|3", "", "3:|3:3"),
        ("Quarter past three?", "3.15", "3:15|3.15", "3:30"),
        ("Our star", "The Sun.", "sun|the sun", "the moon"),
        ("Write 3:30 pm in 24-hour time", "15:30", "15:30", "3:30"),
        ("The capital of France", "Paris.", "paris| PARIS |Pa ris|Paris!", "Pari|London", "", " |?|7"),
        ("Mama", "mum / mother", "Mum|mother|a mother", "dad"),
        ("The longest river", "the Nile", "Nile|the nile", "the"),
        ("Shorten do not", "don’t", "don't|don`t", "do not", "dont"),
        ("Lody", "ice-cream", "ice cream|icecream", "ice"),
    ],
    "pl": [
        ("1,5 + 1", "2,5", "2,5|2.5|2,50", "25"),
        ("5 : 4", "1,250", "1,25", "1250"),
        ("120 · 100", "12\xa0000", "12000|12 000", "12"),
        ("Skróć ułamek 6/8", "3/4", "3/4", "6/8|0,75"),
        ("Zamień 9/4 na liczbę mieszaną", "2 1/4", "2 1/4", "9/4"),
        ("turtle", "żółw", "ŻÓŁW|z\u0307o\u0301łw", "żułw", "zolw|żólw"),
        ("Uzupełnij: ż_łw", "ó", "ó|żółw", "u|żułw"),
    ],
    "fi": [
        ("Supista 4/10", "2/5", "2/5", "4/10"),
        ("Kirjoita 1/5 desimaalilukuna", "0,2", "0,2", "1/5|2/10"),
        ("Kello on puoli neljä", "3.30", "3.30|15.30|3:30", "4.30"),
        ("mother", "äiti", "Äiti", "isä", "aiti"),
    ],
    "de": [
        ("50 · 25", "1.250", "1250|1.250", "125"),
        ("Kürze 10/15", "2/3", "2/3", "4/6"),
        ("street", "Straße", "straße|STRASSE|die Straße", "Weg", "strasse"),
        ("door", "die Tür", "Tür|die tür", "der Tür", "Tuer|die Tur"),
    ],
    "es": [
        ("Simplifica 9/12", "3/4", "3/4", "9/12"),
        ("Escribe 5/2 como número mixto", "2 1/2", "2 1/2", "5/2|2,5"),
        ("child", "niño", "el niño", "niña", "nino"),
        ("Pon la tilde a cancion", "canción", "canción", "cancion"),
    ],
    "sv": [
        ("Förkorta 6/9", "2/3", "2/3", "6/9"),
        ("Skriv 7/2 i blandad form", "3 1/2", "3 1/2", "7/2"),
        ("Skriv 0,4 i procent", "40 %", "40", "0,4"),
        ("boat", "båt", "BÅT|en båt", "bil", "bat"),
    ],
    "uk": [
        ("Скороти дріб 4/8", "1/2", "1/2", "2/4"),
        ("Чому дорівнює 0,5 + 0,25?", "0,75", "0,75", "75"),
        ("hedgehog", "їжак", "Їжак", "вовк", "іжак"),
        ("tea", "чай", "чай|чаи\u0306", "час", "чаи"),
        ("ball", "м’яч", "м'яч|мʼяч", "меч", "мяч"),
    ],
}
VERDICTS = """(tries) => tries.map(([mark, typed, unit]) => {
    const { right, nearly, doubt, waits } = markTyped(mark, typed, unit);
    return waits ? "waits" : doubt ? "doubt" : nearly ? "nearly" : right ? "right" : "wrong";
})"""


@pytest.fixture(scope="module")
def verdicts(browser):
    page = browser.new_page()
    page.add_script_tag(content=(PLAYER / "marking.js").read_text(encoding="utf-8").replace("export ", ""))
    yield lambda tries: page.evaluate(VERDICTS, tries)
    page.close()


def mark_of(text, answer, language="en", **more):
    task = Task(text, answer, has_formulas=True, **more)
    return markings([task], load_wording(language)).get(task)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_teachers_own_tasks_are_marked(verdicts, language):
    tries, wanted = [], []
    for text, answer, *columns in CASES[language]:
        mark = mark_of(text, answer, language)
        assert mark, text
        for verdict, column in zip(("right", "wrong", "nearly", "waits"), columns, strict=False):
            for typed in column.split("|") if column else ():
                tries.append((mark, typed))
                wanted.append((text, typed, verdict))
    assert [(*each, got) for each, got in zip(wanted, verdicts(tries), strict=True) if got != each[2]] == []


@pytest.mark.parametrize(
    ("text", "answer", "language"),
    [
        ("Name a fruit", "apple", "en"),
        ("A mammal", "e.g. dog", "en"),
        ("What is a tadpole?", "a baby frog", "en"),
        ("Why do leaves fall?", "winter", "en"),
        ("x + x", "2x", "en"),
        ("a · b", r"\(ab\)", "en"),
        ("The factors of 4", "1, 2, 4", "en"),
        ("3 squared", "3²", "en"),
        ("Correct it: london", "London", "en"),
        ("How are things?", None, "en"),
        ("Wymień ssaka", "pies", "pl"),
        ("Ssak", "dowolna odpowiedź", "pl"),
        ("Mainitse jokin puu", "koivu", "fi"),
        ("Nenne eine gerade Zahl", "4", "de"),
        ("Di un color", "rojo", "es"),
        ("Nämn ett djur", "katt", "sv"),
        ("Назви тварину", "кіт", "uk"),
    ],
)
def test_what_cannot_be_marked_safely_is_left_to_a_person(text, answer, language):
    assert mark_of(text, answer, language) is None


def test_a_part_of_a_longer_answer_is_in_doubt(verdicts):
    tries = [
        (mark_of("?", "William Shakespeare"), "shakespeare"),
        (mark_of("?", "Henry VIII"), "Henry 8"),
        (mark_of("?", "Paris"), "in Paris"),
        (mark_of("?", "w Krakowie", "pl"), "Kraków"),
        (mark_of("?", "William Shakespeare"), "Charles Dickens"),
    ]
    assert verdicts(tries) == ["doubt"] * 4 + ["wrong"]


def test_a_key_does_not_give_the_answer_away():
    tasks = [Task("3 − 8", "−5"), Task("8 − 3", "5"), Task("7 : 2", "3,5")]
    assert [mark["keys"] for mark in markings(tasks, load_wording("pl")).values()] == [["-", ","]] * 3
    assert mark_of("1/2 + 1/2", "1")["keys"] == ["/", " "]
    assert "keys" not in mark_of("2 + 2", "4")


def test_true_or_false_is_picked():
    assert mark_of("Ryby latają.", "fałsz", "pl") == {
        "kind": "picks",
        "picks": ("Prawda", "Fałsz"),
        "pick": 1,
    }


def as_typed(mark, printed):
    """The keys, and the unit's button, for an answer as it is printed."""
    if mark["kind"] != "number":
        return mark, printed
    before, digits, after = re.fullmatch(r"(\D*)(.*\d)(\D*)", printed).groups()
    return mark, digits, [(unit["before"], unit["after"]) for unit in mark["units"]].index((before, after))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_decks_printed_answers_are_right_and_near_misses_wrong(verdicts, language):
    words, tries, wanted = load_wording(language), [], []
    for deck in [*deck_names(), "add:100000", "clock:1", "money:gbp", "money:pln", "animals:words"]:
        if deck in ("phonics", "sight-words") and language not in word_list(deck):
            continue
        tasks = deal(deck, words, seed=1).tasks
        marks = markings(tasks, words)
        for task in tasks:
            is_spoken = task.kind == "movement" or task.prompt == "read_the_word"
            assert (task not in marks) == is_spoken, (deck, task)
            if is_spoken:
                continue
            mark = marks[task]
            assert len(set(mark["picks"])) == 4, (deck, task)
            printed = re.split(" / | = ", task.answer.partition(", ")[0])
            others = [each for at, each in enumerate(mark["picks"]) if at != mark["pick"]]
            slips = [printed[0] + "x"] if mark["kind"] == "word" else []
            for verdict, texts in (
                ("right", [*printed, mark["picks"][mark["pick"]]]),
                ("wrong", others + slips),
            ):
                tries += [as_typed(mark, each) for each in texts]
                wanted += [(deck, task.answer, each, verdict) for each in texts]
    assert len(tries) > 2000
    assert [(*each, got) for each, got in zip(wanted, verdicts(tries), strict=True) if got != each[3]] == []
