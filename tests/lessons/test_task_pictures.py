import io
import json
import math
from xml.etree import ElementTree

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

import boardgen
from boardgen._board.saved_pictures import picture_text, saved_picture
from boardgen._common.wording import load_wording
from boardgen._documents.drawn_pictures import clock_face, shaded_shape
from boardgen._documents.task_pictures import screen_picture
from boardgen._drawing.pictures.picture_specs import FRACTION_SHAPES, ClockFace, ShadedShape
from boardgen._tasks.loading import load_tasks
from tests.support.making import as_file, make

ENGLISH = load_wording()
RED = '<rect width="10" height="10" fill="red"/>'


def svg(inside):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} width="5cm" height="5cm" viewBox="0 0 10 10">{inside}</svg>'.encode()


def png():
    stream = io.BytesIO()
    Image.new("RGB", (30, 20), "red").save(stream, "PNG")
    return stream.getvalue()


def read(cell, **files):
    sheet = boardgen.File("sheet.csv", f"task;picture\nName it;{cell}\n".encode(), files)
    return load_tasks(sheet, ENGLISH, 1)


@pytest.mark.parametrize(
    ("cell", "kept"),
    [("🐸", "🐸"), ("Frog", "🐸"), ("red apple", "🍎"), ("apple", "🍎"), ("clock 15.05", "clock 3:05"),
     ("Fraction 3/4", "fraction 3/4"), ("fraction 2/5 bar", "fraction 2/5 bar"), ("count 7 🍎", "count 7 🍎"),
     ("count 3 frogs", "count 3 🐸")],
)  # fmt: skip
def test_the_picture_column_takes_emoji_names_and_drawings(cell, kept):
    assert read(cell).tasks[0].picture.decode() == kept


@pytest.mark.parametrize(
    ("cell", "key"),
    [("clock 3:75", "bad_clock"), ("fraction 13/4", "bad_fraction"), ("fraction 1/0", "bad_fraction"),
     ("count 21 🍎", "bad_count"), ("count 2 qqqq", "bad_count"), ("qqqq", "unknown"), ("elephent", "nearly")],
)  # fmt: skip
def test_a_picture_that_cannot_be_drawn_is_refused_at_its_cell(cell, key):
    with pytest.raises(boardgen.BoardgenError, match="B2") as refusal:
        read(cell)
    assert refusal.value.message.key == f"pictures.{key}"
    assert key != "nearly" or "elephant" in str(refusal.value)


@settings(max_examples=30, deadline=None)
@given(
    st.sampled_from(["clock ", "fraction ", "count "]),
    st.from_regex(r"1?[0-9][:/ ]?([0-5]?[0-9]|🐸|x)?", fullmatch=True),
)
def test_whatever_is_accepted_can_be_saved_and_drawn(start, rest):
    try:
        picture = read(start + rest).tasks[0].picture
    except boardgen.BoardgenError as error:
        assert "B2" in str(error)
        return
    assert saved_picture(picture_text(picture)) == picture
    assert len(ElementTree.fromstring(screen_picture(picture)[1]))


@given(st.integers(1, 12), st.integers(0, 59))
def test_a_clocks_hands_point_at_its_time(hour, minute):
    *_, short, long, _ = clock_face(ClockFace(hour, minute), "#000000", "#000000", "#000000")
    for hand, degrees in ((short, hour * 30 + minute / 2), (long, minute * 6)):
        tip = max(hand.geometry.exterior.coords, key=lambda point: math.hypot(*point))
        assert math.remainder(math.degrees(math.atan2(*tip)) - degrees, 360) == pytest.approx(0, abs=0.01)


@given(st.integers(1, 12), st.integers(0, 12), st.sampled_from(FRACTION_SHAPES))
def test_a_fraction_shades_equal_parts(parts, shaded, shape):
    pieces = shaded_shape(ShadedShape(min(shaded, parts), parts, shape), "#000000", "#999999")
    assert [piece.geometry.area for piece in pieces] == pytest.approx([pieces[0].geometry.area] * parts)
    assert sum(piece.fill == "#999999" for piece in pieces) == min(shaded, parts)


def test_a_folder_becomes_tasks_that_are_saved_and_go_grey(tmp_path):
    files = {"red_box 10.PNG": png(), "red_box 2.svg": svg(RED), ".hidden.png": b"", "notes.txt": b""}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    found = load_tasks(tmp_path, ENGLISH, 1)
    assert [task.answer for task in found.tasks] == ["red box 2", "red box 10"]
    [warning] = found.warnings
    assert "notes.txt" in str(warning)
    board = make("new", tasks=str(tmp_path), squares=12, task_squares="all").board
    page = pypdfium2.PdfDocument(make("pdf", board=board, mono=True).files[0].data)[0]
    red, _, blue = page.render(0.5).to_pil().convert("RGB").split()
    assert ImageChops.difference(red, blue).getextrema()[1] < 8


def test_an_upload_never_reaches_the_disk(tmp_path):
    (tmp_path / "a.svg").write_bytes(svg(RED))
    with pytest.raises(boardgen.BoardgenError) as refusal:
        read(tmp_path / "a.svg")
    assert refusal.value.message.key == "files.not_sent"


def test_the_board_file_keeps_a_drawing_as_readable_text():
    made = make("new", tasks=as_file("picture\nclock 3:30\nfrog\n", "sheet.csv"), squares=12)
    assert [task["picture"] for task in json.loads(made.files[0].data)["tasks"]] == ["clock 3:30", "🐸"]


def test_a_folder_named_like_a_deck_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "food").mkdir()
    (tmp_path / "food" / "jam.png").write_bytes(png())
    [warning] = load_tasks("food", ENGLISH, 1).warnings
    assert "./food" in str(warning)
    assert [task.answer for task in load_tasks("./food", ENGLISH, 1).tasks] == ["jam"]
