import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardgen
from boardgen._paper.pack.cards import turns_into_another
from boardgen._paper.pack.cut_outs import snake_line
from boardgen._paper.pack.print_parts import page_ranges
from tests.support.making import ROOT, as_file, make, picture
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.sweeps import sweep

LESSON = {"squares": 36, "task_squares": "all"}
TWO_LINES = (
    "Say the whole sum aloud before you answer. Your partner checks it, and you write it down in your book."
)
DEEDS = """task,answer,kind,effect
You shared,A new friend,ladder,
You pushed,Tears,snake,
A stone,,action,miss a turn
"""


def printed(**options):
    return Pdf(make("pdf", **options).files[0].data)


def square_side(pdf, page=0):
    """From the numbers of two squares, one above the other."""
    heights = {text.strip(): y for text, _, y, _ in pdf.runs(page)}
    return heights["20"] - heights["17"]


@pytest.mark.slow
def test_five_groups_are_one_short_file_with_every_answer_on_the_groups_strip():
    made = make("pdf", tasks="times:2-9", groups=5, within=20, one_file=True, **LESSON)
    pdf, boards = Pdf(made.files[0].data), [json.loads(file.data) for file in made.files[1:]]
    assert (len(pdf), len(boards)) == (8, 5)
    assert "4-8Boards1" in squeezed(pdf.text(0))
    assert pdf.margin(0) >= 10
    for group, board in enumerate(boards, 1):
        assert max(size for text, _, _, size in pdf.runs(group + 2) if text.strip() == f"Group {group}") >= 16
        [strips] = [pdf.text(page) for page in (1, 2) if board["id"] in pdf.text(page)]
        for task in board["tasks"]:
            assert squeezed(f"{task['square']}{task['text']}{task['answer']}") in squeezed(strips)


def test_a_two_sided_file_asks_for_both_sides_and_keeps_answers_off_the_pupils_sheets():
    rows = "".join(f"Question number {n} about a long thing?;secret{n};{'AB'[n % 2]}\n" for n in range(12))
    tasks = as_file(f"task;answer;level\n{rows}", "s.csv")
    data = make("pdf", tasks=tasks, squares=25, groups=2, one_file=True, duplex=True, pack=True).files[0].data
    pdf = Pdf(data)
    assert data.startswith(b"%PDF-1.7")
    assert pdf.structure.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"
    assert [page for page in range(len(pdf)) if "secret" in pdf.text(page)] == [2]
    assert all("meant to be empty" in pdf.text(page) for page in (1, 3))
    assert all(row in squeezed(pdf.text(0)) for row in ("3-4Answerstrips", "5-8Boards"))
    assert all("FINISH" in pdf.text(page) for page in (4, 6))


@sweep("lang", sorted(path.stem for path in (ROOT / "templates" / "languages").glob("*.toml")), quick=[0])
def test_a_lesson_keeps_the_pages_width_under_instructions_and_a_logo(lang):
    options = {"tasks": "times:2-9", "lang": lang, **LESSON}
    dressed = printed(instructions=TWO_LINES, logo=as_file(picture(), "logo.png"), **options)
    assert squeezed(TWO_LINES) in squeezed(dressed.text())
    assert len(dressed.structure.pages[0].images) == 1
    assert square_side(dressed) > 28


def test_the_board_takes_the_room_of_the_rules():
    usual, bare = (
        printed(squares=36, size="210x230mm", theme="plain", no_rules=each) for each in (False, True)
    )
    assert ("Roll" in usual.text(), "Roll" in bare.text()) == (True, False)
    assert bare.text().count("Ladders") == 1
    assert square_side(bare) > square_side(usual) * 1.1


def test_pictures_alone_bring_rules_in_pictures():
    assert "Say it" in printed(tasks="animals", **LESSON).text()
    assert "Do the task in the square" in printed(tasks="animals", picture_rules=False, **LESSON).text()
    assert "Spin" in printed(squares=25, die=3, picture_rules=True).text().split()


def test_a_logo_and_the_rest_are_reused(tmp_path):
    (tmp_path / "logo.png").write_bytes(picture())
    made = make("pdf", squares=25, logo=tmp_path / "logo.png", instructions="Go!", no_rules=True, copies=3)
    assert len(Pdf(made.files[0].data)) == 3
    made.save(tmp_path)
    assert make("pdf", board=tmp_path / made.board.name, reuse=True).files[0].data == made.files[0].data


def test_a_full_lesson_needs_no_cards_unless_they_are_asked_for():
    assert "Square 1" not in printed(tasks="times:2-9", pack=True, **LESSON).text()
    assert "Square 1" in printed(tasks="times:2-9", cards_only=True, **LESSON).text()


def test_labels_and_actions_get_rules_and_cards_but_no_key():
    options = {"tasks": as_file(DEEDS, "deeds.csv"), "squares": 36}
    made = make("pdf", pack=True, **options)
    text, cards = squeezed(Pdf(made.files[0].data).text()), printed(cards_only=True, **options).text()
    assert len(made.files) == 2
    assert all(squeezed(rule) in text for rule in ("Read out the words", "To miss a turn"))
    assert not any(squeezed(rule) in text for rule in ("If it moves you", "Rolling again", "Myanswers"))
    assert all(words in cards for words in ("You shared", "A new friend", "Tears", "Miss a turn"))


def test_one_long_word_leaves_the_other_cards_small():
    rows = "task\n" + "".join(f"Count to {number}.\n" for number in range(20))
    word = "Lentokonesuihkuturbiinimoottoriapumekaanikkoaliupseerioppilas"
    plain, long = (printed(tasks=as_file(rows + last, "s.csv"), cards_only=True) for last in ("Stop", word))
    assert len(long) == len(plain)
    assert word in squeezed(long.text())


def test_a_right_to_left_task_keeps_clear_of_its_answer():
    key = Pdf(make("pdf", tasks=as_file("task;answer\nשלום;hello", "s.csv"), squares=25).files[1].data)
    x, y = next((x, y) for text, x, y, _ in key.runs(0) if "hello" in text)
    assert key.text_in(0, x - 1.4, y - 1, x - 0.1, y + 4) == ""


def test_the_kit_is_an_empty_track_with_no_playing_time():
    made = make("pdf", make_your_own=True, squares=36, shape="spiral")
    pdf, board = Pdf(made.files[0].data), json.loads(made.board.data)
    assert (board["snakes"], board["ladders"]) == ([], [])
    assert " min" not in pdf.text() + " ".join(made.notes)
    assert "Make your own game" in pdf.text(1)
    assert min(map(pdf.margin, range(len(pdf)))) >= 10
    assert make("pdf", board=made.board, reuse=True).files[0].data == made.files[0].data


def test_kits_for_groups_are_copies():
    with pytest.raises(boardgen.BoardgenError, match="copies"):
        make("pdf", make_your_own=True, groups=3)
    assert printed(make_your_own=True, squares=25, copies=3).text().count("Made by") == 3


def test_numbers_that_turn_into_others():
    found = [number for number in range(1, 100) if turns_into_another(str(number))]
    assert found == [6, 9, 16, 18, 19, 61, 66, 68, 81, 86, 89, 91, 98, 99]


@given(st.integers(0, 3), st.integers(1, 4))
def test_a_cut_out_snake_spans_the_middles_of_two_squares(across, up):
    assert snake_line(math.hypot(across, up)).end == pytest.approx(math.hypot(across, up))


@given(st.sets(st.integers(1, 30), min_size=1))
def test_page_ranges_name_just_their_pages(pages):
    runs = (run.split("-") for run in page_ranges(sorted(pages)).split(", "))
    assert {page for run in runs for page in range(int(run[0]), int(run[-1]) + 1)} == pages
