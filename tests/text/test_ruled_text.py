import pytest
import shapely

from tests.support.making import as_file, make
from tests.support.svg_reading import Drawing


def ink(text):
    board = {"squares": 12, "format": 2, "layout": "lesson", "tasks": [{"text": text, "square": 2}]}
    return Drawing(make("svg", board=as_file(board)).files[0].data).area("task-2")


def parts(shape):
    return sorted(shapely.get_parts(shape), key=lambda part: part.centroid.x)


def test_only_the_marked_digit_is_underlined():
    three, four, five = parts(ink("345"))
    rule = max(parts(ink("34\u03325")), key=lambda part: part.bounds[1])
    left, top, right, _ = rule.bounds
    assert three.bounds[2] < left <= four.bounds[0] + 0.1
    assert four.bounds[2] - 0.1 <= right < five.bounds[0]
    assert top > four.bounds[3]


@pytest.mark.parametrize("word", ["goed", "שלום"])
def test_a_struck_word_has_one_line_through_it(word):
    assert len(parts(ink(word))) >= 4
    assert len(parts(ink("".join(f"{letter}\u0336" for letter in word)).buffer(0.01))) == 1
