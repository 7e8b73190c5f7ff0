"""The checker's strips, the teacher's page and the cards, read back from the PDF."""

import json
import re
from itertools import pairwise

import pytest

from boardgen._board.track import Track
from boardgen._board.track_shapes import spiral, trail
from boardgen._common.wording import Wording
from boardgen._drawing.text.fonts import load_fonts
from boardgen._paper.pack.cards import wording_of
from boardgen._paper.pack.strip.entries import opening_words, rows_of
from boardgen._paper.pack.strip.ten_frames import dots_for
from boardgen._tasks.task import Task
from tests.support.making import as_file, make
from tests.support.pdf_reading import Pdf, squeezed

LESSON = {"squares": 30, "task_squares": "all", "theme": "plain"}
LONG = "Why does a metal spoon feel colder than a wooden one, although both lay in the same room all night?"
#: In millimetres. Only the footer and the pictures' credit stand lower.
FOOT = 15


def sheet(count, row="Question {0}?;secret{0}"):
    return as_file("task;answer\n" + "\n".join(map(row.format, range(count))), "s.csv")


def printed(**options):
    """The PDFs, and each group's board."""
    files = make("pdf", **options).files
    pdfs = [Pdf(file.data) for file in files if file.name.endswith(".pdf")]
    return pdfs, [json.loads(file.data) for file in files[len(pdfs) :]]


def words_of(pdf, page):
    """By pdfium, since pypdf is slow on a page of pictures."""
    return set(pdf.document[page].get_textpage().get_text_range().split())


def least_size(pdf, page):
    credit = ("OpenMoji", "creativecommons", "Board ")
    return min(size for text, _, y, size in pdf.runs(page) if y > FOOT and not any(c in text for c in credit))


@pytest.mark.parametrize("shape", ["grid", pytest.param("spiral", marks=pytest.mark.slow)])
def test_each_answer_stands_on_the_panel_that_names_its_square(shape):
    (pupils, key), [board] = printed(tasks=sheet(12), shape=shape, **LESSON)
    _, *parts = re.split(r"Squares (\d+)–(\d+)", key.text())
    panels = {
        range(int(a), int(b) + 1): text
        for a, b, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    }
    assert len(key) == 1
    assert len(panels) >= 4
    for task in board["tasks"]:
        [text] = [text for squares, text in panels.items() if task["square"] in squares]
        assert squeezed(f"{task['square']}{task['text']}{task['answer']}") in squeezed(text)
    assert "secret" not in pupils.text()
    assert least_size(key, 0) >= 9
    assert key.margin(0) >= 10
    heights = [y for text, _, y, _ in key.runs(0) if text.startswith("Squares")]
    steps = [above - below for above, below in pairwise(heights)]
    assert steps == pytest.approx([steps[0]] * len(steps), abs=0.01)


def test_a_trails_and_a_spirals_rows_are_their_straight_stretches():
    ends = [
        [row[-1] for row in rows_of(Track.of(cells))] for cells in (trail.cells(20, 6), spiral.cells(25, 5))
    ]
    assert ends == [[6, 13, 20], [5, 9, 13, 19, 25]]


@pytest.mark.parametrize("answer", ["secret{0}", ""])
def test_a_few_spares_stand_whole_on_the_strip_and_cost_no_cards(answer):
    tasks = sheet(28, "Hop {0} times on one leg, and then clap once for each of your hops.;" + answer)
    (pupils, key), [board] = printed(tasks=tasks, size="A3", **LESSON)
    spares = [task for task in board["tasks"] if not task["square"]]
    assert 0 < len(spares) <= 8
    assert len(pupils) == 1
    for number, task in enumerate(spares, 1):
        assert squeezed(f"{number}{task['text']}{task.get('answer') or ''}") in squeezed(key.text())


def test_a_long_question_is_cut_between_words_and_a_sum_is_not():
    font, terms = load_fonts().regular, " + ".join(["12"] * 20)
    assert opening_words(LONG, font, 24) == "Why does a metal spoon…"
    assert opening_words(terms, font, 24) == terms


@pytest.mark.slow
def test_a_question_that_only_fits_a_card_has_one_and_its_answer_is_whole():
    answer = "It conducts heat away from the hand much faster than wood does"
    (pupils, key), [board] = printed(tasks=sheet(20, f"{{0}}. {LONG} {LONG} {LONG};{answer} {{0}}"), **LESSON)
    assert len(key) == 1
    assert "…" in key.text()
    for task in board["tasks"]:
        assert squeezed(task["text"]) in squeezed(pupils.text())
        assert squeezed(task["answer"]) in squeezed(key.text())


@pytest.mark.slow
def test_hundreds_of_spares_go_on_in_numbered_parts():
    (pupils, key), _ = printed(tasks=sheet(450), **LESSON)
    cards, strip = (
        " ".join(page.get_textpage().get_text_range() for page in pdf.document) for pdf in (pupils, key)
    )
    parts = [tuple(map(int, found)) for found in re.findall(r"Part (\d+) of (\d+)", strip)]
    assert len(key) > 1
    assert sorted(parts) == [(part, len(parts) + 1) for part in range(2, len(parts) + 2)]
    assert set(re.findall(r"secret(\d+)", strip)) == set(map(str, range(450)))
    assert set(re.findall(r"(\d+)\?", cards)) == set(map(str, range(450)))


@pytest.mark.slow
@pytest.mark.parametrize(("tasks", "lang"), [("animals", "fi"), ("animals", "de"), ("count:20", "pl")])
def test_five_groups_with_pictures_take_eight_pages_and_break_no_word(tasks, lang):
    [pdf], boards = printed(tasks=tasks, lang=lang, groups=5, one_file=True, squares=36, task_squares="all")
    assert len(pdf) <= 8
    for board in boards:
        [page] = [page for page in (1, 2) if board["id"] in words_of(pdf, page)]
        assert {word for task in board["tasks"] for word in task["answer"].split()} <= words_of(pdf, page)


@pytest.mark.slow
def test_a_hundred_long_finnish_words_stay_whole_on_one_page():
    tasks = sheet(70, "{0};kahdeksankymmentäyhdeksän{0}")
    (_, key), [board] = printed(tasks=tasks, lang="fi", squares=100, task_squares="all", theme="plain")
    assert len(key) == 1
    assert {task["answer"] for task in board["tasks"]} <= words_of(key, 0)


def test_each_copy_has_a_strip():
    (_, key), _ = printed(tasks=sheet(12), copies=4, **LESSON)
    assert key.text().count("Answer strip") == 4


def test_non_readers_get_as_many_dots_as_the_answer_says():
    def fills(answer, **options):
        tasks = as_file(f"task;answer\nHow many?;{answer}", "s.csv")
        (_, key), _ = printed(tasks=tasks, squares=25, task_squares=1, theme="plain", **options)
        return sum(
            operator in (b"f", b"f*") for _, operator in key.structure.pages[0].get_contents().operations
        )

    assert fills(17, picture_rules=True) - fills(17) == 17
    assert [dots_for(answer) for answer in ("0", "20", "21", "07", "1.5", "-3")] == [0, 20, *[None] * 4]


@pytest.mark.slow
def test_groups_share_sheets_of_cards_and_their_key_begins_with_the_teachers_page():
    tasks = sheet(3, f"{{0}}. {LONG};secret{{0}}")
    options = {"squares": 64, "task_squares": 3, "theme": "plain", "play_for": 20}
    (pupils, key), boards = printed(tasks=tasks, groups=3, **options)
    assert len(pupils) == 4
    assert [pupils.text(3).count(board["id"]) for board in boards] == [3, 3, 3]
    page = squeezed(key.text(0))
    assert all(
        squeezed(words) in page for words in ("file: 4 Cards", "in 20 minutes", "Who checks", "Group 3")
    )
    assert len(key) == 2


@pytest.mark.slow
def test_large_print_reaches_the_strip_the_rules_the_cards_and_the_recording_sheet():
    (pupils, key), _ = printed(tasks=sheet(8), pack=True, min_text=18, squares=25, task_squares=4, size="A3")
    assert least_size(key, 0) >= 18
    for words in ("What you need", "Pile 1", "My answer"):
        page = next(page for page in range(1, len(pupils)) if words in pupils.text(page))
        assert least_size(pupils, page) >= 17.99, words


def test_a_prompt_stands_in_for_missing_words():
    words = Wording({"prompts": {"how_many": "Ile?"}})
    assert [wording_of(Task(text, prompt="how_many"), words) for text in ("", "Own")] == ["Ile?", "Own"]
