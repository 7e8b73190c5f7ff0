import json

import pytest

from tests.support.making import SAMPLES, as_file, by_name, make, picture, saved_board
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.svg_reading import Drawing

LONG = "Kuinka monta kirjainta on sanassa lentokonesuihkuturbiinimoottoriapumekaanikko?"


def sheet(count, more=""):
    rows = "".join(
        f"Question number {number} about a rather long thing?;answer{number}x\n" for number in range(count)
    )
    return as_file(f"task;answer\n{rows}{more}", "sheet.csv")


def card_corners(pdf, page):
    """By name: where the label of each card on a page starts."""
    return {text: (x, y) for text, x, y, _ in pdf.runs(page) if text.startswith(("Square ", "Pile "))}


def test_markup_is_printed_as_typed():
    made = make("pdf", tasks=SAMPLES / "tasks" / "markup.csv", squares=100, pack=True)
    text, tasks = squeezed(Pdf(made.files[0].data).text()), json.loads(made.board.data)["tasks"]
    assert len(tasks) == 5
    for task in tasks:
        assert squeezed(task["text"]) in text


@pytest.mark.slow
def test_each_task_lies_whole_inside_its_card():
    made = make("pdf", tasks=sheet(30), squares=100, cards_only=True)
    pdf, tasks = Pdf(made.files[0].data), json.loads(made.board.data)["tasks"]
    pile = [task for task in tasks if not task["square"]]
    named = {f"Square {task['square']}": task for task in tasks if task["square"]}
    named |= {f"Pile {number}": task for number, task in enumerate(pile, 1)}
    for page in range(len(pdf)):
        assert pdf.margin(page) >= 10
        for name, (x, y) in card_corners(pdf, page).items():
            assert squeezed(named.pop(name)["text"]) in pdf.text_in(page, x - 9.5, y - 31, x + 45.5, y - 1)
    assert (len(pile), named) == (10, {})


@pytest.mark.parametrize("text", [LONG, "word " * 119 + "end", "x" * 600], ids=len)
def test_a_long_task_gets_a_larger_card_and_is_never_clipped(text):
    pdf = Pdf(make("pdf", tasks=as_file(f"task\n{text}", "s.csv"), cards_only=True).files[0].data)
    assert squeezed(text) in pdf.text_in(0, 14, 14, 196, 283)
    assert min(size for run, _, _, size in pdf.runs(0) if run in text and len(run) > 8) >= 8


@pytest.mark.slow
def test_a_short_task_is_in_its_square_clear_of_numbers_and_jumps():
    options = {"tasks": "times:3,4", "squares": 64}
    drawing = Drawing(make("svg", **options).files[0].data)
    others = [drawing.ink(name) for name in drawing.names("number-", "snake-", "ladder-")]
    assert len(drawing.names("task-")) == 13
    for name in drawing.names("task-"):
        ink = drawing.ink(name)
        assert drawing.area(name.replace("task", "square")).contains(ink)
        assert not any(ink.intersects(other) for other in others)
    sizes = [size for text, _, _, size in Pdf(make("pdf", **options).files[0].data).runs(0) if "×" in text]
    assert len(sizes) >= 10
    assert min(sizes) >= 8


def test_a_picture_is_printed_and_kept_in_the_board_file():
    made = make(
        "pdf", tasks=as_file("picture;answer\ncat.png;cat", "s.csv", **{"Cat.PNG": picture()}), squares=25
    )
    assert len(Pdf(made.files[0].data).structure.pages[0].images) == 1
    assert make("pdf", board=made.board).files[0].data == made.files[0].data


@pytest.mark.slow
def test_duplex_backs_lie_behind_their_fronts():
    pdf = Pdf(make("pdf", tasks=sheet(14), squares=100, pack=True, duplex=True).files[0].data)
    front = next(page for page in range(len(pdf)) if card_corners(pdf, page))
    assert (front, len(pdf)) == (6, 10)
    for name, (x, y) in card_corners(pdf, front).items():
        left = x - 11.5
        assert pdf.text_in(front + 1, 210 - left - 56, y - 30, 210 - left - 3, y + 5) == name.split()[1]


def test_groups_are_different_equally_long_collated_and_each_has_its_key():
    rows = "".join(
        f"{level} task {number};{level}answer{number};{level}\n" for level in "ABC" for number in range(8)
    )
    # With no scene the squares hold every task, so all groups have the same rules.
    tasks = as_file(f"task;answer;level\n{rows}", "s.csv")
    made = make("pdf", tasks=tasks, groups=3, pack=True, squares=64, theme="plain")
    pupils, key, boards = Pdf(made.files[0].data), Pdf(made.files[1].data), made.files[2:]
    minutes = [make("check", board=board).figures["minutes_mean"] for board in boards]
    assert max(minutes) / min(minutes) <= 1.03
    assert len({str(json.loads(board.data)["snakes"]) for board in boards}) == 3
    pages = [pupils.text(page) for page in range(len(pupils))]
    whole = "\n".join(pages)
    assert "answer0" not in whole
    assert [whole.count(shared) for shared in ("How to play", "Make a die", "two pupils")] == [1, 1, 1]
    for group, board in enumerate(json.loads(file.data) for file in boards):
        assert {task["level"] for task in board["tasks"]} == {"ABC"[group]}
        assert all(board["id"] in pages[page] for page in range(2 * group, 2 * group + 2))
        [answers] = [key.text(page) for page in range(1, len(key)) if board["id"] in key.text(page)]
        for task in board["tasks"]:
            assert squeezed(f"{task['square']}{task['text']}{task['answer']}") in squeezed(answers)


@pytest.mark.parametrize(("die", "piece"), [(6, "Make a die"), (8, "Make a spinner")])
@pytest.mark.parametrize(
    "size", ["A4", *(pytest.param(size, marks=pytest.mark.slow) for size in ("A5", "A2"))]
)
def test_the_pack_holds_rules_a_die_and_pawns_within_the_margins(die, piece, size):
    pdf = Pdf(make("pdf", pack=True, die=die, size=size, players=12, squares=25).files[0].data)
    text = pdf.text()
    assert all(words in text for words in ("How to play", piece, "Make the pawns"))
    assert min(map(pdf.margin, range(1, len(pdf)))) >= 10


def test_blank_squares_and_their_count():
    tasks = saved_board(blank=True, task_squares=7)["tasks"]
    assert [task["text"] for task in tasks if task["square"]] == [""] * 7


@pytest.mark.slow
def test_a_new_deck_leaves_a_painted_boards_markers_alone():
    painted = make("yard", tasks="add:20", squares=25)
    assert "cards.pdf" in by_name(painted)
    assert "stencils/question.svg" in by_name(painted)
    before, after = json.loads(painted.board.data), saved_board(board=painted.board, tasks=sheet(9))
    assert {task["square"] for task in after["tasks"]} == {task["square"] for task in before["tasks"]}
    assert after["lines"] == before["lines"]
    assert after["tasks"][0]["answer"] == "answer0x"


def test_replacement_cards_name_the_painted_board():
    painted = make("new", tasks="add:20", squares=25).board
    cards = Pdf(make("pdf", board=painted, tasks="times:2-9", cards_only=True).files[0].data)
    assert f"for {json.loads(painted.data)['id']}" in cards.text(0)


def test_a_deck_deals_a_small_pile_but_a_sheet_loses_nothing():
    assert len(saved_board(tasks="times:2-9", squares=100)["tasks"]) == 20 + 16
    assert len(saved_board(tasks=sheet(90))["tasks"]) == 90
