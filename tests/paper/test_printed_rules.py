"""What the printed rules say, and how large."""

import pytest

from boardgen._common.templates import template_names
from boardgen._common.wording import load_wording
from tests.support.making import as_file, make
from tests.support.pdf_reading import Pdf, squeezed

LESSON = {"squares": 30, "task_squares": "all", "tasks": "times:2-9", "wrong": "back"}
EVERY_RULE = {"rules": "finnish", "pawns": 2, "extra_roll": True, "teams": 2, "play_for": 20, "wrong": "gate"}


def printed(page=0, **options):
    return squeezed(Pdf(make("pdf", **options).files[0].data).text(page))


def says(text, *sentences):
    return [squeezed(sentence) in text for sentence in sentences]


def board(spares=0, answer="a", squares=(1, 2, 4, 5, 6, 7, 8, 9, 10), **rules):
    tasks = [{"text": f"On {each}", "answer": answer, "square": each} for each in squares]
    tasks += [{"text": f"Spare {each}", "answer": answer} for each in range(spares)]
    return as_file({"squares": 12, "ladders": [[3, 9]], "snakes": [[11, 5]], "tasks": tasks, "rules": rules})


def rule_sizes(lang="en", page=0, **options):
    """Of the lines on the page that are part of a rule."""
    rules = squeezed(" ".join(load_wording(lang).raw("rules").values()))
    runs = Pdf(make("pdf", lang=lang, **options).files[0].data).runs(page)
    sizes = [size for text, _, _, size in runs if len(text) > 8 and squeezed(text) in rules]
    assert len(sizes) >= 2
    return sizes


def test_the_rules_say_who_checks_and_what_happens_next():
    text = printed(board=board(wrong="back"), theme="plain", play_for=20)
    wanted = ("pass the die on and take the strip", "Wrong? Go back", "after going up or down, too")
    assert all(
        says(text, *wanted, "colour a star on the strip", "After 20 min", "4 players: play for 20 min")
    )
    assert not any(says(text, "first one home", "top does nothing"))


def test_nobody_checks_where_no_task_has_an_answer():
    assert says(printed(board=board(answer=None), theme="plain"), "Do so after", "check") == [True, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spares", "source"),
    [(0, "The next task ahead on the board"), (3, "The next spare on the strip"), (13, "come from the pile")],
)
def test_a_gate_asks_one_of_the_boards_own_tasks(spares, source):
    text = printed(board=board(spares, wrong="gate"), task_squares="all", theme="plain")
    asked = says(text, source, "another player sets", "You get a spare", "card from the pile")
    assert asked == [True, False, spares == 3, spares == 13]


@pytest.mark.slow
@pytest.mark.parametrize("lang", template_names("languages"))
@pytest.mark.parametrize(
    "options",
    [{}, LESSON | EVERY_RULE | {"theme": "space"}, LESSON | EVERY_RULE | {"orientation": "landscape"}],
    ids=["plain", "portrait", "landscape"],
)
def test_rules_on_a4_are_nine_points_or_more(lang, options):
    assert min(rule_sizes(lang, **options)) >= 9


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, LESSON], ids=["plain", "lesson"])
def test_larger_paper_and_large_print_give_larger_rules(options):
    sizes = [min(rule_sizes(size=size, **options)) for size in ("A5", "Letter", "A4", "A3", "A2")]
    assert sizes == sorted(sizes) and sizes[1] >= 9
    # In large print, a lesson's rules have a sheet of their own.
    assert min(rule_sizes(page=1 if options else 0, min_text=16, **options)) >= 16


@pytest.mark.slow
def test_non_readers_get_checking_in_pictures_and_no_prose():
    pdf = Pdf(make("pdf", **LESSON | {"tasks": "animals"}, pack=True).files[0].data)
    for page in (0, 1):
        assert says(squeezed(pdf.text(page)), "Previous one checks", "Go back", "Roll the die") == [
            True,
            True,
            False,
        ]
    assert "How to play" in pdf.text(1)
