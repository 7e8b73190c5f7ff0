"""Every deck's answers, levels, languages and pictures."""

import re
from fractions import Fraction
from statistics import mean

import pytest

import boardgen
from boardgen._common.wording import load_wording
from boardgen._documents.task_pictures import screen_picture
from boardgen._drawing.pictures.picture_specs import parse_spec
from boardgen._tasks.decks.ready_decks import deck_names
from boardgen._tasks.loading import load_tasks
from tests.support.making import as_file

LANGUAGES = ("en", "pl", "fi", "de", "es", "sv", "uk")
READING = ("phonics", "sight-words")
SUMS = ("add:20", "subtract:20", "missing:100", "times:2-9", "divide:2-9", "bonds:20", "doubles:50")
DRAWN = ("count:10", "clock:5", "fractions:8", "improper:6", "money")


def deck(name, lang="en", count=36, seed=1, task_lang=None, **options):
    task_wording = task_lang and load_wording(task_lang)
    return load_tasks(name, load_wording(lang), seed, count=count, task_wording=task_wording, **options)


def answers(name, lang="en", **options):
    return {task.picture.decode(): task.answer for task in deck(name, lang, 1000, **options).tasks}


def sheet_pictures(names, lang="en"):
    sheet = as_file("picture;answer\n" + "".join(f"{name};x\n" for name in names), "sheet.csv")
    return [task.picture.decode() for task in load_tasks(sheet, load_wording(lang), 1).tasks]


def is_right(task):
    text = re.sub(r"Half of (\d+)", r"\1 / 2", task.text).replace("Double", "2 *")
    text = text if "=" in text else f"{text} = □"
    return eval(text.translate(str.maketrans({"×": "*", "÷": "/", "−": "-", "=": "==", "□": task.answer})))


@pytest.mark.parametrize("level", [None, 1, 2, 3])
@pytest.mark.parametrize("name", [*SUMS, "bonds:2", "bonds:100", "doubles:2", "add:2", "times:1"])
def test_sums_are_right_at_every_level(name, level):
    tasks = deck(name, level=level).tasks
    assert tasks
    assert [task for task in tasks if not is_right(task)] == []


@pytest.mark.parametrize("name", [*SUMS, *DRAWN, *READING])
def test_each_level_fills_a_board_and_the_easiest_and_hardest_differ(name):
    levels = [deck(name, level=level).tasks for level in (1, 2, 3)]
    shown = [{(task.text, task.picture) for task in tasks[:36]} for tasks in levels]
    assert [{task.level for task in tasks} for tasks in levels] == [{"1"}, {"2"}, {"3"}]
    assert min(map(len, shown)) == 36
    assert len(shown[0] & shown[2]) <= 3
    assert {task.level for task in deck(name).tasks} == {None}


@pytest.mark.parametrize("name", ["times:2-9", "count:10", "doubles:20"])
def test_a_higher_level_has_larger_answers(name):
    def size(task):
        return max(map(int, re.findall(r"\d+", f"{task.text} {task.answer}")))

    easy, middle, hard = (mean(map(size, deck(name, level=level).tasks[:36])) for level in (1, 2, 3))
    assert easy < middle < hard


def test_only_the_harder_additions_cross_ten():
    def crossing(level):
        pairs = (map(int, task.text.split(" + ")) for task in deck("add:20", level=level).tasks)
        return sum(a % 10 + b % 10 > 10 for a, b in pairs)

    assert crossing(1) == crossing(2) == 0
    assert crossing(3) > 20


def test_joined_decks_take_levels_where_they_have_them():
    assert {(bool(task.picture), task.level) for task in deck("add+animals", level=2).tasks} == {
        (False, "2"),
        (True, None),
    }


@pytest.mark.parametrize(("lang", "end"), [("en", 12), ("pl", 10), ("fi", 10)])
def test_tables_end_where_the_countrys_do(lang, end):
    assert {int(task.answer) for task in deck("times:7", lang).tasks} == set(range(7, 7 * end + 1, 7))
    assert {int(task.answer) for task in deck("divide:7", lang).tasks} == set(range(1, end + 1))


@pytest.mark.parametrize("name", ["money:eur", "money:pln", "money:gbp"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_coins_add_up_to_their_answer(name, lang):
    def worth(text):
        number = Fraction(re.search(r"\d+([.,]\d+)?", text)[0].replace(",", "."))
        return number if re.search("[€£]|zł", text) else number / 100

    for picture, answer in answers(name, lang).items():
        assert {worth(way) for way in answer.split(" / ")} == {sum(map(worth, picture.split()[1:]))}


@pytest.mark.parametrize(
    ("name", "lang", "picture", "answer"),
    [
        ("money", "en", "coins £1 20p 10p", "£1.30"),
        ("money", "en", "coins 50p 20p", "70p / £0.70"),
        ("money", "pl", "coins 5zł 2zł 50gr", "7,50 zł"),
        ("money", "fi", "coins 2€ 2€ 1€", "5 €"),
        ("money:eur", "en", "coins 2€ 1€ 5c", "€3.05"),
        ("clock:30", "en", "clock 3:30", "3:30, half past three"),
        ("clock:30", "pl", "clock 3:30", "3:30, wpół do czwartej"),
        ("clock:15", "pl", "clock 12:45", "12:45, za kwadrans pierwsza"),
        ("clock:30", "fi", "clock 3:30", "3.30, puoli neljä"),
        ("clock:30", "de", "clock 12:30", "12:30, halb eins"),
        ("clock:30", "de", "clock 1:00", "1:00, ein Uhr"),
        ("clock:5", "sv", "clock 3:25", "3.25, fem i halv fyra"),
        ("clock:5", "es", "clock 12:40", "12:40, la una menos veinte"),
        ("clock:30", "uk", "clock 3:30", "3:30, пів на четверту"),
        ("clock:1", "en", "clock 3:53", "3:53, 7 min to four"),
        ("improper", "en", "fraction 6/4", "6/4 = 1 2/4 = 1 1/2"),
    ],
)
def test_answers_are_written_as_the_country_does(name, lang, picture, answer):
    assert answers(name, lang)[picture] == answer


def test_every_way_to_write_a_fraction_is_what_is_shaded():
    for picture, answer in (answers("improper:12") | answers("fractions:8", level=3)).items():
        assert {sum(map(Fraction, way.split())) for way in answer.split(" = ")} == {
            Fraction(picture.split()[1])
        }


def test_an_improper_fraction_is_drawn_as_whole_shapes_and_a_rest():
    fills = re.findall('fill="(#[0-9a-f]+)"', screen_picture(b"fraction 7/3 bar")[1].decode())
    assert (len(fills), fills.count("#ffffff")) == (9, 2)


@pytest.mark.parametrize("lang", ["en", "pl", "fi"])
def test_a_reading_task_has_its_word_in_the_answer(lang):
    for task in deck("phonics", lang, 200).tasks:
        gap, word = task.answer.split(", ")
        assert task.text.replace("__", gap).replace("-", "") == word
        assert parse_spec(task.picture.decode())
    words = deck("sight-words", lang, 200).tasks
    assert all(task.answer.split(", ")[0] == task.text for task in words)
    assert len({task.text for task in words}) == len(words) >= 108


@pytest.mark.parametrize("name", READING)
def test_a_reading_deck_is_refused_in_a_language_that_it_was_not_made_for(name):
    with pytest.raises(boardgen.BoardgenError, match="Deutsch") as refusal:
        deck(f"add+{name}", "de")
    assert refusal.value.message.advice == ({"task_lang": "en"},)
    assert deck(name, "de", task_lang="en").topic.endswith("auf Englisch")


def test_the_tasks_have_their_own_language_and_the_topic_that_of_the_rules():
    animals = deck("animals", "pl", task_lang="en")
    assert animals.topic == "Zwierzęta po angielsku"
    assert ("dog", "en") in {(task.answer, task.lang) for task in animals.tasks}
    assert all("£" in task.answer for task in deck("money", "pl", task_lang="en").tasks)
    assert all("×" in task.text for task in deck("times", "pl", task_lang="en").tasks)
    own = as_file('[pl]\ntitle = "Ruch"\ntasks = ["Skacz"]\n[en]\ntasks = ["Hop"]\n', "deck.toml")
    found = deck(own, "pl", task_lang="en")
    assert (found.topic, found.tasks[0].text) == ("Ruch po angielsku", "Hop")


@pytest.mark.parametrize(
    ("name", "topic"),
    [
        ("times:2-9", "Times tables 2 to 9"),
        ("times:10,2,3,4,7", "Times tables 2 to 4, 7, 10"),
        ("add:10-20+animals", "Adding to 20 + Animals"),
        ("add+food+clock+money", "Mixed practice"),
    ],
)
def test_topics(name, topic):
    assert deck(name).topic == topic


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_deck_has_a_topic_prompts_and_pictures_that_a_sheet_can_name(lang):
    import emoji

    for name in deck_names():
        if name in READING and lang not in ("en", "pl", "fi"):
            continue
        found = deck(name, lang, 200)
        assert re.fullmatch("[^{}]+", found.topic)
        assert not found.warnings
        assert {task.lang for task in found.tasks} == {lang}
        assert all(task.prompt in load_wording(lang).raw("prompts") for task in found.tasks if task.answer)
        pictures = {task.picture.decode(): task for task in found.tasks if task.picture}
        if not pictures:
            continue
        assert sheet_pictures(pictures, lang) == list(pictures)
        worded = {
            picture: task.answer.split(" / ")[0].split(", ")[-1]
            for picture, task in pictures.items()
            if not task.answer.lstrip("£")[0].isdigit()
        }
        if worded:
            assert len(sheet_pictures(worded.values(), lang)) == len(worded)
        if name == "animals" and lang != "en":
            assert sheet_pictures(worded.values(), lang) == list(worded)
        if lang == "en":
            signs = {picture.split()[-1] for picture in pictures} & emoji.EMOJI_DATA.keys()
            names = [emoji.EMOJI_DATA[sign]["en"].strip(":") for sign in signs]
            assert not names or len(sheet_pictures(names)) == len(names)
            assert len({screen_picture(picture.encode()) for picture in pictures}) == len(pictures)


def test_a_word_is_read_in_the_language_of_its_sheet():
    assert sheet_pictures(["pies"], "pl") == ["🐕"]
    assert sheet_pictures(["pies", "kot", "babcia", "Czerwony"]) == [
        "🐕",
        "🐱",
        "family grandma",
        "colour red",
    ]
    assert sheet_pictures(["pies", "cake"], "pl") == ["🥧", "🍰"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Coins 2 zł, 50 gr", "coins 2zł 50gr"),
        ("coins €2 + 5c", "coins 2€ 5c"),
        ("color gray", "colour grey"),
        ("colour red tomato", "colour red 🍅"),
        ("body: knee", "body knee"),
        ("coin", "🪙"),
        ("family man woman boy", "👨‍👩‍👦"),
    ],
)
def test_drawings_are_named_in_a_sheet(typed, kept):
    assert sheet_pictures([typed]) == [kept]


@pytest.mark.parametrize(
    "typed",
    ["coins 3zł", "coins 5€", "coins 1€ 5p", "coins 20", "coins 1,50zł", "body wing", "colour red car"],
)
def test_a_drawing_that_would_mislead_is_refused(typed):
    with pytest.raises(boardgen.BoardgenError, match="cannot be drawn"):
        sheet_pictures([typed])
