import json
import re

import pytest

import boardgen
from tests.support.making import SAMPLES, as_file, make, saved_board
from tests.support.pdf_reading import Pdf, squeezed

BIRD = {"text": "Which is a bird?", "answer": "heron", "choices": ["newt", "heron", "otter"]}
LONG = {
    "text": "Why do herons stand still?",
    "answer": "to wait for fish to swim close",
    "choices": [
        "to keep their long legs warm in cold water",
        "to wait for fish to swim close",
        "because they sleep all day long",
        "to hide from the otters that live nearby",
    ],
}


def board_of(*tasks, **more):
    return as_file({"format": 2, "squares": 36, "tasks": list(tasks), **more})


def test_choices_are_in_the_square_and_the_key_gives_letter_and_text():
    made = make("pdf", board=board_of(BIRD | {"square": 8}, layout="lesson"))
    pupils, key = (Pdf(file.data) for file in made.files[:2])
    assert len(pupils) == 1
    assert "Whichisabird?A)newtB)heronC)otter" in squeezed(pupils.text())
    assert "B)heron" in squeezed(key.text())
    assert "newt" not in key.text()


@pytest.mark.parametrize("layout", ["plain", "lesson"])
def test_choices_that_do_not_fit_go_on_a_card(layout):
    pupils = Pdf(make("pdf", board=board_of(LONG | {"square": 8}, layout=layout)).files[0].data)
    board, card = (squeezed(pupils.text(page)) for page in (0, 1))
    assert "swim" not in board
    assert ("standstill?Seethecard" in board) == (layout == "lesson")
    assert all(
        squeezed(f"{letter}){choice}") in card for letter, choice in zip("ABCD", LONG["choices"], strict=True)
    )


def test_several_right_choices_each_get_their_letter():
    made = make("pdf", board=board_of(BIRD | {"answer": "newt; otter"}))
    assert "A)newt;C)otter" in squeezed(Pdf(made.files[1].data).text())


def test_choices_are_saved_and_an_answer_must_be_one_of_them():
    assert saved_board(board=board_of(BIRD))["tasks"] == [BIRD | {"square": None}]
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("new", board=board_of(BIRD | {"answer": "2"}))
    assert refused.value.message.key == "board_file.not_a_choice"


def test_the_whiteboard_gets_the_choices():
    page = make("html", board=board_of(BIRD | {"square": 2})).files[0].data.decode()
    game = json.loads(re.search(r'<script id="kit"[^>]*>(.*?)</script>', page, re.DOTALL)[1])
    card = game["tasks"]["2"]
    assert (card["choices"], card["right"]) == (BIRD["choices"], [1])


def test_one_line_says_what_was_understood():
    notes = make("new", tasks=as_file("task;answer\n6 + 7;13\nHop;\n", "t.csv")).notes
    assert notes[0] == "Read 2 tasks. The first is '6 + 7', answered '13'."


@pytest.mark.parametrize(
    ("snakes", "ladders"),
    [
        ({"27": "8"}, {"3": 16}),
        ([{"start": 27, "end": 8}], [{"end": 16, "start": 3}]),
        ([{"From": 27, "To": "8"}], {"from": 3, "to": 16}),
        ([{"head": 27, "tail": 8}], [{"bottom": 3, "top": 16}]),
        ([{"27": 8}], [[3, 16]]),
    ],
)
def test_jumps_may_be_a_map_or_objects(snakes, ladders):
    written = saved_board(board=as_file({"squares": 30, "snakes": snakes, "ladders": ladders}))
    assert written == saved_board(board=SAMPLES / "boards" / "as-maps.json")
    assert (written["snakes"], written["ladders"]) == ([[27, 8]], [[3, 16]])


@pytest.mark.parametrize(
    "snakes", [[{"start": 27}], [{"start": 27, "end": 8, "colour": "red"}], {"27": "x"}, {"a": 8}]
)
def test_a_jump_with_anything_else_in_it_is_refused(snakes):
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("new", board=as_file({"squares": 30, "snakes": snakes}))
    assert refused.value.message.place[:2] == ("given.json", "snakes")
