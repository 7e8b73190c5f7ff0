import pypdfium2
import pytest

from tests.support.making import as_file, make


@pytest.mark.parametrize("sum_", ["3 + 4", "7 − 3", "(8-2):3=□", "1,5 × 2"])
def test_a_sum_in_hebrew_reads_from_the_left(sum_):
    board = {"squares": 12, "tasks": [{"text": f"זה {sum_}?", "square": None}]}
    text = pypdfium2.PdfDocument(make("pdf", board=as_file(board), cards_only=True).files[0].data)[
        0
    ].get_textpage()
    letters = [(text.get_charbox(at), text.get_text_range(at, 1)) for at in range(text.count_chars())]
    (_, low, _, high) = next(box for box, letter in letters if letter == "ז")
    on_line = sorted((box[0], letter) for box, letter in letters if box[1] < high and box[3] > low)
    seen = "".join(letter for _, letter in on_line if letter.isdigit() or letter.isalpha())
    assert seen == "".join(filter(str.isdigit, sum_)) + "הז"
