"""What children need in print to check each other fairly."""

import pytest

from tests.support.making import as_file, make
from tests.support.pdf_reading import Pdf, squeezed


def pages(**options):
    pdf = Pdf(make("pdf", one_file=True, theme="plain", **options).files[0].data)
    return [squeezed(pdf.text(page)) for page in range(len(pdf))]


def board(answer, spares=0):
    tasks = [{"text": f"On {each}", "answer": answer, "square": each} for each in (1, 2, *range(4, 11))]
    tasks += [{"text": f"Extra {each}", "answer": answer} for each in range(spares)]
    return as_file({"squares": 12, "ladders": [[3, 9]], "snakes": [[11, 5]], "tasks": tasks})


@pytest.mark.parametrize(("answer", "spares", "bell"), [("the roots", 2, 20), ("12", 0, None)])
def test_the_strip_says_what_this_game_needs(answer, spares, bell):
    teacher, strip, *_ = pages(board=board(answer, spares), task_squares="all", play_for=bell)
    assert squeezed("pass the die on and take this strip") in strip
    for text in ("The same meaning counts", "Tick what is asked", "+2", "Names and stars"):
        assert (squeezed(text) in strip) == bool(spares)
    assert (squeezed("You keep the time") in teacher) == bool(bell)


@pytest.mark.slow
def test_a_picture_board_names_its_language_and_asks_for_a_reader():
    pupils, key = (
        Pdf(file.data) for file in make("pdf", tasks="animals", lang="pl", task_lang="en").files[:2]
    )
    assert squeezed("Powiedz po angielsku.") in squeezed(pupils.text(0))
    assert squeezed("Jeśli dzieci jeszcze nie czytają") in squeezed(key.text(0))


@pytest.mark.slow
def test_five_groups_of_clocks_take_eight_pages():
    assert len(pages(tasks="clock:15", squares=36, task_squares="all", groups=5)) <= 8


def test_a_board_of_figures_reprinted_in_another_language_asks_for_no_english():
    board = make("new", tasks="fractions:8").board
    text = Pdf(make("pdf", board=board, lang="pl", theme="plain").files[0].data).text(0)
    assert "zamalowana" in text and "angielsku" not in text
