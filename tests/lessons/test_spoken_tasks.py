import pytest

from boardgen._common.wording import load_wording
from boardgen._screen.spoken_sums import spoken_sums
from boardgen._screen.spoken_tasks import spoken_task
from boardgen._tasks.task import Task

SUMS = ("3 · 4", "12 : 3 = ?", "7 − □ = 2", "3/4", "1 2/5", "1/2")
IN_WORDS = {
    "en": "3 times 4|12 divided by 3 equals what|7 minus what equals 2|3 quarters|1 and two fifths|one half",
    "pl": "3 razy 4|12 podzielić przez 3 równa się ile|7 minus ile równa się 2|3 czwarte|1 i dwie piąte|jedna druga",
    "fi": "3 kertaa 4|12 jaettuna luvulla 3 on kuinka paljon|7 miinus kuinka paljon on 2|3 neljäsosaa"
    "|1 ja kaksi viidesosaa|yksi kahdesosa",
    "de": "3 mal 4|12 geteilt durch 3 ist gleich wie viel|7 minus wie viel ist gleich 2|3 Viertel"
    "|1 und zwei Fünftel|ein Halb",
    "es": "3 por 4|12 entre 3 es igual a cuánto|7 menos cuánto es igual a 2|3 cuartos|1 y dos quintos|un medio",
    "sv": "3 gånger 4|12 delat med 3 är lika med vad|7 minus vad är lika med 2|3 fjärdedelar"
    "|1 och två femtedelar|en halv",
    "uk": "3 помножити на 4|12 поділити на 3 дорівнює скільки|7 мінус скільки дорівнює 2|3 четвертих"
    "|1 і дві п’ятих|одна друга",
}


@pytest.mark.parametrize("lang", IN_WORDS)
def test_sums_are_said_as_sums_in_each_language(lang):
    assert [spoken_sums(each, load_wording(lang)) for each in SUMS] == IN_WORDS[lang].split("|")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("25 / 5", "25 divided by 5"),
        ("3x4", "3 times 4"),
        ("3 x 4 =", "3 times 4 equals what"),
        ("9-2-1", "9 minus 2 minus 1"),
        ("12:3", "12 divided by 3"),
        ("24:12=", "24 divided by 12 equals what"),
        ("3:30 + 0:45", "3:30 plus 0:45"),
        ("What is 7 - 2?", "What is 7 minus 2?"),
        ("___ + 2 = 5", "what plus 2 equals 5"),
        ("The cat ___ here.", "The cat blank here."),
        ("3 □ 5", "3 blank 5"),
        ("<", "is less than"),
        ("-3 · 2", "minus 3 times 2"),
        ("(2 + 3) · 4", "open bracket 2 plus 3 close bracket times 4"),
        ("2x - 1 = 5", "2x minus 1 equals 5"),
        ("5² + 2^5", "5 squared plus 2 to the power of 5"),
        ("sqrt(16)", "the square root of 16"),
        ("1/2 = □/8", "one half equals what over 8"),
        ("7/100", "7 over 100"),
        ("(x + 1)/2", "open bracket x plus 1 close bracket over 2"),
    ],
)
def test_signs_are_read_by_what_stands_around_them(text, said):
    assert spoken_sums(text, load_wording()) == said


@pytest.mark.parametrize(
    "text",
    [
        *(
            "3:30",
            "It is 12:00.",
            "Jump 3-5 times",
            "We won 2:1",
            "Task 1: 5 apples",
            "1939–1945",
            "2024-05-01",
        ),
        *("3/4/2020", "km/h", "a well-known fox", "5 cm²", "Who is it?", "1\xa0000"),
    ],
)
def test_what_is_no_sum_is_left(text):
    assert spoken_sums(text, load_wording()) == text


@pytest.mark.parametrize(
    ("task", "spoken"),
    [
        (Task("Kto to?", "kot"), None),
        (Task("2 · 3", "6", lang="de-AT"), {"text": "2 mal 3"}),
        (Task("2 + 3", "5", lang="fr"), None),
        (Task(r"\(\frac{5}{6}\)", has_formulas=True), {"text": "5 szóstych"}),
        (Task("Ile?", "1", choices=("1", "1/3")), {"choices": ["1", "jedna trzecia"]}),
        (Task("no", "no, rhymes with toe", prompt="read_the_word"), {"text": "", "answer": "no"}),
        (Task("c__t", "oa, coat", prompt="missing_sound"), {"text": "", "answer": "coat"}),
        (Task("", "12p / £0.12", prompt="how_much_money"), {"answer": "12p"}),
    ],
)
def test_a_card_holds_only_what_is_said_differently(task, spoken):
    assert spoken_task(task, load_wording("pl")).get("spoken") == spoken
